# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""The chain with the fewest rude words, then the fewest rare words, and then the fewest steps.

This is Dijkstra's search from the end. A word's toll depends on its kind, and there are only three
kinds, so one first-in first-out queue for each kind does the work of a heap. The lowest bits of a
cost are the total rarity, which only breaks ties.
"""

from collections.abc import Iterable

import cython

from doublets_db.kernels import zeros

EVERYDAY, RARE, RUDE = 0, 1, 2
_CLOSED = cython.declare(cython.longlong, -1)


def cheapest_chain(
    offsets: cython.int[::1],
    targets: cython.int[::1],
    kinds: bytes,
    rarity: bytearray,
    start: cython.int,
    end: cython.int,
    avoid: Iterable[int],
) -> list[int]:
    """Return the numbers of the chain's words, or an empty list if there is no chain.

    Of equal chains it is the one with the lowest numbers. The start and the end pay no toll, and
    may be in `avoid`.
    """
    size: cython.int = len(kinds)
    costs: cython.longlong[::1] = zeros("q", size)  # 0 until a word is reached.
    following: cython.int[::1] = zeros("i", size)
    queues: cython.int[::1] = zeros("i", 3 * size)
    heads: cython.int[::1] = zeros("i", 3)
    tails: cython.int[::1] = zeros("i", 3)
    tolls: cython.longlong[::1] = zeros("q", 3)
    tolls[0], tolls[1], tolls[2] = 1 << 20, (1 << 36) + (1 << 20), (1 << 50) + (1 << 20)
    word: cython.int
    for word in avoid:
        costs[word] = _CLOSED
    costs[start], costs[end], word = 0, 1, end
    kind: cython.int
    edge: cython.int
    while word != start:
        for edge in range(offsets[word], offsets[word + 1]):
            near: cython.int = targets[edge]
            kind = 0 if near == start else kinds[near]
            cost: cython.longlong = costs[word] + tolls[kind] + rarity[near]
            if not costs[near]:
                queues[kind * size + tails[kind]] = near
                tails[kind] += 1
            elif cost > costs[near] or (cost == costs[near] and word > following[near]):
                continue
            costs[near], following[near] = cost, word
        word = -1
        cheapest: cython.int = 0
        for kind in range(3):
            if heads[kind] < tails[kind]:
                near = queues[kind * size + heads[kind]]
                if word < 0 or costs[near] < costs[word]:
                    word, cheapest = near, kind
        if word < 0:
            return []
        heads[cheapest] += 1
    chain = [start]
    while word != end:
        word = following[word]
        chain.append(word)
    return chain
