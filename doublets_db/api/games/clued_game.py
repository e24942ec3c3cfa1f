"""A clued ladder in play, or played."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from doublets_db.api.games.doublet_game import DoubletGame, Rung
from doublets_db.api.workspace import Workspace
from doublets_db.errors import InputError
from doublets_db.ladders.attempt import Attempt
from doublets_db.ladders.coach import ReviewedStep
from doublets_db.ladders.hints import Hint
from doublets_db.puzzles.puzzle import Step
from doublets_db.store.doublet_games import GameRow
from doublets_db.wording import quoted

# Each word with its clue. A word that has none is given, as the ends are.
Ladder = Sequence[tuple[str, str | None]]


class CluedGame(DoubletGame):
    """A game in which each word must answer its clue. Given words are played for the player."""

    def accepts(self, word: str) -> bool:
        answer, _ = self._ladder[min(len(self.words), self.par)]
        return self._judge.word_list.clean(word) == answer

    @property
    def rungs(self) -> list[Rung]:
        found = len(self._ladder if self.is_over else self.words)
        return [
            Rung(word if place < found or not clue else None, len(word), clue)
            for place, (word, clue) in enumerate(self._ladder)
        ]

    @cached_property
    def _ladder(self) -> Ladder:
        return [(word, clue) for word, clue in json.loads(self._row.rungs or "[]")]

    def _play(self, attempt: Attempt, typed: str) -> None:
        if not self.accepts(typed):
            _, clue = self._ladder[len(attempt.words)]
            raise InputError(f"{quoted(typed)} is not the answer. The clue is: {clue}", "word")
        attempt.words, attempt.hint_level = climbed(self._ladder, len(attempt.words)), 0
        if attempt.words[-1] == self.end:
            attempt.outcome = "solved"

    def _undo(self, attempt: Attempt) -> None:
        raise InputError("Every word so far is right, so there is nothing to undo.", "word")

    def _charge(self, attempt: Attempt) -> None:
        """The first hint gives the letter to change, since the steps left are in plain view."""
        attempt.hint_level = max(attempt.hint_level, 1)
        attempt.reveal()

    def _whole_hint(self, words: list[str]) -> Hint:
        answer, _ = self._ladder[len(words)]
        place = Step.between(words[-1], answer).place
        left = len(self._ladder) - len(words)
        return Hint(self.word_list, left, None if place is None else place + 1, answer)

    def _with_result(self, row: GameRow) -> GameRow:
        played = enumerate(row.chain.split()[1:], 1)
        review = [ReviewedStep(word, row.par - steps, None) for steps, word in played]
        answers = " ".join(word for word, _ in self._ladder)
        return replace(row, best_chain=answers, review=json.dumps(review))


def climbed(ladder: Ladder, place: int) -> list[str]:
    """The words as far as that place, and the given words that come straight after it."""
    stop = next((n for n in range(place + 1, len(ladder)) if ladder[n][1]), len(ladder))
    return [word for word, _ in ladder[:stop]]


def game_of(workspace: Workspace, row: GameRow) -> DoubletGame:
    return (CluedGame if row.rungs else DoubletGame)(workspace, row)
