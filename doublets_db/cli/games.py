from collections.abc import Iterator
from pathlib import Path

import click

from doublets_db import DoubletGame, GameStats, PastGame
from doublets_db.cli import flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.render import boards, reviews
from doublets_db.render.formats import table_lines
from doublets_db.wording import counted

_COLUMNS = ("id", "day", "kind", "title", "outcome", "result")


@click.group(invoke_without_command=True)
@click.option("--unfinished", is_flag=True, help="Only those that can be resumed.")
@flags.limit
@pass_session
def games(session: Session, unfinished: bool, limit: int) -> None:
    """Show played doublets and Boggle games, newest first.

    \b
    Example:
      doublets-db games --unfinished
    """
    if command := click.get_current_context().invoked_subcommand:
        flags.refuse_with(f"`{command}` after it", "unfinished", "limit")
        return
    found = session.database.games(limit + 1 if limit else None, unfinished=unfinished)
    rows = [game._asdict() for game in found[: limit or None]]
    text = table_lines(rows, _COLUMNS) if rows else ["There are no such games yet."]
    session.show(rows, text, columns=PastGame._fields)
    if len(found) > len(rows):
        session.note(f"These are the newest {limit:,}. For all, add --limit 0.")


@games.command()
@click.argument("game_id", metavar="ID")
@pass_session
def show(session: Session, game_id: str) -> None:
    """Show one game, with its review or its words.

    \b
    Example:
      doublets-db games show d1
    """
    game = session.database.games.show(game_id)
    if isinstance(game, DoubletGame):
        session.show(reviews.game_record(game), reviews.game_lines(game, session.color))
    else:
        session.show(boards.game_record(game), boards.game_lines(game))


@games.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@flags.yes
@pass_session
def delete(session: Session, ids: tuple[str, ...], yes: bool) -> None:
    """Delete the games with those IDs.

    \b
    Example:
      doublets-db games delete d1 --yes
    """

    def confirm(number: int) -> bool:
        return yes or session.confirm(f"Delete {counted(number, 'game')}?")

    deleted = session.database.games.delete(*ids, confirm=confirm)
    session.show({"deleted": deleted}, [f"Deleted {counted(deleted, 'game')}."])


@games.command()
@flags.plot("each game's steps over par")
@flags.word_list("Only games on this list.")
@pass_session
def stats(session: Session, plot: Path | None) -> None:
    """Sum up your form at Doublets: par, streaks and the trend.

    \b
    Example:
      doublets-db games stats --plot form.png
    """
    form = session.database.games.stats(word_list=session.list_name)
    session.show(
        {key: value for key, value in vars(form).items() if key != "results"}, _lines(form)
    )
    if plot:
        from doublets_db.render.plots import plot_game_stats

        session.plot(plot_game_stats, form, plot, lacks="" if form.solved else "solved game")


def _lines(form: GameStats) -> Iterator[str]:
    if not form.played:
        yield "No doublet has been finished yet. Try: doublets-db play --daily"
        return
    yield f"Played {form.played:,}, and solved {form.solved:,}."
    yield f"At par or under: {form.at_par:,} ({form.share_at_par:.0%})"
    if form.mean_over_par is not None:
        yield f"Mean over par: {form.mean_over_par:+.2f} steps"
    yield f"Streak: {counted(form.streak, 'day')}, and the best is {form.best_streak:,}"
    if form.trend is not None:
        yield f"Trend: {reviews.trend_in_words(form.trend)}"
