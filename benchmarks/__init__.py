"""The product beside its peers. Run `python -m benchmarks --help` from the project's root."""

import os

# Set before any peer is imported, so that all work is on one thread.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
