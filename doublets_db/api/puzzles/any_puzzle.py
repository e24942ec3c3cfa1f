"""Finding one fair doublet to play, in any list that has one."""

from doublets_db.advice import Remedy
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.api.puzzles.new_puzzles import set_new
from doublets_db.api.workspace import Workspace
from doublets_db.errors import InputError
from doublets_db.puzzles.options import DEFAULT_LENGTH, PuzzleOptions
from doublets_db.puzzles.puzzle import Puzzle
from doublets_db.words import builtin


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
            options = PuzzleOptions(
                length=its_length,
                steps=its_steps,
                number=1,
                seed=seed,
                grade=grade,
                word_list=answers.name,
                judge=judge.name,
            )
            for puzzle in set_new(PuzzleMaker(workspace, options), []):
                return puzzle
    asked = {"length": length, "steps": steps, "grade": grade}
    ways = [Remedy(name, action="change") for name, value in asked.items() if value]
    cause = f"{judge.name} has no such doublet."
    raise InputError(cause, None, *ways, Remedy("word_list", action="change"))
