"""`pytest --interpreted` runs the kernels from their source, as a machine with no compiler does."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import find_spec


def pytest_addoption(parser):
    parser.addoption("--interpreted", action="store_true", help="don't use the compiled kernels")


def pytest_configure(config):
    if config.getoption("--interpreted"):
        assert "doublets_db.kernels.adjacency" not in sys.modules
        (folder,) = find_spec("doublets_db.kernels").submodule_search_locations
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
        assert find_spec("doublets_db.kernels.adjacency").origin.endswith(".py")
