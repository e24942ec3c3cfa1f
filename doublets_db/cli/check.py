from collections import Counter
from collections.abc import Iterator
from typing import Any

import click

from doublets_db import CheckedChain
from doublets_db.cli import flags
from doublets_db.cli.phrasing import in_flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import InputError
from doublets_db.render.reviews import checked_lines
from doublets_db.wording import counted


# An arrow such as -> looks like an option, so options that are unknown come in among the words.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1)
@click.option("--start", metavar="WORD", help="The word that the chain must start with.")
@click.option("--end", metavar="WORD", help="The word that it must end on.")
@click.option(
    "--batch", type=click.Path(), metavar="FILE", help="Judge a file of chains, one on each row."
)
@flags.encoding
@click.option("--record", is_flag=True, help="Keep it among your games.")
@flags.date("The day that it was played, with --record.  [default: today]")
@flags.moves
@flags.judge
@pass_session
def check(
    session: Session,
    words: tuple[str, ...],
    batch: str | None,
    encoding: str | None,
    record: bool,
    date: str | None,
    **options: Any,
) -> None:
    """Judge a chain, typed with spaces, commas or arrows, and show where it lost steps.

    \b
    Examples:
      doublets-db check head heal teal tell tall tail
      doublets-db check cold cord card ward warm --end warm --record
    """
    for word in words:
        if word.startswith("-") and word.lstrip("-")[:1].isalpha():
            raise click.NoSuchOption(word)
    options["word_list"] = session.list_name
    if batch is not None:
        flags.refuse_with("--batch", "words", "record", "date")
        options["review"] = session.format != "text"
        _report_batch(session, session.database.check_batch(batch, encoding=encoding, **options))
    elif not words:
        raise InputError("Give the chain's words, such as: head heal teal tell tall tail")
    flags.refuse_without("--batch", "encoding")

    def report(checked: CheckedChain) -> None:
        extra = {"game_id": checked.game_id} if record else {}
        session.show(_record(checked, **extra), checked_lines(checked, session.color))

    with session.showing_if_not_recorded(report):
        checked = session.database.check(words, record=record, date=date, **options)
    report(checked)
    if record:
        session.note(f"Kept as game d{checked.game_id}." if checked.valid else "It was not kept.")
    raise SystemExit(0 if checked.valid else 1)


def _record(checked: CheckedChain, **extra: object) -> dict[str, Any]:
    return {
        "word_list": checked.word_list,
        "valid": checked.valid,
        "problem": checked.problem and in_flags(checked.problem),
        "steps": checked.steps,
        "fewest_steps": checked.fewest_steps,
        "marks": checked.marks,
        "problem_code": checked.problem_code,
        "par": checked.par,
        "best": checked.best,
        "review": [
            {"word": word, "steps_left": left, "better": better}
            for word, left, better in checked.review
        ],
        **extra,
        "shortcut": checked.shortcut,
    }


def _report_batch(session: Session, rows: Iterator[CheckedChain]) -> None:
    tally: Counter[bool] = Counter()

    def counting() -> Iterator[CheckedChain]:
        for checked in rows:
            tally[checked.valid] += 1
            yield checked

    def lines() -> Iterator[str]:
        for number, each in enumerate(counting(), 1):
            score = f"par {each.par}, {each.marks} of {each.full_marks} marks"
            verdict = each.problem or f"valid, {counted(each.steps, 'step')}, {score}."
            yield f"{number}. {' '.join(each.chain)}: {verdict}"
        yield f"{counted(tally.total(), 'chain')}: {tally[True]:,} valid, {tally[False]:,} not."

    session.show((_record(each, input=each.input) for each in counting()), lines())
    raise SystemExit(1 if tally[False] else 0)
