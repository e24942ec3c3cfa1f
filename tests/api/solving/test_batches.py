"""Long work keeps what it has done, whatever happens part way."""

import gc
import json
import weakref
from pathlib import Path

import pytest

from doublets_db import Database, Links
from doublets_db.api.solving import batches
from doublets_db.api.solving.solver import Solver


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat cot dot dog cold cord")


@pytest.fixture
def before_search(monkeypatch):
    """Arranges for something to happen just before the Nth search."""

    def arrange(number, happening):
        search, calls = Solver.search, []

        def search_after(*arguments):
            calls.append(None)
            if len(calls) == number:
                happening()
            return search(*arguments)

        monkeypatch.setattr(Solver, "search", search_after)

    return arrange


def interrupt():
    raise KeyboardInterrupt


def test_ctrl_c_saves_and_prints_the_rows_that_were_solved(cli, before_search):
    before_search(3, interrupt)
    rows = cli.json("solve", "--batch", "-", input="cat dog\n" * 5, code=130)
    assert [row["run_id"] for row in rows] == [1, 2]
    assert len(cli.json("runs")) == 2


def test_replacing_the_list_part_way_leaves_whole_json(cli, db_path, before_search):
    def replace():
        Path("mine.txt").write_text("pig\n")
        with Database(db_path) as other:
            other.ingest("mine.txt", replace=True)

    before_search(2, replace)
    pairs = "cat dog\ncot dog\ncold cord\n"
    result = cli("solve", "--batch", "-", "--format", "json", input=pairs, code=2)
    assert [row["run_id"] for row in json.loads(result.stdout)] == [1, 2]
    assert "replaced or removed" in result.stderr


def test_deleting_every_run_during_a_comparison_loses_no_later_one(
    database, before_search, monkeypatch
):
    monkeypatch.setattr(batches, "_SECONDS_BETWEEN_WRITES", -1)
    before_search(3, lambda: database.runs.delete(all=True))
    comparison = database.compare([("cat", "dog")] * 5, strategies=["queue"])
    assert len(database.runs(experiment=comparison.experiment_id)) == 3


def test_open_ends_hold_one_graph_however_many_rows(database, monkeypatch):
    with_words, made = Links.with_words, []

    def watched(*arguments):
        links = with_words(*arguments)
        if not made or made[-1]() is not links:
            made.append(weakref.ref(links))
        return links

    monkeypatch.setattr(Links, "with_words", watched)
    pairs = [(f"ca{letter}", "dog") for letter in "bbbdgn"]
    gc.disable()  # The command seldom collects cycles.
    try:
        rows = list(database.solve_batch(pairs, open_ends=True, moves="change,add-remove"))
        assert [links() is not None for links in made] == [False, False, False, True]
    finally:
        gc.enable()
    assert [row.steps for row in rows] == [4] * 6
