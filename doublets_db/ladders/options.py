"""Everything that can be asked of a search."""

from dataclasses import dataclass
from typing import Any

from doublets_db.ladders.managers import ChainManager

DEFAULT_LIMIT = 100


@dataclass(frozen=True)
class Options:
    """The options of `solve`, under their keywords."""

    strategy: str = "shortest"
    revisit: bool = False
    budget: int | None = None
    count: bool = False
    all: bool = False
    limit: int | None = None
    prefer: str | None = None
    avoid: tuple[str, ...] = ()
    via: tuple[str, ...] = ()
    steps: int | None = None
    moves: tuple[str, ...] = ("change",)
    open_ends: bool = False
    manager: type[ChainManager] | None = None  # A user's own, which `strategy` then names.

    @property
    def wants_every_chain(self) -> bool:
        return self.count or self.all

    def recorded(self) -> dict[str, Any]:
        """All but the strategy, which a run keeps in a column of its own."""
        return {
            name: value for name, value in vars(self).items() if name not in ("strategy", "manager")
        }
