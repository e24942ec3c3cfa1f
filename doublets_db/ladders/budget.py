"""The bound on searches whose cost can explode.

Its unit is a chain added by the teaching search. Other searches that can explode are charged the
chains that it would add in the same time, so a budget is about the same wait for all. The rates
are fixed, and no clock is read, so a search gives up at the same point on every machine.
"""

from doublets_db.errors import GaveUpError

DEFAULT_BUDGET = 3_000_000
UNLIMITED = 2**62

# What the compiled kernels do in the time of one chain. The benchmark's `budget` section shows it.
WORDS_PER_CHAIN = 200  # Reached by breadth-first search.
LOOKS_PER_CHAIN = 1_600  # At a neighbour, in backtracking.


class Budget:
    """Counts the chains that a search adds, and keeps its statistics in case it gives up."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = self.left = UNLIMITED if limit is None else min(limit, UNLIMITED)
        self.candidates = 0
        self.max_size = 0

    def spend(self, chains: int) -> None:
        self.left -= chains
        if self.left < 0:
            raise GaveUpError(f"Gave up at the budget of {self.limit:,} chains.")

    def observe(self, candidates: int, size: int) -> None:
        self.candidates += candidates
        if size > self.max_size:
            self.max_size = size
