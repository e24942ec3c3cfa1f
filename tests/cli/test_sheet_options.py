from pathlib import Path

import pytest

from tests.sheets import pages_of


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--book", "--book has no meaning without --pdf"),
        ("--no-key", "--no-key has no meaning without --pdf"),
        ("--lower-case", "--lower-case has no meaning without --pdf"),
        ("--pdf a.pdf --book --no-key", "Drop --no-key, or drop --book."),
        ("--pdf a.pdf --book --steps 2", "only one word to find"),
        ("--pdf a.pdf --book --paper 6x9 --clues --per-page 9", "Lower --per-page"),
        (f"--pdf a.pdf --title {'a' * 201}", "at most 200 characters"),
    ],
)
def test_a_clash_is_refused_and_nothing_is_written_or_kept(cli, options, message):
    assert message in cli.error("puzzle", "--collection", "term", *options.split())
    assert (list(Path().glob("*.pdf*")), cli.json("collections")) == ([], [])


@pytest.mark.slow
def test_a_collection_becomes_a_book_and_what_it_leaves_out_is_counted(cli):
    for steps in 2, 4:
        cli("puzzle", "--steps", steps, "--number", 3, "--collection", "term")
    result = cli("collections", "show", "term", "--book", "--paper", "6x9", "--pdf", "book.pdf")
    assert "The book leaves out 3 puzzles with only one word to find." in result.stderr
    assert pages_of("book.pdf")[0].startswith("Doublets 3 word ladders")
