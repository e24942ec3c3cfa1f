from pathlib import Path

import pytest

from doublets_db import ChainManager, QueueChainManager, StrategyError

SOURCE = """\
from dataclasses import dataclass, field
from doublets_db import Chain, ChainManager

@dataclass
class Mine(ChainManager):
    end: str
    chains: list = field(default_factory=list)

    def put(self, chain):
        self.chains.append(chain)

    def take(self):
        {}
"""
GREEDY = "self.chains.sort(key=lambda c: sum(map(str.__eq__, c.last, self.end))); return self.chains.pop()"  # noqa: E501


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat bat cot cog dot dog")


def saved(take):
    Path("mine.py").write_text(SOURCE.format(take))
    return "mine.py:Mine"


@pytest.mark.slow
def test_it_is_recorded_under_its_name_and_plotted(cli):
    run = cli.json("solve", "cat", "dog", "--strategy", saved(GREEDY))
    assert (run["strategy"], run["steps"], run["candidates"]) == ("Mine", 3, 4)
    both = "--strategy", "queue", "--strategy", "mine.py:Mine"
    rows = cli.json("compare", "cat", "dog", *both, "--plot", "both.svg")
    assert [row["strategy"] for row in rows] == ["queue", "Mine"]
    assert "Mine" in Path("both.svg").read_text()


def test_its_history_is_shown_when_its_file_has_gone(cli):
    cli("solve", "cat", "dog", "--strategy", saved(GREEDY), "--revisit")
    Path("mine.py").unlink()
    assert "Mine" in cli("stats").stdout
    assert cli.json("runs", "show", 1)["command"].endswith("--strategy FILE.py:Mine --revisit")
    assert len(cli.json("runs", "--strategy", "Mine")) == 1


@pytest.mark.parametrize(
    ("take", "message"),
    [
        ("return self.chains[5]", "Mine.take (mine.py, line 13) raised IndexError"),
        ("raise SystemExit(0)", "line 13) raised SystemExit"),
        ("self.chains.pop()", "Mine.take (mine.py, line 12) returned None"),
        ("return self.chains.pop().last", "line 12) returned 'cat'"),
        ("return Chain(['cat', 'dog'])", "returned Chain(['cat', 'dog'])"),
        ("return self.chains[0]", "returned Chain(['cat'])"),
        ("return (", "Loading mine.py raised SyntaxError: '(' was never closed (mine.py, line 13)"),
    ],
)
def test_a_fault_is_named_at_its_own_line(cli, take, message):
    assert message in cli.error("solve", "cat", "dog", "--strategy", saved(take))
    assert cli.json("runs") == []


def test_it_may_import_its_neighbours_and_print(cli):
    Path("homework").mkdir()
    Path("homework/ends_of_lists.py").write_text("OLDEST = 0\n")
    take = "print('taking'); return self.chains.pop(OLDEST)"
    Path("homework/a.py").write_text("from ends_of_lists import OLDEST\n" + SOURCE.format(take))
    assert cli.json("solve", "cat", "dog", "--strategy", "homework/a.py:Mine")["steps"] == 3


def test_a_wrong_file_or_class(cli):
    saved(GREEDY)
    assert "It has Mine" in cli.error("solve", "cat", "dog", "--strategy", "mine.py:Mien")
    assert "not a file" in cli.error("solve", "cat", "dog", "--strategy", "other.py:Mine")


def test_from_python(database):
    class Breadth(QueueChainManager):
        pass

    class Unfinished(ChainManager):
        pass

    theirs, own = database.compare([("cat", "dog")], strategies=["queue", Breadth])
    assert own._replace(strategy="queue") == theirs
    with pytest.raises(StrategyError, match=r"Unfinished\.put is missing"):
        database.solve("cat", "dog", strategy=Unfinished)


def test_a_name_alone_never_loads_code(database):
    Path("trap.py").write_text("open('ran', 'w')")
    with pytest.raises(Exception, match="is not a strategy"):
        database.solve("cat", "dog", strategy="trap.py:Mine")
    assert not Path("ran").exists()
