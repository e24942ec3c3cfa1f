import pytest

from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.rules import RULES, choose_rules
from doublets_db.boggle.scoring import BoardScorer


def test_the_scorer_hands_over_when_its_queue_is_full():
    scorer = BoardScorer(TrieDictionary(["aaa", "a" * 14]), RULES["classic"], 4, 4, "ab")
    assert scorer.score([scorer.pack("a" * 16), scorer.pack("aaa" + "b" * 13)]) == ([12, 1], [2, 1])


@pytest.mark.parametrize("between", [253, 254, 255])
def test_a_word_counts_again_however_many_boards_ago_it_was_last_found(between):
    scorer = BoardScorer(TrieDictionary(["a"]), choose_rules("classic", 1, 1), 1, 1, "ab")
    tiles = "a" + "b" * between + "a"
    assert scorer.score([scorer.pack(tile) for tile in tiles])[0] == [1, *[0] * between, 1]
