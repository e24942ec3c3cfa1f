"""Finding a board's words, and ruling on particular ones."""

from typing import Unpack

from doublets_db.api.boggle.options import Judging, Searching
from doublets_db.api.boggle.results import CheckedWord, CheckedWords, SolvedBoard
from doublets_db.api.boggle.solver import BoardSolver, GivenBoard
from doublets_db.api.given_words import GivenWords
from doublets_db.api.lists.defining import short_definition
from doublets_db.api.subject import Subject
from doublets_db.boggle.tactics import trace
from doublets_db.errors import InputError
from doublets_db.store import boggle_games


class BoardSolving(Subject):
    def solve(
        self, board: GivenBoard, *, record: bool = True, **options: Unpack[Searching]
    ) -> SolvedBoard:
        """Find all of a board's words, or raise `GaveUpError` after `budget` paths.

        With `record=False` the error waits until the words are read, so that the attempt can still
        be recorded.
        """
        solved = BoardSolver.open(self._workspace, options, board).solve(board)
        if record:
            self.record(solved)
            if solved.gave_up:
                raise solved.gave_up
        return solved

    def record(self, solved: SolvedBoard) -> None:
        """Record a result of `solve` or `best` that had `record=False`, and set its `game_id`."""
        if solved.game_id is None:
            with self._store.writing() as connection:
                game_id = boggle_games.add_board(connection, solved._row)
            solved.game_id = game_id

    def check(
        self,
        board: GivenBoard,
        words: GivenWords,
        *,
        allow: GivenWords = (),
        **options: Unpack[Judging],
    ) -> CheckedWords:
        """Say whether each word counts on the board, with its path and meaning.

        Those in `allow` count as if the list had them. Nothing is recorded.
        """
        solver = BoardSolver.open(self._workspace, options, board)
        tiles, unusual = solver.read(board)
        if not (asked := solver.clean(words)):
            raise InputError("Give a word to check.", "words")
        # Only these words are sought, so a board that is too hard to solve can still be checked.
        game = solver.new_game(tiles, ["anyone"], found=[])
        game.allow([*filter(solver.lexicon.is_word, asked), *solver.clean(allow)])
        paths, rulings = trace(tiles, asked), {}
        for word in dict.fromkeys(asked):
            _, _, verdict, points = game.add_word("anyone", word)
            meaning = short_definition(solver.word_list, word)
            rulings[word] = CheckedWord(word, verdict, points, paths.get(word), meaning)
        checked = [rulings[word] for word in asked]
        return CheckedWords(**solver.describe(tiles), unusual=unusual, words=checked)
