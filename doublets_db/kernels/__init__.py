"""The hot loops, over integer arrays, in Cython's pure-Python mode.

Each module is compiled where there is a C compiler and interpreted where there is not, with the
same answers. Compiled code checks no bounds (see the directives in setup.py), so callers pass
only numbers that are in range.

A graph is in compressed rows: the neighbours of `v` are `targets[offsets[v]:offsets[v + 1]]`.
"""

from array import array


def zeros(typecode: str, size: int) -> "array[int]":
    return array(typecode, [0]) * size
