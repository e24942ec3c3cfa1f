"""Why a word is missing or there is no chain, and what would help."""

from functools import cache

from doublets_db.errors import UnknownWordError
from doublets_db.ladders.links import Links
from doublets_db.ladders.loaders import MemoryLoader
from doublets_db.ladders.options import Options
from doublets_db.services.word_list import WordList
from doublets_db.wording import counted, listed, quoted
from doublets_db.words import builtin
from doublets_db.words.clean_words import LengthGroup
from doublets_db.words.cleaning import Reason, clean, flaw

_SUGGESTIONS = 5
_REMEDIES = {
    Reason.NAME: " To keep it, ingest again with --names keep --replace.",
    Reason.HEADING: " If it is a word, put a header row above it and ingest again.",
}


def require_word(word_list: WordList, word: str, field: str | None = None) -> None:
    if word not in word_list.links:
        raise UnknownWordError(explain_missing(word_list, word), field)


def explain_missing(word_list: WordList, word: str) -> str:
    missing = f"{quoted(word)} is not in {word_list.name}."
    if not word:
        return "A word is missing. Type one."
    if entry := word_list.skipped(word):
        reason = Reason(entry.reason)
        return (
            f"{missing} Line {entry.line:,} of {entry.source} has {quoted(entry.entry)}, which was"
            f" skipped as an entry {reason.meaning}.{_REMEDIES.get(reason, '')}"
        )
    if fault := flaw(word):
        return f"{missing} No list keeps an entry {fault.meaning}."
    near = near_spellings(word_list, word)
    sentences = [missing]
    if near:
        sentences.append(f"Did you mean {listed(near, 'or')}?")
        if clean(near[0], fold_accents=True) == word:
            sentences.append("To ignore accents, ingest the list with --fold-accents.")
    if others := builtin.lists_with(word):
        sentences.append(f"It is in {others[0]}: add --list {others[0]}.")
    return " ".join(sentences)


def near_spellings(word_list: WordList, word: str) -> list[str]:
    """The closest words: a slip of accent or letter order first, then the commonest."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    ranked, bare = [], clean(word, fold_accents=True)
    for length in range(len(word) - 1, len(word) + 2):
        words, rarity = word_list.links.loader.words(length)
        close = process.extract(word, words, scorer=OSA.distance, score_cutoff=2, limit=200)
        for other, distance, place in close:
            distance *= clean(other, fold_accents=True) != bare
            if distance < min(3, len(word) / 2):
                ranked.append((distance, sorted(other) != sorted(word), rarity[place], other))
    ranked.sort()
    return [entry[-1] for entry in ranked[:_SUGGESTIONS] if entry[0] == ranked[0][0]]


def explain_no_chain(
    word_list: WordList, links: Links, start: str, end: str, options: Options
) -> str:
    graph = links.graph(len(start))
    stops = [start, *options.via, end]
    island = {word: graph.components[graph.numbers[word]] for word in stops}
    apart = next((word for word in stops if island[word] != island[start]), None)
    if apart is None:
        demands = {
            "avoids those words": options.avoid,
            f"passes through {', '.join(options.via)} with no word twice": options.via,
            f"has exactly {counted(options.steps or 0, 'step')}": options.steps is not None,
        }
        unmet = listed(demand for demand, made in demands.items() if made)
        return f"The words are connected, but no chain {unmet}."
    sizes = {word: graph.components.count(island[word]) for word in (start, apart)}
    if lonely := [quoted(word) for word, size in sizes.items() if size == 1]:
        reason = f"{listed(lonely)} {'has' if len(lonely) == 1 else 'have'} no neighbours."
    else:
        reason = (
            f"{quoted(start)} is on an island of {sizes[start]:,} words,"
            f" and {quoted(apart)} on another of {sizes[apart]:,}."
        )
    larger = _builtin_that_joins(word_list, stops, options)
    return f"{reason} {larger} joins them: add --list {larger}." if larger else reason


def _builtin_that_joins(word_list: WordList, stops: list[str], options: Options) -> str | None:
    def joins(name: str) -> bool:
        links = _builtin_links(name).with_moves(options.moves)
        if options.open_ends:
            links = links.with_words([stops[0], stops[-1]])
        elif not all(name in builtin.lists_with(word) for word in stops):
            return False
        graph = links.graph(len(stops[0]))
        found = graph.numbered(stops)
        return len(found) == len(stops) and len({graph.components[n] for n in found}) == 1

    # Each list holds the last, so if the largest fails they all do.
    *names, largest = builtin.LEVELS
    if builtin.size(largest) <= word_list.size or not joins(largest):
        return None
    return next((n for n in names if builtin.size(n) > word_list.size and joins(n)), largest)


class _BuiltinLoader(MemoryLoader):
    """Reads only the lengths that are asked for, and stores nothing."""

    def __init__(self, name: str) -> None:
        self._name = name

    def lengths(self) -> range:
        return builtin.lengths()

    def words(self, length: int) -> LengthGroup:
        return builtin.words_of_length(self._name, length)


@cache
def _builtin_links(name: str) -> Links:
    return Links(_BuiltinLoader(name))
