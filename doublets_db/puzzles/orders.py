"""Whether the words of a shuffled ladder can be put in only one order."""

from collections.abc import Sequence

from doublets_db.ladders.moves import Moves
from doublets_db.puzzles.effort import Effort

_MOST_TRIES = 200_000


def has_one_order(chain: Sequence[str], moves: Moves, effort: Effort) -> bool:
    """Whether the words between the ends make no chain but their own and its reverse.

    It is false, too, for a chain so tangled that the question takes too long.

    >>> chains = ["pig", "big", "bag", "bat", "cat"], ["hot", "hat", "bat", "cat", "cot"]
    >>> [has_one_order(chain, Moves("change"), Effort(1000)) for chain in chains]
    [True, False]
    """
    middle = tuple(chain[1:-1])
    neighbors = {word: [other for other in middle if moves.joins(word, other)] for word in middle}
    beginnings: list[tuple[str, ...]] = [(word,) for word in middle]
    effort.spend(4 * len(middle) ** 2)
    for _ in range(_MOST_TRIES):
        effort.spend(1)
        if not beginnings:
            return True
        order = beginnings.pop()
        if len(order) == len(middle) and order not in (middle, middle[::-1]):
            return False
        beginnings += [(*order, word) for word in neighbors[order[-1]] if word not in order]
    return False
