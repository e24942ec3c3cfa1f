"""Looking around a list's word graph."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import fill

import click

from doublets_db import GraphFacts, WordFacts
from doublets_db.cli import flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.ladders.analysis import MOST_EXAMPLES
from doublets_db.render.formats import table_lines
from doublets_db.wording import counted

_COLUMNS = (
    "length", "words", "edges", "components", "largest_component", "isolated", "max_degree",
    "diameter", "cut_words",
)  # fmt: skip


@click.command()
@click.argument("word")
@flags.moves
@flags.word_list()
@pass_session
def neighbors(session: Session, word: str, moves: tuple[str, ...]) -> None:
    """List the words one step from WORD.

    \b
    Example:
      doublets-db neighbors heal
    """
    name = session.database.lists.open(session.list_name).name
    found = session.database.neighbors(word, word_list=name, moves=moves)
    session.show(found, found, ({"word": each} for each in found), ["word"])
    session.note(f"{counted(len(found), 'neighbour')} in {name}.")


@click.command()
@click.argument("word", required=False)
@flags.number("--length", "Only words of N letters.", multiple=True)
@flags.plot("the degrees and distances")
@flags.word_list()
@pass_session
def analyze(session: Session, word: str | None, length: tuple[int, ...], plot: Path | None) -> None:
    """Describe the word graph of each length, or the place of one WORD in it.

    \b
    Examples:
      doublets-db analyze --length 5
      doublets-db analyze bread
    """
    if plot:
        from doublets_db.render import plots
    if word is not None:
        flags.refuse_with("a WORD", "length")
        place = session.database.analyze_word(word, word_list=session.list_name)
        session.show(vars(place), _word_lines(place))
        if plot:
            session.plot(plots.plot_word_facts, place, plot)
    else:
        facts = session.database.analyze(length, word_list=session.list_name)
        session.show(list(map(vars, facts)), _lines(facts))
        if plot:
            session.plot(plots.plot_graph_facts, facts, plot)


def _lines(facts: Sequence[GraphFacts]) -> Iterator[str]:
    yield f"The word graph of {facts[0].word_list}"
    yield from table_lines(map(vars, facts), _COLUMNS)
    for each in (each for each in facts if each.edges):
        yield f"\n{counted(each.length, 'letter')}"
        yield _item("Best connected", [f"{w} ({n})" for w, n in each.best_connected.items()])
        pairs = ["–".join(pair) for pair in each.diameter_pairs]
        yield _item(f"{counted(each.diameter, 'step')} apart", pairs, each.distances[each.diameter])
        yield _item("Cut words", each.cut_word_list[:MOST_EXAMPLES], each.cut_words)
        yield _item("Pairs by steps", [f"{steps}:{n}" for steps, n in each.distances.items()])


def _word_lines(facts: WordFacts) -> Iterator[str]:
    yield (
        f"{facts.word} has {counted(facts.neighbors, 'neighbour')} in {facts.word_list}, and its"
        f" component has {counted(facts.component_size, 'word')}."
    )
    if facts.farthest:
        farthest = facts.farthest[: 3 * MOST_EXAMPLES]
        yield _item(
            f"Farthest, at {counted(facts.eccentricity, 'step')}", farthest, len(facts.farthest)
        )
        yield _item("Words by steps", [f"{steps}:{n}" for steps, n in facts.distances.items()])
        yield _item("Component", facts.component[: 3 * MOST_EXAMPLES], facts.component_size)


def _item(label: str, shown: Sequence[str], total: int = 0) -> str:
    more = f" and {total - len(shown):,} more" if total > len(shown) else ""
    text = f"{label}: {', '.join(shown) or 'none'}{more}"
    return fill(text, 96, initial_indent="  ", subsequent_indent="    ")
