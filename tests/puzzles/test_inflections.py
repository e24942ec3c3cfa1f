import pytest

from doublets_db.puzzles.inflections import word_forms
from doublets_db.words.language_data import language_data

forms = word_forms(language_data("en"))


@pytest.mark.parametrize(
    "pair",
    ["bicycle bicycles", "fit fitness", "jumpy jumped", "care careless", "happy happiness"],
)
def test_words_that_differ_only_by_an_ending_share_a_form(pair):
    one, other = pair.split()
    assert forms(one) & forms(other)


@pytest.mark.parametrize("pair", ["the thing", "glass glad", "sign reign", "fitness business"])
def test_other_words_do_not(pair):
    one, other = pair.split()
    assert not forms(one) & forms(other)
