"""What a sheet of Boggle boards shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from doublets_db.advice import Remedy
from doublets_db.boggle.board import BLANK, HiddenWord
from doublets_db.boggle.rules import RULES, Rules, choose_rules
from doublets_db.errors import InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.puzzles.puzzle import WordGrid
from doublets_db.sheets.answers import read_aloud
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Answer, Board, BoardClue, Key, Section, Sheet
from doublets_db.sheets.wording import Wording, wording_for
from doublets_db.words.language_data import language_data
from doublets_db.words.letters import Letters
from doublets_db.words.offensive import offensive_words

if TYPE_CHECKING:
    from doublets_db.api.boggle.results import DealtBoard

_EXAMPLE_PATH = (0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (1, 2)
_LONGEST_SCORED = 12


def board_sheet(boards: Sequence[DealtBoard], seed: int | None, options: SheetOptions) -> Sheet:
    """The sheet names `seed`, or else the first board's."""
    if not boards:
        raise InputError("There are no boards to print.", "boards")
    for option in "book", "per_page":
        if getattr(options, option):
            cause = f"The option {option} is only for a sheet of doublets."
            raise InputError(cause, option, Remedy.drop(option))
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
    shown = [_board(wording, n, it.grid, it.hidden, first.language, options) for n, it in numbered]
    rules = choose_rules(first.rules, 0, first.min_length)
    section = _section(shown, rules, first.language, options)
    title = options.title or "Boggle"
    answers = tuple(_answer(wording, dealt, number) for number, dealt in numbered)
    key = Key(wording.say("key.title", title=title), "", answers, (source,))
    return Sheet(title, (section,), None if options.no_key else key, options)


def grid_section(
    grids: Sequence[WordGrid], first_number: int, language: str | None, options: SheetOptions
) -> Section:
    """The boards that follow a spelling list's ladders."""
    boards = [
        _board(wording_for(language), number, grid.tiles, grid.hidden, language, options)
        for number, grid in enumerate(grids, first_number)
    ]
    return _section(boards, RULES["classic"], language, options)


def _section(
    boards: Sequence[Board], rules: Rules, language: str | None, options: SheetOptions
) -> Section:
    wording = wording_for(language)
    rule = wording.say("boggle.rule", letters=wording.counted("boggle.letters", rules.min_length))
    if any(board.clues for board in boards):
        rule = f"{wording.say('spelling.find')} {rule}"
    hidden = {"".join(clue.boxes).lower() for board in boards for clue in board.clues}
    word = min(wording.each("boggle.examples"), key=hidden.__contains__)
    at = dict(zip(_EXAMPLE_PATH, word, strict=True))
    grid = [tuple(at[row, column] for column in range(3)) for row in range(2)]
    example = _board(wording, 0, grid, [HiddenWord(word, word, _EXAMPLE_PATH)], language, options)
    return Section(
        wording=wording,
        rule=rule,
        boards=tuple(boards),
        example_board=replace(example, label=wording.say("page.example")),
        scores=_scores(wording, rules),
        language=language,
    )


def _scores(wording: Wording, rules: Rules) -> str:
    """Each length up to the one from which the points stop rising, or up to `_LONGEST_SCORED`."""
    lengths = range(rules.min_length, max(rules.min_length, _LONGEST_SCORED) + 1)
    parts = []
    for points, group in groupby(lengths, rules.points):
        shortest, *longer = group
        letters = wording.counted("boggle.letters", shortest)
        if points == rules.points(MAX_LETTERS):
            letters = wording.say("boggle.or_longer", letters=letters)
        elif longer:
            letters = f"{shortest}\N{EN DASH}{wording.counted('boggle.letters', longer[-1])}"
        parts.append(f"{letters} = {wording.counted('boggle.points', points)}")
    return wording.say("boggle.scores", scores="; ".join(parts))


def _board(
    wording: Wording,
    number: int,
    grid: Iterable[Sequence[str]],
    hidden: Iterable[HiddenWord],
    language: str | None,
    options: SheetOptions,
) -> Board:
    cased = str if options.lower_case else Letters(language).capital
    tiles = tuple(tuple("" if tile == BLANK else cased(tile) for tile in row) for row in grid)
    clues = []
    for word, clue, path in hidden:
        letters = "".join(tiles[row][column] for row, column in path)
        boxes = tuple(map(cased, letters))
        clues.append(BoardClue(boxes, path, clue or wording.say("spelling.listen"), not clue, word))
    return Board(wording.say("boggle.board", number=number), tiles, tuple(clues))


def _answer(wording: Wording, dealt: DealtBoard, number: int) -> Answer:
    total = wording.say(
        "boggle.total",
        number=number,
        words=wording.counted("boggle.words", len(dealt.key)),
        points=wording.counted("boggle.points", sum(found.points for found in dealt.key)),
    )
    spelling = language_data(dealt.language).spelling
    by_points = tuple(
        wording.say(
            "boggle.words_worth",
            points=wording.counted("boggle.points", points),
            words=", ".join(spelling(found.word) for found in dealt.key if found.points == points),
        )
        for points in sorted({found.points for found in dealt.key}, reverse=True)
    )
    notes = [dealt.board.replace("/", " / ")]
    if dealt.hidden:
        notes.append(", ".join(f"{n}. {it.word}" for n, it in enumerate(dealt.hidden, 1)))
        notes += read_aloud(wording, ((it.word, it.clue) for it in dealt.hidden))
    return Answer(None, total, tuple(notes), by_points)
