"""Answering the pairs and chains that a user brings."""

from doublets_db.advice import Advice
from doublets_db.api.puzzles.finishing import judged_puzzle, puzzle_set
from doublets_db.api.puzzles.remedies import Remedies
from doublets_db.api.puzzles.request import CheckedRequest
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.joining import join
from doublets_db.puzzles.measuring import has_one_order, measure
from doublets_db.puzzles.options import NARROWING, steps_named
from doublets_db.puzzles.puzzle import OwnPuzzle, Puzzle, PuzzleSet, Words
from doublets_db.puzzles.series import arranged
from doublets_db.wording import counted

_MOST_NAMED = 20  # Pairs that were left out.
_COLLECTED = "is already in the collection."


def answer_own(request: CheckedRequest) -> PuzzleSet:
    """Make a puzzle of each given pair that meets the options, and name those left out."""
    options, given = request.options, request.own_puzzles
    number = options.number or len(given)
    effort = Effort.for_set(number)
    taken = {frozenset((chain[0], chain[-1])) for chain in request.collected}
    puzzles: list[Puzzle] = []
    left_out: list[tuple[OwnPuzzle, str]] = []
    for own in given:
        pair = frozenset((own.chain[0], own.chain[-1]))
        chain = _COLLECTED if pair in taken else _answer(own, request, effort)
        if isinstance(chain, str):
            left_out.append((own, chain))
            continue
        clues = {w: it for w, it in zip(own.chain, own.clues, strict=False) if it is not None}
        puzzles.append(judged_puzzle(request, chain, own.prompt, clues))
        if options.collection is not None:
            taken.add(pair)
        if len(puzzles) == number:
            return puzzle_set(request, arranged(puzzles, options))
    remedies = Remedies(request, Effort.for_advice(effort, gave_up=False))
    notes = [_advice(own, cause, remedies) for own, cause in left_out[:_MOST_NAMED]]
    if len(left_out) > _MOST_NAMED:
        notes.append(Advice(f"And {len(left_out) - _MOST_NAMED:,} more were left out."))
    if number > len(given):
        notes.append(Advice(f"You gave only {counted(len(given), 'pair')}."))
    return puzzle_set(request, arranged(puzzles, options), notes)


def _answer(own: OwnPuzzle, request: CheckedRequest, effort: Effort) -> Words | str:
    """Return the chain to print, or the end of a sentence that says why there is none."""
    options, start, end = request.options, own.chain[0], own.chain[-1]
    if options.length not in (None, len(start)):
        return f"starts with {counted(len(start), 'letter')}."
    graph = request.graphs.of_length(len(start))
    is_whole = len(own.chain) > 2
    chain = tuple(own.chain) if is_whole else join(graph, start, end, options.step_range, effort)
    if chain is None:
        return _no_chain(start, end, request)
    if not options.allows_steps(len(chain) - 1):
        return f"has {counted(len(chain) - 1, 'step')}."
    grade, _, count = measure(graph, chain, options.allowed_moves)
    if not options.accepts(grade, count):
        return f"is {grade}, with {counted(count, 'shortest chain')}."
    if options.shuffle and len(chain) < 4:
        return "has too few words to shuffle."
    if options.shuffle and not has_one_order(chain, options.allowed_moves, effort):
        return "has middle words that fit in another order."
    return chain


def _no_chain(start: str, end: str, request: CheckedRequest) -> str:
    shortest = request.graphs.judge.shortest_chain(start, end)
    if shortest is None:
        return f"has no chain in {request.judge.name}."
    steps = request.options.step_range
    lack = f"was not joined in {steps_named(steps)}" if steps else "has no chain"
    return (
        f"{lack} with the words that an answer may use. The fewest steps in {request.judge.name}"
        f" are {shortest.steps}."
    )


def _advice(own: OwnPuzzle, cause: str, remedies: Remedies) -> Advice:
    def is_answered(request: CheckedRequest, effort: Effort) -> bool:
        return not isinstance(_answer(own, request, effort), str)

    candidates = remedies.drops(*(it for it in NARROWING if it not in ("start", "end")), "shuffle")
    ways = [] if cause == _COLLECTED else remedies.working(candidates, is_answered)
    return Advice(f"{own.chain[0]} → {own.chain[-1]} {cause}", *ways)
