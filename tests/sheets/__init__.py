"""A puzzle to print, and ways to read a printed sheet."""

import io
from collections import namedtuple
from dataclasses import replace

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
    par=3,
    seed=7,
    word_list="mine",
    judge="mine",
)
CLUED = replace(PUZZLE, style="clues", clues=(None, "Wager", "Night flier", None))

Piece = namedtuple("Piece", "text x y size")


def pages_of(pdf):
    """The text of each page, from a PDF's bytes or its path."""
    pages = PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def pieces_of(pdf):
    """Each page's lines of text, with the place where each begins and the size of its type."""
    pages = []

    def note(text, _, matrix, font, size):
        if text.strip():
            pages[-1].append(Piece(text.strip(), *matrix[4:], size))

    for page in PdfReader(io.BytesIO(pdf)).pages:
        pages.append([])
        page.extract_text(visitor_text=note)
    return pages
