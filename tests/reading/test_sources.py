import gzip
import io
import zipfile

import pytest

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.chains import read_chains
from tests.reading.files import read, saved


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "hex"])
def test_a_wrong_encoding_is_refused(encoding):
    with pytest.raises(InputError, match="encoding"):
        read("bär".encode("cp1252"), encoding=encoding)


def test_the_size_limit_applies_after_decompression(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1 << 20)
    text, archive = b"cat\n" * 300_000, io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("sheet.xml", text)
    for content in (text, gzip.compress(text), archive.getvalue()):
        with pytest.raises(LimitError, match="1 MB"):
            read(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x1b[31mcat\x1b[0m\ncot\n", "control codes"),
        (b"\x89PNG\r\n\x1a\n" + bytes(40), "image/png"),
    ],
)
def test_what_is_not_text_is_refused_for_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_line_has_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LINE_BYTES", 1 << 20)
    longest = b"cat\n" + b"a" * (1 << 20)
    assert read(longest + b"\ncot").words == {"cat", "cot"}
    for reader in read, lambda content: read_chains(saved(content)):
        with pytest.raises(LimitError, match="Line 2 of source is longer than 1 MB"):
            reader(gzip.compress(longest + b"a\ncot"))


def test_too_many_lines_are_refused_before_any_is_decoded(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 3)
    with pytest.raises(LimitError, match="more than 3 lines"):
        read("cat\ncot\ndog\nhorse\n", encoding="klingon")
    assert len(read("cat\ncot\ndog\nhorse\n", max_letters=3).words) == 3
