from pathlib import Path

import pytest

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from tests.reading.files import brief, read

PETS = {"cat", "cot", "dot"}


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", 'W = ["cat", "cot", "dot"]'),
        ("py", "['cat', 'cot', 'dot']"),
        (
            "py",
            '"""Words"""\n__all__ = ["W"]\nW: list[str] = [\n "cat",  # "pig"\n "cot", u"dot",\n]',
        ),
        (
            "py",
            "A = ('cat',)\nB = frozenset({'cot', 'd\\x6ft', *A})\nf('pig', os.environ['hen'])",
        ),
        ("py", "W = {'cat': 'a pet', 'cot': 'a bed', 'dot': 'a spot'}"),
        ("py", "W = [('cat', 5), ('cot', 5), ('dot', 5)]\nX = [w for w in W if w != 'pig']"),
        ("js", 'const W = ["cat","cot","dot"];function has(w){return W.includes(w)&&w!=="pig"}'),
        (
            "js",
            "// It's [\"pig\"]\nconst W = new Set([\n 'cat', /* 'hen', */\n `cot`,'dot',\n]);",
        ),
        ("js", 'var a=["cat"],b=["cot","d\\u006ft"],c=[...a,...b],d=x["pig"],e=/["]/;'),
        ("js", 'module.exports = {\n  name: "pig",\n  easy: ["cat"],\n  hard: ["cot", "dot"],\n};'),
        ("js", 'export default [{word: "cat", n: 1}, {word: "cot", n: 1}, {word: "dot", n: 1}]'),
        ("js", '!function(){var a=["cat"],b="cot dot".split(" "),c="abc".split("")}();'),
        ("js", '(function () {\n"use strict";\nwindow.W = ["cat", "cot", "dot"];\n})();'),
        (
            "ts",
            'import "pig";\nconst W: readonly string[] = ["cat", "cot", "dot"] as const;',
        ),
        ("js", 'const W = ["cat", "cot", "dot"];x = this["pig"]; y = a?.["hen"];'),
        ("ts", 'interface P { w: Foo["pig"] }\nconst W = ["cat", "cot", "dot"];'),
        ("py", 'W = ["cat", "cot", "dot"]\nif a in ("yes", "y"): print(" ".join(["hi", "ho"]))'),
        ("js", 'const W = ["cat"], X = ("cot " +\n "dot").split(" ");'),
        ("js", '/* Mine */\nconst W = ["cat", "cot", "dot"];'),
        ("js", 'const W = ["cat", "cot", "dot"];\nconst s = `${f({a: 1})}`;'),
        ("js", 'const W = ["cat", "cot", "dot"];\nconst f = w => /[a-z\']/.test(w);'),
        ("js", 'const W = Object.freeze(["cat", "cot", "dot"].map(w => w.trim()));'),
        ("js", "const W = `cat\ncot\ndot`.trim().split('\\n');"),
        ("js", 'const W = ["cat", "cot", "dot"], BADGES = [{icon: "star", points: 5}];'),
        ("py", 'TEXT = "cat cot dot"\nW = TEXT.split()'),
        ("js", 'const W = ["cat", "cot", "dot"], text = "game over", B = [{text: "play"}];'),
        ("py", 'B = ["dot"]\nW = ("cat "\n "cot").split()'),
        ("jsx", 'const W = ["cat", "cot", "dot"];\nconst A = () => <p>Don\'t stop</p>;'),
        ("js", 'const L = [{name: "pig", words: ["cat"]}, {name: "hen", words: ["cot", "dot"]}];'),
        ("ts", 'type T = "pig" | "hen";\nconst W = new Set<string>(["cat", "cot", "dot"]);'),
    ],
    ids=brief,
)
def test_the_strings_of_arrays_and_nothing_else(suffix, code):
    for options in ({"name": f"words.{suffix}"}, {"name": "standard input"}):
        reading = read(code, **options)
        assert (reading.words, reading.skipped.counts) == (PETS, {})


def test_arrays_are_named_and_can_be_chosen():
    code = 'const easy: string[] = ["cat"];\nconst hard = ["cot"], tips = ["Try again"];'
    (summary,) = read(code, name="words.ts").sources
    assert summary.layout.endswith('"easy" and the array "hard"')
    assert summary.unused == ["any comments and other code", 'the array "tips"']
    assert read(code, column="hard").words == {"cot"}
    assert read(code, column="all", names="keep").words == {"cat", "cot", "try", "again"}


def test_more_words_left_than_taken_is_a_doubt():
    code = 'const TEXT = "cat cot dot";\nconst WAYS = ["up", "down"];'
    with pytest.raises(InputError, match=r"column='WAYS'.*column='TEXT'"):
        read(code)
    assert read(code, column="TEXT").words == PETS


def test_code_is_reported_at_its_line_and_never_run():
    reading = read('\n\nW = [\n"cat", "cot", "dot",\n\nopen("ran", "w"),\nf"{pig}"]')
    assert reading.words == PETS
    assert [(e.line, e.reason) for e in reading.skipped.entries] == [(6, "code"), (7, "code")]
    assert not Path("ran").exists()
    (entry,) = read('const W = [\n"cat", "cot", "dot",\nload()];').skipped.entries
    assert (entry.line, entry.reason) == (3, "code")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ('const W = ["cat",\n"cot"', "not valid JavaScript: see line"),
        ('const W = ["cat"];\n/* "cot"', "see line 2"),
        ('const W = ["cat"]];', "see line 1"),
        ('const W = load("cat");', "no array of words"),
        ("const W = " + "[" * 1000 + "]" * 1000, "nested more than 100 deep"),
    ],
    ids=brief,
)
def test_broken_code_is_refused(code, cause):
    with pytest.raises(InputError, match=cause):
        read(code, name="words.js")


def test_the_size_of_code_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CODE_BYTES", 1 << 20)
    with pytest.raises(LimitError, match="1 MB of source code"):
        read("W = [" + "'cat'," * 200_000 + "]")


def test_the_items_in_code_are_limited():
    with pytest.raises(LimitError, match="500,000 commas"):
        read("W = [" + "'a'," * 500_001 + "]")
