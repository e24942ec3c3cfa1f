from collections.abc import Iterator
from typing import Any

import click

from doublets_db.cli.options import encoding_option, output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.services.ingest import Ingested
from doublets_db.wording import counted, quoted


@click.command()
@click.argument("sources", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--name", help="The list's name; by default, the first file's.")
@click.option("--replace", is_flag=True, help="Overwrite a different list of that name.")
@click.option(
    "--names", type=click.Choice(["keep", "skip"]), help="What to do with capitalised words."
)
@click.option("--fold-accents", is_flag=True, help="Strip Latin and Greek accents.")
@encoding_option
@click.option("--column", metavar="N|NAME|all", help="The column of words.")
@click.option("--count-column", metavar="N|NAME|none", help="The column of counts.")
@click.option("--sheet", metavar="NAME", help="The sheet of an xlsx workbook.")
@output_options
@pass_session
def ingest(session: Session, sources: tuple[str, ...], **options: Any) -> None:
    """Store the words of SOURCES as one list, and make it the current list.

    A source is text, CSV, TSV, JSON or xlsx, gzipped or not, or - for standard input.

    \b
    Example:
      doublets-db ingest words.txt --name mine
    """
    result = session.database.ingest(*sources, **options)
    keys = ("name", "words", "edges", "sha256", "skipped", "status")
    record = {key: getattr(result, key) for key in keys} | {"duplicates": result.reading.duplicates}
    details = {"sources": [source._asdict() for source in result.reading.sources]}
    session.show(record | details, _summary(result), [record])


def _summary(result: Ingested) -> Iterator[str]:
    size = f"{counted(result.words, 'word')} and {counted(result.edges, 'edge')}"
    yield f"{result.name}: {result.status}, with {size}. It is the current list."
    for source in result.reading.sources:
        encoding = f"{source.encoding}, " if source.encoding else ""
        yield f"  Read {source.source}: {encoding}{source.layout}."
        if source.accented and source.encoding:
            words = ", ".join(source.accented)
            yield f"    Accented words read as: {words}. If that is wrong, name the --encoding."
    skipped = result.reading.skipped
    for reason, count in skipped.counts.most_common():
        examples = ", ".join(map(quoted, filter(None, skipped.examples[reason])))
        entries = counted(count, "entry", "entries")
        yield f"  Skipped {entries} {reason.meaning}{': ' if examples else ''}{examples}"
    if result.reading.duplicates:
        yield f"  Merged {counted(result.reading.duplicates, 'repeat')}."
