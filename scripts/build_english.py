"""Make data/en/words.tsv from Debian's `scowl` package: python scripts/build_english.py"""

import re
from pathlib import Path

import click

from doublets_db.words.builtin import SCOWL_LEVELS
from doublets_db.words.letters import Letters
from doublets_db.words.offensive import offensive_words

# Each of SCOWL's spellings, and the least level that its words are given. A variant such as "nite"
# has the level of its usual spelling, which would put it in children's puzzles.
SPELLINGS = {"english": 0, "american": 0, "british": 0, "variant_1": 70, "british_variant_1": 70}
# Abbreviations that are spoken as words, such as app and maths. Word games accept them.
CLIPPED_WORDS = Path(__file__).with_name("clipped_words.tsv")
OUTPUT = Path(__file__).parent.parent / "data" / "en" / "words.tsv"


def plain_words(file: Path) -> list[str]:
    """Its lower-case words without their accents, as word games spell them: café is cafe."""
    entries = filter(str.islower, file.read_text(encoding="utf-8").split())
    words = map(Letters(fold_accents=True).clean, entries)
    return [word for word in words if re.fullmatch("[a-z]{2,}", word)]


@click.command()
@click.argument(
    "scowl", default="/usr/share/dict/scowl", type=click.Path(exists=True, path_type=Path)
)
@click.option("--output", default=OUTPUT, type=Path)
def main(scowl: Path, output: Path) -> None:
    """Write each word of the SCOWL folder with the first level that has it."""
    clipped = map(str.split, CLIPPED_WORDS.read_text(encoding="utf-8").splitlines()[1:])
    levels = {word: int(level) for word, level in clipped}
    for level in SCOWL_LEVELS:
        for spelling, least in SPELLINGS.items():
            for word in plain_words(scowl / f"{spelling}-words.{level}"):
                levels[word] = min(max(level, least), levels.get(word, SCOWL_LEVELS[-1]))
    kept = [word for word in levels if offensive_words("en").get(word) != "blocked"]
    kept.sort(key=lambda word: (len(word), word))
    output.write_text("".join(f"{word}\t{levels[word]}\n" for word in kept), newline="\n")
    click.echo(f"{len(kept):,} words written, {len(levels) - len(kept):,} blocked.")


if __name__ == "__main__":
    main()
