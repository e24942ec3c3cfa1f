"""The built-in lists of everyday words, as a teacher meets them."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from doublets_db.words import builtin
from doublets_db.words.language_data import language_data
from tests.sheets import text_of
from tests.store.old_databases import write_empty

WITH_CLUES = ["french-everyday", "german-everyday", "spanish-everyday"]
EVERYDAY = [*WITH_CLUES, "dutch-everyday", "italian-everyday", "portuguese-everyday"]


def everyday_words(name):
    return language_data(builtin.language_of(name)).everyday_words


@pytest.fixture
def taken(db_path):
    """A database of revision 0007, from before spanish-everyday was the name of a built-in list."""
    write_empty(db_path, "0007")
    with closing(sqlite3.connect(db_path)) as connection:
        connection.executescript("""
            INSERT INTO word_lists (id, name, sha256, word_count, edge_count, fold_accents,
                                    has_rarity, is_current, ingested_at, language)
            VALUES (1, 'spanish-everyday', 'older', 3, 0, 0, 0, 0, '2026', 'es');
            INSERT INTO word_lengths VALUES (1, 3, 0, 3);
            INSERT INTO words VALUES (1, 0, 'ave', 0, 0, NULL), (1, 1, 'uña', 0, 1, NULL),
                                     (1, 2, 'zas', 0, 2, NULL);
        """)


@pytest.mark.slow
@pytest.mark.parametrize("name", EVERYDAY)
def test_the_defaults_give_a_whole_set_for_children(database, name):
    words, puzzles = everyday_words(name), database.puzzles(word_list=name, seed=1)
    assert (len(puzzles), puzzles.judge, puzzles.shortfalls) == (10, name, ())
    assert all(words[it.start].is_good_end and words[it.end].is_good_end for it in puzzles)
    assert {words[word].age for it in puzzles for word in it.chain} == {8}
    assert all(it.par == it.steps for it in puzzles)


@pytest.mark.slow
@pytest.mark.parametrize("name", EVERYDAY)
def test_boards_have_enough_words(database, name):
    boards = database.boggle.deal(word_list=name, number=20, seed=1)
    assert sorted(board.word_count for board in boards)[2] >= 20
    (again,) = database.boggle.deal(word_list=name, seed=boards[5].seed)
    assert again.board == boards[5].board


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_CLUES)
def test_the_daily_and_a_clued_ladder_are_in_the_current_lists_language(database, name):
    database.lists.use(name)
    prompts = {pair.prompt for pair in language_data(builtin.language_of(name)).related_pairs}
    daily, clued = database.play_daily("2026-05-01"), database.play_clued(age=8, seed=1)
    assert {daily.prompt, clued.prompt} <= prompts
    assert clued.rungs[1].clue in {entry.clue for entry in everyday_words(name).values()}


def test_a_word_keeps_its_accents_when_it_is_defined(cli):
    clue = everyday_words("spanish-everyday")["papá"].clue
    assert cli.json("define", "PAPÁ", "--list", "spanish-everyday")["clue"] == clue
    assert '"canción"' in cli("define", "canción", "--list", "spanish-everyday", code=1).stderr


def test_a_refused_word_says_how_to_add_a_full_dictionary(cli):
    assert "Hunspell dictionary of Spanish" in cli.error(
        "solve", "casa", "tasa", "--list", "spanish-everyday"
    )
    assert "Hunspell" not in cli.error("solve", "cat", "cqt", "--list", "english-10")


@pytest.mark.slow
def test_a_users_list_of_that_name_stays_theirs(cli, taken):
    def words():
        return cli("lists", "export", "spanish-everyday").stdout.split()

    assert cli.json("solve", "zas", "zas", "--list", "spanish-everyday")["chain"] == ["zas"]
    cli("lists", "use", "spanish-everyday")
    assert words() == ["ave", "uña", "zas"]
    cli("ingest", "--from", "spanish-everyday", "--without", "ave", "--replace")
    assert words() == ["uña", "zas"]
    cli("lists", "remove", "spanish-everyday")
    assert words() == sorted(everyday_words("spanish-everyday"))


@pytest.mark.slow
def test_no_advice_offers_a_list_whose_name_is_taken(cli, taken):
    cli.ingest("casa cosa", "--language", "es", name="few")
    assert "spanish-everyday" not in cli.error("solve", "casa", "cama")
    cli("lists", "remove", "spanish-everyday")
    assert "add --list spanish-everyday" in cli.error("solve", "casa", "cama")


def test_a_new_list_may_not_take_the_name(cli):
    Path("Spanish-Everyday.txt").write_text("uva\nuna\n")
    assert "name of a built-in list" in cli.error("ingest", "Spanish-Everyday.txt", "--replace")


@pytest.fixture
def dictionary(cli):
    """The everyday words, among oddities that are as common and that join them better."""
    oddities = [f"{a}a{b}x" for a in "bcdfglmprst" for b in "bcdglmnrstz"]
    cli.ingest([*everyday_words("spanish-everyday"), *oddities], "--language", "es")


@pytest.mark.slow
def test_a_users_list_judges_while_answers_are_everyday_words(database, dictionary):
    puzzles = database.puzzles(number=30, seed=1)
    assert (len(puzzles), puzzles.judge) == (30, "mine")
    assert {w for it in puzzles for w in it.chain} <= everyday_words("spanish-everyday").keys()
    assert database.check(["casa", "casx", "caso"]).valid


@pytest.mark.slow
def test_a_set_falls_short_before_it_takes_a_dictionarys_other_words(cli, database):
    words = everyday_words("french-everyday")
    oddities = ["z" * n + "q" * (6 - n) for n in range(7)]
    cli.ingest([*words, *oddities], "--language", "fr")
    puzzles = database.puzzles(length=6, steps=6, number=50, seed=1)
    assert puzzles.shortfalls
    assert {word for it in puzzles for word in it.chain} <= words.keys()


@pytest.mark.slow
def test_a_note_names_the_other_words_that_a_puzzle_needs(cli, dictionary):
    note = cli("puzzle", "--start", "fagx", "--end", "cama").stderr
    assert "not everyday words of Spanish: " in note


@pytest.mark.slow
def test_a_note_says_when_a_language_has_no_chosen_words(cli):
    cli.ingest(builtin.words_of_length("english-35", 4).words, "--language", "pl")
    assert "No everyday words have been chosen for Polish" in cli("puzzle", "--number", 1).stderr


@pytest.mark.slow
def test_no_step_of_a_puzzle_is_only_an_accent(cli):
    def answer(start, end):
        (puzzle,) = cli.json("puzzle", "--start", start, "--end", end)
        return " ".join(puzzle["chain"])

    cli.ingest("mapa papa papá papo cana caña paña", "--language", "es")
    assert answer("mapa", "papá") == "mapa papa papo papá"
    assert answer("cana", "paña") == "cana caña paña"  # ñ is a letter of its own.


@pytest.mark.slow
def test_no_step_of_a_puzzle_counts_oe_as_one_letter(cli, database):
    cli.ingest("jour cour cœur sœur", "--language", "fr")
    puzzles = database.puzzles(steps=1, share_ends=True, seed=1)
    assert {frozenset(it.chain) for it in puzzles} == {
        frozenset(("jour", "cour")),
        frozenset(("cœur", "sœur")),
    }


@pytest.mark.slow
def test_a_spelling_word_with_oe_goes_in_the_grid(database):
    puzzles = database.puzzles(
        with_words="cœur,jour", clues=True, word_list="french-everyday", seed=1
    )
    assert [it.word for grid in puzzles[-1].grids for it in grid.hidden] == ["cœur"]


@pytest.mark.slow
def test_a_spelling_sheet_says_when_it_has_no_clues(cli):
    def made(words):
        options = "--list", "italian-everyday", "--clues", "--seed", 1, "--pdf", "it.pdf"
        note = cli("puzzle", "--with", words, *options).stderr
        return "has no clues" in note, "non hanno indizi" in text_of(Path("it.pdf").read_bytes())

    assert made("cane,luna") == (True, True)
    Path("mine.txt").write_text("cane: abbaia al postino\nluna: splende di notte\n")
    assert made("mine.txt") == (False, False)


@pytest.mark.slow
def test_a_short_set_of_long_words_names_the_steps_that_give_a_whole_one(cli):
    request = "puzzle", "--list", "french-everyday", "--length", 6, "--seed", 1
    assert "add --steps 5" in cli(*request, code=1).stderr
    assert len(cli.json(*request, "--steps", 5)) == 10


@pytest.mark.slow
def test_german_nouns_keep_their_capital_on_every_key(cli, database):
    german = "--list", "german-everyday"
    assert "Hund Hand Wand" in cli("puzzle", "--start", "hund", "--end", "wand", *german).stdout
    boards = database.boggle.deal(word_list="german-everyday", seed=1)
    words = everyday_words("german-everyday")
    written = {words[found.word].spelling for found in boards[0].key}
    assert any(map(str.istitle, written))
    assert written <= set(re.findall(r"\w+", text_of(database.boggle.sheet(boards))))
