from typing import cast

from flask import Blueprint, request

from doublets_db import BoggleGame, WordList, WordVerdict
from doublets_db.boggle.rules import RULES
from doublets_db.web import referee
from doublets_db.web.fields import Choice, Number, NumberChoice, Text, Words
from doublets_db.web.forms import Form, Page, see, show
from doublets_db.web.served import ID, ListChoice, database, or_not_found
from doublets_db.words.builtin import JUDGE

BUDGET = 20_000_000
LONGEST_BOARD = 5000

BOARD = {
    "board": Words(
        "The board, a row on each line",
        hint="pers\nlatg\nsine\nters",
        rows=4,
        longest=LONGEST_BOARD,
    ),
    "rules": Choice("Rules", hint="by size", options=list(RULES)),
    "word_list": ListChoice(default=JUDGE),
}
BEGIN = Form(
    "game",
    size=NumberChoice("Board", default="4", options={n: f"{n} × {n}" for n in "456"}),
    seconds=Number("Seconds", default="180", most=3600),
    rules=BOARD["rules"],
    word_list=BOARD["word_list"],
)
SOLVE = Form("solve", **BOARD)
SCORE = Form("score", **BOARD, match=Text("Match", hint="a name, to keep totals"))
ENTER = Form("enter", words=Words("Word", name="word"), player=Choice("Player", options=()))

pages = Blueprint("boggle", __name__, url_prefix="/boggle")
GAME = f"/<{ID}:game_id>"


@pages.get("")
def menu() -> Page:
    return show(
        "boggle_menu.html",
        begin=BEGIN.shown(),
        solve=SOLVE.shown(),
        running=[game for game in database().games(unfinished=True) if game.game == "boggle"],
        matches=database().boggle.matches(),
    )


@pages.post("")
def begin() -> Page:
    with BEGIN.sent() as form:
        return see(".game", game_id=database().boggle.play(**form.checked()).id)
    return menu()


@pages.route("/solve", methods=["GET", "POST"])
def solve() -> Page:
    is_new = request.method == "POST"
    with SOLVE.sent() as form:
        solved = database().boggle.solve(**form.checked(), budget=BUDGET, record=is_new)
        if is_new:
            return see(".solve", form.query() | {"list": solved.word_list})
        if solved.gave_up:
            raise solved.gave_up
        word_list = database().lists.open(solved.word_list)
        return show("boggle_solved.html", solved=solved, form=form, word_list=word_list)
    return menu()


@pages.route("/referee", methods=["GET", "POST"])
def score() -> Page:
    with SCORE.sent() as form:
        referee.add_players(form)
        if request.method == "POST" and not referee.wants_a_player():
            scored = database().boggle.score(**referee.table(form), budget=BUDGET)
            return _see_scored(scored)
    matches = database().boggle.matches()
    return show("referee.html", form=form, matches=matches)


@pages.post(f"{GAME}/correct")
def correct(game_id: int) -> Page:
    before = _saved(game_id)
    with SCORE.sent() as form:
        referee.add_players(form, before, _list_of(before))
        if not referee.wants_a_player():
            scored = database().boggle.score(**referee.table(form), budget=BUDGET, correct=before)
            return _see_scored(scored)
    return game(game_id)


@pages.get(GAME)
def game(game_id: int) -> Page:
    found = _saved(game_id)
    word_list = _list_of(found)
    if found.kind == "score":
        return show(
            "boggle_scored.html",
            game=found,
            word_list=word_list,
            unusual=_unusual(found),
            form=referee.correction(SCORE, found, word_list),
            next_round=referee.next_round(found),
        )
    form = ENTER.shown(words=request.args.get("word"), player=request.args.get("player"))
    form.extend({"player": Choice("Player", options=[player.name for player in found.players])})
    return show(
        "boggle_game.html",
        game=found,
        word_list=word_list,
        form=form,
        late=request.args.getlist("late"),
    )


@pages.post(GAME)
def act(game_id: int) -> Page:
    boggle, before = database().boggle, _saved(game_id)
    with ENTER.sent() as form:
        if "hint" in request.form:
            boggle.hint(game_id, player=form.values["player"])
            return see(".game", form.query(), game_id=game_id)
        typed, finishing, late = form.checked(), "finish" in request.form, []
        # A game whose list is gone can take no more words, but can still be finished.
        if typed["words"] and (before.has_list or not finishing):
            entered = boggle.enter(game_id, **typed).just_entered
            late = [entry.word for entry in entered if entry.verdict is WordVerdict.TOO_LATE]
        if finishing:
            boggle.finish(game_id)
        return see(".game", {"player": typed["player"], "late": late}, game_id=game_id)
    return game(game_id)


def _see_scored(scored: BoggleGame) -> Page:
    """With the board as it was typed, if that may have been a slip."""
    typed = request.form["board"] if scored.unusual else None
    return see(".game", {"typed": typed}, game_id=scored.id)


def _unusual(game: BoggleGame) -> list[str]:
    typed = request.args.get("typed", "")[:LONGEST_BOARD]
    if not typed or not game.has_list:
        return []
    read = database().boggle.solve(
        typed, word_list=game.word_list, rules=game.rules, budget=1, record=False
    )
    return [oddity.message for oddity in read.unusual]


def _saved(game_id: int) -> BoggleGame:
    with or_not_found():
        return cast(BoggleGame, database().games.show(f"b{game_id}"))


def _list_of(game: BoggleGame) -> WordList | None:
    return database().lists.open(game.word_list) if game.has_list else None
