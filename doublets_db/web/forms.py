"""Reading a request's fields, and showing what is wrong with them."""

from collections.abc import Collection
from typing import Any, cast
from urllib.parse import urlencode

from flask import current_app, redirect, render_template, request, url_for
from werkzeug import Response

from doublets_db import Database
from doublets_db.errors import DoubletsError, GaveUpError, InputError
from doublets_db.wording import listed

Page = str | Response | tuple[str, int]

# What a user can put right by changing the form.
FORM_ERRORS = (InputError, GaveUpError)
LARGEST_ID = 2**62


def database() -> Database:
    return cast(Database, current_app.config["DATABASE"])


def text(name: str, longest: int = 100) -> str | None:
    value = request.values.get(name, "").strip()
    if len(value) > longest:
        raise InputError(f"That is longer than {longest:,} characters.", name)
    return value or None


def words(name: str, longest: int = 2000) -> str:
    return text(name, longest) or ""


def flag(name: str) -> bool:
    return bool(request.values.get(name))


def number(name: str, least: int, most: int) -> int | None:
    value = text(name)
    if value is not None and not (value.isdecimal() and least <= int(value) <= most):
        raise InputError(f"Give a whole number from {least:,} to {most:,}.", name)
    return None if value is None else int(value)


def choice(name: str, choices: Collection[str]) -> str | None:
    value = text(name)
    if value is not None and value not in choices:
        raise InputError(f"Choose {listed(choices, 'or')}.", name)
    return value


def list_name() -> str | None:
    return text("list") or current_app.config["FIRST_LIST"]


def list_names(default: str) -> tuple[list[str], str]:
    """The lists to offer, and the one to select."""
    lists = database().lists
    return lists.names(), current_app.config["FIRST_LIST"] or lists.current() or default


def see_result(endpoint: str, list_used: str) -> Response:
    """After a POST, go to an address that shows the same result and can be bookmarked."""
    fields = dict(request.form.lists()) | {"list": [list_used]}
    kept = {name: values for name, values in fields.items() if name != "token" and any(values)}
    return redirect(f"{url_for(endpoint)}?{urlencode(kept, doseq=True)}", 303)


def with_error(template: str, error: DoubletsError, **context: Any) -> tuple[str, int]:
    """The page again, with the message beside its field."""
    field = {"word_list": "list"}.get(error.field or "", error.field) or "form"
    return render_template(template, errors={field: error.advice}, **context), 400
