"""Boggle on a stored word list."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from math import inf, isqrt
from time import perf_counter
from weakref import WeakKeyDictionary

from doublets_db.boggle import dice
from doublets_db.boggle.board import Board, check_size
from doublets_db.boggle.dealing import Deal, deals
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.game import Entry, Game
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.rules import Rules, choose_rules
from doublets_db.boggle.tactics import DEFAULT_BUDGET, TACTICS, FoundWord
from doublets_db.database import Database
from doublets_db.errors import GaveUpError, InputError
from doublets_db.services.word_list import WordList
from doublets_db.store.boggle_games import BoggleRecord, save_game
from doublets_db.store.clock import now
from doublets_db.words.builtin import offensive_words
from doublets_db.words.sources import Source

_SHARE_OF_ENGLISH_LETTERS = 0.99


class _Lexicon:
    """A whole list in memory."""

    def __init__(self, word_list: WordList) -> None:
        loader = word_list.links.loader
        self._by_length = {length: loader.words(length) for length in loader.lengths()}
        self.dictionary = TrieDictionary(chain(*(g.words for g in self._by_length.values())))

    def rarity(self, word: str) -> int:
        words, rarity = self._by_length[len(word)]
        return rarity[bisect_left(words, word)]


_lexicons: WeakKeyDictionary[WordList, _Lexicon] = WeakKeyDictionary()


@dataclass
class SolvedBoard:
    board: Board
    rules: Rules
    words: list[FoundWord]  # Commonest first.
    record: BoggleRecord
    gave_up: GaveUpError | None = None


@dataclass(frozen=True)
class DealOptions:
    """The options of `boggle deal`, under their command-line names."""

    size: tuple[int, int] | None = None
    dice: str | None = None
    cubes: str | None = None
    min_words: int | None = None
    max_words: int | None = None


class Boggle:
    """One list, under the named rules or else those for each board's size."""

    def __init__(
        self, word_list: WordList, rules: str | None = None, min_length: int | None = None
    ) -> None:
        self.word_list = word_list
        self._rules, self._min_length = rules, min_length
        self._q_is_qu = self.rules_for(1).q_is_qu

    @property
    def dictionary(self) -> TrieDictionary:
        return self._lexicon.dictionary

    def rules_for(self, cells: int) -> Rules:
        return choose_rules(self._rules, cells, self._min_length)

    def parse(self, text: str) -> Board:
        return parse_board(text, self._q_is_qu, self.word_list.fold_accents)

    def solve(
        self, board: Board, kind: str = "solve", tactic: str = "board", budget: int = DEFAULT_BUDGET
    ) -> SolvedBoard:
        rules, lexicon, gave_up = self.rules_for(len(board.tiles)), self._lexicon, None
        started_at, began = now(), perf_counter()
        try:
            words = TACTICS[tactic](board, lexicon.dictionary, rules, budget)
        except GaveUpError as error:
            words, gave_up = [], error
        record = BoggleRecord(
            started_at=started_at,
            list_name=self.word_list.name,
            list_sha256=self.word_list.sha256,
            kind=kind,
            board=str(board),
            rules=rules.name,
            min_length=rules.min_length,
            tactic=tactic,
            outcome="gave_up" if gave_up else "solved",
            score=None if gave_up else sum(word.points for word in words),
            word_count=None if gave_up else len(words),
            elapsed_ms=round((perf_counter() - began) * 1000, 3),
        )
        words.sort(key=lambda found: (lexicon.rarity(found.word), -found.points))
        return SolvedBoard(board, rules, words, record, gave_up)

    def new_game(self, solved: SolvedBoard, players: Iterable[str]) -> Game:
        if solved.gave_up:
            raise solved.gave_up
        solved.record.outcome = "unfinished"
        return Game(solved.board, self.dictionary, solved.rules, players, solved.words)

    def deals(self, options: DealOptions, seed: int) -> Iterator[Deal]:
        source, size = self._tile_source(options)
        most = inf if options.max_words is None else options.max_words
        rules = self.rules_for(size[0] * size[1])
        return deals(self.dictionary, rules, source, size, seed, options.min_words or 0, most)

    def key(self, board: Board) -> list[FoundWord]:
        """The board's words that are fit for a printed sheet."""
        return [found for found in self.solve(board).words if found.word not in offensive_words()]

    @property
    def _lexicon(self) -> _Lexicon:
        if self.word_list not in _lexicons:
            _lexicons[self.word_list] = _Lexicon(self.word_list)
        return _lexicons[self.word_list]

    def _tile_source(self, options: DealOptions) -> tuple[dice.TileSource, tuple[int, int]]:
        if options.cubes and options.dice:
            raise InputError("Give --cubes or --dice, not both.")
        if options.size:
            check_size(*options.size)
        if options.cubes:
            cubes = Source.open(options.cubes)
            chosen = dice.read_cubes(cubes, self._q_is_qu, self.word_list.fold_accents)
        elif name := options.dice or self._boxed_set(options.size or (4, 4)):
            chosen = dice.boxed_dice(name, self._q_is_qu)
        else:
            bag = dice.LetterBag(self.dictionary.letter_counts, self._q_is_qu)
            return bag, options.size or (4, 4)
        number = len(chosen.cubes)
        rows, columns = options.size or (isqrt(number), isqrt(number))
        if rows * columns != number:
            raise InputError(
                f"There are {number} of {chosen.name}, which do not fill a board of {rows} by"
                f" {columns}. Give a --size, as ROWSxCOLUMNS, with {number} cells."
            )
        return chosen, (rows, columns)

    def _boxed_set(self, size: tuple[int, int]) -> str | None:
        """The dice for this size, if there are any and they suit the list's alphabet."""
        if not "".join(self.dictionary.alphabet).isascii():
            counts = self.dictionary.letter_counts
            english = sum(count for letter, count in counts.items() if letter.isascii())
            if english < _SHARE_OF_ENGLISH_LETTERS * counts.total():
                return None
        sets = dice.dice_sets().items()
        return next((name for name, cubes in sets if size == (isqrt(len(cubes)),) * 2), None)


def record(database: Database, solved: BoggleRecord, entries: Iterable[Entry] = ()) -> None:
    with database.store.writing() as connection:
        game_id = save_game(connection, solved, entries)
    solved.id = game_id
