from dataclasses import replace

import pytest
from playwright.sync_api import expect

from doublets_db import PhonicsChain
from tests.sheets.html.playing import hears, tap
from tests.web.browsers import fits

WORDS = {"cap": "c a p", "cape": "c a_e p", "ape": "a_e p", "shape": "sh a_e p"}
CHAIN = PhonicsChain(
    chain=tuple(WORDS),
    graphemes=tuple(tuple(sounds.split()) for sounds in WORDS.values()),
    instructions=("Make cape.", "Make ape.", "Make shape."),
)
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: %s }];
speechSynthesis.speak = (utterance) => said.push(utterance.text);"""


@pytest.fixture
def content(database):
    sheet = database.sheets.make(database.phonics(stage=1, number=1, seed=1))
    sections = (replace(sheet.sections[0], word_chains=(CHAIN,)),)
    return database.sheets.write(replace(sheet, sections=sections), "html")


def test_a_child_changes_takes_away_and_adds_a_sound(content, open_game, axe):
    page = open_game(content, script=VOICES % "false")
    assert page.evaluate("document.fonts.load('1em \"Doublets Phonics\"').then((it) => it.length)")
    expect(page.get_by_text("cape")).to_have_count(0)
    tap(page, "For the adult")
    expect(page.get_by_text("Make cape.")).to_be_visible()
    tap(page, "Close", "sh", "Change c", "Check")
    hears(page, "Not quite.")
    tap(page, "a-e", "Change a")
    expect(page.locator(".word .sound")).to_have_text(list("cape"))
    vowel, ending = (page.locator(".word .vowel").nth(it).bounding_box() for it in (0, 1))
    arc = page.locator(".arc").bounding_box()
    middles = [box["x"] + box["width"] / 2 for box in (vowel, ending)]
    assert [arc["x"], arc["x"] + arc["width"]] == pytest.approx(middles, abs=1)
    axe(page)
    tap(page, "Check", "Take away c", "Check")
    hears(page, "Yes, ape!")
    tap(page, "sh", "Add it as sound 1")
    assert fits(page)
    tap(page, "Check")
    hears(page, "Well done!")
    assert page.evaluate("said") == []  # A voice that is not local would send the words away.


def test_a_local_voice_reads_each_instruction(content, open_game):
    page = open_game(content, script=VOICES % "true")
    tap(page, "Listen")
    page.get_by_role("button", name="a-e").drag_to(page.locator(".word .vowel"))
    tap(page, "Check")
    assert page.evaluate("said") == ["Make cape.", "Yes, cape! Make ape."]
