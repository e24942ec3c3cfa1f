"""The one way in which a form is read, refused and shown again.

    with BEGIN.sent() as form:
        game = database().boggle.play(**form.checked())
        return see(".game", game_id=game.id, message="The game has begun.")
    return menu()

An error in the block goes to its field, and the page that follows shows it with what was typed.
A form that succeeds ends in `see`, so its result has an address and Back finds the form clean.
"""

from collections.abc import Collection, Iterable, Mapping
from textwrap import shorten
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qs

from flask import flash, g, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from doublets_db.advice import Remedy
from doublets_db.errors import DatabaseError, DoubletsError, InputError
from doublets_db.web.fields import Field, Typed

Page = Response | tuple[str, int]
Query = Mapping[str, Any]

WHOLE_FORM = ""  # Where an error goes that belongs to none of the form's fields.
_LONGEST_MESSAGE = 400  # It travels in a cookie.


class Control(NamedTuple):
    """A field as a template shows it."""

    field: Field
    name: str
    id: str
    typed: Typed
    error: str | None


class Form:
    """A form's fields, each under the keyword of `Database` that it fills. Requests share it."""

    def __init__(self, form_id: str, /, **fields: Field) -> None:
        self.id, self.fields = form_id, fields

    def sent(self) -> "FilledForm":
        """Return it as this request filled it in. A remedy's button overrides what was typed."""
        sent = MultiDict(request.form if request.method == "POST" else request.args)
        for name, typed in parse_qs(sent.pop("remedy", ""), keep_blank_values=True).items():
            sent.setlist(name, typed)
        g.sent_form = form = FilledForm(self, sent)
        return form

    def shown(self, **typed: object) -> "FilledForm":
        """Return it as this request sent it, if it did, and otherwise new or with those values."""
        sent: FilledForm | None = g.get("sent_form")
        if sent and sent.id == self.id:
            return sent
        filled = MultiDict[str, str]()
        for keyword, given in typed.items():
            name = self.fields[keyword].name if keyword in self.fields else ""
            values = given if isinstance(given, list | tuple) else [given]
            filled.setlist(name or keyword, [str(value) for value in values if value is not None])
        return FilledForm(self, filled if typed else None)


class FilledForm:
    """A form with what was typed in it, the values that this gives, and all that is wrong."""

    def __init__(self, form: Form, sent: MultiDict[str, str] | None) -> None:
        self.id, self.sent = form.id, sent
        self.fields: dict[str, Field] = {}
        self.values: dict[str, Any] = {}
        self.errors: dict[str, DoubletsError] = {}
        self.extend(form.fields)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        """Keep a user's error for the page to show, and carry on after the block."""
        if not isinstance(error, DoubletsError):
            return False
        if all(error.cause != known.cause for known in self.errors.values()):
            self.refuse([error])
        return True

    def __getitem__(self, keyword: str) -> Control:
        field, typed, error = self.fields[keyword], self._typed(keyword), self.errors.get(keyword)
        name = field.name or keyword
        return Control(field, name, f"{self.id}-{name}", typed, error.advice if error else None)

    @property
    def pressed(self) -> str:
        """The value of the button named "do" that sent it. A remedy presses the same one again."""
        return self.sent.get("do", "") if self.sent else ""

    @property
    def is_from_address(self) -> bool:
        """Whether the page's address filled it in, so that the page shows its result."""
        return request.method == "GET" and g.get("sent_form") is self

    def extend(self, fields: Mapping[str, Field]) -> None:
        """Add fields whose number depends on the request, such as one for each player."""
        self.fields |= fields
        for keyword, field in fields.items():
            try:
                self.values[keyword] = field.value(self._typed(keyword))
            except InputError as error:
                self.values[keyword], self.errors[keyword] = None, error

    def refuse(self, errors: Iterable[DoubletsError]) -> None:
        """Put each error beside its field, or else beside the first that its advice names."""
        for error in errors:
            options = [way.option for way in error.remedies if isinstance(way, Remedy)]
            places = (keyword for keyword in [error.field, *options] if keyword in self.fields)
            self.errors.setdefault(next(places, None) or WHOLE_FORM, error)

    def checked(self, keywords: Iterable[str] | None = None) -> dict[str, Any]:
        """Return the values of those fields, or of all. A wrong one raises its error."""
        values = {keyword: self.values[keyword] for keyword in keywords or self.fields}
        for keyword in values:
            if keyword in self.errors:
                raise self.errors[keyword]
        return values

    def query(self, keywords: Iterable[str] | None = None) -> dict[str, Typed]:
        """Return the shortest query that would fill in those fields, or all, as they are now."""
        query = {}
        for keyword in self.fields if keywords is None else keywords:
            control = self[keyword]
            typed = [text for text in control.typed if text]
            if typed != control.field.if_absent():
                query[control.name] = typed or [""]
        return query

    def whole_request(self) -> dict[str, Typed]:
        """What every control holds, blank or not, so that sending it overrides later typing."""
        controls = [self[keyword] for keyword, field in self.fields.items() if not field.is_bulky]
        pressed = {"do": [self.pressed]} if self.pressed else {}
        return {control.name: control.typed or [""] for control in controls} | pressed

    def in_panel(self, title: str) -> list[str]:
        """Return the keywords of the fields that are in that panel."""
        return [keyword for keyword, field in self.fields.items() if field.panel == title]

    def is_in_use(self, keywords: Collection[str]) -> bool:
        """Whether any of those fields has been changed, or has an error."""
        return bool(self.query(keywords) or self.errors.keys() & keywords)

    def _typed(self, keyword: str) -> Typed:
        field = self.fields[keyword]
        if self.sent is None:
            return field.initial()
        return self.sent.getlist(field.name or keyword) or field.if_absent()


def show(template: str, **context: object) -> Page:
    """The page, with a status that says whether the request's form was refused."""
    errors = list(g.sent_form.errors.values()) if "sent_form" in g else []
    return render_template(template, **context), max(map(status_of, errors), default=200)


def status_of(error: DoubletsError) -> int:
    return 503 if isinstance(error, DatabaseError) else 400


def see(endpoint: str, query: Query | None = None, *, message: str = "", **parts: Any) -> Response:
    """Go on to an address that can be reloaded and bookmarked, which shows the message once."""
    if message:
        flash(shorten(message, _LONGEST_MESSAGE, placeholder="…"))
    # A script's request would follow a redirect unseen, so forms.js asks to be told the address.
    status = 204 if "Navigates-Itself" in request.headers else 303
    return redirect(url_for(endpoint, **(query or {}), **parts), status)
