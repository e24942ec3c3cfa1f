import re

from playwright.sync_api import expect

from tests.web.browsers import fill, press


def test_an_upload_with_an_ambiguity_is_answered_used_exported_and_removed(
    page, database, tmp_path
):
    path = tmp_path / "pets.csv"
    path.write_text("fr,en,score\nchat,cat,9\nlit,cot,4\npoint,dot,3\nchien,dog,8\nradio,x-ray,1\n")
    page.goto("/lists")
    page.get_by_label("File").set_input_files(path)
    press(page, "Add the list")
    expect(page.get_by_label("Column", exact=True)).to_have_attribute("aria-invalid", "true")
    press(page, re.compile("set “Column” to (en|2)", re.I))
    press(page, "set “Column of counts” to score")
    expect(page.get_by_role("heading", name="pets has 4 words")).to_be_in_viewport()
    expect(page.locator(".report")).to_contain_text("x-ray")
    assert database.lists.open("pets").has_rarity

    page.get_by_role("link", name="Solve with it").click()
    expect(page.get_by_label("Word list")).to_have_value("pets")
    page.goto("/lists")
    row = page.locator(".stored", has_text="pets")
    press(page, "Go back to the defaults")
    assert database.lists.current() is None
    press(page, "Use", row)
    assert database.lists.current() == "pets"
    with page.expect_download() as download:
        press(page, "Export", row)
    assert download.value.suggested_filename == "pets.txt"
    assert download.value.path().read_text().split() == ["cat", "cot", "dog", "dot"]
    row.get_by_text("Remove", exact=True).click()
    press(page, "Yes, remove it")
    expect(row).to_have_count(0)
    assert "pets" not in database.lists.names()


def test_pasted_words_can_replace_a_list(page, cli, database):
    cli.ingest("cat cot")
    page.goto("/lists")
    fill(page, Or_paste_the_words="café\nthé\nété", Name="mine")
    page.get_by_label("Language").select_option(label="French")
    press(page, "Add the list")
    press(page, "tick “Replace a list of that name”")
    assert [row["word"] for row in database.lists.export("mine")] == ["café", "thé", "été"]
    expect(page.locator(".stored", has_text="mine")).to_contain_text("3 words of French")


def test_a_file_past_the_limit_is_refused_before_it_is_sent(page, tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(200 * 2**20)
    page.goto("/lists")
    page.get_by_label("File").set_input_files(path)
    press(page, "Add the list")
    expect(page.get_by_role("alert")).to_have_text("This form takes at most 64 MB.")
