from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.spelling_ladders import Candidate, LadderBuilder

PATH = "cat cot dot dog log leg"


def ladders(words, listed, earlier=(), in_clues=None, stems=None):
    candidates = {w: Candidate(0, True, {w, (stems or {}).get(w, w)}) for w in words.split()}
    builder = LadderBuilder(
        PuzzleOptions(),
        candidates,
        lambda word: set((in_clues or {}).get(word, ())),
        tuple(listed.split()),
        [tuple(it.split()) for it in earlier],
    )
    return [" ".join(ladder) for ladder in builder.ladders()]


def test_a_word_with_one_neighbour_is_the_last_rung_and_others_join_it():
    assert ladders(PATH, "leg dot") == [PATH]


def test_a_ladder_is_shorter_only_if_it_must_be_and_never_under_four_words():
    assert ladders("dot dog log leg", "leg") == ["dot dog log leg"]
    assert ladders("dog log leg", "leg") == []


def test_no_clue_has_another_word_of_its_ladder():
    assert ladders(PATH, "leg", in_clues={"cot": ["leg"]}) == ["dot dog log leg"]
    assert ladders(PATH, "leg", in_clues={"leg": ["cot"]}) == ["dot dog log leg"]


def test_two_forms_of_a_word_are_not_on_one_ladder():
    assert ladders(f"{PATH} legs", "legs") != []
    assert ladders(f"{PATH} legs", "legs", stems={"legs": "leg"}) == []


def test_most_of_an_earlier_ladder_is_not_repeated():
    assert ladders(PATH, "leg", earlier=["hot dot dog log leg"]) == []
    assert ladders(PATH, "leg", earlier=["hug hog log leg"]) == [PATH]
