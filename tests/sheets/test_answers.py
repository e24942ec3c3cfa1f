from dataclasses import replace

from doublets_db.sheets import answers
from doublets_db.words.language_data import LanguageData
from tests.sheets import CLUED, PUZZLE

SHORTER = "wet", "wey", "bey", "bay"


def notes(database, puzzle, **changes):
    return database.sheets.make([replace(puzzle, **changes)]).key.answers[0].notes


def test_a_clued_ladders_key_has_no_shortcut(database):
    assert notes(database, CLUED, fewest_steps=2, key_shortcut=SHORTER) == ()
    assert notes(database, CLUED, fewest_steps=2) == ()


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
