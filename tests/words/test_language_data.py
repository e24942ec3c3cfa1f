import tomllib
from pathlib import Path

import pytest

from doublets_db.words.language_data import language_data
from doublets_db.words.languages import LANGUAGES
from tests.sheets import pages_of

ROOT = Path(__file__).parents[2]
EVERYDAY = "Bär\t8\ty\tBrummt im Wald\nBar\tadult\tn\nHase\t8\ty\nHose\t8\tn\tHat zwei Beine\n"


def test_words_are_cleaned_as_the_lists_are_and_keep_their_spelling(trial_folder):
    german = trial_folder.rename(trial_folder.with_name("de"))
    (german / "everyday.tsv").write_text(EVERYDAY, "utf-8")
    words = language_data("de", fold_accents=True).everyday_words
    assert words["baer"] == (8, True, "Brummt im Wald", "Bär")
    assert words["bar"] == (18, False, None, "Bar")


@pytest.mark.slow
def test_a_folder_of_files_gives_a_language_ages_clues_pairs_and_wording(trial_folder, cli):
    everyday = "hus\t8\ty\nmus\t8\tn\tGnagare\nmur\t8\tn\tAv sten\ndur\t8\ty\n"
    (trial_folder / "everyday.tsv").write_text(everyday)
    (trial_folder / "related.tsv").write_text("hus\tdur\tpartner\ty\tSjung om HUS i DUR\n")
    (trial_folder / "sheet.toml").write_text('[page]\nname = "Namn"\n')
    cli.ingest("hus mus mur dur", "--language", "sv")
    cli("puzzle", "--related", "--clues", "--age", 8, "--number", 1, "--pdf", "a.pdf")
    page = pages_of("a.pdf")[0]
    assert all(text in page for text in ("Namn", "Date", "Sjung om HUS i DUR", "Gnagare"))


def test_every_file_is_a_known_languages_and_is_packaged():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    patterns = settings["tool"]["setuptools"]["package-data"]["doublets_db_data"]
    data = ROOT / "data"
    files = {path for path in data.glob("*/*") if path.parent.name != "__pycache__"}
    assert {path.parent.name for path in files} <= {*LANGUAGES, "fonts"}
    assert files <= {path for pattern in patterns for path in data.glob(pattern)}
