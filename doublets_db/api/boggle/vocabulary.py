"""Which words count on dealt boards, which must be on them, and which must not."""

from collections.abc import Collection
from functools import cached_property, partial
from unicodedata import category

from doublets_db.advice import Remedy
from doublets_db.api.boggle.results import DealtBoard
from doublets_db.api.boggle.solver import BoardSolver
from doublets_db.api.spelling_list import SpellingList
from doublets_db.boggle.board import Board, HiddenWord
from doublets_db.boggle.dealing import Deal, Dealer
from doublets_db.boggle.dice import TileSource
from doublets_db.boggle.final_letters import TileWords
from doublets_db.boggle.tactics import FoundWord, by_board, trace
from doublets_db.checks import check_range
from doublets_db.errors import InputError, LimitError
from doublets_db.wording import quoted
from doublets_db.words.language_data import AGES

MOST_GIVEN_WORDS = 200
LONGEST_GIVEN = 25
_SHAKES_FOR_EVERYDAY_WORDS = 30  # There are so few of them that one shake may give only a handful.


class Vocabulary:
    """The list's words, or those of them that are known by an `age`, and any `given` words."""

    def __init__(self, solver: BoardSolver, spelling_list: SpellingList, age: int | None) -> None:
        self.solver, self.given, self._age = solver, list(spelling_list.words), age
        self._spelling_list = spelling_list
        word_list = solver.word_list
        self.unwanted = word_list.blocked_words if age is None else word_list.rude_words
        self._check_given()
        self._check_age()

    @cached_property
    def dictionary(self) -> TileWords:
        lexicon = self.solver.lexicon
        if self._age is None:
            return TileWords([*lexicon.words(), *self.given]) if self.given else lexicon.dictionary
        known = [
            word
            for word, entry in self.solver.word_list.data.everyday_words.items()
            if entry.age <= self._age and word not in self.unwanted and lexicon.is_word(word)
        ]
        return TileWords([*known, *self.given])

    def dealer(self, source: TileSource, size: tuple[int, int]) -> Dealer:
        is_everyday = self._age is not None or self.solver.word_list.has_only_everyday_words
        shakes = _SHAKES_FOR_EVERYDAY_WORDS if is_everyday else 1
        rules = self.solver.rules_for(size[0] * size[1])
        return Dealer(self.dictionary, rules, source, size, self.unwanted, shakes)

    def words_on(self, board: Board, solver: BoardSolver) -> list[FoundWord]:
        found = by_board(board, self.dictionary, solver.rules_for(len(board.tiles)))
        return self.dictionary.as_written(found)

    def result(self, solver: BoardSolver, deal: Deal, placed: Collection[str] = ()) -> DealtBoard:
        return DealtBoard(
            **solver.describe(deal.board),
            seed=deal.seed,
            next_seed=deal.next_seed,
            score=deal.score,
            word_count=deal.word_count,
            age=self._age,
            with_words=list(placed),
            hidden=self._hidden(deal.board, placed) if placed else [],
            _find_key=partial(self._key, deal.board, solver),
        )

    def _hidden(self, board: Board, words: Collection[str]) -> list[HiddenWord]:
        paths, everyday = trace(board, words), self.solver.word_list.data.everyday_words
        return [
            self._spelling_list.hidden(it, paths[it], everyday[it].clue if it in everyday else None)
            for it in words
        ]

    def _key(self, board: Board, solver: BoardSolver) -> list[FoundWord]:
        found = self.words_on(board, solver)
        others = solver.printable(each for each in found if each.word not in self.given)
        return [each for each in found if each.word in self.given] + solver.commonest_first(others)

    def _check_given(self) -> None:
        if len(self.given) > MOST_GIVEN_WORDS:
            cause = f"Boards are made for up to {MOST_GIVEN_WORDS} words, not {len(self.given):,}."
            raise LimitError(cause, "with_words")
        for word in self.given:
            if len(word) > LONGEST_GIVEN or any(category(letter)[0] not in "LM" for letter in word):
                cause = f"{quoted(word)} is not a word of up to {LONGEST_GIVEN} letters."
                raise InputError(cause, "with_words")
            if word in self.solver.word_list.blocked_words:
                cause = f"{quoted(word)} can be a slur or an obscenity, so no board may have it."
                raise InputError(cause, "with_words")

    def _check_age(self) -> None:
        if self._age is None:
            return
        check_range("age", self._age)
        name = self.solver.word_list.name
        if not self.solver.word_list.data.everyday_words:
            cause = f"The words of {name} are not marked with ages."
            raise InputError(cause, "age", Remedy.drop("age"))
        if self._age < AGES[0]:
            cause = f"The youngest age that words are marked for is {AGES[0]}."
            raise InputError(cause, "age", Remedy("age", AGES[0]))
        if not self.dictionary.words:
            cause = f"No word of {name} is marked as known by the age of {self._age}."
            raise InputError(cause, "age", Remedy.drop("age"))
