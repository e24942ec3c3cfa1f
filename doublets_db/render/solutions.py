"""A solved doublet, as a record and as text."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from doublets_db.advice import Advice, Remedy
from doublets_db.render.chains import marked_chain
from doublets_db.wording import ARROW, counted

if TYPE_CHECKING:
    from doublets_db import Solution
    from doublets_db.ladders.options import Options

_FIELDS = (
    "run_id", "word_list", "start", "end", "strategy", "outcome", "chain", "steps", "length",
    "candidates", "max_size", "elapsed_ms",
)  # fmt: skip


def columns(options: "Options") -> list[str]:
    return [*_FIELDS, "count"] if options.wants_every_chain else list(_FIELDS)


def as_record(solution: "Solution") -> dict[str, Any]:
    record = {name: getattr(solution, name) for name in columns(solution.options)}
    if solution.options.all:
        record["chains"] = solution.chains
    return record


def as_rows(solution: "Solution") -> Iterator[dict[str, Any]]:
    """For CSV: a row for each chain that is listed."""
    record = as_record(solution)
    if not solution.options.all or solution.chain_set is None:
        yield record
        return
    for chain in solution.chains:
        yield record | {"chain": chain, "steps": chain.steps, "length": len(chain)}


def as_lines(solution: "Solution", color: bool) -> Iterator[str]:
    statistics = f"Candidates: {solution.candidates:,}   Max size: {solution.max_size:,}"
    if solution.chain is None:
        verdict = "No chain" if solution.outcome == "no_chain" else "No answer"
        yield f"{verdict} from {solution.start} to {solution.end} in {solution.word_list}."
        yield solution.reason or ""
        yield statistics
        return
    if solution.options.all and solution.chain_set:
        yield from map(ARROW.join, solution.chains)
    else:
        yield from marked_chain(solution.chain, color)
    steps = counted(solution.chain.steps, "step")
    yield f"{steps} in {solution.word_list}, by the {solution.strategy} strategy."
    if solution.count is not None:
        yield _count_sentence(solution)
    if solution.reason:
        yield solution.reason
    yield f"Length: {solution.length:,}   {statistics}"


def _count_sentence(solution: "Solution") -> str:
    options, count = solution.options, solution.count or 0
    kind = "cheapest " if options.prefer else "shortest " if options.steps is None else "such "
    sentence = f"There {'is' if count == 1 else 'are'} {counted(count, kind + 'chain')}"
    if options.limit and count > options.limit:
        left = f"{sentence}: {count - options.limit:,} more are left."
        return Advice(left, Remedy("limit", action="raise", lead="To list them,"))
    return f"{sentence}."


def as_batch_lines(solution: "Solution") -> Iterator[str]:
    doublet = f"{solution.start}{ARROW}{solution.end}"
    if solution.chain is None:
        yield f"{doublet}: {solution.outcome.replace('_', ' ')}"
        return
    count = "" if solution.count is None else f", {counted(solution.count, 'chain')}"
    if solution.outcome == "gave_up":
        count += ", then gave up"
    is_listed = solution.options.all and solution.chain_set
    for chain in solution.chains if is_listed else [solution.chain]:
        yield f"{doublet}: {counted(chain.steps, 'step')}{count}: {' '.join(chain)}"
