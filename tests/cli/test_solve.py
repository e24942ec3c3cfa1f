import csv
import io
import re
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support import strings

HEAL = "heel hell heat heap real hear deal zeal seal peal head veal meal"


@pytest.mark.slow
def test_a_new_machine_answers_at_once(cli):
    assert cli("solve", "head", "tail").stdout.splitlines()[:3] == [
        "head → hear → heir → hair → hail → tail",
        "          ^     ^     ^        ^   ^",
        "5 steps in english-50, by the shortest strategy.",
    ]


def test_the_assignments_facts(english, cli):
    cli("lists", "use", "english-35")
    assert cli.json("neighbors", "heal") == sorted(HEAL.split())
    assert cli.json("neighbors", "glass") == ["class", "glads", "gloss", "grass"]
    assert "It is in english-50: add --list english-50." in cli.error("solve", "oat", "rye")
    result = cli.json("solve", "owner", "bribe", code=1)
    assert (result["outcome"], result["chain"], result["steps"]) == ("no_chain", None, None)
    assert "island of 2 words" in result["reason"]
    assert "english-50 joins them" in result["reason"]
    assert cli.sql("SELECT start_word, outcome FROM run_history") == [("owner", "no_chain")]


@pytest.mark.slow
def test_the_assignments_own_algorithm_finishes(english, cli):
    options = "--list", "english-35", "--strategy", "queue", "--revisit"
    result = cli.json("solve", "wet", "dry", *options)
    assert (result["length"], result["max_size"] > 200_000) == (6, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cat mouse", "same length"),
        ("haed tail", "Did you mean head"),
        ("he4d tail", "digit"),
        ("head", "START and an END"),
        ("head tail --list nope", "no list named"),
        ("head tail --via cat", "same length"),
        ("head tail --via zzzq", '"zzzq" is not in'),
        ("head tail --via tail", "needed twice"),
        ("head tail --avoid head", "needed and avoided"),
        ("head tail --avoid absent.txt", "does not exist"),
        ("head tail --encoding utf-8", "without --batch"),
        ("head tail --batch pairs", "with --batch"),
        ("head tail --plot out.gif", ".png"),
        ("head tail --plot out.png --strategy queue", "--plot has no meaning"),
    ],
)
def test_bad_input_is_not_a_run(english, cli, arguments, cause):
    assert cause in cli.error("solve", *arguments.split())
    assert cli.json("runs") == []


@pytest.mark.parametrize("strategy", ["shortest", "queue", "stack", "priority"])
@pytest.mark.slow
def test_small_cases(cli, strategy):
    cli.ingest("bat but bum gut gum cat cot dog")

    def chain(*arguments, code=0):
        return cli.json("solve", *arguments, "--strategy", strategy, code=code)["chain"]

    Path("banned.txt").write_text("BUM\nzebra\n")
    assert chain("cat", "cat") == ["cat"]
    assert chain("cat", "dog", code=1) is None
    assert chain("but", "gum", "--avoid", "bum") == ["but", "gut", "gum"]
    assert chain("but", "gum", "--avoid", "banned.txt") == ["but", "gut", "gum"]
    assert chain("dug", "dig", "--open-ends", "--avoid", "dog") == ["dug", "dig"]
    assert chain("dog", "cog", "--open-ends") == ["dog", "cog"]
    assert chain("gums", "gum", "--open-ends", "--moves", "add-remove") == ["gums", "gum"]


def test_why_there_is_no_chain(cli):
    cli.ingest("cat cot dog")
    assert '"dog" has no neighbours. english-' in cli("solve", "cat", "dog", code=1).stdout
    assert "no chain has exactly 2 steps" in cli("solve", "cat", "cot", "--steps", 2, code=1).stdout


def test_giving_up_is_recorded(cli):
    cli.ingest(strings("ab", 8))
    result = cli.json("solve", "a" * 8, "b" * 8, "--steps", 30, "--budget", 9, "--count", code=3)
    assert (result["outcome"], result["count"]) == ("gave_up", None)
    assert cli.sql("SELECT outcome FROM run_history") == [("gave_up",)]


def test_all_says_how_many_are_left(cli):
    cli.ingest(strings("ab", 5))
    result = cli.json("solve", "aaaaa", "bbbbb", "--all")
    assert (result["count"], len(result["chains"]), result["chains"][0]) == (
        120,
        100,
        result["chain"],
    )
    assert "117 more are left" in cli("solve", "aaaaa", "bbbbb", "--all", "--limit", 3).stdout
    rows = cli("solve", "aaaaa", "bbbbb", "--all", "--limit", 3, "--format", "csv").stdout
    assert len({row["chain"] for row in csv.DictReader(io.StringIO(rows))}) == 3


def test_a_count_beyond_sqlites_integers(cli):
    diamonds = 70
    letter = [chr(0x4E00 + n) for n in range(diamonds + 1)]
    words = [
        letter[n // 2] + letter[n // 2] + letter[(n + 1) // 2] + letter[(n + 1) // 2]
        for n in range(2 * diamonds + 1)
    ]
    between = [
        mixed
        for a, b in pairwise(words)
        for mixed in (a[:1] + b[1:3] + a[3:], b[:1] + a[1:3] + b[3:])
    ]
    cli.ingest(words + between)
    assert cli.json("solve", words[0], words[-1], "--count")["count"] == 4**diamonds
    assert cli.sql("SELECT chain_count FROM run_history") == [(str(4**diamonds),)]


def test_prefer_common_may_be_longer_and_says_when_it_cannot_help(cli):
    cli.ingest(["cat,900", "cot,1", "cog,900", "bat,900", "bag,900", "bog,900"])
    assert cli.json("solve", "cat", "cog")["steps"] == 2
    assert cli.json("solve", "cat", "cog", "--prefer", "common")["steps"] == 4
    cli.ingest("cat cot", name="plain")
    assert "no counts" in cli("solve", "cat", "cot", "--prefer", "common").stderr


def test_a_bad_row_does_not_stop_a_batch(cli):
    cli.ingest("cat cot dot dog pig")
    Path("pairs.csv").write_text("start,end\nCAT,dog\n\ncat,zzz\ncat\ncat,pig\n")
    rows = cli.json("solve", "--batch", "pairs.csv", code=2)
    assert [(row["outcome"], row["run_id"]) for row in rows] == [
        ("solved", 1), ("invalid", None), ("invalid", None), ("no_chain", 2),
    ]  # fmt: skip
    assert rows[1]["error"].startswith('Line 4: "zzz" is not in mine.')
    result = cli("solve", "--batch", "-", input="cat dog\ncat pig\n")
    assert result.stdout.splitlines()[-1] == "2 rows in mine: 1 solved, 1 no chain."
    assert len(cli.json("runs")) == 4


def test_a_rows_other_fields_come_back(cli):
    cli.ingest("cat cot")
    Path("pairs.csv").write_text("id,start,end\nq1,cat,cot\nq2,cat,zzz\n")
    rows = cli.json("solve", "--batch", "pairs.csv", code=2)
    assert [row["input"] for row in rows] == [{"id": "q1"}, {"id": "q2"}]
    table = cli("solve", "--batch", "pairs.csv", "--format", "csv", code=2).stdout
    assert next(csv.DictReader(io.StringIO(table)))["input"] == '{"id": "q1"}'


def test_a_file_to_avoid_is_read_as_a_word_list(cli):
    cli.ingest("cat cot cog dot dog")
    Path("banned.csv").write_text("word,rhyme\ncog,dot\n")
    arguments = "solve", "cat", "dog", "--avoid", "banned.csv"
    assert "--column 1" in cli.error(*arguments)
    result = cli(*arguments, "--column", 1)
    assert ("dot" in result.stdout, "did not use" in result.stderr) == (True, True)
    assert "cog" in cli.json(*arguments, "--column", "rhyme")["chain"]


@pytest.mark.parametrize(("name", "magic"), [("a.png", b"\x89PNG"), ("a.pdf", b"%PDF")])
@pytest.mark.slow
def test_plots_of_chains(cli, name, magic):
    cli.ingest(strings("ab", 8))
    cli("solve", "a" * 8, "b" * 8, "--plot", name)
    assert Path(name).read_bytes().startswith(magic)


def test_a_missing_extra_says_how_to_install_it(cli, monkeypatch):
    monkeypatch.setattr("doublets_db.extras.find_spec", lambda name: None)
    assert 'pip install ".[print]"' in cli.error("solve", "cat", "dog", "--plot", "a.png")


@pytest.mark.slow
def test_a_count_that_gives_up_still_gives_its_chain(english, cli):
    arguments = "solve", "head", "tail", "--steps", 10, "--count", "--budget", 1000
    result = cli.json(*arguments, code=3)
    assert (result["outcome"], result["steps"], result["count"]) == ("gave_up", 10, None)
    assert result["reason"].startswith("The count gave up")
    assert "head → " in cli(*arguments, code=3).stdout
    assert cli.json("stats")[0]["mean_steps"] is None
    assert "rop --plot" in cli(*arguments[:5], "--budget", 1000, "--plot", "a.png", code=3).stdout


@pytest.mark.parametrize(
    ("doublet", "demands", "way_out"),
    [
        ("water ocean", "", "--moves change,add-remove"),
        ("head tail", "--steps 4", "The fewest is 5: add --steps 5"),
        ("head tail", "--via ugly", "Drop --via"),
        ("glass bread", "--avoid class,glads,gloss,grass", "Drop --avoid"),
    ],
)
@pytest.mark.slow
def test_no_chain_gives_a_way_out_that_works(english, cli, doublet, demands, way_out):
    reason = cli.json("solve", *doublet.split(), *demands.split(), code=1)["reason"]
    assert way_out in reason
    added = re.findall(r"add (--\w+) ([\w,-]+)", reason)
    cli("solve", *doublet.split(), *(added[0] if added else ()))


def test_a_misspelt_word_to_avoid_is_said(english, cli):
    assert 'lacks "haeld"' in cli("solve", "head", "tail", "--avoid", "haeld").stderr
