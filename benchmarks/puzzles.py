"""A seeded sweep over mixes of `puzzle`'s options, to find the slowest."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any, TypeVar

from benchmarks.commands import solve_command, stored_english
from benchmarks.harness import PRODUCT, Bench, agree, costs, note
from doublets_db import Database
from doublets_db.chance import Chance
from doublets_db.cli.phrasing import as_flags
from doublets_db.puzzles.options import PuzzleOptions

Item = TypeVar("Item")

_MIXES, _SHOWN = 300, 5
_OUTCOMES = {0: "were set in full", 1: "fell short", 2: "were refused", 3: "gave up"}
_YEAR = "--ramp --daily-from 2027-01-04 --number 365 --seed 1"
_MOVES = ("change,add-remove", "change,anagram", "change,add-remove,anagram", "add-remove")


def mixes(count: int, words: Sequence[str]) -> Iterator[dict[str, Any]]:
    """Yield requests for up to 20 puzzles. Two in eight have a spelling list."""
    chance = Chance("sweep")

    def maybe(percent: int, *values: Item) -> Item | None:
        return chance.pick(values) if chance.pick(range(100)) < percent else None

    for seed in range(count):
        length = chance.pick([3, 3, 4, 4, 5, 5, 6, 7, 8])
        alike = chance.shuffled(word for word in words if len(word) == length)
        mixed = chance.shuffled(word for word in words if len(word) <= max(length, 5))
        size = chance.pick([3, 8, 12, 20, 20])
        kinds: list[dict[str, Any]] = [
            {},
            {"length": length},
            {"related": True},
            {"with_words": tuple(alike[:size])},
            {"with_words": tuple(mixed[:size])},
            {chance.pick(["start", "end"]): alike[0]},
            {"start": alike[0], "end": alike[1]},
            {"theme": ("thor", *mixed[: 2 * size]), "open_ends": maybe(50, True)},
        ]
        options = chance.pick(kinds) | {
            "moves": maybe(40, *_MOVES),
            "steps": maybe(40, 3, 4, 5, 6, 8, 10, 14, 20, "3-8", "6-12"),
            "number": maybe(60, 1, 5, 20, 20),
            "unique": maybe(25, True),
            "grade": maybe(35, "easy", "medium", "hard"),
            "age": maybe(30, 8, 12),
            chance.pick(["clues", "clues", "shuffle"]): maybe(60, True),
            "ramp": maybe(25, True),
            "daily_from": maybe(25, "2027-01-06"),
            "share_ends": maybe(10, True),
            "word_list": maybe(20, "english-50", "english-80"),
            "seed": seed,
        }
        yield {name: value for name, value in options.items() if value is not None}


def run(bench: Bench) -> None:
    path = stored_english(bench)
    with Database(path) as database:
        rows = database.lists.export("english-35")
        words = [row["word"] for row in rows if 3 <= len(row["word"]) <= 8 and row["rarity"] <= 2]
    (solve,) = bench.race_processes(solve_command(path))
    for ends in (["--related"], []):
        game = ["--html", path.with_name("year.html"), "--db", path]
        year = bench.process(*PRODUCT, "puzzle", *ends, *_YEAR.split(), *game)
        costs(" ".join(["A year's game", *ends]), year.seconds, "solve", solve.seconds)
    results = []
    for options in mixes(bench.size(_MIXES), words):
        flags = list(as_flags(options))
        usage = bench.process(
            *PRODUCT, "puzzle", *flags, "--format", "json", "--db", path, code=None
        )
        agree(f"a traceback from {flags}", "Traceback" in usage.output, False)
        if usage.exit_code == 0:
            _check(options, _printed_puzzles(usage.output))
        results.append((usage, " ".join(flags)))
    results.sort(reverse=True)
    outcomes = Counter(usage.exit_code for usage, _ in results)
    note(", ".join(f"{outcomes[code]} {what}" for code, what in _OUTCOMES.items()) + ".")
    usual = median(usage.seconds for usage, _ in results) / solve.seconds
    largest = max(usage.megabytes for usage, _ in results)
    note(f"The median costs {usual:.1f} solves, and the largest takes {largest:.0f} MB.")
    for title, gave_up in ("The slowest that finished:", False), ("The slowest to give up:", True):
        note(title)
        for usage, shown in [it for it in results if (it[0].exit_code == 3) == gave_up][:_SHOWN]:
            note(f"{usage.seconds / solve.seconds:6.1f} solves {usage.megabytes:4.0f} MB  {shown}")


def _printed_puzzles(output: str) -> Any:
    """The output has the command's notes too, before and after the JSON."""
    return json.JSONDecoder().raw_decode(output, f"\n{output}".index("\n["))[0]


def _check(options: dict[str, Any], puzzles: list[dict[str, Any]]) -> None:
    placed = {word for puzzle in puzzles for word in puzzle["chain"]}
    placed |= {it["word"] for puzzle in puzzles for grid in puzzle["grids"] for it in grid["words"]}
    agree(
        f"spelling words left out of {options}", set(options.get("with_words", ())) - placed, set()
    )
    agree(f"the size of {options}", len(puzzles), options.get("number", len(puzzles)))
    asked = PuzzleOptions(**options)
    wrong = [
        puzzle
        for puzzle in puzzles
        if not asked.allows_steps(puzzle["steps"]) or asked.grade not in (None, puzzle["grade"])
    ]
    agree(f"puzzles of other steps or grades than {options}", wrong, [])
