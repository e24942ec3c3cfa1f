"""Help for a player: checking a chain, and hinting at the next step."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.hints import Hint, hint_from
from doublets_db.ladders.marks import carroll_marks, fault_in_step
from doublets_db.ladders.options import Options
from doublets_db.services.advice import explain_missing
from doublets_db.services.solving import Solver
from doublets_db.services.word_list import WordList


class Verdict(NamedTuple):
    chain: Chain
    problem: str | None = None
    best: Chain | None = None
    marks: int | None = None


def check_chain(word_list: WordList, typed: Sequence[str], moves: Iterable[str]) -> Verdict:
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


def hint(word_list: WordList, word: str, end: str, avoid: Iterable[str] = ()) -> Hint:
    others = {word_list.clean(used) for used in avoid} - {word_list.clean(word)}
    return hint_from(Solver(word_list, Options(avoid=tuple(others))).solve(word, end).chain)
