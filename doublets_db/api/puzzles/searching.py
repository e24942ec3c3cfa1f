"""One search for the ladders of a new set."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.puzzles.choosing import Ladder
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.options import DEFAULT_NUMBER
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.setting import Setter

_KEPT_FOR_FILLING = 100_000  # Effort for the puzzles that follow a spelling list's ladders.


@dataclass(frozen=True)
class Found:
    ladders: list[Ladder]
    missing: int  # How many more were asked for.
    unplaced: Words  # Of a spelling list or a theme.
    is_full: bool  # Whether a spelling list's own ladders took all the room.
    gave_up: bool  # If so, more may exist.


def setter_for(maker: PuzzleMaker, effort: Effort, collected: Sequence[Words] = ()) -> Setter:
    progress = maker.workspace.progress
    return Setter(maker.graphs, maker.options, effort, collected, maker.besides, progress)


def search(
    maker: PuzzleMaker, collected: Sequence[Words], effort: Effort, *, any_will_do: bool = False
) -> Found:
    """Find the ladders. If `any_will_do`, no effort goes into finding better ones."""
    if maker.theme:
        return _search_theme(maker, collected, effort)
    options, spelling = maker.options, maker.spelling_words
    setter, number = setter_for(maker, effort, collected), options.number or DEFAULT_NUMBER
    gave_up = is_full = False
    if spelling:
        setter.add_holding(spelling, options.number or options.most_puzzles)
        number, gave_up = options.number or len(setter.ladders), effort.is_spent
        is_full = len(setter.ladders) == options.number
        effort.left = max(effort.left, _KEPT_FOR_FILLING)
    if options.related:
        setter.fill(partial(setter.add_related, maker.answers.data.related_pairs), number)
    else:
        setter.fill(partial(setter.add_fair, any_will_do=any_will_do), number)
    placed = {word for ladder in setter.ladders for word in ladder.chain}
    unplaced = tuple(word for word in spelling if word not in placed)
    missing = number - len(setter.ladders)
    gave_up = (gave_up and bool(unplaced)) or (effort.is_spent and missing > 0)
    return Found(setter.ladders, missing, unplaced, is_full, gave_up)


def _search_theme(maker: PuzzleMaker, collected: Sequence[Words], effort: Effort) -> Found:
    """A word is unplaced only if it pairs with none, and not if the set has no room for it."""
    options, setter = maker.options, setter_for(maker, effort, collected)
    allowed = filter(maker.is_allowed, maker.theme)
    usable = tuple(word for word in allowed if word in maker.graphs.of_length(len(word)))
    ladders = setter.themed(usable, maker.answers.data.related_pairs)
    setter.fill(partial(setter.add_best, ladders), options.number or options.most_puzzles)
    paired = {end for ladder in ladders for end in (ladder.chain[0], ladder.chain[-1])}
    unplaced = tuple(word for word in maker.theme if word not in paired)
    missing = options.number - len(setter.ladders) if options.number else 0
    return Found(setter.ladders, missing, unplaced, False, effort.is_spent)
