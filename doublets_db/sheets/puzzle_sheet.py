"""A sheet of doublets, with its key."""

from collections.abc import Sequence
from itertools import groupby

from doublets_db.errors import InputError, LimitError
from doublets_db.puzzles.puzzle import CollectedPuzzle, Puzzle, Step, Words
from doublets_db.sheets.pages import BOLD, GREY, REGULAR, Line, Pages, text_width, wrapped
from doublets_db.sheets.puzzle_layout import (
    CLUE_GAP,
    GAP,
    INSTRUCTION_SCALE,
    LEADING,
    PROMPT_LINE,
    PROMPT_SIZE,
    Layout,
    Row,
    best_layout,
)
from doublets_db.sheets.sheet_languages import wording_for
from doublets_db.sheets.sheet_wording import Wording
from doublets_db.wording import ARROW
from doublets_db.words.letters import ANY_LETTERS

MOST_ON_A_SHEET = 1000
_SHADE = 0.86
_EXAMPLE_SIDE = 17


def puzzle_sheet(
    puzzles: Sequence[Puzzle],
    title: str | None = None,
    paper: str = "a4",
    per_page: int | None = None,
) -> bytes:
    """Each set of a collection, and each change of style, begins a page with its own rule.

    Those pages are in their puzzles' language, and the title and key are in the first puzzle's.
    """
    if not puzzles:
        raise InputError("There are no puzzles to print.", "puzzles")
    if len(puzzles) > MOST_ON_A_SHEET:
        raise LimitError(f"A sheet has at most {MOST_ON_A_SHEET:,} puzzles.", "number")
    if per_page is not None and per_page < 1:
        raise InputError("A page has at least one puzzle.", "per_page")
    wording = wording_for(puzzles[0].language)
    pages = Pages(paper, title or wording.title, "", wording)
    sections = [list(section) for _, section in groupby(puzzles, _way_of_setting)]
    first = 1
    for section in sections:
        _section(pages, section, first, per_page)
        first += len(section)
    if len(sections) > 1:
        pages.footer = ""
    pages.wording = wording
    _key(pages, puzzles)
    return pages.finish()


def _way_of_setting(puzzle: Puzzle) -> tuple[object, ...]:
    its_set = puzzle.set_number if isinstance(puzzle, CollectedPuzzle) else None
    lists = puzzle.word_list, puzzle.judge, puzzle.language
    return its_set, puzzle.style, puzzle.moves, puzzle.age, lists


def _section(pages: Pages, puzzles: Row, number: int, per_page: int | None) -> None:
    first = puzzles[0]
    wording = pages.wording = wording_for(first.language)
    footer = wording.fair_footer if all(it.is_fair for it in puzzles) else wording.footer
    seeds = ", ".join(dict.fromkeys(str(puzzle.seed) for puzzle in puzzles))
    pages.footer = footer.format(word_list=first.word_list, judge=first.judge, seed=seeds)
    moves = wording.either.join(wording.moves[name] for name in first.moves)
    lacks_clues = first.style == "clues" and not any(it.has_clues for it in puzzles)
    rule = wording.rules["shaded" if lacks_clues else first.style].format(moves=moves)
    example = _example_for(puzzles, wording)
    _start_page(pages, rule, example)
    height = pages.y - pages.bottom
    layout = best_layout(puzzles, pages.width, height, per_page)
    for index, rows in enumerate(layout.pages(puzzles, height, per_page)):
        if index:
            _start_page(pages, rule, example)
        spare = height + GAP - sum(layout.height(row) + GAP for row in rows)
        clue_size = min(layout.clue_size(puzzle) for row in rows for puzzle in row)
        for row in rows:
            top = pages.y - layout.heading(row)
            for column, puzzle in enumerate(row):
                x = pages.left + column * (layout.width + GAP)
                _heading(pages, layout, puzzle, number, x)
                _ladder(pages, puzzle, x, top, layout.side)
                _clues(pages, layout, puzzle, x, top, clue_size)
                number += 1
            pages.y -= layout.height(row) + GAP + min(GAP, spare / len(rows))


def _example_for(puzzles: Row, wording: Wording) -> Words:
    """A chain that shows the sheet's moves, and gives away the fewest of its words."""
    words = {word for puzzle in puzzles for word in puzzle.chain}
    chains = [tuple(example.split()) for example in wording.examples]
    allowed = set(puzzles[0].moves)
    suitable = [it for it in chains if {step.move for step in Step.all_of(it)} == allowed]
    return min(suitable, key=lambda chain: len(words.intersection(chain)), default=())


def _start_page(pages: Pages, rule: str, example: Words) -> None:
    pages.start_page(rule)
    if not example:
        return
    side, top, label = _EXAMPLE_SIDE, pages.y + 2, pages.wording.example
    pages.text(pages.left, top - 12, label, 9, grey=GREY)
    x = pages.left + text_width(label, 9) + 8
    for word, step in zip(example, (None, *Step.all_of(example)), strict=True):
        if step:
            pages.text(x + 9, top - 12, ARROW.strip(), 10, grey=GREY, centred=True)
            x += 18
        _word(pages, ANY_LETTERS.upper(word), x, top, side, True, step.place if step else None)
        x += side * len(word)
    pages.y -= side + 10


def _heading(pages: Pages, layout: Layout, puzzle: Puzzle, number: int, x: float) -> None:
    wording, y = pages.wording, pages.y - 11
    pages.text(x + 1, y, f"{number}.", PROMPT_SIZE, BOLD)
    if puzzle.style == "plain":
        par = [wording.counted(wording.par, puzzle.steps)] * puzzle.is_fair
        indent = text_width(f"{number}.", PROMPT_SIZE, BOLD) + 6
        label = ", ".join([wording.grades[puzzle.grade], *par])
        pages.text(x + indent, y, label, 8.5, grey=GREY, room=layout.width + GAP / 2 - indent)
    indent, y = layout.prompt_indent(puzzle), y - PROMPT_LINE * (puzzle.style == "plain")
    for place, line in enumerate(layout.prompt_lines(puzzle)):
        room = layout.width - indent
        pages.text(x + 1 + indent, y - place * PROMPT_LINE, line, PROMPT_SIZE, BOLD, room=room)


def _ladder(pages: Pages, puzzle: Puzzle, x: float, top: float, side: float) -> None:
    steps = (None, *puzzle.instructions)
    for row, (word, step) in enumerate(zip(puzzle.capitals, steps, strict=True)):
        shaded = step.place if step and puzzle.style == "clues" else None
        _word(pages, word, x, top - row * side, side, puzzle.printed[row], shaded)


def _clues(pages: Pages, layout: Layout, puzzle: Puzzle, x: float, top: float, size: float) -> None:
    """Beside each rung, its clue and instruction, or else a shuffled clue and a line to try it."""
    side, room = layout.side, layout.clue_room(puzzle)
    beside = x + layout.width - room
    if puzzle.style == "clues":
        for row, step in enumerate(puzzle.instructions[:-1], 1):
            if not puzzle.printed[row]:
                instruction = _instruction(pages.wording, step, puzzle.chain[row])
                lines = wrapped(puzzle.clues[row] or "", size, room)
                _clue(pages, lines, instruction, beside, top - (row + 0.5) * side, size, room)
    elif puzzle.has_clues:
        blank = x + layout.ladder_width(puzzle) + CLUE_GAP
        pages.text(blank, top - 0.7 * side, pages.wording.shuffled_clues, 9, grey=GREY)
        for row, rung in enumerate(puzzle.shuffled_rungs, 1):
            pages.rule(blank, beside - 6, top - (row + 0.8) * side)
            lines = wrapped(puzzle.clues[rung] or "", size, room)
            _clue(pages, lines, "", beside, top - (row + 0.5) * side, size, room)


def _word(
    pages: Pages, word: str, x: float, top: float, side: float, is_printed: bool, shaded: int | None
) -> None:
    for place, letter in enumerate(word):
        fill = _SHADE if place == shaded else 1
        pages.box(x + place * side, top, side, letter if is_printed else "", fill)


def _instruction(wording: Wording, step: Step, word: str) -> str:
    if step.kind != "change" or step.place is None:
        return wording.instructions[step.kind]
    if step.place in (0, len(word) - 1):
        return wording.change_last if step.place else wording.change_first
    if step.place < len(wording.ordinals):
        return wording.change_nth.format(nth=wording.ordinals[step.place])
    return wording.change_numbered.format(number=step.place + 1)


def _clue(
    pages: Pages,
    lines: Sequence[str],
    instruction: str,
    x: float,
    middle: float,
    size: float,
    room: float,
) -> None:
    small = size * INSTRUCTION_SCALE if instruction else 0
    y = middle + (len(lines) * size + small) * LEADING / 2 + 0.25 * size
    for line in lines:
        y -= size * LEADING
        pages.text(x, y, line, size, room=room)
    if instruction:
        pages.text(x, y - small * LEADING - 0.6, instruction, small, grey=GREY, room=room)


def _key(pages: Pages, puzzles: Row) -> None:
    pages.start_page()
    if not all(puzzle.has_clues for puzzle in puzzles):
        pages.paragraph([(pages.wording.key_rule, REGULAR, GREY)], pages.left, 10)
    for number, puzzle in enumerate(puzzles, 1):
        if pages.y < pages.bottom + 80:
            pages.start_page()
        pages.y -= 7
        pages.text(pages.left, pages.y - 14.5, f"{number}.", 10, BOLD, room=26)
        pages.paragraph(_answers(pages.wording, puzzle), pages.left + 30, 10)


def _answers(wording: Wording, puzzle: Puzzle) -> list[Line]:
    notes = [wording.other_answer.format(chain=ARROW.join(other)) for other in puzzle.others]
    if puzzle.style == "shuffle" and puzzle.has_clues:
        in_turn = ", ".join(puzzle.chain[rung] for rung in puzzle.shuffled_rungs)
        notes.append(wording.shuffled_answers.format(words=in_turn))
    if puzzle.key_shortcut:
        notes.append(wording.shortcut.format(chain=ARROW.join(puzzle.key_shortcut)))
    elif not puzzle.is_fair and not puzzle.has_clues:  # Clues rule out any other answer.
        notes.append(wording.unnamed_shortcut)
    return [(ARROW.join(puzzle.chain), BOLD, 0.0), *((note, REGULAR, GREY) for note in notes)]
