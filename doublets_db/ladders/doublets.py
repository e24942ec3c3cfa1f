"""The teaching algorithm: one search, whose manager makes it depth-first, breadth-first or A*."""

from collections.abc import Collection

from doublets_db.ladders.budget import DEFAULT_BUDGET, Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.links import Links
from doublets_db.ladders.managers import ChainManager


class Doublets:
    """Finds chains over one set of links.

    >>> from doublets_db import QueueChainManager
    >>> doublets = Doublets(Links.from_words(["cat", "cot", "dot", "dog"]))
    >>> doublets.get_chain("cat", "dog", QueueChainManager())
    Chain(['cat', 'cot', 'dot', 'dog'])
    """

    def __init__(self, links: Links) -> None:
        self.links = links

    def get_chain(
        self,
        start: str,
        end: str,
        manager: ChainManager,
        *,
        revisit: bool = False,
        avoid: Collection[str] = (),
        budget: int = DEFAULT_BUDGET,
    ) -> Chain | None:
        """The first chain from `start` to `end` that the manager offers, or None if there is none.

        No word is expanded twice, unless `revisit` is set: then a chain avoids only its own words.
        Raises `UnknownWordError` for a word that is not in the list, and `GaveUpError` rather than
        add more than `budget` chains.
        """
        self.links.require(start, end)
        allowance = Budget(budget)
        closed = set(avoid)
        allowance.spend(1)
        manager.add(Chain(start))
        while (chain := manager.next()) is not None:
            word = chain.last
            if word == end:
                return chain
            if word in closed:
                continue
            candidates = self.links.get_candidates(word) or ()
            if revisit:
                candidates = tuple(chain.unused(candidates))
            else:
                # Closing a word when it is added would be sooner, but lets A* miss the optimum.
                closed.add(word)
            for candidate in candidates:
                if candidate not in closed:
                    allowance.spend(1)
                    manager.add(chain.add(candidate))
        return None
