"""A puzzle to print, and ways to read a printed sheet."""

import io

from pypdf import PdfReader

from doublets_db import Puzzle

PUZZLE = Puzzle(
    chain=("wet", "bet", "bat", "bay"),
    prompt=None,
    clues=(None,) * 4,
    grade="hard",
    fewest_steps=3,
    count=1,
    shortcut=None,
    key_shortcut=None,
    others=(),
    style="plain",
    moves=("change",),
    age=None,
    seed=7,
    word_list="mine",
    judge="mine",
)


def pages_of(pdf):
    """The text of each page, from a PDF's bytes or its path."""
    pages = PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def text_of(pdf):
    return " ".join(pages_of(pdf))
