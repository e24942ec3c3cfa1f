import json

import pytest

from doublets_db.errors import InputError
from doublets_db.reading.chains import ChainRow, read_chains
from doublets_db.reading.sources import FileContent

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
        "chain\ncat cot dot",
        "chain\ncat,cot,dot",
        "pupil,chain\nAnn,cat cot dot",
        "Word 1;Word 2;Word 3;Word 4\ncat;cot;dot;",
        '["cat", "cot", "dot"]',
        '[["cat", "cot", "dot"]]',
        '{"chain": ["cat", "cot", "dot"]}',
        '{"chain": "cat cot dot", "model": "mine"}',
    ],
)
def test_a_chain_alone(text):
    assert [row[1:-1] for row in rows(text)] == [(None, None, CHAIN, None, (), None)]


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
    assert rows("pig sty") == [ChainRow(1, None, None, ("pig", "sty"), None, (), None)]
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
