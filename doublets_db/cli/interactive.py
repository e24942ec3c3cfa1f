"""The two classroom dialogues. Their prompts and messages are a format, and must not change."""

from functools import partial
from pathlib import Path

import click

from doublets_db import WordList
from doublets_db.cli import flags
from doublets_db.cli.search_options import revisit_option
from doublets_db.cli.session import Session, pass_text_session
from doublets_db.errors import InputError, UnreadableFileError

_MANAGERS = {"s": "stack", "q": "queue", "p": "priority"}
_FAREWELLS = {"doublets": "Goodbye!", "word-ladder": "Have a nice day."}
_MANAGER_PROMPT = "Enter chain manager (s: stack, q: queue, p: priority queue, x: exit): "


def doublets_dialogue(session: Session, given: WordList | None, revisit: bool) -> None:
    word_list = given or session.database.lists.open()
    session.say('Welcome to Doublets, a game of "verbal torture."')
    while True:
        start = word_list.clean(session.ask("Enter starting word: "))
        end = word_list.clean(session.ask("Enter ending word: "))
        if unknown := [word for word in (start, end) if word not in word_list]:
            session.say(f'The word "{unknown[0]}" is not valid. Please try again.')
            continue
        if len(start) != len(end):
            session.say("The words must be the same length. Please try again.")
            continue
        while (key := session.ask(_MANAGER_PROMPT).lower()) not in _MANAGERS:
            if key == "x":
                return
        strategy = _MANAGERS[key]
        run = session.database.solve(
            start, end, word_list=word_list.name, strategy=strategy, revisit=revisit, record=False
        )
        with session.recording(partial(session.database.record, run)):
            if run.chain is not None:
                session.say([f"Chain: [{', '.join(run.chain)}]", f"Length: {run.length}"])
                session.say([f"Candidates: {run.candidates}", f"Max size: {run.max_size}"])
            elif run.outcome == "no_chain":
                session.say(f"No doublet chain exists from {start} to {end}.")
            else:
                session.say(f"The search gave up after {run.options.budget} chains.")


def word_ladder_dialogue(session: Session, given: WordList | None) -> None:
    session.say(
        "Welcome to CS 106B/X Word Ladder!\n"
        "Please give me two English words, and I will convert the\n"
        "first into the second by modifying one letter at a time.\n"
    )
    word_list = given or _ask_for_dictionary(session)
    while True:
        session.say()
        if not (start := word_list.clean(session.ask("Word 1 (or Enter to quit): "))):
            return
        if not (end := word_list.clean(session.ask("Word 2 (or Enter to quit): "))):
            return
        if len(start) != len(end):
            session.say("The two words must be the same length.")
        elif start not in word_list or end not in word_list:
            session.say("The two words must be found in the dictionary.")
        elif start == end:
            session.say("The two words must be different.")
        else:
            run = session.database.solve(start, end, word_list=word_list.name, record=False)
            with session.recording(partial(session.database.record, run)):
                if run.chain is None:
                    session.say(f"No word ladder found from {end} back to {start}.")
                else:
                    backwards = "".join(f"{word} " for word in reversed(list(run.chain)))
                    session.say([f"A ladder from {end} back to {start}:", backwards])


def _ask_for_dictionary(session: Session) -> WordList:
    while True:
        typed = session.ask("Dictionary file name: ")
        try:
            # Standard input is the dialogue itself, so "-" can only be a file here.
            return _open(session, "./-" if typed == "-" else typed)
        except InputError as error:
            if not isinstance(error, UnreadableFileError):
                session.note(error.advice)
            session.say("Unable to open that file.  Try again.")


def _open(session: Session, name: str) -> WordList:
    """A word file, or failing that a list of that name."""
    database = session.database
    if name not in database.lists.names() or Path(name).is_file():
        name = database.word_file(name)
    return database.lists.open(name)


@click.command()
@click.argument("file", required=False, type=click.Path(readable=False))
@click.option(
    "--style",
    type=click.Choice(list(_FAREWELLS)),
    default="doublets",
    show_default=True,
    help="Rose-Hulman's Doublets, or Stanford's Word Ladder.",
)
@revisit_option
@flags.word_list()
@pass_text_session
def interactive(session: Session, file: str | None, style: str, revisit: bool) -> None:
    """Solve doublets in a classroom dialogue, with the words of FILE or of a list.

    \b
    Example:
      doublets-db interactive --list english-35
    """
    if file is not None:
        flags.refuse_with("a FILE", "list_name")
    if style == "word-ladder":
        flags.refuse_with("--style word-ladder", "revisit")
    given = _open(session, file) if file else None
    if session.list_name is not None:
        given = session.database.lists.open(session.list_name)
    try:
        if style == "doublets":
            doublets_dialogue(session, given, revisit)
        else:
            word_ladder_dialogue(session, given)
    except (EOFError, KeyboardInterrupt):
        session.say()
    session.say(_FAREWELLS[style])
