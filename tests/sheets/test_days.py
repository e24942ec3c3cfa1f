from dataclasses import replace
from datetime import date

import pytest

from tests.sheets import CLUED, PUZZLE, text_of


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        (None, "Mon 1 March 2027"),
        ("de", "Mo., 1. März 2027"),
        ("es", "lun 1 marzo 2027"),
        ("fr", "lun. 1er mars 2027"),
        ("it", "lun 1º marzo 2027"),
        ("nl", "ma 1 maart 2027"),
        ("pt", "seg. 1 março 2027"),
    ],
)
def test_a_sheet_prints_each_day_in_its_language(database, language, printed):
    puzzles = [replace(it, day=date(2027, 3, 1), language=language) for it in (PUZZLE, CLUED)]
    assert text_of(database.puzzle_sheet(puzzles)).count(printed) == 2


def test_a_book_of_a_series_has_a_section_for_each_month(database):
    days = {date(2027, 12, 30): "hard", date(2027, 12, 31): "easy", date(2028, 1, 1): "hard"}
    puzzles = [replace(PUZZLE, day=day, grade=grade) for day, grade in days.items()]
    sections = database.sheets.make(puzzles, book=True).sections
    assert [section.heading for section in sections] == ["December", "January"]
    assert [ladder.day for section in sections for ladder in section.ladders] == list(days)
