from collections.abc import Iterator
from typing import Any

import click

from doublets_db import Ingested, SourceSummary
from doublets_db.advice import Advice, Remedy
from doublets_db.cli import flags
from doublets_db.cli.phrasing import in_flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.wording import abridged, counted, listed, quoted
from doublets_db.words.languages import LANGUAGES

_CSV_KEYS = ("name", "words", "edges", "sha256", "skipped", "status", "duplicates")
_RARITY_FROM = {"built-in": "the built-in lists", "wordfreq": "wordfreq"}
_MOST_SHOWN = 10


@click.command()
@click.argument("sources", nargs=-1, type=click.Path(readable=False))
@click.option("--name", help="The list's name; by default, the first file's.")
@click.option("--replace", is_flag=True, help="Overwrite a different list of that name.")
@click.option(
    "--from",
    "from_list",
    metavar="LIST",
    shell_complete=flags.complete_list_name,
    help="Start from this list's words. With no file and no --name, edit it in place.",
)
@flags.words_or_files("--without", "without", "Drop these words, or those of a file.")
@click.option(
    "--names", type=click.Choice(["keep", "skip"]), help="What to do with capitalised words."
)
@click.option("--language", metavar="CODE", help="The language of the words, such as de or es.")
@click.option("--fold-accents", is_flag=True, help="Strip the accents that the language can spare.")
@flags.number("--max-letters", "Leave out longer words.")
@flags.number("--top", "Keep only the N commonest words.")
@flags.encoding
@click.option("--column", metavar="N|NAME|all", help="The column or array of words.")
@click.option("--without-column", metavar="N|NAME|all", help="The same, in a file for --without.")
@click.option("--count-column", metavar="N|NAME|none", help="The column in which high is common.")
@click.option("--rank-column", metavar="N|NAME", help="The column in which low is common.")
@click.option("--sheet", metavar="NAME", help="The sheet of an xlsx workbook.")
@pass_session
def ingest(session: Session, sources: tuple[str, ...], **options: Any) -> None:
    """Store the words of SOURCES as one list, and make it the current list.

    A source is text, CSV, TSV, JSON, xlsx, docx, or JavaScript, TypeScript or Python, which is
    never run. It may be gzipped, or - for standard input. A Hunspell .dic is expanded by its .aff.

    \b
    Examples:
      doublets-db ingest words.txt --name mine
      doublets-db ingest --from english-35 --without gun,war --name school
      doublets-db ingest words.txt --language en --max-letters 5 --name short
    """
    result = session.database.ingest(*sources, **options)
    record = {key: value for key, value in vars(result).items() if key != "examples"}
    record["sources"] = [
        source._asdict() | {"advice": list(map(in_flags, source.advice))}
        for source in result.sources
    ]
    record["advice"] = list(map(in_flags, result.advice))
    session.show(record, _summary(result), columns=_CSV_KEYS)
    if session.format == "csv":  # It has no room for these.
        for note in result.advice:
            session.note(note)
        if result.not_found:
            session.note(_not_found(result))


def _summary(result: Ingested) -> Iterator[str]:
    size = [counted(result.words, "word"), counted(result.edges, "edge")]
    if result.definitions:
        size.append(counted(result.definitions, "definition"))
    yield f"{result.name}: {result.status}, with {listed(size)}. It is the current list."
    if result.from_list:
        added = f", and added {counted(result.added, 'word')}" if result.sources else ""
        yield f"  Started from {result.from_list}{added}."
    for source in result.sources:
        yield from _source_lines(source)
    for reason, examples in result.examples.items():
        shown = ", ".join(map(quoted, filter(None, examples)))
        skipped = f"{counted(result.skipped[reason], 'entry', 'entries')} {reason.meaning}"
        yield f"  Skipped {skipped}: {shown}" if shown else f"  Skipped {skipped}"
    if result.duplicates:
        yield f"  Merged {counted(result.duplicates, 'repeat')}."
    if result.dropped:
        yield f"  Dropped {_some(result.dropped)}."
    if result.not_found:
        yield f"  {_not_found(result)}"
    if result.rarer:
        yield f"  Left out {counted(result.rarer, 'rarer word')}."
    if result.language:
        borrowed = result.rarity_from and f", with rarities from {_RARITY_FROM[result.rarity_from]}"
        yield f"  Taken as {LANGUAGES[result.language]}{borrowed or ''}."
    if result.flagged:
        flagged = counted(result.flagged, "word")
        yield f"  Puzzles and hints leave out {flagged} that the dictionary would never suggest."
    yield from (advice.after("  ") for advice in result.advice)


def _source_lines(source: SourceSummary) -> Iterator[str]:
    encoding = f"{source.encoding}, " if source.encoding else ""
    yield f"  Read {source.source}: {encoding}{source.layout}."
    if source.accented and source.encoding:
        cause = f"    Accented words read as: {', '.join(source.accented)}."
        yield Advice(cause, Remedy("encoding", lead="If that is wrong,"))
    if source.unused:
        yield f"    Not used: {'; '.join(source.unused)}."
    yield from (advice.after("    ") for advice in source.advice)


def _not_found(result: Ingested) -> str:
    return f"Not there to drop: {_some(result.not_found)}."


def _some(words: list[str]) -> str:
    return listed(abridged(words, _MOST_SHOWN, quoted))
