"""Writing plots and sheets."""

import os
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from doublets_db.errors import InputError
from doublets_db.extras import require_extra
from doublets_db.wording import listed

PLOT_TYPES = (".png", ".svg", ".pdf")


def check_target(path: Path, option: str, suffixes: Collection[str], extra: str | None) -> None:
    """Fail before the work, where the file could not be written after it."""
    if extra:
        require_extra(extra, option)
    if path.suffix.lower() not in suffixes:
        raise InputError(f"{option} needs a name that ends in {listed(suffixes, 'or')}: {path}")
    if not path.parent.is_dir():
        raise InputError(f"Can't write {path}: the folder {path.parent} does not exist.")


def write_file(path: Path, content: bytes) -> None:
    """Write that file and no other. An earlier one gives way only to a whole new one.

    The new one keeps its permissions, and any symbolic link to it.
    """
    try:
        target = Path(os.path.realpath(path))
        with TemporaryDirectory(dir=target.parent, prefix=".writing-") as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(content)
            with suppress(OSError):  # There may be no earlier file.
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}.") from None
