"""Making boards: by shaking dice, or by climbing to the best."""

from functools import partial
from itertools import islice
from math import inf, isqrt
from os import PathLike

from doublets_db.advice import Remedy
from doublets_db.api.boggle.results import BestBoard, DealtBoard
from doublets_db.api.boggle.solving import BoardSolver, check_range
from doublets_db.boggle.board import USUAL_SIZE, Board, check_size
from doublets_db.boggle.dealing import deals
from doublets_db.boggle.dice import DICE_SETS, LetterBag, TileSource, boxed_dice, read_cubes
from doublets_db.boggle.notation import parse_size
from doublets_db.boggle.tactics import FoundWord
from doublets_db.chance import new_seed
from doublets_db.errors import InputError
from doublets_db.progress import SILENT, Progress
from doublets_db.words.commonness import FEWEST_TO_TELL, is_english
from doublets_db.words.sources import Source

GivenSize = int | tuple[int, int] | str  # A side, rows and columns, or text such as "3x4".
MOST_BOARDS = 10_000
LARGEST_POOL = 2000
_SHARE_OF_ENGLISH_LETTERS = 0.99


def deal(
    solver: BoardSolver,
    progress: Progress = SILENT,
    *,
    number: int = 1,
    size: GivenSize | None = None,
    dice: str | None = None,
    cubes: str | PathLike[str] | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    seed: int | None = None,
) -> list[DealtBoard]:
    check_range("number", number, 1, MOST_BOARDS)
    check_range("min_words", min_words, 0)
    check_range("max_words", max_words, 0)
    source, shape = _tile_source(solver, _size(size), dice, cubes)
    series = deals(
        solver.dictionary,
        solver.rules_for(shape[0] * shape[1]),
        source,
        shape,
        _seed(seed),
        min_words or 0,
        inf if max_words is None else max_words,
        solver.word_list.blocked_words,
    )
    dealt = []
    for each in islice(series, number):
        dealt.append(
            DealtBoard(
                **solver.fields(each.board),
                seed=each.seed,
                next_seed=each.next_seed,
                score=each.score,
                word_count=each.word_count,
                _find_key=partial(_key, solver, each.board),
            )
        )
        progress.update("Dealing", len(dealt), number)
    return dealt


def best(
    solver: BoardSolver,
    progress: Progress,
    size: GivenSize | None,
    seed: int | None,
    pool: int | None,
    climbs: int | None,
) -> BestBoard:
    from doublets_db.boggle.climbing import CLIMBS, POOL, Climber

    check_range("pool", pool, 1, LARGEST_POOL)
    check_range("climbs", climbs, 1)
    (rows, columns), seed, interrupted = _size(size) or USUAL_SIZE, _seed(seed), False
    climber = Climber(solver.dictionary, solver.rules_for(rows * columns), (rows, columns), seed)
    try:
        progress.note(f"Climbing from seed {seed}. Ctrl-C gives the best board so far.")
        climber.search(pool or POOL, climbs or CLIMBS, progress)
    except KeyboardInterrupt:
        interrupted = True
    solved = solver.solve(climber.best[0])
    solved._row.kind = "best"
    solved.seed = solved._row.seed = seed
    return BestBoard(**vars(solved), boards_scored=climber.boards_scored, interrupted=interrupted)


def _key(solver: BoardSolver, board: Board) -> list[FoundWord]:
    return solver.printable(solver.solve(board).words)


def _seed(seed: int | None) -> int:
    check_range("seed", seed, 0)
    return new_seed() if seed is None else seed


def _size(given: GivenSize | None) -> tuple[int, int] | None:
    if given is None:
        return None
    rows, columns = given if isinstance(given, tuple) else parse_size(str(given))
    check_size(rows, columns, "size")
    return rows, columns


def _tile_source(
    solver: BoardSolver,
    size: tuple[int, int] | None,
    dice: str | None,
    cubes: str | PathLike[str] | None,
) -> tuple[TileSource, tuple[int, int]]:
    if cubes is not None and dice is not None:
        raise InputError(
            "Deal from a boxed game's dice or from your own cubes, not both.",
            "dice",
            Remedy("dice", action="drop"),
            Remedy("cubes", action="drop"),
        )
    if cubes is not None:
        source = Source.open(cubes)
        chosen = read_cubes(source, solver.q_is_qu, solver.word_list.letters, size)
    elif name := dice or _boxed_set(solver, size or USUAL_SIZE):
        chosen = boxed_dice(name, solver.q_is_qu)
    else:
        return LetterBag(solver.dictionary.letter_counts, solver.q_is_qu), size or USUAL_SIZE
    return chosen, chosen.fill(size)


def _suits_english_dice(solver: BoardSolver) -> bool:
    """Without a language, a list is judged by its words, or by its letters if it has few."""
    if solver.word_list.language:
        return bool(solver.word_list.data.dice)
    dictionary = solver.dictionary
    if len(dictionary) >= FEWEST_TO_TELL:
        return is_english(dictionary.words)
    counts = dictionary.letter_counts
    plain = sum(count for letter, count in counts.items() if letter.isascii())
    return plain >= _SHARE_OF_ENGLISH_LETTERS * counts.total()


def _boxed_set(solver: BoardSolver, size: tuple[int, int]) -> str | None:
    """The dice for this size, if there are any and they suit the list."""
    if not _suits_english_dice(solver):
        return None
    sets = DICE_SETS.items()
    return next((name for name, cubes in sets if size == (isqrt(len(cubes)),) * 2), None)
