"""A doublet or a clued ladder, in play or played."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.api.games.judge import Judge
from doublets_db.api.given_words import given_words
from doublets_db.api.workspace import Workspace
from doublets_db.checks import checked_day
from doublets_db.errors import InputError
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.coach import ReviewedStep
from doublets_db.ladders.hints import HINT_LEVELS, Hint
from doublets_db.ladders.marks import full_marks
from doublets_db.store.clock import today
from doublets_db.store.doublet_games import GameRow, add_game, find_games, update_game
from doublets_db.wording import counted, quoted


class Rung(NamedTuple):
    """A row of a clued ladder, as its player may see it."""

    word: str | None  # Once it is found, given or given up.
    length: int
    clue: str | None


class DoubletGame:
    """A saved game. Each action works on the game as it is stored, and saves it at once.

    So several windows may play one game. Once it is over, actions do nothing, and it no longer
    needs its list. It then has `fewest_steps`, the true optimum; `best`, the chain that hints
    follow from the start; and a `review` of each step that was played.

    A clued ladder is a game with `rungs`, in which each word must answer its clue.
    """

    def __init__(self, workspace: Workspace, row: GameRow) -> None:
        assert row.id is not None
        self._workspace, self._ladder = workspace, row.ladder
        self.id, self.kind, self.started_at = row.id, row.kind, row.started_at
        self.start, self.end, self.prompt = row.start_word, row.end_word, row.prompt
        self.word_list = row.list_name
        self.full_marks = full_marks(len(self.start))
        self.seed: int | None = None  # Of a random doublet that has just been drawn.
        self._show(row)

    def move(self, words: str) -> None:
        """Play the next word, or several. If one is refused, `InputError` says why."""
        for typed in given_words(words) or [""]:
            self._act(partial(self._play, typed=typed))

    def accepts(self, word: str) -> bool:
        """Return whether the word could be played next."""
        return not self._fault(self._judge.word_list.clean(word))

    def undo(self) -> None:
        """Take back the last move, free of charge."""
        self._act(self._undo)

    def reveal(self) -> Hint | None:
        """Show more of the next step, for the price of a hint. What tells nothing new is free."""
        self._act(self._charge_for_hint)
        return self.hint

    def give_up(self) -> None:
        """End the game with no marks."""
        self._act(GameRow.give_up)

    @property
    def par(self) -> int:
        """Until a doublet is over, it follows the list, so that hints always meet it.

        A clued ladder's is its own steps, since no other chain is accepted.
        """
        if self._ladder or self.is_over or self.list_problem:
            return self._row.par
        return self._judge.coach.par(self.start, self.end) or self._row.par

    @property
    def rungs(self) -> list[Rung]:
        """The rungs of a clued ladder. Any other game has none."""
        found = len(self._ladder if self.is_over else self.words)
        return [
            Rung(word if place < found or not clue else None, len(word), clue)
            for place, (word, clue) in enumerate(self._ladder.items())
        ]

    @property
    def is_over(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def hint(self) -> Hint | None:
        """What has been revealed of the next step. A dead end is always revealed."""
        if self.is_over or self.list_problem:
            return None
        whole, level = self._whole_hint(), self._row.hint_level
        return whole.up_to(level) if level or whole.steps_left is None else None

    @property
    def list_problem(self) -> str | None:
        """Why no more moves can be made, if the game's list has gone."""
        try:
            _ = self._judge
        except InputError as error:
            return error.advice
        return None

    @property
    def share_line(self) -> str:
        """The result without its words: a dot for each step, filled if it lost nothing."""
        dots = "".join("○" if step.better else "●" for step in self.review)
        title = f"Doublets {self.day}" if self._row.day else "Doublets"
        result = counted(self.steps, "step") if self.outcome == "solved" else "gave up"
        hints = f", {counted(self.hints, 'hint')}" if self.hints else ""
        aim = "with clues" if self._ladder else f"par {self.par}"
        score = f"({aim}), {self.marks}/{self.full_marks} marks{hints}"
        return f"{title} ({self.word_list}): {result} {score} {dots}".rstrip()

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self._workspace.catalog.reopen(self.word_list, self._row.list_sha256))

    def _act(self, action: Callable[[GameRow], None]) -> None:
        """Read the game, let the action change a copy of its row, and store that, in one lock."""
        _ = self.list_problem  # Opening a list may store it, which can't be done under the lock.
        with self._workspace.store.writing() as connection:
            rows = find_games(connection, id=self.id)
            if not rows:
                raise InputError("This game has been deleted.")
            self._show(rows[0])
            if self.is_over:
                return
            row = replace(self._row, par=self.par)
            action(row)
            self._review_if_over(row)
            update_game(connection, row)
        self._show(row)

    def _show(self, row: GameRow) -> None:
        self._row: GameRow = row
        self._review_if_over(row)  # It may have been stored with no review.
        self.words, self.steps, self.outcome = row.chain.split(), row.steps, row.outcome
        self.marks, self.hints, self.day = row.marks, row.hints, row.counted_day
        self.fewest_steps = row.fewest_steps
        self.best = Chain(row.best_chain.split()) if row.best_chain else None
        self.review = [ReviewedStep(*step) for step in json.loads(row.review or "[]")]

    def _fault(self, word: str) -> str | None:
        if self._ladder:
            answer = list(self._ladder)[min(len(self.words), self.par)]
            wrong = f"{quoted(word)} is not the answer. The clue is: {self._ladder[answer]}"
            return None if word == answer else wrong
        if len(word) != len(self.end):
            return f"The word must have {counted(len(self.end), 'letter')}."
        fault = self._judge.fault_in_step(self.words, word)
        return fault.message if fault else None

    def _play(self, row: GameRow, typed: str) -> None:
        word = self._judge.word_list.clean(typed)
        if fault := self._fault(word):
            raise InputError(fault, "word")
        row.stand_at([*self.words, word])

    def _undo(self, row: GameRow) -> None:
        if self._ladder:
            raise InputError("Every word so far is right, so there is nothing to undo.", "word")
        if not self.steps:
            raise InputError("There is no move to undo.", "word")
        row.stand_at(self.words[:-1])

    def _charge_for_hint(self, row: GameRow) -> None:
        if self._ladder:  # Its steps left are in plain view, so the first hint tells more.
            row.hint_level = max(row.hint_level, 1)
        whole, level = self._whole_hint(), min(row.hint_level + 1, HINT_LEVELS)
        if whole.up_to(level) != whole.up_to(row.hint_level):
            row.hint_level = level
            row.hints += 1

    def _whole_hint(self) -> Hint:
        if self._ladder:
            return Hint.along(list(self._ladder)[self.steps :], self.word_list)
        return self._judge.hint(self.words[-1], self.end, self.words[:-1])

    def _review_if_over(self, row: GameRow) -> None:
        if row.outcome == "unfinished" or row.review is not None:
            return
        words = row.chain.split()
        if self._ladder:
            review = [ReviewedStep(word, row.par - n, None) for n, word in enumerate(words[1:], 1)]
            row.keep_result(self._ladder, review)
        elif not self.list_problem:
            coach = self._judge.coach
            fewest, _ = coach.optimum(self.start, self.end)
            row.keep_result(coach.best(self.start, self.end), coach.review(words, self.end), fewest)


def new_row(judge: Judge, start: str, end: str, steps: int | None = None) -> GameRow:
    """Return a practice game with no move made. Its par is the judge's, or a ladder's `steps`."""
    par = steps or judge.coach.par(start, end)
    if par is None:
        cause = f"{judge.word_list.name} does not join {start} to {end}."
        raise InputError(f"{cause} It has changed, or the puzzle has an end from outside it.")
    return GameRow(
        list_name=judge.word_list.name,
        list_sha256=judge.word_list.sha256,
        start_word=start,
        end_word=end,
        par=par,
        chain=start,
    )


def save_game(workspace: Workspace, row: GameRow, **same: object) -> DoubletGame:
    """Store the row as a new game, unless a game with the `same` values is already stored."""
    with workspace.store.writing() as connection:
        stored = find_games(connection, 1, **same) if same else []
        row = stored[0] if stored else replace(row, id=add_game(connection, row))
    return DoubletGame(workspace, row)


def find_game(workspace: Workspace, **values: object) -> DoubletGame | None:
    """Return the newest game whose columns have these values."""
    with workspace.store.reading() as connection:
        rows = find_games(connection, 1, **values)
    return DoubletGame(workspace, rows[0]) if rows else None


def day_of(given: date | str | None) -> date:
    """Return the day that a user gave, or else their today."""
    way = Remedy.drop("date", lead="For today,")
    return today() if given is None else checked_day("date", given, way)
