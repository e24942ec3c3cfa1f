"""The one way in which a form is read, refused and shown again.

    with BEGIN.sent() as form:
        game = database().boggle.play(**form.checked())
        return see(".game", game_id=game.id)
    return menu()

An error in the block goes to its field, and the page that follows shows it with what was typed.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qs, urlencode

from flask import g, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from doublets_db.errors import DatabaseError, DoubletsError, InputError
from doublets_db.web.fields import Field, Typed

Page = Response | tuple[str, int]
Query = Mapping[str, object]

WHOLE_FORM = ""  # Where an error goes that belongs to none of the form's fields.


class Control(NamedTuple):
    """A field as a template shows it."""

    field: Field
    name: str
    id: str
    typed: Typed
    error: str | None


class Form:
    """Fields, each under the keyword of `Database` that it fills. It holds nothing of a request."""

    def __init__(self, form_id: str, /, **fields: Field) -> None:
        self.id, self.fields = form_id, fields

    def sent(self) -> "FilledForm":
        """As this request filled it in, after any remedy that was pressed."""
        sent = MultiDict(request.form if request.method == "POST" else request.args)
        for name, typed in parse_qs(sent.pop("remedy", ""), keep_blank_values=True).items():
            sent.setlist(name, typed)
        g.sent_form = form = FilledForm(self, sent)
        return form

    def shown(self, **typed: object) -> "FilledForm":
        """As it was sent, if it was, and otherwise new or with those values."""
        sent: FilledForm | None = g.get("sent_form")
        if sent and sent.id == self.id:
            return sent
        named = {self.fields[key].name or key if key in self.fields else key: value
                 for key, value in typed.items()}  # fmt: skip
        return FilledForm(self, MultiDict(_pairs(named)) if typed else None)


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
        if not isinstance(error, DoubletsError):
            return False
        if all(error.cause != known.cause for known in self.errors.values()):
            self.refuse([error])
        return True

    def __getitem__(self, keyword: str) -> Control:
        field, typed, error = self.fields[keyword], self._typed(keyword), self.errors.get(keyword)
        name = field.name or keyword
        return Control(field, name, f"{self.id}-{name}", typed, error.advice if error else None)

    def extend(self, fields: Mapping[str, Field]) -> None:
        """Add fields whose number depends on the request, such as one for each player."""
        self.fields |= fields
        for keyword, field in fields.items():
            try:
                self.values[keyword] = field.value(self._typed(keyword))
            except InputError as error:
                self.values[keyword], self.errors[keyword] = None, error

    def refuse(self, errors: Iterable[DoubletsError]) -> None:
        for error in errors:
            self.errors.setdefault(error.field if error.field in self.fields else WHOLE_FORM, error)

    def checked(self, keywords: Iterable[str] | None = None) -> dict[str, Any]:
        """The values of those fields, or of all. If any is wrong, this ends the block."""
        values = {keyword: self.values[keyword] for keyword in keywords or self.fields}
        for keyword in values.keys() & self.errors.keys():
            raise self.errors[keyword]
        return values

    def query(self, keywords: Iterable[str] | None = None) -> dict[str, Typed]:
        """The least that an address needs in order to fill in those fields again."""
        controls = map(self.__getitem__, self.fields if keywords is None else keywords)
        filled = ((control, list(filter(None, control.typed))) for control in controls)
        return {c.name: typed or [""] for c, typed in filled if typed != c.field.if_absent()}

    def has_news(self, keywords: Collection[str]) -> bool:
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


def address(endpoint: str, query: Query | None = None, **parts: Any) -> str:
    fields = urlencode(_pairs(query or {}))
    return url_for(endpoint, **parts) + (f"?{fields}" if fields else "")


def see(endpoint: str, query: Query | None = None, **parts: Any) -> Response:
    """Go on to an address that can be reloaded and bookmarked."""
    return redirect(address(endpoint, query, **parts), 303)


def _pairs(query: Query) -> list[tuple[str, str]]:
    lists = {k: v if isinstance(v, list | tuple) else [v] for k, v in query.items()}
    return [(name, str(v)) for name, values in lists.items() for v in values if v is not None]
