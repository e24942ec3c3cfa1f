"""A spelling list as clued ladders, with the words that fit none in a Boggle grid."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cache
from itertools import filterfalse, islice

from doublets_db import api
from doublets_db.advice import Advice, Remedy
from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.chance import Chance
from doublets_db.puzzles.inflections import word_forms
from doublets_db.puzzles.puzzle import Puzzle, PuzzleSet, WordGrid, Words
from doublets_db.puzzles.runs import Runs
from doublets_db.puzzles.series import arranged
from doublets_db.puzzles.spelling_ladders import FEWEST_WORDS, USUAL_SIZES, Candidate, LadderBuilder
from doublets_db.wording import counted, listed, quoted
from doublets_db.words.language_data import ADULT, AGES

_LENGTHS = range(2, 14)
# A list with fewer everyday words than this adds the commonest of its others.
_ENOUGH_WORDS, _MOST_UNMARKED = 500, 5000
_OLDER, _UNMARKED, _NO_CLUE = 1, 2, 4  # What a word costs a ladder. A step costs from 1.
_SHORT = {2: 2.5, 3: 0.5}  # Or ladders would all sink to the shortest words, which join most.
_CHANCE = 1.5  # The most that the seed adds to that.
_SPARE_TRIES = 100


class SpellingSetter:
    """Sets ladders on which `words` are blanks, and which repeat none of the `earlier` ones."""

    def __init__(self, maker: PuzzleMaker, words: Words, earlier: Sequence[Words]) -> None:
        self._maker, self._options, self._words = maker, maker.options, words
        options, self._chance = maker.options, Chance(maker.options.chosen_seed)
        self._forms = cache(word_forms(maker.answers.data))
        self._fit = [word for word in words if word not in maker.barred and _letters(word)]
        own = {word: Candidate(0, False, self._forms(word)) for word in self._fit if word.isalpha()}
        self._candidates = {
            word: candidate
            for word, candidate in (dict(self._other_words()) | own).items()
            # An instruction would count œ as one letter, where a child counts two.
            if options.length in (None, len(word)) and "œ" not in word
        }
        self._runs = Runs(self._candidates, options.allowed_moves if options.moves else None)
        wanted = tuple(self._chance.shuffled(word for word in own if word in self._candidates))
        sizes, fewest = USUAL_SIZES, FEWEST_WORDS
        if steps := options.step_range:
            sizes, fewest = range(steps.start + 1, steps.stop + 1), steps.start + 1
        self._builder = LadderBuilder(
            self._runs, self._candidates, cache(self._in_clue), wanted, earlier, sizes, fewest
        )

    def whole_set(self) -> PuzzleSet:
        """Set as many ladders as the words need, or as the options ask for."""
        puzzles = self._puzzles(self._options.number) if self._fit else []
        unfit = tuple(word for word in self._words if word not in self._fit)
        return self._maker.puzzle_set(puzzles, self._shortfalls(len(puzzles), unfit), unfit)

    def replacement(self, old: Puzzle) -> Puzzle | None:
        """Set one ladder that has the old one's grids, and its clues for the list's words."""
        given, own = self._maker.spelling_list, old.list_words or {}
        given.spellings.update(own)
        given.clues.update((word, clue) for word, clue in old.sheet_clues.items() if word in own)
        new = next(iter(self._puzzles(1)), None)
        return new and replace(new, grids=old.grids + new.grids, day=old.day)

    def _puzzles(self, number: int | None) -> list[Puzzle]:
        """The grids follow the last ladder, so there is one even if it has no word of the list."""
        chains = sorted(self._builder.ladders(), key=lambda it: -len({*it}.intersection(self._fit)))
        del chains[number or self._options.most_puzzles :]
        lacking = max(0, (number or 1) - len(chains))
        chains += islice(self.spare_ladders(lacking), lacking)
        puzzles = arranged(list(map(self._puzzle, chains)), self._options)
        if puzzles and (rest := [w for w in self._fit if not any(w in it.chain for it in puzzles)]):
            puzzles[-1] = replace(puzzles[-1], grids=self._grids(rest))
        return puzzles

    def _other_words(self) -> Iterator[tuple[str, Candidate]]:
        """The answers' words that a child may meet between those of the spelling list."""
        maker, data = self._maker, self._maker.answers.data
        loader, oldest = maker.answers.links.loader, min(self._options.age or ADULT, ADULT - 1)
        rarities: dict[str, int] = {}
        for length in sorted(set(_LENGTHS).intersection(loader.lengths())):
            rarities |= loader.words(length).rarities()
        words = [w for w, it in data.everyday_words.items() if it.age <= oldest and w in rarities]
        if len(words) < _ENOUGH_WORDS and not self._options.age:
            commonest = sorted(rarities, key=rarities.__getitem__)[:_MOST_UNMARKED]
            words += [word for word in commonest if word not in data.everyday_words]
        # A sheet must not teach a spelling that the class's country does not use.
        unwanted = {*maker.barred, *maker.spelling_words}.union(*data.variants)
        copyable = [word for word in maker.spelling_words if len(word) > 3]
        for word in filterfalse(unwanted.__contains__, words):
            clue = maker.clue(word) or ""
            if not any(map(clue.lower().__contains__, copyable)):
                known = data.everyday_words.get(word)
                cost = _OLDER * (known.age > AGES[0]) if known else _UNMARKED + rarities[word] / 4
                cost += _SHORT.get(len(word), 0) + _NO_CLUE * (not clue)
                cost += _CHANCE * self._chance.fraction()
                yield word, Candidate(cost, not known or known.is_good_end, self._forms(word))

    def _in_clue(self, word: str) -> Set[str]:
        parts = re.findall(r"\w+", self._maker.answers.letters.lower(self._maker.clue(word) or ""))
        return set().union(*map(self._forms, parts))

    def spare_ladders(self, number: int) -> Iterator[Words]:
        """Yield ladders that end at any good word, to fill a set up."""
        ends = [word for word, it in self._candidates.items() if it.is_good_start]
        linked = filter(self._runs.steps_from, self._chance.shuffled(ends))
        some = islice(linked, _SPARE_TRIES + 2 * number)
        yield from filter(None, map(self._builder.ending_at, some))

    def _puzzle(self, chain: Words) -> Puzzle:
        maker, options, spellings = self._maker, self._options, self._maker.spelling_list.spellings
        return Puzzle(
            chain=chain,
            prompt=None,
            clues=tuple(map(maker.clue, chain)),
            list_words={word: spellings[word] for word in chain if word in self._words},
            grade=None,
            fewest_steps=None,
            count=None,
            shortcut=None,
            key_shortcut=None,
            others=(),
            style="clues",
            moves=options.allowed_moves.names if options.moves else ("change", "add-remove"),
            age=options.age,
            seed=options.chosen_seed,
            word_list=maker.answers.name,
            judge=maker.judge.name,
            language=maker.answers.language,
        )

    def _grids(self, words: Sequence[str]) -> tuple[WordGrid, ...]:
        maker = self._maker
        boards = api.Boggle(maker.workspace).deal(
            with_words=list(map(_letters, words)),
            age=self._options.age,
            seed=self._chance.pick(range(10**9)),
            word_list=maker.answers.name,
            rules="classic",
        )
        grids = []
        for board in boards:
            paths = dict(zip(board.with_words, (it.path for it in board.hidden), strict=True))
            hidden = tuple(
                maker.spelling_list.hidden(word, paths[_letters(word)], maker.clue(word))
                for word in words
                if _letters(word) in paths
            )
            others = (it.word for it in board.key if it.word not in paths and len(it.word) > 2)
            fit = tuple(word for word in others if word not in maker.barred)
            grids.append(WordGrid(tuple(board.grid), hidden, fit))
        return tuple(grids)

    def _shortfalls(self, ladders: int, unfit: Words) -> Iterator[Advice]:
        if unfit:
            yield Advice(f"Avoided, or unfit for a puzzle sheet: {listed(map(quoted, unfit))}.")
        if self._fit and not ladders:
            yield Advice(f"No such ladder was found in the words of {self._maker.answers.name}.")
        elif 0 < ladders < (self._options.number or 0):
            cause = f"Only {counted(ladders, 'ladder')} could be made."
            yield Advice(cause, Remedy.drop("number"))


def _letters(word: str) -> str:
    """A grid has no tile for the apostrophe of "don't"."""
    return "".join(filter(str.isalpha, word))
