"""What a sheet of Boggle boards shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from doublets_db.advice import Remedy
from doublets_db.boggle.board import BLANK
from doublets_db.errors import InputError
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Answer, Board, Key, Section, Sheet
from doublets_db.sheets.wording import Wording, wording_for
from doublets_db.words.offensive import offensive_words

if TYPE_CHECKING:
    from doublets_db.api.boggle.results import DealtBoard


def board_sheet(boards: Sequence[DealtBoard], seed: int | None, options: SheetOptions) -> Sheet:
    """The sheet names `seed`, or else the first board's."""
    if not boards:
        raise InputError("There are no boards to print.", "boards")
    for option in "book", "per_page":
        if getattr(options, option):
            cause = f"The option {option} is only for a sheet of doublets."
            raise InputError(cause, option, Remedy(option, action="drop"))
    first = boards[0]
    wording = wording_for(first.language)
    letters = wording.counted("boggle.letters", first.min_length)
    is_filtered = first.language is not None and bool(offensive_words(first.language))
    source = wording.say(
        "boggle.filtered_source" if is_filtered else "boggle.source",
        word_list=first.word_list,
        rules=wording.say(f"editions.{first.rules}"),
        letters=letters,
        seed=first.seed if seed is None else seed,
    )
    numbered = list(enumerate(boards, 1))
    section = Section(
        wording=wording,
        rule=wording.say("boggle.rule", letters=letters),
        boards=tuple(_board(wording, dealt, number, options) for number, dealt in numbered),
    )
    title = options.title or "Boggle"
    answers = tuple(_answer(wording, dealt, number) for number, dealt in numbered)
    key = Key(wording.say("key.title", title=title), "", answers, (source,))
    return Sheet(title, (section,), None if options.no_key else key, options)


def _board(wording: Wording, dealt: DealtBoard, number: int, options: SheetOptions) -> Board:
    grid = dealt.grid if options.lower_case else dealt.capitals
    tiles = tuple(tuple("" if tile == BLANK else tile for tile in row) for row in grid)
    label = wording.say("boggle.board", number=number)
    return Board(f"{label}: {', '.join(dealt.with_words)}" if dealt.with_words else label, tiles)


def _answer(wording: Wording, dealt: DealtBoard, number: int) -> Answer:
    total = wording.say(
        "boggle.total",
        number=number,
        words=wording.counted("boggle.words", len(dealt.key)),
        points=wording.counted("boggle.points", sum(found.points for found in dealt.key)),
    )
    by_points = tuple(
        wording.say(
            "boggle.words_worth",
            points=wording.counted("boggle.points", points),
            words=", ".join(found.word for found in dealt.key if found.points == points),
        )
        for points in sorted({found.points for found in dealt.key}, reverse=True)
    )
    return Answer(None, total, (dealt.board.replace("/", " / "),), by_points)
