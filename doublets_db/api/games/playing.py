"""Beginning a game of Doublets."""

import datetime
import json
from dataclasses import replace
from functools import partial

from doublets_db import api
from doublets_db.advice import Remedy
from doublets_db.api.games.doublet_game import DoubletGame, day_of, find_game, new_row, save_game
from doublets_db.api.games.drawing import Drawing
from doublets_db.api.games.judge import Judge, open_judge
from doublets_db.api.subject import Subject
from doublets_db.chance import Chance, new_seed
from doublets_db.errors import InputError
from doublets_db.puzzles.puzzle import Puzzle
from doublets_db.store.doublet_games import GameRow
from doublets_db.words.builtin import ANSWERS, EVERYDAY_LEVEL, LEVELS


class Playing(Subject):
    """Each method saves a game and returns it.

    `word_list` is the judge: by default the current list, or else english-80.
    """

    def play(self, start: str, end: str, *, word_list: str | None = None) -> DoubletGame:
        """Begin the doublet from `start` to `end`."""
        judge = open_judge(self._catalog, word_list)
        start, end = judge.word_list.clean(start), judge.word_list.clean(end)
        if reason := judge.why_no_chain(start, end):
            raise InputError(reason.after("That doublet can't be solved. "), "end")
        if start == end:
            raise InputError("The start and the end must differ.", "end")
        return save_game(self._workspace, new_row(judge, start, end))

    def play_random(
        self,
        *,
        length: int | None = None,
        steps: int | None = None,
        grade: str | None = None,
        seed: int | None = None,
        word_list: str | None = None,
    ) -> DoubletGame:
        """Begin a fair doublet of that word `length` and `grade`, whose par is `steps`.

        The same `seed` draws the same doublet, and the game's `seed` is the one that was used.
        """
        judge = open_judge(self._catalog, word_list)
        seed = new_seed() if seed is None else seed
        puzzle = Drawing(self._workspace, judge, seed).draw(length, steps, grade)
        game = save_game(self._workspace, new_row(judge, puzzle.start, puzzle.end))
        game.seed = seed
        return game

    def play_clued(
        self, *, age: int | None = None, seed: int | None = None, word_list: str | None = None
    ) -> DoubletGame:
        """Begin a ladder whose `rungs` have clues, in words known at that `age`.

        It is in the language of `word_list`, or else of the current list. If none is named and
        that language has no clues, it is in English.
        """
        seed = new_seed() if seed is None else seed
        chosen = self._catalog.open(word_list, ANSWERS)
        everyday = (name for name in chosen.builtin_lists() if LEVELS[name] == EVERYDAY_LEVEL)
        answers = next(everyday, chosen.name)
        if not chosen.data.related_pairs:
            if word_list:
                cause = f"There are no clues in the language of {word_list}."
                raise InputError(cause, "word_list", Remedy("word_list", ANSWERS))
            answers = ANSWERS
        puzzles = api.Puzzles(self._workspace).puzzles
        draw = partial(puzzles, number=1, seed=seed, related=True, clues=True, age=age)
        unclued: list[Puzzle] = []  # A few pairs are joined mostly by words that have no clue.
        while not (puzzle := draw(word_list=answers, besides=unclued)[0]).has_clues:
            unclued.append(puzzle)
        game = self.play_puzzle(puzzle)
        game.seed = seed
        return game

    def play_puzzle(self, puzzle: Puzzle) -> DoubletGame:
        """Begin one of `puzzles`: a clued ladder if its sheet has clues, and else a doublet."""
        if puzzle.is_for_spelling:
            raise InputError(
                "A game shows a ladder's last word, which on a spelling ladder is to be written."
                " To play one, write its sheet as HTML."
            )
        if puzzle.judge not in self._catalog.names():
            raise InputError(f"This puzzle's list, {puzzle.judge}, has since been removed.")
        judge = open_judge(self._catalog, puzzle.judge)
        if puzzle.has_clues:
            row = new_row(judge, puzzle.start, puzzle.end, puzzle.steps)
            rungs = zip(puzzle.chain, puzzle.clues, puzzle.printed, strict=True)
            ladder = [(word, None if is_given else clue) for word, clue, is_given in rungs]
            row.kind, row.rungs = "clued", json.dumps(ladder, ensure_ascii=False)
            row.stand_at([puzzle.start])
        elif puzzle.moves == ("change",):
            row = new_row(judge, puzzle.start, puzzle.end)
        else:
            cause = "A game's steps each change one letter, unless it has clues."
            raise InputError(cause, "clues", Remedy("clues", True))
        return save_game(self._workspace, replace(row, prompt=puzzle.prompt))

    def play_daily(
        self, date: datetime.date | str | None = None, *, word_list: str | None = None
    ) -> DoubletGame:
        """Return the one game of today or of that `date`: new, as it was left, or finished."""
        day, judge = day_of(date), open_judge(self._catalog, word_list)
        same = {"kind": "daily", "day": day.isoformat(), "list_name": judge.word_list.name}
        if not judge.word_list.is_builtin:  # A built-in list's game outlasts a new edition of it.
            same["list_sha256"] = judge.word_list.sha256
        if begun := find_game(self._workspace, **same):
            return begun
        row = replace(self._doublet_of(day, judge), kind="daily", day=day.isoformat())
        return save_game(self._workspace, row, **same)

    def _doublet_of(self, day: datetime.date, judge: Judge) -> GameRow:
        """It depends on the list's content and the date, and on nothing else."""
        word_list = judge.word_list
        pairs = [pair for pair in word_list.data.related_pairs if pair.is_daily]
        if word_list.is_builtin and pairs:
            # They come round in one fixed order, so none returns until all have been played.
            pair = Chance("daily").shuffled(pairs)[day.toordinal() % len(pairs)]
            if judge.coach.par(pair.start, pair.end):
                return replace(new_row(judge, pair.start, pair.end), prompt=pair.prompt)
        puzzle = Drawing(self._workspace, judge, f"{word_list.sha256} {day}").draw()
        return new_row(judge, puzzle.start, puzzle.end)
