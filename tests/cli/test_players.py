from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat cot cog dot dog cut pig")


@pytest.mark.parametrize(
    "typed",
    [["cat", "cot", "cog", "dog"], ["CAT,cot, dot→dog"], ["cat", "->", "cot->dot", "=>", "dog"]],
)
def test_any_shortest_chain_earns_full_marks(cli, typed):
    result = cli.json("check", *typed)
    assert [result[key] for key in ("valid", "steps", "fewest_steps", "marks")] == [True, 3, 3, 6]


def test_a_link_too_many_costs_a_mark(cli):
    assert "Marks: 5 of 6" in cli("check", "cat cut cot dot dog").stdout


@pytest.mark.parametrize(
    ("chain", "problem"),
    [
        ("cat dot zzz", "Step 1: cat → dot is not allowed"),
        ("cat cot con", 'Step 2: "con" is not in mine'),
        ("cat cot cat", 'Step 2: "cat" is already in the chain'),
        ("zat cat", '"zat" is not in mine'),
    ],
)
def test_the_first_bad_step_is_named(cli, chain, problem):
    result = cli.json("check", chain, code=1)
    assert (result["valid"], result["marks"]) == (False, None)
    assert result["problem"].startswith(problem)


def test_check_judges_generously_until_a_list_is_chosen(cli):
    cli("lists", "remove", "mine")
    assert cli.json("check", "wet bet bey dey dry")["word_list"] == "english-80"
    assert "No such option" in cli.error("check", "cat", "--lsit", "x")


def test_hints_come_by_degrees(cli):
    said = [cli("hint", "cat", "dog", "--level", level).stdout for level in (1, 2, 3)]
    assert [("3 steps" in s, "letter 2" in s, "cot" in s) for s in said] == [
        (True, False, False), (True, True, False), (True, True, True),
    ]  # fmt: skip
    assert cli("hint", "cat", "dog").stdout == said[0]
    assert cli.json("hint", "cot", "dog", "--avoid", "cog") == {
        "word_list": "mine", "steps_left": 2, "position": 1, "word": "dot",
    }  # fmt: skip
    assert cli.json("hint", "cat", "pig", code=1)["steps_left"] is None


def test_analyze(cli):
    (facts,) = cli.json("analyze", "--plot", "graph.svg")
    keys = "words", "edges", "components", "isolated", "max_degree", "diameter", "cut_words"
    assert [facts[key] for key in keys] == [7, 7, 2, 1, 4, 3, 1]
    assert facts["distances"] == {"1": 7, "2": 6, "3": 2}
    assert "3 steps apart: cat–dog, cut–dog" in cli("analyze", "--length", 3).stdout
    assert cli.json("analyze", "dog", "--plot", "dog.png")["farthest"] == ["cat", "cut"]
    assert "Neighbours" in Path("graph.svg").read_text()
    assert "no words of 9 letters" in cli.error("analyze", "--length", 9)
