"""Scoring games that were played at a table, and keeping the totals of matches."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Unpack

from doublets_db.advice import Referral, Remedy, WayOut
from doublets_db.api.boggle import saved_games
from doublets_db.api.boggle.options import Searching
from doublets_db.api.boggle.results import BoardResult, BoggleGame, BoggleMatch
from doublets_db.api.boggle.saved_games import LONGEST_NAME, load_game, load_match, report
from doublets_db.api.boggle.solver import BoardSolver, GivenBoard
from doublets_db.api.given_words import GivenWords
from doublets_db.api.subject import Subject
from doublets_db.boggle.notation import parse_board
from doublets_db.checks import checked_name
from doublets_db.errors import DatabaseError, InputError, NotRecordedError
from doublets_db.store import boggle_games
from doublets_db.store.boggle_games import StoredGame
from doublets_db.wording import abridged, counted, listed, quoted

_MOST_NAMED = 10


class Refereeing(Subject):
    def score(
        self,
        board: GivenBoard,
        players: Mapping[str, GivenWords],
        *,
        match: str | None = None,
        correct: int | BoggleGame | None = None,
        new_round: bool = False,
        allow: GivenWords | None = None,
        **options: Unpack[Searching],
    ) -> BoggleGame:
        """Settle and record a game, from each player's words.

        match: The game is this match's next round, and has the last round's options unless others
            are passed. A board that is like an earlier round's is refused, since it may be meant as
            a correction.
        new_round: Add the round even so.
        correct: The game takes the place of this one, and keeps its match, options and allowed
            words unless others are passed. It is an earlier result, or else the number of one of
            the match's rounds, all of whose players must then be given.
        allow: Words that count as if the list had them.
        """
        if correct is not None and new_round:
            cause = "A game corrects a round or is a new one, not both."
            raise InputError(cause, "new_round", Remedy.drop("new_round"), Remedy.drop("correct"))
        if match is None and isinstance(correct, BoggleGame):
            match = correct.match
        standings = None if match is None else self._match_so_far(match)
        names = [_as_spelled(name, standings.players if standings else []) for name in players]
        seats = saved_games.seats_for(names)
        earlier = None if correct is None else self._to_correct(correct, standings, names)
        model = earlier or self._last_round(standings)
        if model and not isinstance(board, BoardResult):
            options = {**model.options, **options}
        solver = BoardSolver.open(self._catalog, board, **options)
        if allow is None:
            allow = earlier.allowed if earlier else ()

        lists = list(map(solver.clean, players.values()))
        game = saved_games.new_game(solver, seats, "score", "finished")
        game.match = standings.name if standings else None
        if earlier:
            game.row.id, game.row.started_at = earlier.id, earlier.started_at
        allowed = set().union(*lists).intersection(solver.clean(allow))
        saved_games.add_words(game, solver, dict(zip(names, lists, strict=True)), allowed)
        try:
            standings = self._save(game, new_round)
        except DatabaseError as fault:
            raise NotRecordedError(fault, replace(report(game, solver), game_id=None)) from fault
        return report(game, solver, standings)

    def match(self, name: str) -> BoggleMatch:
        """Return a match's players, rounds and totals. Its name may be in any case."""
        match = self._match_so_far(name)
        if not match.rounds:
            names = abridged([each.name for each in self.matches()], _MOST_NAMED, quoted)
            known = f" The matches are {listed(names)}." if names else ""
            raise InputError(f"There is no match named {quoted(name)}.{known}", "match")
        return match

    def matches(self) -> list[BoggleMatch]:
        """Return every match, the most recently played first."""
        with self._store.reading() as connection:
            return [load_match(connection, name) for name in boggle_games.match_names(connection)]

    def rename(self, match: str, player: str, to: str) -> BoggleMatch:
        """Rename a player in every round of a match.

        If the new name is that of another player, and the two never met, they become one.
        """
        name, to = self.match(match).name, checked_name("to", to, LONGEST_NAME)
        with self._store.writing() as connection:
            before = load_match(connection, name)
            if (old := _as_spelled(player, before.players)) not in before.players:
                players = listed(abridged(before.players, _MOST_NAMED, quoted))
                cause = f"{quoted(player)} is not in {name}, whose players are {players}."
                raise InputError(cause, "player")
            joined = {old, _as_spelled(to, before.players)}
            for number, played in enumerate(before.rounds, 1):
                if len(joined & played.scores.keys()) > 1:
                    cause = f"{quoted(old)} and {quoted(to)} both played round {number} of {name}."
                    raise InputError(cause, "to", Remedy("to", action="change"))
            boggle_games.rename_players(connection, name, joined, to)
            return load_match(connection, name)

    def _match_so_far(self, name: str) -> BoggleMatch:
        """Return the match, which has no rounds if it has not begun."""
        name = checked_name("match", name, LONGEST_NAME)
        with self._store.reading() as connection:
            return load_match(connection, _as_spelled(name, boggle_games.match_names(connection)))

    def _last_round(self, match: BoggleMatch | None) -> BoggleGame | None:
        if match is None or not match.rounds:
            return None
        with self._store.reading() as connection:
            return report(load_game(connection, match.rounds[-1].game_id), solver=None)

    def _to_correct(
        self, correct: int | BoggleGame, match: BoggleMatch | None, players: list[str]
    ) -> BoggleGame:
        if isinstance(correct, BoggleGame):
            if correct.kind != "score":
                raise InputError("Only a game that was scored can be corrected.", "correct")
            return saved_games.saved_game(self._workspace, correct.id)
        if match is None:
            cause = "Only a round of a match is corrected by its number."
            raise InputError(cause, "correct", Remedy("match", lead="To say which match,"))
        rounds = match.rounds or self.match(match.name).rounds
        if not 1 <= correct <= len(rounds):
            cause = f"{match.name} has {counted(len(rounds), 'round')}, and no round {correct}."
            raise InputError(cause, "correct", Remedy("correct", action="change"))
        _check_none_lost(match, correct, players)
        return saved_games.saved_game(self._workspace, rounds[correct - 1].game_id)

    def _save(self, game: StoredGame, new_round: bool) -> BoggleMatch | None:
        """Record the game, and return its match as it then stands."""
        with self._store.writing() as connection:
            if game.row.id is not None:
                load_game(connection, game.row.id)  # It may have been deleted meanwhile.
            elif game.match and not new_round:
                _check_is_new(load_match(connection, game.match), game.row.board)
            boggle_games.save_game(connection, game)
            return load_match(connection, game.match) if game.match else None


def _check_is_new(match: BoggleMatch, notation: str) -> None:
    """Refuse a board that may be an earlier round's, with or without a slip mended."""
    board = parse_board(notation)
    for number in range(len(match.rounds), 0, -1):
        earlier = parse_board(match.rounds[number - 1].board)
        if board.resembles(earlier):
            likeness = "this board" if board == earlier else "nearly this board"
            raise InputError(
                f"Round {number} of {match.name} had {likeness}, so nothing was recorded.",
                "board",
                Remedy("correct", number, lead=f"To replace round {number},"),
                Remedy("new_round", True, lead=f"To count this as round {len(match.rounds) + 1},"),
            )


def _check_none_lost(match: BoggleMatch, number: int, players: list[str]) -> None:
    """Whoever corrects one player's words would otherwise lose all the others'."""
    before = match.rounds[number - 1].scores
    if not (lost := [name for name in before if name not in players]):
        return
    ways: list[WayOut] = []
    newcomers = [name for name in players if name not in match.players]
    if len(lost) == len(newcomers) == 1:
        keywords = {"match": match.name, "player": lost[0], "to": newcomers[0]}
        ways.append(Referral("boggle.rename", "If that name was a slip, first", keywords))
    cause = f"Round {number} would lose {listed(map(quoted, lost))}. Give every player's words."
    raise InputError(cause, "players", *ways)


def _as_spelled(name: str, known: Collection[str]) -> str:
    """Return the name as it was first spelled, since Ann and ann are one name."""
    name = name.strip()
    alike = (other for other in known if other.casefold() == name.casefold())
    return name if name in known else next(alike, name)
