from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping
from os import PathLike
from typing import TYPE_CHECKING

from doublets_db.advice import Remedy
from doublets_db.api.given_words import GivenWords, given_words
from doublets_db.api.subject import Subject
from doublets_db.errors import DatabaseError, InputError, NotRecordedError, UnknownWordError
from doublets_db.ladders.hints import HINT_LEVELS, Hint

if TYPE_CHECKING:
    from doublets_db.api.boggle.results import BoggleGame
    from doublets_db.api.games.coaching import CheckedChain
    from doublets_db.api.games.doublet_game import DoubletGame
    from doublets_db.api.games.past_games import PastGame
    from doublets_db.api.games.stats import GameStats
    from doublets_db.puzzles.puzzle import Puzzle


class Playing(Subject):
    """With no `word_list` and no current list, english-80 judges, and par is by everyday words."""

    def check(
        self,
        chain: GivenWords,
        *,
        start: str | None = None,
        end: str | None = None,
        word_list: str | None = None,
        moves: str | Iterable[str] = "change",
        record: bool = False,
        date: datetime.date | str | None = None,
    ) -> CheckedChain:
        """Judge and review a chain. With `record`, a valid one is kept as a game of that date."""
        from doublets_db.api.games.coaching import open_judge

        if date is not None and not record:
            raise InputError("A date is for a game that is kept.", "date", Remedy("record", True))
        judge = open_judge(self._workspace.catalog, word_list, moves)
        checked = judge.check(given_words(chain), start, end)
        if record and checked.valid:
            from doublets_db.api.games.playing import day_of, record_played

            try:
                checked.game_id = record_played(self._workspace, judge, checked, day_of(date))
            except DatabaseError as fault:
                raise NotRecordedError(fault, checked) from fault
        return checked

    def check_batch(
        self,
        file: str | PathLike[str],
        *,
        start: str | None = None,
        end: str | None = None,
        word_list: str | None = None,
        moves: str | Iterable[str] = "change",
        encoding: str | None = None,
    ) -> Iterator[CheckedChain]:
        """Judge each row's chain, in order. `start` and `end` are for rows that name none."""
        from doublets_db.api.games.coaching import check_file, open_judge

        judge = open_judge(self._workspace.catalog, word_list, moves)
        return check_file(judge, file, encoding, start, end)

    def hint(
        self,
        word: str,
        end: str,
        *,
        level: int = HINT_LEVELS,
        avoid: GivenWords = (),
        word_list: str | None = None,
    ) -> Hint:
        """Level 1 gives the steps left, 2 the position to change too, and 3 the word."""
        from doublets_db.api.games.coaching import hint, open_judge

        judge = open_judge(self._workspace.catalog, word_list)
        return hint(judge, word, end, given_words(avoid), level)

    def unknown_words(
        self, fields: Mapping[str, GivenWords], *, word_list: str | None = None
    ) -> list[UnknownWordError]:
        """An error for each field that has a word that the list lacks, to report them together."""
        from doublets_db.api.games.coaching import open_judge
        from doublets_db.api.games.playing import unknown_words

        return list(unknown_words(open_judge(self._workspace.catalog, word_list), fields))

    def play(self, start: str, end: str, *, word_list: str | None = None) -> DoubletGame:
        from doublets_db.api.games.coaching import open_judge
        from doublets_db.api.games.playing import given_doublet

        judge = open_judge(self._workspace.catalog, word_list)
        return given_doublet(self._workspace, judge, start, end)

    def play_random(
        self,
        *,
        length: int | None = None,
        steps: int | None = None,
        grade: str | None = None,
        seed: int | None = None,
        word_list: str | None = None,
    ) -> DoubletGame:
        from doublets_db.api.games.coaching import open_judge
        from doublets_db.api.games.playing import random_doublet

        judge = open_judge(self._workspace.catalog, word_list)
        return random_doublet(self._workspace, judge, length, steps, grade, seed)

    def play_clued(self, *, age: int | None = None, seed: int | None = None) -> DoubletGame:
        """A new ladder with a clue for each word, which its `rungs` have."""
        from doublets_db.api.games.playing import clued_ladder

        return clued_ladder(self._workspace, age, seed)

    def play_puzzle(self, puzzle: Puzzle) -> DoubletGame:
        """One of `puzzles`, with its prompt and any clues."""
        from doublets_db.api.games.playing import set_puzzle

        return set_puzzle(self._workspace, puzzle)

    def play_daily(
        self, date: datetime.date | str | None = None, *, word_list: str | None = None
    ) -> DoubletGame:
        """The day's one game: new, as it was left, or finished."""
        from doublets_db.api.games.coaching import open_judge
        from doublets_db.api.games.playing import daily_doublet, day_of

        judge = open_judge(self._workspace.catalog, word_list)
        return daily_doublet(self._workspace, judge, day_of(date))


class Games(Subject):
    """Played doublets and Boggle games, as `database.games`.

    A game's `id` is "d7" for row 7 of `game_history`, and "b7" for row 7 of `boggle_history`.
    """

    def __call__(self, limit: int | None = None, *, unfinished: bool = False) -> list[PastGame]:
        """Newest first."""
        from doublets_db.api.games.past_games import past_games

        return past_games(self._workspace, limit, unfinished)

    def show(self, game_id: str) -> DoubletGame | BoggleGame:
        from doublets_db.api.games.past_games import saved_game

        return saved_game(self._workspace, game_id)

    def delete(self, *game_ids: str, confirm: Callable[[int], bool] | None = None) -> int:
        """Delete those games, and give their number. `confirm` is first asked about that number."""
        from doublets_db.api.games.past_games import delete_games

        return delete_games(self._workspace, game_ids, confirm)

    def correct(self, number: int, scored: BoggleGame) -> None:
        """Record a result of `boggle.score(record=False)` in place of an earlier scored game."""
        from doublets_db.api.boggle.games import BoggleGames

        BoggleGames(self._workspace).record(scored, in_place_of=number)

    def doublet(self, number: int) -> DoubletGame:
        """A doublet, to look at or to go on with."""
        from doublets_db.api.games.past_games import saved_doublet

        return saved_doublet(self._workspace, number)

    def stats(self, *, word_list: str | None = None) -> GameStats:
        """The form shown by the played doublets."""
        from doublets_db.api.games.stats import game_stats
        from doublets_db.store.doublet_games import find_games

        same = {} if word_list is None else {"list_name": word_list}
        with self._workspace.store.reading() as connection:
            return game_stats(find_games(connection, None, **same), datetime.date.today())
