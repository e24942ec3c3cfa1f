"""The bound on a search for puzzles."""

# The units are about microseconds. No clock is read, so a seed gives up at the same point on
# every machine.
_FOR_A_SET, _FOR_EACH_PUZZLE = 700_000, 10_000
_FOR_ANY_PUZZLES = 0.7  # The share that is kept for finding enough puzzles of any quality.
_LEAST_FOR_ADVICE, _MOST_FOR_ADVICE, _AFTER_GIVING_UP = 150_000, 700_000, 1_500_000


class Effort:
    """The work that is left. A search that has spent it stops, and keeps what it has found."""

    def __init__(self, limit: int) -> None:
        self.limit = self.left = limit

    @classmethod
    def for_set(cls, size: int) -> "Effort":
        """The allowance for so many puzzles, or spelling words."""
        return cls(_FOR_A_SET + _FOR_EACH_PUZZLE * size)

    @classmethod
    def for_advice(cls, search: "Effort", gave_up: bool) -> "Effort":
        """The allowance for trying remedies: what the search has left, within bounds."""
        if gave_up:
            return cls(_AFTER_GIVING_UP)
        return cls(min(max(search.left, _LEAST_FOR_ADVICE), _MOST_FOR_ADVICE))

    @property
    def is_spent(self) -> bool:
        return self.left <= 0

    @property
    def is_running_low(self) -> bool:
        """Whether it is time to settle for puzzles that are good, and not look for the best."""
        return self.left < self.limit * _FOR_ANY_PUZZLES

    def spend(self, work: int) -> None:
        self.left -= work
