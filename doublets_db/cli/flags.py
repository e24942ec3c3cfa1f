"""The options that several commands share, and the refusal of those that would be ignored."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from doublets_db.chance import new_seed
from doublets_db.checks import LARGEST
from doublets_db.cli.session import Command, Decorator, Session, session_option
from doublets_db.errors import DoubletsError, InputError
from doublets_db.render.files import PLOT_TYPES, check_target


def _whole_number(least: int) -> Callable[[Any], int]:
    """Return a parser. Given the range itself, help would print `LARGEST` beside each option."""
    return lambda typed: click.IntRange(least, LARGEST).convert(typed, None, None)


POSITIVE, NATURAL = _whole_number(1), _whole_number(0)


def combined(*decorators: Decorator) -> Decorator:
    """Return one decorator that stands for all of these, in order."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def given(*names: str) -> list[str]:
    """Return those of the command's named parameters that the user typed, as they are spelled."""
    ctx = click.get_current_context()
    return [
        parameter.opts[0] if isinstance(parameter, click.Option) else parameter.human_readable_name
        for parameter in ctx.command.params
        if parameter.name in names
        and ctx.get_parameter_source(parameter.name) is ParameterSource.COMMANDLINE
        and ctx.params.get(parameter.name) != ()  # click 8.2 counts no arguments as typed.
    ]


def refuse_without(needed: str, *names: str) -> None:
    """Refuse any of the named options that was typed, since it would be ignored."""
    if typed := given(*names):
        raise InputError(f"{typed[0]} has no meaning without {needed}.")


def refuse_with(other: str, *names: str) -> None:
    if typed := given(*names):
        raise InputError(f"{typed[0]} has no meaning with {other}.")


def complete_list_name(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from doublets_db import database_path
    from doublets_db.words.builtin import LEVELS

    session, names = Session.of(ctx), list(LEVELS)
    try:
        if database_path(session.db).exists():
            names = session.database.lists.names()
    except DoubletsError:
        pass
    finally:
        session.close()
    return [name for name in names if name.startswith(typed)]


def _words_or_files(
    ctx: click.Context, parameter: click.Parameter, values: list[str]
) -> tuple[str | Path, ...]:
    """A value with a dot or a slash is a file. One that could be either is refused."""
    for value in values:
        is_word = value.isalpha() and len(value) < 100  # The system refuses a longer name.
        if is_word and not ctx.resilient_parsing and Path(value).is_file():
            raise InputError(
                f"{parameter.opts[0]} {value} could be a word or a file. Write ./{value} for the"
                f" file, or {value}, (with the comma) for the word."
            )
    return tuple(
        Path(value) if value == "-" or set(value) & set("./\\") else value for value in values
    )


def number(name: str, help: str, **settings: Any) -> Decorator:
    """Declare an option that takes a whole number, which by default is 1 or more."""
    settings = {"type": POSITIVE, "metavar": "N", **settings}
    return click.option(name, help=help, **settings)


def words_or_files(name: str, dest: str, help: str) -> Decorator:
    return click.option(
        name, dest, multiple=True, metavar="WORDS|FILE", callback=_words_or_files, help=help
    )


def output_file(
    name: str, suffixes: tuple[str, ...], description: str, extra: str | None
) -> Decorator:
    """A file to write, with any optional packages that writing it needs."""

    def check(ctx: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
        if path and not ctx.resilient_parsing:
            check_target(path, name, suffixes, extra)
        return path

    kind = click.Path(dir_okay=False, path_type=Path)
    return click.option(name, type=kind, callback=check, help=description)


def plot(subject: str) -> Decorator:
    return output_file("--plot", PLOT_TYPES, f"Draw {subject}, as PNG, SVG or PDF.", "print")


def resume(letter: str) -> Decorator:
    def game_id(typed: str) -> int:
        return POSITIVE(int(typed.lower().removeprefix(letter)))

    description = f"Go on with an unfinished game, such as {letter}7 in `games`."
    return click.option("--resume", type=game_id, metavar="ID", help=description)


def date(description: str) -> Decorator:
    return click.option("--date", metavar="YYYY-MM-DD", help=description)


def word_list(description: str = "The word list; by default, the current one.") -> Decorator:
    return session_option(
        "--list", "list_name", metavar="NAME", shell_complete=complete_list_name, help=description
    )


judge = word_list("The word list; by default, the current one or else english-80.")
avoid = words_or_files(
    "--avoid", "avoid", "Leave out these words, or those of a file. Repeat it, or use commas."
)
avoid_column = click.option(
    "--column", metavar="N|NAME|all", help="The column of words in an --avoid file."
)
moves = click.option(
    "--moves",
    multiple=True,
    default=["change"],
    metavar="MOVES",
    help="The moves allowed, from change, add-remove and anagram, with commas.  [default: change]",
)
seed = number(
    "--seed", "Repeat an earlier draw. One is chosen if not given.", type=NATURAL, default=new_seed
)
limit = number("--limit", "0 for all.  [default: 20]", type=NATURAL, default=20)
yes = click.option("--yes", is_flag=True, help="Don't ask first.")
encoding = click.option("--encoding", help="The file's encoding, if it is misdetected.")
