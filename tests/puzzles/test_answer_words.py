import pytest

from doublets_db.puzzles.answer_words import EVERYDAY, AnswerWords
from doublets_db.words.language_data import language_data

EVERYDAY_WORDS = language_data("en").everyday_words
pytestmark = pytest.mark.usefixtures("english")


def test_an_oddity_is_no_everyday_word_and_no_good_end(database):
    answers = database.links("english-35").loader
    ratings = AnswerWords(answers, everyday_words=EVERYDAY_WORDS, is_vetted=True).ratings(
        ["saki", "wist"]
    )
    for word in ("saki", "wist"):
        cost, is_good_end, is_everyday = ratings[word]
        assert (cost > EVERYDAY, is_good_end, is_everyday) == (True, False, False)
