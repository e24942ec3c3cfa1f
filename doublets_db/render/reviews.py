"""A judged chain or a finished game, as text."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from doublets_db.render.chains import marked_chain
from doublets_db.render.formats import width
from doublets_db.wording import ARROW, against_par, counted

if TYPE_CHECKING:
    from doublets_db import Chain, CheckedChain, DoubletGame, ReviewedStep


def trend_in_words(trend: float) -> str:
    """Word the change in a player's mean steps over par."""
    if not round(trend, 1):
        return "steady"
    change = f"{abs(trend):.1f} steps {'more' if trend > 0 else 'fewer'}"
    return f"your latest games take {change} than those before"


def checked_lines(checked: "CheckedChain", color: bool) -> Iterator[str]:
    """Yield a chain's fault, or else its review, its marks and the chains to compare it with."""
    if checked.problem or checked.par is None:
        yield f"Not a valid chain in {checked.word_list}."
        yield checked.problem or ""
        return
    yield from _step_lines(next(iter(checked.chain)), checked.review)
    steps = counted(checked.steps, "step")
    yield f"Valid in {checked.word_list}: {steps}, and the fewest is {checked.fewest_steps}."
    basis = "" if checked.par == checked.fewest_steps else " in the words that hints offer"
    yield f"Par is {checked.par}{basis}, so this is {against_par(checked.steps, checked.par)}."
    yield f"Marks: {checked.marks} of {checked.full_marks}"
    yield from _other_chain("A best chain:", checked.best, list(checked.chain), color)
    yield from _other_chain("With rarer words:", checked.shortcut, list(checked.chain), color)


def game_heading(game: "DoubletGame") -> Iterator[str]:
    """Yield the doublet, its par, where it came from, and any prompt."""
    origin = "" if game.seed is None else f" Seed {game.seed}."
    if game.kind == "daily":
        origin = f" The doublet of {game.day}."
    elif game.kind == "elsewhere":
        origin = f" Played on {game.day}."
    aim = f"{counted(game.par, 'step')} with clues" if game.rungs else f"par {game.par}"
    yield f"{game.start}{ARROW}{game.end}, {aim} in {game.word_list}.{origin}"
    if game.prompt:
        yield game.prompt


def result_lines(game: "DoubletGame", color: bool) -> Iterator[str]:
    """Yield a finished game's review, its marks and the line to share."""
    yield from _step_lines(game.start, game.review) if game.review else [ARROW.join(game.words)]
    result = "Given up"
    if game.outcome == "solved":
        result = f"Solved in {counted(game.steps, 'step')}"
        result += "" if game.rungs else f", {against_par(game.steps, game.par)}"
    yield f"{result}. Marks: {game.marks} of {game.full_marks}."
    if game.fewest_steps and game.fewest_steps < game.par:
        yield f"With words that no hint offers, the fewest is {game.fewest_steps}."
    yield from _other_chain("A best chain:", game.best, game.words, color)
    yield game.share_line


def game_lines(game: "DoubletGame", color: bool) -> Iterator[str]:
    """Yield a game's heading, and then its result or its words so far."""
    yield from game_heading(game)
    yield from result_lines(game, color) if game.is_over else [f"So far: {ARROW.join(game.words)}"]


def game_record(game: "DoubletGame") -> dict[str, Any]:
    """Return a game as JSON and CSV give it."""
    facts = "kind", "day", "word_list", "start", "end", "prompt", "outcome"
    figures = "steps", "par", "fewest_steps", "marks", "hints", "best"
    return {
        "game_id": game.id,
        **{name: getattr(game, name) for name in facts},
        "chain": game.words,
        **{name: getattr(game, name) for name in figures},
        "review": [step._asdict() for step in game.review],
    }


def _step_lines(start: str, review: Sequence["ReviewedStep"]) -> Iterator[str]:
    widest = max(width(step.word) for step in review)
    yield f"    {start}"
    for number, (word, left, better) in enumerate(review, 1):
        note = "a dead end" if left is None else f"{left} left" if left else ""
        note += f": {better} was better" if better else ""
        yield f"{number:>2}. {word}{' ' * (widest - width(word))}  {note}".rstrip()


def _other_chain(
    heading: str, chain: "Chain | None", played: list[str], color: bool
) -> Iterator[str]:
    if chain and list(chain) != played:
        yield heading
        yield from marked_chain(chain, color)
