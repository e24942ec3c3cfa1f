import stat
import sys
from pathlib import Path

import pytest

from doublets_db import InputError
from doublets_db.render.files import write_file


def test_no_other_file_is_touched():
    Path(".a.png.part").write_text("mine")
    write_file(Path("a.png"), b"new")
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {
        ".a.png.part": b"mine",
        "a.png": b"new",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX links and permissions")
def test_a_replaced_file_keeps_its_link_and_stays_private():
    real, link = Path("real.png"), Path("link.png")
    real.touch(0o600)
    link.symlink_to(real)
    write_file(link, b"new")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


def test_a_failure_names_the_file_and_leaves_nothing():
    Path("a.png").mkdir()
    with pytest.raises(InputError, match=r"Can't write a\.png"):
        write_file(Path("a.png"), b"new")
    assert list(Path().iterdir()) == [Path("a.png")]
