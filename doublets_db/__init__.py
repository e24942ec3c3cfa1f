"""Word ladders and Boggle, solved from word lists stored in SQLite."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from doublets_db.errors import DoubletsError, GaveUpError
    from doublets_db.ladders.chain import Chain
    from doublets_db.ladders.doublets import Doublets
    from doublets_db.ladders.links import Links
    from doublets_db.ladders.managers import (
        ChainManager,
        PriorityQueueChainManager,
        QueueChainManager,
        StackChainManager,
    )
    from doublets_db.services.database import Database

__all__ = [
    "Chain",
    "ChainManager",
    "Database",
    "Doublets",
    "DoubletsError",
    "GaveUpError",
    "Links",
    "PriorityQueueChainManager",
    "QueueChainManager",
    "StackChainManager",
]

# Imported on first use, so that a program that needs no database never loads SQLAlchemy.
_MODULES = {
    "Chain": "ladders.chain",
    "ChainManager": "ladders.managers",
    "Database": "services.database",
    "Doublets": "ladders.doublets",
    "DoubletsError": "errors",
    "GaveUpError": "errors",
    "Links": "ladders.links",
    "PriorityQueueChainManager": "ladders.managers",
    "QueueChainManager": "ladders.managers",
    "StackChainManager": "ladders.managers",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
