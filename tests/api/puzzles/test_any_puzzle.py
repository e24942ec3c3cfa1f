import pytest

from doublets_db.api.puzzles.any_puzzle import random_puzzle
from doublets_db.errors import InputError

pytestmark = pytest.mark.usefixtures("english")


def test_a_random_puzzle_eases_what_is_left_open(database, cli):
    cli.ingest("cat cot dot")
    workspace = database._workspace
    judge = workspace.catalog.open()
    assert random_puzzle(workspace, judge, seed="today").steps == 2
    with pytest.raises(InputError, match="no such doublet"):
        random_puzzle(workspace, judge, seed=1, length=4)
