import gc
import io
import os
import re
import tracemalloc

import pytest
from playwright.sync_api import expect

from tests.web.browsers import fill, press, settled


def words_of(database, name):
    return [row["word"] for row in database.lists.export(name)]


def add_file(page, path, content):
    path.write_bytes(content)
    page.get_by_label("File").set_input_files(path)
    press(page, "Add the list")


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
    settled(page)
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
    assert words_of(database, "mine") == ["café", "thé", "été"]
    expect(page.locator(".stored", has_text="mine")).to_contain_text("3 words of French")


def test_a_file_past_the_limit_is_refused_before_it_is_sent(page, tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(200 * 2**20)
    page.goto("/lists")
    page.get_by_label("File").set_input_files(path)
    press(page, "Add the list")
    expect(page.get_by_role("alert")).to_have_text("This form takes at most 64 MB.")


def test_the_form_starts_clean_after_a_list_is_added(page, database, tmp_path):
    page.goto("/lists")
    page.get_by_text("Options").click()
    page.get_by_label("Replace a list").check()
    add_file(page, tmp_path / "drinks.txt", "café\nthé\n".encode())
    form = page.locator("#add")
    expect(page.get_by_text("Accented words read as")).to_be_visible()
    expect(form.get_by_label("Replace a list")).not_to_be_checked()
    fill(form, Or_paste_the_words="cat\ncot")
    press(page, "Add the list")
    assert words_of(database, "my-words") == ["cat", "cot"]
    page.reload()
    expect(page.get_by_role("heading", name="my-words has 2 words")).to_be_visible()


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "plain"])
def test_a_misread_file_is_read_again_without_choosing_it(
    open_page, has_scripts, database, tmp_path
):
    page = open_page(java_script_enabled=has_scripts)
    page.goto("/lists")
    page.get_by_text("Options").click()
    fill(page, Encoding="cp1252")
    add_file(page, tmp_path / "pets.txt", "кот\nкит\n".encode("cp1251"))
    page.get_by_text("Read it in another way").click()
    fill(page.locator("#again"), Encoding="cp1251")
    press(page, "Read it again")
    expect(page.locator(".report")).to_contain_text("кит")
    assert words_of(database, "pets") == ["кит", "кот"]


def test_an_old_report_cannot_overwrite_a_newer_list(client, cli, database):
    report = client.send("/lists", {"pasted": "cat cot", "name": "mine"}).location
    cli.ingest("dog dot", "--replace")
    assert "Read it again" not in client.get(report).text
    assert client.send(report.replace("?", "/again?"), {"replace": "on"}).status_code == 409
    assert words_of(database, "mine") == ["dog", "dot"]


def test_advice_never_overwrites_the_list_that_was_started_from(page, cli, database, tmp_path):
    cli.ingest("cat cot", name="class")
    cli.ingest("pig pit", name="extra")
    page.goto("/lists")
    page.get_by_text("Options").click()
    page.get_by_label("Start from").select_option("class")
    fill(page, Leave_out="cot")
    press(page, "Add the list")
    expect(page.get_by_role("alert")).to_contain_text("Name the new list")
    add_file(page, tmp_path / "extra.txt", b"dog\n")
    fill(page, Name="class")
    press(page, "tick “Replace a list of that name”")
    assert words_of(database, "class") == ["cat", "cot"]
    assert words_of(database, "extra") == ["cat", "dog"]


def test_advice_about_one_file_goes_when_another_is_chosen(page, cli, tmp_path):
    cli.ingest("cat cot", name="pets")
    page.goto("/lists")
    add_file(page, tmp_path / "pets.txt", b"dog\n")
    expect(page.locator(".remedy")).to_have_count(1)
    page.get_by_label("File").set_input_files(
        {"name": "other.txt", "mimeType": "text/plain", "buffer": b"pig\n"}
    )
    expect(page.locator(".remedy")).to_have_count(0)


def test_a_refused_file_that_is_corrected_is_asked_for_again(page, database, tmp_path):
    page.goto("/lists")
    add_file(page, path := tmp_path / "pets.txt", b"123\n456\n")
    expect(page.locator("[aria-invalid]")).to_have_count(1)
    path.write_text("cat\ncot\ndot\n")
    os.utime(path, (0, 10**9))
    press(page, "Add the list")
    expect(page.get_by_text("pets.txt has changed since you chose it")).to_be_in_viewport()
    expect(page.get_by_role("alert")).to_have_count(1)
    page.get_by_label("File").set_input_files(path)
    press(page, "Add the list")
    assert words_of(database, "pets") == ["cat", "cot", "dot"]


def test_a_dic_alone_asks_for_its_aff_beside_the_file(page, tmp_path):
    page.goto("/lists")
    add_file(page, tmp_path / "en_GB.dic", b"3\ncat/S\ncot/S\ndog/S\n")
    expect(page.get_by_label("File")).to_have_accessible_description(re.compile(r"\.aff"))
    expect(page.get_by_role("alert")).not_to_contain_text("folder")


@pytest.mark.parametrize("depth", [500, 5000])
@pytest.mark.parametrize(("opening", "closing"), [('{"a":', "}"), ("[", "]")])
def test_deep_json_is_refused_beside_the_file(client, depth, opening, closing):
    content = opening * depth + '["cat"]' + closing * depth
    answer = client.send("/lists", {"file": (io.BytesIO(content.encode()), "deep.json")})
    assert answer.status_code == 400
    assert re.search('id="add-file-error"[^>]*>deep.json[^<]*deep', answer.text)


@pytest.mark.slow
def test_an_upload_that_can_be_read_again_is_not_kept_in_memory(client, database):
    def add(name, lines):
        upload = io.BytesIO((b"cat" + b" " * 60 + b"\n") * lines), f"{name}.txt"
        return client.send("/lists", {"file": upload}).location

    add("first", 1)  # It imports the readers.
    tracemalloc.start()
    try:
        report = add("second", 2**15)
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 2**20
    client.send(report.replace("?", "/again?"), {"replace": "on", "language": "fr"})
    assert database.lists.open("second").language == "fr"


@pytest.mark.parametrize(("name", "is_on"), [("spanish-everyday", True), ("dutch-everyday", False)])
def test_related_ends_begin_ticked_only_where_there_are_some(client, database, name, is_on):
    database.lists.use(name)
    tick = re.search(r'<input[^>]*name="related"[^>]*>', client.get("/puzzles").text)[0]
    assert ("checked" in tick) == is_on
