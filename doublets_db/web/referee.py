"""The part of the referee's form that has a box for each player."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from flask import request

from doublets_db import BoggleGame, WordList
from doublets_db.errors import InputError
from doublets_db.web.fields import Text, Ticks, Words
from doublets_db.web.forms import FilledForm, Form, Query
from doublets_db.wording import quoted

FEWEST_BOXES, MOST_BOXES = 2, 40


def wants_a_player() -> bool:
    return "add" in request.form


def add_players(
    form: FilledForm, game: BoggleGame | None = None, word_list: WordList | None = None
) -> None:
    """Boxes for those who were sent, and for a scored game the words that its table may allow."""
    sent = next(n for n in count() if not {f"name{n + 1}", f"words{n + 1}"} & {*(form.sent or ())})
    for n in range(1, 1 + min(max(sent + wants_a_player(), FEWEST_BOXES), MOST_BOXES)):
        name = Text(f"Player {n}", hint="name")
        form.extend(
            {f"name{n}": name, f"words{n}": Words(f"Words of player {n}", rows=5, longest=20_000)}
        )
    doubtful = [*_allowed(game, word_list), *game.disputed] if game else []
    form.extend({"allow": Ticks("Allow", options={word: word for word in doubtful})})


def table(form: FilledForm) -> dict[str, Any]:
    """The keywords of `boggle.score`. A box with neither a name nor words is nobody's."""
    values, players = form.checked(), {}
    for n in list(_boxes(form)):
        name, words = values.pop(f"name{n}"), values.pop(f"words{n}")
        if name or words:
            name = name or f"Player {n}"
            if name in players:
                raise InputError(f"Two players are named {quoted(name)}.", f"name{n}")
            players[name] = words
    return values | {"players": players}


def correction(score: Form, game: BoggleGame, word_list: WordList | None) -> FilledForm:
    """The form as it was just sent, or else as it would score the game again."""
    words = {
        f"words{n}": " ".join(entry.word for entry in player.entries)
        for n, player in enumerate(game.players, 1)
    }
    board, allowed = game.board.replace("/", "\n"), _allowed(game, word_list)
    form = score.shown(**next_round(game), **words, board=board, allow=allowed)
    if "allow" not in form.fields:
        add_players(form, game, word_list)
    return form


def next_round(game: BoggleGame) -> Query:
    names = {f"name{n}": player.name for n, player in enumerate(game.players, 1)}
    return {"match": game.match, "list": game.word_list, "rules": game.rules, **names}


def _boxes(form: FilledForm) -> Iterator[int]:
    return (n for n in range(1, MOST_BOXES + 1) if f"name{n}" in form.fields)


def _allowed(game: BoggleGame, word_list: WordList | None) -> list[str]:
    accepted = {entry.word for entry in game.entries if entry.verdict.is_accepted}
    return sorted(word for word in accepted if word_list and word not in word_list)
