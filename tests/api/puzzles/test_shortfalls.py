import pytest

pytestmark = pytest.mark.usefixtures("english")


def test_a_word_with_no_neighbour_is_offered_only_what_could_help(database):
    (note,) = database.puzzles(with_words="rain ocean", age=8, seed=1).shortfalls
    assert 'one step from "ocean"' in note.cause
    assert [remedy.option for remedy in note.remedies] == ["moves"]
