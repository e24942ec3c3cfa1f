"""Chain managers, which decide the order in which a search considers its chains."""

from collections import deque
from heapq import heappop, heappush
from itertools import count

from doublets_db.ladders.chain import Chain
from doublets_db.ladders.estimates import Estimate, differing_letters


class ChainManager:
    """Holds the chains still to be considered, and counts. A subclass supplies `put` and `take`."""

    num_nexts = 0
    max_size = 0
    _held = 0

    def add(self, chain: Chain) -> None:
        self.put(chain)
        self._held += 1
        if self._held > self.max_size:
            self.max_size = self._held

    def next(self) -> Chain | None:
        """Remove and return the chain to consider next, or None if there is none."""
        self.num_nexts += 1
        if not self._held:
            return None
        self._held -= 1
        return self.take()

    def put(self, chain: Chain) -> None:
        raise NotImplementedError

    def take(self) -> Chain:
        """Remove and return a chain. It is called only when there is one."""
        raise NotImplementedError


class StackChainManager(ChainManager):
    """Last in, first out: depth-first, so its chains can run to thousands of words."""

    def __init__(self) -> None:
        self._chains: list[Chain] = []

    def put(self, chain: Chain) -> None:
        self._chains.append(chain)

    def take(self) -> Chain:
        return self._chains.pop()


class QueueChainManager(ChainManager):
    """First in, first out: breadth-first, so the first chain found is a shortest one."""

    def __init__(self) -> None:
        self._chains: deque[Chain] = deque()

    def put(self, chain: Chain) -> None:
        self._chains.append(chain)

    def take(self) -> Chain:
        return self._chains.popleft()


class PriorityQueueChainManager(ChainManager):
    """A*: the least length plus estimate first, and the oldest among equals.

    The chain found is a shortest one if the estimate falls by at most one a step.
    """

    def __init__(self, end: str, estimate: Estimate = differing_letters) -> None:
        self._end = end
        self._estimate = estimate
        self._arrivals = count()
        self._heap: list[tuple[int, int, Chain]] = []

    def put(self, chain: Chain) -> None:
        value = len(chain) + self._estimate(chain.last, self._end)
        heappush(self._heap, (value, next(self._arrivals), chain))

    def take(self) -> Chain:
        return heappop(self._heap)[-1]


def is_manager(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, ChainManager)
