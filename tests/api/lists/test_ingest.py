"""Which list `ingest` writes, and that its advice works."""

import json
import random

import pytest

from doublets_db import Database, DoubletsError
from tests.reading.files import document, saved, workbook
from tests.remedies import follow_remedies


def words_of(database):
    names = (info.name for info in database.lists())
    return {name: [row["word"] for row in database.lists.export(name)] for name in names}


def test_replace_never_changes_which_list_is_written(database):
    database.ingest(saved("cat\ncot", "class3.txt"))
    database.ingest(saved("dog", "extra.txt"), from_list="class3")
    with pytest.raises(DoubletsError, match=r"already stored as extra.*replace=True"):
        database.ingest(saved("pig", "extra.txt"), from_list="class3")
    database.ingest(saved("pig", "extra.txt"), from_list="class3", replace=True)
    assert words_of(database) == {"class3": ["cat", "cot"], "extra": ["cat", "cot", "pig"]}


def test_a_word_file_overwrites_nothing(database):
    database.ingest(saved("cat\ncot", "pets.txt"))
    name = database.word_file(saved("dog", "pets.txt"))
    assert words_of(database) == {"pets": ["cat", "cot"], name: ["dog"]}
    assert database.lists.current() == "pets"


def test_a_hyphenated_entry_drops_nothing_and_says_so(database):
    database.ingest(saved("mother\nin\nlaw", "kin.txt"))
    result = database.ingest(from_list="kin", without=saved("mother-in-law", "out.txt"))
    assert (result.words, result.dropped) == (3, [])
    assert result.advice == ['In out.txt, skipped "mother-in-law".']


def test_with_no_source_the_column_is_that_of_the_words_to_drop(database):
    database.ingest(saved("cat\nchat", "pets.txt"))
    out = saved("english,french\ncat,chat")
    assert database.ingest(from_list="pets", without=out, column=2, name="b").dropped == ["chat"]


def test_a_source_and_the_words_to_drop_each_have_their_column(database):
    pets, out = saved("cat,chat\ndog,chien", "pets"), saved("chat,hen\nloup,wolf")
    with pytest.raises(DoubletsError, match="without_column='1'"):
        database.ingest(pets, column=2, without=out)
    assert database.ingest(pets, column=2, without=out, without_column=1).dropped == ["chat"]


WORDS = ["cat", "cot", "dog", "pig", "owl", "mint", "café", "über", "word", "count", "stone"]
MISTAKES = {
    "column": ["1", "2", "9", "all", "keys", "word", "absent"],
    "count_column": ["1", "2", "none", "absent"],
    "rank_column": ["1", "2"],
    "sheet": ["A", "absent"],
    "encoding": ["utf-8", "ascii", "klingon"],
    "names": ["skip", "all"],
    "language": ["klingon", "tr"],
    "max_letters": [1, 3],
    "top": [2],
    "without": [" ".join(WORDS), saved("cat,chat\ndog,chien", "out.csv")],
    "from_list": ["mine", "other"],
    "name": ["mine", "other"],
}
OPEN_VALUES = {"name": "fresh", "language": "en", "encoding": "latin-1", "max_letters": 4}


def some_content(chance):
    a, b, c, d = words = chance.sample(WORDS, 4)
    return chance.choice(
        [
            "\n".join(words),
            "\n".join(words).encode("cp1252"),
            f"{a.title()}\n{b.title()}\n{c}\n{d}",
            f"{a},{b}\n{c},{d}",
            f"{a} {b}\n{c} {d}",
            f"{a},5,1\n{b},2,9\n{c},7,4",
            f"word,score\n{a},1\n{b},5",
            f"{a}\n{a} {b}\n{b} {c} {d}\n{c} {d}\n{d}\n{b}",
            f"{a}: {b}, {c}\n{d}: {a}, {b}",
            "word,count",
            json.dumps({"pets": [a, b], "beds": [c, d]}),
            json.dumps({"pets": [{"one": a, "two": b}], "beds": [{"one": c, "two": d}]}),
            json.dumps({"pets": [[a, b], [c, d]], "beds": [a]}),
            json.dumps({a: 5, b: 2}),
            f"const TEXT = '{a} {b} {c}', W = ['{d}'];",
            SHEETS,
            WORD_FILE,
        ]
    )


SHEETS = workbook(A=[["cat", "cot"], ["dog", "pig"]], B=[["owl"]])
WORD_FILE = document([["cat", "cot"], ["dog", "pig"]])


def says_what_to_save(advice):
    return "put one on each line" in advice


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_every_remedy_works_and_changes_only_the_list_that_was_named(db_path, monkeypatch, seed):
    monkeypatch.setattr("doublets_db.words.commonness._frequencies", lambda *_: {})  # For speed.
    chance = random.Random(seed)
    originals = {"mine": ["hen", "ten"], "other": ["fox", "fix"]}

    def attempt(source, **keywords):
        try:
            written = database.ingest(source, **keywords).name
        except DoubletsError:
            written = None
            raise
        finally:
            now = words_of(database)
            assert written in (None, keywords.get("name", source.name))
            assert written not in originals or keywords.get("replace") or now == originals
            for name in now.keys() | originals.keys():
                assert name == written or now.get(name) == originals.get(name)
            if written in originals:
                store(written)
            elif written:
                database.lists.remove(written)

    def store(name):
        database.ingest(saved("\n".join(originals[name])), name=name, replace=True)

    def choose(request, remedy):
        return OPEN_VALUES[remedy.option]

    originals = {name: sorted(words) for name, words in originals.items()}
    with Database(db_path) as database:
        for name in originals:
            store(name)
        failing = 0
        while failing < 100:
            options = chance.sample(sorted(MISTAKES), chance.randrange(3))
            request = {option: chance.choice(MISTAKES[option]) for option in options}
            request["source"] = saved(some_content(chance), chance.choice(["mine", *"abcd"]))
            failing += (
                follow_remedies(
                    attempt, request, choose=choose, is_final=says_what_to_save, most_steps=8
                )
                > 0
            )


def test_advice_to_ingest_again_writes_the_list_in_use_and_keeps_its_words(database):
    file = saved("cat\ncot\ndot\ndog\nTom", "pets.txt")
    database.ingest(saved("hen", "pets.txt"))
    database.ingest(file, saved("pig"), name="class3")
    with pytest.raises(DoubletsError) as caught:
        database.neighbors("tom")
    database.ingest(file, **caught.value.remedies[0].keywords)
    assert words_of(database) == {
        "class3": ["cat", "cot", "dog", "dot", "pig", "tom"],
        "pets": ["hen"],
    }
