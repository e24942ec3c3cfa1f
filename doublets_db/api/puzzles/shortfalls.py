"""Why a set has less than was asked for, and what would give more."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.word_list import WordList
from doublets_db.ladders.moves import Moves
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Words
from doublets_db.wording import counted, listed, quoted


@dataclass(frozen=True)
class Shortfalls:
    options: PuzzleOptions
    answers: WordList
    judge: WordList
    barred: Set[str]

    def unplaced(self, words: Words, is_full: bool) -> Iterator[Advice]:
        """For the words of a spelling list that are on no ladder, grouped by their cause."""
        moves = self.options.allowed_moves
        wider = Remedy("moves", ",".join(Moves([*moves.names, "add-remove"]).names))
        more_moves = [] if moves.resizes else [wider]
        ways = [Remedy("number", action="raise")] * is_full + self._loosenings()
        ways += [Remedy("clues", True)] * (self.options.style == "plain")
        left = list(words)
        for cause, applies, remedies in (
            ("Avoided, or unfit for a puzzle sheet:", self.barred.__contains__, []),
            (f"Not in {self.judge.name}:", lambda word: word not in self.judge, []),
            (f"No word of {self.answers.name} is one step from", self._is_alone, more_moves),
            ("No ladder was found to hold:", bool, ways + more_moves),
        ):
            if some := list(filter(applies, left)):
                left = [word for word in left if word not in some]
                yield Advice(f"{cause} {listed(map(quoted, some))}.", *remedies)

    def too_few(self, found: int, has_collection: bool) -> Advice:
        options, length = self.options, self.options.usual_length
        ways = self._loosenings()
        if self.options.related:
            noun, kind = "related puzzle", "like that"
            ways += [Remedy("clues", True)] * (options.style == "plain")
        else:
            steps = counted(options.usual_steps(length), "step")
            noun, kind = "fair puzzle", f"of {counted(length, 'letter')} and {steps}"
            if options.allowed_moves.resizes and not options.length:
                kind = f"of {steps}"
            ways += [
                Remedy(n, action="change") for n in ("steps", "length") if not getattr(options, n)
            ]
        if not self.options.related and any(way.action == "drop" for way in ways):
            kind += " like that"
        if has_collection:
            kind += ", new to the collection,"
        if not found:
            cause = f"No {noun} {kind} exists."
        elif options.share_ends or options.start or options.end:
            cause = f"Only {counted(found, noun)} {kind} can be set."
        else:
            cause = f"Only {counted(found, noun)} {kind} can be set without sharing an end."
            ways.insert(0, Remedy("share_ends", True))
        return Advice(cause, *ways, Remedy("word_list", action="change"))

    def _loosenings(self) -> list[Remedy]:
        extras = "unique", "grade", "start", "end", "avoid", "age"
        asked = [name for name in (*extras, "steps", "length") if getattr(self.options, name)]
        return [Remedy(name, action="drop" if name in extras else "change") for name in asked]

    def _is_alone(self, word: str) -> bool:
        near = self.judge.links.with_moves(self.options.allowed_moves).get_candidates(word) or ()
        return not any(other in self.answers for other in near)
