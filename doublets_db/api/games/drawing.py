"""Drawing one doublet at random, or saying which there are."""

from collections import Counter
from collections.abc import Iterator

from doublets_db.advice import Remedy
from doublets_db.api.games.judge import Judge
from doublets_db.api.puzzles.new_puzzles import set_one
from doublets_db.api.puzzles.request import CheckedRequest
from doublets_db.api.workspace import Workspace
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.options import DEFAULT_LENGTH, PuzzleOptions
from doublets_db.puzzles.puzzle import Puzzle
from doublets_db.wording import counted, listed
from doublets_db.words import builtin

_DRAWS = 20  # To find a puzzle whose par is its answer's steps, which rare words may not give.


class Drawing:
    """Draws fair doublets in everyday words, for one judge and seed."""

    def __init__(self, workspace: Workspace, judge: Judge, seed: int | str) -> None:
        self._workspace, self._judge, self._seed = workspace, judge, seed
        self._answers = judge.word_list
        if builtin.LEVELS.get(judge.word_list.name, 0) > builtin.LEVELS[builtin.ANSWERS]:
            self._answers = workspace.catalog.open(builtin.ANSWERS)
        self._lengths = sorted(self._answers.links.loader.lengths())

    def draw(
        self, length: int | None = None, steps: int | None = None, grade: str | None = None
    ) -> Puzzle:
        """Return a doublet, or raise an error that names the first demand that none meets."""
        check_range("length", length, most=MAX_LETTERS)
        if puzzle := self._find(length, steps, grade):
            return puzzle
        name = self._judge.word_list.name
        like = f"doublet of {counted(length, 'letter')}" if length else "doublet"
        if not (usual := self._find(length)):
            if not (lengths := [each for each in self._lengths if self._find(each)]):
                way = Remedy("word_list", builtin.JUDGE, lead="To play in a larger list,")
                raise InputError(f"{name} has no doublet to draw.", "word_list", way)
            nearest = min(lengths, key=lambda each: abs(each - (length or 0)))
            cause = f"{name} has no {like} to draw. It has them of {_spans(lengths)} letters."
            raise InputError(cause, "length", Remedy("length", nearest))
        if steps and not self._find(length, steps):
            cause = f"{name} has no {like} with a par of {steps} to draw."
            way = Remedy.drop("steps", lead=f"It has one with a par of {usual.steps}:")
            raise InputError(cause, "steps", way)
        grades = [each for each in GRADES if self._find(length, steps, each)]
        like += f" with a par of {steps}" if steps else ""
        cause = f"{name} has no {grade} {like} to draw. It has {listed(grades)} ones."
        raise InputError(cause, "grade", *(Remedy("grade", each) for each in grades))

    def _find(
        self, length: int | None, steps: int | None = None, grade: str | None = None
    ) -> Puzzle | None:
        """A length or steps left open are the usual ones, or else the nearest that give one."""
        by_nearness = sorted(self._lengths, key=lambda each: (abs(each - DEFAULT_LENGTH), -each))
        for letters in by_nearness if length is None else [length]:
            for its_steps in self._likely_steps(letters) if steps is None else [steps]:
                for puzzle in self._draws(letters, its_steps, grade):
                    if steps is None or steps == self._judge.coach.par(puzzle.start, puzzle.end):
                        return puzzle
        return None

    def _likely_steps(self, length: int) -> list[int]:
        """The usual number comes first. A chain has fewer steps than its component has words."""
        components = Counter(self._answers.links.graph(length).components)
        largest = max(components.values(), default=0)
        return [n for n in [*range(length + 1, 1, -1), length + 2, length + 3] if n < largest]

    def _draws(self, length: int, steps: int, grade: str | None) -> Iterator[Puzzle]:
        """Yield a puzzle for each of a series of seeds, until one gives none."""
        for seed in [self._seed, *(f"{self._seed} {n}" for n in range(1, _DRAWS))]:
            options = PuzzleOptions(
                length=length,
                steps=steps,
                grade=grade,
                seed=seed,
                number=1,
                word_list=self._answers.name,
                judge=self._judge.word_list.name,
            )
            if not (puzzle := set_one(CheckedRequest(self._workspace, options))):
                return
            yield puzzle


def _spans(numbers: list[int]) -> str:
    """Word rising numbers as ranges.

    >>> _spans([3, 4, 5, 7])
    '3 to 5 or 7'
    """
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    spans = zip(firsts, lasts, strict=True)
    return listed(
        (f"{first} to {last}" if last > first else str(last) for first, last in spans), "or"
    )
