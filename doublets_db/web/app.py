"""Putting the pages together."""

import mimetypes

from flask import Flask, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, SecurityError

from doublets_db import Database
from doublets_db.errors import DoubletsError
from doublets_db.render.chains import letters_to_mark
from doublets_db.render.reviews import trend_in_words
from doublets_db.store.clock import local_day, local_time
from doublets_db.web import (
    boggle,
    collections,
    games,
    guard,
    lists,
    meanings,
    phonics,
    play,
    puzzles,
    runs,
    solve,
)
from doublets_db.web.forms import status_of
from doublets_db.web.phrasing import in_order, in_page_terms
from doublets_db.web.repeats import answer_repeats_alike
from doublets_db.wording import against_par, counted

# The system's own table may be wrong, and a browser would then refuse the file.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    database: Database, key: str, first_list: str | None = None, single_use_key: str | None = None
) -> Flask:
    """Return the web page of a database, for whoever shows `key`, or once, `single_use_key`.

    Each page offers `first_list` first, until the user chooses a list on the page.
    """
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.config.update(DATABASE=database, FIRST_LIST=first_list)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    guard.protect(app, key, single_use_key)
    answer_repeats_alike(app)
    for page in (solve, play, boggle, puzzles, phonics, collections, lists, games, runs, meanings):
        app.register_blueprint(page.pages)
    for helper in (against_par, counted, in_page_terms, letters_to_mark, trend_in_words):
        app.add_template_global(helper)
    for text_filter in (in_order, local_day, local_time):
        app.add_template_filter(text_filter)
    app.add_template_filter("{:,}".format, "grouped")
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(DoubletsError, _failed)
    return app


def _refused(error: HTTPException) -> HTTPException | tuple[str, int]:
    if isinstance(error, SecurityError):  # With a foreign host there are no addresses to link to.
        return error
    title, message = error.name.capitalize(), error.description
    if isinstance(error, RequestEntityTooLarge):
        kilobytes = (request.max_content_length or 0) // 1024
        limit = f"{kilobytes // 1024} MB" if kilobytes >= 1024 else f"{kilobytes} KB"
        title, message = "That is too much", f"This form takes at most {limit}."
    elif request.url_rule is None and error.code == 404:
        message = "There is no page at this address. Choose one from the menu."
    return render_template("error.html", title=title, message=message), error.code or 400


def _failed(error: DoubletsError) -> tuple[str, int]:
    page = render_template("error.html", title="That didn’t work", message=error.cause)
    return page, status_of(error)
