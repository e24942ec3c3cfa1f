"""Make data/en/phonics.ttf from Debian's `fonts-sil-andika`: python scripts/build_font.py

It is Andika cut down to ASCII, so that an HTML file can carry it. Andika's licence reserves its
name for the whole font, so the copy has another.
"""

from pathlib import Path

import click
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

ANDIKA = "/usr/share/fonts/truetype/andika/Andika-Regular.ttf"
OUTPUT = Path(__file__).parent.parent / "data" / "en" / "phonics.ttf"
# The entries of a font's table of names, by their numbers in the OpenType specification.
NEW_NAMES = {
    1: "Doublets Phonics",
    3: "DoubletsPhonics",
    4: "Doublets Phonics",
    6: "DoubletsPhonics",
}
COPYRIGHT, STYLE, LICENCE_URL = 0, 2, 14


@click.command()
@click.argument("andika", default=ANDIKA, type=click.Path(exists=True))
@click.option("--output", default=OUTPUT, type=Path)
def main(andika: str, output: Path) -> None:
    """Write the printable ASCII characters of the font, with no ligatures."""
    font = TTFont(andika, recalcTimestamp=False)
    options = Options(layout_features=[], hinting=False, name_IDs=[COPYRIGHT, STYLE, LICENCE_URL])
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=range(0x20, 0x7F))
    subsetter.subset(font)
    for number, name in NEW_NAMES.items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)
    font.save(output)
    click.echo(f"{output.stat().st_size:,} bytes written.")


if __name__ == "__main__":
    main()
