"""The pages that score a Boggle game from each player's words, and correct one."""

from typing import Any, cast

from flask import Blueprint, request

from doublets_db import BoggleGame, Remedy, WordList
from doublets_db.errors import InputError
from doublets_db.web.boards import BOARD, BUDGET, JUDGING, LONGEST_BOARD
from doublets_db.web.fields import LARGEST_ID, Field, Number, Text, Ticks, Typed, Way, Words
from doublets_db.web.forms import FilledForm, Form, Page, Query, see, show
from doublets_db.web.served import ID, database, or_not_found
from doublets_db.wording import listed, quoted

BOXES = range(1, 41)  # The players' numbers.
FEWEST_BOXES = 2
EVERY_ROUND, THIS_ROUND = "in every round", "in this round only"


class Answer(Field):
    """It has no control. Only a button fills it in, when the page has had to ask."""

    def way(self, remedy: Remedy, typed: Typed) -> Way | None:
        return Way(self.label or str(remedy.value), [str(remedy.value)]) if remedy.value else None


class NumberAnswer(Answer, Number):
    pass


TABLE = {"board": BOARD, **JUDGING, "match": Text("Match", hint="a name, to keep totals")}
SCORE = Form(
    "score",
    **TABLE,
    correct=NumberAnswer("correct it", most=LARGEST_ID),
    new_round=Answer("add it"),
)
CORRECT = Form("score", **TABLE, rename=Answer(""))

pages = Blueprint("referee", __name__)


@pages.route("/referee", methods=["GET", "POST"])
def score() -> Page:
    with SCORE.sent() as form:
        _add_boxes(form)
        if request.method == "POST" and form.pressed != "add":
            scored = database().boggle.score(**_table(form), budget=BUDGET)
            return _see_scored(scored, is_correction=form.values["correct"] is not None)
    return show("referee.html", form=form, matches=database().boggle.matches())


@pages.post(f"/<{ID}:game_id>/correct")
def correct(game_id: int) -> Page:
    boggle, before = database().boggle, find_game(game_id)
    with CORRECT.sent() as form:
        _add_boxes(form, before)
        if form.pressed != "add":
            table = _table(form)
            if before.match and not table["match"]:
                raise InputError(f"This is a round of {before.match}, so name a match.", "match")
            renames = _renames(form, before, table.pop("rename"))
            scored = boggle.score(**table, correct=before, budget=BUDGET)
            for old, new in renames.items():
                boggle.rename(table["match"], old, new)
            return _see_scored(scored, is_correction=True)
    return show_scored(before)


def find_game(game_id: int) -> BoggleGame:
    with or_not_found():
        return cast(BoggleGame, database().games.show(f"b{game_id}"))


def list_of(game: BoggleGame) -> WordList | None:
    return database().lists.open(game.word_list) if game.has_list else None


def show_scored(game: BoggleGame) -> Page:
    """Show a game, with a form that would score it again as it is."""
    names, words = {}, {}
    for n, player in enumerate(game.players, 1):
        names[f"name{n}"] = player.name
        words[f"words{n}"] = " ".join(entry.word for entry in player.entries)
    board = game.board.replace("/", "\n")
    form = CORRECT.shown(
        **game.options, **names, **words, board=board, match=game.match, allow=game.allowed
    )
    if "allow" not in form.fields:
        _add_boxes(form, game)
    return show(
        "boggle_scored.html",
        game=game,
        word_list=list_of(game),
        unusual=_unusual(game),
        form=form,
        next_round=_next_round(game),
    )


def _add_boxes(form: FilledForm, game: BoggleGame | None = None) -> None:
    """Add two boxes for each player, and for a scored game the words that may be allowed."""
    filled = [n for n in BOXES if {f"name{n}", f"words{n}"} & set(form.sent or ())]
    # The script notes their number in the address, so that a reload has room for every player.
    noted = request.args.get("boxes", 0, type=int)
    wanted = max(FEWEST_BOXES, noted, *filled) + (1 if form.pressed == "add" else 0)
    for n in BOXES[:wanted]:
        words = Words(f"Words of player {n}", rows=5, longest=20_000)
        form.extend({f"name{n}": Text(f"Player {n}", hint="name"), f"words{n}": words})
    if game:
        doubtful = [*game.allowed, *game.disputed]
        form.extend({"allow": Ticks("Allow", options={word: word for word in doubtful})})


def _table(form: FilledForm) -> dict[str, Any]:
    """Return the keywords of `boggle.score`. A box with neither a name nor words is nobody's."""
    values, players = form.checked(), {}
    for n in BOXES:
        name, words = values.pop(f"name{n}", None), values.pop(f"words{n}", None)
        if name or words:
            name = name or f"Player {n}"
            if name in players:
                raise InputError(f"Two players are named {quoted(name)}.", f"name{n}")
            players[name] = words
    return values | {"players": players}


def _renames(form: FilledForm, before: BoggleGame, answer: str | None) -> dict[str, str]:
    """Return the changed names that are for the whole match, and ask if that is in doubt.

    A new name may mend a slip, or may be someone else who played this round.
    """
    if not before.standings or form.values["match"] != before.match:
        return {}
    others = [each.scores for each in before.standings.rounds if each.game_id != before.id]
    renames, doubtful = {}, {}
    typed = {f"name{n}": form.values.get(f"name{n}") for n in BOXES}
    for (box, new), old in zip(typed.items(), (it.name for it in before.players), strict=False):
        if not new or old in typed.values():  # The name is unchanged, or has moved to another box.
            continue
        met = {name.casefold() for scores in others if old in scores for name in scores}
        if old.casefold() == new.casefold():
            renames[old] = new
        elif met and new.casefold() not in met:
            doubtful[box] = old, new
    if doubtful and answer is None:
        names = listed(quoted(old) for old, _ in doubtful.values())
        raise InputError(
            f"{names} played other rounds too.",
            next(iter(doubtful)),
            Remedy("rename", EVERY_ROUND, lead="Make the change"),
            Remedy("rename", THIS_ROUND),
        )
    return renames | dict(doubtful.values()) if answer == EVERY_ROUND else renames


def _next_round(game: BoggleGame) -> Query:
    players = game.standings.players if game.standings else []
    return {
        "match": game.match,
        "list": game.word_list,
        "rules": game.options["rules"],
        "min_length": game.options["min_length"],
        **{f"name{n}": name for n, name in enumerate(players, 1)},
    }


def _see_scored(scored: BoggleGame, is_correction: bool) -> Page:
    """The address has the board as it was typed, if that may have been a slip."""
    typed = request.form["board"] if scored.unusual else None
    what = f"round {scored.round} of {scored.match}" if scored.match else "the game"
    message = f"Corrected {what}." if is_correction else ""
    return see("boggle.game", {"typed": typed}, message=message, game_id=scored.id)


def _unusual(game: BoggleGame) -> list[str]:
    typed = request.args.get("typed", "")[:LONGEST_BOARD]
    if not typed or not game.has_list:
        return []
    read = database().boggle.solve(typed, budget=1, record=False, **game.options)
    return [oddity.message for oddity in read.unusual]
