"""Reading boards as people type them."""

import re
import unicodedata
from math import isqrt

from doublets_db.boggle.board import BLANK, LONGEST_SIDE, Board, Size, check_size
from doublets_db.errors import InputError
from doublets_db.wording import counted, listed, quoted
from doublets_db.words.letters import ANY_LETTERS, Letters

GivenSize = int | Size | str  # A side, rows and columns, or text such as "3x4".

_PIECE = re.compile(r"\[[^\[\]]+\]|.")
_GROUP = re.compile(r'(?:\[[^\[\]]*\]|[^\s,;"])+')
_SIZE = re.compile(r"[\s,;]*(\d{1,4})(?:[\s,;x×]+(\d{1,4}))?[\s,;/]+")
_BOXED_TILES = {"qu", "an", "er", "he", "in", "th"}
_LONGEST_TEXT = 16 * LONGEST_SIDE**2
_UNSURE = "qu?"  # One tile or two, as the shape of the board requires.


def parse_board(text: str, q_is_qu: bool = True, letters: Letters = ANY_LETTERS) -> Board:
    """Rows are parted by slashes, line ends or spaces. Tiles in a single run must make a square.

    The tiles may come after their size, which they must then fit.

    >>> str(parse_board("QUI TE")), str(parse_board("q u i t")), str(parse_board("2x3 planet"))
    ('[qu]i/te', '[qu]u/it', 'pla/net')
    """
    if len(text) > _LONGEST_TEXT:
        raise _fault(f"That is too long for a board of at most {LONGEST_SIDE} by {LONGEST_SIDE}.")
    size, text = split_size(text)
    if text.replace("Qu", "").isupper():
        # Among capitals, this is how the tile is printed.
        text = re.sub(r"(?<!\[)Qu", "[qu]", text)
    text = lowered(text, letters)
    lines = [line for line in re.split(r"[/\r\n]", text) if _GROUP.search(line)]
    if not lines:
        raise _fault("The board is empty. Type its rows, such as pers/latg/sine/ters.")
    _check_empty_cells(lines)
    is_one_run = len(lines) == 1 and "/" not in text
    groups = _GROUP.findall(text)
    if is_one_run and len(groups) > 1 and not _are_tiles(groups):
        lines, is_one_run = groups, False
    rows = [read_tiles(line) for line in lines]
    lengths = set.intersection(*map(_possible_lengths, rows))
    if is_one_run and not size:
        lengths = {length for length in lengths if isqrt(length) ** 2 == length}
    if not lengths:
        raise _misshapen(rows, is_one_run)
    if size:
        length, columns = _stated_length(size, len(rows), lengths), size[1]
    elif len(lengths) > 1 and q_is_qu:
        raise _ambiguous()
    else:
        length = max(lengths)
        columns = isqrt(length) if is_one_run else length
    tiles = [tile for row in rows for tile in settle(row, length, q_is_qu)]
    return Board(tuple(map(letters.tile, tiles)), columns)


def lowered(text: str, letters: Letters) -> str:
    """Lower the case but fold nothing yet, since folding can turn one letter into two."""
    return Letters(letters.language, kept=letters.kept).tile(text)


def split_size(text: str) -> tuple[Size | None, str]:
    """Return the size that a board's text opens with, if any, and the rest without comments."""
    lines = text.removeprefix("\ufeff").splitlines(keepends=True)
    text = "".join(line for line in lines if len(lines) == 1 or not _is_comment(line))
    if not (match := _SIZE.match(text.lower())):
        return None, text
    return (int(match[1]), int(match[2] or match[1])), text[match.end() :]


def read_tiles(line: str, are_spaced: bool = False) -> list[str]:
    """Return a clean line's tiles, still in their brackets. Pass them on to `settle`."""
    groups = _GROUP.findall(line)
    if are_spaced:
        return list(map(_bracketed, groups))
    if len(groups) > 1 and _are_tiles(groups):
        return list(map(_spaced_tile, groups))
    tiles: list[str] = []
    for group in groups:
        for place, piece in enumerate(map(_checked, _pieces(group))):
            if place and piece == "u" and tiles[-1] == "q":
                tiles[-1] = _UNSURE
            else:
                tiles.append(piece)
    return tiles


def settle(row: list[str], length: int, q_is_qu: bool) -> list[str]:
    """Return the row as `length` tiles, which decides whether each "qu" is one or two."""
    if len(row) != length:
        if len(row) + row.count(_UNSURE) != length:
            raise _ambiguous()
        row = [tile for piece in row for tile in (("q", "u") if piece == _UNSURE else (piece,))]
    return ["qu" if tile == "q" and q_is_qu else tile.strip("[]?") for tile in row]


def tiles_of(word: str, q_is_qu: bool) -> list[str]:
    """Split a clean word into the tiles that spell it."""
    pieces = _pieces(word.replace("qu", "[qu]") if q_is_qu else word)
    return [piece.replace("[qu]", "qu") for piece in pieces]


def read_size(given: GivenSize | None) -> Size | None:
    """Return the rows and columns, if any are given, or refuse those that no board has."""
    if given is None:
        return None
    if isinstance(given, tuple):
        rows, columns = given
    elif match := re.fullmatch(r"(\d{1,4})(?:\s*[x×]\s*(\d{1,4}))?", str(given).strip().lower()):
        rows, columns = int(match[1]), int(match[2] or match[1])
    else:
        cause = f"{quoted(str(given))} is not a size. Write 4, or 3x4 for rows and columns."
        raise InputError(cause, "size")
    check_size(rows, columns, "size")
    return rows, columns


def _is_comment(line: str) -> bool:
    """Tell a comment from a row that opens with a blank, such as `#ers` or `# e r s`."""
    return line.startswith("# ") and not _are_tiles(_GROUP.findall(line))


def _check_empty_cells(lines: list[str]) -> None:
    """Closing up a spreadsheet's empty cells would give tiles the wrong neighbours."""
    rows = [re.split("[,;\t]", line) for line in lines]
    filled = {tuple(i for i, cell in enumerate(row) if cell.strip(' "')) for row in rows}
    if len(filled) > 1 and any(len(places) <= places[-1] for places in filled if places):
        raise _fault(f"The board has empty cells among its tiles. Write {BLANK} for a blank.")


def _stated_length(size: Size, lines: int, lengths: set[int]) -> int:
    """Return the tiles in each line of a board of that size, which may be typed in one run."""
    length = size[0] * size[1] if lines == 1 else size[1]
    if length not in lengths or lines not in (1, size[0]):
        raise _fault(
            f"The board's size is given as {size[0]} by {size[1]}, but it has"
            f" {counted(lines, 'row')} of {counted(min(lengths), 'tile')}."
        )
    return length


def _bracketed(group: str) -> str:
    return _checked(group if len(_pieces(group)) == 1 else f"[{group}]")


def _spaced_tile(group: str) -> str:
    """Two letters among single ones are likelier a slip than a tile, unless a boxed game has it."""
    tile = _bracketed(group)
    if tile != group and group not in _BOXED_TILES:
        raise _fault(
            f"{quoted(group)} is two letters among single tiles. If it is one tile, write {tile}."
        )
    return tile


def _pieces(group: str) -> list[str]:
    """Split a group into letters and bracketed tiles. A combining mark stays on its letter."""
    pieces: list[str] = []
    for piece in _PIECE.findall(group):
        if pieces and unicodedata.category(piece[0])[0] == "M":
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def _are_tiles(groups: list[str]) -> bool:
    """Whether spaces part single tiles, rather than rows."""
    sizes = [1 if group == "qu" else len(_pieces(group)) for group in groups]
    return max(sizes) <= 2 and 2 * sizes.count(1) > len(sizes)


def _checked(piece: str) -> str:
    letters = piece[1:-1] if len(piece) > 2 and piece[0] + piece[-1] == "[]" else piece
    if letters != BLANK and any(unicodedata.category(c)[0] not in "LM" for c in letters):
        raise _fault(
            f"{quoted(piece)} is not a tile. A tile is a letter, letters in brackets like [th],"
            f" or {BLANK} for a blank."
        )
    return piece


def _possible_lengths(row: list[str]) -> set[int]:
    return set(range(len(row), len(row) + row.count(_UNSURE) + 1))


def _misshapen(rows: list[list[str]], is_one_run: bool) -> InputError:
    if is_one_run:
        return _fault(
            f"{counted(len(rows[0]), 'tile')} do not make a square. Is one missing? For another"
            " shape put / between the rows, or after a single row."
        )
    return _fault(
        f"The rows must be equal, but have {listed(str(len(r)) for r in rows[:40])} tiles."
    )


def _ambiguous() -> InputError:
    return _fault('"qu" could be one tile or two here. Write [qu] for one, or [qu][u] for two.')


def _fault(message: str) -> InputError:
    return InputError(message, "board")
