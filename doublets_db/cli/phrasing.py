"""Advice in the command line's terms: flags and commands."""

import shlex
from collections.abc import Iterator, Mapping

import click

from doublets_db.advice import Advice, Referral, WayOut

# Where a flag or a command is not spelled as its keyword or method is.
_FLAGS = {
    "word_list": "list",
    "with_words": "with",
    "from_list": "from",
    "path": "db",
    "strategies": "strategy",
}
_COMMANDS = {
    "ingest": "ingest FILE",
    "lists.use_default": "lists use --default",
    "db.restore": "db restore FILE",
}


def in_flags(message: str) -> str:
    return message.worded(_phrase) if isinstance(message, Advice) else message


def flag(option: str) -> str:
    return "--" + _FLAGS.get(option, option).replace("_", "-")


def as_flags(keywords: Mapping[str, object]) -> Iterator[str]:
    for option, value in keywords.items():
        yield flag(option)
        if value is not True:
            yield ",".join(value) if isinstance(value, tuple) else str(value)


def note_flags(ctx: click.Context) -> None:
    """From now on, advice offers only the flags that this command has."""
    ctx.meta[__name__] = {name for parameter in ctx.command.params for name in parameter.opts}


def _phrase(way: WayOut) -> str | None:
    if isinstance(way, Referral):
        command = _COMMANDS.get(way.method, way.method.replace(".", " "))
        flags = map(shlex.quote, as_flags(way.keywords))
        return f"run `{' '.join(['doublets-db', command, *flags])}`"
    ctx = click.get_current_context(silent=True)
    if ctx and __name__ in ctx.meta and flag(way.option) not in ctx.meta[__name__]:
        return None
    if ctx and way.option == "count" and way.action == "drop" and ctx.params.get("plot"):
        # --plot counts the chains too, so it must also go.
        return "drop --count and --plot" if ctx.params["count"] else "drop --plot"
    if way.action != "set":
        return f"{way.action} {flag(way.option)}"
    if way.value is None or way.value is True:
        return f"add {flag(way.option)}"
    return f"add {flag(way.option)} {shlex.quote(str(way.value))}"
