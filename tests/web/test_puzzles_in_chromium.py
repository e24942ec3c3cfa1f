from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.browsers import fill, press


def answers(page):
    return page.locator(".answer").all_inner_texts()


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download the sheet")
    pages = PdfReader(download.value.path()).pages
    return " ".join(" ".join(each.extract_text() for each in pages).split()), pages[0].mediabox


def test_a_set_survives_reload_and_back_and_the_download_is_the_screen(page):
    page.goto("/puzzles")
    expect(page.get_by_label("Related ends")).to_be_checked()
    fill(page, Puzzles="3")
    page.get_by_label("Age", exact=True).select_option("8")
    press(page, "Set puzzles")
    first = answers(page)
    assert len(first) == 3
    assert all(box.input_value() for box in page.get_by_label("Prompt").all())
    page.reload()
    assert answers(page) == first
    press(page, "Set puzzles")
    assert answers(page) != first
    page.go_back()
    expect(page.locator(".answer")).to_have_text(first)

    page.get_by_label("Clues and shading").check()
    clue = page.locator(".if-clued textarea").first
    clue.fill("My own clue")
    page.get_by_label("Prompt").last.fill("My own prompt")
    fill(page, Title="Week one", Letters="7")
    page.get_by_label("Paper").select_option("letter")
    press(page, "Swap puzzle 2")
    shown = answers(page)
    assert (shown[::2], shown[1] in first) == (first[::2], False)
    page.reload()
    expect(clue).to_have_value("My own clue")
    fill(page, Title="Week two")
    text, paper = downloaded(page)
    assert (paper.width, paper.height) == (612, 792)
    lines = [box.input_value() for box in page.locator(".line textarea").all()]
    assert {"My own clue", "My own prompt"} <= set(lines)
    for expected in ("Week two", *lines, *(answer.replace(" ", " → ") for answer in shown)):
        assert expected in text


def test_a_title_that_cannot_be_printed_is_refused_beside_it(page):
    page.goto("/puzzles?number=2")
    shown = answers(page)
    fill(page, Title="字谜")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Title")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_role("alert")).to_contain_text("can't print")
    assert answers(page) == shown
    press(page, "Set puzzles")
    expect(page.get_by_label("Title")).to_be_focused()


def test_a_spelling_list_own_pairs_and_a_collection(page, database):
    page.goto("/puzzles")
    page.get_by_text("Your own words").click()
    fill(page, Spelling_list="Rain, boat, night", Collection="Term 1")
    press(page, "Set puzzles")
    before = answers(page)
    press(page, "Swap puzzle 1")
    kept = answers(page)
    assert kept != before
    assert {"rain", "boat", "night"} <= set(" ".join(kept).split())
    press(page, "Add these to the collection")
    expect(page.get_by_role("heading", name="Term 1")).to_be_visible()
    assert [" ".join(puzzle.chain) for puzzle in database.collections.show("Term 1")] == kept
    assert kept[0].replace(" ", " → ") in downloaded(page)[0]
    page.go_back()
    expect(page.get_by_role("button", name="Swap puzzle 1")).to_be_visible()
    assert answers(page) == kept

    fill(page, Spelling_list="")
    page.get_by_label("Your own pairs").fill("1. cold to warm\n\n2. cat cot dot dog")
    page.get_by_label("Clues and shading").check()
    press(page, "Set puzzles")
    assert answers(page)[1] == "cat cot dot dog"
    expect(page.get_by_role("button", name="Swap puzzle 1")).to_have_count(0)
    page.get_by_label("cot", exact=True).fill("Where baby sleeps")
    press(page, "Play puzzle 2")
    expect(page.locator("#draft")).to_contain_text("Where baby sleeps")
