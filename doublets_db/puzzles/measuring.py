"""What the judge's list says of a chain: its grade, its shortcuts and its other answers."""

from itertools import islice
from typing import NamedTuple

from doublets_db.ladders.moves import Moves
from doublets_db.puzzles.grades import grade
from doublets_db.puzzles.graphs import PuzzleGraph
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.vocabulary import Vocabulary

_OTHER_ANSWERS = 3
_OTHERS_TRIED = 30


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
    graph: PuzzleGraph, chain: Words, vocabulary: Vocabulary
) -> tuple[Words | None, Words | None]:
    """Return a shorter chain with no barred word, and one that also suits the solver's age."""

    def if_shorter(other: Words | None) -> Words | None:
        return other if other and len(other) < len(chain) else None

    found = graph.judge.best(chain[0], chain[-1], vocabulary.barred)
    suitable = graph.tier().best(chain[0], chain[-1]) if vocabulary.age else found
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
