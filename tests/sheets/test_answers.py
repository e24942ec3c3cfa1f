from dataclasses import replace

import pytest

from doublets_db.sheets import answers
from doublets_db.words.language_data import LanguageData
from tests.sheets import CLUED, PUZZLE

SHORTER = "wet", "way", "bay"


def notes(database, puzzle, **changes):
    return database.sheets.make([replace(puzzle, **changes)]).key.answers[0].notes


def test_a_clued_ladders_key_has_no_shortcut(database):
    assert notes(database, CLUED, fewest_steps=2, key_shortcut=SHORTER) == ()
    assert notes(database, CLUED, fewest_steps=2) == ()


@pytest.mark.slow
def test_par_is_claimed_if_the_answer_meets_it_and_the_key_names_the_rare_shortcut(database):
    sheet = database.sheets.make(database.puzzles(start="head", end="tail"))
    assert sheet.sections[0].ladders[0].label.endswith(", par 5")
    assert sheet.key.answers[0].notes[-1] == (
        "Shortcut through rarer words: head → heal → teal → taal → tail"
    )


def test_an_answer_over_par_claims_none(database):
    sheet = database.sheets.make([replace(PUZZLE, par=None, fewest_steps=2, key_shortcut=SHORTER)])
    assert sheet.sections[0].ladders[0].label == "hard"
    assert sheet.key.answers[0].notes == ("Shortcut: wet → way → bay",)


def test_a_shortcut_that_is_unfit_to_print_is_only_mentioned(database):
    assert "leaves out" in notes(database, PUZZLE, fewest_steps=2)[0]


def test_a_german_noun_keeps_its_capital(database, monkeypatch):
    data = LanguageData("de", fold_accents=False)
    data.rows = lambda name: [["Hase", "8", "y"], ["lose", "8", "n"], ["Hose", "8", "y"]]
    monkeypatch.setattr(answers, "language_data", lambda language: data)
    puzzle = replace(PUZZLE, chain=("hase", "hose", "lose"), clues=(None,) * 3, language="de")
    sheet = database.sheets.make([puzzle], lower_case=True)
    assert sheet.key.answers[0].text == "Hase → Hose → lose"
    assert sheet.sections[0].ladders[0].rungs[0].boxes == tuple("Hase")


def test_a_key_says_when_its_language_has_no_chosen_words(database):
    def says(language):
        rule = database.sheets.make([replace(PUZZLE, language=language)]).key.rule
        return "No everyday words" in rule

    assert [language for language in ("pl", "es", "en", None) if says(language)] == ["pl"]
