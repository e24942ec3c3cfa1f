"""Setting new puzzles, and one to take the place of another."""

from collections.abc import Sequence
from dataclasses import replace

from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.api.puzzles.searching import search
from doublets_db.api.puzzles.shortfalls import Shortfalls
from doublets_db.errors import NoPuzzleError
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.options import DEFAULT_NUMBER
from doublets_db.puzzles.puzzle import Puzzle, PuzzleSet, Words


def set_new(maker: PuzzleMaker, collected: Sequence[Words]) -> PuzzleSet:
    """Set the puzzles that the options ask for, with no pair of the `collected` chains."""
    effort = Effort.for_set(max(maker.options.number or DEFAULT_NUMBER, len(maker.spelling_words)))
    found = search(maker, collected, effort)
    puzzles = [maker.puzzle(ladder.chain, ladder.prompt) for ladder in found.ladders]
    notes = Shortfalls(maker, collected, found, Effort.for_advice(effort, found.gave_up))
    return maker.puzzle_set(puzzles, notes, found.unplaced, found.gave_up)


def set_one(maker: PuzzleMaker, collected: Sequence[Words] = ()) -> Puzzle | None:
    """Set one puzzle, with all of any spelling words, and spend nothing on saying why not."""
    found = search(maker, collected, Effort.for_set(1))
    if found.missing or found.unplaced:
        return None
    return maker.puzzle(found.ladders[0].chain, found.ladders[0].prompt)


def set_replacement(maker: PuzzleMaker, old: Puzzle, collected: Sequence[Words]) -> PuzzleSet:
    """Set one puzzle like `old`, with the spelling words that no puzzle besides it has."""
    options, others = maker.options, maker.besides
    owed = set(maker.spelling_words).intersection(old.chain).difference(*others)
    if options.start and options.end:
        options = replace(options, start=None, end=None)
    options = replace(options, number=1, pairs=None, with_words=sorted(owed) or None)
    # A spelling word may be stuck at an end, so only the old pair is ruled out, and not its ends.
    if owed:
        collected = [*collected, old.chain]
    else:
        options = replace(options, besides=[*others, old.chain])
    maker = maker.with_options(options)
    if new := set_one(maker, collected):
        return maker.puzzle_set([new], [])
    raise NoPuzzleError(f"No other puzzle can take the place of {old.start} → {old.end}.")
