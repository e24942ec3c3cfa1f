"""Setting new puzzles, and one to take the place of another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from doublets_db.advice import Advice
from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.api.puzzles.searching import search
from doublets_db.api.puzzles.shortfalls import Shortfalls
from doublets_db.api.puzzles.spelling_sheet import SpellingSetter
from doublets_db.errors import NoPuzzleError
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.options import DEFAULT_NUMBER, PuzzleOptions
from doublets_db.puzzles.puzzle import Puzzle, PuzzleSet, Words
from doublets_db.puzzles.series import are_distant, arranged, grade_totals
from doublets_db.wording import counted


def set_new(maker: PuzzleMaker, collected: Sequence[Words]) -> PuzzleSet:
    """Set the puzzles that the options ask for, with no pair of the `collected` chains."""
    options, words = maker.options, maker.spelling_words or maker.theme
    effort = Effort.for_set(max(options.number or DEFAULT_NUMBER, len(words)))
    found = search(maker, collected, effort)
    puzzles = arranged([maker.puzzle(it.chain, it.prompt) for it in found.ladders], options)
    maker.check_shuffle(puzzles)  # Before any effort goes into advice.
    if crowded_out := len(found.ladders) - len(puzzles):
        ladders = found.ladders[:-crowded_out]
        found = replace(found, ladders=ladders, missing=found.missing + crowded_out)
    shortfalls = Shortfalls(maker, collected, found, Effort.for_advice(effort, found.gave_up))
    notes = list(shortfalls.unplaced())
    if maker.theme and puzzles and not found.gave_up:  # Not every word is expected to pair.
        made = maker.puzzle_set(puzzles, shortfalls.too_few(), found.unplaced)
        return replace(made, notes=tuple(notes))
    made = maker.puzzle_set(puzzles, notes + shortfalls.too_few(), found.unplaced, found.gave_up)
    return replace(made, notes=_lack_of_hard_puzzles(puzzles, options))


def _lack_of_hard_puzzles(puzzles: Sequence[Puzzle], options: PuzzleOptions) -> tuple[Advice, ...]:
    hard = sum(puzzle.grade == "hard" for puzzle in puzzles)
    wanted = grade_totals(options, len(puzzles))["hard"]
    if not options.ramp or options.grade or options.with_words or hard >= wanted:
        return ()
    cause = f"This ramp should have {counted(wanted, 'hard puzzle')}, but has {hard or 'none'}."
    return (Advice(f"{cause} Easier ones stand in."),)


def set_one(maker: PuzzleMaker, collected: Sequence[Words] = ()) -> Puzzle | None:
    """Set one puzzle, with all of any spelling words, and spend nothing on saying why not."""
    found = search(maker, collected, Effort.for_set(1))
    if found.missing or (found.unplaced and not maker.theme):
        return None
    return maker.puzzle(found.ladders[0].chain, found.ladders[0].prompt)


def set_replacement(
    maker: PuzzleMaker,
    old: Puzzle,
    besides: Iterable[Puzzle | Sequence[str]],
    collected: Sequence[Words],
) -> PuzzleSet:
    """Set one puzzle like `old`, for its day, with the spelling words that no other puzzle has."""
    options, others = maker.options, maker.besides
    owed = set(old.list_words or maker.spelling_words).intersection(old.chain).difference(*others)
    if old.is_for_spelling:
        setter = SpellingSetter(maker, tuple(sorted(owed)), [*collected, *others, old.chain])
        if new := setter.replacement(old):
            return maker.puzzle_set([new], [])
        raise _irreplaceable(old)
    if options.ends_return:
        distant = [it.chain for it in besides if isinstance(it, Puzzle) and are_distant(it, old)]
        others, collected = [it for it in others if it not in distant], [*collected, *distant]
    if options.pairs or (options.start and options.end):
        options = replace(options, start=None, end=None, pairs=None, open_ends=False)
    options = replace(options, number=1, with_words=sorted(owed) or None, besides=others)
    # A spelling word may be stuck at an end, so only the old pair is ruled out, and not its ends.
    if owed:
        collected = [*collected, old.chain]
    else:
        options = replace(options, besides=[*others, old.chain])
    choices = [options]
    if options.ramp and not owed:
        alike = replace(options, grade=old.grade)
        choices = [replace(alike, steps=old.steps), alike]
    for choice in map(maker.with_options, choices):
        if new := set_one(choice, collected):
            return choice.puzzle_set([replace(new, day=old.day)], [])
    raise _irreplaceable(old)


def _irreplaceable(old: Puzzle) -> NoPuzzleError:
    return NoPuzzleError(f"No other puzzle can take the place of {old.start} → {old.end}.")
