"""A collection: its sets as they were kept, and the next one like the last."""

from datetime import timedelta
from typing import TYPE_CHECKING, cast
from urllib.parse import urlencode

from flask import Blueprint, abort, request

from doublets_db import Puzzle, PuzzleSet
from doublets_db.puzzles.options import MOST_DAYS
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.puzzles import SERIES, SET
from doublets_db.web.served import database, or_not_found
from doublets_db.web.sheets import PHONICS_SHEET, SHEET, as_typed, download
from doublets_db.wording import counted

if TYPE_CHECKING:
    from doublets_db.store.collections import AnySet

PRINT = {"doublets": Form("print", **SHEET, **SERIES), "phonics": Form("print", **PHONICS_SHEET)}

pages = Blueprint("collections", __name__)


# The address decides only which of the header's links is marked.
@pages.route("/puzzles/collection", methods=["GET", "POST"])
@pages.route("/phonics/collection", methods=["GET", "POST"], endpoint="phonics")
def page() -> Page:
    with or_not_found():
        sets = database().collections.sets(request.args.get("name", ""))
    name, kind = sets[0].options["collection"], sets[0].kind
    if request.method == "POST":
        with PRINT[kind].sent() as form:
            return _act(form, name, sets)
    form = PRINT[kind].shown(**as_typed(database().collections.sheet(name)))
    return show(
        "collection.html", name=name, sets=sets, form=form, next_set=_next_set_query(sets[-1])
    )


def _act(form: FilledForm, name: str, sets: list["AnySet"]) -> Page:
    is_phonics = sets[0].kind == "phonics"
    if "remove" in request.form:
        removed = counted(database().collections.remove(name), "chain" if is_phonics else "puzzle")
        home = "phonics.page" if is_phonics else "puzzles.page"
        return see(home, message=f"Removed {name}, and its {removed}.")
    action, _, number = form.pressed.partition(" ")
    if number:
        by_number = {str(place): found for place, found in enumerate(sets, 1)}
        sets = [by_number.get(number) or abort(404, "The collection has no such set.")]
    if is_phonics:  # Its sets can't be edited, so the form titles even one alone.
        return download([it for found in sets for it in found], form.checked(), name, action)
    if not number:
        puzzles = database().collections.show(name, **form.checked(SERIES))
        return download(puzzles, form.checked(SHEET), name, action)
    chosen = cast(PuzzleSet, sets[0])
    if action == "copy":
        return see("puzzles.draft", draft_id=database().drafts.add(chosen).id)
    return download(chosen, chosen.sheet, f"{name}-{number}", action)


def _next_set_query(last: "AnySet") -> str:
    """The query that sets the next doublets as these were set."""
    keywords = {**last.options, **last.sheet}
    for count in "number", "per_page":  # The command line allows more than the page.
        keywords[count] = min(keywords.get(count) or 0, MOST_DAYS)
    if isinstance(puzzle := last[-1], Puzzle) and puzzle.day:
        keywords["daily_from"] = str(puzzle.day + timedelta(1))
    return urlencode(SET.shown(**as_typed(keywords)).whole_request(), doseq=True)
