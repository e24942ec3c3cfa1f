from pathlib import Path

import pytest

from tests.support import strings


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat cot cog dot dog pig")


@pytest.mark.slow
def test_compare_is_one_repeatable_experiment(cli):
    cli.ingest(strings("abc", 4), name="cube")
    arguments = "compare", "--random", 12, "--length", 4, "--seed", 5
    rows = {row["strategy"]: row for row in cli.json(*arguments, "--plot", "cube.svg")}
    assert {(row["runs"], row["solved"]) for row in rows.values()} == {(12, 12)}
    steps = {name: row["mean_steps"] for name, row in rows.items()}
    assert steps["shortest"] == steps["queue"] == steps["priority"] < steps["stack"]
    assert len(cli.json("runs", "--experiment", 1, "--limit", 0)) == 48
    assert {row["strategy"]: row["mean_steps"] for row in cli.json(*arguments)} == steps
    assert all(name in Path("cube.svg").read_text() for name in rows)


def test_compare_on_a_pair_or_a_file(cli):
    assert [row["strategy"] for row in cli.json("compare", "cat", "dog", "--revisit")] == [
        "queue", "stack", "priority",
    ]  # fmt: skip
    rows = cli.json("compare", "--batch", "-", input="cat dog\ncat zzz\ncat pig\n", code=2)
    assert {(row["runs"], row["solved"]) for row in rows} == {(2, 1)}
    assert "Give one of these" in cli.error("compare", "cat", "dog", "--random", 3)
    assert "without --random" in cli.error("compare", "cat", "dog", "--seed", 3)
    assert "No two words" in cli.error("compare", "--random", 3, "--length", 9)


def test_a_length_with_no_pairs_names_the_nearest_that_has_some(cli):
    cli.ingest("cat cot cold cord rhythm", name="few")
    assert "in few. Some of 4 are: add --length 4." in cli.error(
        "compare", "--random", 1, "--length", 7
    )
    cli("compare", "--random", 1, "--length", 4)
    cli.ingest("cat dog", name="none")
    assert "nor are any of another length" in cli.error("compare", "--random", 1)


def test_random_pairs_repeat_only_when_all_have_been_drawn(cli):
    cli.ingest("cat cot dot dog emu", name="pets")
    cli("compare", "--random", 24, "--length", 3, "--seed", 1, "--strategy", "shortest")
    pairs = cli.sql("SELECT start_word, end_word FROM run_history ORDER BY id")[-24:]
    assert (len(pairs), len(set(pairs[:12])), len(set(pairs[12:]))) == (24, 12, 12)


def test_a_plot_of_no_runs_is_not_written(cli):
    cli.ingest("cat cot", name="pets")
    Path("old.png").write_bytes(b"earlier")
    result = cli("compare", "--batch", "-", "--plot", "old.png", input="cat zzz\n", code=2)
    assert "old.png was not written" in result.stderr
    assert Path("old.png").read_bytes() == b"earlier"
