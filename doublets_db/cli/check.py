from collections.abc import Iterator

import click

from doublets_db.cli.options import judge_option, moves_option, output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.ladders.marks import full_marks
from doublets_db.render.chains import marked_chain
from doublets_db.services.coaching import Verdict, check_chain
from doublets_db.wording import counted
from doublets_db.words.typed import split_words


# An arrow such as -> looks like an option, so options that are unknown come in among the words.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, required=True)
@moves_option
@judge_option
@output_options
@pass_session
def check(session: Session, words: tuple[str, ...], moves: tuple[str, ...]) -> None:
    """Judge a chain, typed with spaces, commas or arrows, and give it Carroll's marks.

    \b
    Example:
      doublets-db check head heal teal tell tall tail
    """
    typed = split_words(" ".join(words))
    for word in typed:
        if word.startswith("-"):
            raise click.NoSuchOption(word)
    judge = session.judge()
    verdict = check_chain(judge, typed, moves)
    record = {
        "word_list": judge.name,
        "valid": verdict.problem is None,
        "problem": verdict.problem,
        "steps": verdict.chain.steps,
        "fewest_steps": None if verdict.best is None else verdict.best.steps,
        "marks": verdict.marks,
    }
    session.show(record, _lines(verdict, judge.name, session.color))
    raise SystemExit(0 if verdict.problem is None else 1)


def _lines(verdict: Verdict, name: str, color: bool) -> Iterator[str]:
    if verdict.best is None:
        yield f"Not a valid chain in {name}."
        yield verdict.problem or ""
        return
    yield from marked_chain(verdict.chain, color)
    steps, full = verdict.chain.steps, full_marks(len(next(iter(verdict.chain))))
    yield f"Valid in {name}: {counted(steps, 'step')}, and the fewest is {verdict.best.steps}."
    yield f"Marks: {verdict.marks} of {full}"
