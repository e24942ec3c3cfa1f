"""Reading the files in a language's folder, as translators really save them."""

import re
from importlib.resources import files
from string import punctuation
from typing import IO
from unicodedata import normalize

from doublets_db.errors import DoubletsError
from doublets_db.wording import quoted
from doublets_db.words.languages import LANGUAGES

_WORD = rf"[^\s0-9’{re.escape(punctuation)}]+"
_TEXT = r"\S(?:[^\t\n]*\S)?"
_ENDINGS = rf"{_WORD}(?:\t(?:-|{_WORD}))+", "an ending, and each thing that a stem may lose or -"
# The pattern of each line of a tab-separated file, and the same in words.
_LINES = {
    "everyday.tsv": (
        rf"{_WORD}\t(?:8|12|adult)\t[yn](?:\t{_TEXT})?",
        "a word, its age (8, 12 or adult), whether it is a good end (y or n), and any clue",
    ),
    "related.tsv": (
        rf"{_WORD}\t{_WORD}\t{_TEXT}\t[yn]\t{_TEXT}",
        "two words, how they are related, whether they suit a daily (y or n), and a prompt",
    ),
    "offensive.tsv": (rf"{_WORD}\t(?:blocked|rude)", "a word and its label (blocked or rude)"),
    "endings.tsv": _ENDINGS,
    "suffixes.tsv": _ENDINGS,
    "variants.tsv": (rf"{_WORD}(?:\t{_WORD})+", "two or more spellings of one word"),
    "places.tsv": (_TEXT, "one name"),
    "function_words.tsv": (
        rf"{_WORD}\t{_TEXT}\t{_TEXT}",
        "a word, its part of speech and a definition",
    ),
    "words.tsv": (r"[a-z]++\t(?:[124678]0|35|5[05])", "a word from a to z and its SCOWL level"),
    "dice.tsv": (rf"{_TEXT}\t{_TEXT}", "an edition and its cubes"),
    "phonics.tsv": (rf"{_WORD}\t[58]\t{_TEXT}", "a word, its age (5 or 8) and its correspondences"),
    "correspondences.tsv": (
        rf"(?:{_TEXT}\t){{4}}[yn]\t(?:-|[0-9]+)",
        "a grapheme, a keyword, its sounds, their phonemes, y or n, and a stage or -",
    ),
}


def languages_with(name: str) -> list[str]:
    """The codes of the languages whose folder has a file of that name."""
    folders = files("doublets_db_data").iterdir()
    return sorted(it.name for it in folders if it.name in LANGUAGES and (it / name).is_file())


class DataFiles:
    """The files in data/<code>/. One that is missing reads as empty."""

    def __init__(self, language: str | None) -> None:
        self.language = language
        self._folder = files("doublets_db_data") / (language or "")

    def has(self, name: str) -> bool:
        return self.language is not None and self._folder.joinpath(name).is_file()

    def open(self, name: str) -> IO[bytes]:
        return self._folder.joinpath(name).open("rb")

    def read(self, name: str) -> bytes:
        return self._folder.joinpath(name).read_bytes() if self.has(name) else b""

    def text(self, name: str) -> str:
        """The file's text in NFC, with no byte-order mark and with plain line ends."""
        try:
            text = self._folder.joinpath(name).read_text("utf-8-sig") if self.has(name) else ""
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise self.slip(name, f"Line {line:,} is not UTF-8. Save the file as that.") from None
        return normalize("NFC", text)

    def table(self, name: str) -> str:
        """The text of a tab-separated file, less comments, blank lines and spaces around fields.

        A line that lacks the file's fields is an error.
        """
        pattern, fields = _LINES[name]

        def tidied(found: re.Match[str]) -> str:
            line = "\t".join(map(str.strip, found[0].strip().split("\t")))
            if not line or line.startswith("#"):
                return ""
            if re.fullmatch(pattern, line):
                return f"\n{line}"
            number = found.string.count("\n", 0, found.end())
            shown = quoted(line.replace("\t", "<tab>"))
            cause = f"Line {number:,} is {shown}. It needs {fields}, with tabs between fields."
            raise self.slip(name, cause)

        # One search passes over the sound lines, many times faster than a loop would.
        return re.sub(rf"\n(?!(?!#){pattern}\n).*", tidied, f"\n{self.text(name)}")[1:]

    def rows(self, name: str) -> list[list[str]]:
        """The fields of each line of such a file."""
        return [line.split("\t") for line in self.table(name).split("\n") if line]

    def slip(self, name: str, cause: str) -> DoubletsError:
        """Return the error for a mistake in one of the files."""
        return DoubletsError(f"Can't read {self._folder / name}. {cause}")
