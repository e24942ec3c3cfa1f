"""INTERPRET_KERNELS=1 runs the kernels from their source, as a machine with no compiler does."""

import os
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import find_spec

if os.environ.get("INTERPRET_KERNELS"):
    (folder,) = find_spec("doublets_db.kernels").submodule_search_locations
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
    assert find_spec("doublets_db.kernels.adjacency").origin.endswith(".py")
