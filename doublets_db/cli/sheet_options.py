"""The options of a sheet, which reach a command as one argument, `sheet`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from doublets_db import Database, PhonicsChain, Puzzle
from doublets_db.cli import flags
from doublets_db.cli.session import Command, Decorator
from doublets_db.render.files import write_file
from doublets_db.sheets.formats import FORMATS, PAGE_OPTIONS
from doublets_db.sheets.options import PAPERS
from doublets_db.wording import counted, listed

# By their keywords in `SheetOptions`.
_OPTIONS = {
    "title": click.option("--title", help="The sheet's title."),
    "paper": click.option(
        "--paper",
        type=click.Choice(list(PAPERS), case_sensitive=False),
        default="a4",
        show_default=True,
        help="The sheet's size.",
    ),
    "per_page": flags.number("--per-page", "Puzzles on a page.  [default: as many as fit]"),
    "book": click.option(
        "--book", is_flag=True, help="Make the inside of a book, with the answers at the back."
    ),
    "no_key": click.option("--no-key", is_flag=True, help="Leave the answers off the sheet."),
    "lower_case": click.option(
        "--lower-case", is_flag=True, help="Print the puzzles in small letters."
    ),
}


@dataclass(frozen=True)
class SheetFiles:
    """The files that were asked for, if any, and the keywords of their sheet."""

    paths: Mapping[str, Path]  # By format.
    keywords: Mapping[str, Any]

    def write(self, database: Database, puzzles: Iterable[Puzzle | PhonicsChain]) -> list[str]:
        """Write the files, once all have been drawn without an error. Return notes to print."""
        drawn, notes = {}, []
        for name, path in self.paths.items():
            sheet = database.sheets.make(puzzles, **FORMATS[name].fitted(self.keywords))
            drawn[path] = database.sheets.write(sheet, name)
            notes.append(f"Wrote {path}.")
            if sheet.left_out:
                left_out = counted(sheet.left_out, "puzzle")
                notes.append(f"The book leaves out {left_out} with only one word to find.")
        for path, content in drawn.items():
            write_file(path, content)
        return notes


def _sheet_options(formats: list[str], keywords: list[str]) -> Decorator:
    files = [
        flags.output_file(f"--{it}", (f".{it}",), FORMATS[it].description, extra=None)
        for it in formats
    ]

    def decorate(command: Command) -> Command:
        @flags.combined(*files, *(_OPTIONS[keyword] for keyword in keywords))
        @wraps(command)
        def with_sheet(**arguments: Any) -> Any:
            paths = {name: path for name in formats if (path := arguments.pop(name))}
            if not paths:
                flags.refuse_without(listed([f"--{name}" for name in formats], "or"), *keywords)
            if "pdf" not in paths:
                flags.refuse_without("--pdf", *(it for it in keywords if it in PAGE_OPTIONS))
            sheet = SheetFiles(paths, {keyword: arguments.pop(keyword) for keyword in keywords})
            return command(sheet=sheet, **arguments)

        return with_sheet

    return decorate


ladder_sheet_options = _sheet_options(list(FORMATS), list(_OPTIONS))
phonics_sheet_options = _sheet_options(list(FORMATS), ["title", "paper", "no_key"])
board_sheet_options = _sheet_options(["pdf"], ["title", "paper", "no_key", "lower_case"])
