"""Applying a Hunspell dictionary's affixes to its stems."""

from collections.abc import Iterator, Set
from typing import Any, NamedTuple

from doublets_db import limits
from doublets_db.reading.entries import too_many
from doublets_db.wording import quoted
from doublets_db.words.cleaning import flaw


class Affix(NamedTuple):
    """One rule: where the condition `fits`, take `strip` off the word and put `add` there."""

    flag: str
    strip: str
    add: str
    fits: Any  # A pattern's `search`, or None for any word.
    flags: Set[str]  # Of the affixes that may follow it, and of what kind it is.
    is_combinable: bool  # Whether a prefix and a suffix may be on a word together.
    least_growth: int  # In letters, with the suffix after it that shortens a word most.


class Affixes:
    """The forms of a stem: with a prefix, one or two suffixes, or both.

    `aff` is spylls's reading of an affix file. Rules that can give no word are left out, such as
    French's l', which would multiply the work many times.
    """

    def __init__(self, aff: Any) -> None:
        self._needs_affix, self._circumfix = aff.NEEDAFFIX, aff.CIRCUMFIX
        self._may_strip_all = aff.FULLSTRIP
        self.barring = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} - {None}
        self._no_suggest = aff.NOSUGGEST
        self._prefixes, self._suffixes = self._usable(aff.PFX), self._usable(aff.SFX)
        growths = (rule.least_growth for rules in self._prefixes.values() for rule in rules)
        self._spare = -min(0, min(growths, default=0))

    def forms(self, stem: str, flags: Set[str], longest: int) -> Iterator[tuple[str, bool]]:
        """Each form of at most `longest` letters, and whether it is never to be suggested."""
        # A prefix can allow suffixes that the stem alone does not, and a suffix likewise.
        prefixes = [rule for flag in flags for rule in self._prefixes.get(flag, ())]
        allowed = set(flags).union(*(rule.flags for rule in prefixes))
        is_flagged, tried = self._no_suggest in flags, 0
        for form, suffixes in self._suffixed(stem, allowed, longest + self._spare):
            if (tried := tried + 1) > limits.MAX_FORMS:
                most = f"{limits.MAX_FORMS:,} mixes of affixes"
                raise too_many(f"The stem {quoted(stem)} has more than {most}")
            their_flags = flags
            for suffix in suffixes:
                their_flags = their_flags | suffix.flags
            is_own = not suffixes or suffixes[0].flag in flags
            if is_own and len(form) <= longest and self._is_whole(flags, None, suffixes):
                yield form, self._no_suggest in their_flags
            for flag in their_flags & self._prefixes.keys():
                for rule in self._prefixes[flag]:
                    if len(form) + rule.least_growth > longest:
                        break
                    tried += 1
                    if (
                        form.startswith(rule.strip)
                        and (rule.fits is None or rule.fits(form))
                        and (is_own or suffixes[0].flag in rule.flags)
                        and self._is_whole(flags, rule, suffixes)
                    ):
                        word = rule.add + form[len(rule.strip) :]
                        yield word, is_flagged or self._no_suggest in rule.flags

    def _suffixed(
        self, stem: str, flags: Set[str], longest: int
    ) -> Iterator[tuple[str, tuple[Affix, ...]]]:
        yield stem, ()
        for form, first in self._with_a_suffix(stem, flags, longest):
            yield form, (first,)
            for longer, second in self._with_a_suffix(form, first.flags, longest):
                yield longer, (first, second)

    def _with_a_suffix(
        self, word: str, flags: Set[str], longest: int
    ) -> Iterator[tuple[str, Affix]]:
        room = longest - len(word)
        for flag in flags:
            for rule in self._suffixes.get(flag, ()):
                if rule.least_growth > room:
                    break
                if word.endswith(rule.strip) and (rule.fits is None or rule.fits(word)):
                    kept = word.removesuffix(rule.strip)
                    if kept or self._may_strip_all:
                        yield kept + rule.add, rule

    def _is_whole(self, flags: Set[str], prefix: Affix | None, suffixes: tuple[Affix, ...]) -> bool:
        """Whether a stem with these affixes is a word, and not still waiting for another."""
        rules = (prefix, *suffixes) if prefix else suffixes
        if not rules:
            return self._needs_affix not in flags
        if prefix and suffixes and not (prefix.is_combinable and suffixes[0].is_combinable):
            return False
        if self._circumfix:
            is_opened = prefix is not None and self._circumfix in prefix.flags
            is_closed = any(self._circumfix in rule.flags for rule in suffixes)
            if suffixes and is_opened != is_closed:
                return False
        return not self._needs_affix or any(self._needs_affix not in rule.flags for rule in rules)

    def _usable(self, by_flag: dict[str, list[Any]]) -> dict[str, list[Affix]]:
        """Each flag's rules, those that lengthen a word least first."""

        def growth(rule: Any) -> int:
            return len(rule.add) - len(rule.strip)

        least = {flag: min(map(growth, rules), default=0) for flag, rules in by_flag.items()}
        usable: dict[str, list[Affix]] = {}
        for flag, rules in by_flag.items():
            for rule in rules:
                if self.barring.isdisjoint(rule.flags) and not flaw(f"a{rule.add}"):
                    fits = None if rule.condition in (".", "") else rule.cond_regexp.search
                    shrink = min([0, *(least.get(each, 0) for each in rule.flags)])
                    fields = flag, rule.strip, rule.add, fits, rule.flags, rule.crossproduct
                    usable.setdefault(flag, []).append(Affix(*fields, growth(rule) + shrink))
        for kept in usable.values():
            kept.sort(key=lambda rule: rule.least_growth)
        return usable
