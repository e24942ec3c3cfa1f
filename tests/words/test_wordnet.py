import re
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from doublets_db.words import builtin, wordnet
from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words
from tests.support import run_process

ROOT = Path(__file__).parents[2]


def look_up(word):
    senses = wordnet.look_up(word, language_data("en"))
    return [sense for sense in senses if sense.source == wordnet.WORDNET]


def members(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def all_said_of(word):
    return "\n".join(entry.definition for entry in look_up(word))


@pytest.mark.parametrize(
    ("word", "base", "part_of_speech"),
    [
        ("are", "be", "verb"),
        ("does", "do", "verb"),
        ("geese", "goose", "noun"),
        ("firemen", "fireman", "noun"),
        ("ponies", "pony", "noun"),
        ("boxes", "box", "noun"),
        ("hopped", "hop", "verb"),
        ("hoping", "hope", "verb"),
        ("tried", "try", "verb"),
        ("happiest", "happy", "adjective"),
        ("bats", "bat", "noun"),
        ("building", "building", "noun"),
        ("fiver", "fiver", "noun"),
        ("rose", "rose", "noun"),
    ],
)
def test_the_everyday_reading_is_first(word, base, part_of_speech):
    first = look_up(word)[0]
    assert (first.base, first.part_of_speech) == (base, part_of_speech)


@pytest.mark.parametrize(
    ("word", "bases"),
    [
        ("does", {"do", "doe"}),
        ("hoped", {"hope"}),
        ("planes", {"plane"}),
        ("seed", {"seed"}),
        ("pass", {"pass"}),
        ("news", {"news"}),
        ("goed", set()),
    ],
)
def test_a_word_leads_to_its_true_bases_only(word, bases):
    assert {entry.base for entry in look_up(word)} == bases


@pytest.mark.parametrize(
    ("word", "sense"),
    [("kite", "plaything"), ("tiger", "feline"), ("van", "truck"), ("tit", "birds")],
)
def test_the_everyday_sense_is_first(word, sense):
    assert sense in look_up(word)[0].definition


@pytest.mark.parametrize(
    ("word", "unwanted"),
    [
        ("spade", "Black"),
        ("tacos", "Mexican descent"),
        ("fairy", "homosexual"),
        ("tool", "penis"),
        ("slit", "genitals"),
        ("shrimp", "small people"),
        ("dog", "unattractive"),
        ("bush", "President"),
        ("china", "nation"),
        ("sat", "day of the week"),
    ],
)
def test_slurs_and_names_are_not_senses_of_common_words(word, unwanted):
    assert all_said_of(word)
    assert unwanted not in all_said_of(word)


def test_a_word_that_is_only_a_name_is_defined():
    assert "day of the week" in all_said_of("monday")


@pytest.mark.slow
def test_no_blocked_word_is_defined_or_used():
    text = b"".join(members(language_data("en").read("wordnet.zip")).values()).decode()
    labels = offensive_words("en")
    assert [w for w in set(re.findall(r"\b[a-z]+\b", text)) if labels.get(w) == "blocked"] == []


def test_examples_are_left_out():
    assert look_up("retell")[0].definition == "render verbally"


def test_a_look_up_unpacks_only_its_own_part(monkeypatch):
    opened, read = [], ZipFile.read
    monkeypatch.setattr(ZipFile, "read", lambda zip, name: opened.append(name) or read(zip, name))
    look_up("geese")
    assert opened == ["ge.tsv", "go.tsv"]


@pytest.mark.parametrize("text", ["", "q", "qx", "ca.", "cat\n", "кот", "a" * 1000])
def test_other_text_has_no_senses(text):
    assert look_up(text) == []


def test_function_words_are_listed_once_and_are_words():
    words = [row[0] for row in language_data("en").rows("function_words.tsv")]
    assert words == sorted(set(words))
    assert all(map(builtin.lists_with, words))


@pytest.mark.skipif(
    not Path("/usr/share/wordnet/index.sense").exists(),
    reason="needs Debian's wordnet-base and wordnet-sense-index",
)
@pytest.mark.slow
def test_the_script_makes_the_shipped_content():
    script = [sys.executable, ROOT / "scripts" / "build_wordnet.py"]
    assert run_process("--output", "made.zip", command=script).returncode == 0
    # Not the archive's own bytes, which depend on the version of zlib.
    made, shipped = (
        members(Path("made.zip").read_bytes()),
        members(language_data("en").read("wordnet.zip")),
    )
    assert [name for name in made | shipped if made.get(name) != shipped.get(name)] == []
