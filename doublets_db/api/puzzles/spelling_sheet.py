"""A spelling list as clued ladders, with the words that fit none in a Boggle grid."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cache
from itertools import filterfalse

from doublets_db import api
from doublets_db.advice import Advice, Remedy
from doublets_db.api.puzzles.finishing import puzzle_factory, puzzle_set
from doublets_db.api.puzzles.request import CheckedRequest
from doublets_db.chance import Chance
from doublets_db.puzzles.inflections import word_forms
from doublets_db.puzzles.puzzle import Puzzle, PuzzleSet, WordGrid, Words
from doublets_db.puzzles.series import arranged
from doublets_db.puzzles.spelling_ladders import Candidate, LadderBuilder
from doublets_db.wording import counted, listed, quoted
from doublets_db.words.language_data import ADULT, AGES

_LENGTHS = range(2, 14)
# A list with fewer everyday words than this adds the commonest of its others.
_ENOUGH_WORDS, _MOST_UNMARKED = 500, 5000
_OLDER, _UNMARKED, _NO_CLUE = 1, 2, 4  # What a word costs a ladder. A step costs from 1.
_SHORT = {2: 2.5, 3: 0.5}  # Or ladders would all sink to the shortest words, which join most.
_CHANCE = 1.5  # The most that the seed adds to that.


class SpellingSetter:
    """Sets ladders on which `words` are blanks, and which repeat no earlier or `taken` one."""

    def __init__(self, request: CheckedRequest, words: Words, taken: Sequence[Words] = ()) -> None:
        self._request, self._options, self._words = request, request.options, words
        options, self._chance = request.options, Chance(request.options.chosen_seed)
        self._forms = cache(word_forms(request.answers.data))
        self._fit = [word for word in words if word not in request.barred and _letters(word)]
        own = {word: Candidate(0, False, self._forms(word)) for word in self._fit if word.isalpha()}
        candidates = {
            word: candidate
            for word, candidate in (dict(self._other_words()) | own).items()
            # An instruction would count œ as one letter, where a child counts two.
            if options.length in (None, len(word)) and "œ" not in word
        }
        wanted = tuple(self._chance.shuffled(word for word in own if word in candidates))
        earlier = [*request.collected, *request.besides, *taken]
        self._builder = LadderBuilder(options, candidates, cache(self._in_clue), wanted, earlier)

    def can_set(self) -> bool:
        """Whether there is any ladder, without which there is no sheet."""
        return bool(self._builder.spare_ladders(1, self._chance))

    def whole_set(self) -> PuzzleSet:
        """Set as many ladders as the words need, or as the options ask for."""
        puzzles = self._puzzles(self._options.number) if self._fit else []
        unfit = tuple(word for word in self._words if word not in self._fit)
        return puzzle_set(self._request, puzzles, self._shortfalls(len(puzzles), unfit), unfit)

    def replacement(self, old: Puzzle) -> Puzzle | None:
        """Set one ladder that has the old one's grids, and its clues for the list's words."""
        given, own = self._request.spelling_list, old.list_words or {}
        given.spellings.update(own)
        given.clues.update((word, clue) for word, clue in old.sheet_clues.items() if word in own)
        new = next(iter(self._puzzles(1)), None)
        return new and replace(new, grids=old.grids + new.grids, day=old.day)

    def _puzzles(self, number: int | None) -> list[Puzzle]:
        """The grids follow the last ladder, so there is one even if it has no word of the list."""
        chains = sorted(self._builder.ladders(), key=lambda it: -len({*it}.intersection(self._fit)))
        del chains[number or self._options.most_puzzles :]
        if (lacking := (number or 1) - len(chains)) > 0:
            chains += self._builder.spare_ladders(lacking, self._chance)
        puzzles = arranged(list(map(self._puzzle, chains)), self._options)
        if puzzles and (rest := [w for w in self._fit if not any(w in it.chain for it in puzzles)]):
            puzzles[-1] = replace(puzzles[-1], grids=self._grids(rest))
        return puzzles

    def _other_words(self) -> Iterator[tuple[str, Candidate]]:
        """The answers' words that a child may meet between those of the spelling list."""
        request, data = self._request, self._request.answers.data
        loader, oldest = request.answers.links.loader, min(self._options.age or ADULT, ADULT - 1)
        rarities: dict[str, int] = {}
        for length in sorted(set(_LENGTHS).intersection(loader.lengths())):
            rarities |= loader.words(length).rarities()
        words = [w for w, it in data.everyday_words.items() if it.age <= oldest and w in rarities]
        if len(words) < _ENOUGH_WORDS and not self._options.age:
            commonest = sorted(rarities, key=rarities.__getitem__)[:_MOST_UNMARKED]
            words += [word for word in commonest if word not in data.everyday_words]
        # A sheet must not teach a spelling that the class's country does not use.
        unwanted = set(request.spelling_list.words).union(*data.variants)
        copyable = [word for word in request.spelling_list.words if len(word) > 3]
        for word in filterfalse(unwanted.__contains__, words):
            clue = request.clue(word) or ""
            if word not in request.barred and not any(map(clue.lower().__contains__, copyable)):
                known = data.everyday_words.get(word)
                cost = _OLDER * (known.age > AGES[0]) if known else _UNMARKED + rarities[word] / 4
                cost += _SHORT.get(len(word), 0) + _NO_CLUE * (not clue)
                cost += _CHANCE * self._chance.fraction()
                yield word, Candidate(cost, not known or known.is_good_end, self._forms(word))

    def _in_clue(self, word: str) -> Set[str]:
        clue = self._request.answers.letters.lower(self._request.clue(word) or "")
        return set().union(*map(self._forms, re.findall(r"\w+", clue)))

    def _puzzle(self, chain: Words) -> Puzzle:
        request, options = self._request, self._options
        spellings = request.spelling_list.spellings
        return puzzle_factory(request)(
            chain=chain,
            clues=tuple(map(request.clue, chain)),
            list_words={word: spellings[word] for word in chain if word in self._words},
            style="clues",
            moves=options.allowed_moves.names if options.moves else ("change", "add-remove"),
        )

    def _grids(self, words: Sequence[str]) -> tuple[WordGrid, ...]:
        request = self._request
        boards = api.Boggle(request.workspace).deal(
            with_words=list(map(_letters, words)),
            age=self._options.age,
            seed=self._chance.pick(range(10**9)),
            word_list=request.answers.name,
            rules="classic",
        )
        grids = []
        for board in boards:
            paths = dict(zip(board.with_words, (it.path for it in board.hidden), strict=True))
            hidden = tuple(
                request.spelling_list.hidden(word, paths[_letters(word)], request.clue(word))
                for word in words
                if _letters(word) in paths
            )
            others = (it.word for it in board.key if it.word not in paths and len(it.word) > 2)
            fit = tuple(word for word in others if word not in request.barred)
            grids.append(WordGrid(tuple(board.grid), hidden, fit))
        return tuple(grids)

    def _shortfalls(self, ladders: int, unfit: Words) -> Iterator[Advice]:
        if unfit:
            yield Advice(f"Avoided, or unfit for a puzzle sheet: {listed(map(quoted, unfit))}.")
        if self._fit and not ladders:
            yield Advice(f"No such ladder was found in the words of {self._request.answers.name}.")
        elif 0 < ladders < (self._options.number or 0):
            cause = f"Only {counted(ladders, 'ladder')} could be made."
            yield Advice(cause, Remedy.drop("number"))


def _letters(word: str) -> str:
    """A grid has no tile for the apostrophe of "don't"."""
    return "".join(filter(str.isalpha, word))
