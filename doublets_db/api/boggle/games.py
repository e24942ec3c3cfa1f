"""The life of a game, which is the same in the terminal, on the page and at a real table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from sqlalchemy import Connection

from doublets_db.api.boggle import matches
from doublets_db.api.boggle.reports import HINT_LEVELS, Answers, is_against_computer, report
from doublets_db.api.boggle.results import BoggleGame, BoggleHint, PlayedWord, SolvedBoard
from doublets_db.api.boggle.solving import LARGEST, BoardSolver, check_range
from doublets_db.api.given_words import GivenWords, given_words
from doublets_db.api.workspace import Workspace
from doublets_db.boggle.game import Game, WordVerdict
from doublets_db.boggle.notation import parse_board
from doublets_db.errors import InputError
from doublets_db.store import boggle_games
from doublets_db.store.boggle_games import BoardRow, BoggleGameSummary, Seat, StoredGame
from doublets_db.store.clock import now
from doublets_db.wording import listed, quoted

COMPUTER = "Computer"
MOST_PLAYERS = 100
MOST_SECONDS = 24 * 3600
_MOST_ENTRIES = 2000
_LONGEST_NAME = 255


class BoggleGames:
    """The database holds each game, and this holds none.

    A move reads the game, changes it and saves it in one write transaction. So moves from any
    number of threads or processes happen one after another, and none is lost.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._store, self._catalog = workspace.store, workspace.catalog

    def begin(
        self,
        solver: BoardSolver,
        solved: SolvedBoard,
        players: int | Sequence[str],
        seconds: int | None,
    ) -> BoggleGame:
        check_range("seconds", seconds, 1, MOST_SECONDS)
        if isinstance(players, int):
            check_range("players", players, 1, MOST_PLAYERS)
            players = [f"Player {number}" for number in range(1, players + 1)]
        seats = _seats([players] if isinstance(players, str) else players)
        if Seat(COMPUTER) in seats:
            raise InputError(f"{COMPUTER} is the name of your opponent. Choose another.", "players")
        answers = Answers(solver, solved.words)
        row = replace(
            solved._row, kind="play", outcome="unfinished", seconds=seconds, started_at=now()
        )
        game = StoredGame(row, seats)
        with self._store.writing() as connection:
            row.id = boggle_games.save_game(connection, game)
        return replace(report(game, answers), unusual=solved.unusual)

    def score(
        self,
        solver: BoardSolver,
        solved: SolvedBoard,
        players: Mapping[str, GivenWords],
        match_name: str | None,
        allow: GivenWords,
    ) -> BoggleGame:
        """A whole game at once, not yet recorded."""
        match = None
        if match_name is not None:
            known = matches.match_names(self._store)
            name = matches.as_spelled(_checked_name(match_name, "match"), known)
            match = matches.load_match(self._store, name)
        regulars = list(match.totals) if match else []
        seats = _seats(matches.as_spelled(name, regulars) for name in players)
        answers, lists = Answers(solver, solved.words), list(map(solver.clean, players.values()))
        row = replace(solved._row, kind="score", outcome="finished")
        game = StoredGame(row, seats, match=match.name if match else None)
        with _judging(game, answers) as judge:
            judge.allow(set().union(*lists).intersection(solver.clean(allow)))
            for seat, words in zip(seats, lists, strict=True):
                for word in words:
                    judge.add_word(seat.name, word)
        rescored = match is not None and matches.place_of(match, row.board) < len(match.rounds)
        result = report(game, answers, match and matches.with_game(match, game))
        return replace(result, unusual=solved.unusual, rescored=rescored)

    def record(self, result: BoggleGame, in_place_of: int | None = None) -> None:
        if result.game_id is not None:
            return
        game = result._stored
        with self._store.writing() as connection:
            rounds = boggle_games.find_games(connection, game.match) if game.match else []
            same = next((each for each in rounds if each.board == result.board), None)
            earlier = same.game_id if same else None
            row = replace(game.row, id=earlier)
            if same and in_place_of is None:
                matches.check_none_lost(same, game)
            if in_place_of is not None:
                before = _load(connection, in_place_of).row
                if before.kind != "score":
                    raise InputError("Only a game that was scored can be corrected.", "game_id")
                if earlier not in (None, in_place_of):
                    raise InputError("Another round of that match has this board.", "board")
                row = replace(row, id=in_place_of, started_at=before.started_at)
            game_id = boggle_games.save_game(connection, replace(game, row=row))
        result.game_id = game_id
        if game.match:  # Another round may have been recorded since this one was scored.
            result.standings = match = matches.load_match(self._store, game.match)
            result.round = matches.place_of(match, result.board) + 1
            result.players = [replace(p, total=match.totals[p.name]) for p in result.players]

    def show(self, game_id: int) -> BoggleGame:
        game = self._read(game_id)
        return self._with_standings(game, self._answers_if_any(game.row))

    def enter(self, game_id: int, typed: GivenWords, player: str | None) -> BoggleGame:
        game, words = self._read(game_id), given_words(typed)
        name = _seat_of(game, player).name
        if not _is_over(game):
            answers = self._answers(game.row)
            cleaned = answers.solver.clean(words)
            with self._moving(game_id) as game:
                if in_time := not _is_over(game):
                    _add_words(game, answers, name, cleaned)
            if in_time:
                result = report(game, answers)
                result.just_entered = result.entries[len(result.entries) - len(cleaned) :]
                return result
        late = [PlayedWord(name, word, WordVerdict.TOO_LATE, 0, None) for word in words]
        return replace(self.show(game_id), just_entered=late)

    def hint(self, game_id: int, player: str | None) -> BoggleHint | None:
        game = self._read(game_id)
        place = game.seats.index(_seat_of(game, player))
        if _is_over(game):
            return None
        answers = self._answers(game.row)
        with self._moving(game_id) as game:
            seat, left = game.seats[place], answers.solver.printable(answers.left(game))
            if _is_over(game) or not left:
                return None
            if (word := answers.solver.easiest(left).word) != seat.hint_word:
                seat.hint_word, seat.hint_level = word, 0
            if seat.hint_level < HINT_LEVELS:
                seat.hint_level += 1
                seat.hints += 1
        return report(game, answers).players[place].hint

    def finish(self, game_id: int) -> BoggleGame:
        answers = self._answers_if_any(self._read(game_id).row)
        with self._moving(game_id) as game:
            if answers and is_against_computer(game.row) and not _is_over(game):
                with _judging(game, answers) as judge:
                    for found in judge.words_left():
                        judge.add_word(COMPUTER, found.word)
            game.row.outcome = "finished"
        return self._with_standings(game, answers)

    def find(self, match: str | None, limit: int | None) -> list[BoggleGameSummary]:
        check_range("limit", limit, 0)
        name = None if match is None else matches.find_match(self._store, match).name
        with self._store.reading() as connection:
            return boggle_games.find_games(connection, name, limit)

    def delete(self, game_ids: Iterable[int]) -> int:
        wanted = set(game_ids)
        with self._store.writing() as connection:
            if unknown := wanted - boggle_games.delete_games(connection, wanted):
                raise _unknown_game(min(unknown))
        return len(wanted)

    def _with_standings(self, game: StoredGame, answers: Answers | None) -> BoggleGame:
        match = matches.load_match(self._store, game.match) if game.match else None
        return report(game, answers, match)

    def _read(self, game_id: int) -> StoredGame:
        with self._store.reading() as connection:
            return _load(connection, game_id)

    @contextmanager
    def _moving(self, game_id: int) -> Iterator[StoredGame]:
        """Open the list before this, since opening one may itself write."""
        with self._store.writing() as connection:
            game = _load(connection, game_id)
            yield game
            boggle_games.save_game(connection, game)

    def _answers(self, row: BoardRow) -> Answers:
        word_list = self._catalog.reopen(row.list_name, row.list_sha256)
        solver = BoardSolver(word_list, row.rules, row.min_length)
        # This tactic solved the board when the game began, so it needs no budget now.
        return Answers(solver, solver.solve(parse_board(row.board), row.tactic, LARGEST).words)

    def _answers_if_any(self, row: BoardRow) -> Answers | None:
        with suppress(InputError):
            return self._answers(row)
        return None


@contextmanager
def _judging(game: StoredGame, answers: Answers) -> Iterator[Game]:
    """The game under its rules. What is done to that is then copied back."""
    players = [*(seat.name for seat in game.seats), COMPUTER]
    judge = answers.solver.new_game(parse_board(game.row.board), players, answers.words)
    judge.restore(game.entries)
    yield judge
    game.entries = judge.entries()
    # Allowed words, or a later edition of a built-in list, change what the board holds.
    held = {*judge.words, *(e.word for e in game.entries if e.verdict.is_accepted)}
    game.row.word_count = len(held)
    game.row.score = sum(judge.rules.points(len(word)) for word in held)
    game.row.list_sha256 = answers.solver.word_list.sha256


def _add_words(game: StoredGame, answers: Answers, player: str, words: Sequence[str]) -> None:
    with _judging(game, answers) as judge:
        most = max(_MOST_ENTRIES, 2 * len(answers.words))
        if len(judge.entries(player)) + len(words) > most:
            raise InputError(f"A player may enter at most {most:,} words in this game.", "words")
        for word in words:
            judge.add_word(player, word)


def _is_over(game: StoredGame) -> bool:
    return game.row.state()[0] == "finished"


def _load(connection: Connection, game_id: int) -> StoredGame:
    if game := boggle_games.load_game(connection, game_id):
        return game
    raise _unknown_game(game_id)


def _unknown_game(game_id: int) -> InputError:
    return InputError(f"There is no Boggle game {game_id}.", "game_id")


def _seats(names: Iterable[str]) -> list[Seat]:
    seats: dict[str, Seat] = {}
    for name in (_checked_name(name, "players") for name in names):
        if name in seats:
            raise InputError(f"Two players are named {quoted(name)}.", "players")
        seats[name] = Seat(name)
    if not seats:
        raise InputError("A game needs a player.", "players")
    return list(seats.values())


def _seat_of(game: StoredGame, player: str | None) -> Seat:
    names = [seat.name for seat in game.seats]
    if player in names or (player is None and len(names) == 1):
        return game.seats[names.index(player) if player else 0]
    choices = listed(map(quoted, names), "or") if names else "this game has none"
    raise InputError(f"Say which player it is: {choices}.", "player")


def _checked_name(name: str, field: str) -> str:
    if not 0 < len(name.strip()) <= _LONGEST_NAME:
        cause = f"{quoted(name)} can't be a name, which has 1 to {_LONGEST_NAME} characters."
        raise InputError(cause, field)
    return name.strip()
