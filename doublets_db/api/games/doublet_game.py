"""A doublet in play, or played."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from doublets_db.api.games.coaching import Judge
from doublets_db.api.given_words import given_words
from doublets_db.api.lists.missing_words import not_in
from doublets_db.api.workspace import Workspace
from doublets_db.errors import InputError
from doublets_db.ladders.attempt import Attempt
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.coach import ReviewedStep
from doublets_db.ladders.hints import Hint
from doublets_db.ladders.marks import carroll_marks, full_marks
from doublets_db.store import doublet_games
from doublets_db.store.clock import now
from doublets_db.store.doublet_games import GameRow
from doublets_db.wording import counted


class Rung(NamedTuple):
    """A row of a clued ladder, as its player may see it."""

    word: str | None  # Once it is found, given or given up.
    length: int
    clue: str | None


class DoubletGame:
    """A saved game. Each action works on the game as it is stored, and saves it at once.

    So several windows may play one game. Once it is over, actions do nothing, and it no longer
    needs its list.
    """

    _row: GameRow

    def __init__(self, workspace: Workspace, row: GameRow) -> None:
        assert row.id is not None
        self._workspace = workspace
        self.id, self.kind, self.day, self.started_at = row.id, row.kind, row.day, row.started_at
        self.start, self.end, self.prompt = row.start_word, row.end_word, row.prompt
        self.word_list, self.par = row.list_name, row.par
        self.full_marks = full_marks(len(self.start))
        self.seed: int | None = None  # Of a random doublet that has just been drawn.
        self._take(row)

    def move(self, words: str) -> None:
        """Play the next word, or several. If one is refused, `InputError` says why."""

        for typed in given_words(words) or [""]:
            self._act(partial(self._play, typed=typed))

    def accepts(self, word: str) -> bool:
        word = self._judge.word_list.clean(word)
        return not _attempt(self._row).fault(word) and word in self._judge.word_list

    def undo(self) -> None:
        self._act(self._undo)

    def reveal(self) -> Hint | None:
        """Show more of the next step, for the price of a hint. At a dead end it is free."""
        self._act(self._charge)
        return self.hint

    def give_up(self) -> None:
        self._act(Attempt.give_up)

    @property
    def rungs(self) -> list[Rung]:
        """The rungs of a clued ladder. Any other game has none."""
        return []

    @property
    def is_over(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def hint(self) -> Hint | None:
        """What has been revealed of the next step. A dead end is always revealed."""
        if self.is_over or self.list_problem:
            return None
        whole, level = self._whole_hint(self.words), self._row.hint_level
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
    def fewest_steps(self) -> int | None:
        """Like `best` and `review`, this is known once the game is over."""
        return self._result.fewest_steps

    @property
    def best(self) -> Chain | None:
        words = self._result.best_chain
        return Chain(words.split()) if words else None

    @property
    def review(self) -> list[ReviewedStep]:
        return [ReviewedStep(*step) for step in json.loads(self._result.review or "[]")]

    @property
    def share_line(self) -> str:
        """The result without its words: a dot for each step, filled if it lost nothing."""
        dots = "".join("○" if step.better else "●" for step in self.review)
        title = f"Doublets {self.day}" if self.day else "Doublets"
        result = counted(self.steps, "step") if self.outcome == "solved" else "gave up"
        hints = f", {counted(self.hints, 'hint')}" if self.hints else ""
        score = f"(par {self.par}), {self.marks}/{self.full_marks} marks{hints}"
        return f"{title} ({self.word_list}): {result} {score} {dots}".rstrip()

    @cached_property
    def _judge(self) -> Judge:
        row = self._row
        word_list = self._workspace.catalog.reopen(row.list_name, row.list_sha256)
        return Judge(word_list)

    @property
    def _result(self) -> GameRow:
        """A game from a release that stored no review gets one now, while its list lasts."""
        if self.is_over and self._row.review is None:
            self._row = self._with_result(self._row)
        return self._row

    def _play(self, attempt: Attempt, typed: str) -> None:
        word_list = self._judge.word_list
        word = word_list.clean(typed)
        if not attempt.fault(word) and word not in word_list:
            # No near spellings here: they would be free hints.
            raise InputError(not_in(word_list, word), "word")
        attempt.move(word)

    def _undo(self, attempt: Attempt) -> None:
        attempt.undo()

    def _charge(self, attempt: Attempt) -> None:
        if self._whole_hint(attempt.words).steps_left is not None:
            attempt.reveal()

    def _whole_hint(self, words: list[str]) -> Hint:
        return self._judge.hint(words[-1], self.end, words[:-1])

    def _act(self, action: Callable[[Attempt], None]) -> None:
        _ = self.list_problem  # Opening a list may store it, which can't be done under the lock.
        with self._workspace.store.writing() as connection:
            rows = doublet_games.find_games(connection, id=self.id)
            if not rows:
                raise InputError("This game has been deleted.")
            self._take(row := rows[0])
            if self.is_over:
                return
            action(attempt := _attempt(row))
            steps, outcome = len(attempt.words) - 1, attempt.outcome
            row = replace(row, chain=" ".join(attempt.words), steps=steps, outcome=outcome)
            row.hints, row.hint_level = attempt.hints, attempt.hint_level
            if outcome == "solved":
                row.marks = carroll_marks(len(self.start), steps, self.par)
            if outcome != "unfinished":
                row = self._with_result(replace(row, finished_at=now()))
            doublet_games.update_game(connection, row)
        self._take(row)

    def _with_result(self, row: GameRow) -> GameRow:
        if self.list_problem:
            return row
        return replace(
            row,
            fewest_steps=self._judge.fewest_steps(self.start, self.end),
            best_chain=" ".join(self._judge.coach.best(self.start, self.end)),
            review=json.dumps(self._judge.coach.review(row.chain.split(), self.end)),
        )

    def _take(self, row: GameRow) -> None:
        self._row = row
        self.words, self.steps, self.outcome = row.chain.split(), row.steps, row.outcome
        self.marks, self.hints = row.marks, row.hints


def _attempt(row: GameRow) -> Attempt:
    return Attempt(row.end_word, row.chain.split(), row.outcome, row.hints, row.hint_level)
