"""Pairs of words that belong together, each with a prompt in Carroll's manner."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from doublets_db.words.builtin import data_rows


class RelatedPair(NamedTuple):
    """Two words of one length, which everyday words join by changes of one letter."""

    start: str
    end: str
    kind: str  # How they are related, such as "opposite" or "compound".
    is_daily: bool  # Whether it is fit to be a daily doublet.
    prompt: str  # It has both words in capitals.


@cache
def related_pairs() -> Sequence[RelatedPair]:
    """In alphabetical order. No pair is there twice, in either direction."""
    return tuple(
        RelatedPair(start, end, kind, is_daily == "y", prompt)
        for start, end, kind, is_daily, prompt in data_rows("related.tsv")
    )
