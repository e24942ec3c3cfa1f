"""`database.boggle`: the use cases of a single board, beside those of games and matches."""

from collections.abc import Iterable
from typing import Any, Unpack

from doublets_db.api.boggle.dealing import Dealing, chosen_seed
from doublets_db.api.boggle.lexicon import lexicon_of
from doublets_db.api.boggle.options import DealOptions, Judging, Searching
from doublets_db.api.boggle.playing import BogglePlaying
from doublets_db.api.boggle.refereeing import Refereeing
from doublets_db.api.boggle.results import (
    BestBoard,
    CheckedWord,
    CheckedWords,
    DealtBoard,
    SolvedBoard,
)
from doublets_db.api.boggle.solver import BoardSolver, GivenBoard
from doublets_db.api.given_words import GivenWords
from doublets_db.api.lists.defining import short_definition
from doublets_db.api.subject import takes
from doublets_db.boggle.board import USUAL_SIZE
from doublets_db.boggle.climbing import CLIMBS, POOL, Climber
from doublets_db.boggle.notation import GivenSize, read_size
from doublets_db.boggle.rules import choose_rules
from doublets_db.boggle.tactics import trace
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.store import boggle_games
from doublets_db.words import builtin

LARGEST_POOL = 2000


class Boggle(BogglePlaying, Refereeing):
    """Solve, deal, play and referee Boggle. `database.games` lists, shows and deletes the games.

    A board is its notation, a path object that names a file, or an earlier result, which brings its
    options. The options that the methods share are these:

    word_list: The list that judges. By default it is the current one, or else english-80.
    rules: One of `RULES`. By default they go by the board's size.
    min_length: The fewest letters in a word, in place of the rules' own.
    tactic: One of `TACTICS`, the ways to search a board.
    budget: The number of paths after which a search raises `GaveUpError`.
    """

    def solve(
        self, board: GivenBoard, *, record: bool = True, **options: Unpack[Searching]
    ) -> SolvedBoard:
        """Find all of a board's words, or raise `GaveUpError` after `budget` paths.

        With `record=False` the error waits until the words are read, so that the attempt can still
        be recorded.
        """
        solved = BoardSolver.open(self._catalog, board, **options).solve()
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
        solver = BoardSolver.open(self._catalog, board, **options)
        if not (asked := solver.clean(words)):
            raise InputError("Give a word to check.", "words")
        # Only these words are sought, so a board that is too hard to solve can still be checked.
        game = solver.new_game(["anyone"])
        game.allow([*filter(solver.lexicon.is_word, asked), *solver.clean(allow)])
        paths, rulings = trace(solver.board, asked), {}
        for word in dict.fromkeys(asked):
            entry = game.add_word("anyone", word)
            meaning = short_definition(solver.word_list, word)
            rulings[word] = CheckedWord(word, entry.verdict, entry.points, paths.get(word), meaning)
        return CheckedWords(**solver.describe(), words=[rulings[word] for word in asked])

    @takes(DealOptions)
    def deal(self, options: DealOptions) -> list[DealtBoard]:
        """Deal `number` boards of a `size`, which the same `seed` deals again. None is recorded.

        dice: One of `DICE_SETS`. By default they go by the size and the list's language.
        cubes: A file of your own dice, one on each line.
        min_words, max_words: The range in which each board's number of words must lie.
        with_words: Words to hide in the board, whether or not the list has them. Unless `size` is
            given it is the smallest that will do. Words that need several boards get several, for
            each of `number`. A file is read as a word list, by its `column` if need be.
        age: Only the words that a child knows by this age count, and none that is rude can be
            traced. With no age, it is only slurs and obscenities that can't.
        """
        return Dealing(self._workspace, options).boards()

    def sheet(
        self, boards: Iterable[DealtBoard], *, seed: int | None = None, **keywords: Any
    ) -> bytes:
        """Return a PDF of dealt boards and their words, with the keywords of `SheetOptions`.

        It names `seed`, or else the first board's.
        """
        # The sheets are slow to import, and no other use case here needs them.
        from doublets_db.sheets.boards import board_sheet
        from doublets_db.sheets.formats import write
        from doublets_db.sheets.options import SheetOptions

        return write(board_sheet(list(boards), seed, SheetOptions(**keywords)), "pdf")

    def best(
        self,
        *,
        size: GivenSize | None = None,
        seed: int | None = None,
        pool: int = POOL,
        climbs: int = CLIMBS,
        record: bool = True,
        word_list: str | None = None,
        rules: str | None = None,
        min_length: int | None = None,
    ) -> BestBoard:
        """Climb to the board with the highest score. Ctrl-C returns the best so far.

        Each of the `climbs` starts afresh, and keeps the best `pool` boards at each round.
        """
        check_range("pool", pool, most=LARGEST_POOL)
        check_range("climbs", climbs)
        words = self._catalog.open(word_list, builtin.JUDGE)
        shape, seed, interrupted = read_size(size) or USUAL_SIZE, chosen_seed(seed), False
        scoring = choose_rules(rules, shape[0] * shape[1], min_length)
        climber = Climber(lexicon_of(words).dictionary, scoring, shape, seed)
        try:
            self._progress.note(f"Climbing from seed {seed}. Ctrl-C gives the best board so far.")
            climber.search(pool, climbs, self._progress)
        except KeyboardInterrupt:
            interrupted = True
        solver = BoardSolver(words, climber.best[0], rules, min_length)
        solver.row.kind, solver.row.seed = "best", seed
        best = BestBoard(
            **vars(solver.solve()), boards_scored=climber.boards_scored, interrupted=interrupted
        )
        if record:
            self.record(best)
        return best
