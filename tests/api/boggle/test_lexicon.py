"""A first board is solved from part of its list, and must get the answers of the whole."""

import random

import pytest

from doublets_db import Database
from doublets_db.store.loader import StoredLoader


@pytest.mark.parametrize("seed", range(12))
def test_a_first_board_gets_what_the_whole_list_gives(database, db_path, tmp_path, seed):
    chance = random.Random(seed)
    letters = ["abcdefqu", "абвгдеёж", "aéßñ中文ωz"][seed % 3]
    words = {
        "".join(chance.choices(letters, k=chance.randint(2, 5))) for _ in range(40 << seed % 6)
    }
    counts = tmp_path / "counts.tsv"
    counts.write_text("".join(f"{w}\t{chance.randint(1, 10**6)}\n" for w in sorted(words)), "utf-8")
    database.ingest(counts, name="mine")
    tiles = [*letters[:4] * 2, "#", "x", f"[{letters[-2:]}]", f"[{letters[4] * 3}]"]
    board = "/".join("".join(chance.choices(tiles, k=3)) for _ in range(3))
    asked = [*chance.sample(sorted(words), 10), letters, letters[:3]]

    def answers(boggle):
        solved = boggle.solve(board, min_length=2)
        checked = boggle.check(board, asked, min_length=2)
        return solved.words, solved.unusual, checked.words

    first = answers(database.boggle)
    with Database(db_path) as other:
        other.boggle.solve("k" * 49)
        assert first == answers(other.boggle)


def test_a_tile_is_known_even_if_none_of_its_words_fits_the_board(cli, boggle):
    cli.ingest("cat zoo")
    (oddity,) = boggle.solve("cat/zyc/cat").unusual
    assert oddity.message == 'No word in the list has the tile "y".'


def test_only_a_second_board_reads_the_whole_list(cli, boggle, monkeypatch):
    cli.ingest("cat dogs")
    read, words = [], StoredLoader.words
    monkeypatch.setattr(StoredLoader, "words", lambda s, n: read.append(n) or words(s, n))
    assert [found.word for found in boggle.solve("ca/xt").words] == ["cat"]
    assert read == []
    assert [found.word for found in boggle.solve("do/gs").words] == ["dogs"]
    assert read == [3, 4]


def test_a_board_of_blanks_has_no_words(cli, boggle):
    cli.ingest("cat")
    assert boggle.solve("##/##").words == []
