import json
import re
import shutil
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from doublets_db.words import builtin
from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words
from tests.support import run_process

ROOT = Path(__file__).parents[2]


def words_of(name):
    return {word for group in builtin.word_list(name).by_length.values() for word in group.words}


@pytest.mark.slow
def test_each_list_holds_the_last_and_only_clean_words():
    lists = list(map(words_of, builtin.lists_in("en")))
    assert all(smaller < larger for smaller, larger in pairwise(lists))
    assert list(map(len, lists)) == list(map(builtin.size, builtin.lists_in("en")))
    assert all(re.fullmatch("[a-z]{2,}", word) for word in lists[-1])


def test_blocked_words_are_out_and_rude_words_are_in():
    labels, largest = offensive_words("en"), words_of("english-80")
    assert {labels[word] for word in largest & labels.keys()} == {"rude"}
    assert labels["hell"] == labels["ass"] == "rude"
    assert {"hell", "ass"} <= largest


def test_accented_words_and_variant_spellings_are_in():
    assert {"cafe", "fete"} <= words_of("english-35")
    assert {"gaol", "hah", "nite"} <= words_of("english-70") - words_of("english-50")


def test_clipped_words_are_in_and_mere_abbreviations_are_not():
    assert {"app", "apps", "bot", "tech", "admin", "maths"} <= words_of("english-50")
    assert words_of("english-80").isdisjoint({"etc", "govt", "dept"})


def test_finding_the_lists_that_have_a_word():
    assert builtin.lists_with("oat") == ["english-50", "english-70", "english-80"]
    assert builtin.lists_with("qqq") == builtin.lists_with("z" * 60) == []


@pytest.mark.skipif(not Path("/usr/share/dict/scowl").is_dir(), reason="needs Debian's scowl")
@pytest.mark.slow
def test_the_script_makes_the_shipped_file():
    script = [sys.executable, ROOT / "scripts" / "build_english.py"]
    assert run_process("--output", "made.tsv", command=script).returncode == 0
    assert Path("made.tsv").read_bytes() == language_data("en").read("words.tsv")


@pytest.mark.slow
def test_a_folder_of_everyday_words_is_a_built_in_list(tmp_path, monkeypatch):
    data = shutil.copytree(ROOT / "data", tmp_path / "site" / "doublets_db_data")
    (data / "nb").mkdir()
    (data / "nb/everyday.tsv").write_text("båt\t8\ty\nvåt\t8\tn\nvår\t12\ty\n", "utf-8")
    (data / "sv").mkdir()
    (data / "sv/everyday.tsv").write_text("# Not begun.\n")
    monkeypatch.setenv("PYTHONPATH", str(data.parent))
    options = "--list", "norwegian-bokmål-everyday", "--format", "json"
    solved = run_process("solve", "båt", "vår", *options, encoding="utf-8")
    assert json.loads(solved.stdout)["chain"] == ["båt", "våt", "vår"]
    refused = run_process("solve", "hus", "mus", "--list", "swedish-everyday")
    assert '"hus" is not in swedish-everyday' in refused.stderr
