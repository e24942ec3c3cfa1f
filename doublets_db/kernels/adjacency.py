"""From edges to compressed rows and to components.

`pairs` holds the two ends of each edge in turn, for words numbered from `first`.
"""

from typing import Any

import cython

from doublets_db.kernels import zeros


def compress(pairs: cython.int[::1], first: cython.int, size: cython.int) -> Any:
    """The offsets and targets. Pairs sorted with the smaller end first give sorted rows."""
    offsets_array, targets_array = zeros("i", size + 1), zeros("i", len(pairs))
    offsets: cython.int[::1] = offsets_array
    targets: cython.int[::1] = targets_array
    i: cython.Py_ssize_t
    word: cython.int
    for i in range(len(pairs)):
        word = pairs[i] - first
        # The pairs may come from a damaged database.
        if not 0 <= word < size:
            raise IndexError(f"an edge leads to word {pairs[i]}, which is out of range")
        offsets[word] += 1
    for word in range(size):
        offsets[word + 1] += offsets[word]
    # Filling each row from its end leaves its offset at its start.
    for i in range(len(pairs) - 1, -1, -1):
        word = pairs[i] - first
        offsets[word] -= 1
        targets[offsets[word]] = pairs[i ^ 1] - first
    return offsets_array, targets_array


def label_components(pairs: cython.int[::1], first: cython.int, size: cython.int) -> Any:
    """For each word, the number of the first word of its component (by union-find)."""
    labels = zeros("i", size)
    parent: cython.int[::1] = labels
    i: cython.Py_ssize_t
    for i in range(size):
        parent[i] = i
    for i in range(0, len(pairs), 2):
        a: cython.int = pairs[i] - first
        b: cython.int = pairs[i + 1] - first
        while parent[a] != a:
            parent[a] = parent[parent[a]]
            a = parent[a]
        while parent[b] != b:
            parent[b] = parent[parent[b]]
            b = parent[b]
        parent[max(a, b)] = min(a, b)
    # A parent is never after its child, so one pass settles every label.
    for i in range(size):
        parent[i] = i + first if parent[i] == i else parent[parent[i]]
    return labels


def pairs_among(offsets: cython.int[::1], targets: cython.int[::1], is_kept: bytes) -> Any:
    """The pairs of the edges that join two kept words."""
    result = zeros("i", len(targets))
    pairs: cython.int[::1] = result
    filled: cython.Py_ssize_t = 0
    word: cython.int
    edge: cython.int
    for word in range(len(is_kept)):
        for edge in range(offsets[word], offsets[word + 1]):
            if word < targets[edge] and is_kept[word] and is_kept[targets[edge]]:
                pairs[filled], pairs[filled + 1] = word, targets[edge]
                filled += 2
    return result[:filled]
