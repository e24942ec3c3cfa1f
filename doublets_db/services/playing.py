"""Playing a doublet, and keeping the game."""

from dataclasses import dataclass, field, replace
from datetime import date

from doublets_db.database import Database
from doublets_db.errors import InputError
from doublets_db.ladders.options import Options
from doublets_db.puzzles.game import DoubletGame
from doublets_db.services.catalog import Catalog
from doublets_db.services.puzzles import DEFAULT_LENGTH, PuzzleOptions, set_puzzles
from doublets_db.services.solving import Solver
from doublets_db.services.word_list import WordList
from doublets_db.store.clock import now
from doublets_db.store.doublet_games import latest_game, save_game
from doublets_db.wording import quoted
from doublets_db.words import builtin

_DAILY_VARIETY = 3000  # Enough that a doublet seldom comes round again within a year.


@dataclass
class Play:
    judge: WordList
    game: DoubletGame
    day: str | None = None
    started_at: str = field(default_factory=now)
    id: int | None = None

    @property
    def share_line(self) -> str:
        title = f"Doublets {self.day}" if self.day else "Doublets"
        return self.game.share_line(f"{title} ({self.judge.name})")

    def move(self, typed: str) -> None:
        word = self.judge.clean(typed)
        if not self.game.fault(word) and word not in self.judge.links:
            # No near spellings here: they would be free hints.
            raise InputError(f"{quoted(word)} is not in {self.judge.name}.", "word")
        self.game.move(word)

    def save(self, database: Database) -> None:
        game = self.game
        row = {name: getattr(game, name) for name in ("par", "outcome", "steps", "marks", "hints")}
        row |= {
            "started_at": self.started_at,
            "finished_at": now() if game.is_over else None,
            "list_name": self.judge.name,
            "list_sha256": self.judge.sha256,
            "day": self.day,
            "start_word": game.start,
            "end_word": game.end,
            "chain": " ".join(game.words),
            "hint_level": game.hint_level,
        }
        with database.store.writing() as connection:
            game_id = save_game(connection, self.id, row)
        self.id = game_id


def given_doublet(judge: WordList, start: str, end: str) -> Play:
    solver = Solver(judge, Options())
    run = solver.solve(start, end)
    if run.chain is None:
        raise InputError(f"That doublet can't be solved. {solver.explain(run)}", "end")
    if run.start == run.end:
        raise InputError("The start and the end must differ.", "end")
    return Play(judge, _game(judge, run.start, run.end))


def random_doublet(catalog: Catalog, judge: WordList, options: PuzzleOptions) -> Play:
    """What the options leave open is eased until the list has a puzzle."""
    common = judge.is_builtin and builtin.LEVELS[judge.name] > builtin.LEVELS[builtin.ANSWERS]
    answers = catalog.open(builtin.ANSWERS) if common else judge
    present = sorted(answers.links.loader.lengths(), key=lambda n: (abs(n - DEFAULT_LENGTH), -n))
    for length in [options.length] if options.length else present:
        for steps in [options.steps] if options.steps else range(length + 1, 1, -1):
            eased = replace(options, length=length, steps=steps, number=1)
            for puzzle in set_puzzles(answers, judge, eased, variety=_DAILY_VARIETY).puzzles:
                return Play(judge, _game(judge, puzzle.start, puzzle.end))
    raise InputError(f"{judge.name} has no such doublet. Try another length, steps or list.")


def daily_doublet(catalog: Catalog, judge: WordList, day: date) -> Play:
    """It depends on the list's content and the date, and on nothing else."""
    play = random_doublet(catalog, judge, PuzzleOptions(seed=f"{judge.sha256} {day}"))
    play.day = day.isoformat()
    return play


def resume(database: Database, **values: object) -> Play | None:
    """The newest saved game whose columns have these values."""
    with database.store.reading() as connection:
        row = latest_game(connection, **values)
    if row is None:
        return None
    judge = database.catalog.reopen(row["list_name"], row["list_sha256"])
    game = _game(judge, row["start_word"], row["end_word"])
    game.words, game.outcome = row["chain"].split(), row["outcome"]
    game.hints, game.hint_level = row["hints"], row["hint_level"]
    return Play(judge, game, row["day"], row["started_at"], row["id"])


def _game(judge: WordList, start: str, end: str) -> DoubletGame:
    return DoubletGame(judge.links, start, end, builtin.offensive_words())
