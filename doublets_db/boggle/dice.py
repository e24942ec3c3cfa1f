"""Where a board's tiles come from."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import isqrt
from typing import Protocol

from doublets_db.advice import Remedy
from doublets_db.boggle.board import LONGEST_SIDE, USUAL_SIZE, Size
from doublets_db.boggle.notation import lowered, read_tiles, settle
from doublets_db.chance import Chance
from doublets_db.errors import InputError
from doublets_db.reading.sources import Source
from doublets_db.wording import listed, quoted
from doublets_db.words.language_data import language_data
from doublets_db.words.languages import ENGLISH
from doublets_db.words.letters import ANY_LETTERS, Letters

FACES = 6
# The boxed games' cubes. Of the sets of one size, the first is the default.
DICE_SETS = language_data(ENGLISH).dice
_NUMBERING = re.compile(r"^(\w+ )?\d+[.):,;\s]+")
_MOST_CUBES = 4 * LONGEST_SIDE**2


class TileSource(Protocol):
    tiles: list[str]  # All that `draw` can give.

    def draw(self, chance: Chance, cells: int) -> list[str]: ...


class Dice:
    """Cubes shaken into the grid: any cube may land on any cell, with any face up."""

    def __init__(self, name: str, cubes: Sequence[Sequence[str]]) -> None:
        self.name, self.cubes = name, cubes
        self.tiles = sorted({face for cube in cubes for face in cube})

    def draw(self, chance: Chance, cells: int) -> list[str]:
        return [chance.pick(cube) for cube in chance.shuffled(self.cubes)[:cells]]

    def fill(self, size: Size | None) -> Size:
        """Return the size, by default a square, or refuse it if the cubes don't fill it."""
        number = len(self.cubes)
        rows, columns = size or (isqrt(number), isqrt(number))
        if rows * columns != number:
            cause = f"A board of {rows} by {columns} does not suit {self.name}: there are {number}."
            raise InputError(cause, "size", *_sizes_of(number))
        return rows, columns


class LetterBag:
    """Letters drawn as often as a word list uses them."""

    def __init__(self, counts: Mapping[str, int], q_is_qu: bool) -> None:
        letters = sorted(counts)
        with_u = q_is_qu and "u" in counts
        self.tiles = ["qu" if letter == "q" and with_u else letter for letter in letters]
        self._totals = list(accumulate(counts[letter] for letter in letters))

    def draw(self, chance: Chance, cells: int) -> list[str]:
        return [chance.pick_weighted(self.tiles, self._totals) for _ in range(cells)]


def boxed_dice(name: str, q_is_qu: bool) -> Dice:
    if name not in DICE_SETS:
        raise InputError(f"{quoted(name)} are not dice. Choose from {listed(DICE_SETS)}.", "dice")
    return Dice(f"the {name} dice", [_faces(cube, q_is_qu) for cube in DICE_SETS[name]])


def read_cubes(
    source: Source,
    q_is_qu: bool,
    letters: Letters = ANY_LETTERS,
    size: Size | None = None,
) -> Dice:
    """Read all of a file's cubes if they fill the board, or else the one set that does."""
    sets = _cube_sets(source, q_is_qu, letters)
    cubes = [cube for each in sets for cube in each]
    rows, columns = size or (isqrt(len(cubes)),) * 2
    if len(sets) > 1 and rows * columns != len(cubes):
        rows, columns = size or USUAL_SIZE
        fitting = [each for each in sets if len(each) == rows * columns]
        if len(fitting) != 1:
            raise InputError(
                f"{source.name} has {len(cubes)} cubes, in sets of"
                f" {listed(str(len(each)) for each in sets[:40])}. A board of {rows} by {columns}"
                f" needs just one set of {rows * columns}.",
                "cubes",
            )
        cubes = fitting[0]
    return Dice(f"the cubes of {source.name}", cubes)


def _sizes_of(cells: int) -> list[Remedy]:
    """Offer the squarest size with that many cells, if a board can have them."""
    rows = max(rows for rows in range(1, isqrt(cells) + 1) if cells % rows == 0)
    columns = cells // rows
    return [Remedy("size", f"{rows}x{columns}")] if columns <= LONGEST_SIDE else []


def _cube_sets(source: Source, q_is_qu: bool, letters: Letters) -> list[list[list[str]]]:
    """Read each set of cubes. A blank line or a comment ends one."""
    sets: list[list[list[str]]] = []
    last_line, count = -1, 0
    for number, line in source.lines():
        if line.startswith(";") or not line.strip(',;" \t'):
            continue
        try:
            cube = list(
                map(letters.tile, _faces(lowered(_NUMBERING.sub("", line[:200]), letters), q_is_qu))
            )
        except InputError as error:
            if line.startswith("#"):  # A comment, unless it is a cube with a blank face.
                continue
            cause = f"Line {number} of {source.name}, {quoted(line)}: {error}"
            raise InputError(cause, "cubes") from None
        if number > last_line + 1:
            sets.append([])
        sets[-1].append(cube)
        last_line, count = number, count + 1
        if count > _MOST_CUBES:
            raise InputError(f"{source.name} has more than {_MOST_CUBES:,} cubes.", "cubes")
    if not sets:
        cause = f"{source.name} has no cubes. Put one on each line, such as AAEEGN."
        raise InputError(cause, "cubes")
    return sets


def _faces(cube: str, q_is_qu: bool) -> list[str]:
    groups = re.findall(r'[^\s,;"]+', cube)
    faces = read_tiles(cube, are_spaced=len(groups) == FACES and max(map(len, groups)) <= 4)
    try:
        faces = settle(faces, FACES, q_is_qu)
    except InputError:
        raise InputError(f"a cube has {FACES} faces, not {len(faces)}.") from None
    return faces if q_is_qu else ["q" if face == "qu" else face for face in faces]
