"""A Hunspell dictionary: its two files, and its entries, which are all the forms of its stems."""

import io
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from doublets_db import limits
from doublets_db.advice import Advice
from doublets_db.errors import InputError
from doublets_db.extras import require_extra
from doublets_db.progress import Progress
from doublets_db.reading.affixes import Affixes
from doublets_db.reading.entries import Entry, Facts, too_many
from doublets_db.reading.sources import FileContent, Readable, Source, given_name
from doublets_db.words.cleaning import Reason, flaw
from doublets_db.words.language_data import language_data
from doublets_db.words.languages import find_language, frequency_code, language_row
from doublets_db.words.letters import Letters

_FLAGGED = Facts(is_flagged=True)
_CONSONANTS = re.compile("[b-df-hj-np-tv-xzçñß]+")
_WORDS_TRIED_AS_COMPOUNDS = 30_000
_SHORTEST_COMPOUND = 7  # Shorter ones are mostly names and foreign words that split by chance.
_ONE_STEM_IN = 200  # The sample from which the number of forms is foreseen.
_FEWEST_SAMPLED = 10
_COMFORTABLE_SHARE = 1 / 5  # Of the limit on words, for the bound that a refusal suggests.
# Hunspell's names for encodings that Python calls otherwise.
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis620"}


class HunspellFiles(NamedTuple):
    """A dictionary's stems, and the affixes that make their other forms."""

    dic: Readable
    aff: Readable

    @property
    def language(self) -> str | None:
        return find_language(PurePath(given_name(self.dic)).stem)


def with_affix_files(sources: Sequence[Readable]) -> list[Readable | HunspellFiles]:
    """The sources, in which each `.dic` takes the `.aff` that was given with it or is beside it."""
    given = {_split_name(source): source for source in sources}
    found: list[Readable | HunspellFiles] = []
    for source in sources:
        base, suffix = _split_name(source)
        if suffix == ".dic" and (aff := given.get((base, ".aff")) or _beside(source)):
            found.append(HunspellFiles(source, aff))
        elif suffix != ".aff":
            found.append(source)
        elif (base, ".dic") not in given:
            raise InputError(
                f"{given_name(source)} has only a Hunspell dictionary's affixes. Its words are in"
                f" {base}.dic: give that too.",
                "sources",
            )
    return found


def _split_name(source: Readable) -> tuple[PurePath, str]:
    path = PurePath(given_name(source))
    return path.parent / path.stem, path.suffix.lower()


def _beside(dic: Readable) -> Path | None:
    if isinstance(dic, FileContent):
        return None
    paths = (Path(dic).with_suffix(suffix) for suffix in (".aff", ".AFF"))
    return next(filter(os.path.isfile, paths), None)


class Expansion:
    """Reads a `.dic` and its `.aff`. Names and abbreviations are skipped as stems, unexpanded."""

    scale = None

    def __init__(
        self,
        files: HunspellFiles,
        letters: Letters,
        names: str | None,
        max_letters: int | None,
        progress: Progress,
    ) -> None:
        dic, aff = map(Source.open, files)
        require_extra("languages", f"{dic.name} is a Hunspell dictionary. Expanding it")
        self.name, self.line_count, self._progress = dic.name, dic.line_count, progress
        self.description = f"Hunspell dictionary, expanded by {PurePath(aff.name).name}"
        self._longest = max_letters or limits.MAX_LETTERS
        self._letters, self._row = letters, language_row(letters.language)
        self._names = names
        try:
            self._aff, self._dic, self.encoding, self._stems = _parsed(dic, aff)
        except (ValueError, LookupError, TypeError, re.error) as error:
            raise InputError(
                f"{dic.name} and {aff.name} can't be read as a Hunspell dictionary ({error})."
            ) from None
        self._affixes, self._spelt = Affixes(self._aff), _converter(self._aff.OCONV)
        # A German dictionary has each noun again in lower case, for the end of a compound.
        ends = {self._aff.COMPOUNDEND, self._aff.COMPOUNDFLAG}
        self._compound_ends = {it.stem for _, it in self._stems if not ends.isdisjoint(it.flags)}
        self._has_compounds = any(ends)
        self._places = language_data(letters.language).places
        self.unused = ["forms with an apostrophe or a hyphen"]
        if self._has_compounds:
            self.unused.append("rare compounds")
        if max_letters:
            self.unused.append(f"forms of more than {max_letters} letters")
        self.advice: list[Advice] = []
        self._check_size()

    def headwords(self) -> list[str]:
        """Return the words that are no inflection."""
        unfinished = self._affixes.barring | {self._aff.NEEDAFFIX}
        stems = (it.stem for _, it in self._stems if unfinished.isdisjoint(it.flags))
        return [self._letters.clean(self._spelt(stem)) for stem in stems]

    def __iter__(self) -> Iterator[Entry]:
        longest = self._longest
        forbidden = {
            form
            for _, word in self._stems
            if self._aff.FORBIDDENWORD in word.flags
            for form, _ in self._affixes.forms(word.stem, word.flags, longest)
        }
        spelt, lower, needs_vowel = self._spelt, self._letters.lower, self._row.needs_vowel
        clean = self._letters.clean
        unmade = self._common_words()
        for line, word in self._stems:
            if not self._affixes.barring.isdisjoint(word.flags):
                continue
            if reason := self._fault(word):
                text = spelt(word.stem)
                unmade.discard(text.lower())
                if self._aff.NEEDAFFIX not in word.flags or reason is not Reason.NAME:
                    yield line, text, clean(text), reason, None
                continue
            is_capitalised = word.stem != word.stem.lower()
            forms = set(self._affixes.forms(word.stem, word.flags, longest))
            for form, is_flagged in sorted(forms):
                text = lower(spelt(form)) if is_capitalised else spelt(form)
                unmade.discard(text)
                reason = flaw(cleaned := clean(text))
                # By form, since a dictionary may make "her" from the stem "h".
                if needs_vowel and _CONSONANTS.fullmatch(text):
                    reason = Reason.ABBREVIATION
                if reason or form not in forbidden:
                    yield line, text, cleaned, reason, _FLAGGED if is_flagged else None
        yield from self._compounds(unmade)

    def _common_words(self) -> set[str]:
        """Those that are worth trying as compounds, which can't be listed as they have no end."""
        code = frequency_code(self._letters.language)
        if not code or not self._has_compounds:
            return set()
        from wordfreq import top_n_list

        common = top_n_list(code, _WORDS_TRIED_AS_COMPOUNDS)
        lengths = range(_SHORTEST_COMPOUND, self._longest + 1)
        return {word for word in common if word.isalpha() and len(word) in lengths}

    def _compounds(self, words: set[str]) -> Iterator[Entry]:
        from spylls.hunspell.algo.lookup import Lookup

        lookup, own = Lookup(self._aff, self._dic), _converter(self._aff.ICONV)
        for done, word in enumerate(sorted(words)):
            self._progress.update(f"Trying compounds in {self.name}", done, len(words))
            text = own(word.capitalize() if self._row.capitalises_nouns else word)
            if any(lookup.good_forms(text, affix_forms=False)) and lookup(text):
                is_flagged = not lookup(text, allow_nosuggest=False)
                yield 1, word, self._letters.clean(word), None, _FLAGGED if is_flagged else None

    def _fault(self, word: Any) -> Reason | None:
        """Why a stem gives no words, if it gives none."""
        stem, row = word.stem, self._row
        if stem.endswith(".") or (row.symbols_keep_case and self._aff.KEEPCASE in word.flags):
            return Reason.ABBREVIATION
        if reason := flaw(self._letters.clean(stem)):
            return reason
        is_capitalised = stem != stem.lower()
        if len(stem) > 1 and stem.isupper():
            return Reason.ABBREVIATION
        if not is_capitalised or self._names == "keep":
            return None
        is_noun = row.capitalises_nouns and stem.istitle() and stem not in self._places
        if is_noun and (not self._compound_ends or stem.lower() in self._compound_ends):
            return None
        return Reason.NAME

    def _check_size(self) -> None:
        """Refuse at once what would take minutes to pass the limit."""
        if not self._has_more(limits.MAX_WORDS, self._longest):
            return
        most = _COMFORTABLE_SHARE * limits.MAX_WORDS
        fitting = next((n for n in range(2, self._longest) if self._has_more(most, n + 1)), 2)
        raise too_many(f"{self.name} would expand to more than {limits.MAX_WORDS:,} words", fitting)

    def _has_more(self, most: float, longest: int) -> bool:
        count, step = 0, max(1, min(_ONE_STEM_IN, len(self._stems) // _FEWEST_SAMPLED))
        for _, word in self._stems[::step]:
            if self._affixes.barring.isdisjoint(word.flags) and not self._fault(word):
                forms = set()
                for form in self._affixes.forms(word.stem, word.flags, longest):
                    forms.add(form)
                    if (count + len(forms)) * step > most:
                        return True
                count += len(forms)
        return False


def _parsed(dic: Source, aff: Source) -> tuple[Any, Any, str, list[tuple[int, Any]]]:
    """The two files, the encoding that is declared for both, and each line's stem."""
    from spylls.hunspell.readers import read_aff, read_dic
    from spylls.hunspell.readers.file_reader import BaseReader

    def opened(source: Source, encoding: str, errors: str) -> io.TextIOWrapper:
        content = io.BytesIO(source.data.removeprefix(b"\xef\xbb\xbf"))
        return io.TextIOWrapper(content, _ENCODINGS.get(encoding.lower(), encoding), errors)

    class AffixReader(BaseReader):  # type: ignore[misc]
        def reset_encoding(self, encoding: str) -> None:
            # Comments and flags are often not in the declared encoding.
            self.reset_io(opened(aff, encoding, "surrogateescape"))

    affixes, context = read_aff(AffixReader(opened(aff, "cp1252", "surrogateescape")))
    numbered = enumerate(opened(dic, context.encoding, "strict"), 1)
    # The first line counts the others, and one that opens with a tab or a slash is a comment.
    lines = [
        (number, line.strip())
        for number, line in numbered
        if line.strip() and line[0] not in "\t/" and not (number == 1 and line[0].isdecimal())
    ]
    read = read_dic(lines, aff=affixes, context=context)
    stems = [(number, word) for (number, _), word in zip(lines, read.words, strict=True)]
    return affixes, read, context.encoding.lower(), stems


def _converter(table: Any) -> Callable[[str], str]:
    """To or from a dictionary's own spelling. spylls is slow at this, so it gets few words."""
    if table is None:
        return str
    needs_it = re.compile("|".join(re.escape(old.strip("_")) for old, _ in table.pairs)).search
    return lambda form: table(form) if needs_it(form) else form
