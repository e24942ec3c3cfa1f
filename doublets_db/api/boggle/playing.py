"""Playing a game, which is the same in the terminal and on the page."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Unpack

from doublets_db.advice import Remedy
from doublets_db.api.boggle import saved_games
from doublets_db.api.boggle.dealing import Dealing
from doublets_db.api.boggle.options import DealOptions, Judging
from doublets_db.api.boggle.results import BoggleGame, BoggleHint
from doublets_db.api.boggle.saved_games import COMPUTER, HINT_LEVELS, load_game, report, saved_game
from doublets_db.api.boggle.solver import BoardSolver, GivenBoard
from doublets_db.api.given_words import GivenWords, given_words
from doublets_db.api.subject import Subject
from doublets_db.boggle.game import PlayedWord, WordVerdict
from doublets_db.boggle.notation import GivenSize
from doublets_db.boggle.tactics import FoundWord
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.store import boggle_games
from doublets_db.store.boggle_games import Seat, StoredGame
from doublets_db.store.clock import now
from doublets_db.wording import listed, quoted

MOST_PLAYERS = 100
MOST_SECONDS = 24 * 3600
_MOST_ENTRIES = 2000
_EASY_LENGTH = 5


class BogglePlaying(Subject):
    """The database holds each game, and this holds none.

    A move reads the game, changes it and saves it in one write transaction. So moves from any
    number of threads or processes happen one after another, and none is lost.
    """

    def play(
        self,
        board: GivenBoard | None = None,
        *,
        players: int | Sequence[str] = 1,
        seconds: int | None = None,
        size: GivenSize | None = None,
        seed: int | None = None,
        tactic: str = "board",
        budget: int | None = None,
        **options: Unpack[Judging],
    ) -> BoggleGame:
        """Begin a game, against a clock of `seconds` or else the computer. Each move is saved.

        `players` is their number or their names. With no board, one that has a word is dealt by
        `size` and `seed`. For other dice, pass a board from `deal`.
        """
        check_range("seconds", seconds, most=MOST_SECONDS)
        seats = saved_games.seats_for(_names(players))
        if board is None:
            dealing = DealOptions(size=size, seed=seed, min_words=1, **options)
            (board,) = Dealing(self._workspace, dealing).boards()
        elif size is not None or seed is not None:
            option = "seed" if size is None else "size"
            cause = f"A given board is not dealt, so it takes no {option}."
            raise InputError(cause, option, Remedy.drop(option))
        solver = BoardSolver.open(self._catalog, board, tactic=tactic, budget=budget, **options)
        game = saved_games.new_game(solver, seats, "play", "unfinished")
        game.row.seconds, game.row.started_at = seconds, now()
        with self._store.writing() as connection:
            boggle_games.save_game(connection, game)
        return report(game, solver)

    def enter(self, game_id: int, words: GivenWords, *, player: str | None = None) -> BoggleGame:
        """Enter words, whose verdicts are the result's `just_entered`. A sole player needs no name.

        Once the game is over they are "too late", and are not kept.
        """
        game, typed = self._read(game_id), given_words(words)
        name = _seat_of(game, player).name
        if not game.row.is_over:
            solver = BoardSolver.reopen(self._catalog, game.row)
            cleaned = solver.clean(typed)
            with self._moving(game_id) as game:
                if is_in_time := not game.row.is_over:
                    _add_words(game, solver, name, cleaned)
            if is_in_time:
                result = report(game, solver)
                result.just_entered = result.entries[len(result.entries) - len(cleaned) :]
                return result
        late = [PlayedWord(name, word, WordVerdict.TOO_LATE) for word in typed]
        return replace(saved_game(self._workspace, game_id), just_entered=late)

    def hint(self, game_id: int, *, player: str | None = None) -> BoggleHint | None:
        """Give more of a common word that is left, or None if there is none or the game is over."""
        game = self._read(game_id)
        place = game.seats.index(_seat_of(game, player))
        if game.row.is_over:
            return None
        solver = BoardSolver.reopen(self._catalog, game.row)
        with self._moving(game_id) as game:
            seat, left = game.seats[place], solver.printable(game.words_left(solver.words))
            if game.row.is_over or not left:
                return None
            if (word := _easiest(left, solver).word) != seat.hint_word:
                seat.hint_word, seat.hint_level = word, 0
            if seat.hint_level < HINT_LEVELS:
                seat.hint_level += 1
                seat.hints += 1
        return report(game, solver).players[place].hint

    def pause(self, game_id: int) -> BoggleGame:
        """Stop a game's clock, if it has one that is running, until `resume` or the next move."""
        if not self._read(game_id).row.paused_at:
            with self._moving(game_id) as game:
                game.row.stop_clock()
        return saved_game(self._workspace, game_id)

    def resume(self, game_id: int) -> BoggleGame:
        """Go on with a game, and start its clock again if it was paused."""
        if self._read(game_id).row.paused_at:
            with self._moving(game_id):
                pass  # Every move starts the clock.
        return saved_game(self._workspace, game_id)

    def finish(self, game_id: int) -> BoggleGame:
        """End a game, if it is not over already. The computer, if it plays, takes what is left."""
        game = self._read(game_id)
        if game.row.is_over:
            return saved_game(self._workspace, game_id)
        solver = saved_games.solver_if_any(self._workspace, game)
        with self._moving(game_id) as game:
            if solver and game.row.is_against_computer and not game.row.is_over:
                left = [found.word for found in game.words_left(solver.words)]
                saved_games.add_words(game, solver, {COMPUTER: left})
            game.row.outcome = "finished"
        return report(game, solver)

    def _read(self, game_id: int) -> StoredGame:
        with self._store.reading() as connection:
            return load_game(connection, game_id)

    @contextmanager
    def _moving(self, game_id: int) -> Iterator[StoredGame]:
        """Load a game under the write lock, start its clock, and save it after the block.

        Open its list first, since opening a list may itself write.
        """
        with self._store.writing() as connection:
            game = load_game(connection, game_id)
            game.row.start_clock()
            yield game
            boggle_games.save_game(connection, game)


def _names(players: int | Sequence[str]) -> Sequence[str]:
    if isinstance(players, int):
        check_range("players", players, most=MOST_PLAYERS, noun="number of players")
        return [f"Player {number}" for number in range(1, players + 1)]
    names = [players] if isinstance(players, str) else players
    if COMPUTER in map(str.strip, names):
        raise InputError(f"{COMPUTER} is the name of your opponent. Choose another.", "players")
    return names


def _add_words(game: StoredGame, solver: BoardSolver, player: str, words: Sequence[str]) -> None:
    most = max(_MOST_ENTRIES, 2 * len(solver.words))
    if sum(entry.player == player for entry in game.entries) + len(words) > most:
        raise InputError(f"A player may enter at most {most:,} words in this game.", "words")
    saved_games.add_words(game, solver, {player: words})


def _easiest(words: Iterable[FoundWord], solver: BoardSolver) -> FoundWord:
    """Of the commonest words, take the nearest to a length that can be guessed from a hint."""
    rarity = solver.lexicon.rarity
    return min(words, key=lambda found: (rarity(found.word), abs(len(found.word) - _EASY_LENGTH)))


def _seat_of(game: StoredGame, player: str | None) -> Seat:
    names = [seat.name for seat in game.seats]
    if player in names or (player is None and len(names) == 1):
        return game.seats[names.index(player) if player else 0]
    choices = listed(map(quoted, names), "or") if names else "this game has none"
    raise InputError(f"Say which player it is: {choices}.", "player")
