"""Answering the pairs and chains that a user brings."""

from collections.abc import Sequence

from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.puzzles.joining import join, join_in_steps
from doublets_db.puzzles.measuring import measure
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.orders import has_one_order
from doublets_db.puzzles.puzzle import OwnPuzzle, Puzzle, PuzzleSet, Words
from doublets_db.wording import counted

_MOST_NAMED = 20  # Pairs that were left out.


def answer_own(maker: PuzzleMaker, collected: Sequence[Words]) -> PuzzleSet:
    """Make a puzzle of each given pair that meets the options, and name those left out."""
    options, given = maker.options, maker.own_puzzles
    number = options.number or len(given)
    taken = {frozenset((chain[0], chain[-1])) for chain in collected}
    puzzles: list[Puzzle] = []
    notes = []
    for own in given:
        start, end = own.chain[0], own.chain[-1]
        if frozenset((start, end)) in taken:
            chain: Words | Advice = Advice("is already in the collection.")
        else:
            chain = _answer(maker, own)
        if isinstance(chain, Advice):
            notes.append(chain.after(f"{start} → {end} "))
            continue
        inner = own.clues[1:-1] or (None,) * (len(chain) - 2)
        puzzles.append(maker.puzzle(chain, own.prompt, (own.clues[0], *inner, own.clues[-1])))
        if options.collection is not None:
            taken.add(frozenset((start, end)))
        if len(puzzles) == number:
            return maker.puzzle_set(puzzles, [])
    if len(notes) > _MOST_NAMED:
        notes[_MOST_NAMED:] = [Advice(f"And {len(notes) - _MOST_NAMED:,} more were left out.")]
    if number > len(given):
        notes.append(Advice(f"You gave only {counted(len(given), 'pair')}."))
    return maker.puzzle_set(puzzles, notes)


def _answer(maker: PuzzleMaker, own: OwnPuzzle) -> Words | Advice:
    """Return the chain to print, or why there is none."""
    options, start, end = maker.options, own.chain[0], own.chain[-1]
    graph = maker.graphs.of_length(len(start))
    chain = tuple(own.chain) if len(own.chain) > 2 else join(graph, start, end, options)
    if chain is None and options.steps:
        chain = join_in_steps(graph, start, end, options.steps)
    if chain is None:
        return _no_chain(start, end, options, maker.judge)
    its_grade, _, count = measure(graph, chain, options.allowed_moves)
    if options.length not in (None, len(start)):
        return Advice(f"starts with {counted(len(start), 'letter')}.", _drop("length"))
    if options.steps not in (None, len(chain) - 1):
        return Advice(f"has {counted(len(chain) - 1, 'step')}.", _drop("steps"))
    if not options.accepts(its_grade, count):
        ways = [_drop(name) for name in ("grade", "unique") if getattr(options, name)]
        return Advice(f"is {its_grade}, with {counted(count, 'shortest chain')}.", *ways)
    if options.style == "shuffle" and len(chain) < 4:
        return Advice("has too few words to shuffle.", _drop("shuffle"))
    if options.style == "shuffle" and not has_one_order(chain, options.allowed_moves):
        return Advice("has middle words that fit in another order.", _drop("shuffle"))
    return chain


def _no_chain(start: str, end: str, options: PuzzleOptions, judge: WordList) -> Advice:
    shortest = judge.links.with_moves(options.allowed_moves).shortest_chain(start, end)
    if shortest is None:
        return Advice(f"has no chain in {judge.name}.", Remedy("moves", action="change"))
    ways = [_drop(name) for name in ("steps", "age") if getattr(options, name)]
    lack = "has no chain"
    if options.steps:
        lack = f"was not joined in {counted(options.steps, 'step')}"
    return Advice(
        f"{lack} with the words that an answer may use. The fewest steps in {judge.name}"
        f" are {shortest.steps}.",
        *ways or [Remedy("word_list", action="change")],
    )


def _drop(option: str) -> Remedy:
    return Remedy(option, action="drop")
