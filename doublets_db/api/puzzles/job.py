"""Setting puzzles from stored lists."""

from collections.abc import Sequence
from functools import cache

from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.puzzles.options import PuzzleRequest
from doublets_db.api.puzzles.own_puzzles import answer, check_chain, checked_word, own_puzzles
from doublets_db.api.puzzles.shortfalls import Shortfalls
from doublets_db.api.workspace import Workspace
from doublets_db.chance import new_seed
from doublets_db.errors import InputError
from doublets_db.ladders.moves import Moves
from doublets_db.progress import SILENT, Progress
from doublets_db.puzzles.definitions import is_clue
from doublets_db.puzzles.demand import Demand
from doublets_db.puzzles.puzzle import (
    DEFAULT_LENGTH,
    DEFAULT_NUMBER,
    OwnPuzzle,
    Puzzle,
    PuzzleSet,
    Style,
    Words,
)
from doublets_db.puzzles.setting import Setter
from doublets_db.puzzles.vocabulary import Vocabulary
from doublets_db.wording import counted, quoted
from doublets_db.words import builtin
from doublets_db.words.commonness import BUILT_IN, WORDFREQ
from doublets_db.words.languages import language_row
from doublets_db.words.typed import split_words

_MOST_NAMED = 20  # Pairs that were left out.


def puzzle_lists(
    workspace: Workspace, name: str | None, judge: str | None
) -> tuple[WordList, WordList]:
    """The lists of answers and of the judge. By default a user's own list judges itself."""
    answers = workspace.catalog.open(name, builtin.ANSWERS)
    default_judge = builtin.JUDGE if answers.is_builtin else answers.name
    try:
        return answers, workspace.catalog.open(judge or default_judge)
    except InputError as error:
        raise InputError(error.advice, "judge") from None


def random_puzzle(
    workspace: Workspace,
    judge: WordList,
    *,
    seed: int | str,
    length: int | None = None,
    steps: int | None = None,
    grade: str | None = None,
) -> Puzzle:
    """One fair doublet in everyday words. What is left open is eased until the list has one."""
    common = judge.is_builtin and builtin.LEVELS[judge.name] > builtin.LEVELS[builtin.ANSWERS]
    answers = workspace.catalog.open(builtin.ANSWERS) if common else judge
    present = sorted(answers.links.loader.lengths(), key=lambda n: (abs(n - DEFAULT_LENGTH), -n))
    for its_length in present if length is None else [length]:
        eased = [*range(its_length + 1, 1, -1), its_length + 2, its_length + 3]
        for its_steps in eased if steps is None else [steps]:
            request = PuzzleRequest(its_length, its_steps, number=1, seed=seed, grade=grade)
            for puzzle in PuzzleJob(answers, judge, request).run().puzzles:
                return puzzle
    asked = {"length": length, "steps": steps, "grade": grade}
    ways = [Remedy(name, action="change") for name, value in asked.items() if value]
    cause = f"{judge.name} has no such doublet."
    raise InputError(cause, None, *ways, Remedy("word_list", action="change"))


def _check_language(answers: WordList, request: PuzzleRequest) -> None:
    for_list = f"for the words of {answers.name}, which is in {language_row(answers.language).name}"
    if request.related and not answers.data.related_pairs:
        cause = f"No related pairs are known {for_list}."
        raise InputError(cause, "related", Remedy("related", action="drop"))
    if request.age and not answers.data.everyday_words:
        raise InputError(f"No ages are known {for_list}.", "age", Remedy("age", action="drop"))


class PuzzleJob:
    """One request to the setter, checked against its lists. `run` it once.

    `collected` has the chains of a collection, whose pairs the set must not repeat.
    """

    def __init__(
        self,
        answers: WordList,
        judge: WordList,
        request: PuzzleRequest,
        collected: Sequence[Words] | None = None,
        progress: Progress = SILENT,
    ) -> None:
        self._answers, self._judge, self._request = answers, judge, request
        self._collected = collected
        _check_language(answers, request)
        self._barred = {*answers.rude_words, *judge.rude_words, *map(judge.clean, request.avoid)}
        self._start, self._end = self._fixed("start"), self._fixed("end")
        self._own = self._own_puzzles()
        self._spelling = tuple(dict.fromkeys(map(judge.clean, request.with_words or ())))
        self._demand = demand = self._make_demand()
        given = {
            self._start,
            self._end,
            *self._spelling,
            *(w for it in self._own for w in it.chain),
        }
        self._is_clued = answers.is_builtin or demand.style != "plain"
        # A list that borrows the built-in rarities borrows their ranking of words and ends too.
        is_borrower = answers.rarity_from == BUILT_IN
        wants_clues = self._is_clued or is_borrower or request.related or request.age
        self._vocabulary = Vocabulary(
            answers.links.loader,
            self._barred,
            {word for word in given if word} - self._barred,
            answers.data.everyday_words if wants_clues else {},
            request.age,
            answers.is_builtin,
            answers.data.endings,
            commonest_are_dull=answers.rarity_from == WORDFREQ,
        )
        besides = [self._words(it) for it in request.besides]
        self._setter = Setter(
            judge.links, self._vocabulary, demand, collected or (), filter(None, besides), progress
        )
        self._clue = cache(self._find_clue)

    def run(self) -> PuzzleSet:
        return self._answer_own() if self._own else self._generate()

    def _fixed(self, field: str) -> str | None:
        request = self._request
        if (typed := getattr(request, field)) is None:
            return None
        word = checked_word(typed, self._judge, self._barred, field)
        if request.length not in (None, len(word)) and not Moves(request.moves).resizes:
            letters = counted(request.length or 0, "letter")
            raise InputError(f"{quoted(word)} does not have {letters}.", field)
        return word

    def _own_puzzles(self) -> list[OwnPuzzle]:
        request = self._request
        if request.pairs is not None:
            return own_puzzles(request, self._judge, self._barred)
        if self._start and self._end and not request.related:
            check_chain((self._start, self._end), Moves(request.moves), "end")
            prompts = {
                (pair.start, pair.end): pair.prompt for pair in self._answers.data.related_pairs
            }
            prompt = prompts.get((self._start, self._end)) if self._answers.is_builtin else None
            return [OwnPuzzle((self._start, self._end), prompt, (None, None))]
        return []

    def _make_demand(self) -> Demand:
        request = self._request
        has_clues = any(any(own.clues) for own in self._own)
        is_clued = has_clues if request.clues is None else request.clues
        style: Style = "shuffle" if request.shuffle else "clues" if is_clued else "plain"
        return Demand(
            new_seed() if request.seed is None else request.seed,
            request.length,
            request.steps,
            self._start,
            self._end,
            request.unique,
            request.grade,
            Moves(request.moves),
            request.age,
            style,
            request.share_ends,
        )

    def _words(self, given: Puzzle | Sequence[str]) -> Words:
        if isinstance(given, Puzzle):
            return given.chain
        return tuple(
            map(self._judge.clean, split_words(given) if isinstance(given, str) else given)
        )

    def _generate(self) -> PuzzleSet:
        request, setter = self._request, self._setter
        number = request.number or DEFAULT_NUMBER
        if self._spelling:
            setter.add_holding(self._spelling, request.number or request.most_puzzles)
            number = request.number or len(setter.ladders)
        if request.related:
            setter.add_related(self._answers.data.related_pairs, number)
        elif len(setter.ladders) < number:
            setter.add_fair(number)
        puzzles = [self._puzzle(OwnPuzzle(it.chain, it.prompt)) for it in setter.ladders]
        placed = {word for puzzle in puzzles for word in puzzle.chain} if self._spelling else set()
        unplaced = tuple(word for word in self._spelling if word not in placed)
        why = Shortfalls(request, self._demand, self._answers, self._judge, self._barred)
        notes = list(why.unplaced(unplaced, is_full=len(puzzles) == request.number))
        if len(puzzles) < number:
            notes.append(why.too_few(len(puzzles), has_collection=bool(self._collected)))
        return self._set(puzzles, notes, unplaced)

    def _answer_own(self) -> PuzzleSet:
        number = self._request.number or len(self._own)
        taken = {frozenset((chain[0], chain[-1])) for chain in self._collected or ()}
        puzzles: list[Puzzle] = []
        notes = []
        for own in self._own:
            start, end = own.chain[0], own.chain[-1]
            if frozenset((start, end)) in taken:
                chain: Words | Advice = Advice("is already in the collection.")
            else:
                chain = answer(own, self._setter, self._demand, self._judge)
            if isinstance(chain, Advice):
                notes.append(chain.after(f"{start} → {end} "))
                continue
            inner = own.clues[1:-1] or (None,) * (len(chain) - 2)
            puzzles.append(
                self._puzzle(OwnPuzzle(chain, own.prompt, (own.clues[0], *inner, own.clues[-1])))
            )
            if self._collected is not None:
                taken.add(frozenset((start, end)))
            if len(puzzles) == number:
                return self._set(puzzles, [])
        if len(notes) > _MOST_NAMED:
            notes[_MOST_NAMED:] = [Advice(f"And {len(notes) - _MOST_NAMED:,} more were left out.")]
        if number > len(self._own):
            notes.append(Advice(f"You gave only {counted(len(self._own), 'pair')}."))
        return self._set(puzzles, notes)

    def _set(self, puzzles: list[Puzzle], notes: list[Advice], unplaced: Words = ()) -> PuzzleSet:
        if self._request.shuffle and puzzles and not any(it.has_clues for it in puzzles):
            cause = (
                "These words have no clues to shuffle. The built-in ones are for English words of"
                " 3 to 5 letters."
            )
            raise InputError(cause, "shuffle", Remedy("shuffle", action="drop"))
        names = self._answers.name, self._judge.name
        return PuzzleSet(puzzles, self._demand.seed, *names, tuple(notes), unplaced)

    def _puzzle(self, own: OwnPuzzle) -> Puzzle:
        demand, judge, chain = self._demand, self._setter.judge, tuple(own.chain)
        grade, fewest, count = judge.measure(chain)
        is_fair = fewest == len(chain) - 1
        shortcut, key_shortcut = (None, None) if is_fair else judge.shortcuts(chain)
        has_others = demand.style == "plain" and not (is_fair and count == 1)
        given = zip(chain, own.clues or [None] * len(chain), strict=True)
        return Puzzle(
            chain=chain,
            prompt=own.prompt,
            clues=tuple(
                [self._clue(word) if clue is None else clue or None for word, clue in given]
            ),
            grade=grade,
            fewest_steps=fewest,
            count=count,
            shortcut=shortcut,
            key_shortcut=key_shortcut,
            others=judge.others(chain) if has_others else (),
            style=demand.style,
            moves=demand.moves.names,
            age=demand.age,
            seed=demand.seed,
            word_list=self._answers.name,
            judge=self._judge.name,
            language=self._answers.language,
        )

    def _find_clue(self, word: str) -> str | None:
        if not self._is_clued:
            return None
        if not self._answers.is_builtin:
            definition = " ".join((self._answers.definition(word) or "").split())
            if definition and is_clue(definition, word, self._answers.rude_words):
                return definition
        clue = self._vocabulary.clues.get(word)
        return clue.clue if clue else None
