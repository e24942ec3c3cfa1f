"""How this copy of the package was installed."""

from importlib.util import find_spec
from pathlib import Path


def kernels_are_compiled() -> bool:
    """Whether they all are. One that is not gives the same answers, far more slowly."""
    sources = Path(__file__).with_name("kernels").glob("[a-z]*.py")
    specs = (find_spec(f"doublets_db.kernels.{source.stem}") for source in sources)
    return not any(spec and str(spec.origin).endswith(".py") for spec in specs)
