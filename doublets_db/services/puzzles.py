"""Setting puzzles from stored lists."""

from dataclasses import dataclass
from typing import NamedTuple

from doublets_db.chance import new_seed
from doublets_db.errors import InputError
from doublets_db.progress import SILENT, Progress
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.inflections import LONGEST_ENDING, is_inflected
from doublets_db.puzzles.setting import MOST_STEPS, Demand, Puzzle, Setter
from doublets_db.services.advice import require_word
from doublets_db.services.catalog import Catalog
from doublets_db.services.word_list import WordList
from doublets_db.services.workspace import Workspace
from doublets_db.wording import counted, listed, quoted
from doublets_db.words import builtin

DEFAULT_LENGTH = 4
DEFAULT_NUMBER = 10
MOST_PUZZLES = 200
_DAILY_VARIETY = 3000  # Enough that a doublet seldom comes round again within a year.


@dataclass(frozen=True)
class PuzzleOptions:
    """The options of `puzzle`, under their command-line names."""

    length: int | None = None
    steps: int | None = None
    number: int | None = None
    seed: int | str | None = None
    start: str | None = None
    end: str | None = None
    unique: bool = False
    grade: str | None = None
    avoid: tuple[str, ...] = ()


class PuzzleSet(NamedTuple):
    puzzles: list[Puzzle]
    seed: int | str
    answers: str
    judge: str
    shortfall: str | None  # Why there are fewer than were asked for.


def puzzle_lists(
    catalog: Catalog, name: str | None, judge: str | None
) -> tuple[WordList, WordList]:
    """The lists of answers and of the judge. By default a user's own list judges itself."""
    answers = catalog.open(name, builtin.ANSWERS)
    default_judge = builtin.JUDGE if answers.is_builtin else answers.name
    return answers, catalog.open(judge or default_judge)


def set_puzzles(
    answers: WordList,
    judge: WordList,
    options: PuzzleOptions,
    progress: Progress = SILENT,
    variety: int = Demand.variety,
) -> PuzzleSet:
    barred = {*builtin.offensive_words(), *map(answers.clean, options.avoid)}
    length, demand = _demand(answers, judge, options, barred, variety)
    rarities = answers.links.loader.words(length).rarities()
    shorter = range(length - LONGEST_ENDING, length)
    stems = {word for size in shorter for word in answers.links.loader.words(size).words}
    inflected = {word for word in rarities if is_inflected(word, stems.__contains__)}
    seed = new_seed() if options.seed is None else options.seed
    setter = Setter(judge.links.graph(length), rarities, inflected, barred, demand, seed)
    puzzles = setter.set_puzzles(progress)
    shortfall = _shortfall(len(puzzles), length, demand, answers, judge, options)
    return PuzzleSet(puzzles, seed, answers.name, judge.name, shortfall)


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
    for its_length in [length] if length else present:
        for its_steps in [steps] if steps else range(its_length + 1, 1, -1):
            options = PuzzleOptions(its_length, its_steps, 1, seed, grade=grade)
            for puzzle in set_puzzles(answers, judge, options, variety=_DAILY_VARIETY).puzzles:
                return puzzle
    raise InputError(f"{judge.name} has no such doublet. Try another length, steps or list.")


def _demand(
    answers: WordList, judge: WordList, options: PuzzleOptions, barred: set[str], variety: int
) -> tuple[int, Demand]:
    typed = {"start": options.start, "end": options.end}
    given = {field: answers.clean(word) for field, word in typed.items() if word is not None}
    length = options.length or next(map(len, given.values()), DEFAULT_LENGTH)
    for field, word in given.items():
        require_word(answers, word, field)
        require_word(judge, word, field)
        if word in barred:
            raise InputError(f"{quoted(word)} is avoided, or unfit for a puzzle sheet.", field)
        if len(word) != length:
            raise InputError(f"{quoted(word)} does not have {counted(length, 'letter')}.", field)
    both = judge.links.shortest_chain(*given.values()) if len(given) == 2 else None
    steps = options.steps or (both.steps if both and both.steps else length + 1)
    number = options.number or (1 if len(given) == 2 else DEFAULT_NUMBER)
    for field, value, most in (("steps", steps, MOST_STEPS), ("number", number, MOST_PUZZLES)):
        if not 1 <= value <= most:
            raise InputError(f"--{field} must be from 1 to {most}.", field)
    if options.grade not in (None, *GRADES):
        raise InputError(f"The grades are {listed(GRADES)}.", "grade")
    start, end = given.get("start"), given.get("end")
    return length, Demand(steps, number, start, end, options.unique, options.grade, variety)


def _shortfall(
    found: int,
    length: int,
    demand: Demand,
    answers: WordList,
    judge: WordList,
    options: PuzzleOptions,
) -> str | None:
    if found == demand.number:
        return None
    set_options = [
        name for name in ("unique", "grade", "start", "end", "avoid") if vars(options)[name]
    ]
    advice = [f"dropping --{name}" for name in set_options] + ["other --steps or --length"]
    advice.append("a larger --list" if answers is judge else "a larger --list or a smaller --judge")
    kind = f"of {counted(length, 'letter')} and {counted(demand.steps, 'step')}"
    there_are = f"Only {counted(found, 'fair puzzle')} {kind} can be set without sharing an end"
    return f"{there_are if found else f'No fair puzzle {kind} exists'}. Try {', or '.join(advice)}."
