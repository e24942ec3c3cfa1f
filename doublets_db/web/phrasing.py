"""Advice in the page's terms: the labels of the form at hand, and only what can be done on it."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from doublets_db.advice import Advice, Remedy, WayOut, by_sentence
from doublets_db.web.fields import Field
from doublets_db.web.forms import FilledForm
from doublets_db.wording import ARROW


class Phrase(NamedTuple):
    words: str
    change: str | None = None  # For a button: the field and value with which it sends the form.


def in_page_terms(message: str, form: FilledForm | None = None) -> list[Phrase]:
    """The cause, and then a sentence for each group of remedies of which the form has any."""
    advice = Advice(message)
    phrases = [Phrase(in_order(advice.cause))]
    for lead, ways in by_sentence(advice.remedies, lambda way: _phrase(way, form)) if form else ():
        for place, (words, change) in enumerate(ways):
            opening = ", or " if place else f" {lead} " if lead else " "
            words = words if place or lead else words[0].upper() + words[1:]
            phrases += [Phrase(opening), Phrase(words, change)]
        phrases.append(Phrase("."))
    return phrases


def in_order(text: str) -> str:
    """Right-to-left words on both sides of an arrow would change places, unless they are marked."""
    is_mixed = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return text.replace(ARROW, f"\N{LEFT-TO-RIGHT MARK}{ARROW}") if is_mixed else text


def options_in_words(options: Mapping[str, object], fields: Mapping[str, Field]) -> Iterator[str]:
    """Keywords of `Database`, as the form that has them labels them."""
    for keyword, value in options.items():
        field = fields.get(keyword)
        label = field.label if field else keyword
        if field and field.kind == "tick":
            yield label
        else:
            yield f"{label}: {', '.join(value) if isinstance(value, tuple) else value}"


def _phrase(remedy: WayOut, form: FilledForm) -> Phrase | None:
    if not isinstance(remedy, Remedy) or remedy.option not in form.fields:
        return None
    control = form[remedy.option]
    if (way := control.field.way(remedy, control.typed)) is None:
        return None
    if way.typed is None:
        return Phrase(way.words)
    return Phrase(way.words, urlencode({control.name: way.typed or [""]}, doseq=True))
