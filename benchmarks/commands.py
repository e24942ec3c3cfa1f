"""Whole processes on the built-in lists, as a user meets them."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from benchmarks.harness import PRODUCT, Bench, agree, costs
from doublets_db import Database
from doublets_db.api.solving.comparing import connected_pairs
from doublets_db.store.runs import runs


def stored_english(bench: Bench) -> Path:
    path = bench.folder / "english.db"
    with Database(path) as database:
        for name in ("english-35", "english-50", "english-80"):
            database.links(name)
    return path


def solve_command(path: Path) -> tuple[object, ...]:
    return (*PRODUCT, "solve", "flour", "bread", "--list", "english-50", "--db", path)


def run(bench: Bench) -> None:
    path = stored_english(bench)
    _beside_solve(bench, Path(shutil.copy(path, bench.folder / "commands.db")))
    _large_sets_of_puzzles(bench, Path(shutil.copy(path, bench.folder / "puzzles.db")))
    _spelling(bench, path)
    _phonics(bench, path)
    _with_a_long_history(bench, path)


def _beside_solve(bench: Bench, path: Path) -> None:
    with Database(path) as database:
        pairs = connected_pairs(database.links("english-50").graph(5), 5, bench.size(10_000), 1)
    (bench.folder / "pairs.txt").write_text("\n".join(map(" ".join, pairs)))
    puzzle = ("puzzle", "--length", 4, "--steps", 5, "--number", 20, "--unique", "--seed", 1)
    solve, imports, batch, puzzles = bench.race_processes(
        solve_command(path),
        (sys.executable, "-c", "import sqlalchemy, click"),
        (
            *PRODUCT,
            "solve",
            "--batch",
            bench.folder / "pairs.txt",
            "--format",
            "json",
            "--db",
            path,
        ),
        (*PRODUCT, *puzzle, "--format", "json", "--db", path),
    )
    solved = json.loads(batch.output)
    agree("pairs recorded", [(r["start"], r["end"]) for r in solved if r["run_id"]], pairs)
    agree("puzzles set", len(json.loads(puzzles.output)), 20)
    costs("solve, five letters", solve.seconds, "import sqlalchemy, click", imports.seconds)
    costs(f"solve --batch, {len(pairs):,} pairs", batch.seconds, "solve", solve.seconds)
    costs("puzzle, twenty unique", puzzles.seconds, "solve", solve.seconds)


def _large_sets_of_puzzles(bench: Bench, path: Path) -> None:
    puzzle = (*PRODUCT, "puzzle", "--length", 5, "--steps", 8, "--seed", 1, "--format", "json")
    some, many = bench.size(200), bench.size(10_000)
    solve, distinct, shared = bench.race_processes(
        solve_command(path),
        (*puzzle, "--number", some, "--db", path),
        (*puzzle, "--number", many, "--share-ends", "--db", path),
        rounds=5,
    )
    for usage, number, kind in ((distinct, some, ""), (shared, many, " --share-ends")):
        puzzles = json.loads(usage.output)
        fair = {frozenset((p["start"], p["end"])) for p in puzzles if p["fewest_steps"] == 8}
        agree("distinct fair puzzles", len(fair), number)
        name = f"puzzle{kind}, {number:,} of 5 letters and 8 steps"
        costs(name, usage.seconds, "solve", solve.seconds)


def _spelling(bench: Bench, path: Path) -> None:
    week = (
        "accident answer believe bicycle breath calendar caught certain early eighth exercise"
        " famous guard history island library minute reign strength weight"
    )
    puzzle = (*PRODUCT, "puzzle", "--with", week, "--clues", "--age", 8, "--seed", 1)
    printed = (*puzzle, "--pdf", bench.folder / "week.pdf", "--db", path)
    solve, sheet = bench.race_processes(solve_command(path), printed)
    ladders = json.loads(bench.process(*puzzle, "--format", "json", "--db", path).output)
    written = {word for it in ladders for word in it["blanks"]}
    written |= {it["word"] for grid in ladders[-1]["grids"] for it in grid["words"]}
    agree("spelling words left out", set(week.split()) - written, set())
    costs("a sheet for twenty spelling words", sheet.seconds, "solve", solve.seconds)


def _phonics(bench: Bench, path: Path) -> None:
    phonics = (*PRODUCT, "phonics", "--stage", 10, "--seed", 1, "--format", "json", "--db", path)
    solve, chains, printed = bench.race_processes(
        solve_command(path), phonics, (*phonics, "--pdf", bench.folder / "chains.pdf")
    )
    agree("words in each chain", [len(it["chain"]) for it in json.loads(chains.output)], [8] * 5)
    costs("phonics, five chains at the last stage", chains.seconds, "solve", solve.seconds)
    costs("the same, with a sheet", printed.seconds, "solve", solve.seconds)


def _with_a_long_history(bench: Bench, empty: Path) -> None:
    full, number = bench.folder / "history.db", bench.size(1_000_000)
    shutil.copy(empty, full)
    bench.process(*solve_command(full))
    columns = ", ".join(runs.columns.keys()[1:])
    with closing(sqlite3.connect(full)) as connection, connection:
        connection.execute(
            f"""WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {number})
            INSERT INTO runs ({columns}) SELECT {columns} FROM runs, n"""
        )
    listing = bench.race_processes(*((*PRODUCT, "runs", "--db", path) for path in (full, empty)))
    solving = bench.race_processes(solve_command(full), solve_command(empty))
    for name, (long, none) in (("runs", listing), ("solve", solving)):
        costs(f"{name}, with {number:,} runs stored", long.seconds, "with none", none.seconds)
