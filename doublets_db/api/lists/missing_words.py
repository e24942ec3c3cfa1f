"""Why a word is not in a list, and what would help."""

from collections.abc import Iterator

from doublets_db.advice import Advice, Referral, Remedy, WayOut
from doublets_db.api.lists.word_list import WordList
from doublets_db.errors import UnknownWordError
from doublets_db.extras import has_extra, needs_extra
from doublets_db.wording import listed, quoted
from doublets_db.words.cleaning import Reason, flaw
from doublets_db.words.languages import language_row
from doublets_db.words.letters import ANY_LETTERS

_SUGGESTIONS = 5


def require_word(word_list: WordList, word: str, field: str | None = None) -> None:
    if word not in word_list:
        raise UnknownWordError(explain_missing(word_list, word), field)


def not_in(word_list: WordList, word: str) -> str:
    return f"{quoted(word)} is not in {word_list.name}."


def explain_missing(word_list: WordList, word: str) -> Advice:
    missing = not_in(word_list, word)
    if not word:
        return Advice("A word is missing. Type one.")
    if entry := word_list.skipped(word):
        reason = Reason(entry.reason)
        cause = (
            f"{missing} Line {entry.line:,} of {entry.source} has {quoted(entry.entry)}, which was"
            f" skipped as an entry {reason.meaning}."
        )
        if reason is Reason.NAME:
            return Advice(cause, _ingest_again(word_list, "To keep it,", names="keep"))
        if reason is Reason.HEADING:
            cause += " If it is a word, put a header row above it and ingest again."
        return Advice(cause)
    if fault := flaw(word):
        return Advice(f"{missing} No list keeps an entry {fault.meaning}.")
    near = near_spellings(word_list, word)
    cause = f"{missing} Did you mean {listed(near, 'or')}?" if near else missing
    return Advice(with_dictionary_advice(cause, word_list), *_ways_out(word_list, word, near))


def with_dictionary_advice(cause: str, word_list: WordList) -> str:
    """Add how to get the other words of a language, if the list has only its everyday ones."""
    if not word_list.has_only_everyday_words:
        return cause
    name = language_row(word_list.language).name
    advice = (
        f"{cause} That list has only everyday words. For the rest, ingest a Hunspell dictionary of"
        f" {name} (a .dic and an .aff file, such as LibreOffice has), and use that list instead."
    )
    return advice if has_extra("languages") else f"{advice} {needs_extra('languages', 'That')}"


def _ingest_again(word_list: WordList, lead: str, **keywords: object) -> Referral:
    """The list is named twice, so that it is the one written and loses none of its words."""
    same = {"from_list": word_list.name, "name": word_list.name, "replace": True}
    return Referral("ingest", lead, keywords | same)


def _ways_out(word_list: WordList, word: str, near: list[str]) -> Iterator[WayOut]:
    if near and not word_list.is_builtin and word_list.letters.folded(near[0]) == word:
        yield _ingest_again(word_list, "To ignore accents,", fold_accents=True)
    if others := word_list.builtin_lists(word):
        yield Remedy("word_list", others[0], lead=f"It is in {others[0]}:")
    if not word_list.is_builtin and word_list.is_current:
        yield Referral("lists.use_default", lead="To go back to the built-in lists,")


def near_spellings(word_list: WordList, word: str) -> list[str]:
    """The closest words: a slip of accent or letter order first, then the commonest."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    ranked, bare = [], ANY_LETTERS.folded(word)
    for length in range(len(word) - 1, len(word) + 2):
        words, rarity = word_list.links.loader.words(length)
        close = process.extract(word, words, scorer=OSA.distance, score_cutoff=2, limit=200)
        for other, distance, place in close:
            distance *= ANY_LETTERS.folded(other) != bare
            if distance < min(3, len(word) / 2) and other not in word_list.rude_words:
                ranked.append((distance, sorted(other) != sorted(word), rarity[place], other))
    ranked.sort()
    return [entry[-1] for entry in ranked[:_SUGGESTIONS] if entry[0] == ranked[0][0]]
