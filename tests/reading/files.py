"""Making sources, and reading them without a database."""

import io
from typing import NamedTuple

import docx
import openpyxl

from doublets_db.api.lists.gathering import Gatherer
from doublets_db.api.lists.options import IngestOptions
from doublets_db.progress import SILENT
from doublets_db.reading.sources import FileContent
from doublets_db.words.letters import Letters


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


def saved(content, name="source"):
    return FileContent(name, content.encode() if isinstance(content, str) else content)


def read(*contents, name="source", **keywords):
    options = IngestOptions(*(saved(content, name) for content in contents), **keywords)
    gatherer = Gatherer(options, Letters(options.language, options.fold_accents), SILENT)
    for source in options.sources:
        gatherer.add(source)
    word_list = gatherer.word_list()[0]
    return Reading(word_list, gatherer.summaries, gatherer.skipped, gatherer.duplicates)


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


def document(*blocks):
    """A Word file. A string is a paragraph, and a list of rows is a table."""
    file, content = docx.Document(), io.BytesIO()
    for block in blocks:
        if isinstance(block, str):
            file.add_paragraph(block)
            continue
        table = file.add_table(len(block), len(block[0]))
        for row, texts in zip(table.rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    file.save(content)
    return content.getvalue()


def brief(value):
    """A test's id."""
    return ascii(value[:24]) if isinstance(value, str) else type(value).__name__
