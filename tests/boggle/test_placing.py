import random

import pytest

from doublets_db.boggle.dice import LetterBag
from doublets_db.boggle.placing import SIZES, place_words
from doublets_db.chance import Chance
from doublets_db.errors import InputError
from tests.boggle.tracer import spelled

LETTERS = "aaeeiioubcdlnqrstuñ"
BAG = LetterBag(dict.fromkeys(LETTERS, 1), q_is_qu=True)


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.slow
def test_every_word_can_be_traced_and_no_unwanted_one(seed):
    chance = random.Random(seed)

    def strings(number, *lengths):
        return {"".join(chance.choices(LETTERS, k=chance.randint(*lengths))) for _ in range(number)}

    words, unwanted = sorted(strings(chance.randint(1, 14), 1, 10)), strings(60, 3, 4)
    size, q_is_qu = chance.choice([None, None, (4, 4), (3, 7)]), chance.random() < 0.5
    boards = place_words(words, BAG, Chance(seed), unwanted, size, q_is_qu)
    assert sorted(word for each in boards for word in each.words) == words
    avoidable = [bad for bad in unwanted if not any(bad in w or bad in w[::-1] for w in words)]
    for board, placed in boards:
        assert (board.rows, board.columns) in ([size] if size else SIZES)
        assert spelled(board.grid, placed) == placed
        assert spelled(board.grid, avoidable) == []


@pytest.mark.parametrize(
    ("words", "sides"),
    [
        ("cat dog", [4]),
        ("uncopyrightables", [4]),
        ("station nation ration tension stain train saint", [4]),
        ("abcdefghi jklmnopqr", [5]),
        ("abcdefghi jklmnopqr stuvwxyz", [6]),
        ("abcdefghijklm nopqrstuvwxyz абвгдежзиклмн", [6, 4]),
    ],
)
def test_the_boards_are_no_larger_than_they_need_be(words, sides):
    assert [each.board.rows for each in place_words(words.split(), BAG, Chance(1))] == sides


def test_a_cell_stays_blank_if_every_letter_would_spell_an_unwanted_word():
    ((board, _),) = place_words(["cat"], LetterBag({"x": 1}, True), Chance(1), ["xx"])
    assert sorted(board.tiles) == [*"#" * 13, *"act"]


@pytest.mark.parametrize(("size", "advice"), [((2, 2), "Drop size"), (None, "Raise size")])
def test_a_word_with_no_room_is_told_what_to_do_with_the_size(size, advice):
    with pytest.raises(InputError, match=advice):
        place_words(["abcd" * 10], BAG, Chance(1), size=size)
