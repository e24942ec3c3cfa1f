"""Random lists in every layout, with titles, comments and words that look like column names."""

import json
import random
import re
from collections import Counter
from typing import NamedTuple

import pytest

from doublets_db.errors import InputError
from tests.reading.files import read, workbook

AWKWARD = "word date true null first words count rank term none level source data clue".split()  # noqa: SIM905
PLAIN = "cat cot dog pig owl hen mint tint stone shore café über to ox".split()  # noqa: SIM905
TITLES = ["", "", "My spelling list", "Week 3", "Spring term, 2024"]
MEANINGS = ["a small thing", "to go round, slowly", "one kind of thing; another"]


class Written(NamedTuple):
    content: str | bytes
    # Other words of the source, under what the summary must say of them.
    unused: dict[str, list[str]] = {}  # noqa: RUF012


def lines(chance, rows, header=""):
    rows = list(rows)
    if chance.random() < 0.3:
        rows.insert(chance.randrange(len(rows) + 1), "# a note, with commas")
    title = chance.choice(TITLES)
    headings = [title, chance.choice([header, ""])]
    return chance.choice(["\n", "\r\n"]).join([*headings, *rows])


def counts(words):
    return [(word, 900 - 7 * place) for place, word in enumerate(words)]


def one_a_line(chance, words):
    form = chance.choice(["{}", "- {}", "• {}", "{}*", '"{}",'])
    return Written(lines(chance, map(form.format, words)))


def one_line(chance, words):
    return Written(lines(chance, [chance.choice([", ", " ", ";"]).join(words)]))


def grid(chance, words):
    # A first row of nothing but column names, such as "word,clue", is a header to any reader.
    plain = next(word for word in words if word in PLAIN)
    words = [word for word in words if word != plain]
    words.insert(chance.randrange(2), plain)
    mark = chance.choice([",", "\t", " "])
    return Written(lines(chance, (mark.join(words[i : i + 2]) for i in range(0, len(words), 2))))


def with_counts(chance, words):
    mark = chance.choice([*",;\t| ", ": "])
    rows = (f"{word}{mark}{count}" for word, count in counts(words))
    return Written(lines(chance, rows, f"word{mark}count"))


def numbered(chance, words):
    return Written(lines(chance, (f"{n}. {word}" for n, word in enumerate(words, 1))))


def with_definitions(chance, words):
    form = chance.choice(['{},"{}"', "{}\t{}", "{}: {}", "{} - {}", "{} n. {}"])
    rows = (form.format(word, chance.choice(MEANINGS)) for word in words)
    return Written(lines(chance, rows, "" if "n." in form else form.format("word", "meaning")))


def in_capitals(chance, words):
    return Written(lines(chance, (f"{w.upper()} {chance.choice(MEANINGS)} [n -S]" for w in words)))


def with_categories(chance, words):
    rows = [",word,category", *(f"{n},{word},animal" for n, word in enumerate(words))]
    return Written("\n".join(rows), {"column 3 (category)": ["category", "animal"]})


def in_json(chance, words):
    records = [{"word": word, "count": count} for word, count in counts(words)]
    if chance.random() < 0.1:
        return Written("\n".join(json.dumps(record, ensure_ascii=False) for record in records))
    senses = {word: [chance.choice([*MEANINGS, "thing"])] for word in words}
    values = [words, records, dict(counts(words)), counts(words), senses]
    values += [{word: chance.choice(MEANINGS) for word in words}]
    return Written(
        json.dumps(chance.choice(values), ensure_ascii=False, indent=chance.choice([1, None]))
    )


def in_json_fields(chance, words):
    value = {"title": "pets", "words": words[:1], "valid": words[1:]}
    return Written(json.dumps(value, ensure_ascii=False), {'the field "title"': ["title", "pets"]})


def in_code(chance, words):
    first, rest = (json.dumps(part, ensure_ascii=False) for part in (words[:1], words[1:]))
    code = chance.choice(
        [
            f'"""pets"""\neasy = {first}  # pets\nhard = set({rest})',
            f"// pets\nconst easy = {first};\nconst hard = new Set({rest});",
        ]
    )
    return Written(code, {"any comments and other code": ["pets", "const", "new", "set"]})


def in_a_workbook(chance, words):
    headings = [[chance.choice(TITLES)], chance.choice([["Word", "Count"], []])]
    return Written(workbook(Pets=[*headings, *counts(words)]))


WRITERS = [one_a_line, one_line, grid, with_counts, numbered, with_definitions, in_capitals]
WRITERS += [with_categories, in_json, in_json_fields, in_code, in_a_workbook]


def assert_can_be_settled(error):
    assert "source" in error.cause
    assert error.remedies or "put one on each line" in error.cause
    assert all(remedy.value for remedy in error.remedies)


def readings(writer, extra=()):
    """Each list's words, its source, and its reading; but not those that are refused."""
    chance = random.Random(writer.__name__)
    for _ in range(30 if writer is in_a_workbook else 150):
        words = chance.sample(AWKWARD, chance.randrange(4)) + chance.sample(
            PLAIN, chance.randint(2, 6)
        )
        words += chance.sample(extra, min(len(extra), 1))
        if chance.random() < 0.5:
            chance.shuffle(words)
        written = writer(chance, words)
        try:
            yield words, written, read(written.content, encoding="utf-8")
        except InputError as error:
            assert_can_be_settled(error)


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.slow
def test_a_list_is_read_exactly_or_refused(writer):
    found = list(readings(writer))
    for words, written, reading in found:
        assert reading.words == set(words), written.content
    least = {grid: 0, one_line: 40, in_a_workbook: 28}.get(writer, 130)
    assert len(found) >= least


def muddle(chance, words):
    """Words with no layout to speak of."""
    if chance.random() < 0.4:
        groups = [words[:1], words[1:3], [" ".join(words[3:])]]
        names = chance.sample(["pets", "beds", "words", "easy", "tags", "food"], 3)
        value = dict(zip(names, groups, strict=True))
        value = chance.choice([value, [value], {"en": value}, groups])
        return chance.choice(["{}", "const W = {};"]).format(json.dumps(value))
    forms = ["{}", "{}", '"{}"', "({})", "{}!", "“{}”", "1. {}"]
    marks = [" ", ", ", "\n", "\n", "\t", " - ", "/", ";", " | "]
    return "so" + "".join(chance.choice(marks) + chance.choice(forms).format(w) for w in words)


@pytest.mark.slow
def test_all_takes_every_word():
    chance = random.Random(1)
    for _ in range(300):
        words = chance.sample(PLAIN, chance.randint(4, 9))
        content = muddle(chance, words)
        assert read(content, column="all", encoding="utf-8").words >= set(words), content


@pytest.mark.slow
def test_every_remedy_leads_to_a_reading():
    def follow(content, options):
        try:
            return bool(read(content, **options).words)
        except InputError as error:
            remedies = error.remedies
        assert remedies, content
        for remedy in remedies:
            assert remedy.option not in options, (content, options)
            follow(content, options | {remedy.option: remedy.value})
        return False

    chance, refused = random.Random(2), 0
    for _ in range(400):
        words = chance.sample(PLAIN, chance.randint(4, 7)) + chance.sample(AWKWARD, 2)
        chance.shuffle(words)
        content = chance.choice([muddle(chance, words), grid(chance, words).content])
        refused += not follow(content, {"encoding": "utf-8"})
    assert refused > 200


@pytest.mark.parametrize("writer", [writer for writer in WRITERS if writer is not grid])
@pytest.mark.slow
def test_nothing_vanishes(writer):
    def words_in(*texts):
        return Counter(re.findall(r"[^\W\d_]+", " ".join(texts).lower()))

    found = list(readings(writer, ["x-ray", "isn't", "b2b"]))
    assert found
    for words, (content, unused), reading in found:
        (summary,) = reading.sources
        assert set(unused) <= set(summary.unused)
        accounted = words_in(
            *reading.words,
            # A skipped word takes its definition with it.
            *([*MEANINGS, "n -S"] if set(reading.word_list.definitions) == reading.words else []),
            *(words[:1] if {'the array "easy"', 'the array "words"'} & {*summary.unused} else []),
            *(words[1:] if {'the array "hard"', 'the array "valid"'} & {*summary.unused} else []),
            *summary.unused,
            *(entry.entry for entry in reading.skipped.entries),
            *re.findall(r'[("](.*?)[)"]', summary.layout),  # The names of columns and arrays.
            *(word for part in unused.values() for word in part),
        )
        source = words_in(content) if isinstance(content, str) else words_in(*words)
        assert set(source) <= set(accounted), content
        assert summary.entries == len(reading.words) + reading.skipped.counts.total()
