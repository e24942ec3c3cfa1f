from flask import Blueprint, abort, redirect, render_template, request, url_for

from doublets_db import BoggleGame
from doublets_db.errors import GaveUpError, InputError
from doublets_db.web import forms

BUDGET = 20_000_000

pages = Blueprint("boggle", __name__, url_prefix="/boggle")
GAME = f"/<int(max={forms.LARGEST_ID}):game_id>"


@pages.get("")
def menu() -> forms.Page:
    return render_template("boggle_menu.html")


@pages.post("")
def begin() -> forms.Page:
    try:
        begun = forms.database().boggle.play(
            size=forms.number("size", 3, 6) or 4,
            seconds=forms.number("seconds", 1, 3600) or 180,
            word_list=forms.list_name(),
            rules=forms.text("rules"),
        )
    except forms.FORM_ERRORS as error:
        return forms.with_error("boggle_menu.html", error)
    return redirect(url_for(".game", game_id=begun.game_id), 303)


@pages.route("/solve", methods=["GET", "POST"])
def solve() -> forms.Page:
    try:
        solved = forms.database().boggle.solve(
            forms.text("board", 5000) or "",
            word_list=forms.list_name(),
            rules=forms.text("rules"),
            budget=BUDGET,
            record=request.method == "POST",
        )
        if request.method == "POST":
            return forms.see_result(".solve", solved.word_list)
        return render_template("boggle_solved.html", solved=solved)
    except GaveUpError:
        message = "This board has too many paths to search here. Try `doublets-db boggle solve`."
        return forms.with_error("boggle_menu.html", InputError(message, "board"))
    except forms.FORM_ERRORS as error:
        return forms.with_error("boggle_menu.html", error)


@pages.get(GAME)
def game(game_id: int) -> forms.Page:
    return render_template("boggle_game.html", game=_timed_game(game_id))


@pages.post(GAME)
def act(game_id: int) -> forms.Page:
    boggle, before = forms.database().boggle, _timed_game(game_id)
    try:
        # A game whose list is gone can take no more words, but can still be finished.
        if (word := forms.text("word")) and (before.has_list or not forms.flag("finish")):
            boggle.enter(game_id, word)
    except forms.FORM_ERRORS as error:
        return forms.with_error("boggle_game.html", InputError(error.advice, "word"), game=before)
    if forms.flag("finish"):
        boggle.finish(game_id)
    return redirect(url_for(".game", game_id=game_id), 303)


def _timed_game(game_id: int) -> BoggleGame:
    try:
        found = forms.database().boggle.game(game_id)
    except InputError:
        abort(404)
    return found if found.seconds else abort(404)
