from flask import Blueprint, request

from doublets_db.web.fields import Text
from doublets_db.web.forms import Form, Page, see, show
from doublets_db.web.served import database

NEWEST = 100

DELETE = Form("delete", game=Text("Game"))

pages = Blueprint("games", __name__, url_prefix="/games")


@pages.get("")
def page() -> Page:
    shows_all = "all" in request.args
    games = database().games(None if shows_all else NEWEST + 1)
    return show(
        "games.html",
        unfinished=database().games(unfinished=True),
        past=[game for game in games if game.outcome != "unfinished"],
        has_more=not shows_all and len(games) > NEWEST,
        delete=DELETE.shown(),
    )


@pages.post("")
def delete() -> Page:
    with DELETE.sent() as form:
        database().games.delete(form.checked()["game"])
        return see(".page")
    return page()
