from pathlib import Path

import pytest

from doublets_db import limits
from doublets_db.api.given_words import given_chain, given_list, given_words
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.sources import FileContent
from tests.reading.files import brief, document, read, saved, workbook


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
    assert given_words(FileContent("ann", content)) == ("term", "late", "sine", "pets")


def test_every_word_of_a_file_is_avoided(cli):
    cli.ingest("head held hell heal word cold warm")
    Path("avoid.txt").write_text("word, held, cold\nwarm\n")
    assert cli.json("solve", "head", "hell", "--avoid", "avoid.txt", "--count")["count"] == 1


def test_a_numbered_word_is_not_taken_for_points():
    assert given_words(saved("1 point\n2 pint")) == ("point", "pint")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("card.", "card"),
        ("pets. stain.", "pets stain"),
        ("tins/rats", "tins rats"),
        ("1. cold 2. cord", "cold cord"),
        ("“cold”, 'cord'!", "cold cord"),
        ("change,add-remove", "change add-remove"),
        ("c4t ???", "c4t ???"),
    ],
)
def test_typed_words(text, words):
    assert given_words(text) == tuple(words.split())


def test_only_a_chain_is_split_at_hyphens():
    assert given_chain("cold-cord-card") == given_chain(["cold", "->", "cord,", "card."])
    assert given_chain("cold-cord-card") == ("cold", "cord", "card")
    assert given_list("mother-in-law").words == ("mother-in-law",)


@pytest.mark.parametrize(
    "content",
    [
        "Week 3\nrain\ntail",
        "Spelling list\nrain\ntail",
        "Spellings\nrain\ntail",
        "Animals\n\nrain\ntail",
        "word,sentence\nrain,We like rain.\ntail,It wags.",
        "rain: water from clouds\ntail: it wags",
        "# Week 3\n\n- rain\n- **tail**\n",
        "Name: ________\nDate:\n\n1. rain\n2. tail",
        "Week 1: rain\nWeek 2: tail",
        "Spelling words: rain, tail",
        "Words: rain, tail",
        "1. rain ______ ______\n2. tail ______ ______",
        "rain, tail",
        document("Week 3 spellings", "rain", "tail"),
        document("Look, say, cover", [["Word", "Try 1"], ["rain", ""], ["tail", ""]]),
    ],
    ids=brief,
)
def test_a_spelling_list_gives_only_its_words(content):
    assert given_list(saved(content)).words == ("rain", "tail")


@pytest.mark.parametrize("first", ["Animals", "ANIMALS", "February"])
def test_a_first_word_that_may_be_a_title_is_a_doubt(first):
    file = saved(f"{first}\nrain\ntail")
    with pytest.raises(InputError, match="a title or a word") as caught:
        given_list(file)
    offers = [given_list(file, remedy.value).words for remedy in caught.value.remedies]
    assert offers == [("rain", "tail"), (first, "rain", "tail")]
    assert given_list(saved(f"{first}\nRain\nTail")).words == (first, "Rain", "Tail")


def test_definitions_and_sentences_come_with_their_words_in_order():
    found = given_list(
        ["hen", saved("word,meaning,sentence\ntail,an end,It wags.\nrain,,We like it.")]
    )
    assert found == (
        ("hen", "tail", "rain"),
        {"tail": "an end"},
        {"tail": "It wags.", "rain": "We like it."},
        ['In source, skipped "word meaning sentence".'],
    )


def test_a_clean_or_empty_file_needs_no_note():
    assert given_list([saved("1. rain\n2. tail"), saved("")]) == (("rain", "tail"), {}, {}, [])


def test_a_doubt_is_settled_by_a_column():
    file = saved("english,french\ncat,chat")
    with pytest.raises(InputError, match="column='french'"):
        given_list(file)
    found = given_list(file, "french")
    assert (found.words, "did not use column 1 (english)" in found.notes[0]) == (("chat",), True)
    with pytest.raises(InputError, match="no file"):
        given_list("cat", "french")


def test_such_a_file_has_its_own_limit():
    with pytest.raises(LimitError, match="8 MB"):
        given_list(saved(b"cat\n" * (limits.MAX_GIVEN_BYTES // 4 + 1)))


@pytest.mark.parametrize("command", [("solve", "cat", "dot"), ("hint", "cat", "dot")])
def test_avoiding_takes_a_column_and_notes_what_was_skipped(cli, command):
    cli.ingest("cat cot dot")
    Path("out.csv").write_text("cot,cut\nx-ray,hen\npig,owl\n")
    assert "--column 2" in cli.error(*command, "--avoid", "out.csv")
    assert 'skipped "x-ray"' in cli(*command, "--avoid", "out.csv", "--column", 1, code=1).output
    cli(*command, "--avoid", "out.csv", "--column", 2)


def test_a_checked_row_comes_back_with_its_id(cli):
    cli.ingest("wet pet")
    row = '{"id": 7, "start": "wet", "end": "dry", "chain": "wet pet"}'
    assert cli.json("check", "--batch", "-", input=row, code=1)[0]["input"] == {"id": 7}
    assert cli.json("check", "wet-pet")["valid"]


def test_a_line_of_points_is_a_label_among_words_that_are_not_numbered():
    assert given_words(saved("1 point\nterm\n2 points\nslate")) == ("term", "slate")


@pytest.mark.parametrize(
    "content",
    [
        "word,points\nrain,5\ntail,3\nTotal,8",
        "word,sentence\nrain,We like it.\ntail,It wags.\nTOTAL,2",
        "Word;Points\nRain;1,5\nTail;3\n;\nTotal;4,5",
        "rain\t5\ntail\t3\nTotal\t",
        workbook(A=[["Word", "Points"], ["rain", 5], ["tail", 3], ["Total", "=SUM(B2:B3)"]]),
    ],
    ids=brief,
)
def test_a_tables_total_is_no_word(content):
    found = given_list(saved(content))
    assert [word.lower() for word in found.words] == ["rain", "tail"]
    assert '"total"' in found.notes[0].lower()
    assert read(content, names="keep").skipped.counts["total"] == 1


@pytest.mark.parametrize(
    "content",
    [
        "rain\ntail\nTotal",
        "word,points\nrain,5\ntail,3\ntotal,8",
        "Word,Points\nRain,5\nTail,3\nTotal,4",
        "1,Rain\n2,Tail\n3,Total",
        "rain: water\ntail: an end\nTotal: the whole",
    ],
    ids=brief,
)
def test_total_can_be_a_word(content):
    assert [word.lower() for word in given_list(saved(content)).words] == ["rain", "tail", "total"]
