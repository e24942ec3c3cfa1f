"""Help for a player: checking a chain, and hinting at the next step."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.marks import carroll_marks, changed_positions, fault_in_step
from doublets_db.ladders.options import Options
from doublets_db.services.advice import explain_missing
from doublets_db.services.catalog import OpenList
from doublets_db.services.solving import Solver
from doublets_db.wording import counted

HINT_LEVELS = 3


class Verdict(NamedTuple):
    chain: Chain
    problem: str | None = None
    best: Chain | None = None
    marks: int | None = None


class Hint(NamedTuple):
    steps_left: int | None = None  # None where there is no way on.
    position: int | None = None  # From 1.
    word: str | None = None

    def up_to(self, level: int) -> "Hint":
        return self._replace(**dict.fromkeys(self._fields[level:]))

    def __str__(self) -> str:
        if self.steps_left is None:
            return "There is no way to the end from here."
        sentences = [f"{counted(self.steps_left, 'step')} left."]
        if self.position:
            sentences.append(f"Change letter {self.position}.")
        if self.word:
            sentences.append(f"Try {self.word}.")
        return " ".join(sentences)


def check_chain(word_list: OpenList, typed: Sequence[str], moves: Iterable[str]) -> Verdict:
    if not typed:
        raise InputError("Give the chain's words, such as: head heal teal tell tall tail")
    words, links = list(map(word_list.clean, typed)), word_list.links.with_moves(moves)
    chain = Chain()
    for number, word in enumerate(words):
        problem = fault_in_step(links.moves, chain, word)
        if not problem and word not in word_list.links:
            problem = explain_missing(word_list, word)
        if problem:
            return Verdict(Chain(words), f"Step {number}: {problem}" if number else problem)
        chain = chain.add(word)
    best = links.shortest_chain(words[0], words[-1])
    assert best is not None
    return Verdict(chain, None, best, carroll_marks(len(words[0]), chain.steps, best.steps))


def hint_from(best: Chain | None) -> Hint:
    """The hint that leads along a best chain from where the player stands."""
    if best is None:
        return Hint()
    here, *rest = best
    if not rest:
        return Hint(0)
    return Hint(best.steps, changed_positions(here, rest[0])[0] + 1, rest[0])


def hint(word_list: OpenList, word: str, end: str, avoid: Iterable[str] = ()) -> Hint:
    others = {word_list.clean(used) for used in avoid} - {word_list.clean(word)}
    return hint_from(Solver(word_list, Options(avoid=tuple(others))).solve(word, end).chain)
