import json

import pytest

from doublets_db.errors import InputError, LimitError
from doublets_db.reading.chains import ChainRow, read_chains, read_pairs
from doublets_db.reading.sources import FileContent
from tests.reading.files import saved

CHAIN = ("cat", "cot", "dot")


def rows(text):
    return list(read_chains(FileContent("chains", text.encode())))


@pytest.mark.parametrize(
    "text",
    [
        "cat cot dot",
        "cat,cot,dot,,",
        "# Mine\n1. cat -> cot -> dot",
        "[cat, cot, dot]",
        "['cat', 'cot', 'dot']",
        "cat-cot-dot",
        "cat cot dot.",
        "cat cot dot (2 steps)",
        "Ann: cat cot dot",
        "7,Ann,cat cot dot",
        "Timestamp,Name,Your ladder\n2024/01/01 10:00,Ann,cat cot dot",
        "# Mine\nchain\ncat cot dot",
        "chain\ncat,cot,dot",
        "pupil,chain\nAnn,cat cot dot",
        "Word 1;Word 2;Word 3;Word 4\ncat;cot;dot;",
        '["cat", "cot", "dot"]',
        '[["cat", "cot", "dot"]]',
        '{"chain": ["cat", "cot", "dot"]}',
        '# Mine\n```\n{"chain": ["cat", "cot", "dot"]}\n```',
        '{"chain": "cat cot dot", "model": "mine"}',
    ],
)
def test_a_chain_alone(text):
    assert [row[1:-1] for row in rows(text)] == [("", "", CHAIN, None, (), None)]


@pytest.mark.parametrize(
    "text",
    [
        'start,end,chain,prompt,clues\ncat,dot,cat cot dot,"Spot it, quick",A pet||A spot',
        'Week 1\nprompt;clues;chain;end;start\nSpot it, quick;["A pet", "", "A spot"]'
        ";cat, cot, dot;dot;cat",
        "start\tend\tchain\tprompt\tclue1\tclue2\tclue3\tclue4\n"
        "cat\tdot\tcat → cot → dot\tSpot it, quick\tA pet\t\tA spot\t",
        '{"start": "cat", "end": "dot", "chain": ["cat", "cot", "dot"],'
        ' "prompt": "Spot it, quick", "clues": ["A pet", null, "A spot"]}',
    ],
)
def test_every_field(text):
    clues = ("A pet", "", "A spot")
    assert [row[1:-1] for row in rows(text)] == [
        ("cat", "dot", CHAIN, "Spot it, quick", clues, None)
    ]


def test_only_named_ends_are_ends():
    assert rows("pig sty") == [ChainRow(1, "", "", ("pig", "sty"), None, (), None)]
    assert rows("start,end\npig,sty") == [ChainRow(2, "pig", "sty", (), None, (), None)]


def test_a_faulty_chain_is_not_mended():
    assert [row.chain for row in rows("head,heal,hard\ncat,cot,horse")] == [
        ("head", "heal", "hard"),
        ("cat", "cot", "horse"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "cat,dot,cat cot dot",
        "Ann,cat,dot,cat cot dot",
        "start,end,attempt\ncat,dot,cat cot dot",
        "start,end,answer,chain\ncat,dot,yes,cat cot dot",
        '{"startWord": "cat", "targetWord": "dot", "bestPath": ["cat", "cot", "dot"]}',
        "start,step1,end\ncat,cot,dot",
    ],
)
def test_the_chain_is_found_beside_its_ends(text):
    assert [row[1:4] for row in rows(text)] == [("cat", "dot", CHAIN)]


@pytest.mark.parametrize("stray", ["???", "123", "_", "c4t", "to", "hard", None, 7, ""])
@pytest.mark.parametrize("place", range(1, 4))
def test_no_item_of_a_chain_is_dropped(stray, place):
    items = [*CHAIN[:place], stray, *CHAIN[place:]]
    texts = [json.dumps({"chain": items}), json.dumps([items])]
    if stray:
        texts += [mark.join(map(str, items)) for mark in (" ", ",", " -> ")]
        texts.append(f"start,end,chain\ncat,dot,{texts[2]}")
    assert [len(row.chain) for text in texts for row in rows(text)] == [4] * len(texts)


def test_bad_rows_keep_their_lines_and_spare_the_rest():
    text = '{"chain": ["cat"]}\n\n{"chain": [\n{"id": 1}\n{"chain": "a b", "clues": ["A"]}\n["dog"]'
    found = {row.line: row.error for row in rows(text)}
    assert (found.pop(1), found.pop(6)) == (None, None)
    for line, cause in {3: "not valid JSON", 4: '"id"', 5: "2 words and 1 clue"}.items():
        assert cause in found[line]


@pytest.mark.parametrize("text", ["", "# None yet", "start,end,chain", "[]"])
def test_a_file_without_rows_is_refused_at_once(text):
    with pytest.raises(InputError, match="no pairs or chains"):
        read_chains(FileContent("chains", text.encode()))


@pytest.mark.parametrize(
    "text",
    [
        "cat dog\nhead tail",
        "\ufeffcat,dog\r\n\r\nhead,tail\r\n",
        "start\tend\ncat\tdog\nhead\ttail",
        "Start word;End word\ncat;dog\n;\nhead;tail",
        "from to\ncat   dog\nhead tail",
        "Homework 3\nsource,target\ncat,dog\nhead,tail",
        "word1,word2\ncat,dog\nhead,tail",
        "end,note,start\ndog,easy,cat\ntail,hard,head",
        "# Pairs\n1. cat -> dog\n2. head → tail",
        'cat, dog\n"head";"tail"',
        "source,start,end\nbook,cat,dog\nbook,head,tail",
        "sep=;\ncat;dog\nhead;tail",
        "cat to dog\nhead to tail",
        "cat-dog\nhead-tail",
        "| Start | End |\n|---|---|\n| cat | dog |\n| head | tail |",
        "cat to dog (3)\nhead ___ ___ tail",
        "Puzzles for Friday\ncat dog\nhead tail",
        "2024-01-01,cat,dog\n2024-01-02,head,tail",
        "cat cot dot dog\nhead heal teal tell tall tail",
        "cat,dog,hard\nhead,tail,easy",
        "cat,dog,Carroll\nhead,tail,his first",
        "My pairs\nstart end\ncat dog\nhead tail",
        ",start,end\n0,cat,dog\n1,head,tail",
        "chain\ncat cot dot dog\nhead heal teal tell tall tail",
        '{"cat": "dog", "head": "tail"}',
        '{"easy": ["cat dog"], "hard": ["head tail"]}',
        '{"1": ["cat", "dog"], "2": ["head", "tail"]}',
        '{"meta": {"by": "me"}, "tags": ["fun"], "pairs": [["cat", "dog"], ["head", "tail"]]}',
        '{"pairs": [["cat", "dog"], ["head", "tail"]]}',
        '{"start": ["cat", "head"], "end": ["dog", "tail"]}',
        "cat,dog,3\nhead,tail,5",
        '[{"start": "cat", "end": "dog"}, {"start": "head", "end": "tail"}]',
    ],
)
def test_pairs_as_people_save_them(text):
    assert [(pair.start, pair.end, pair.error) for pair in read_pairs(saved(text))] == [
        ("cat", "dog", None),
        ("head", "tail", None),
    ]


def test_a_first_pair_is_not_taken_for_a_header():
    assert [pair.start for pair in read_pairs(saved("word last\ncat dog"))] == ["word", "cat"]


def test_a_bad_row_keeps_its_line():
    pairs = list(read_pairs(saved("cat dog\n\nlonely\none two six\nhead tail")))
    assert [pair.line for pair in pairs if pair.error] == [3, 4]


def test_a_file_without_pairs_is_refused():
    with pytest.raises(InputError, match="no pairs"):
        read_pairs(saved("\n"))


@pytest.mark.parametrize("first", ["cat dog", "Cat dog", "Cat Dog", "cat mouse"])
def test_no_header_comes_after_a_pair(first):
    assert len(list(read_pairs(saved(f"{first}\nfirst last\nwet dry")))) == 3


@pytest.mark.parametrize("row", ["book,head,tail", "hard,cat,dog"])
def test_a_third_word_that_could_be_an_end_is_no_note(row):
    assert "3 words" in next(read_pairs(saved(row))).error


def test_a_second_pair_on_a_row_is_no_note():
    assert "4 words" in next(read_pairs(saved("head,tail,wet,dry"))).error


def test_a_chain_of_three_gives_its_ends():
    assert list(read_pairs(saved("cord,card,hard"))) == [ChainRow(1, "cord", "hard")]


def test_one_name_is_no_header_and_two_are():
    assert [row.chain for row in rows("path bath both")] == [("path", "bath", "both")]
    assert [row[1:3] for row in rows("from,goal\nwet,dry")] == [("wet", "dry")]


def test_records_are_found_however_they_are_grouped():
    easy = {"start": "CAT", "end": "DOT", "solution": ["CAT", "COT", "DOT"]}
    hard = {"start": "WET", "end": "PET", "solution": ["WET", "PET"]}
    grouped = {"easy": [easy], "hard": [hard]}
    levels = [{"level": 1, "puzzles": [easy]}, {"level": 2, "puzzles": [hard]}]
    for value in grouped, levels, {"title": "Mine", "sets": grouped}, {"1": easy, "2": hard}:
        assert [row[1:4] for row in rows(json.dumps(value))] == [
            ("CAT", "DOT", ("CAT", "COT", "DOT")),
            ("WET", "PET", ("WET", "PET")),
        ]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ('{"id": 7, "start": "wet", "end": "dry", "chain": "wet pet"}', {"id": 7}),
        ("id,start,end,pupil\n007,wet,dry,Ann", {"id": "007", "pupil": "Ann"}),
        ("start,end\nwet,dry,Ann", {"3": "Ann"}),
        ("7,Ann,wet pet", {"1": "7", "2": "Ann"}),
        ("wet,dry,hard", {"3": "hard"}),
        ("wet dry", {}),
    ],
)
def test_a_rows_other_fields_come_back(text, fields):
    assert rows(text)[0].input == next(read_pairs(saved(text))).input == fields


def test_a_prompt_that_an_export_guarded_is_as_it_was():
    (row,) = rows("start,end,chain,prompt,clues\ncat,cot,cat cot,'- Turn CAT into COT,'=pet|bed")
    assert (row.prompt, row.clues) == ("- Turn CAT into COT", ("=pet", "bed"))


@pytest.mark.slow
def test_a_chain_has_a_limit():
    with pytest.raises(LimitError, match="100,000 characters"):
        rows("cat cot " * 20_000)
    with pytest.raises(LimitError, match="100,000 characters"):
        rows(json.dumps([["a"] * 150_000]))
    with pytest.raises(LimitError, match="Line 1 of chains is longer than 1 MB"):
        rows("cat," * 300_000)
