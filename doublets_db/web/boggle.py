from threading import Lock

from flask import Blueprint, abort, redirect, render_template, request, url_for

from doublets_db.errors import InputError
from doublets_db.services import timed_boggle
from doublets_db.services.boggle import Boggle, record
from doublets_db.services.timed_boggle import PLAYER, TimedGame
from doublets_db.web import forms
from doublets_db.words import builtin

BUDGET = 20_000_000

pages = Blueprint("boggle", __name__, url_prefix="/boggle")
GAME = f"/<int(max={forms.LARGEST_ID}):game_id>"

_one_move_at_a_time = Lock()


@pages.get("")
def menu() -> forms.Page:
    return render_template("boggle_menu.html")


@pages.post("")
def begin() -> forms.Page:
    try:
        side, seconds = forms.number("size", 3, 6) or 4, forms.number("seconds", 1, 3600) or 180
        timed = timed_boggle.begin(_boggle(), side, seconds)
    except forms.FORM_ERRORS as error:
        return forms.with_error("boggle_menu.html", error)
    timed.save(forms.database())
    return redirect(url_for(".game", game_id=timed.record.id), 303)


@pages.route("/solve", methods=["GET", "POST"])
def solve() -> forms.Page:
    try:
        boggle = _boggle()
        solved = boggle.solve(boggle.parse(forms.text("board", 5000) or ""), budget=BUDGET)
    except forms.FORM_ERRORS as error:
        return forms.with_error("boggle_menu.html", error)
    if request.method == "POST":
        record(forms.database(), solved.record)
        return forms.see_result(".solve", boggle.word_list.name)
    if solved.gave_up:
        message = "This board has too many paths to search here. Try `doublets-db boggle solve`."
        return forms.with_error("boggle_menu.html", InputError(message, "board"))
    return render_template("boggle_solved.html", solved=solved)


@pages.get(GAME)
def game(game_id: int) -> forms.Page:
    return render_template("boggle_game.html", timed=_saved(game_id), player=PLAYER)


@pages.post(GAME)
def act(game_id: int) -> forms.Page:
    with _one_move_at_a_time:
        timed = _saved(game_id)
        try:
            if forms.flag("finish") or not timed.seconds_left:
                timed.finish()
            elif word := forms.text("word"):
                timed.enter(word)
        except forms.FORM_ERRORS as error:
            return forms.with_error("boggle_game.html", error, timed=timed, player=PLAYER)
        timed.save(forms.database())
    return redirect(url_for(".game", game_id=game_id), 303)


def _boggle() -> Boggle:
    return Boggle(forms.word_list(builtin.JUDGE), forms.text("rules"))


def _saved(game_id: int) -> TimedGame:
    return timed_boggle.resume(forms.database(), game_id) or abort(404)
