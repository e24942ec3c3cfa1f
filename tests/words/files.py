"""Making sources, and reading them without a database."""

import io
from typing import NamedTuple

import openpyxl

from doublets_db.words.entries import Choices
from doublets_db.words.letters import Letters
from doublets_db.words.reading import Reader
from doublets_db.words.sources import FileContent


class Reading(NamedTuple):
    word_list: object
    sources: list
    skipped: object
    duplicates: int

    @property
    def rarities(self):
        groups = self.word_list.by_length.values()
        return {word: rarity for group in groups for word, rarity in group.rarities().items()}

    @property
    def words(self):
        return set(self.rarities)


def read(*contents, name="source", **options):
    choices = Choices(**{key: options.pop(key) for key in Choices._fields if key in options})
    letters = Letters(options.pop("language", None), options.pop("fold_accents", False))
    reader = Reader(choices, letters=letters, **options)
    for content in contents:
        reader.read(FileContent(name, content.encode() if isinstance(content, str) else content))
    return Reading(
        reader.merger.word_list()[0], reader.summaries, reader.skipped, reader.duplicates
    )


def workbook(edit=None, **sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    book.save(content)
    return content.getvalue()


def brief(value):
    """A test's id."""
    return ascii(value[:24]) if isinstance(value, str) else type(value).__name__
