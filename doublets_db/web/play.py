from flask import Blueprint, abort, redirect, render_template, url_for

from doublets_db import DoubletGame
from doublets_db.errors import InputError
from doublets_db.web import forms

pages = Blueprint("play", __name__, url_prefix="/play")
GAME = f"/<int(max={forms.LARGEST_ID}):game_id>"


@pages.get("")
def menu() -> forms.Page:
    unfinished = [game for game in forms.database().games(unfinished=True) if game.id[0] == "d"]
    return render_template("play_menu.html", unfinished=unfinished)


@pages.post("")
def begin() -> forms.Page:
    try:
        chosen = _chosen()
    except forms.FORM_ERRORS as error:
        return forms.with_error("play_menu.html", error)
    return redirect(url_for(".game", game_id=chosen.id), 303)


@pages.get(GAME)
def game(game_id: int) -> forms.Page:
    return render_template("play.html", game=_saved(game_id))


@pages.post(GAME)
def act(game_id: int) -> forms.Page:
    saved = _saved(game_id)
    actions = {"undo": saved.undo, "hint": saved.reveal, "give_up": saved.give_up}
    try:
        action = forms.choice("do", actions)
        actions[action]() if action else saved.move(forms.text("word") or "")
    except forms.FORM_ERRORS as error:
        return forms.with_error("play.html", error, game=saved)
    return redirect(url_for(".game", game_id=game_id), 303)


def _saved(game_id: int) -> DoubletGame:
    try:
        return forms.database().games.doublet(game_id)
    except InputError:
        abort(404)


def _chosen() -> DoubletGame:
    database, name = forms.database(), forms.list_name()
    kind = forms.choice("kind", ("daily", "new", "given"))
    if kind == "daily":
        return database.play_daily(word_list=name)
    if kind == "given":
        return database.play(forms.text("start") or "", forms.text("end") or "", word_list=name)
    length, grade = forms.number("length", 1, 64), forms.text("grade")
    return database.play_random(length=length, grade=grade, word_list=name)
