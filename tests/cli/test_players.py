from pathlib import Path

import networkx as nx
import pytest


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat cot cog dot dog cut pig")


@pytest.mark.slow
def test_analyze(cli):
    (facts,) = cli.json("analyze", "--plot", "graph.svg")
    keys = "words", "edges", "components", "isolated", "max_degree", "diameter", "cut_words"
    assert [facts[key] for key in keys] == [7, 7, 2, 1, 4, 3, 1]
    assert facts["distances"] == {"1": 7, "2": 6, "3": 2}
    assert "3 steps apart: cat–dog, cut–dog" in cli("analyze", "--length", 3).stdout
    assert cli.json("analyze", "dog", "--plot", "dog.png")["farthest"] == ["cat", "cut"]
    assert "Neighbours" in Path("graph.svg").read_text()
    assert "no words of 9 letters" in cli.error("analyze", "--length", 9)


def test_a_missing_word_gives_the_way_back_from_a_current_list(cli):
    assert "`doublets-db lists use --default`" in cli.error("solve", "head", "tail")
    assert cli.json("lists", "use", "--default") == {"current": None}
    assert cli.json("solve", "head", "tail")["word_list"] == "english-50"
    assert "--default" not in cli.error("solve", "head", "tail", "--list", "mine")


def test_the_graph_as_graphml(cli):
    cli.ingest(["cat,900", "cot,1", "pig,900", "cold,30"], "--replace")
    graph = nx.parse_graphml(cli("lists", "export", "mine", "--format", "graphml").stdout)
    assert dict(graph.nodes(data="rarity")) == {"cat": 0, "cot": 16, "pig": 0, "cold": 8}
    assert list(graph.edges) == [("cat", "cot")]
    one_length = cli("lists", "export", "mine", "--format", "graphml", "--length", 4).stdout
    assert list(nx.parse_graphml(one_length)) == ["cold"]
