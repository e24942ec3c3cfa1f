"""Building a trie over 32 symbols, in one array that no search changes.

Node `n` is the four numbers from `4 * n`:

0. A mask of its children's symbols.
1. Its first child. Siblings are adjacent, in the order of their symbols.
2. A mask of the symbols that every word below it still needs.
3. One more than the number of the word that ends here, or 0.
"""

from typing import Any

import cython

from doublets_db.kernels import zeros

END = 32  # Follows each word in a text of symbols.


def build_trie(text: cython.const[cython.uchar][::1], words: cython.int) -> Any:
    """The nodes, and where each word starts in the text. The words are sorted and distinct."""
    starts_array = zeros("i", words + 1)
    starts: cython.int[::1] = starts_array
    end: cython.int = END
    size: cython.int = 1
    at: cython.int = 0
    word: cython.int
    for word in range(words):
        earlier: cython.int = starts[word - 1] if word else 0
        while word and text[at] == text[earlier]:
            at += 1
            earlier += 1
        while text[at] != end:
            at += 1
            size += 1
        at += 1
        starts[word + 1] = at

    nodes_array = zeros("I", 4 * size)
    nodes: cython.uint[::1] = nodes_array
    # Until a node's turn comes, it holds its depth and the range of the words below it.
    nodes[2] = words
    made: cython.Py_ssize_t = 1
    node: cython.Py_ssize_t
    child: cython.Py_ssize_t
    one: cython.uint = 1
    for node in range(size):
        depth: cython.int = nodes[4 * node]
        first: cython.int = nodes[4 * node + 1]
        children: cython.uint = 0
        nodes[4 * node + 1] = made
        for word in range(first, cython.cast(cython.int, nodes[4 * node + 2])):
            symbol: cython.int = text[starts[word] + depth]
            if symbol == end:
                nodes[4 * node + 3] = word + 1
                continue
            if not children >> symbol & 1:
                children |= one << symbol
                nodes[4 * made] = depth + 1
                nodes[4 * made + 1] = word
                made += 1
            nodes[4 * made - 2] = word + 1
        nodes[4 * node] = children

    for node in range(size - 1, -1, -1):
        children = nodes[4 * node]
        child = nodes[4 * node + 1]
        needs: cython.uint = 0xFFFFFFFF
        while children:
            lowest: cython.uint = children & ~(children - 1)
            needs &= lowest if nodes[4 * child + 3] else lowest | nodes[4 * child + 2]
            children ^= lowest
            child += 1
        nodes[4 * node + 2] = needs
    return nodes_array, starts_array
