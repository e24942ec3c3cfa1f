"""What must be settled before any test module is imported."""

import os
import signal
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import find_spec

# A background job ignores Ctrl-C, `nohup` ignores HUP, and so would the processes that tests end.
for each in signal.Signals:
    if each.name in ("SIGINT", "SIGHUP", "SIGTERM") and signal.getsignal(each) is signal.SIG_IGN:
        signal.signal(each, signal.default_int_handler)

# Runs the kernels from their source, as a machine with no compiler does.
if os.environ.get("INTERPRET_KERNELS"):
    (folder,) = find_spec("doublets_db.kernels").submodule_search_locations
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
    assert find_spec("doublets_db.kernels.adjacency").origin.endswith(".py")
