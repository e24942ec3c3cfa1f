"""The database that is being served, and the fields that several pages fill from it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from flask import abort, current_app

from doublets_db import Database
from doublets_db.errors import InputError
from doublets_db.web.fields import LARGEST_ID, Choice, NumberChoice, Ticks, Typed

ID = f"int(max={LARGEST_ID})"  # In a route.
AGE = NumberChoice("Age", hint="any", options={"8": "8 and up", "12": "12 and up"})
MOVES = Ticks(
    "Moves",
    default="change",
    options={
        "change": "Change a letter",
        "add-remove": "Add or drop a letter",
        "anagram": "Anagram",
    },
)


def database() -> Database:
    return cast(Database, current_app.config["DATABASE"])


def list_names() -> list[str]:
    return database().lists.names()


def first_list() -> str | None:
    """The list that every page offers first, if the user has chosen one."""
    return cast(str | None, current_app.config["FIRST_LIST"]) or database().lists.current()


def forget_first_list() -> None:
    """A choice that is made on the page replaces the one that the server was started with."""
    current_app.config["FIRST_LIST"] = None


@dataclass(frozen=True, kw_only=True)
class ListChoice(Choice):
    """A menu of word lists. It begins at the user's own choice, or else at the `default`.

    With neither it is blank, which leaves the choice to `Database`.
    """

    label: str = "Word list"
    name: str = "list"
    options: tuple[str, ...] = ()

    def labels(self) -> dict[str, str]:
        blank = {} if self.if_absent() else {"": "everyday English"}
        return blank | {name: name for name in list_names()}

    def if_absent(self) -> Typed:
        return [name] if (name := first_list() or self.default) else []

    def value(self, typed: Typed) -> object:
        return super().value(typed if any(typed) else self.if_absent())


@contextmanager
def or_not_found() -> Iterator[None]:
    """Answer 404 if the block can't find what the address names."""
    try:
        yield
    except InputError as error:
        abort(404, error.cause)
