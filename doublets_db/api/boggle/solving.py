"""Reading a board, and finding or judging its words in one list."""

from collections.abc import Iterable
from os import PathLike
from time import perf_counter
from typing import Self, TypedDict

from doublets_db.api.boggle.lexicon import lexicon_of
from doublets_db.api.boggle.results import BoardResult, CheckedWord, CheckedWords, SolvedBoard
from doublets_db.api.given_words import GivenWords, given_words
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.workspace import Workspace
from doublets_db.boggle.board import Board, Grid
from doublets_db.boggle.final_letters import TileWords, trace_written
from doublets_db.boggle.game import Game
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.oddities import Oddity, oddities
from doublets_db.boggle.rules import Rules, choose_rules
from doublets_db.boggle.tactics import DEFAULT_BUDGET, TACTICS, FoundWord
from doublets_db.errors import GaveUpError, InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.store import boggle_games
from doublets_db.store.boggle_games import BoardRow
from doublets_db.store.clock import now
from doublets_db.wording import listed, quoted
from doublets_db.words import builtin
from doublets_db.words.sources import Source

# A string is a board's notation. Only a path object is a file.
GivenBoard = str | PathLike[str] | BoardResult
LARGEST = 2**62
_EASY_LENGTH = 5


class BoardFields(TypedDict):
    """The fields that every `BoardResult` needs."""

    board: str
    grid: Grid
    word_list: str
    language: str | None
    rules: str
    min_length: int


class BoardSolver:
    """One list, under the named rules or else those for each board's size. It stores nothing."""

    def __init__(
        self, word_list: WordList, rules: str | None = None, min_length: int | None = None
    ) -> None:
        check_range("min_length", min_length, 1, MAX_LETTERS)
        self.word_list, self._lexicon = word_list, lexicon_of(word_list)
        self._rules, self._min_length = rules, min_length
        self.q_is_qu = self.rules_for(1).q_is_qu

    @classmethod
    def open(
        cls,
        workspace: Workspace,
        word_list: str | None,
        rules: str | None,
        min_length: int | None,
        board: GivenBoard | None = None,
    ) -> Self:
        """A board that is an earlier result brings its list and rules, unless others are named."""
        if isinstance(board, BoardResult):
            word_list = word_list or board.word_list
            if rules is None:
                rules, min_length = board.rules, min_length or board.min_length
        return cls(workspace.catalog.open(word_list, builtin.JUDGE), rules, min_length)

    @property
    def dictionary(self) -> TileWords:
        """The whole list, as tiles spell it."""
        return self._lexicon.dictionary

    def rules_for(self, cells: int) -> Rules:
        return choose_rules(self._rules, cells, self._min_length)

    def fields(self, board: Board) -> BoardFields:
        rules = self.rules_for(len(board.tiles))
        return BoardFields(
            board=str(board),
            grid=board.grid,
            word_list=self.word_list.name,
            language=self.word_list.language,
            rules=rules.name,
            min_length=rules.min_length,
        )

    def read(self, given: GivenBoard) -> tuple[Board, list[Oddity]]:
        if isinstance(given, BoardResult):
            return parse_board(given.board, letters=self.word_list.letters), given.unusual
        typed = given if isinstance(given, str) else Source.open(given).text()
        board = parse_board(typed, self.q_is_qu, self.word_list.letters)
        return board, list(oddities(typed, board, self._lexicon.unused_tiles(board)))

    def clean(self, words: GivenWords) -> list[str]:
        return [word for word in map(self.word_list.clean, given_words(words)) if word]

    def solve(
        self, given: GivenBoard | Board, tactic: str = "board", budget: int | None = None
    ) -> SolvedBoard:
        if tactic not in TACTICS:
            cause = f"{quoted(tactic)} is not a tactic. Choose from {listed(TACTICS)}."
            raise InputError(cause, "tactic")
        check_range("budget", budget, 1)
        board, unusual = (given, []) if isinstance(given, Board) else self.read(given)
        rules, lexicon, gave_up = self.rules_for(len(board.tiles)), self._lexicon, None
        # The other tactics are there to be compared, so they are spared none of the list.
        dictionary = lexicon.for_board(board) if tactic == "board" else self.dictionary
        started_at, began = now(), perf_counter()
        try:
            words = TACTICS[tactic](board, dictionary, rules, budget or DEFAULT_BUDGET)
        except GaveUpError as error:
            words, gave_up = [], error
        words = dictionary.as_written(words)
        row = BoardRow(
            started_at=started_at,
            list_name=self.word_list.name,
            list_sha256=self.word_list.sha256,
            kind="solve",
            board=str(board),
            rules=rules.name,
            min_length=rules.min_length,
            tactic=tactic,
            outcome="gave_up" if gave_up else "solved",
            score=None if gave_up else sum(word.points for word in words),
            word_count=None if gave_up else len(words),
            elapsed_ms=round((perf_counter() - began) * 1000, 3),
            seed=given.seed if isinstance(given, BoardResult) else None,
        )
        words.sort(key=lambda found: (lexicon.rarity(found.word), -found.points))
        return SolvedBoard(
            **self.fields(board),
            seed=row.seed,
            unusual=unusual,
            gave_up=gave_up,
            _words=words,
            _row=row,
        )

    def check(self, given: GivenBoard, words: GivenWords, allow: GivenWords) -> CheckedWords:
        from doublets_db.api.lists.defining import short_definition

        board, unusual = self.read(given)
        if not (asked := self.clean(words)):
            raise InputError("Give a word to check.", "words")
        # Only these words are sought, so a board that is too hard to solve can still be checked.
        game = self.new_game(board, ["anyone"], found=[])
        game.allow([*filter(self._lexicon.is_word, asked), *self.clean(allow)])
        judged = {word: game.add_word("anyone", word) for word in dict.fromkeys(asked)}
        paths = trace_written(board, judged)
        checked = [
            CheckedWord(
                word, verdict, points, paths.get(word), short_definition(self.word_list, word)
            )
            for _, word, verdict, points in map(judged.__getitem__, asked)
        ]
        return CheckedWords(**self.fields(board), unusual=unusual, words=checked)

    def new_game(self, board: Board, players: Iterable[str], found: Iterable[FoundWord]) -> Game:
        return Game(board, self._lexicon, self.rules_for(len(board.tiles)), players, found)

    def easiest(self, words: Iterable[FoundWord]) -> FoundWord:
        """Of the commonest words, the nearest to a length that a player can guess from a hint."""
        rarity = self._lexicon.rarity
        return min(
            words, key=lambda found: (rarity(found.word), abs(len(found.word) - _EASY_LENGTH))
        )

    def printable(self, words: Iterable[FoundWord]) -> list[FoundWord]:
        return [found for found in words if found.word not in self.word_list.rude_words]


def record_board(workspace: Workspace, solved: SolvedBoard) -> None:
    if solved.game_id is None:
        with workspace.store.writing() as connection:
            game_id = boggle_games.add_board(connection, solved._row)
        solved.game_id = game_id


def check_range(field: str, value: int | None, least: int, most: int = LARGEST) -> None:
    if value is not None and not (isinstance(value, int) and least <= value <= most):
        span = f"of {least:,} or more" if most == LARGEST else f"from {least:,} to {most:,}"
        name = field.replace("_", " ")
        raise InputError(f"The {name} must be a whole number {span}, not {value!r}.", field)
