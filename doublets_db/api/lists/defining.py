"""What a word means: to the user's own list, and then in its language."""

import re
from dataclasses import dataclass

from doublets_db.api.lists.missing_words import near_spellings
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.subject import Subject
from doublets_db.errors import InputError
from doublets_db.wording import listed, quoted
from doublets_db.words import builtin, wordnet
from doublets_db.words.cleaning import flaw
from doublets_db.words.wordnet import Sense


@dataclass(frozen=True)
class Meaning:
    """All that is known of a word. With no senses and no clue, `problem` says so."""

    word: str
    base: str  # That of the first sense, or else the word itself.
    clue: str | None
    senses: list[Sense]  # Likeliest first.
    problem: str | None


class Meanings(Subject):
    """What words mean."""

    def define(self, word: str, *, word_list: str | None = None) -> Meaning:
        """A word's senses and clue, in the language of `word_list` or else of the current list.

        The word need not be in that list. If it is, the list's own definition comes first.
        """
        chosen = self._catalog.open(word_list)
        word = chosen.clean(word)
        if not word:
            raise InputError("A word is missing. Type one.", "word")
        if fault := flaw(word):
            cause = f"{quoted(word)} can't be looked up: no list keeps an entry {fault.meaning}."
            raise InputError(cause, "word")
        if chosen.is_builtin and builtin.has_levels(chosen.language):  # Its café is cafe.
            word = chosen.letters.folded(word)
        senses, everyday = _senses(chosen, word), chosen.data.everyday_words.get(word)
        clue = everyday.clue if everyday else None
        problem = None if senses or clue else _explain_unknown(chosen, word)
        return Meaning(word, senses[0].base if senses else word, clue, senses, problem)


def short_definition(word_list: WordList, word: str) -> str | None:
    """A cleaned word's likeliest meaning, or else its clue. An inflection's begins with its base.

    Nobody asked for this one, so nothing rude is offered unless the user's own list says it.
    """
    if own := word_list.definition(word):
        return own
    if word in word_list.rude_words:
        return None
    for sense in _senses(word_list, word):
        text = sense.definition if sense.base == word else f"{sense.base}: {sense.definition}"
        if word_list.rude_words.isdisjoint(re.findall(r"\w+", text.lower())):
            return text
    everyday = word_list.data.everyday_words.get(word)
    return everyday.clue if everyday else None


def _senses(word_list: WordList, word: str) -> list[Sense]:
    known, own = wordnet.look_up(word, word_list.data), []
    for base in dict.fromkeys([word, *(sense.base for sense in known)]):
        if text := word_list.definition(base):
            own.append(Sense(None, text, word_list.name, base))
    return own + known


def _explain_unknown(word_list: WordList, word: str) -> str:
    unknown = f"No meaning is known for {quoted(word)}"
    if word_list.data.language is None:
        return f"{unknown}: {word_list.name} does not define it, and does not seem to be English."
    if word in word_list.links:
        return f"{unknown}, though it is in {word_list.name}."
    near = near_spellings(word_list, word)
    return f"{unknown}. Did you mean {listed(near, 'or')}?" if near else f"{unknown}."
