"""A collection: its sets as they were kept, and the next one like the last."""

from datetime import timedelta
from urllib.parse import urlencode

from flask import Blueprint, abort, request

from doublets_db import PuzzleSet
from doublets_db.web.forms import Form, Page, see, show
from doublets_db.web.puzzles import SERIES, SET
from doublets_db.web.served import database, or_not_found
from doublets_db.web.sheets import SHEET, as_typed, download
from doublets_db.wording import counted

PRINT = Form("print", **SHEET, **SERIES)

pages = Blueprint("collections", __name__, url_prefix="/puzzles/collection")


@pages.get("")
def page() -> Page:
    if database().collections.kind(name := request.args.get("name", "")) == "phonics":
        return see("phonics.collection", {"name": name})
    name, sets = _named()
    form = PRINT.shown(**as_typed(database().collections.sheet(name)))
    keywords = {**sets[-1].options, **sets[-1].sheet}
    if last_day := sets[-1][-1].day:
        keywords["daily_from"] = str(last_day + timedelta(1))
    like_the_last = urlencode(SET.shown(**as_typed(keywords)).whole_request(), doseq=True)
    return show("collection.html", name=name, sets=sets, form=form, next_set=like_the_last)


@pages.post("")
def act() -> Page:
    name, sets = _named()
    with PRINT.sent() as form:
        if "remove" in request.form:
            removed = counted(database().collections.remove(name), "puzzle")
            return see("puzzles.page", message=f"Removed {name}, and its {removed}.")
        action, _, number = form.pressed.partition(" ")
        if not number:
            puzzles = database().collections.show(name, **form.checked(SERIES))
            return download(puzzles, form.checked(SHEET), name, action)
        by_number = {str(place): found for place, found in enumerate(sets, 1)}
        chosen = by_number.get(number) or abort(404, "The collection has no such set.")
        if action == "copy":
            return see("puzzles.draft", draft_id=database().drafts.add(chosen).id)
        return download(chosen, chosen.sheet, f"{name}-{number}", action)
    return page()


def _named() -> tuple[str, list[PuzzleSet]]:
    """The address's collection: its name as it is stored, and its sets."""
    with or_not_found():
        sets = database().collections.sets(request.args.get("name", ""))
    return sets[0].options["collection"], sets
