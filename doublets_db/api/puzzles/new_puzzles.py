"""Setting new puzzles, and one to take the place of another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from doublets_db.advice import Advice
from doublets_db.api.puzzles.finishing import judged_puzzle, puzzle_set
from doublets_db.api.puzzles.request import CheckedRequest
from doublets_db.api.puzzles.shortfalls import Shortfalls
from doublets_db.api.puzzles.spelling_sheet import SpellingSetter
from doublets_db.errors import NoPuzzleError
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.options import DEFAULT_NUMBER, PuzzleOptions
from doublets_db.puzzles.puzzle import Puzzle, PuzzleSet
from doublets_db.puzzles.series import are_distant, arranged, grade_totals
from doublets_db.wording import counted


def set_new(request: CheckedRequest) -> PuzzleSet:
    """Set the puzzles that the options ask for."""
    options, words = request.options, request.spelling_list.words or request.theme
    effort = Effort.for_set(max(options.number or DEFAULT_NUMBER, len(words)))
    found = request.search(effort)
    puzzles = [judged_puzzle(request, it.chain, it.prompt) for it in found.ladders]
    puzzles = arranged(puzzles, options)
    if crowded_out := len(found.ladders) - len(puzzles):
        ladders = found.ladders[:-crowded_out]
        found = found._replace(ladders=ladders, missing=found.missing + crowded_out)
    shortfalls = Shortfalls(request, found, Effort.for_advice(effort, found.gave_up))
    if request.theme and puzzles and not found.gave_up:  # Not every word is expected to pair.
        notes = tuple(shortfalls.unplaced())
        lacking = shortfalls.too_few()
    else:
        notes = _lack_of_hard_puzzles(puzzles, options)
        lacking = chain(shortfalls.unplaced(), shortfalls.too_few())
    made = puzzle_set(request, puzzles, lacking, found.unplaced, found.gave_up)
    return replace(made, notes=notes)


def _lack_of_hard_puzzles(puzzles: Sequence[Puzzle], options: PuzzleOptions) -> tuple[Advice, ...]:
    hard = sum(puzzle.grade == "hard" for puzzle in puzzles)
    wanted = grade_totals(options, len(puzzles))["hard"]
    if not options.ramp or options.grade or options.with_words or hard >= wanted:
        return ()
    cause = f"This ramp should have {counted(wanted, 'hard puzzle')}, but has {hard or 'none'}."
    return (Advice(f"{cause} Easier ones stand in."),)


def set_one(request: CheckedRequest) -> Puzzle | None:
    """Set one puzzle that holds every spelling word, or return None with no search for advice."""
    found = request.search(Effort.for_set(1))
    if found.missing or (found.unplaced and not request.theme):
        return None
    return judged_puzzle(request, found.ladders[0].chain, found.ladders[0].prompt)


def set_replacement(
    request: CheckedRequest, old: Puzzle, besides: Iterable[Puzzle | Sequence[str]]
) -> PuzzleSet:
    """Set one puzzle like `old`, for its day, with the spelling words that no other puzzle has."""
    options, others = request.options, request.besides
    spelling = old.list_words or request.spelling_list.words
    owed = set(spelling).intersection(old.chain).difference(*others)
    if old.is_for_spelling:
        setter = SpellingSetter(request, tuple(sorted(owed)), [old.chain])
        if new := setter.replacement(old):
            return puzzle_set(request, [new])
        raise _irreplaceable(old)
    taken = []  # These pairs are ruled out, but their ends are not.
    if options.ends_return:
        taken = [it.chain for it in besides if isinstance(it, Puzzle) and are_distant(it, old)]
        others = [it for it in others if it not in taken]
    if options.pairs or (options.start and options.end):
        options = replace(options, start=None, end=None, pairs=None, open_ends=False)
    if owed:  # A spelling word may be stuck at an end.
        taken.append(old.chain)
    else:
        others = [*others, old.chain]
    options = replace(options, number=1, with_words=sorted(owed) or None, besides=others)
    choices = [options]
    if options.ramp and not owed:
        alike = replace(options, grade=old.grade)
        choices = [replace(alike, steps=old.steps), alike]
    for choice in (request.with_options(it, taken) for it in choices):
        if new := set_one(choice):
            return puzzle_set(choice, [replace(new, day=old.day)])
    raise _irreplaceable(old)


def _irreplaceable(old: Puzzle) -> NoPuzzleError:
    return NoPuzzleError(f"No other puzzle can take the place of {old.start} → {old.end}.")
