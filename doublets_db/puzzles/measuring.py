"""What a chain is like as a puzzle: its grade, and the other ways in which it can be solved."""

from itertools import islice
from typing import NamedTuple

from doublets_db.ladders.moves import Moves
from doublets_db.puzzles.answer_words import AnswerWords
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.grades import grade
from doublets_db.puzzles.graphs import PuzzleGraph
from doublets_db.puzzles.puzzle import Words

_OTHER_ANSWERS = 3
_OTHERS_TRIED = 30
_ORDERS_TRIED = 200_000


class Measures(NamedTuple):
    grade: str
    fewest_steps: int
    chains: int  # With that many steps.


def measure(graph: PuzzleGraph, chain: Words, moves: Moves) -> Measures:
    """Grade a chain, all of whose words are in the judge's list."""
    start, end = chain[0], chain[-1]
    every, fewest = graph.judge.all_shortest(start, end), graph.judge.fewest_steps(start, end)
    assert every is not None
    assert fewest is not None
    detour = len(chain) - 1 - moves.estimate(start, end)
    return Measures(grade(detour, every.count), fewest, every.count)


def shortcuts(
    graph: PuzzleGraph, chain: Words, answer_words: AnswerWords
) -> tuple[Words | None, Words | None]:
    """Return a shorter chain with no barred word, and one that also suits the solver's age."""

    def if_shorter(other: Words | None) -> Words | None:
        return other if other and len(other) < len(chain) else None

    found = graph.judge.best(chain[0], chain[-1], graph.barred)
    suitable = graph.tier().best(chain[0], chain[-1]) if answer_words.age else found
    return if_shorter(found), if_shorter(suitable)


def other_answers(graph: PuzzleGraph, chain: Words) -> tuple[Words, ...]:
    """Return a few more chains of everyday words that fit the same boxes."""
    shape = list(map(len, chain))
    every = graph.tier().all_shortest(chain[0], chain[-1])
    fitting = (
        other
        for other in map(tuple, islice(every or (), _OTHERS_TRIED))
        if other != chain
        and list(map(len, other)) == shape
        and all(graph.ratings[word].is_everyday for word in other[1:-1])
    )
    return tuple(islice(fitting, _OTHER_ANSWERS))


def has_one_order(chain: Words, moves: Moves, effort: Effort) -> bool:
    """Whether the words between the ends make no chain but their own and its reverse.

    It is false, too, for a chain so tangled that the question takes too long.

    >>> chains = ["pig", "big", "bag", "bat", "cat"], ["hot", "hat", "bat", "cat", "cot"]
    >>> [has_one_order(chain, Moves("change"), Effort(1000)) for chain in chains]
    [True, False]
    """
    middle = tuple(chain[1:-1])
    neighbors = {word: [other for other in middle if moves.joins(word, other)] for word in middle}
    beginnings: list[Words] = [(word,) for word in middle]
    effort.spend(4 * len(middle) ** 2)
    for _ in range(_ORDERS_TRIED):
        effort.spend(1)
        if not beginnings:
            return True
        order = beginnings.pop()
        if len(order) == len(middle) and order not in (middle, middle[::-1]):
            return False
        beginnings += [(*order, word) for word in neighbors[order[-1]] if word not in order]
    return False
