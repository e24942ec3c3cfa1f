"""A cause and its ways out, as data that each front end words in its own terms."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeVar

Change = TypeVar("Change")


@dataclass(frozen=True)
class Remedy:
    """Something to do with an option, which is named by its keyword in `Database`.

    To "set" it with no `value` leaves the value to the user. A remedy with a `lead`, such as
    "To overwrite it,", begins a sentence. One without is another way to do the same. It works only
    together with those in `also`.
    """

    option: str
    value: object = None
    action: Literal["set", "change", "raise", "lower", "drop"] = "set"
    lead: str = ""
    also: tuple["Remedy", ...] = ()

    @classmethod
    def drop(cls, option: str, lead: str = "") -> Self:
        """Return the remedy of doing without an option."""
        return cls(option, action="drop", lead=lead)

    @property
    def changes(self) -> tuple["Remedy", ...]:
        """Each thing that must be done."""
        return replace(self, also=()), *self.also


def together(changes: Iterable[Remedy]) -> Remedy:
    """Return one remedy that makes all the changes."""
    first, *others = changes
    return replace(first, also=tuple(others))


def fewest_needed(changes: list[Change], is_enough: Callable[[list[Change]], bool]) -> list[Change]:
    """Make all the changes, and then take back each that is not needed, from the last.

    No one of them is enough alone. If all together are not enough either, return none.

    >>> fewest_needed([1, 2, 3, 4], lambda some: sum(some) >= 5)
    [2, 3]
    """
    if len(changes) < 2 or not is_enough(changes):
        return []
    for change in reversed(changes):
        rest = [other for other in changes if other != change]
        if len(rest) > 1 and is_enough(rest):
            changes = rest
    return changes


@dataclass(frozen=True)
class Referral:
    """Another use case that would help, named by its method of `Database`: "lists.use"."""

    method: str
    lead: str = ""
    keywords: Mapping[str, object] = field(default_factory=dict, hash=False)


WayOut = Remedy | Referral
# Gives the words for a way out, or None if it can't be taken in that front end.
Phrasing = Callable[[WayOut], str | None]
Phrased = TypeVar("Phrased")


class Advice(str):
    """A message. As text it is worded for a Python program.

    >>> Advice("The name is taken.", Remedy("replace", True, lead="To use it,"), Remedy("name"))
    'The name is taken. To use it, pass replace=True, or pass name.'
    """

    cause: str
    remedies: tuple[WayOut, ...]

    def __new__(cls, cause: str, *remedies: WayOut) -> Self:
        if isinstance(cause, Advice):
            remedies, cause = (*cause.remedies, *remedies), cause.cause
        advice = super().__new__(cls, _worded(cause, remedies, _in_python))
        advice.cause, advice.remedies = cause, remedies
        return advice

    def after(self, text: str) -> "Advice":
        """The same advice, with `text` before its cause."""
        return Advice(text + self.cause, *self.remedies)

    def within(self, keywords: Collection[str]) -> "Advice":
        """The same advice, for a use case that has only these keywords."""
        possible = (
            way
            for way in self.remedies
            if isinstance(way, Referral) or all(it.option in keywords for it in way.changes)
        )
        return Advice(self.cause, *possible)

    def worded(self, phrasing: Phrasing) -> str:
        """The message in a front end's terms. `phrasing` words one change at a time."""
        return _worded(self.cause, self.remedies, phrasing)


def by_sentence(
    remedies: Iterable[WayOut], phrasing: Callable[[WayOut], Phrased | None]
) -> list[tuple[str, list[Phrased]]]:
    """Each sentence's lead and phrases. One whose ways can't be taken is left out."""
    groups: list[tuple[str, list[Phrased]]] = []
    for remedy in remedies:
        if remedy.lead or not groups:
            groups.append((remedy.lead, []))
        if phrase := phrasing(remedy):
            groups[-1][1].append(phrase)
    return [(lead, phrases) for lead, phrases in groups if phrases]


def _worded(cause: str, remedies: tuple[WayOut, ...], phrasing: Phrasing) -> str:
    def whole(way: WayOut) -> str | None:
        parts = [phrasing(it) for it in (way.changes if isinstance(way, Remedy) else [way])]
        return " and ".join(filter(None, parts)) if all(parts) else None

    sentences = [cause]
    for lead, phrases in by_sentence(remedies, whole):
        ways = ", or ".join(phrases)
        sentences.append(f"{lead} {ways}." if lead else f"{ways[0].upper()}{ways[1:]}.")
    return " ".join(sentences)


def _in_python(way: WayOut) -> str:
    if isinstance(way, Referral):
        keywords = ", ".join(f"{name}={value!r}" for name, value in way.keywords.items())
        return f"call database.{way.method}({keywords})"
    if way.action != "set":
        return f"{way.action} {way.option}"
    return f"pass {way.option}" if way.value is None else f"pass {way.option}={way.value!r}"
