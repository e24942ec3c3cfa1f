"""A translator's files are read however they were saved, and a slip is named by its line."""

import re
from unicodedata import normalize

import pytest

from doublets_db.sheets.wording import wording_for
from doublets_db.words.language_data import language_data
from doublets_db.words.languages import LANGUAGES
from doublets_db.words.offensive import offensive_words
from scripts.check_languages import slips, strays

SOUND = {
    "everyday.tsv": [["hus", "8", "y"], ["åsna", "adult", "n", '"Envis som en ___"']],
    "related.tsv": [["hus", "mus", "partner", "y", "Från HUS till MUS"]],
    "offensive.tsv": [["fan", "rude"], ["jävel", "blocked"]],
    "endings.tsv": [["ar", "-", "e"], ["är", "-"]],
    "suffixes.tsv": [["lig", "-"]],
    "variants.tsv": [["ide", "idé"]],
    "places.tsv": [["Malmö"], ["Umeå"]],
    "function_words.tsv": [["på", "preposition", "ovanför och i kontakt med"]],
    "words.tsv": [["bil", "10"], ["hus", "35"]],
}
SAVED = {
    "plain": lambda text: f"{text}\n",
    "no last line end": lambda text: text,
    "byte-order mark": lambda text: f"\ufeff{text}\n",
    "byte-order mark and comment": lambda text: f"\ufeff# Ord\n{text}\n",
    "windows": lambda text: f"{text}\n".replace("\n", "\r\n"),
    "old mac": lambda text: f"# Ord\n{text}\n".replace("\n", "\r"),
    "blank lines": lambda text: f"\n{text}\n".replace("\n", "\n\n \t\n"),
    "comments": lambda text: f"{text}\n".replace("\n", "\n#mus\t8\ty\n  # Mer\n"),
    "padded by a spreadsheet": lambda text: f"{text}\n".replace("\n", "\t\t\n"),
    "spaces": lambda text: f" {text}\n".replace("\t", " \t ").replace("\n", " \n"),
    "decomposed": lambda text: normalize("NFD", text),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(trial_folder, saved):
    for name, rows in SOUND.items():
        text = "\n".join(map("\t".join, rows))
        (trial_folder / name).write_bytes(SAVED[saved](text).encode())
        assert language_data("sv").rows(name) == rows
    assert offensive_words("sv") == dict(SOUND["offensive.tsv"])
    assert list(slips("sv")) == []


@pytest.mark.parametrize(
    ("name", "line", "hint"),
    [
        ("everyday.tsv", "mus 8\ty", "with tabs between"),
        ("everyday.tsv", "mus\t6\ty", "8, 12 or adult"),
        ("everyday.tsv", "mus\t8\tGnagare", "y or n"),
        ("everyday.tsv", "mus\t8\ty\tLiten\tgnagare", "any clue"),
        ("everyday.tsv", "t-tröja\t8\ty", "a word"),
        ("related.tsv", "hus\tmus\ty\tHUS och MUS", "how they are related"),
        ("related.tsv", "hus\tmus\tpartnr\ty\tHUS och MUS", "partner"),
        ("everyday.tsv", "ng'ombe\t8\ty", "letters alone"),
        ("offensive.tsv", "skit", "blocked or rude"),
        ("offensive.tsv", "skit\tblock", "blocked or rude"),
        ("endings.tsv", "or -", "an ending"),
        ("suffixes.tsv", "het", "an ending"),
        ("variants.tsv", "mej mig", "spellings"),
        ("places.tsv", "Lund\tYstad", "one name"),
        ("function_words.tsv", "och\tsamt", "part of speech"),
        ("words.tsv", "mus\t30", "SCOWL level"),
    ],
)
def test_a_slip_is_named_by_its_file_and_line(trial_folder, name, line, hint):
    sound = "\t".join(SOUND[name][0])
    (trial_folder / name).write_bytes(f"\ufeff# Ord\r\n\r\n{sound}\r\n{line}\r\n{sound}".encode())
    (slip,) = slips("sv")
    assert re.search(f"{name}: Line 4 is .*{hint}", slip)


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_another_encoding_is_named(trial_folder, encoding, line):
    (trial_folder / "places.tsv").write_text("Lund\nUmeå\n", encoding)
    (slip,) = slips("sv")
    assert re.search(f"places.tsv: Line {line} is not UTF-8", slip)


@pytest.mark.parametrize("saved", ["byte-order mark", "windows", "old mac", "blank lines"])
def test_sheet_wording_reads_the_same_however_it_was_saved(trial_folder, saved):
    (trial_folder / "sheet.toml").write_bytes(SAVED[saved]('[page]\nname = "Namn"').encode())
    assert wording_for("sv").say("page.name") == "Namn"


@pytest.mark.parametrize(
    "line",
    [
        "first = den första",
        'forsta = "1"',
        'date = "{veckodag} {day}"',
        'date = "{weekday} {day"',
        'date = ["{day}", "{day}"]',
        'weekdays = ["måndag", "tisdag"]',
    ],
)
def test_a_slip_in_sheet_wording_is_named_by_its_line(trial_folder, line):
    (trial_folder / "sheet.toml").write_text(f'[page]\ndate = "Datum"\n\n[days]\n{line}\n', "utf-8")
    (slip,) = slips("sv")
    assert re.search(r"sheet\.toml: .*[Ll]ine 5\b", slip)


def test_sheet_wording_with_no_table_is_refused(trial_folder):
    (trial_folder / "sheet.toml").write_text('name = "Namn"\n')
    (slip,) = slips("sv")
    assert re.search(r"sheet\.toml: At the top, name needs its \[table\]", slip)


def test_a_file_or_folder_that_nothing_reads_is_named(trial_folder):
    (trial_folder / "everday.tsv").touch()
    (trial_folder.parent / "xx").mkdir()
    (trial_folder.parent / "xx/sheet.toml").touch()
    misspelt, unknown = strays(trial_folder.parent)
    assert misspelt.startswith("data/sv/everday.tsv: No file of this name is read.")
    assert unknown == "data/xx: It needs a row in words/languages.py."


def test_a_rude_noun_counts_though_it_has_its_capital(trial_folder):
    (trial_folder / "offensive.tsv").write_text("Fan\trude\n")
    assert offensive_words("sv") == {"fan": "rude"}


@pytest.mark.slow
def test_no_shipped_file_has_a_slip():
    assert [slip for language in LANGUAGES for slip in slips(language)] == []
    assert list(strays()) == []
