"""What a sheet of phonics chains shows. Its key is the teacher's script."""

from collections.abc import Sequence

from doublets_db.errors import InputError
from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Answer, Key, Section, Sheet, SoundWord, WordChain
from doublets_db.sheets.wording import wording_for
from doublets_db.wording import ARROW

# Phonics is in English only, so its wording is not in the languages' files.
_TITLE = "Word chains"
_RULE = "Listen to each word. Change one sound to make it. Write one sound in each box."
_FOR_THE_TEACHER = "Read out each line. Children make the word with their cards, and then write it."


def phonics_sheet(chains: Sequence[PhonicsChain], options: SheetOptions) -> Sheet:
    if options.book or options.per_page:
        cause = "Word chains are printed one to a page, and not as a book."
        raise InputError(cause, "book" if options.book else "per_page")
    numbered = list(enumerate(chains, 1))
    lessons = tuple(
        WordChain(number, tuple(map(SoundWord, it.chain, it.graphemes)), it.cards, it.instructions)
        for number, it in numbered
    )
    section = Section(wording_for("en"), _RULE, word_chains=lessons, is_for_children=True)
    title = options.title or _TITLE
    script = tuple(_script(number, chain) for number, chain in numbered)
    key = Key(f"{title}: for the teacher", _FOR_THE_TEACHER, script, sources=())
    return Sheet(title, (section,), None if options.no_key else key, options)


def _script(number: int, chain: PhonicsChain) -> Answer:
    cards = f"Cards: {', '.join(chain.cards)}"
    return Answer(number, ARROW.join(chain.chain), (cards,), chain.script)
