"""Collections that were stored a puzzle to a row, at revision 0007, open whole."""

import sqlite3
from contextlib import closing

import pytest

from doublets_db import Database, Puzzle
from tests.store.old_databases import write_empty

HISTORY = """SELECT collection, number, set_number, set_at, word_list, judge, start_word, end_word,
    steps, fewest_steps, grade, chain, shortcut, prompt, json_extract(clues, '$[1]'), moves, age,
    style, seed FROM puzzle_history ORDER BY collection, number"""
HEAD_TO_TAIL = ("head", "heal", "teal", "tell", "tall", "tail")


@pytest.fixture
def old(db_path):
    """Stores a puzzle as revision 0007 did, and returns the rows of the view."""
    write_empty(db_path, "0007")

    def store(collection, number, set_number, day, chain, **columns):
        words = chain.split()
        row = dict(collection=collection, number=number, set_number=set_number, chain=chain)  # noqa: C408
        row |= {"start_word": words[0], "end_word": words[-1], "steps": len(words) - 1}
        row |= {"set_at": f"2026-01-0{day}T10:00:00.000Z", "word_list": "mine", "judge": "big"}
        row |= {"seed": "7", "moves": "change", "style": "plain", "grade": "easy", "count": "1"}
        row |= {"fewest_steps": len(words) - 1, "clues": "[null, null]", "others": "[]", **columns}
        with closing(sqlite3.connect(db_path)) as connection, connection:
            places = ", ".join(f":{name}" for name in row)
            connection.execute(
                f"INSERT INTO collected_puzzles ({', '.join(row)}) VALUES ({places})", row
            )
            return connection.execute(HISTORY).fetchall()

    return store


def test_every_puzzle_and_every_row_of_the_view_is_kept(old, db_path):
    shortcut = "head heal teal taal tail"
    old("term", 1, 1, 1, "año ano")
    old("term", 2, 1, 1, "cat cot")
    rows = old(
        "term", 3, 2, 2, " ".join(HEAD_TO_TAIL), fewest_steps=4, shortcut=shortcut,
        key_shortcut=shortcut, prompt="Go", clues='[null, "Mend", null, null, null, null]',
        others='[["head", "tail"]]', seed="007", age=8, style="shuffle", language="en",
        moves="change anagram", count=str(2**70),
    )  # fmt: skip
    with Database(db_path) as database:
        first, _, last = database.collections.show("term")
        options = database.collections.sets("term")[-1].options
    expected = Puzzle(
        chain=HEAD_TO_TAIL,
        prompt="Go",
        clues=(None, "Mend", *[None] * 4),
        grade="easy",
        fewest_steps=4,
        count=2**70,
        shortcut=tuple(shortcut.split()),
        key_shortcut=tuple(shortcut.split()),
        others=(("head", "tail"),),
        style="shuffle",
        moves=("change", "anagram"),
        age=8,
        seed="007",
        word_list="mine",
        judge="big",
        language="en",
    )
    assert vars(expected).items() <= vars(last).items()
    assert (first.par, first.seed, last.number, options["shuffle"]) == (1, 7, 3, True)
    with closing(sqlite3.connect(db_path)) as connection:
        assert connection.execute(HISTORY).fetchall() == rows


def test_names_that_differ_only_in_capitals_become_one(old, db_path):
    old("class 3b", 1, 1, 2, "cat cot")
    old("Class 3B", 1, 1, 1, "dog dot")
    old("Class 3B", 2, 2, 3, "pig big")
    with Database(db_path) as database:
        assert [(it.name, it.sets) for it in database.collections()] == [("Class 3B", 3)]
        assert [it.start for it in database.collections.show("class 3b")] == ["dog", "pig", "cat"]


def test_word_chains_that_were_stored_with_only_a_seed_and_a_sheet_open(database):
    found = database.phonics(stage=1, seed=1, collection="Term")
    details = '{"kind": "phonics", "seed": 1, "sheet": {"title": "Owls"}}'
    with closing(sqlite3.connect(database.path)) as connection, connection:
        connection.execute("UPDATE puzzle_sets SET details = ?", [details])
    (kept,) = database.collections.sets("term")
    assert (kept.puzzles, kept.sheet) == (found.puzzles, {"title": "Owls"})
    assert (kept.kind, kept.options) == ("phonics", {"collection": "Term"})
