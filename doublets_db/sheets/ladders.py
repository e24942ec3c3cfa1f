"""What a sheet of doublets shows."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from doublets_db.errors import InputError, LimitError
from doublets_db.puzzles.puzzle import CollectedPuzzle, Puzzle, Step
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Answer, Key, Ladder, Rung, Section, Sheet
from doublets_db.sheets.wording import Wording, wording_for
from doublets_db.wording import ARROW
from doublets_db.words.letters import Letters

MOST_ON_A_SHEET = 1000
_OLDEST_CHILD = 11


def ladder_sheet(puzzles: Sequence[Puzzle], options: SheetOptions) -> Sheet:
    """Each set of a collection, and each change of style, is a section with its own rule.

    A section is in its puzzles' language, and the title and key are in the first puzzle's.
    """
    if not puzzles:
        raise InputError("There are no puzzles to print.", "puzzles")
    if len(puzzles) > MOST_ON_A_SHEET:
        raise LimitError(f"A sheet has at most {MOST_ON_A_SHEET:,} puzzles.", "number")
    wording = wording_for(puzzles[0].language)
    title = options.title or wording.say("page.title")
    sections, number = [], 1
    for _, group in groupby(puzzles, _set_and_style):
        sections.append(_section(list(group), number, options))
        number += len(sections[-1].ladders)
    key = Key(
        title=wording.say("key.title", title=title),
        rule="" if all(puzzle.has_clues for puzzle in puzzles) else wording.say("key.rule"),
        answers=tuple(_answer(wording, puzzle, n) for n, puzzle in enumerate(puzzles, 1)),
        source=sections[0].source if len(sections) == 1 else "",
    )
    return Sheet(title, tuple(sections), key, options)


def _set_and_style(puzzle: Puzzle) -> tuple[object, ...]:
    set_number = puzzle.set_number if isinstance(puzzle, CollectedPuzzle) else None
    lists = puzzle.word_list, puzzle.judge, puzzle.language
    return set_number, puzzle.style, puzzle.moves, puzzle.age, lists


def _section(puzzles: Sequence[Puzzle], first_number: int, options: SheetOptions) -> Section:
    first = puzzles[0]
    wording = wording_for(first.language)
    moves = wording.say("moves.either").join(wording.say(f"moves.{move}") for move in first.moves)
    lacks_clues = first.style == "clues" and not any(puzzle.has_clues for puzzle in puzzles)
    return Section(
        wording=wording,
        rule=wording.say("rules.shaded" if lacks_clues else f"rules.{first.style}", moves=moves),
        example=_example(wording, puzzles, options),
        ladders=tuple(
            _ladder(wording, puzzle, number, options)
            for number, puzzle in enumerate(puzzles, first_number)
        ),
        is_for_children=first.age is not None and first.age <= _OLDEST_CHILD,
        source=_source(wording, puzzles),
    )


def _example(
    wording: Wording, puzzles: Sequence[Puzzle], options: SheetOptions
) -> tuple[Rung, ...]:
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
    start, *others = (_boxes(word, puzzles[0].language, options) for word in chain)
    return Rung(start, is_printed=True), *(
        Rung(boxes, True, _new_boxes(step), instruction=_instruction(wording, step, len(boxes)))
        for boxes, step in zip(others, Step.all_of(chain), strict=True)
    )


def _ladder(wording: Wording, puzzle: Puzzle, number: int, options: SheetOptions) -> Ladder:
    shuffled = puzzle.shuffled_rungs if puzzle.style == "shuffle" else []
    return Ladder(
        number=number,
        rungs=tuple(_rungs(wording, puzzle, options)),
        label=_grade_and_par(wording, puzzle) if puzzle.style == "plain" else "",
        prompt=puzzle.prompt or "",
        shuffled_clues=tuple(puzzle.clues[rung] or "" for rung in shuffled),
    )


def _grade_and_par(wording: Wording, puzzle: Puzzle) -> str:
    grade = wording.say(f"grades.{puzzle.grade}")
    if not puzzle.is_fair:
        return grade
    return f"{grade}, {wording.counted('page.par', puzzle.steps)}"


def _rungs(wording: Wording, puzzle: Puzzle, options: SheetOptions) -> Iterator[Rung]:
    steps = (None, *Step.all_of(puzzle.chain))
    for word, is_printed, clue, step in zip(
        puzzle.chain, puzzle.printed, puzzle.clues, steps, strict=True
    ):
        boxes = _boxes(word, puzzle.language, options)
        if step is None or puzzle.style != "clues":
            yield Rung(boxes, is_printed)
        elif is_printed:
            yield Rung(boxes, is_printed, _new_boxes(step))
        else:
            instruction = _instruction(wording, step, len(boxes))
            yield Rung(boxes, is_printed, _new_boxes(step), clue or "", instruction)


def _boxes(word: str, language: str | None, options: SheetOptions) -> tuple[str, ...]:
    return tuple(Letters(language).upper(word))


def _new_boxes(step: Step) -> tuple[int, ...]:
    return () if step.place is None else (step.place,)


def _instruction(wording: Wording, step: Step, letters: int) -> str:
    """How to take the step to a word of so many letters."""
    if step.kind != "change" or step.place is None:
        return wording.say(f"instructions.{step.kind}")
    if step.place == 0:
        return wording.say("instructions.change_first")
    if step.place == letters - 1:
        return wording.say("instructions.change_last")
    ordinals = wording.each("instructions.ordinals")
    if step.place < len(ordinals):
        return wording.say("instructions.change_nth", nth=ordinals[step.place])
    return wording.say("instructions.change_numbered", number=step.place + 1)


def _answer(wording: Wording, puzzle: Puzzle, number: int) -> Answer:
    notes = [wording.say("key.other_answer", chain=ARROW.join(other)) for other in puzzle.others]
    if puzzle.style == "shuffle" and puzzle.has_clues:
        in_turn = ", ".join(puzzle.chain[rung] for rung in puzzle.shuffled_rungs)
        notes.append(wording.say("key.shuffled_answers", words=in_turn))
    if puzzle.key_shortcut:
        notes.append(wording.say("key.shortcut", chain=ARROW.join(puzzle.key_shortcut)))
    elif not puzzle.is_fair and not puzzle.has_clues:  # Clues rule out any other answer.
        notes.append(wording.say("key.unnamed_shortcut"))
    return Answer(number, ARROW.join(puzzle.chain), tuple(notes))


def _source(wording: Wording, puzzles: Sequence[Puzzle]) -> str:
    """The lists and seeds of puzzles that were set from the same lists."""
    return wording.say(
        "key.fair_source" if all(puzzle.is_fair for puzzle in puzzles) else "key.source",
        word_list=puzzles[0].word_list,
        judge=puzzles[0].judge,
        seed=", ".join(dict.fromkeys(str(puzzle.seed) for puzzle in puzzles)),
    )
