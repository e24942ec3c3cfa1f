import random
import sqlite3
import sys
from collections import defaultdict
from contextlib import closing
from statistics import fmean

import pytest

from doublets_db import InputError
from tests.remedies import follow_remedies
from tests.support import run_process, strings


@pytest.mark.parametrize("seed", range(3))
def test_only_like_is_compared_with_like(cli, database, seed):
    words, chance, solved = strings("abc", 2), random.Random(seed), defaultdict(dict)
    cli.ingest(words)
    for _ in range(40):
        pair = chance.choice([("aa", "bb"), ("aa", "cc"), ("ab", "ca")])
        strategy, avoid = (
            chance.choice(["shortest", "queue", "stack"]),
            chance.choice([(), ("bc",)]),
        )
        run = database.solve(
            *pair, strategy=strategy, avoid=avoid, budget=chance.choice([None, 9999])
        )
        solved[avoid, pair][strategy] = run.candidates
    expected = defaultdict(list)
    for (avoid, _), by_strategy in solved.items():
        for strategy, candidates in by_strategy.items():
            expected[avoid, tuple(sorted(by_strategy)), strategy].append(candidates)
    found = {
        (it.options.get("avoid", ()), tuple(m.strategy for m in it.means), mean.strategy): (
            it.doublets,
            mean.candidates,
        )
        for it in database.runs.figures()
        for mean in it.means
    }
    assert found == {key: (len(each), pytest.approx(fmean(each))) for key, each in expected.items()}


def test_exact_steps_do_not_swell_the_shortest(cli, database):
    cli.ingest(strings("abc", 2))
    database.solve("aa", "bb", steps=5)
    database.compare([("aa", "bb")], strategies=["shortest", "queue"])
    plain, exact = database.runs.figures()
    assert [(mean.strategy, mean.steps) for mean in plain.means] == [("queue", 2), ("shortest", 2)]
    assert (exact.options, exact.means[0].steps) == ({"steps": 5}, 5)


def test_what_there_is_to_filter_by(cli, database):
    cli.ingest("cat cot dot dog")
    database.compare([("cat", "dog")], strategies=["stack"])
    database.compare([("dot", "cot")], strategies=["queue"])
    assert [run["id"] for run in database.runs(either_end="COT")] == [2]
    with pytest.raises(InputError, match="is empty"):
        database.runs.delete(either_end=" ")
    database.lists.remove("mine")
    assert (database.runs.lists(), database.runs.strategies()) == (["mine"], ["queue", "stack"])
    assert [(it.id, it.description) for it in database.runs.experiments()] == [
        (2, "dot → cot in mine"),
        (1, "cat → dog in mine"),
    ]


def test_a_word_is_spelt_as_each_runs_list_spells_it(cli, database):
    cli.ingest("bär bat", "--fold-accents", name="folded")
    cli.ingest("bär bar bat", name="exact")
    for start, name in (("bär", "folded"), ("bär", "exact"), ("bar", "exact")):
        database.solve(start, "bat", word_list=name)
    assert [run["id"] for run in database.runs(word="BÄR")] == [2, 1]
    assert [run["id"] for run in database.runs(either_end="bär")] == [2, 1]
    assert database.runs.delete(word="bär") == 2
    assert [(run["word_list"], run["start_word"]) for run in database.runs()] == [("exact", "bar")]


def test_advice_never_widens_a_deletion(cli, database):
    cli.ingest("cat cot")
    for _ in range(3):
        database.solve("cat", "cot")

    def delete_the_second(**keywords):
        database.runs.delete(2, **keywords)

    assert follow_remedies(delete_the_second, {"all": True}) == 1
    assert [run["id"] for run in database.runs()] == [3, 1]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sets the zone with TZ")
def test_a_day_is_the_users_own(cli, db_path, monkeypatch):
    cli.ingest("cat cot")
    cli("solve", "cat", "cot")
    with closing(sqlite3.connect(db_path)) as connection, connection:
        connection.execute("UPDATE runs SET started_at = '2026-01-02T07:40:00.000Z'")
    monkeypatch.setenv("TZ", "PST8")
    listing = run_process("runs", "--since", "2026-01-01", "--until", "2026-01-01").stdout
    assert "2026-01-01 23:40" in listing
    assert "Deleted 0" in run_process("runs", "delete", "--since", "2026-01-02", "--yes").stdout
