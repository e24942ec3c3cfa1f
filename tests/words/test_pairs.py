from pathlib import Path

import pytest

from doublets_db.errors import InputError
from doublets_db.words.pairs import read_loose_words, read_pairs


def saved(text):
    Path("file").write_bytes(text.encode())
    return "file"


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
        "cat,dog,3\nhead,tail,5",
        '[{"start": "cat", "end": "dog"}, {"start": "head", "end": "tail"}]',
    ],
)
def test_pairs_as_people_save_them(text):
    assert [pair[1:] for pair in read_pairs(saved(text))] == [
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


@pytest.mark.parametrize(
    "text", ["cat\ncot\ndog", "cat, cot\ndog", "cat,cot\ndog,cat", "word,n\ncat,1\ncot,7\ndog,3"]
)
def test_loose_words(text):
    assert set(read_loose_words(saved(text))) == {"cat", "cot", "dog"}
