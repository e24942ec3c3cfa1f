import pytest

from doublets_db import UnknownWordError
from doublets_db.words.language_data import language_data

EVERYDAY_WORDS = language_data("en").everyday_words
pytestmark = pytest.mark.usefixtures("english")


@pytest.mark.slow
def test_an_english_list_with_no_counts_has_good_ends(database, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("\n".join(row["word"] for row in database.lists.export("english-35")))
    database.ingest(path)
    ends = {word for it in database.puzzles(number=20, seed=1) for word in (it.start, it.end)}
    assert {
        word for word in ends if not (word in EVERYDAY_WORDS and EVERYDAY_WORDS[word].is_good_end)
    } == set()


def test_an_own_list_has_its_definitions_and_then_the_clue_file_if_asked(database, tmp_path):
    (tmp_path / "mine.csv").write_text(
        "word,definition\ncold,Not hot\ncord,Thin rope\ncard,Made of cardboard\nward,Sick room\n"
    )
    database.ingest(tmp_path / "mine.csv")
    asked = {"start": "cold", "steps": 3, "number": 1}
    assert database.puzzles(**asked)[0].clues == (None,) * 4
    expected = "Not hot", "Thin rope", EVERYDAY_WORDS["card"].clue, "Sick room"
    assert database.puzzles(**asked, clues=True)[0].clues == expected


def test_a_word_that_the_judge_lacks_is_offered_another_judge(database):
    with pytest.raises(UnknownWordError) as raised:
        database.puzzles(start="taal", judge="english-35")
    assert [(way.option, way.value) for way in raised.value.remedies] == [("judge", "english-80")]
