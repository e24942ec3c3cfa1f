import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.browsers import fill, fits, message, press, set_puzzles, settled


def answers(page):
    return page.locator(".answer").all_inner_texts()


def downloaded(page, button="Download the sheet"):
    with page.expect_download() as download:
        press(page, button)
    pages = PdfReader(download.value.path()).pages
    return " ".join(" ".join(each.extract_text() for each in pages).split()), pages[0].mediabox


def assert_prints_the_screen(page, *texts):
    text = downloaded(page)[0].replace("*", "")  # The key marks a spelling list's words.
    lines = [box.input_value() for box in page.locator(".line textarea").all()]
    chains = [answer.replace(" ", " → ") for answer in answers(page)]
    assert [expected for expected in (*texts, *lines, *chains) if expected not in text] == []


def test_a_set_and_its_options_survive_reload_and_back(page):
    page.goto("/puzzles")
    expect(page.get_by_label("Related ends")).to_be_checked()
    fill(page, Puzzles="3", Letters="3")
    press(page, "Set puzzles")
    first = answers(page)
    assert len(first) == 3
    fill(page, Letters="4", Title="Mine")
    press(page, "Set puzzles")
    assert answers(page) != first
    expect(page.get_by_label("Title")).to_have_value("Mine")
    page.go_back()
    expect(page.locator(".answer")).to_have_text(first)
    expect(page.get_by_label("Letters", exact=True)).to_have_value("3")
    page.reload()
    assert answers(page) == first


def test_edits_outlast_a_swap_and_a_change_of_style(page):
    set_puzzles(page, "number=3&age=8&related=on")
    first = answers(page)
    press(page, "Add clues")
    page.locator(".line textarea").nth(1).fill("My own clue")
    page.get_by_label("Prompt").last.fill("My own prompt")
    fill(page, Title="Week one", Letters="7")
    page.get_by_label("Paper").select_option("letter")
    press(page, "Swap puzzle 2")
    shown = answers(page)
    assert (shown[::2], shown[1] in first) == (first[::2], False)
    press(page, "Leave out the clues")
    press(page, "Add clues")
    assert_prints_the_screen(page, "Week one", "My own clue", "My own prompt")
    assert downloaded(page)[1].width == 612


def test_a_set_that_fell_short_is_printed_as_shown_after_it_is_kept(page, database):
    set_puzzles(page, "with_words=rain,boat,night,xqzt&avoid=xqzt&clues=on&collection=Term")
    press(page, "Swap puzzle 1")
    expect(page.locator(".notice")).to_contain_text("xqzt")
    expect(page.locator("main")).to_contain_text("After 1 swap, no seed gives this set.")
    shown, other = answers(page), page.context.new_page()
    other.goto(page.url)
    page.locator(".line textarea").nth(1).fill("My own clue")
    press(page, "Add these to the collection")
    expect(message(page)).to_contain_text("as set 1")
    assert [" ".join(puzzle.chain) for puzzle in database.collections.show("Term")] == shown
    press(other, "Swap puzzle 1")
    assert_prints_the_screen(other)
    page.go_back()
    expect(page.locator(".answer")).to_have_text(shown)
    page.locator(".line textarea").nth(1).fill("A later clue")
    assert_prints_the_screen(page, "A later clue")
    assert database.collections.show("Term")[0].clues[1] == "My own clue"


@pytest.mark.parametrize("has_scripts", [True, False])
def test_enter_in_the_name_keeps_the_set_on_the_screen(open_page, database, has_scripts):
    # With a collection to suggest, the refusal also updates a datalist, which can crash Chromium.
    database.puzzles(pairs="cat dog", collection="Class 3B")
    page = open_page(java_script_enabled=has_scripts)
    set_puzzles(page, "number=2")
    shown = answers(page)
    page.get_by_label("Prompt").first.fill("Mine")
    press(page, "Add these to the collection")
    expect(page.get_by_label("Keep them in")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Keep them in").fill("class 3b")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Class 3B", exact=True)).to_be_visible()
    kept = database.collections.show("Class 3B", set_number=2)
    assert ([" ".join(it.chain) for it in kept], kept[0].prompt) == (shown, "Mine")


def test_a_collection_remembers_its_options_and_titles(page, clock, axe):
    clock.move_to(datetime(2026, 3, 31, 23, 40, tzinfo=ZoneInfo("America/Los_Angeles")))
    set_puzzles(page, "number=2&length=3&steps=4&grade=easy&avoid=cat&collection=Term")
    fill(page, Title="Week one")
    page.get_by_label("Paper").select_option("letter")
    axe(page)
    press(page, "Add these to the collection")
    expect(page.get_by_role("heading", name="Set 1: Week one 2026-03-31")).to_be_visible()
    axe(page)
    text, paper = downloaded(page, "Download set 1")
    assert (text[:8], paper.width) == ("Week one", 612)
    press(page, "Set the next puzzles")
    asked = {"Letters": "3", "Steps": "4", "Grade": "easy", "Avoid words": "cat", "Paper": "letter"}
    for label, value in asked.items():
        expect(page.get_by_label(label, exact=True)).to_have_value(value)
    assert [len(answer) for answer in answers(page)] == [len("cat cot dot dog cog")] * 2
    expect(page.locator("td.time")).to_have_text("2026-03-31")


@pytest.mark.parametrize("query", ["related=on", "", "age=8"])
def test_an_impossible_request_is_refused_by_its_field_and_its_advice_works(phone, query):
    for place in range(3):
        set_puzzles(phone, f"length=12&number=1&{query}")
        expect(phone.get_by_label("Letters", exact=True)).to_have_attribute("aria-invalid", "true")
        expect(phone.get_by_role("alert")).to_be_in_viewport()
        if place and place >= phone.locator(".remedy").count():
            break
        phone.locator(".remedy").nth(place).tap()
        settled(phone)
        expect(phone.get_by_role("heading", name="1 puzzle")).to_be_in_viewport()
        assert fits(phone)


def test_a_notes_remedy_changes_the_request_that_gave_the_set(page):
    set_puzzles(page, "number=30&related=on&grade=hard&length=3")
    fill(page, Letters="9")
    page.locator(".notice .remedy").first.click()
    settled(page)
    expect(page.locator(".answer")).to_have_count(30)


def test_a_series_is_set_swapped_kept_and_followed(page):
    page.goto("/puzzles")
    page.get_by_text("A series", exact=True).click()
    page.get_by_label("A puzzle a day, from").fill("2027-01-04")
    page.get_by_label("Go from easy to hard").check()
    fill(page, Puzzles="7", Steps="4-7")
    press(page, "Set puzzles")
    press(page, "Swap puzzle 7")
    expect(page.locator(".puzzles h3").last).to_contain_text(re.compile("hard.*Sun 2027-01-10"))
    assert "Sun 10 January 2027" in downloaded(page)[0]
    fill(page, Keep_them_in="daily")
    press(page, "Add these to the collection")
    page.get_by_text("A series", exact=True).click()
    page.get_by_label("A puzzle a day, from").fill("2028-01-03")
    assert "Sun 9 January 2028" in downloaded(page, "Download every set")[0]
    press(page, "Set the next puzzles")
    expect(page.locator(".puzzles h3").first).to_contain_text("Mon 2027-01-11")


def test_a_themes_note_opens_its_ends(page):
    set_puzzles(page, "theme=Dave,snow,home&related=on")
    assert len(answers(page)) == 1
    page.locator(".notice .remedy").first.click()
    expect(page.locator(".answer", has_text="dave").first).to_be_visible()


def test_a_word_that_the_judge_lacks_changes_the_judge(page):
    set_puzzles(page, "judge=english-35&start=taal&number=1")
    press(page, "set “Judge” to english-80")
    assert answers(page)[0].startswith("taal")
    expect(page.get_by_label("Answers from")).to_have_value("english-35")


def test_a_title_that_cannot_be_printed_is_refused_beside_it(page):
    set_puzzles(page, "number=2")
    shown = answers(page)
    fill(page, Title="字谜")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Title")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_role("alert")).to_contain_text("can't print")
    assert answers(page) == shown


def test_own_pairs_are_edited_and_played(page):
    page.goto("/puzzles")
    page.get_by_text("Your own words").click()
    page.get_by_label("Your own pairs").fill("1. cold to warm\n\n2. cat cot dot dog")
    page.get_by_label("Clues and shading").check()
    press(page, "Set puzzles")
    assert answers(page)[1] == "cat cot dot dog"
    expect(page.get_by_role("button", name="Swap puzzle 1")).to_have_count(0)
    page.get_by_label("cot", exact=True).fill("Where baby sleeps")
    press(page, "Play puzzle 2")
    expect(page.locator("#draft")).to_contain_text("Where baby sleeps")


def test_without_scripts_enter_never_replaces_the_set(open_page):
    page = open_page(java_script_enabled=False)
    set_puzzles(page, "number=2")
    shown = answers(page)
    for label in ("Title", "Keep them in"):
        page.get_by_label(label).fill("Mine")
        page.keyboard.press("Enter")
    press(page, "Add these to the collection")
    expect(page.get_by_role("heading", name="Set 1: Mine")).to_be_visible()
    assert answers(page) == shown


def test_the_next_puzzles_have_the_prompts_and_clues_of_their_file(page, database, tmp_path):
    (path := tmp_path / "pairs.csv").write_text(
        "chain,prompt,clues\ncold warm,,\ncat cot dot dog,Swap the pet,|Baby’s bed|A speck|\n",
        "utf-8",
    )
    database.puzzles(pairs=path, number=1, collection="Term")
    page.goto("/puzzles/collection?name=Term")
    press(page, "Set the next puzzles")
    press(page, "Set puzzles")  # The form has them too.
    lines = [box.input_value() for box in page.locator(".line textarea").all()]
    assert lines == ["Swap the pet", "Baby’s bed", "A speck"]


@pytest.mark.slow
def test_a_set_with_much_text_can_be_sent_back(client, database):
    draft = database.drafts.add(database.puzzles(pairs="cat cot dot dog"))
    other_lines = {f"line-{number}": "A clue of some length" * 3 for number in range(5000)}
    assert client.send(f"/puzzles/{draft.id}", other_lines | {"do": "html"}).status_code == 200
