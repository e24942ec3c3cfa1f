"""A set of puzzles is one row, with its options and its title.

Collections whose names differ only in capitals or spaces become one, under the earliest name.
"""

import json
import unicodedata
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_AS_THEY_ARE = ("prompt", "grade", "fewest_steps", "style", "age", "word_list", "judge", "language")


def upgrade() -> None:
    table = op.create_table(
        "puzzle_sets",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("collection", sa.Text),
        sa.Column("set_number", sa.Integer),
        sa.Column("set_at", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("puzzles", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("puzzle_sets_by_name", "puzzle_sets", ["collection", "set_number"], unique=True)
    op.bulk_insert(table, _sets())
    op.execute("DROP VIEW puzzle_history")
    op.drop_table("collected_puzzles")
    op.execute("""
        CREATE VIEW puzzle_history AS
        SELECT collection,
               row_number() OVER (PARTITION BY collection ORDER BY set_number, p.key) AS number,
               set_number, set_at,
               json_extract(p.value, '$.word_list') AS word_list,
               json_extract(p.value, '$.judge') AS judge,
               json_extract(p.value, '$.chain[0]') AS start_word,
               json_extract(p.value, '$.chain[#-1]') AS end_word,
               json_array_length(p.value, '$.chain') - 1 AS steps,
               json_extract(p.value, '$.fewest_steps') AS fewest_steps,
               json_extract(p.value, '$.grade') AS grade,
               (SELECT group_concat(value, ' ') FROM json_each(p.value, '$.chain')) AS chain,
               (SELECT group_concat(value, ' ') FROM json_each(p.value, '$.shortcut')) AS shortcut,
               json_extract(p.value, '$.prompt') AS prompt,
               json_extract(p.value, '$.clues') AS clues,
               (SELECT group_concat(value, ' ') FROM json_each(p.value, '$.moves')) AS moves,
               json_extract(p.value, '$.age') AS age,
               json_extract(p.value, '$.style') AS style,
               CAST(json_extract(p.value, '$.seed') AS TEXT) AS seed,
               json_extract(p.value, '$.par') AS par,
               json_extract(details, '$.sheet.title') AS title
        FROM puzzle_sets, json_each(puzzles) AS p
        WHERE collection IS NOT NULL""")


def _sets() -> list[dict[str, Any]]:
    old: dict[tuple[str, int], list[Any]] = {}
    for row in op.get_bind().execute(sa.text("SELECT * FROM collected_puzzles ORDER BY number")):
        old.setdefault((row.collection, row.set_number), []).append(row)
    # A collection's sets keep their order, even if the clock was once put back.
    began = {name: rows[0].set_at for (name, number), rows in old.items() if number == 1}
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    new = []
    for name, number in sorted(old, key=lambda key: (began[key[0]], key)):
        rows = old[name, number]
        key = " ".join(unicodedata.normalize("NFC", name).casefold().split())
        collection = names.setdefault(key, name)
        counts[collection] += 1
        puzzles = list(map(_puzzle, rows))
        place = {"collection": collection, "set_number": counts[collection]}
        content = {"size": len(rows), "details": _details(puzzles, collection), "puzzles": puzzles}
        new.append(place | content | {"set_at": rows[0].set_at})
    return new


def _puzzle(row: Any) -> dict[str, Any]:
    old = row._mapping
    puzzle = {name: old[name] for name in _AS_THEY_ARE}
    for name in ("chain", "shortcut", "key_shortcut", "moves"):
        puzzle[name] = old[name] and old[name].split()
    # A seed such as "007" was text, though it has only digits.
    is_number = row.seed.isdecimal() and str(int(row.seed)) == row.seed
    return puzzle | {
        "clues": json.loads(row.clues),
        "others": json.loads(row.others),
        "count": int(old["count"]),
        "seed": int(row.seed) if is_number else row.seed,
        "par": row.steps if row.steps == row.fewest_steps else None,
    }


def _details(puzzles: list[dict[str, Any]], collection: str) -> dict[str, Any]:
    """The options were not stored, but the puzzles show some of them."""
    first = puzzles[0]
    options = {name: first[name] for name in ("word_list", "moves", "age") if first[name]}
    options |= {"collection": collection, "number": len(puzzles)}
    if first["style"] != "plain":
        options[first["style"]] = True
    if first["prompt"]:
        options["related"] = True
    details = {name: first[name] for name in ("seed", "word_list", "judge")}
    return details | {"shortfalls": [], "unplaced": [], "options": options}
