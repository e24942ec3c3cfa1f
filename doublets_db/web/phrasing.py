"""Advice in the page's terms: the labels of the form at hand, and only what can be done on it."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from doublets_db.advice import Advice, Remedy, WayOut, by_sentence
from doublets_db.web.fields import Typed
from doublets_db.web.forms import FilledForm
from doublets_db.wording import ARROW


class Phrase(NamedTuple):
    words: str
    request: str | None = None  # For a button: the whole request that it sends, as a query string.


def in_page_terms(
    message: str, form: FilledForm | None = None, also: Mapping[str, Typed] | None = None
) -> list[Phrase]:
    """The cause, and then a sentence for each group of remedies of which the form has any.

    A button sends the request that got the advice, with its own changes and those in `also`.
    """
    advice = Advice(message)
    phrases = [Phrase(in_order(advice.cause))]
    if form is None:
        return phrases
    for lead, ways in by_sentence(advice.remedies, lambda way: _phrase(way, form, also or {})):
        # A button may fill its line, and would leave a stop alone on the next.
        ways[-1] = ways[-1]._replace(words=ways[-1].words + ".")
        first, *others = ways
        if lead:
            phrases += [Phrase(f" {lead} "), first]
        else:
            capitalised = first.words[0].upper() + first.words[1:]
            phrases += [Phrase(" "), Phrase(capitalised, first.request)]
        for other in others:
            phrases += [Phrase(", or "), other]
    return phrases


def in_order(text: str) -> str:
    """Right-to-left words on both sides of an arrow would change places, unless they are marked."""
    is_mixed = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return text.replace(ARROW, f"\N{LEFT-TO-RIGHT MARK}{ARROW}") if is_mixed else text


def _phrase(remedy: WayOut, form: FilledForm, also: Mapping[str, Typed]) -> Phrase | None:
    """None unless each of its changes can be made here. It is a button if each is exact."""
    if not isinstance(remedy, Remedy):
        return None
    ways = {}
    for change in remedy.changes:
        control = form[change.option] if change.option in form.fields else None
        if not control or not (way := control.field.way(change, control.typed)):
            return None
        ways[control.name] = way
    words = " and ".join(way.words for way in ways.values())
    if any(way.typed is None for way in ways.values()):
        return Phrase(words)
    changes = {name: way.typed or [""] for name, way in ways.items()}
    return Phrase(words, urlencode({**form.whole_request(), **also, **changes}, doseq=True))
