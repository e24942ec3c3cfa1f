"""Looking around a list's word graph."""

from collections.abc import Iterable

from doublets_db.api.lists.missing_words import require_word
from doublets_db.api.lists.word_list import WordList
from doublets_db.errors import InputError
from doublets_db.ladders.analysis import GraphFacts, WordFacts, graph_facts, word_facts
from doublets_db.progress import Progress
from doublets_db.wording import listed


def neighbors(word_list: WordList, typed: str, moves: str | Iterable[str]) -> tuple[str, ...]:
    word = word_list.clean(typed)
    require_word(word_list, word, "word")
    return word_list.links.with_moves(moves).get_candidates(word) or ()


def analyze_word(word_list: WordList, typed: str) -> WordFacts:
    word = word_list.clean(typed)
    require_word(word_list, word, "word")
    return word_facts(word_list.name, word_list.links.graph(len(word)), word)


def analyze_lengths(
    word_list: WordList, wanted: Iterable[int], progress: Progress
) -> list[GraphFacts]:
    """The facts for each wanted length, or for all."""
    loader = word_list.links.loader
    present = sorted(loader.lengths())
    lengths = sorted(set(wanted)) or present
    for length in lengths:
        if length not in present:
            raise InputError(
                f"{word_list.name} has no words of {length} letters."
                f" Its lengths are {listed(map(str, present))}.",
                "length",
            )
    # Not through `Links`, which would keep every length in memory.
    return [graph_facts(word_list.name, loader.graph(length), progress) for length in lengths]
