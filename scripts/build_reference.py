"""Write most of docs/commands.md from the commands' help: python scripts/build_reference.py"""

from collections import Counter
from collections.abc import Iterable, Iterator
from inspect import cleandoc
from pathlib import Path

import click

from doublets_db.cli.main import main

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
MARK = "<!-- The rest is written by scripts/build_reference.py. -->\n"
SHARED_HEADING = "## Shared options\n\nA command's own table overrides this one.\n"
COMMON = {"db", "format"}


def commands(group: click.Group = main, prefix: str = "") -> Iterator[tuple[str, click.Command]]:
    context = click.Context(group)
    for name in group.list_commands(context):
        if command := group.get_command(context, name):
            yield prefix + name, command
            if isinstance(command, click.Group):
                yield from commands(command, f"{prefix}{name} ")


def section(name: str, command: click.Command, shared: dict[str, str]) -> Iterator[str]:
    about, _, examples = cleandoc(command.help or "").partition("\b")
    arguments = [_argument(p) for p in command.params if isinstance(p, click.Argument)]
    yield f"## {' '.join([name, *arguments])}\n\n{about.strip()}\n"
    rows = _rows(command)
    if own := [row for flag, row in rows.items() if shared.get(flag) != row]:
        example = next(line for line in examples.splitlines() if f"doublets-db {name}" in line)
        yield f"```sh\n{example.strip()}\n```\n"
        yield _table(own)
    if flags := [f"`{flag}`" for flag, row in rows.items() if shared.get(flag) == row]:
        yield f"[Shared](#shared-options): {', '.join(flags)}.\n"


def shared_rows() -> dict[str, str]:
    """Each option's commonest row, if several commands have it."""
    uses = Counter(item for _, command in commands() for item in _rows(command).items())
    shared: dict[str, str] = {}
    for (flag, row), count in uses.most_common():
        if count > 1:
            shared.setdefault(flag, row)
    return dict(sorted(shared.items()))


def page() -> str:
    written = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    shared = shared_rows()
    sections = [part for name, command in commands() for part in section(name, command, shared)]
    return "\n".join([written + MARK, *sections, SHARED_HEADING, _table(shared.values())])


def _rows(command: click.Command) -> dict[str, str]:
    options = [p for p in command.params if isinstance(p, click.Option) and p.name not in COMMON]
    return {option.opts[0]: _option_row(option) for option in options}


def _table(rows: Iterable[str]) -> str:
    return "\n".join(["| Option | Meaning |", "|---|---|", *rows, ""])


def _argument(argument: click.Argument) -> str:
    text = argument.human_readable_name.strip("[].") + "..." * (argument.nargs < 0)
    return text if argument.required else f"[{text}]"


def _option_row(option: click.Option) -> str:
    choices = "|".join(getattr(option.type, "choices", ()))
    value = "" if option.is_flag else option.metavar or choices or option.type.name.upper()
    default = f" Default: {option.default}." if option.show_default else ""
    meaning = (option.help or "").replace("  [default: ", " Default: ").replace("]", ".") + default
    flags = "/".join([option.opts[0], *option.secondary_opts])
    usage = f"{flags} {value}".strip().replace("|", "\\|")
    return f"| `{usage}` | {meaning} |"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
