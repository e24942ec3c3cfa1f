"""The optional packages, and what to say when they are missing."""

from importlib.util import find_spec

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
