"""What it costs to be refused at each limit."""

import gzip
from collections.abc import Iterable
from itertools import islice, permutations, product
from string import ascii_lowercase

from benchmarks.commands import stored_english
from benchmarks.harness import PRODUCT, Bench, agree, note
from doublets_db import limits


def run(bench: Bench) -> None:
    database = stored_english(bench)

    def report(what: str, *arguments: object, code: int, says: str) -> None:
        usage = bench.process(*PRODUCT, *arguments, "--db", database, code=code)
        agree(what, says in usage.output, True)
        note(f"{what:<48}{usage.seconds:>6.1f} s{usage.megabytes:>7.0f} MB")

    def saved(words: Iterable[Iterable[str]]) -> object:
        with (bench.folder / "many.txt").open("w", encoding="utf-8") as file:
            file.writelines("".join(word) + "\n" for word in words)
        return file.name

    warm_up = bench.folder / "bytecode.db"  # The first process compiles what it imports.
    bench.process(*PRODUCT, "ingest", saved(["cat"]), "--db", warm_up)
    with gzip.open(bench.folder / "large.gz", "wb", compresslevel=1) as file:
        file.writelines(b"cat\n" * 2**18 for _ in range(1000))
    report("Refuse 1,000 MB, gzipped", "ingest", bench.folder / "large.gz", code=2, says="MB")
    with gzip.open(bench.folder / "line.gz", "wb", compresslevel=1) as file:
        file.writelines(b"cat " * 2**18 for _ in range(200))
    report(
        "Refuse a line of 200 MB, gzipped", "ingest", bench.folder / "line.gz", code=2, says="MB"
    )
    many = saved(islice(product(ascii_lowercase, repeat=20), limits.MAX_WORDS + 10**6))
    report("Refuse 11 million words of 20 letters", "ingest", many, code=2, says="lines")
    dense = saved(islice(product(ascii_lowercase, repeat=12), 9_900_000))
    report("Refuse 9.9 million words, for their edges", "ingest", dense, code=2, says="edges")
    cyrillic = islice(product(map(chr, range(0x430, 0x44A)), repeat=8), 9_900_000)
    dense = saved((*word, f",{count}") for count, word in enumerate(cyrillic, 7))
    report("The same in Cyrillic, with counts", "ingest", dense, code=2, says="edges")
    bench.process(*PRODUCT, "ingest", saved(permutations("abcdefghi")), "--db", database)
    shuffle = "solve", "abcdefghi", "ihgfedcba", "--moves", "anagram"
    report("Refuse anagram moves among 9! orderings", *shuffle, code=2, says="edges")
