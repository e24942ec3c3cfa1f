"""Stage 1: from a path, standard input or an upload, to bytes and text."""

import gzip
import io
import os
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from doublets_db import limits
from doublets_db.advice import Remedy
from doublets_db.errors import InputError, LimitError, UnreadableFileError
from doublets_db.wording import quoted


@dataclass(frozen=True)
class FileContent:
    """A file that is already in memory, such as an upload. Its name is never opened."""

    name: str
    data: bytes


Readable = str | os.PathLike[str] | FileContent
STANDARD_INPUT = "-"


class Source:
    """A user's file, decompressed and held in memory so that it can be read more than once."""

    def __init__(self, name: str, data: bytes, encoding: str | None = None) -> None:
        self.name, self.data, self._chosen_encoding = name, data, encoding
        self.is_zip = data.startswith(b"PK\x03\x04")

    @classmethod
    def open(
        cls, given: Readable, encoding: str | None = None, most_bytes: int | None = None
    ) -> "Source":
        """Read the file, or refuse it if it is past the limit on size or on a line's length."""
        most = most_bytes or limits.MAX_BYTES
        content = given if isinstance(given, FileContent) else _read(given, most + 1)
        name, data = content.name, content.data
        try:
            if len(data) <= most and data.startswith(b"\x1f\x8b"):
                data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most + 1)
            source, size = cls(name, data, encoding), len(data)
            if size <= most and source.is_zip:
                size = sum(m.file_size for m in source.members() if "/media/" not in m.filename)
        except (OSError, EOFError, zlib.error, zipfile.BadZipFile, NotImplementedError) as error:
            raise InputError(f"{name} is a damaged gzip, xlsx or Word file: {error}") from None
        if size > most:
            raise LimitError(
                f"{name} holds more than {most >> 20} MB (after any decompression), which is the"
                " limit. Use a smaller file."
            )
        source.check_line_lengths(limits.MAX_LINE_BYTES)
        return source

    def members(self) -> list[zipfile.ZipInfo]:
        return zipfile.ZipFile(io.BytesIO(self.data)).infolist()

    @cached_property
    def encoding(self) -> str:
        if self._chosen_encoding:
            return self._chosen_encoding
        import chardet

        # DOS ends text with Ctrl-Z, which is no sign of binary data.
        guess = chardet.detect(self.data.rstrip(b"\x1a"), max_bytes=len(self.data) or 1)
        if self.data.startswith(b"%PDF"):
            raise InputError(f"{self.name} is a PDF. Copy its words into a text or Word file.")
        if guess["encoding"] is None:
            raise InputError(
                f"{self.name} is not text: it holds control codes or binary data"
                f" ({guess['mime_type']}). Save it as text, CSV, JSON, xlsx or docx.",
                "encoding",
                Remedy("encoding", lead="If it is text,"),
            )
        is_old = not guess["encoding"].lower().startswith(("utf", "ascii"))
        return "utf-8" if is_old and _is_damaged_utf8(self.data) else guess["encoding"]

    def raw_lines(self) -> Iterator[str]:
        try:
            text = io.TextIOWrapper(io.BytesIO(self.data), self.encoding)
            yield text.readline().removeprefix("\ufeff")
            yield from text
        except LookupError:
            cause = f"{quoted(self.encoding)} is not an encoding."
            raise InputError(cause, "encoding", Remedy.drop("encoding")) from None
        except UnicodeError:
            line = self.data.decode(self.encoding, "replace").partition("\ufffd")[0].count("\n") + 1
            cause = f"Line {line:,} of {self.name} is not valid {self.encoding}."
            if not self._chosen_encoding:
                raise InputError(f"{cause} Type it again, or save the file as UTF-8.") from None
            remedy = Remedy.drop("encoding", lead="To have its encoding detected,")
            raise InputError(cause, "encoding", remedy) from None

    def text(self) -> str:
        return "".join(self.raw_lines())

    def lines(self) -> Iterator[tuple[int, str]]:
        """Yield each line that is not blank, without outer spaces, after its number."""
        return (line for line in enumerate(map(str.strip, self.raw_lines()), 1) if line[1])

    @cached_property
    def line_count(self) -> int:
        return max(self.data.count(b"\n"), self.data.count(b"\r"))

    def check_line_lengths(self, most: int) -> None:
        start = 0
        while not self.is_zip and len(self.data) - start > most:
            end = max(self.data.rfind(mark, start, start + most + 1) for mark in (b"\n", b"\r"))
            if end < 0:
                line = self.data.count(b"\n", 0, start) + 1
                raise LimitError(
                    f"Line {line:,} of {self.name} is longer than {most >> 20} MB, which is the"
                    " limit. Break it into lines."
                )
            start = end + 1


def _is_damaged_utf8(data: bytes) -> bool:
    """Whether at least half of what is not ASCII is valid UTF-8, as is seldom so by chance."""
    text = data.decode(errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return beyond_ascii >= 2 * text.count("\ufffd") > 0


def given_name(given: Readable) -> str:
    return given.name if isinstance(given, FileContent) else os.fspath(given)


def is_standard_input(given: Readable) -> bool:
    return not isinstance(given, FileContent) and os.fspath(given) == STANDARD_INPUT


def _read(path: str | os.PathLike[str], most_bytes: int) -> FileContent:
    piped = is_standard_input(path)
    name = "standard input" if piped else os.fsencode(path).decode(errors="replace")
    if piped and sys.stdin is None:
        raise UnreadableFileError("Standard input is closed. Name a file.")
    try:
        with nullcontext(sys.stdin.buffer) if piped else Path(path).open("rb") as file:
            return FileContent(name, file.read(most_bytes))
    except FileNotFoundError:
        raise UnreadableFileError(f"{name} does not exist. Check the path.") from None
    except IsADirectoryError:
        raise UnreadableFileError(f"{name} is a folder. Name a file in it.") from None
    except (OSError, ValueError) as error:
        raise UnreadableFileError(f"{name} can't be read: {error}") from None
