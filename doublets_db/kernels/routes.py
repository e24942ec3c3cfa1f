# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Every word's best way to one end, by a breadth-first search back from it."""

from typing import Any

import cython

from doublets_db.kernels import zeros

NO_ROUTE = -1


def find_routes(
    offsets: cython.int[::1],
    targets: cython.int[::1],
    weights: cython.int[::1],
    passable: cython.const[cython.uchar][::1],
    end: cython.int,
) -> Any:
    """For each word, its fewest steps to `end` (or NO_ROUTE), and the word to go to next.

    A route may begin at any word, but goes only through those that are `passable`. Of equally
    short routes, the best has the least total weight, and then the lowest numbers.
    """
    size: cython.int = len(weights)
    steps_array, next_array = zeros("i", size), zeros("i", size)
    steps: cython.int[::1] = steps_array
    following: cython.int[::1] = next_array
    queue: cython.int[::1] = zeros("i", size)
    best: cython.longlong[::1] = zeros("q", size)  # The weight to come, times 2**32, plus the next.
    word: cython.int
    edge: cython.int
    for word in range(size):
        steps[word] = -1
    steps[end], queue[0] = 0, end
    head: cython.int = 0
    tail: cython.int = 1
    while head < tail:
        word = queue[head]
        head += 1
        following[word] = best[word] & 0x7FFFFFFF
        if not passable[word] and word != end:
            continue
        offer: cython.longlong = (((best[word] >> 32) + weights[word]) << 32) + word
        depth: cython.int = steps[word] + 1
        for edge in range(offsets[word], offsets[word + 1]):
            other: cython.int = targets[edge]
            if steps[other] < 0:
                steps[other], best[other], queue[tail] = depth, offer, other
                tail += 1
            elif steps[other] == depth:
                best[other] = min(best[other], offer)
    return steps_array, next_array
