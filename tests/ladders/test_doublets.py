import pytest

from doublets_db import (
    Chain,
    ChainManager,
    Doublets,
    GaveUpError,
    Links,
    PriorityQueueChainManager,
    QueueChainManager,
    StackChainManager,
)
from tests.support import strings

DIAMOND = Doublets(Links.from_words(["cat", "cot", "cog", "dot", "dog"]))


@pytest.mark.parametrize(
    ("manager", "order"),
    [
        (StackChainManager(), "cot dot cog cat"),
        (QueueChainManager(), "cat cog dot cot"),
        (PriorityQueueChainManager("dog"), "cog dot cot cat"),
    ],
)
def test_the_order_and_counts_of_each_manager(manager, order):
    for word in ("cat", "cog", "dot", "cot"):
        manager.add(Chain(word))
    assert " ".join(chain.last for chain in iter(manager.next, None)) == order
    assert (manager.num_nexts, manager.max_size) == (5, 4)


def test_statistics_are_calls_of_next_and_the_most_chains_held():
    manager = QueueChainManager()
    assert list(DIAMOND.get_chain("cat", "dog", manager)) == ["cat", "cot", "cog", "dog"]
    assert (manager.num_nexts, manager.max_size) == (5, 2)


def test_a_manager_of_ones_own():
    class LastInTheAlphabet(ChainManager):
        def __init__(self):
            self.chains = []

        def put(self, chain):
            self.chains.append(chain)

        def take(self):
            self.chains.sort(key=lambda chain: chain.last)
            return self.chains.pop()

    manager = LastInTheAlphabet()
    assert list(DIAMOND.get_chain("cat", "dog", manager)) == ["cat", "cot", "dot", "dog"]
    assert manager.num_nexts == 4


def test_no_word_is_expanded_twice_unless_asked(monkeypatch):
    links = Links.from_words([*strings("ab", 3), "zzz"])
    expanded, look_up = [], links.get_candidates
    monkeypatch.setattr(links, "get_candidates", lambda w: expanded.append(w) or look_up(w))
    assert Doublets(links).get_chain("aaa", "zzz", QueueChainManager()) is None
    assert sorted(expanded) == strings("ab", 3)
    expanded.clear()
    assert Doublets(links).get_chain("aaa", "zzz", QueueChainManager(), revisit=True) is None
    assert len(expanded) == 112  # The paths from a corner of a cube that don't cross themselves.


def test_the_budget_counts_chains_added():
    assert DIAMOND.get_chain("cat", "cot", QueueChainManager(), budget=2) == Chain(["cat", "cot"])
    with pytest.raises(GaveUpError):
        DIAMOND.get_chain("cat", "cot", QueueChainManager(), budget=1)
