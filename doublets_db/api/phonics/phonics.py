"""Making word chains from what a class has been taught."""

from collections.abc import Iterable, Sequence

from doublets_db.advice import Advice
from doublets_db.api.phonics.options import DEFAULT_CHAINS, DEFAULT_WORDS, PhonicsOptions
from doublets_db.api.puzzles.collections import Collections
from doublets_db.api.subject import Subject, takes
from doublets_db.chance import Chance, new_seed
from doublets_db.errors import NoPuzzleError
from doublets_db.phonics.chains import ChainFinder, Walk, texts, visited
from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.phonics.steps import steps_among
from doublets_db.phonics.taught import Taught
from doublets_db.puzzles.puzzle import PuzzleSet
from doublets_db.wording import counted


class Phonics(Subject):
    @takes(PhonicsOptions)
    def phonics(self, options: PhonicsOptions) -> PuzzleSet[PhonicsChain]:
        """Make English word chains, in which each step changes one sound.

        `PhonicsOptions` explains the keywords. If there are too few words, the chains are shorter
        or fewer, and the result's `shortfalls` say so.
        """
        taught = options.what_is_taught()
        readable = taught.words()
        seed = new_seed() if options.seed is None else options.seed
        collections, name = Collections(self._workspace), options.collection
        earlier = [] if name is None else collections.chains(name, "phonics")
        finder = ChainFinder(
            steps_among(readable),
            Chance(seed),
            earlier,
            options.focus_among(taught),
            options.change,
            options.practice(readable),
        )
        length, number = options.words or DEFAULT_WORDS, options.number or DEFAULT_CHAINS
        chains = [_as_chain(walk) for walk in finder.find_many(number, length)]
        lacks = _what_is_lacking(chains, number, length)
        if not chains:
            raise NoPuzzleError(_explained(lacks, options, taught, earlier), "taught")
        shortfalls = (_explained(lacks, options, taught, earlier),) if lacks else ()
        found = PuzzleSet(chains, seed, shortfalls=shortfalls)
        if name is not None and options.record:
            collections.add(name, found)
        return found


def _as_chain(walk: Walk) -> PhonicsChain:
    return PhonicsChain(
        texts(walk),
        tuple(tuple(part.grapheme for part in word.parts) for word in visited(walk)),
        tuple(step.instruction for step in walk),
    )


def _what_is_lacking(chains: Sequence[PhonicsChain], number: int, length: int) -> list[str]:
    if not chains:
        return ["There is no chain"]
    lacks = []
    if len(chains) < number:
        lacks.append(f"Only {counted(len(chains), 'chain')} could be made")
    if short := sum(len(it.chain) < length for it in chains):
        lacks.append(f"{counted(short, 'chain has', 'chains have')} fewer than {length} words")
    return lacks


def _explained(
    lacks: Iterable[str], options: PhonicsOptions, taught: Taught, earlier: Sequence[object]
) -> Advice:
    limits = [
        f"with {options.focus} in half the words" if options.focus else "",
        f"changing only the {options.change} sound" if options.change else "",
        "besides those in the collection" if earlier else "",
    ]
    part, gain = taught.most_useful()
    adds = f"would add most: {counted(gain, 'word')}" if gain else "would help most"
    return Advice(
        f"{', '.join([', and '.join(lacks), *filter(None, limits)])}. These graphemes spell"
        f" {counted(len(taught.words()), 'word')}. Teaching {part.name} {adds}."
    )
