"""A clued ladder in play, or played."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from doublets_db.api.games.doublet_game import DoubletGame, Rung
from doublets_db.errors import InputError
from doublets_db.ladders.coach import ReviewedStep
from doublets_db.ladders.hints import Hint
from doublets_db.store.doublet_games import GameRow
from doublets_db.wording import quoted

# Each word with its clue. A word that has none is given, as the ends are.
Ladder = Sequence[tuple[str, str | None]]


class CluedGame(DoubletGame):
    """A game in which each word must answer its clue. Given words are played for the player."""

    @property
    def par(self) -> int:
        """The ladder's steps, since no other chain is accepted."""
        return self._row.par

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

    def _fault(self, word: str) -> str | None:
        answer, clue = self._ladder[min(len(self.words), self.par)]
        return None if word == answer else f"{quoted(word)} is not the answer. The clue is: {clue}"

    def _words_after(self, word: str) -> list[str]:
        return climbed(self._ladder, len(self.words))

    def _undo(self, row: GameRow) -> GameRow:
        raise InputError("Every word so far is right, so there is nothing to undo.", "word")

    def _charge(self, row: GameRow) -> GameRow:
        """The steps left are in plain view, so the first hint tells how the word changes."""
        return super()._charge(replace(row, hint_level=max(row.hint_level, 1)))

    def _whole_hint(self) -> Hint:
        return Hint.along([word for word, _ in self._ladder[self.steps :]], self.word_list)

    def _with_result(self, row: GameRow) -> GameRow:
        played = enumerate(row.chain.split()[1:], 1)
        review = [ReviewedStep(word, row.par - steps, None) for steps, word in played]
        answers = " ".join(word for word, _ in self._ladder)
        return replace(row, best_chain=answers, review=json.dumps(review))


def climbed(ladder: Ladder, place: int) -> list[str]:
    """Return the words as far as that place, and the given words that come straight after it."""
    stop = next((n for n in range(place + 1, len(ladder)) if ladder[n][1]), len(ladder))
    return [word for word, _ in ladder[:stop]]
