"""Moved."""

from doublets_db.reading.cells import chain_words

split_words = chain_words
