"""What the judge's list says of a chain: its grade, its shortcut and its other answers."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from doublets_db.puzzles.demand import Demand
from doublets_db.puzzles.grades import grade
from doublets_db.puzzles.ground import Ground
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.vocabulary import Vocabulary

_OTHER_ANSWERS = 3
_OTHERS_TRIED = 30


class Measures(NamedTuple):
    grade: str
    fewest_steps: int
    chains: int  # With that many steps.


class Judge:
    """Judges chains of the judge's words. `grounds` gives the ground for a word length."""

    def __init__(
        self, grounds: Callable[[int], Ground], vocabulary: Vocabulary, demand: Demand
    ) -> None:
        self._grounds, self._vocabulary = grounds, vocabulary
        self._estimate = demand.moves.estimate

    def measure(self, chain: Words) -> Measures:
        start, end = chain[0], chain[-1]
        judge = self._grounds(len(start)).judge
        every, best = judge.shortest(start, end), judge.best(start, end)
        assert every is not None
        assert best is not None
        detour = len(chain) - 1 - self._estimate(start, end)
        return Measures(grade(detour, every.count), len(best) - 1, every.count)

    def shortcuts(self, chain: Words) -> tuple[Words | None, Words | None]:
        """A shorter chain with no barred word, and one that also suits the solver's age."""
        ground, vocabulary = self._grounds(len(chain[0])), self._vocabulary
        found = ground.judge.best(chain[0], chain[-1], vocabulary.barred)
        suitable = ground.tier().best(chain[0], chain[-1]) if vocabulary.age else found
        shortcut, for_key = (
            it if it and len(it) < len(chain) else None for it in (found, suitable)
        )
        return shortcut, for_key

    def others(self, chain: Words) -> tuple[Words, ...]:
        """A few more chains of everyday words that fit the same boxes."""
        ground, shape = self._grounds(len(chain[0])), list(map(len, chain))
        every = ground.tier().shortest(chain[0], chain[-1])
        fitting = (
            other
            for other in map(tuple, islice(every or (), _OTHERS_TRIED))
            if other != chain
            and list(map(len, other)) == shape
            and all(ground.standings[word].is_everyday for word in other[1:-1])
        )
        return tuple(islice(fitting, _OTHER_ANSWERS))
