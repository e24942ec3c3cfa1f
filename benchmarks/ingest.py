"""Ingesting, against a bare insert of the same rows; and how it grows with the list."""

import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.commands import solve_command, stored_english
from benchmarks.harness import PRODUCT, Bench, Work, agree, costs, note
from doublets_db import Database
from doublets_db.chance import Chance

_TABLES = ("words", "edges")


def run(bench: Bench) -> None:
    empty, target = bench.folder / "empty.db", bench.folder / "ingested.db"
    Database(empty).close()

    def ingest() -> int:
        shutil.copy(empty, target)
        with Database(target) as database:
            result = database.ingest(bench.file, name="words")
        return result.words + result.edges

    ingest()  # Imports.
    (ours, stored), (theirs, inserted) = bench.race(ingest, _bare_insert(target))
    agree("rows stored", stored, inserted)
    costs("Ingest, in process", ours, "Bare sqlite3 insert", theirs)


def scale(bench: Bench) -> None:
    """Samples of a very large list, in multiples of the usual one, and then all of it."""
    lines = bench.large.read_text(encoding="utf-8").split()
    words = Chance(1).shuffled(line for line in lines if line.islower())
    sample, small = bench.folder / "sample.txt", stored_english(bench)
    bench.process(*PRODUCT, "ingest", bench.file, "--db", bench.folder / "warm-up.db")
    note(f"{'':<8}{'Words':>10}{'Edges':>11}{'CPU s':>8}{'Peak MB':>9}{'µs a row':>10}")
    for times in (1, 10, 20, None):
        source, target = bench.large, bench.folder / "large.db"
        if times:
            source, chosen = sample, sorted(words[: times * bench.word_list.size])
            sample.write_text("\n".join(chosen), encoding="utf-8")
        shutil.copy(small, target)
        usage = bench.process(*PRODUCT, "ingest", source, "--name", "large", "--db", target)
        with Database(target) as database:
            (info,) = (info for info in database.lists() if info.name == "large")
        label = f"{times} times" if times else "Whole"
        note(
            f"{label:<8}{info.word_count:>10,}{info.edge_count:>11,}"
            f"{usage.seconds:>8.1f}{usage.megabytes:>9.0f}"
            f"{1e6 * usage.seconds / (info.word_count + info.edge_count):>10.1f}"
        )
    del lines, words
    ((bare, _),) = bench.race(_bare_insert(target), rounds=1)
    costs("Ingest the whole, as a process", usage.seconds, "Bare sqlite3 insert", bare)
    after, before = bench.race_processes(solve_command(target), solve_command(small))
    costs("solve, beside the large list", after.seconds, "solve, without it", before.seconds)


def _bare_insert(path: Path) -> Work:
    """Inserts the newest list's words and edges, from memory, into tables like the product's."""
    newest = "WHERE list_id = (SELECT max(id) FROM word_lists)"
    with closing(sqlite3.connect(path)) as source:
        definitions = dict(source.execute("SELECT name, sql FROM sqlite_master"))
        rows = {t: source.execute(f"SELECT * FROM {t} {newest}").fetchall() for t in _TABLES}
    return partial(_insert, path.with_name("bare.db"), definitions, rows)


def _insert(
    path: Path, definitions: dict[str, str], rows: dict[str, list[tuple[object, ...]]]
) -> int:
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection, connection:
        for table in filter(rows.get, _TABLES):
            connection.execute(definitions[table])
            marks = ",".join("?" * len(rows[table][0]))
            connection.executemany(f"INSERT INTO {table} VALUES ({marks})", rows[table])
        return connection.total_changes
