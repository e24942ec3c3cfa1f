"""Writing plots and sheets."""

from collections.abc import Collection
from pathlib import Path

from doublets_db.errors import InputError
from doublets_db.extras import require_extra
from doublets_db.wording import listed

PLOT_TYPES = (".png", ".svg", ".pdf")


def check_target(path: Path, option: str, suffixes: Collection[str]) -> None:
    """Fail before the work, where the file could not be written after it."""
    require_extra("print", option)
    if path.suffix.lower() not in suffixes:
        raise InputError(f"{option} needs a name that ends in {listed(suffixes, 'or')}: {path}")
    if not path.parent.is_dir():
        raise InputError(f"Can't write {path}: the folder {path.parent} does not exist.")


def write_file(path: Path, content: bytes) -> None:
    """An earlier file of that name is replaced only by a whole new one."""
    draft = path.with_name(f".{path.name}.part")
    try:
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}.") from None
