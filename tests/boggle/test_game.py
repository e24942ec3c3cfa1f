from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.game import Game, WordVerdict
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.rules import RULES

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
    assert [entry.verdict for entry in game.entries("one")] == ["cancelled", "valid"]
    assert (game.score("one"), game.score("two")) == (1, 0)
    assert "clean" not in [found.word for found in game.words_left()]
