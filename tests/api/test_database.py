import inspect
import sys
from pathlib import Path

import pytest

from doublets_db import Database, Doublets, DoubletsError, QueueChainManager
from doublets_db.words import builtin
from tests.support import pairwise_graph, random_rarities, run_process


def test_a_line_for_each_job(database):
    Path("pets.txt").write_text("cat\ncot\ndot\ndog\n")
    assert database.ingest("pets.txt").edges == 3
    assert Doublets(database.links("pets")).get_chain("cat", "dog", QueueChainManager()).steps == 3
    assert database.solve("cat", "dog", via="dot").run_id == 1
    assert database.runs(word="dot")[0]["chain"] == "cat cot dot dog"


def test_help_on_the_class_explains_every_name():
    names = [name for name in vars(Database) if not name.startswith("_")]
    assert [name for name in names if not inspect.getdoc(getattr(Database, name))] == []
    assert "avoid" in inspect.signature(Database.solve).parameters


@pytest.mark.parametrize("seed", range(5))
def test_stored_edges_match_a_pairwise_comparison(database, cli, seed):
    words = random_rarities(seed, 80, "abé", (1, 2, 3, 4, 5))
    cli.ingest(words)
    graph = pairwise_graph(words)
    assert sorted(cli.sql("SELECT word, neighbor FROM word_links")) == sorted(
        graph.to_directed().edges
    )
    assert all(set(database.links().get_candidates(w) or ()) == set(graph[w]) for w in words)


def test_candidates_need_no_query_once_loaded(database, cli, monkeypatch):
    cli.ingest("cat cot dot dog")
    links = database.links()
    links.get_candidates("cat")
    monkeypatch.delattr(database._workspace.store, "_engine")
    assert links.get_candidates("dot") == ("cot", "dog")
    monkeypatch.undo()


def test_live_links_never_load_another_lists_rows(database, cli):
    cli.ingest("cat cot")
    stale = database.links("mine")
    cli.ingest("cat cut", "--replace")
    with pytest.raises(DoubletsError, match="replaced"):
        stale.get_candidates("cat")
    assert database.links("mine").get_candidates("cat") == ("cut",)


def test_a_builtin_list_follows_the_shipped_file(db_path, monkeypatch):
    with Database(db_path) as database:
        database.lists.use("english-10")
    monkeypatch.setattr(builtin, "edition", lambda name: "next")
    monkeypatch.setattr(builtin, "_lines", lambda language: ["zag\t10", "zig\t10"])
    with Database(db_path) as database:
        assert database.solve("zig", "zag").word_list == "english-10"
        assert [(info.word_count, info.is_current) for info in database.lists()] == [(2, True)]


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from doublets_db import Chain, Doublets, Links", {"sqlalchemy", "numpy", "click"}),
        ("cli('--help')", {"sqlalchemy", "numpy", "rich"}),
        ("cli('solve', 'head', 'tail')", {"alembic", "numpy", "rich", "chardet", "networkx"}),
    ],
)
def test_slow_imports_are_kept_out(english, code, unwanted):
    script = f"""
import sys
def cli(*arguments):
    from doublets_db.cli.main import main
    try:
        main(arguments)
    except SystemExit as done:
        assert not done.code
{code}
print(*sys.modules)"""
    result = run_process(command=[sys.executable, "-c", script])
    assert (result.returncode, unwanted & set(result.stdout.split())) == (0, set())
