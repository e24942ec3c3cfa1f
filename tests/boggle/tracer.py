"""Whether a board spells a word, by trying every path. It shares no code with the product."""


def spells(grid, word):
    tiles = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}

    def goes_on(rest, path, cells):
        return not rest or any(
            goes_on(rest[len(tiles[cell]) :], [*path, cell], around(*cell))
            for cell in cells
            if cell in tiles and cell not in path and rest.startswith(tiles[cell])
        )

    return goes_on(word, [], tiles)


def around(row, column):
    return [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]


def spelled(grid, words):
    letters = set("".join(map("".join, grid)))
    return sorted(word for word in words if letters >= set(word) and spells(grid, word))
