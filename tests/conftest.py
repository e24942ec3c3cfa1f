import json
import shutil

import pytest
from click.testing import CliRunner

from doublets_db import Database
from doublets_db.cli.main import main


@pytest.fixture(autouse=True)
def db_path(tmp_path, monkeypatch):
    """Every test has its own folder and database, and can't reach the user's."""
    path = tmp_path / "test.db"
    monkeypatch.setenv("DOUBLETS_DB", str(path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data-home"))
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.chdir(tmp_path)
    return path


@pytest.fixture
def database(db_path):
    with Database(db_path) as opened:
        yield opened


@pytest.fixture(scope="session")
def english_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "english.db"
    with Database(path) as template:
        for name in ("english-35", "english-50", "english-80"):
            template.links(name)
    return path


@pytest.fixture
def english(english_template, db_path):
    """The test's database, with the usual built-in lists already stored."""
    shutil.copy(english_template, db_path)


class Cli:
    def __call__(self, *arguments, code=0, input=None):
        result = CliRunner().invoke(
            main, list(map(str, arguments)), input=input, catch_exceptions=False
        )
        assert result.exit_code == code, result.output
        return result

    def json(self, *arguments, **settings):
        return json.loads(self(*arguments, "--format", "json", **settings).stdout)

    def error(self, *arguments, **settings):
        return self(*arguments, code=2, **settings).stderr

    def ingest(self, words, *arguments, name="mine"):
        text = "\n".join(words.split() if isinstance(words, str) else words)
        return self.json("ingest", "-", "--name", name, *arguments, input=text + "\n")

    def sql(self, query):
        return [tuple(row.values()) for row in self.json("sql", query)]


@pytest.fixture
def cli():
    return Cli()
