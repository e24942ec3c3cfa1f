from itertools import product

import pytest

from doublets_db.boggle.board import Board
from doublets_db.boggle.climbing import Climber
from doublets_db.boggle.dice import DICE_SETS, Dice, boxed_dice, read_cubes
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.game import Game, WordVerdict
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.rules import RULES, choose_rules
from doublets_db.boggle.tactics import by_board
from doublets_db.chance import Chance
from doublets_db.errors import InputError
from doublets_db.words.sources import Source

FOUND = ["lean", "pace", "bent", "peel", "pent", "clan", "clean", "lent"]


def game_under(rules):
    words = TrieDictionary([*FOUND, "place", "pope", "ape"])
    return Game(parse_board("eeca/alep/hnbo/qtty", False), words, RULES[rules], ["one", "two"])


def test_the_classroom_game():
    game = game_under("classroom")
    assert sum(game.add_word("one", word).points for word in FOUND) == game.score("one") == 9
    assert game.last_path == [(1, 1), (1, 2), (2, 1), (3, 1)]
    assert [game.add_word("one", w).verdict for w in ("place", "pope", "ape", "leen", "lean")] == [
        WordVerdict.NOT_ON_BOARD, WordVerdict.NOT_ON_BOARD, WordVerdict.TOO_SHORT,
        WordVerdict.NOT_A_WORD, WordVerdict.REPEATED,
    ]  # fmt: skip
    assert game.add_word("two", "lean").verdict is WordVerdict.TAKEN
    assert (game.score("one"), game.score("two"), game.words_left()) == (9, 0, [])


def test_a_game_asks_a_users_own_dictionary():
    class Palindromes:
        """It has no end, so it can't be listed."""

        def is_word(self, text):
            return text == text[::-1]

        def is_prefix(self, text):
            return True

    game = Game(parse_board("ab/ca"), Palindromes(), RULES["classic"], ["one"])
    assert list(game.words) == ["aba", "aca"]
    assert game.add_word("one", "bab").verdict is WordVerdict.NOT_ON_BOARD


def test_a_shared_word_is_cancelled_for_all():
    game = game_under("classic")
    for player, word in [("one", "clean"), ("one", "ape"), ("two", "clean")]:
        game.add_word(player, word)
    assert (game.words_of("one"), game.score("one"), game.score("two")) == (["ape"], 1, 0)
    assert "clean" not in [found.word for found in game.words_left()]


@pytest.mark.parametrize(
    ("cells", "name", "points"),
    [
        (16, "classic", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        (25, "big", [0, 0, 1, 2, 3, 5, 11, 11, 11]),
        (26, "super-big", [0, 0, 1, 2, 3, 5, 11, 18, 20]),
    ],
)
def test_rules_go_by_size(cells, name, points):
    rules = choose_rules(None, cells)
    assert (rules.name, list(map(rules.points, range(2, 11)))) == (name, points)


def test_each_die_can_land_on_every_cell():
    dice, chance = Dice("numbered", [[str(n)] * 6 for n in range(25)]), Chance(1)
    assert len({pair for _ in range(400) for pair in enumerate(dice.draw(chance, 25))}) == 625


def test_the_boxed_dice():
    assert [len(boxed_dice(name, True).cubes) for name in DICE_SETS] == [16, 16, 25, 36]
    assert {"qu", "th", "#"} <= set(boxed_dice("super-big", True).tiles)
    assert "q" in boxed_dice("current", False).tiles


def test_a_cubes_file():
    text = "# My own dice\r\nHIMNQU\nHIMNQuU\n\nAn Er He In Qu Th\n# # # e i o\n"
    assert [" ".join(cube) for cube in read_cubes(Source("cubes", text.encode()), True).cubes] == [
        "h i m n qu u", "h i m n qu u", "an er he in qu th", "# # # e i o",
    ]  # fmt: skip


@pytest.mark.parametrize("cube", ["ABCDE", "ABCDEFG", "ABC4EF", "A B C"])
def test_a_bad_cube_is_refused_with_its_line(cube):
    with pytest.raises(InputError, match="Line 3 of cubes"):
        read_cubes(Source("cubes", f"AAEEGN\n\n{cube}\n".encode()), True)


def test_climbing_finds_the_best_of_a_small_board():
    words = TrieDictionary(["tea", "eat", "ate", "teat", "tate", "state", "taste", "seat", "sea"])
    best = max(
        sum(found.points for found in by_board(Board(tiles, 3), words, RULES["classic"]))
        for tiles in product("aest", repeat=6)
    )
    climber = Climber(words, RULES["classic"], (2, 3), seed=1)
    climber.search(pool=10, climbs=2)
    assert climber.best[1] == best
