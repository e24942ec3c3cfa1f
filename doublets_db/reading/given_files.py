"""Small files that stand for typed words: a spelling list, words to leave out, or a player's."""

from doublets_db import limits
from doublets_db.reading.cells import player_words
from doublets_db.reading.columns import Choices
from doublets_db.reading.entries import Entries, Facts
from doublets_db.reading.formats import ALL, flat_table
from doublets_db.reading.nested import starts_like_json
from doublets_db.reading.office import is_word_file, sheets
from doublets_db.reading.sources import Readable, Source
from doublets_db.reading.tables import Unread, is_comment
from doublets_db.wording import abridged, listed, quoted
from doublets_db.words.cleaning import Reason

_PUNCTUATED = Reason.APOSTROPHE, Reason.HYPHEN


def read_short_list(
    given: Readable, column: str | None, keeps_punctuated: bool = False
) -> tuple[list[tuple[str, Facts | None]], str | None]:
    """Return a word list's words with their facts, and a note of anything that was left out."""
    source = Source.open(given, most_bytes=limits.MAX_GIVEN_BYTES)
    if not source.data.strip():
        return [], None
    entries = Entries(source, Choices(column), wants_sentences=True)
    words, skipped = [], []
    for _, text, facts in entries:
        if isinstance(text, Unread) and not (keeps_punctuated and text.reason in _PUNCTUATED):
            skipped.append(text)
        else:
            words.append((str(text), facts))
    left_out = [f"skipped {listed(abridged(skipped, 5, quoted))}"] if skipped else []
    if entries.unused:
        left_out.append(f"did not use {listed(abridged(entries.unused, 5))}")
    return words, f"In {source.name}, {', and '.join(left_out)}." if left_out else None


def read_player_words(given: Readable) -> list[str]:
    """Return every word of a file, as it was written. It has no header and no columns."""
    return player_words(read_lines(given))


def read_lines(given: Readable) -> list[str]:
    """Return the lines or cells of a small file in any format, apart from its comments."""
    source = Source.open(given, most_bytes=limits.MAX_GIVEN_BYTES)
    if source.is_zip:
        tables = (
            [flat_table(source, splits_definitions=False)]
            if is_word_file(source)
            else sheets(source)[0].values()
        )
        lines = [cell for table in tables for _, cells in table.read() for cell in cells if cell]
    elif starts_like_json(source):
        lines = [text for _, text, _ in Entries(source, Choices(ALL))]
    else:
        lines = [line for _, line in source.lines()]
    return [line for line in lines if not (type(line) is Unread or is_comment([line]))]
