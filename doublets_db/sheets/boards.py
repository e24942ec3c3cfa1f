"""What a sheet of Boggle boards shows."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from doublets_db.advice import Remedy
from doublets_db.boggle.board import BLANK, HiddenWord
from doublets_db.boggle.rules import RULES, Rules, choose_rules
from doublets_db.errors import InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Answer, Board, BoardClue, Key, Section, Sheet
from doublets_db.sheets.wording import Wording, wording_for
from doublets_db.words.offensive import offensive_words

if TYPE_CHECKING:
    from doublets_db.api.boggle.results import DealtBoard

_Tiles = Iterable[Sequence[str]]  # By row.
_EXAMPLE_PATH = (0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (1, 2)
_LONGEST_SCORED = 12


def board_sheet(boards: Sequence["DealtBoard"], seed: int | None, options: SheetOptions) -> Sheet:
    """The sheet names `seed`, or else the first board's."""
    if not boards:
        raise InputError("There are no boards to print.", "boards")
    for option in "book", "per_page":
        if getattr(options, option):
            cause = f"The option {option} is only for a sheet of doublets."
            raise InputError(cause, option, Remedy.drop(option))
    first = boards[0]
    wording = wording_for(first.language, options.lower_case)
    letters = wording.counted("boggle.letters", first.min_length)
    is_filtered = first.language is not None and bool(offensive_words(first.language))
    source = wording.say(
        "boggle.filtered_source" if is_filtered else "boggle.source",
        word_list=first.word_list,
        rules=wording.say(f"editions.{first.rules}"),
        letters=letters,
        seed=first.seed if seed is None else seed,
    )
    rules = choose_rules(first.rules, 0, first.min_length)
    section = board_section(wording, [(it.grid, it.hidden) for it in boards], 1, rules)
    title = options.title or "Boggle"
    answers = tuple(_answer(wording, dealt, number) for number, dealt in enumerate(boards, 1))
    key = Key(wording.say("key.title", title=title), "", answers, (source,))
    return Sheet(title, (section,), None if options.no_key else key, options)


def board_section(
    wording: Wording,
    grids: Iterable[tuple[_Tiles, Iterable[HiddenWord]]],
    first_number: int,
    rules: Rules = RULES["classic"],
) -> Section:
    """A section of boards, each given as its tiles and the words that are hidden in them."""
    boards = tuple(
        _board(wording, wording.say("boggle.board", number=number), tiles, hidden)
        for number, (tiles, hidden) in enumerate(grids, first_number)
    )
    rule = wording.say("boggle.rule", letters=wording.counted("boggle.letters", rules.min_length))
    if any(board.clues for board in boards):
        rule = f"{wording.say('spelling.find')} {rule}"
    hidden = {"".join(clue.boxes).lower() for board in boards for clue in board.clues}
    word = min(wording.each("boggle.examples"), key=hidden.__contains__)
    at = dict(zip(_EXAMPLE_PATH, word, strict=True))
    grid = [tuple(at[row, column] for column in range(3)) for row in range(2)]
    traced = HiddenWord(word, word, _EXAMPLE_PATH)
    example = _board(wording, wording.say("page.example"), grid, [traced])
    return Section(
        wording, rule, boards=boards, example_board=example, scores=_scores(wording, rules)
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


def _board(wording: Wording, label: str, grid: _Tiles, hidden: Iterable[HiddenWord]) -> Board:
    tiles = tuple(tuple("" if it == BLANK else wording.tile(it) for it in row) for row in grid)
    clues = []
    for word, clue, path in hidden:
        letters = "".join(tiles[row][column] for row, column in path)
        boxes = tuple(map(wording.tile, letters))
        clues.append(BoardClue(boxes, path, clue or wording.say("spelling.listen"), not clue, word))
    return Board(label, tiles, tuple(clues))


def _answer(wording: Wording, dealt: "DealtBoard", number: int) -> Answer:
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
            words=", ".join(wording.spelling(it.word) for it in dealt.key if it.points == points),
        )
        for points in sorted({found.points for found in dealt.key}, reverse=True)
    )
    notes = [dealt.board.replace("/", " / ")]
    if dealt.hidden:
        notes.append(", ".join(f"{n}. {it.word}" for n, it in enumerate(dealt.hidden, 1)))
        notes += wording.read_aloud((it.word, it.clue) for it in dealt.hidden)
    return Answer(None, total, tuple(notes), by_points)
