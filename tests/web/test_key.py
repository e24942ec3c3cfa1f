import os
import stat

import pytest

from doublets_db.web.key import owners_key


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_the_key_is_kept_private_and_is_replaced_if_it_was_not(tmp_path):
    key, path = owners_key(), tmp_path / "data-home" / "doublets-db" / "web-key"
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode), owners_key()) == (key, 0o600, key)
    path.chmod(0o644)
    assert owners_key() != key
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_text("")
    assert len(owners_key()) == 32


def test_a_key_that_cannot_be_kept_is_explained(cli, tmp_path):
    (tmp_path / "data-home").write_text("")
    assert "key can't be kept in" in cli.error("serve", "--port", 0)
