"""Meanings for the pronouns, prepositions and other small words that WordNet leaves out."""

from collections.abc import Mapping
from functools import cache

from doublets_db.words.builtin import data_rows
from doublets_db.words.wordnet import Entry


@cache
def function_words() -> Mapping[str, Entry]:
    return {row[0]: Entry(*row) for row in data_rows("function_words.tsv")}
