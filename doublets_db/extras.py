"""The optional parts of an installation, and what to say when they are missing."""

from importlib.util import find_spec
from pathlib import Path

from doublets_db.errors import InputError

_EXTRAS = {
    "print": ("matplotlib",),
    "web": ("flask", "waitress"),
    "languages": ("spylls", "wordfreq"),
}


def has_extra(extra: str) -> bool:
    return all(map(find_spec, _EXTRAS[extra]))


def needs_extra(extra: str, purpose: str) -> str:
    return (
        f"{purpose} needs the {extra} extra. In the doublets-db folder, run:"
        f' pip install ".[{extra}]"'
    )


def require_extra(extra: str, purpose: str) -> None:
    if not has_extra(extra):
        raise InputError(needs_extra(extra, purpose))


def kernels_are_compiled() -> bool:
    """Whether they all are. One that is not gives the same answers, far more slowly."""
    sources = Path(__file__).with_name("kernels").glob("[a-z]*.py")
    specs = (find_spec(f"doublets_db.kernels.{source.stem}") for source in sources)
    return not any(spec and str(spec.origin).endswith(".py") for spec in specs)
