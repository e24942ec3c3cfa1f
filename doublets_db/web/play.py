from contextlib import suppress
from datetime import date
from threading import Lock

from flask import Blueprint, abort, redirect, render_template, url_for

from doublets_db.errors import InputError
from doublets_db.puzzles.grades import GRADES
from doublets_db.services import playing
from doublets_db.services.playing import Play
from doublets_db.services.puzzles import PuzzleOptions
from doublets_db.web import forms
from doublets_db.words import builtin

pages = Blueprint("play", __name__, url_prefix="/play")
GAME = f"/<int(max={forms.LARGEST_ID}):game_id>"

_one_move_at_a_time = Lock()


@pages.get("")
def menu() -> forms.Page:
    unfinished = None
    with suppress(InputError):  # Its list has gone.
        unfinished = playing.resume(forms.database(), outcome="unfinished")
    return render_template("play_menu.html", unfinished=unfinished)


@pages.post("")
def begin() -> forms.Page:
    try:
        play = _chosen()
    except forms.FORM_ERRORS as error:
        return forms.with_error("play_menu.html", error)
    if play.id is None:
        play.save(forms.database())
    return redirect(url_for(".game", game_id=play.id), 303)


@pages.get(GAME)
def game(game_id: int) -> forms.Page:
    return render_template("play.html", play=_saved(game_id))


@pages.post(GAME)
def act(game_id: int) -> forms.Page:
    with _one_move_at_a_time:
        play = _saved(game_id)
        actions = {"undo": play.game.undo, "hint": play.game.reveal, "give_up": play.game.give_up}
        try:
            if not play.game.is_over:
                action = forms.choice("do", actions)
                actions[action]() if action else play.move(forms.text("word") or "")
                play.save(forms.database())
        except forms.FORM_ERRORS as error:
            return forms.with_error("play.html", error, play=play)
    return redirect(url_for(".game", game_id=game_id), 303)


def _saved(game_id: int) -> Play:
    return playing.resume(forms.database(), id=game_id) or abort(404)


def _chosen() -> Play:
    database, judge = forms.database(), forms.word_list(builtin.JUDGE)
    kind = forms.choice("kind", ("daily", "new", "given"))
    if kind == "daily":
        today = date.today()
        begun = playing.resume(
            database, day=today.isoformat(), list_name=judge.name, list_sha256=judge.sha256
        )
        return begun or playing.daily_doublet(database.catalog, judge, today)
    if kind == "given":
        return playing.given_doublet(judge, forms.text("start") or "", forms.text("end") or "")
    options = PuzzleOptions(
        length=forms.number("length", 1, 64), grade=forms.choice("grade", GRADES)
    )
    return playing.random_doublet(database.catalog, judge, options)
