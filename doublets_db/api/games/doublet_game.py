"""A doublet in play, or played."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from doublets_db.api.games.judge import Judge
from doublets_db.api.given_words import given_words
from doublets_db.api.lists.missing_words import not_in
from doublets_db.api.workspace import Workspace
from doublets_db.errors import InputError
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.coach import ReviewedStep
from doublets_db.ladders.hints import HINT_LEVELS, Hint
from doublets_db.ladders.marks import carroll_marks, fault_in_step, full_marks
from doublets_db.ladders.moves import CHANGE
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
        self._act(self._charge)
        return self.hint

    def give_up(self) -> None:
        """End the game with no marks."""
        self._act(lambda row: replace(row, outcome="gave_up"))

    @property
    def par(self) -> int:
        """Until the game is over, it follows the list, so that hints always meet it."""
        if self.is_over or self.list_problem:
            return self._row.par
        return self._judge.coach.par(self.start, self.end) or self._row.par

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
    def fewest_steps(self) -> int | None:
        """The true optimum. Like `best` and `review`, it is known once the game is over."""
        return self._result.fewest_steps

    @property
    def best(self) -> Chain | None:
        """The chain that hints follow from the start."""
        words = self._result.best_chain
        return Chain(words.split()) if words else None

    @property
    def review(self) -> list[ReviewedStep]:
        """Each step that was played, with the steps left after it and any better word."""
        return [ReviewedStep(*step) for step in json.loads(self._result.review or "[]")]

    @property
    def share_line(self) -> str:
        """The result without its words: a dot for each step, filled if it lost nothing."""
        dots = "".join("○" if step.better else "●" for step in self.review)
        title = f"Doublets {self.day}" if self._row.day else "Doublets"
        result = counted(self.steps, "step") if self.outcome == "solved" else "gave up"
        hints = f", {counted(self.hints, 'hint')}" if self.hints else ""
        aim = "with clues" if self.rungs else f"par {self.par}"
        score = f"({aim}), {self.marks}/{self.full_marks} marks{hints}"
        return f"{title} ({self.word_list}): {result} {score} {dots}".rstrip()

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self._workspace.catalog.reopen(self.word_list, self._row.list_sha256))

    @property
    def _result(self) -> GameRow:
        """A game that was stored with no review gets one now, while its list lasts."""
        if self.is_over and self._row.review is None:
            self._row = self._with_result(self._row)
        return self._row

    def _act(self, action: Callable[[GameRow], GameRow]) -> None:
        """Read the game, let the action give its next row, and store that, under one lock."""
        _ = self.list_problem  # Opening a list may store it, which can't be done under the lock.
        with self._workspace.store.writing() as connection:
            rows = doublet_games.find_games(connection, id=self.id)
            if not rows:
                raise InputError("This game has been deleted.")
            self._show(rows[0])
            if self.is_over:
                return
            row = action(replace(self._row, par=self.par))
            if row.outcome == "solved":
                row.marks = carroll_marks(len(self.start), row.steps, row.par)
            if row.outcome != "unfinished":
                row = self._with_result(replace(row, finished_at=now()))
            doublet_games.update_game(connection, row)
        self._show(row)

    def _show(self, row: GameRow) -> None:
        self._row = row
        self.words, self.steps, self.outcome = row.chain.split(), row.steps, row.outcome
        self.marks, self.hints, self.day = row.marks, row.hints, row.counted_day

    def _at(self, row: GameRow, words: list[str]) -> GameRow:
        """Return the row with these as the words so far."""
        outcome = "solved" if words[-1] == self.end else row.outcome
        return replace(
            row, chain=" ".join(words), steps=len(words) - 1, hint_level=0, outcome=outcome
        )

    def _fault(self, word: str) -> str | None:
        if len(word) != len(self.end):
            return f"The word must have {counted(len(self.end), 'letter')}."
        if fault := fault_in_step(CHANGE, self.words, word):
            return fault.message
        # No near spellings here: they would be free hints.
        return None if word in self._judge.word_list else not_in(self._judge.word_list, word)

    def _play(self, row: GameRow, typed: str) -> GameRow:
        word = self._judge.word_list.clean(typed)
        if fault := self._fault(word):
            raise InputError(fault, "word")
        return self._at(row, self._words_after(word))

    def _words_after(self, word: str) -> list[str]:
        return [*self.words, word]

    def _undo(self, row: GameRow) -> GameRow:
        if len(self.words) == 1:
            raise InputError("There is no move to undo.", "word")
        return self._at(row, self.words[:-1])

    def _charge(self, row: GameRow) -> GameRow:
        whole, level = self._whole_hint(), min(row.hint_level + 1, HINT_LEVELS)
        if whole.up_to(level) == whole.up_to(row.hint_level):
            return row
        return replace(row, hint_level=level, hints=row.hints + 1)

    def _whole_hint(self) -> Hint:
        return self._judge.hint(self.words[-1], self.end, self.words[:-1])

    def _with_result(self, row: GameRow) -> GameRow:
        if self.list_problem:
            return row
        coach = self._judge.coach
        fewest, _ = coach.optimum(self.start, self.end)
        best, review = coach.best(self.start, self.end), coach.review(row.chain.split(), self.end)
        return replace(
            row, fewest_steps=fewest, best_chain=" ".join(best), review=json.dumps(review)
        )
