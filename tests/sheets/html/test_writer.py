import re
from dataclasses import replace
from pathlib import Path

import pytest

from doublets_db import LimitError
from doublets_db.api.games import judge_words
from doublets_db.sheets import html
from doublets_db.sheets.wording import wording_for
from doublets_db.words.offensive import offensive_words
from tests.sheets import CLUED, PUZZLE
from tests.sheets.html.playing import WORDS, data_of, judged_words


@pytest.mark.slow
def test_ten_puzzles_and_a_year_are_small_and_show_no_answer(english, cli):
    ten = cli.json("puzzle", "--number", 10, "--seed", 1, "--html", "ten.html")
    year = "--related", "--share-ends", "--number", 365, "--seed", 1
    cli("puzzle", *year, "--html", "year.html")
    cli("puzzle", *year, "--clues", "--html", "clued.html")
    assert Path("ten.html").stat().st_size <= 150_000
    assert max(Path(name).stat().st_size for name in ("year.html", "clued.html")) <= 400_000
    source = Path("ten.html").read_text("utf-8")
    assert not any(re.search(r"\W+".join(it["chain"][:2]), source, re.I) for it in ten)
    assert "@font-face" not in source


@pytest.mark.slow
def test_a_set_for_an_age_carries_no_rude_word(english, database):
    rude = offensive_words("en").keys()
    assert "hell" in judged_words(database.puzzle_game(database.puzzles(seed=1)))
    content = database.puzzle_game(database.puzzles(age=8, seed=1))
    source = re.sub(r'<script id="data".*', "", content.decode())
    data = data_of(content)
    text = f"{source} {data['sections']} {data['judges']['english-80']['rude']}"
    assert rude & {*judged_words(content), *re.findall(r"\w+", text.lower())} == set()


def test_a_game_has_only_the_words_that_can_be_reached(cli, database):
    cli.ingest(WORDS)
    assert judged_words(database.puzzle_game([PUZZLE])) == sorted(set(WORDS.split()) - {"zoo"})
    assert judged_words(database.puzzle_game([CLUED])) == []


def test_the_same_set_gives_the_same_file(cli, database):
    cli.ingest(WORDS)
    assert database.puzzle_game([PUZZLE]) == database.puzzle_game([PUZZLE])


def test_a_removed_judge_is_an_error_and_no_file_is_written(cli, database):
    cli.ingest(WORDS)
    database.collections.add("plain", [PUZZLE])
    database.collections.add("clued", [CLUED])
    database.lists.remove("mine")
    error = cli.error("collections", "show", "plain", "--pdf", "a.pdf", "--html", "a.html")
    assert "A game needs the list mine" in error
    assert list(Path().glob("a.*")) == []
    cli("collections", "show", "clued", "--html", "a.html")
    cli.ingest(WORDS)
    cli("collections", "show", "plain", "--html", "a.html")


def test_a_judge_too_large_for_a_game_is_refused(cli, database, monkeypatch):
    cli.ingest(WORDS)
    monkeypatch.setattr(judge_words, "MOST_IN_A_GAME", 8)
    with pytest.raises(
        LimitError, match="at most 8 words, and these puzzles could reach 9 in mine"
    ):
        database.puzzle_game([PUZZLE])


@pytest.mark.parametrize("option", [["--book"], ["--paper", "6x9"], ["--per-page", "2"]])
def test_an_option_of_pages_needs_a_pdf(cli, option):
    error = cli.error("puzzle", "--html", "a.html", *option)
    assert f"{option[0]} has no meaning without --pdf" in error
    assert not Path("a.html").exists()


def test_a_game_has_the_puzzles_that_its_book_leaves_out(cli, database):
    cli.ingest(WORDS)
    slight = replace(PUZZLE, chain=("met", "mat", "may"), clues=(None,) * 3)
    database.collections.add("both", [PUZZLE, slight])
    cli("collections", "show", "both", "--book", "--pdf", "a.pdf", "--html", "a.html")
    (section,) = data_of(Path("a.html").read_bytes())["sections"]
    assert [ladder["chain"][0] for ladder in section["ladders"]] == ["wet", "met"]


def test_every_phrase_that_a_script_names_exists():
    scripts = " ".join(it.read_text("utf-8") for it in Path(html.__file__).parent.glob("*.js"))
    names = set(re.findall(r'\b(?:say|tool)\("([\w.]+)"', scripts))
    assert len(names) > 40
    assert {it if "." in it else f"game.{it}" for it in names} <= wording_for("en").phrases.keys()
