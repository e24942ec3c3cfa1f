import platform
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks import (
    boggle,
    build,
    checking,
    commands,
    counting,
    ingest,
    ladders,
    languages,
    limits,
    puzzles,
)
from benchmarks.harness import Bench
from doublets_db import DoubletsError

SECTIONS = {
    "ladders": ladders.run,
    "counting": counting.run,
    "boggle": boggle.run,
    "ingest": ingest.run,
    "commands": commands.run,
    "checking": checking.run,
    "puzzles": puzzles.run,
    "budget": counting.give_up,
    "records": boggle.climb,
    "scale": ingest.scale,
    "limits": limits.run,
    "languages": languages.run,
    "build": build.run,
}
USUAL = ("ladders", "counting", "boggle", "ingest", "commands", "checking")


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--words", default="english-70", help="A word file, or a built-in list's name.")
@click.option(
    "--hybrid-boggle",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A built checkout of github.com/danvk/hybrid-boggle.",
)
@click.option(
    "--large",
    default="/usr/share/dict/polish",
    type=click.Path(path_type=Path),
    help="The list that `scale` samples; by default Debian's wpolish.",
)
@click.option(
    "--baseline",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A git checkout whose build `build` compares with.",
)
@click.option("--tiny", is_flag=True, help="Very little work: check the answers, ignore the times.")
def main(
    sections: tuple[str, ...],
    words: str,
    hybrid_boggle: Path | None,
    large: Path,
    baseline: Path | None,
    tiny: bool,
) -> None:
    """Check that the product and its peers agree, then compare their CPU times on one thread.

    By default the sections are ladders, counting, boggle, ingest, commands and checking.
    """
    with TemporaryDirectory() as folder:
        try:
            bench = Bench(Path(folder), words, tiny, hybrid_boggle, large, baseline)
            click.echo(
                f"{Path(words).name}, {bench.word_list.size:,} words. {platform.machine()},"
                f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}."
            )
            with bench.database:
                for name in sections or USUAL:
                    click.echo(f"\n{name.capitalize()}")
                    SECTIONS[name](bench)
        except DoubletsError as error:
            raise click.ClickException(str(error)) from None


main()
