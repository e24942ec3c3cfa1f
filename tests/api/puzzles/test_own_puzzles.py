import pytest

from doublets_db.errors import InputError
from doublets_db.puzzles.puzzle import OwnPuzzle

pytestmark = pytest.mark.usefixtures("english")


@pytest.mark.parametrize("options", [{}, {"clues": True, "age": 8}, {"shuffle": True}])
@pytest.mark.parametrize("related", [False, True])
@pytest.mark.slow
def test_a_set_given_back_as_data_is_the_same_set(database, options, related):
    found = database.puzzles(related=related, **options)
    data = [OwnPuzzle(list(it.chain), it.prompt, list(it.clues)) for it in found]
    again = database.puzzles(pairs=data, seed=found.seed, **{"clues": False} | options)
    assert again == found


def test_a_string_is_never_a_file(database, tmp_path):
    (tmp_path / "pairs.txt").write_text("cold warm\n")
    with pytest.raises(InputError, match=r"pairs\.txt.* is not in"):
        database.puzzles(pairs="pairs.txt")


@pytest.mark.parametrize("clues", [False, True])
def test_a_given_pair_gets_its_shortest_chain_with_clues_or_without(database, clues):
    assert database.puzzles(pairs="sled,snow", clues=clues)[0].steps == 3
