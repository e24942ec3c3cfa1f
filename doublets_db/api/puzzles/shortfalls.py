"""Why a new set has less than was asked for, what does exist, and what would give more."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.missing_words import with_dictionary_advice
from doublets_db.api.puzzles.remedies import Remedies
from doublets_db.api.puzzles.request import CheckedRequest
from doublets_db.api.puzzles.spelling_sheet import SpellingSetter
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.options import NARROWING, steps_named
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.setting import Found
from doublets_db.wording import counted, listed, quoted


class Shortfalls:
    """Words the notes on one search. `effort` is for trying their remedies."""

    def __init__(self, request: CheckedRequest, found: Found, effort: Effort) -> None:
        self._request, self._options, self._found = request, request.options, found
        self._remedies = Remedies(request, effort)
        self._has_known_ends = request.options.related or bool(request.theme)

    def unplaced(self) -> Iterator[Advice]:
        """The words of a spelling list or a theme that are on no ladder, grouped by their cause."""
        request, found = self._request, self._found
        barred = tuple(word for word in found.unplaced if word in request.barred)
        fit = [word for word in found.unplaced if word not in barred]
        rest = tuple(w for w in fit if request.graphs.allows_end(w, self._options.open_ends))
        unknown = tuple(word for word in fit if word not in rest)
        if barred:
            yield Advice(f"Avoided, or unfit for a puzzle sheet: {_named(barred)}.")
        if unknown:
            cause = f"Not in {request.judge.name}: {_named(unknown)}."
            yield Advice(with_dictionary_advice(cause, request.judge), *self._opening(unknown))
        if rest:
            yield self._unpaired(rest) if request.theme else self._not_held(rest)

    def _opening(self, words: Words) -> list[Remedy]:
        remedy = Remedy("open_ends", True)
        request = self._remedies.changed(remedy) if self._request.theme else None
        paired = _paired(words, request, self._remedies.effort) if request else ()
        return [replace(remedy, lead=f"To pair {_named(paired)},")] if paired else []

    def _unpaired(self, words: Words) -> Advice:
        if self._found.gave_up:
            return Advice("Gave up before trying every pair of the theme. There may be more.")
        candidates = self._remedies.drops(*NARROWING)
        if self._options.style == "plain":
            candidates.append(Remedy("clues", True))
        ways = self._remedies.working(candidates, partial(_paired, words))
        if ways:
            ways[0] = replace(ways[0], lead="To pair more,")
        return Advice(f"No other word of the theme pairs with {_named(words, 'or')}.", *ways)

    def _not_held(self, words: Words) -> Advice:
        found, is_full = self._found, self._found.is_full
        if is_full:
            cause = f"The set was full before a ladder was found for {_named(words)}."
        elif all(map(self._is_alone, words)):
            cause = f"No word that an answer may use is one step from {_named(words, 'or')}."
        elif found.gave_up:
            cause = f"Gave up looking for a ladder to hold {_named(words)}."
        else:
            cause = f"No ladder was found to hold {_named(words)}."
        placed: dict[CheckedRequest | None, Words] = {}

        def places_some(request: CheckedRequest, effort: Effort) -> Words:
            setter = request.setter(effort, taken=[ladder.chain for ladder in found.ladders])
            placed[request] = setter.add_holding(words, len(words))
            return placed[request]

        if is_full and places_some(self._request, self._remedies.effort):
            return Advice(cause, Remedy.drop("number", lead="For as many as it takes,"))
        candidates = self._remedies.drops(*NARROWING, "shuffle")
        ways = self._with_clues()
        for way in self._remedies.working(candidates, places_some):
            held = placed[self._remedies.changed(way)]
            if is_full:
                way = replace(way, also=(*way.also, *self._remedies.drops("number")))
            some = "them" if held == words and words[1:] else _named(held)
            ways.append(replace(way, lead=f"To place {some},"))
        return Advice(cause, *ways)

    def _with_clues(self) -> list[Remedy]:
        """A spelling sheet holds every word, as long as it has one ladder."""
        remedy = Remedy("clues", True, lead="To have every word on the sheet,")
        request = self._remedies.changed(remedy)
        if request is None or not request.options.is_spelling_sheet:
            return []
        return [remedy] if SpellingSetter(request, request.spelling_list.words).can_set() else []

    def _is_alone(self, word: str) -> bool:
        return not self._request.graphs.of_length(len(word)).tier().neighbors(word)

    def too_few(self) -> Iterator[Advice]:
        """Yield a note on the puzzles that are missing, if any are."""
        if not self._found.missing:
            return
        options, count = self._options, len(self._found.ladders)
        fact, nearest = self._what_exists() if not (count or options.theme) else ("", [])
        may_share = count and not (
            options.share_ends or options.theme or options.start or options.end
        )
        candidates = [*nearest, *self._remedies.drops(*NARROWING)]
        if may_share:
            candidates.insert(0, Remedy("share_ends", True))
        if self._has_known_ends and options.style == "plain":
            candidates.append(Remedy("clues", True))
        candidates += self._remedies.drops("related")
        if not self._has_known_ends:
            steps = options.fair_steps
            nearest_first = steps[0] - 1, steps[-1] + 1, *range(steps[0] - 2, 1, -1)[:3]
            candidates += [Remedy("steps", other) for other in nearest_first]
        ways = self._remedies.working(candidates, _gives_all if count else _gives_one)
        noun, kind = self._asked_for()
        if self._found.gave_up:
            cause = f"Gave up after finding {counted(count, noun)} {kind}. There may be more."
        elif not count:
            cause = f"No {noun} {kind} exists."
        else:
            cause = f"Only {counted(count, noun)} {kind} can be set"
            too_soon = " too soon" if options.ends_return else ""
            cause += f" without sharing an end{too_soon}." if may_share else "."
        yield Advice(f"{cause} {fact}".strip(), *ways)

    def _asked_for(self) -> tuple[str, str]:
        options, length = self._options, self._options.usual_length
        new = ", new to the collection," if self._request.collected else ""
        if self._has_known_ends:
            return "themed puzzle" if options.theme else "related puzzle", f"like that{new}"
        has_length = options.length or not options.allowed_moves.resizes
        letters = f"{counted(length, 'letter')} and " if has_length else ""
        kind = f"of {letters}{steps_named(options.fair_steps)}"
        if self._remedies.drops(*(it for it in NARROWING if it not in ("steps", "length"))):
            kind += " like that"
        return "fair puzzle", kind + new

    def _what_exists(self) -> tuple[str, list[Remedy]]:
        """Say which lengths there are, or else how many steps, and return the nearest of them."""
        options, length = self._options, self._options.usual_length
        subject, lengths = self._lengths()
        has_length = options.length or not (options.related or options.allowed_moves.resizes)
        if lengths and has_length and length not in lengths:
            nearest = Remedy("length", min(lengths, key=lambda other: abs(other - length)))
            span = f"{min(lengths)} to {max(lengths)}" if lengths[1:] else lengths[0]
            ways = [nearest]
            if not options.related and (request := self._remedies.changed(nearest)):
                ways.append(replace(nearest, also=(Remedy("steps", self._longest(request)),)))
            return f"{subject} have {span} letters.", ways
        longest = 0 if options.related else self._longest(self._request)
        if not longest:
            return "", []
        fewer = range(min(longest, options.fair_steps[0] - 1), 0, -1)
        ways = [Remedy("steps", steps) for steps in fewer[:3]]
        if longest >= options.fair_steps[0]:
            return "", ways[:1]
        return f"The longest that was found has {counted(longest, 'step')}.", ways

    def _longest(self, request: CheckedRequest) -> int:
        return request.setter(self._remedies.effort).fair_pairs().longest_in_sample()

    def _lengths(self) -> tuple[str, list[int]]:
        options, answers = self._options, self._request.answers
        if options.related:
            return "Related pairs", sorted({len(it.start) for it in answers.data.related_pairs})
        if options.age:
            known = filter(self._request.graphs.answer_words.suits_age, answers.data.everyday_words)
            return f"The words for age {options.age}", sorted(set(map(len, known)))
        return f"The words of {answers.name}", sorted(answers.links.loader.lengths())


def _gives_all(request: CheckedRequest, effort: Effort) -> bool:
    return not request.search(effort, any_will_do=True).missing


def _gives_one(request: CheckedRequest, effort: Effort) -> bool:
    return _gives_all(request.with_options(replace(request.options, number=1)), effort)


def _paired(words: Words, request: CheckedRequest, effort: Effort) -> Words:
    unplaced = request.search(effort).unplaced
    return tuple(word for word in words if word not in unplaced)


def _named(words: Words, conjunction: str = "and") -> str:
    return listed(map(quoted, words), conjunction)
