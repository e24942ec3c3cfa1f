"""Each folder imports only from below it, and the front ends go through `Database`."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

import doublets_db
from doublets_db.extras import kernels_are_compiled

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "doublets_db"
# From the bottom. The modules at the top of the package are below them all.
LAYERS = ["kernels", "words", "reading", "ladders", "boggle", "puzzles"]
LAYERS += "phonics store sheets api render web cli".split()  # noqa: SIM905
FRONT_ENDS = ("cli", "web")
SOURCES = sorted(path for layer in LAYERS for path in (PACKAGE / layer).rglob("*.py"))


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0]


def imports(path):
    """Each folder and name that is imported when the code runs, and not only for its types."""
    tree = ast.parse(path.read_text("utf-8"))
    tree.body = [n for n in tree.body if "if TYPE_CHECKING" not in ast.unparse(n).split(":")[0]]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "doublets_db":
            for name in node.names:
                is_module = name.name in LAYERS or (PACKAGE / f"{name.name}.py").exists()
                yield [*node.module.split("."), name.name if is_module else ""][1], name.name


@pytest.mark.parametrize("layer", LAYERS)
def test_nothing_imports_from_above(layer):
    above = {*LAYERS[LAYERS.index(layer) + 1 :], *([] if layer in FRONT_ENDS else [""])}
    paths = [path for path in SOURCES if layer_of(path) == layer]
    assert paths
    assert [(p.name, found) for p in paths for found in imports(p) if found[0] in above] == []


def test_a_front_end_takes_only_constants_from_below_database():
    below = set(LAYERS) - {"render", *FRONT_ENDS}
    paths = [path for path in SOURCES if layer_of(path) in FRONT_ENDS]
    taken = [(p.name, name) for p in paths for layer, name in imports(p) if layer in below]
    days = ("local_day", "local_time")  # They only word a stored time.
    assert [(file, name) for file, name in taken if not name.isupper() and name not in days] == []
    paths += (PACKAGE / "web").rglob("*.html")
    assert [
        p.name for p in paths if re.search(r"\._workspace|\._store", p.read_text("utf-8"))
    ] == []


@pytest.mark.slow
def test_only_the_command_line_spells_its_flags_and_commands():
    spelled = [
        (path.name, node.value)
        for path in SOURCES
        if layer_of(path) != "cli"
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and re.search(r"(^|[\s`])--[a-z]{2}|`doublets-db ", node.value)
    ]
    assert spelled == []


def test_every_public_name_is_there():
    assert all(getattr(doublets_db, name).__name__ == name for name in doublets_db.__all__)


def test_every_folder_of_code_is_a_package():
    """The build finds packages by their `__init__.py`, and would leave out any other folder."""
    folders = {path.parent for path in PACKAGE.rglob("*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []


def test_the_package_knows_whether_its_kernels_are_compiled():
    names = [path.stem for path in (PACKAGE / "kernels").glob("[a-z]*.py")]
    kernels = [import_module(f"doublets_db.kernels.{name}") for name in names]
    assert kernels_are_compiled() == all(Path(k.__file__).suffix != ".py" for k in kernels)
