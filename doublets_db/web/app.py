"""Putting the pages together."""

from flask import Flask, render_template
from werkzeug.exceptions import HTTPException, SecurityError

from doublets_db import Database
from doublets_db.boggle.rules import RULES
from doublets_db.errors import DatabaseError, DoubletsError
from doublets_db.ladders.strategies import STRATEGIES
from doublets_db.puzzles.grades import GRADES
from doublets_db.render.chains import letters_to_mark
from doublets_db.web import boggle, guard, play, puzzles, runs, solve
from doublets_db.web.forms import list_names
from doublets_db.web.phrasing import in_page_terms
from doublets_db.wording import counted
from doublets_db.words.builtin import ANSWERS, DEFAULT, JUDGE


def create_app(database: Database, first_list: str | None = None) -> Flask:
    app = Flask(__name__)
    app.config.update(DATABASE=database, FIRST_LIST=first_list)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    guard.protect(app)
    for page in (solve, play, boggle, puzzles, runs):
        app.register_blueprint(page.pages)
    for helper in (letters_to_mark, counted, list_names):
        app.add_template_global(helper)
    app.jinja_env.globals.update(
        strategies=STRATEGIES,
        grades=GRADES,
        rule_names=RULES,
        builtin={"ANSWERS": ANSWERS, "DEFAULT": DEFAULT, "JUDGE": JUDGE},
    )
    app.add_template_filter(in_page_terms)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(DoubletsError, _failed)
    return app


def _refused(error: HTTPException) -> HTTPException | tuple[str, int]:
    if isinstance(error, SecurityError):  # With a foreign host there are no addresses to link to.
        return error
    return render_template(
        "error.html", title=error.name, message=error.description
    ), error.code or 400


def _failed(error: DoubletsError) -> tuple[str, int]:
    page = render_template(
        "error.html", title="That didn't work", message=in_page_terms(error.advice)
    )
    return page, 503 if isinstance(error, DatabaseError) else 400
