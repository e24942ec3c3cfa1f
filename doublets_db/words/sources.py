"""From a path, standard input or an upload, to bytes and lines of text."""

import gzip
import io
import os
import sys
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


StrPath = str | os.PathLike[str]
Readable = StrPath | FileContent
Line = tuple[int, str]
STANDARD_INPUT = "-"


class Source:
    """A user's file, decompressed and held in memory so that it can be read more than once."""

    def __init__(self, name: str, data: bytes, encoding: str | None = None) -> None:
        self.name = name
        # DOS ends text with Ctrl-Z. In UTF-16 or a workbook, which have zeros, it is just a byte.
        is_from_dos = b"\x1a" in data[-3:] and b"\0" not in data
        self.data = data.rstrip(b"\x1a\r\n") if is_from_dos else data
        self.chosen_encoding = encoding
        self._reader = io.BytesIO()

    @classmethod
    def open(cls, given: Readable, encoding: str | None = None) -> "Source":
        content = given if isinstance(given, FileContent) else _read(given)
        name, data = content.name, content.data
        check_size(name, len(data))
        if data.startswith(b"\x1f\x8b"):
            try:
                data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.MAX_BYTES + 1)
            except (OSError, EOFError, zlib.error) as error:
                raise InputError(f"{name} is a damaged gzip file: {error}") from None
            check_size(name, len(data))
        return cls(name, data, encoding)

    @cached_property
    def encoding(self) -> str:
        if self.chosen_encoding:
            return self.chosen_encoding
        import chardet

        guess = chardet.detect(self.data, max_bytes=len(self.data) or 1)
        if guess["encoding"] is None:
            is_known = (kind := guess["mime_type"]) != "application/octet-stream"
            cause = f"looks like {kind}" if is_known else "holds control codes or binary data"
            raise InputError(
                f"{self.name} is not text: it {cause}. Save it as text, CSV, JSON or xlsx.",
                "encoding",
                Remedy("encoding", lead="If it is text,"),
            )
        return guess["encoding"]

    @property
    def is_zip(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @property
    def bytes_read(self) -> int:
        """How far the latest pass over the lines has got."""
        return len(self.data) if self._reader.closed else self._reader.tell()

    def raw_lines(self) -> Iterator[str]:
        self._reader = io.BytesIO(self.data)
        try:
            text = io.TextIOWrapper(self._reader, self.encoding)
            yield text.readline().removeprefix("\ufeff")
            yield from text
        except LookupError:
            raise InputError(
                f"{quoted(self.encoding)} is not an encoding.",
                "encoding",
                Remedy("encoding", "utf-8"),
                Remedy("encoding", "cp1252"),
            ) from None
        except UnicodeError as error:
            raise InputError(
                f"{self.name} is not valid {self.encoding} ({error}).",
                "encoding",
                Remedy("encoding", lead="To name its real encoding,"),
            ) from None

    def text(self) -> str:
        return "".join(self.raw_lines())

    def lines(self) -> Iterator[Line]:
        """The lines that are not blank, without outer spaces, each after its number."""
        for number, line in enumerate(self.raw_lines(), 1):
            if line := line.strip():
                yield number, line


def given_name(given: Readable) -> str:
    return given.name if isinstance(given, FileContent) else os.fspath(given)


def is_standard_input(given: Readable) -> bool:
    return not isinstance(given, FileContent) and os.fspath(given) == STANDARD_INPUT


def _read(path: StrPath) -> FileContent:
    piped = is_standard_input(path)
    name = "standard input" if piped else os.fsencode(path).decode(errors="replace")
    if piped and sys.stdin is None:
        raise UnreadableFileError("Standard input is closed. Name a file.")
    if not piped and os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a long name.
        raise UnreadableFileError(f"{name} is a folder. Name a file in it.")
    try:
        with nullcontext(sys.stdin.buffer) if piped else Path(path).open("rb") as file:
            return FileContent(name, file.read(limits.MAX_BYTES + 1))
    except FileNotFoundError:
        raise UnreadableFileError(f"{name} does not exist. Check the path.") from None
    except (OSError, ValueError) as error:
        raise UnreadableFileError(f"{name} can't be read: {error}") from None


def check_size(name: str, size: int) -> None:
    if size > limits.MAX_BYTES:
        raise LimitError(
            f"{name} holds more than {limits.MAX_BYTES >> 20} MB (after any decompression),"
            " which is the limit. Use a smaller file."
        )
