"""What a word means."""

from doublets_db.services.word_list import WordList
from doublets_db.words.clues import clues


def short_definition(word_list: WordList, word: str) -> str | None:
    """The likeliest meaning of a cleaned word, on one line."""
    if own := word_list.definition(word):
        return " ".join(own.split())
    clue = clues().get(word)
    return clue.text if clue else None
