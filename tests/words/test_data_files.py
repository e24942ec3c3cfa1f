from pathlib import Path
from unicodedata import normalize

import pytest

from doublets_db import DoubletsError
from doublets_db.sheets.wording import wording_for
from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words

DATA = Path(__file__).parents[2] / "data"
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


@pytest.mark.parametrize(
    ("name", "line", "hint"),
    [
        ("everyday.tsv", "mus 8\ty", "with tabs between"),
        ("everyday.tsv", "mus\t6\ty", "8, 12 or adult"),
        ("everyday.tsv", "mus\t8\tGnagare", "y or n"),
        ("everyday.tsv", "mus\t8\ty\tLiten\tgnagare", "any clue"),
        ("everyday.tsv", "t-tröja\t8\ty", "a word"),
        ("related.tsv", "hus\tmus\ty\tHUS och MUS", "how they are related"),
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
    with pytest.raises(DoubletsError, match=f"{name}. Line 4 is .*{hint}"):
        language_data("sv").rows(name)


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_another_encoding_is_named(trial_folder, encoding, line):
    (trial_folder / "places.tsv").write_text("Lund\nUmeå\n", encoding)
    with pytest.raises(DoubletsError, match=f"places.tsv. Line {line} is not UTF-8"):
        language_data("sv").rows("places.tsv")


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
    with pytest.raises(DoubletsError, match=r"sheet\.toml\. .*[Ll]ine 5\b"):
        wording_for("sv")


def test_sheet_wording_with_no_table_is_refused(trial_folder):
    (trial_folder / "sheet.toml").write_text('name = "Namn"\n')
    with pytest.raises(DoubletsError, match=r"sheet\.toml\. At the top, name needs its \[table\]"):
        wording_for("sv")


def test_a_rude_noun_counts_though_it_has_its_capital(trial_folder):
    (trial_folder / "offensive.tsv").write_text("Fan\trude\n")
    assert offensive_words("sv") == {"fan": "rude"}


def test_a_command_reports_a_slip_as_an_error(trial_folder, cli):
    (trial_folder / "everyday.tsv").write_text("hus\t8\ty\nmus\t6\tn\n")
    cli.ingest("hus mus", "--language", "sv")
    assert 'everyday.tsv. Line 2 is "mus<tab>6<tab>n"' in cli.error("define", "hus")


def test_no_shipped_file_has_a_slip():
    for path in DATA.glob("*/*.tsv"):
        assert language_data(path.parent.name).table(path.name)
