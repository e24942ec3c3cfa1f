"""The Play page: beginning a doublet, playing it, and reviewing a pasted chain."""

from collections.abc import Callable
from typing import cast

from flask import Blueprint, request

from doublets_db import DoubletGame
from doublets_db.errors import InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.puzzles.grades import GRADES
from doublets_db.web.fields import Choice, Date, Number, Tick, Words
from doublets_db.web.forms import Form, Page, see, show
from doublets_db.web.served import AGE, ID, ListChoice, database, or_not_found

DAILY = Form("daily", word_list=ListChoice())
EARLIER = Form("earlier", date=Date("Day"), word_list=ListChoice())
CLUED = Form("clued", age=AGE, word_list=ListChoice())
NEW = Form(
    "new",
    length=Number("Letters", most=MAX_LETTERS, usual=4),
    grade=Choice("Grade", hint="any", options=GRADES),
    word_list=ListChoice(),
)
GIVEN = Form(
    "given",
    start=Words("From", hint="cold", longest=100),
    end=Words("To", hint="warm", longest=100),
    word_list=ListChoice(),
)
CHECK = Form(
    "check",
    chain=Words("The chain", hint="head heal teal tell tall tail", rows=2),
    word_list=ListChoice(),
    record=Tick("Keep it with my games"),
    date=Date("Played on"),
)
MOVE = Form("move", word=Words("Next word"))

pages = Blueprint("play", __name__, url_prefix="/play")
GAME = f"/<{ID}:game_id>"


@pages.get("")
def menu() -> Page:
    games = database().games
    return show(
        "play_menu.html",
        forms={form.id: form.shown() for form in (DAILY, EARLIER, CLUED, NEW, GIVEN, CHECK)},
        unfinished=[game for game in games(unfinished=True) if game.game == "doublet"],
        stats=games.stats(),
    )


@pages.post("")
def begin() -> Page:
    ways: dict[str, tuple[Form, Callable[..., DoubletGame]]] = {
        "daily": (DAILY, database().play_daily),
        "earlier": (EARLIER, database().play_daily),
        "clued": (CLUED, database().play_clued),
        "new": (NEW, database().play_random),
        "given": (GIVEN, database().play),
    }
    fields, play = ways.get(request.form.get("kind", ""), ways["new"])
    with fields.sent() as form:
        ends = {keyword: form.values.get(keyword) or () for keyword in ("start", "end")}
        form.refuse(database().unknown_words(ends, word_list=form.values.get("word_list")))
        return see(".game", game_id=play(**form.checked()).id)
    return menu()


@pages.route("/check", methods=["GET", "POST"])
def check() -> Page:
    is_new = request.method == "POST"
    with CHECK.sent() as form:
        checked = database().check(**form.checked(None if is_new else ["chain", "word_list"]))
        if checked.problem:
            raise InputError(checked.problem, "chain")
        if checked.game_id:
            return see(".game", game_id=checked.game_id, message="Kept with your games.")
        if is_new:
            return see(".check", form.query() | {"list": form.values["word_list"]})
        return show("checked.html", checked=checked, form=form)
    return menu()


@pages.get(GAME)
def game(game_id: int) -> Page:
    form = MOVE.shown(word=request.args.get("word"))
    return show("play.html", game=_saved(game_id), form=form)


@pages.post(GAME)
def act(game_id: int) -> Page:
    saved = _saved(game_id)
    actions = {"undo": saved.undo, "hint": saved.reveal, "give_up": saved.give_up}
    with MOVE.sent() as form:
        if action := actions.get(request.form.get("do", "")):
            action()
            return see(".game", form.query(), game_id=game_id)  # With what was being typed.
        saved.move(form.checked()["word"])
        return see(".game", game_id=game_id)
    return game(game_id)


def _saved(game_id: int) -> DoubletGame:
    with or_not_found():
        return cast(DoubletGame, database().games.show(f"d{game_id}"))
