"""Make data/english.tsv from Debian's `scowl` package: python scripts/build_english.py"""

import re
from pathlib import Path

import click

from doublets_db.words.builtin import SCOWL_LEVELS, offensive_words

SPELLINGS = ("english", "american", "british")
OUTPUT = Path(__file__).parent.parent / "data" / "english.tsv"


@click.command()
@click.argument(
    "scowl", default="/usr/share/dict/scowl", type=click.Path(exists=True, path_type=Path)
)
@click.option("--output", default=OUTPUT, type=Path)
def main(scowl: Path, output: Path) -> None:
    """Write each word of the SCOWL folder with the first level that has it."""
    levels: dict[str, int] = {}
    for level in SCOWL_LEVELS:
        for spelling in SPELLINGS:
            text = (scowl / f"{spelling}-words.{level}").read_bytes()
            for word in re.findall(rb"^[a-z]{2,}$", text, re.MULTILINE):
                levels.setdefault(word.decode(), level)
    kept = [word for word in levels if offensive_words().get(word) != "blocked"]
    kept.sort(key=lambda word: (len(word), word))
    output.write_text("".join(f"{word}\t{levels[word]}\n" for word in kept), newline="\n")
    click.echo(f"{len(kept):,} words written, {len(levels) - len(kept):,} blocked.")


if __name__ == "__main__":
    main()
