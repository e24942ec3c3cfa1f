from itertools import product

from doublets_db.boggle.board import Board
from doublets_db.boggle.climbing import Climber
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.rules import RULES
from doublets_db.boggle.tactics import by_board


def test_climbing_finds_the_best_of_a_small_board():
    words = TrieDictionary(["tea", "eat", "ate", "teat", "tate", "state", "taste", "seat", "sea"])
    best = max(
        sum(found.points for found in by_board(Board(tiles, 3), words, RULES["classic"]))
        for tiles in product("aest", repeat=6)
    )
    climber = Climber(words, RULES["classic"], (2, 3), seed=1)
    climber.search(pool=10, climbs=2)
    assert climber.best[1] == best
