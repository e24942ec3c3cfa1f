from pathlib import Path

import pytest

from doublets_db.errors import InputError
from doublets_db.reading.chains import read_pairs
from doublets_db.reading.given_files import read_player_words
from doublets_db.reading.sources import FileContent
from tests.reading.files import workbook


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
        '{"pairs": [["cat", "dog"], ["head", "tail"]]}',
        '{"start": ["cat", "head"], "end": ["dog", "tail"]}',
        "cat,dog,3\nhead,tail,5",
        '[{"start": "cat", "end": "dog"}, {"start": "head", "end": "tail"}]',
    ],
)
def test_pairs_as_people_save_them(text):
    assert [pair[1:-1] for pair in read_pairs(saved(text))] == [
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


@pytest.mark.parametrize("first", ["cat dog", "Cat Dog", "cat mouse"])
def test_no_header_comes_after_a_pair(first):
    assert len(list(read_pairs(saved(f"{first}\nfirst last\nwet dry")))) == 3


@pytest.mark.parametrize("row", ["book,head,tail", "cord,card,hard", "hard,cat,dog"])
def test_a_third_word_that_could_be_an_end_is_no_note(row):
    assert "3 words" in next(read_pairs(saved(row))).error


def test_a_second_pair_on_a_row_is_no_note():
    assert "4 words" in next(read_pairs(saved("head,tail,wet,dry"))).error


@pytest.mark.parametrize(
    "content",
    [
        b"term\nlate\nsine\npets",
        b"term, late\nsine, pets",
        b"term - late - sine\npets",
        b"4 letters: term, late\n5 letters: sine pets",
        b"# Ann\n1. term (1)\n2. late 1\n- sine\n*pets.",
        "“term” 1.late sine✓...pets".encode(),
        b"term-late-sine\npets - 1 point",
        b"Pat:\nRound 1\nterm: 1\nlate: 1\nAnn: sine pets\nTotal: 3",
        b'["term", "late", "sine", "pets"]',
        b'{"words": ["term", "late"], "more": ["sine", "pets"]}',
        workbook(A=[["term", "late", 2]], B=[["sine pets"]]),
    ],
    ids=range(11),
)
def test_every_loose_word_counts(content):
    assert read_player_words(FileContent("ann", content)) == ["term", "late", "sine", "pets"]


def test_every_word_of_a_file_is_avoided(cli):
    cli.ingest("head held hell heal word cold warm")
    Path("avoid.txt").write_text("word, held\ncold, warm\n")
    assert cli.json("solve", "head", "hell", "--avoid", "avoid.txt", "--count")["count"] == 1
