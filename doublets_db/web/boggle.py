"""Boggle's menu, and the page on which a game is played."""

from flask import Blueprint, request

from doublets_db import WordVerdict
from doublets_db.web import boards, referee
from doublets_db.web.fields import Choice, Number, NumberChoice, Words
from doublets_db.web.forms import Form, Page, see, show
from doublets_db.web.served import ID, database

BEGIN = Form(
    "game",
    size=NumberChoice("Board", default="4", options=boards.SIZES),
    seconds=Number("Seconds", default="180", most=3600),
    rules=boards.JUDGING["rules"],
    word_list=boards.JUDGING["word_list"],
)
ENTER = Form("enter", words=Words("Word", name="word"), player=Choice("Player", options=()))

pages = Blueprint("boggle", __name__, url_prefix="/boggle")
pages.register_blueprint(boards.pages)
pages.register_blueprint(referee.pages)
GAME = f"/<{ID}:game_id>"


@pages.get("")
def menu() -> Page:
    return show(
        "boggle_menu.html",
        begin=BEGIN.shown(),
        solve=boards.SOLVE.shown(),
        running=[game for game in database().games(unfinished=True) if game.game == "boggle"],
        matches=database().boggle.matches(),
    )


@pages.post("")
def begin() -> Page:
    with BEGIN.sent() as form:
        return see(".game", game_id=database().boggle.play(**form.checked()).id)
    return menu()


@pages.get(GAME)
def game(game_id: int) -> Page:
    found = referee.find_game(game_id)
    if found.kind == "score":
        return referee.show_scored(found)
    form = ENTER.shown(words=request.args.get("word"), player=request.args.get("player"))
    form.extend({"player": Choice("Player", options=[player.name for player in found.players])})
    return show(
        "boggle_game.html",
        game=found,
        word_list=referee.list_of(found),
        form=form,
        late=request.args.getlist("late"),
    )


@pages.post(GAME)
def act(game_id: int) -> Page:
    boggle, before = database().boggle, referee.find_game(game_id)
    with ENTER.sent() as form:
        if "hint" in request.form:
            boggle.hint(game_id, player=form.values["player"])
        elif "pause" in request.form:
            boggle.pause(game_id)
        elif "resume" in request.form:
            boggle.resume(game_id)
        else:
            typed, finishing, late = form.checked(), "finish" in request.form, []
            # A game whose list is gone can take no more words, but can still be finished.
            if typed["words"] and (before.has_list or not finishing):
                entered = boggle.enter(game_id, **typed).just_entered
                late = [entry.word for entry in entered if entry.verdict is WordVerdict.TOO_LATE]
            if finishing:
                boggle.finish(game_id)
            return see(".game", {"player": typed["player"], "late": late}, game_id=game_id)
        return see(".game", form.query(), game_id=game_id)
    return game(game_id)
