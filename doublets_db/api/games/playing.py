"""Beginning a game of Doublets, and keeping one that was played elsewhere."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date

from doublets_db.advice import Remedy
from doublets_db.api.games.clued_game import climbed, game_of
from doublets_db.api.games.coaching import CheckedChain, Judge
from doublets_db.api.games.doublet_game import DoubletGame
from doublets_db.api.given_words import GivenWords, given_words
from doublets_db.api.lists.missing_words import explain_missing
from doublets_db.api.solving.solver import Solver
from doublets_db.api.workspace import Workspace
from doublets_db.chance import Chance, new_seed
from doublets_db.errors import InputError, UnknownWordError
from doublets_db.ladders.options import Options
from doublets_db.puzzles.puzzle import Puzzle
from doublets_db.store.clock import now
from doublets_db.store.doublet_games import GameRow, add_game, find_games
from doublets_db.wording import quoted
from doublets_db.words.builtin import ANSWERS


def given_doublet(workspace: Workspace, judge: Judge, start: str, end: str) -> DoubletGame:
    run = Solver(judge.word_list, Options()).solve(start, end)
    if run.reason:
        raise InputError(run.reason.after("That doublet can't be solved. "), "end")
    if run.start == run.end:
        raise InputError("The start and the end must differ.", "end")
    return _saved(workspace, _new_row(judge, run.start, run.end))


def random_doublet(
    workspace: Workspace,
    judge: Judge,
    length: int | None,
    steps: int | None,
    grade: str | None,
    seed: int | None,
) -> DoubletGame:
    from doublets_db.api.puzzles.any_puzzle import random_puzzle

    seed = new_seed() if seed is None else seed
    puzzle = random_puzzle(
        workspace, judge.word_list, seed=seed, length=length, steps=steps, grade=grade
    )
    game = _saved(workspace, _new_row(judge, puzzle.start, puzzle.end))
    game.seed = seed
    return game


def set_puzzle(workspace: Workspace, puzzle: Puzzle) -> DoubletGame:
    """A puzzle from the setter: a clued ladder if its sheet has clues, and else a plain doublet."""
    judge = Judge(workspace.catalog.open(puzzle.judge))
    if not puzzle.has_clues:
        if puzzle.moves != ("change",):
            cause = "A game's steps each change one letter, unless it has clues."
            raise InputError(cause, "clues", Remedy("clues", True))
        row = _new_row(judge, puzzle.start, puzzle.end)
        return _saved(workspace, replace(row, prompt=puzzle.prompt))
    rungs = zip(puzzle.chain, puzzle.clues, puzzle.printed, strict=True)
    ladder = [(word, None if is_given else clue) for word, clue, is_given in rungs]
    given = climbed(ladder, 0)
    row = GameRow(
        list_name=judge.word_list.name,
        list_sha256=judge.word_list.sha256,
        kind="clued",
        start_word=puzzle.start,
        end_word=puzzle.end,
        prompt=puzzle.prompt,
        rungs=json.dumps(ladder, ensure_ascii=False),
        par=puzzle.steps,
        chain=" ".join(given),
        steps=len(given) - 1,
    )
    return _saved(workspace, row)


def clued_ladder(workspace: Workspace, age: int | None, seed: int | None) -> DoubletGame:
    """One with related ends, in English, which is the language of the clues."""
    from doublets_db.api.puzzles.puzzles import Puzzles

    seed = new_seed() if seed is None else seed
    (puzzle,) = Puzzles(workspace).puzzles(
        number=1, seed=seed, related=True, clues=True, age=age, word_list=ANSWERS
    )
    game = set_puzzle(workspace, puzzle)
    game.seed = seed
    return game


def daily_doublet(workspace: Workspace, judge: Judge, day: date) -> DoubletGame:
    """The day's one game on that list, begun if need be."""
    word_list = judge.word_list
    same = {"kind": "daily", "day": day.isoformat(), "list_name": word_list.name}
    if not word_list.is_builtin:  # A built-in list's game outlasts a new edition of it.
        same["list_sha256"] = word_list.sha256
    with workspace.store.reading() as connection:
        begun = find_games(connection, 1, **same)
    if begun:
        return DoubletGame(workspace, begun[0])
    row = replace(_doublet_of(day, workspace, judge), kind="daily", day=day.isoformat())
    return _saved(workspace, row, **same)


def record_played(workspace: Workspace, judge: Judge, checked: CheckedChain, day: date) -> int:
    """Keep a valid chain as a solved game. The same chain on the same day is kept once."""
    if day > date.today():
        raise InputError(f"{day} has not come yet.", "date")
    start, *_, end = checked.chain
    row = replace(
        _new_row(judge, start, end),
        kind="elsewhere",
        day=day.isoformat(),
        finished_at=now(),
        outcome="solved",
        chain=" ".join(checked.chain),
        steps=checked.steps,
        marks=checked.marks or 0,
        fewest_steps=checked.fewest_steps,
        best_chain=" ".join(checked.best or ()),
        review=json.dumps(checked.review),
    )
    same = {name: getattr(row, name) for name in ("kind", "day", "list_name", "chain")}
    return _saved(workspace, row, **same).id


def unknown_words(judge: Judge, fields: Mapping[str, GivenWords]) -> Iterator[UnknownWordError]:
    word_list = judge.word_list
    for field, given in fields.items():
        missing = [
            word for word in map(word_list.clean, given_words(given)) if word not in word_list
        ]
        if missing:
            yield UnknownWordError(explain_missing(word_list, missing[0]), field)


def day_of(given: date | str | None) -> date:
    """Today, by the local clock, unless another is given."""
    try:
        return date.today() if given is None else date.fromisoformat(str(given).strip()[:10])
    except ValueError:
        raise InputError(f"{quoted(str(given))} is not a date. Write 2026-03-31.", "date") from None


def _doublet_of(day: date, workspace: Workspace, judge: Judge) -> GameRow:
    """It depends on the list's content and the date, and on nothing else."""
    word_list = judge.word_list
    if word_list.is_builtin:
        # One fixed order, gone round a day at a time, so none returns until all have been played.
        pairs = Chance("daily").shuffled(
            pair for pair in word_list.data.related_pairs if pair.is_daily
        )
        start, end, _, _, prompt = pairs[day.toordinal() % len(pairs)]
        if start in word_list and end in word_list and judge.fewest_steps(start, end):
            return replace(_new_row(judge, start, end), prompt=prompt)
    from doublets_db.api.puzzles.any_puzzle import random_puzzle

    puzzle = random_puzzle(workspace, word_list, seed=f"{word_list.sha256} {day}")
    return _new_row(judge, puzzle.start, puzzle.end)


def _new_row(judge: Judge, start: str, end: str) -> GameRow:
    word_list, par = judge.word_list, judge.coach.par(start, end)
    if par is None:
        raise InputError(f"{word_list.name} no longer joins {quoted(start)} to {quoted(end)}.")
    return GameRow(
        list_name=word_list.name,
        list_sha256=word_list.sha256,
        start_word=start,
        end_word=end,
        par=par,
        chain=start,
    )


def _saved(workspace: Workspace, row: GameRow, **same: object) -> DoubletGame:
    """The row as a new game, unless a game is already stored with the `same` values."""
    with workspace.store.writing() as connection:
        stored = find_games(connection, 1, **same) if same else []
        row = stored[0] if stored else replace(row, id=add_game(connection, row))
    return game_of(workspace, row)
