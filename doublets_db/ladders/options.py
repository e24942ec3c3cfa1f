"""Everything that can be asked of a search."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from typing import Any

from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.ladders.budget import DEFAULT_BUDGET
from doublets_db.ladders.managers import ChainManager

DEFAULT_LIMIT = 100

StrategyChoice = str | type[ChainManager]  # A name in STRATEGIES, or a user's own manager.
WordsOrFiles = str | PathLike[str] | Iterable[str | PathLike[str]]


@dataclass(frozen=True, kw_only=True)
class SearchKeywords:
    """The options of a search, as a caller gives them. This is the one place to add another."""

    strategy: StrategyChoice = "shortest"  # Or "queue", "stack", "priority" or your own class.
    revisit: bool = False  # A chain avoids only its own words, as in the assignment.
    budget: int | None = None  # Give up after this many chains, or work that takes as long.
    default_budget: int = DEFAULT_BUDGET  # For a search that can explode and has no `budget`.
    count: bool = False  # Count the chains that are as good as the best.
    all: bool = False  # List them too.
    limit: int | None = None  # List at most so many.
    prefer: str | None = None  # "common", for common words even if the chain is longer.
    avoid: WordsOrFiles = ()  # Leave out these words. Only a `Path` is a file of them.
    via: WordsOrFiles = ()  # Pass through these words, in order.
    steps: int | None = None  # Take exactly so many steps.
    moves: str | Iterable[str] = ("change",)  # Names in MOVES.
    open_ends: bool = False  # The start and the end need not be in the list.
    word_list: str | None = None  # By default, the current one.
    column: str | int | None = None  # The column of words in the files to `avoid`.

    def __post_init__(self) -> None:
        check_range("budget", self.budget)
        check_range("limit", self.limit)
        check_range("steps", self.steps, 0)
        if self.prefer not in (None, "common"):
            raise InputError('The only preference is "common".', "prefer")


@dataclass(frozen=True, kw_only=True)
class Options(SearchKeywords):
    """The same options as a search reads them, once its words have been read and cleaned."""

    avoid: tuple[str, ...] = ()
    via: tuple[str, ...] = ()
    moves: tuple[str, ...] = ("change",)

    @property
    def strategy_name(self) -> str:
        return self.strategy if isinstance(self.strategy, str) else self.strategy.__name__

    @property
    def wants_every_chain(self) -> bool:
        return self.count or self.all

    def given(self, names: Iterable[str]) -> list[str]:
        """Return those of the named options that differ from their defaults."""
        return [name for name in names if getattr(self, name) != getattr(Options, name)]

    def recorded(self) -> dict[str, Any]:
        """Return those that a run stores as its `options`. Its strategy and list have columns."""
        others = ("strategy", "default_budget", "word_list", "column")
        return {name: value for name, value in vars(self).items() if name not in others}
