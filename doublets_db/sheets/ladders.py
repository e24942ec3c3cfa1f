"""What a sheet of doublets shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from doublets_db.advice import Remedy
from doublets_db.errors import InputError, LimitError
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.puzzle import CollectedPuzzle, Puzzle, Step
from doublets_db.sheets.answers import ladder_key
from doublets_db.sheets.boards import board_section
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Ladder, Rung, Section, Sheet
from doublets_db.sheets.wording import Wording, wording_for
from doublets_db.words.letters import Letters

MOST_ON_A_SHEET = 1000
_OLDEST_CHILD = 11
_PARTS = (*GRADES, "clues", "shuffle")  # Of a book, in order.


def ladder_sheet(puzzles: Sequence[Puzzle], options: SheetOptions) -> Sheet:
    """A section is in its puzzles' language, and the title and key are in the first puzzle's."""
    if not puzzles:
        raise InputError("There are no puzzles to print.", "puzzles")
    if len(puzzles) > MOST_ON_A_SHEET:
        raise LimitError(f"A sheet has at most {MOST_ON_A_SHEET:,} puzzles.", "number")
    return _book(puzzles, options) if options.book else _worksheet(puzzles, options)


def _worksheet(puzzles: Sequence[Puzzle], options: SheetOptions) -> Sheet:
    """Each set of a collection, and each change of style, is a section with its own rule."""
    wording = wording_for(puzzles[0].language)
    title = options.title or wording.say("page.title")
    sections: list[Section] = []
    numbers = list(map(_set_number, puzzles))
    sets_are_whole = numbers == sorted(numbers)  # A ramp may mix them.
    for _, group in groupby(puzzles, lambda it: (sets_are_whole and _set_number(it), _style(it))):
        some = list(group)
        section = _section(some, _next_number(sections), options)
        sections.append(section)
        if grids := [(grid.tiles, grid.hidden) for puzzle in some for grid in puzzle.grids]:
            first = 1 + sum(len(it.boards) for it in sections)
            sections.append(board_section(section.wording, grids, first))
    key = ladder_key(wording, wording.say("key.title", title=title), puzzles)
    return Sheet(title, tuple(sections), None if options.no_key else key, options)


def _book(offered: Sequence[Puzzle], options: SheetOptions) -> Sheet:
    """Each grade is a section, and so is each style of clues. Shorter ladders come first.

    A series has a section for each month instead, and leaves out no day.
    """
    if any(puzzle.grids for puzzle in offered):
        cause = "A book has only ladders, and some of the spelling words are in a grid."
        raise InputError(cause, "book", Remedy.drop("book"))
    puzzles = [puzzle for puzzle in offered if puzzle.day or len(puzzle.blanks) > 1]
    if not puzzles:
        cause = "A book leaves out puzzles with only one word to find, and there are no others."
        raise InputError(cause, "book", Remedy.drop("book"))
    puzzles.sort(key=lambda puzzle: (_place_in_book(puzzle), puzzle.day, puzzle.steps))
    sections: list[Section] = []
    for _, group in groupby(puzzles, _place_in_book):
        sections.append(_book_section(list(group), _next_number(sections), options))
    wording = sections[0].wording
    advice = ("book.with_clues" if it.has_clues else "book.without_clues" for it in puzzles)
    return Sheet(
        title=options.title or wording.say("page.title"),
        sections=tuple(sections),
        key=ladder_key(wording, wording.say("book.answers"), puzzles),
        options=options,
        subtitle=wording.counted("book.subtitle", len(puzzles)),
        advice=tuple(map(wording.say, dict.fromkeys(advice))),
        left_out=len(offered) - len(puzzles),
    )


def _book_section(puzzles: Sequence[Puzzle], first: int, options: SheetOptions) -> Section:
    section, last = _section(puzzles, first, options), first + len(puzzles) - 1
    say = section.wording.say
    numbers = say("book.numbers" if last > first else "book.number", first=first, last=last)
    day = puzzles[0].day
    heading = (
        section.wording.month_name(day).title() if day else say(f"sections.{_part(puzzles[0])}")
    )
    return replace(section, heading=heading, numbers=numbers)


def _part(puzzle: Puzzle) -> str:
    """Clues make a ladder's grade meaningless, so a clued one goes by its style."""
    return puzzle.grade if puzzle.grade and not puzzle.has_clues else puzzle.style


def _place_in_book(puzzle: Puzzle) -> tuple[str, tuple[str, ...], int, str]:
    part = puzzle.day.replace(day=1).toordinal() if puzzle.day else _PARTS.index(_part(puzzle))
    return puzzle.language or "", puzzle.moves, part, puzzle.style


def _next_number(sections: Sequence[Section]) -> int:
    return 1 + sum(len(section.ladders) for section in sections)


def _set_number(puzzle: Puzzle) -> int:
    return puzzle.set_number if isinstance(puzzle, CollectedPuzzle) else 0


def _style(puzzle: Puzzle) -> tuple[object, ...]:
    lists = puzzle.word_list, puzzle.judge, puzzle.language
    return puzzle.style, puzzle.is_for_spelling, puzzle.moves, puzzle.age, lists


def _section(puzzles: Sequence[Puzzle], first_number: int, options: SheetOptions) -> Section:
    first = puzzles[0]
    wording = wording_for(first.language, options.lower_case)
    moves = wording.say("moves.either").join(wording.say(f"moves.{move}") for move in first.moves)
    lacks_clues = first.style == "clues" and not any(puzzle.has_clues for puzzle in puzzles)
    rule = "rules.shaded" if lacks_clues else f"rules.{first.style}"
    if first.is_for_spelling:
        rule = "spelling.dictation" if all(it.is_dictated for it in puzzles) else "spelling.rule"
    return Section(
        wording=wording,
        rule=wording.say(rule, moves=moves),
        example=_example(wording, puzzles),
        ladders=tuple(
            _ladder(wording, it, number) for number, it in enumerate(puzzles, first_number)
        ),
        is_for_children=first.age is not None and first.age <= _OLDEST_CHILD,
        judge=first.judge,
        moves=first.moves,
        age=first.age,
    )


def _example(wording: Wording, puzzles: Sequence[Puzzle]) -> tuple[Rung, ...]:
    """A chain that shows the puzzles' moves, and gives away the fewest of their words."""
    words = {word for puzzle in puzzles for word in puzzle.chain}
    suitable = [
        chain
        for chain in map(str.split, wording.each("page.examples"))
        if {step.move for step in Step.all_of(chain)} == set(puzzles[0].moves)
    ]
    if not suitable:
        return ()
    chain = min(suitable, key=lambda chain: len(words.intersection(chain)))
    start, *others = map(wording.boxes, chain)
    texts = wording.instructions(chain)
    return Rung(start, is_printed=True), *(
        Rung(boxes, True, _new_boxes(step), instruction=text)
        for boxes, step, text in zip(others, Step.all_of(chain), texts, strict=True)
    )


def _ladder(wording: Wording, puzzle: Puzzle, number: int) -> Ladder:
    shuffled = puzzle.shuffled_rungs if puzzle.style == "shuffle" else []
    return Ladder(
        number=number,
        rungs=tuple(_rungs(wording, puzzle)),
        label=_grade_and_par(wording, puzzle) if puzzle.style == "plain" else "",
        prompt=_prompt(wording, puzzle),
        shuffled_clues=tuple(puzzle.clues[rung] or "" for rung in shuffled),
        day=puzzle.day,
        chain=puzzle.chain,
        grade=puzzle.grade or "",
        has_clues=puzzle.has_clues,
        shuffled_rungs=tuple(shuffled),
    )


def _grade_and_par(wording: Wording, puzzle: Puzzle) -> str:
    grade = wording.say(f"grades.{puzzle.grade}")
    if puzzle.par is None:
        return grade
    return f"{grade}, {wording.counted('page.par', puzzle.par)}"


def _prompt(wording: Wording, puzzle: Puzzle) -> str:
    """A prompt has the ladder's ends in capitals, unless the boxes have them in small letters."""
    prompt, letters = puzzle.prompt or "", Letters(puzzle.language)
    if not wording.lower_case:
        return prompt
    ends = {letters.upper(end): wording.spelling(end) for end in (puzzle.start, puzzle.end)}
    return re.sub(r"\w+", lambda word: ends.get(word[0], word[0]), prompt)


def _rungs(wording: Wording, puzzle: Puzzle) -> Iterator[Rung]:
    steps, texts = (None, *puzzle.instructions), ("", *wording.instructions(puzzle.chain))
    for word, is_printed, clue, step, text in zip(
        puzzle.chain, puzzle.printed, puzzle.clues, steps, texts, strict=True
    ):
        boxes = wording.boxes(word)
        if step is None or puzzle.style != "clues":
            yield Rung(boxes, is_printed)
        elif is_printed:
            yield Rung(boxes, is_printed, _new_boxes(step))
        elif puzzle.is_for_spelling and not clue:
            listen = wording.say("spelling.listen")
            yield Rung(boxes, is_printed, _new_boxes(step), listen, text, is_read_aloud=True)
        else:
            yield Rung(boxes, is_printed, _new_boxes(step), clue or "", text)


def _new_boxes(step: Step) -> tuple[int, ...]:
    return tuple(range(step.place, step.place + step.added))
