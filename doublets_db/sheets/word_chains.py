"""What a sheet of phonics chains shows. Its key is the teacher's script."""

from collections.abc import Sequence

from doublets_db.errors import InputError
from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Answer, Key, Section, Sheet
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
    section = Section(wording_for("en"), _RULE, word_chains=tuple(chains))
    title = options.title or _TITLE
    script = tuple(_script(number, chain) for number, chain in enumerate(chains, 1))
    key = Key(f"{title}: for the teacher", _FOR_THE_TEACHER, script, sources=())
    return Sheet(title, (section,), None if options.no_key else key, options)


def _script(number: int, chain: PhonicsChain) -> Answer:
    cards = f"Cards: {', '.join(chain.cards)}"
    return Answer(number, ARROW.join(chain.chain), (cards,), chain.script)
