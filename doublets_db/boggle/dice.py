"""Where a board's tiles come from."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import Protocol

from doublets_db.boggle.board import LONGEST_SIDE
from doublets_db.boggle.notation import read_tiles, settle
from doublets_db.chance import Chance
from doublets_db.errors import InputError
from doublets_db.wording import quoted
from doublets_db.words.builtin import data_file
from doublets_db.words.cleaning import clean
from doublets_db.words.sources import Source

FACES = 6


class TileSource(Protocol):
    tiles: Collection[str]  # All that `draw` can give.

    def draw(self, chance: Chance, cells: int) -> list[str]: ...


class Dice:
    """Cubes shaken into the grid: any cube may land on any cell, with any face up."""

    def __init__(self, name: str, cubes: Sequence[Sequence[str]]) -> None:
        self.name, self.cubes = name, cubes
        self.tiles: Collection[str] = {face for cube in cubes for face in cube}

    def draw(self, chance: Chance, cells: int) -> list[str]:
        return [chance.pick(cube) for cube in chance.shuffled(self.cubes)[:cells]]


class LetterBag:
    """Letters drawn as often as a word list uses them."""

    def __init__(self, counts: Mapping[str, int], q_is_qu: bool) -> None:
        letters = sorted(counts)
        with_u = q_is_qu and "u" in counts
        self._tiles = ["qu" if letter == "q" and with_u else letter for letter in letters]
        self._totals = list(accumulate(counts[letter] for letter in letters))
        self.tiles: Collection[str] = self._tiles

    def draw(self, chance: Chance, cells: int) -> list[str]:
        return [chance.pick_weighted(self._tiles, self._totals) for _ in range(cells)]


@cache
def dice_sets() -> dict[str, list[str]]:
    """The boxed games' cubes. Of the sets of one size, the first is the default."""
    lines = data_file("dice.tsv").decode().splitlines()
    return {name: cubes for name, *cubes in map(str.split, lines)}


def boxed_dice(name: str, q_is_qu: bool) -> Dice:
    return Dice(f"the {name} dice", [_faces(cube, q_is_qu) for cube in dice_sets()[name]])


def read_cubes(source: Source, q_is_qu: bool, fold_accents: bool = False) -> Dice:
    cubes = []
    for number, line in source.lines():
        if line.startswith(";"):
            continue
        try:
            cubes.append(_faces(clean(line[:200], fold_accents), q_is_qu))
        except InputError as error:
            if line.startswith("#"):  # A comment, unless it is a cube with a blank face.
                continue
            raise InputError(f"Line {number} of {source.name}, {quoted(line)}: {error}") from None
        if len(cubes) > LONGEST_SIDE**2:
            raise InputError(f"{source.name} has more cubes than the largest board has cells.")
    if not cubes:
        raise InputError(f"{source.name} has no cubes. Put one on each line, such as AAEEGN.")
    return Dice(f"the cubes of {source.name}", cubes)


def _faces(cube: str, q_is_qu: bool) -> list[str]:
    groups = re.findall(r"[^\s,;]+", cube)
    faces = read_tiles(cube, are_spaced=len(groups) == FACES and max(map(len, groups)) <= 4)
    try:
        faces = settle(faces, FACES, q_is_qu)
    except InputError:
        raise InputError(f"a cube has {FACES} faces, not {len(faces)}.") from None
    return faces if q_is_qu else ["q" if face == "qu" else face for face in faces]
