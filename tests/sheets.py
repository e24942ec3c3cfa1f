"""Reading a printed sheet."""

import io

from pypdf import PdfReader


def pages_of(pdf):
    """The text of each page, from a PDF's bytes or its path."""
    pages = PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def text_of(pdf):
    return " ".join(pages_of(pdf))
