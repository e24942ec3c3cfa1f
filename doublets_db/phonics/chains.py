"""Finding word chains that make good lessons.

A chain is a walk through the steps with no word twice. Each walk takes the cheapest step first, and
goes back when it is stuck. A step costs more if its word is unfamiliar or was used lately, or if it
changes the same place as the steps before. The cheapest of several walks is the lesson.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice, pairwise, takewhile

from doublets_db.chance import Chance
from doublets_db.phonics.spellings import Correspondence, Word
from doublets_db.phonics.steps import Place, Step

Walk = tuple[Step, ...]

_WALKS_COMPARED = 8
# The steps that are tried from one start, and the starts that are tried for one chain.
_EFFORT = 400
_STARTS = 25

_UNFAMILIAR = 3.0
_NO_PRACTICE = 1.5
_USED_WORD = 1.0
_USED_STEP = 2.0
_SAME_PLACE = 1.5
_GOING_BACK = 1.0  # For a grapheme that has just been taken away.
_NEW_LENGTH = 0.5
_CONTRAST = -1.0


class ChainFinder:
    """Gives chains one at a time, each unlike the `earlier` ones and those that it has given.

    Half of a chain's words or more have the `focus`, and words in `practice` are preferred.
    """

    def __init__(
        self,
        steps: Mapping[Word, Sequence[Step]],
        chance: Chance,
        earlier: Iterable[Sequence[str]] = (),
        focus: Set[Correspondence] = frozenset(),
        change: Place | None = None,
        practice: Set[Word] = frozenset(),
    ) -> None:
        self._steps = {
            word: [step for step in its if change in (None, step.place)]
            for word, its in steps.items()
        }
        self._chance, self._focus, self._practice = chance, focus, practice
        self._reach = _component_sizes(self._steps)
        self._focused = {word for word in steps if not focus or not focus.isdisjoint(word.parts)}
        self._given: set[tuple[str, ...]] = set()
        self._uses: Counter[str | frozenset[str]] = Counter()
        for chain in earlier:
            self._remember(tuple(chain))

    def find_many(self, number: int, length: int) -> list[Walk]:
        """That many chains, or all that could be found."""
        return list(takewhile(bool, (self.find(length) for _ in range(number))))

    def find(self, length: int) -> Walk:
        """The best new chain of that many words, or else the longest found, which may be empty."""
        # Luck breaks ties, and is drawn anew for each chain.
        costs = {word: self._chance.fraction() + self._word_cost(word) for word in self._steps}
        starts = sorted(
            filter(self._is_start, self._steps),
            key=lambda word: (-min(self._reach[word], length), costs[word]),
        )
        found: list[Walk] = []
        for start in starts[:_STARTS]:
            longest: Walk = ()
            for walk in islice(self._walks(start, (), length, costs), _EFFORT):
                if len(walk) > len(longest) and self._is_lesson(walk):
                    longest = walk
                    if len(walk) + 1 == length:
                        break
            found.append(longest)
            if sum(len(walk) + 1 == length for walk in found) == _WALKS_COMPARED:
                break
        best = min(found, key=lambda walk: self._rank(walk, costs), default=())
        self._remember(texts(best))
        return best

    def _is_start(self, word: Word) -> bool:
        ends = [step.after for step in self._steps[word]]
        return bool(ends) and not self._focused.isdisjoint([word, *ends])

    def _walks(
        self, start: Word, walk: Walk, length: int, costs: Mapping[Word, float]
    ) -> Iterator[Walk]:
        """Yield the walks that go on from this one, depth first."""
        words = visited(walk) or [start]
        if len(words) == length:
            return
        # At least half of the words have the focus, however early the chain may have to end.
        may_stray = 2 * sum(word not in self._focused for word in words) <= len(words)
        onward = [
            step
            for step in self._steps[words[-1]]
            if step.after not in words and (may_stray or step.after in self._focused)
        ]
        for step in sorted(onward, key=lambda step: self._cost(walk, step, costs)):
            yield (*walk, step)
            yield from self._walks(start, (*walk, step), length, costs)

    def _word_cost(self, word: Word) -> float:
        cost = self._uses[word.text] * _USED_WORD
        if not word.is_familiar:
            cost += _UNFAMILIAR
        if word not in self._practice:
            cost += _NO_PRACTICE
        return cost

    def _cost(self, walk: Walk, step: Step, costs: Mapping[Word, float]) -> float:
        cost = costs[step.after]
        cost += self._uses[frozenset((step.before.text, step.after.text))] * _USED_STEP
        cost += sum(_SAME_PLACE for earlier in walk[-2:] if earlier.place == step.place)
        if step.new and any(earlier.old is step.new for earlier in walk[-2:]):
            cost += _GOING_BACK
        if not step.old or not step.new:
            cost += _NEW_LENGTH
        if self._is_contrast(step):
            cost += _CONTRAST
        return cost

    def _is_contrast(self, step: Step) -> bool:
        return (step.old in self._focus) != (step.new in self._focus)

    def _is_lesson(self, walk: Walk) -> bool:
        with_focus = sum(word in self._focused for word in visited(walk))
        return 2 * with_focus > len(walk) and texts(walk) not in self._given

    def _rank(self, walk: Walk, costs: Mapping[Word, float]) -> tuple[int, bool, float]:
        """Longest first, then one that contrasts the focus, and then the cheapest."""
        cost = sum(self._cost(walk[:at], step, costs) for at, step in enumerate(walk))
        cost += costs[walk[0].before] if walk else 0
        return -len(walk), not any(map(self._is_contrast, walk)), cost

    def _remember(self, chain: tuple[str, ...]) -> None:
        self._given |= {chain, chain[::-1]}
        self._uses.update(chain)
        self._uses.update(map(frozenset, pairwise(chain)))


def visited(walk: Walk) -> list[Word]:
    return [walk[0].before, *(step.after for step in walk)] if walk else []


def texts(walk: Walk) -> tuple[str, ...]:
    return tuple(word.text for word in visited(walk))


def _component_sizes(steps: Mapping[Word, Sequence[Step]]) -> dict[Word, int]:
    """How many words can be reached from each word, itself included."""
    sizes: dict[Word, int] = {}
    for first in steps:
        if first not in sizes:
            component, waiting = {first}, [first]
            while waiting:
                new = {step.after for step in steps[waiting.pop()]} - component
                component |= new
                waiting += new
            sizes |= dict.fromkeys(component, len(component))
    return sizes
