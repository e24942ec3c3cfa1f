"""Write most of docs/commands.md from the commands' help: python scripts/build_reference.py"""

from collections.abc import Iterator
from inspect import cleandoc
from pathlib import Path

import click

from doublets_db.cli.main import main

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
MARK = "<!-- The rest is written by scripts/build_reference.py. -->\n"
SHARED = {"db", "format"}


def commands(group: click.Group = main, prefix: str = "") -> Iterator[tuple[str, click.Command]]:
    context = click.Context(group)
    for name in group.list_commands(context):
        if command := group.get_command(context, name):
            yield prefix + name, command
            if isinstance(command, click.Group):
                yield from commands(command, f"{prefix}{name} ")


def section(name: str, command: click.Command) -> Iterator[str]:
    about, _, examples = cleandoc(command.help or "").partition("\b")
    arguments = [_argument(p) for p in command.params if isinstance(p, click.Argument)]
    yield f"## {' '.join([name, *arguments])}\n\n{about.strip()}\n"
    lines = (line.strip() for line in examples.strip().splitlines()[1:])
    yield "```sh\n{}\n```\n".format("\n".join(lines))
    options = [p for p in command.params if isinstance(p, click.Option) and p.name not in SHARED]
    if options:
        yield "\n".join(["| Option | Meaning |", "|---|---|", *map(_option_row, options), ""])


def page() -> str:
    written = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return "\n".join([written + MARK, *(part for each in commands() for part in section(*each))])


def _argument(argument: click.Argument) -> str:
    text = argument.human_readable_name.strip("[].") + "..." * (argument.nargs < 0)
    return text if argument.required else f"[{text}]"


def _option_row(option: click.Option) -> str:
    choices = "|".join(getattr(option.type, "choices", ()))
    value = "" if option.is_flag else option.metavar or choices or option.type.name.upper()
    default = f" Default: {option.default}." if option.show_default else ""
    meaning = (option.help or "").replace("  [default: ", " Default: ").replace("]", ".") + default
    usage = f"{option.opts[0]} {value}".strip().replace("|", "\\|")
    return f"| `{usage}` | {meaning} |"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
