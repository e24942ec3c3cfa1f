"""The Games page, which lists and deletes games of both kinds."""

from flask import Blueprint, request

from doublets_db import PastGame
from doublets_db.errors import InputError
from doublets_db.web.fields import Text
from doublets_db.web.forms import Form, Page, see, show
from doublets_db.web.phrasing import in_order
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
        described=_described,
    )


@pages.post("")
def delete() -> Page:
    with DELETE.sent() as form:
        games, game_id = database().games, form.checked()["game"]
        game = next((game for game in games() if game.id == game_id), None)
        if game is None:
            raise InputError("That game has already been deleted.")
        games.delete(game.id)
        return see(".page", message=f"Deleted {_described(game)}.")
    return page()


def _described(game: PastGame) -> str:
    """The result names the match and the round, if the game is one."""
    return in_order(f"{game.id}, {game.title}, with {game.result}")
