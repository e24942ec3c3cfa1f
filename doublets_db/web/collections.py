from flask import Blueprint, request

from doublets_db.web.fields import NumberChoice
from doublets_db.web.forms import Form, Page, see, show
from doublets_db.web.served import database, or_not_found
from doublets_db.web.sheets import SHEET, download

PRINT = Form("print", set_number=NumberChoice("Set", options=()), **SHEET)

pages = Blueprint("collections", __name__, url_prefix="/puzzles/collection")


@pages.get("")
def page() -> Page:
    name, form = request.args.get("name", ""), PRINT.shown()
    with or_not_found():
        puzzles = database().collections.show(name)
    last = puzzles[-1]
    sets = [str(number) for number in range(1, last.set_number + 1)]
    form.extend({"set_number": NumberChoice("Set", hint="all", options=sets)})
    like_the_last = {
        "collection": name,
        "number": sum(puzzle.set_number == last.set_number for puzzle in puzzles),
        "age": last.age,
        "list": last.word_list,
        "moves": last.moves,
        "related": "on" if last.prompt else None,
        last.style: None if last.style == "plain" else "on",
    }
    return show("collection.html", name=name, puzzles=puzzles, form=form, next_set=like_the_last)


@pages.post("")
def act() -> Page:
    collections, name = database().collections, request.args.get("name", "")
    with PRINT.sent() as form:
        if "remove" in request.form:
            collections.remove(name)
            return see("puzzles.page")
        return download(collections.show(name, **form.checked(["set_number"])), form, name)
    return page()
