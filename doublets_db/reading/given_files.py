"""Small files that stand for typed words: a spelling list, words to leave out, or a player's."""

from doublets_db import limits
from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.reading.cells import is_comment
from doublets_db.reading.columns import ALL, Choices
from doublets_db.reading.entries import Entries, Entry
from doublets_db.reading.nested import starts_like_json
from doublets_db.reading.office import is_word_file, sheets, word_text
from doublets_db.reading.sources import Readable, Source
from doublets_db.reading.tables import Marked, mostly
from doublets_db.wording import abridged, listed, quoted
from doublets_db.words.cleaning import Reason

_PUNCTUATED = Reason.APOSTROPHE, Reason.HYPHEN


def read_short_list(
    given: Readable, column: str | None, keeps_punctuated: bool = False
) -> tuple[list[Entry], str | None]:
    """Return a word list's words, and a note of anything that was left out."""
    source = Source.open(given, most_bytes=limits.MAX_GIVEN_BYTES)
    if not source.data.strip():
        return [], None
    entries = Entries(source, Choices(column), wants_sentences=True)
    kept: list[Entry] = []
    skipped: list[str] = []
    for entry in entries:
        _, text, _, reason, _ = entry
        if reason and not (keeps_punctuated and reason in _PUNCTUATED):
            skipped.append(text)
        else:
            kept.append(entry)
    if column is None and _opens_with_title(source.name, kept):
        skipped.insert(0, kept.pop(0)[1])
    left_out = [f"skipped {listed(abridged(skipped, 5, quoted))}"] if skipped else []
    if entries.unused:
        left_out.append(f"did not use {listed(abridged(entries.unused, 5))}")
    return kept, f"In {source.name}, {', and '.join(left_out)}." if left_out else None


def _opens_with_title(name: str, words: list[Entry]) -> bool:
    """Whether the first word is a title: it has a capital, the others don't, and a gap follows.

    With no gap it could be either, so the file is refused.
    """
    if len(words) < 2 or not mostly(word.islower() for _, word, *_ in words[1:]):
        return False
    (line, first, *_, facts), (next_line, *_) = words[:2]
    if first == first.lower() or len(first) < 4 or facts or next_line == line:  # As "I" or "Mrs".
        return False
    if next_line > line + 1 and (len(words) == 2 or words[2][0] <= next_line + 1):
        return True
    raise InputError(
        f"In {name}, {quoted(first)} on line {line:,} could be a title or a word. Leave a blank"
        " line under a title, or write a word in lower case.",
        "column",
        Remedy("column", first, lead="Or if it is a title,"),
        Remedy("column", "1", lead="If it is a word,"),
    )


def read_lines(given: Readable) -> list[str]:
    """Return the lines or cells of a small file in any format, apart from its comments."""
    source = Source.open(given, most_bytes=limits.MAX_GIVEN_BYTES)
    if is_word_file(source):
        lines = [line for _, line in word_text(source).lines()]
    elif source.is_zip:
        found, hidden = sheets(source)
        rows = (row for title in found if title not in hidden for _, row in found[title])
        lines = [cell for cells in rows for cell in cells if cell]
    elif starts_like_json(source):
        lines = [text for _, text, _, reason, _ in Entries(source, Choices(ALL)) if not reason]
    else:
        lines = [line for _, line in source.lines()]
    return [line for line in lines if not (isinstance(line, Marked) or is_comment([line]))]
