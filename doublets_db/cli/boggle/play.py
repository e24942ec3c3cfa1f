from contextlib import suppress
from typing import Any

import click

from doublets_db.boggle.game import Game, Verdict
from doublets_db.cli.boggle.options import deal_options, read_board, rules_options, search_options
from doublets_db.cli.options import db_option, refuse_with
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.boards import board_lines, lines_by_points, total
from doublets_db.services.boggle import Boggle, DealOptions, SolvedBoard, record
from doublets_db.wording import counted
from doublets_db.words.typed import split_words

MOST_PLAYERS = 100
COMPUTER = "Computer"


@click.command()
@click.argument("board", nargs=-1)
@click.option(
    "--players", type=click.IntRange(1, MOST_PLAYERS), metavar="N", help="Asked if not given."
)
@deal_options
@search_options
@rules_options
@db_option
@pass_session
def play(
    session: Session,
    board: tuple[str, ...],
    players: int | None,
    seed: int,
    tactic: str,
    budget: int,
    rules: str | None,
    min_length: int | None,
    **options: Any,
) -> None:
    """Play on BOARD or a dealt one. The computer takes the words that you leave.

    \b
    Example:
      doublets-db boggle play --players 2
    """
    boggle = Boggle(session.judge(), rules, min_length)
    given = read_board(boggle, " ".join(board)) if board else None
    if given:
        refuse_with("a BOARD", "seed", *options)
        options["size"] = given.rows, given.columns
    dealer = boggle.deals(DealOptions(**options), seed)
    try:
        while True:
            if given:
                solved, given = boggle.solve(given, "play", tactic, budget), None
            else:
                dealt = next(dealer)
                solved = boggle.solve(dealt.board, "play", tactic, budget)
                solved.record.seed = dealt.seed
            _play_game(session, boggle, solved, players or _ask_players(session))
            if not session.ask("Play again? (y/n): ").lower().startswith("y"):
                break
    except (EOFError, KeyboardInterrupt):
        session.say()
    session.say("Thanks for playing.")


def _ask_players(session: Session) -> int:
    while True:
        typed = session.ask("How many players? [1]: ") or "1"
        if typed.isdecimal() and len(typed) < 4 and 1 <= int(typed) <= MOST_PLAYERS:
            return int(typed)
        session.say(f"Type a number from 1 to {MOST_PLAYERS}.")


def _play_game(session: Session, boggle: Boggle, solved: SolvedBoard, players: int) -> None:
    people = [f"Player {number}" for number in range(1, players + 1)]
    game = boggle.new_game(solved, [*people, COMPUTER])
    seed = "" if solved.record.seed is None else f", seed {solved.record.seed}"
    session.say(f"Boggle in {boggle.word_list.name} ({game.rules}){seed}.")
    try:
        with suppress(EOFError):
            for player in people:
                session.say(["", *board_lines(game.board)])
                while words := split_words(session.ask(f"{player}, a word (Enter when done): ")):
                    for word in words:
                        _enter(session, game, player, boggle.word_list.clean(word))
        left = game.words_left()
        for found in left:
            game.add_word(COMPUTER, found.word)
        solved.record.outcome = "finished"
        session.say(["", f"The computer takes the rest: {total(left)}.", *lines_by_points(left)])
        session.say(f"Final scores: {_scores(game, game.players)}")
    finally:
        record(session.database, solved.record, game.entries())


def _enter(session: Session, game: Game, player: str, word: str) -> None:
    entry = game.add_word(player, word)
    if entry.verdict is Verdict.VALID:
        session.say(f"{word}: {counted(entry.points, 'point')}.")
    elif entry.verdict is Verdict.CANCELLED:
        session.say(f"{word}: another player has it too, so it is cancelled.")
    else:
        session.say(f"{word}: {entry.verdict}.")
        return
    session.say([*board_lines(game.board, game.last_path), _scores(game, game.players[:-1])])


def _scores(game: Game, players: list[str]) -> str:
    return ", ".join(f"{player}: {game.score(player)}" for player in players)
