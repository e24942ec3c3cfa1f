"""The secret that tells the owner's browser from those of the computer's other accounts."""

import os
import re
from pathlib import Path
from secrets import token_hex
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path

from doublets_db.errors import InputError

_OPEN_TO_OTHERS = 0o077 if os.name == "posix" else 0  # Windows guards the whole folder instead.


def owners_key() -> str:
    """Return the stored key, or a new one if its file is gone or others could have read it."""
    path = user_data_path("doublets-db", appauthor=False) / "web-key"
    try:
        return _stored(path) or _new(path)
    except OSError as error:
        raise InputError(f"The page's key can't be kept in {path}: {error.strerror}.") from None


def new_key() -> str:
    return token_hex(16)


def _stored(path: Path) -> str | None:
    if not path.exists() or path.stat().st_mode & _OPEN_TO_OTHERS:
        return None
    key = path.read_text("ascii", "replace").strip()
    return key if re.fullmatch("[0-9a-f]{32}", key) else None


def _new(path: Path) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Such a file is its owner's alone from the moment that it is made.
    with NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(key := new_key())
    Path(draft.name).replace(path)
    return key
