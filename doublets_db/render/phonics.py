"""Word chains as records, and as a script on a terminal."""

from collections.abc import Iterable, Iterator

from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.render.formats import Record
from doublets_db.wording import ARROW

KEYS = ("chain", "graphemes", "instructions", "cards")


def chain_record(chain: PhonicsChain) -> Record:
    return {key: getattr(chain, key) for key in KEYS}


def chain_row(chain: PhonicsChain) -> Record:
    """For CSV, in which a cell can't hold a list of lists."""
    return {**chain_record(chain), "graphemes": list(map("-".join, chain.graphemes))}


def script_lines(chains: Iterable[PhonicsChain]) -> Iterator[str]:
    for number, chain in enumerate(chains, 1):
        yield ""
        yield f"{number}. {ARROW.join(chain.chain)}"
        yield f"   Cards: {' '.join(chain.cards)}"
        yield from (f"   {line}" for line in chain.script)
