"""Saying how each word of a ladder is made from the one above it."""

from collections.abc import Sequence
from itertools import pairwise

from doublets_db.puzzles.puzzle import Step
from doublets_db.sheets.wording import Wording


def instructions(wording: Wording, chain: Sequence[str]) -> list[str]:
    """
    >>> from doublets_db.sheets.wording import wording_for
    >>> instructions(wording_for("en"), ["accident", "dent", "spent"])[1]
    'Take away the first letter. Add 2 letters at the start.'
    """
    return [_instruction(wording, before, after) for before, after in pairwise(chain)]


def _instruction(wording: Wording, before: str, after: str) -> str:
    step = Step.between(before, after)
    if step.kind == "anagram":
        return wording.say("instructions.anagram")
    is_last = step.place + step.dropped == len(before)
    where = "first" if step.place == 0 else "last" if is_last else "inside"
    places = {"first": step.place + 1, "last": step.place + step.dropped}
    if step.dropped != step.added:
        parts = ("drop", step.dropped), ("add", step.added)
        return " ".join(
            wording.counted(f"instructions.{verb}_{where}", number, **places)
            for verb, number in parts
            if number
        )
    if where != "inside":
        return wording.counted(f"instructions.change_{where}", step.added)
    if step.added > 1:
        return wording.say("instructions.change_inside", **places)
    ordinals = wording.each("instructions.ordinals")
    if step.place < len(ordinals):
        return wording.say("instructions.change_nth", nth=ordinals[step.place])
    return wording.say("instructions.change_numbered", number=step.place + 1)
