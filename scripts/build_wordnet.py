"""Make data/en/wordnet.zip from Debian's `wordnet-base` and `wordnet-sense-index` packages.

All the judging is done here, so that a look-up only reads: which senses are fit to offer, which
words an inflection can come from, and which of those is likeliest. The format is in
doublets_db/words/wordnet.py. Run it with: python scripts/build_wordnet.py
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import click

from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words
from doublets_db.words.wordnet import PARTS_OF_SPEECH, member_for

OUTPUT = Path(__file__).parent.parent / "data" / "en" / "wordnet.zip"
CHOICES = Path(__file__).with_name("wordnet_choices.tsv")

# WordNet's names for its files, and the digits for the parts of speech in its sense keys.
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
KEY_DIGITS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

OFFENSIVE_DOMAINS = {"ethnic_slur", "disparagement", "obscenity"}
OFFENSIVE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|contemptuous|obscene|vulgar|insulting)"
    r" (terms?|names?|words?|slang|reference) (for|of|to)\b|terms? of abuse"
)

# A word's count is of all its forms together, so one inflection is given only a share of it.
# A comparative gets none: a "gamer" is seldom more game.
INFLECTION_SHARE = {"n": 0.2, "v": 0.2, "a": 0, "r": 0}


class Synset(NamedTuple):
    words: list[str]  # With their capitals, which mark a name.
    domains: list[str]  # The offsets of its usage domains, which are nouns.
    definition: str


class Sense(NamedTuple):
    number: int
    uses: int  # In WordNet's tagged corpus.
    is_name: bool
    synset: Synset


Headword = tuple[str, str]  # A word and its part of speech.


def read_synsets(folder: Path) -> dict[tuple[str, str], Synset]:
    """By part of speech and offset. The format is in the manual page wndb(5)."""
    synsets = {}
    for part, name in FILES.items():
        for line in (folder / f"data.{name}").read_text(encoding="utf-8").splitlines():
            if line.startswith(" "):
                continue
            head, gloss = line.split(" | ", 1)
            offset, _, _, size, *rest = head.split()
            end = 2 * int(size, 16)
            words = [word.partition("(")[0] for word in rest[:end:2]]
            pointers = [rest[end + 1 + 4 * n : end + 5 + 4 * n] for n in range(int(rest[end]))]
            # A pointer from one word of the synset says nothing of the others.
            domains = [to for kind, to, _, ends in pointers if kind == ";u" and ends == "0000"]
            synsets[part, offset] = Synset(words, domains, without_examples(gloss))
    return synsets


def without_examples(gloss: str) -> str:
    """Examples are in quotes, after a semicolon or now and then a colon or a comma."""
    definition = re.split(r'; *"|[;:,] *(?:e\.g\.,? *)?"(?![^(]*\))', gloss)[0]
    return " ".join(definition.replace("`", "'").split()).rstrip(";:,")


def read_senses(folder: Path) -> dict[Headword, list[Sense]]:
    """The inoffensive senses, commonest first, of each word of the letters a to z."""
    synsets = read_synsets(folder)
    blocked = {word for word, label in offensive_words("en").items() if label == "blocked"}

    def is_offensive(word: str, synset: Synset) -> bool:
        return bool(
            any(synsets["n", domain].words[0] in OFFENSIVE_DOMAINS for domain in synset.domains)
            or OFFENSIVE_GLOSS.search(synset.definition)
            or blocked.intersection([word, *re.findall(r"\b[a-z]+\b", synset.definition)])
        )

    senses = defaultdict(list)
    for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
        key, offset, number, uses = line.split()
        word, _, place = key.partition("%")
        part = KEY_DIGITS[place[0]]
        synset = synsets[part, offset]
        if re.fullmatch("[a-z]{2,}", word) and not is_offensive(word, synset):
            is_name = word not in synset.words
            senses[word, part].append(Sense(int(number), int(uses), is_name, synset))
    return {headword: sorted(found) for headword, found in senses.items()}


def apply_choices(senses: dict[Headword, list[Sense]]) -> set[Headword]:
    """Drop the insults that WordNet does not mark, and put everyday senses first.

    Its counts are too few to order most words, so that a kite would first be a forged cheque.
    Returns the headwords that must lead their word's entry.
    """
    leaders = set()
    for line in CHOICES.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        choice, word, part, start = line.split("\t")
        found = senses.get((word, part), [])
        sense = next((each for each in found if each.synset.definition.startswith(start)), None)
        if sense is None:
            raise click.ClickException(f'"{word}" has no sense that starts "{start}".')
        found.remove(sense)
        if choice == "first":
            found.insert(0, sense)
            leaders.add((word, part))
    return leaders


def without_names(
    senses: dict[Headword, list[Sense]], words: set[str]
) -> dict[Headword, list[Sense]]:
    """Monday keeps its meaning, but a word that is ever in lower case is not taken for a name."""
    common = words | {
        word for (word, _), found in senses.items() if not all(sense.is_name for sense in found)
    }
    kept = {
        (word, part): [sense for sense in found if not (sense.is_name and word in common)]
        for (word, part), found in senses.items()
    }
    return {headword: found for headword, found in kept.items() if found}


def regular_forms(word: str, part: str) -> Iterator[str]:
    """Spellings that its inflections could have. Not all of them are words."""
    stem = re.sub("(?<=[^aeiou])y$", "i", word)
    if part in "nv":
        if not word.endswith("s"):
            yield word + "s"
        if re.search("([sxzoi]|[cs]h)$", stem):
            yield stem + "es"
    if part == "n" and word.endswith("man"):
        yield word.removesuffix("man") + "men"
    for ending in {"v": ("ed", "ing"), "a": ("er", "est")}.get(part, ()):
        if re.search("(qu|[^aeiou])[aeiou][^aeiouwxy]$", word):
            yield word + word[-1] + ending
        # One short syllable always doubles its last letter: "hoped" is not from "hop".
        if not re.fullmatch("(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", word):
            if ending != "ing":
                yield stem.removesuffix("e") + ending
            elif len(word) > 2 and re.search("[^eo]e$", word):
                yield word[:-1] + ending
            else:
                yield word + ending


def inflections(
    folder: Path, senses: dict[Headword, list[Sense]], words: set[str]
) -> dict[str, set[Headword]]:
    """What each of `words` can be an inflection of."""
    bases: dict[str, set[Headword]] = defaultdict(set)
    irregular = set()
    for part, name in FILES.items():
        for line in (folder / f"{name}.exc").read_text(encoding="utf-8").splitlines():
            # A form that is listed as its own base, like "seed", is no inflection at all.
            form, *listed = line.split()
            irregular.add((form, part))
            bases[form].update((base, part) for base in listed if base != form)
    for word, part in senses:
        for form in regular_forms(word, part):
            if (form, part) not in irregular:
                bases[form].add((word, part))
    return {form: found & senses.keys() for form, found in bases.items() if form in words}


def entries(folder: Path) -> Iterator[tuple[str, str]]:
    """Each word with a line of its entry, in the order of the archive."""
    words = {word for word, _ in language_data("en").rows("words.tsv")}
    senses = read_senses(folder)
    leaders = apply_choices(senses)
    senses = without_names(senses, words)
    readings = defaultdict(set, inflections(folder, senses, words))
    for word, part in senses:
        readings[word].add((word, part))

    def rank(word: str, headword: Headword) -> tuple[float, bool, int, int, str]:
        base, part = headword
        weight: float = sum(sense.uses for sense in senses[headword])
        if headword in leaders:
            # Ahead of the word's other parts of speech, and of its being an inflection.
            rivals = (senses.get((base, other), []) for other in FILES)
            weight = inf if base == word else sum(s.uses for found in rivals for s in found) + 0.5
        if base != word:
            weight *= INFLECTION_SHARE[part]
        return -weight, base != word, list(PARTS_OF_SPEECH).index(part), -len(base), base

    for word in sorted(readings):
        for *_, (base, part) in sorted((rank(word, each), each) for each in readings[word]):
            if base == word:
                for sense in senses[word, part]:
                    yield word, f"{word}\t{part}\t{sense.synset.definition}\n"
            else:
                yield word, f"{word}\t{part}\t={base}\n"


@click.command()
@click.argument(
    "wordnet", default="/usr/share/wordnet", type=click.Path(exists=True, path_type=Path)
)
@click.option("--output", default=OUTPUT, type=Path)
def main(wordnet: Path, output: Path) -> None:
    """Write the definitions in the WORDNET folder as an archive for look-ups."""
    members = defaultdict(list)
    for word, line in entries(wordnet):
        members[member_for(word)].append(line)
    with ZipFile(output, "w") as archive:
        for name, lines in members.items():
            # A bare ZipInfo has a fixed date, so that the same input makes the same file.
            archive.writestr(ZipInfo(name), "".join(lines), ZIP_DEFLATED, compresslevel=9)
    click.echo(f"{sum(map(len, members.values())):,} lines written.")


if __name__ == "__main__":
    main()
