import gzip
import io
import random
import zipfile

import openpyxl
import pytest

from doublets_db import DoubletsError, limits
from doublets_db.errors import InputError, LimitError
from doublets_db.words.reading import ReadOptions, read_words
from tests.support import strings

PETS = ["cat", "cot", "dog", "dot"]


@pytest.fixture
def read(tmp_path):
    def read(*contents, **options):
        paths = [tmp_path / f"source{number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_words(paths, ReadOptions(**options))

    return read


def rarities(reading):
    groups = reading.word_list.by_length.values()
    return {word: rarity for group in groups for word, rarity in group.rarities().items()}


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffcat\r\ncot\r\ndot\r\ndog\r\n",
        "cat\rcot\rdot\rdog",
        "cat\ncot\ndot\ndog\n".encode("utf-16"),
        "cat\ncot\ndot\ndog\n".encode("utf-16-le"),
        gzip.compress(b"cat\ncot\ndot\ndog\n"),
        "  cat \n\n\ncot\u00a0\n\tdot\ndog\ncat\n",
        "CAT\nCOT\nDOT\nDOG",
        "Cat\nCot\nDot\nDog",
        "cat, cot, dot, dog",
        "cat cot dot dog\n",
        '"cat"\n"cot"\n"dot"\n"dog"',
        "cat,\ncot,\ndot,\ndog",
        "cat;;\ncot;;\n;;\ndot;;\ndog;;",
        "My word list\n# made at home\n\ncat\ncot\ndot\ndog",
        "cat\nice cream\ncot\na good bet;50\ndot\ndog",
        '["cat", "cot", "dot", "dog"]',
        '{"cat": 1, "cot": 1, "dot": 1, "dog": 1}',
        '{"cat": "feline", "cot": "bed", "dot": "spot", "dog": "canine"}',
        '{"title": "Pets", "words": ["cat", "cot", "dot", "dog"]}',
        '{"word": "cat"}\n{"word": "cot"}\n{"word": "dot"}\n{"word": "dog"}',
        "CAT a feline [n -S]\nCOT a bed, small [n -S]\nDOT to mark [v]\nDOG a canine [n -S]",
        "cat\ta small pet\ncot\ta bed\ndot\ta spot\ndog\ta loyal pet",
        "cat: a pet\ncot: a bed\ndot: a spot\ndog: a pet",
        "cat - a pet\ncot - a bed\ndot - a spot\ndog - a pet",
        'Word,Definition\ncat,"a pet,\nsmall"\ncot,a bed\ndot,a spot\ndog,"a ""good"" pet"',
        "word,length\ncat,3\ncot,3\ndot,3\ndog,3",
        workbook(Words=[[word] for word in PETS]),
    ],
    ids=lambda content: ascii(content[:24]) if isinstance(content, str) else "binary",
)
def test_the_same_list_however_it_was_saved(read, content):
    assert read(content).word_list.sha256 == read("\n".join(PETS)).word_list.sha256


@pytest.mark.parametrize(
    "content",
    [
        "the\t10000\nof\t100\nand\t1",
        "the 10000\nof 100\nand 1",
        "10000 THE\n100 OF\n1 AND",
        "  10000 the\n    100 of\n      1 and",
        "the;10.000\nof;100\nand;1",
        "the;1,0\nof;0,01\nand;0,0001",
        'the,"10,000"\nof,100\nand,1',
        "the 10,000\nof 100\nand 1",
        '"the","1e4"\n"of","100"\n"and","1"',
        "word,count\nthe,10000\nof,100\nand,1",
        "word count\nthe 10000\nof 100\nand 1",
        "Wort;Anzahl\nthe;10000\nof;100\nand;1",
        "Survey, 2024\n\nWord,Count\nthe,10000\n,\nof,100\nand,1\n,\n",
        "sep=;\nword;count\nthe;10000\nof;100\nand;1",
        "Survey\nthe,10000\nof,100\nand,1",
        "rank,word,count\n1,the,10000\n2,of,100\n3,and,1",
        "1,the,10000,0.99\n2,of,100,0.0099\n3,and,1,0.0001",
        'the\t10000\n"\t500\nof\t100\n"a\t7\nand\t1',
        "the 10000\nroute 66 500\nof 100\nice cream 7\nand 1",
        "the,-1\nof,-3\nand,-5",
        '{"the": 10000, "of": 100, "and": 1}',
        '[{"word": "the", "n": 10000}, {"word": "of", "n": 100}, {"word": "and", "n": 1}]',
        '[["the", 10000], ["of", 100], ["and", 1]]',
        workbook(
            About=[["Made for the class"]],
            Data=[["Survey"], [], ["Word", "Count"], ["the", 10000], ["of", 100], ["and", 1.0]],
        ),
    ],
    ids=lambda content: ascii(content[:24]) if isinstance(content, str) else "binary",
)
def test_counts_become_rarity(read, content):
    assert rarities(read(content)) == {"the": 0, "of": 8, "and": 16}


@pytest.mark.parametrize(
    "content", ["1 the\n2 of\n3 and", "1. the\n2. of\n3. and", "word,rank\nof,2\nand,3\nthe,1"]
)
def test_ranks_are_not_counts(read, content):
    assert rarities(read(content)) == {"the": 0, "of": 10, "and": 16}


def test_the_numbering_of_an_alphabetical_list_is_not_rarity(read):
    lines = (f"{number},{word}" for number, word in enumerate(strings("ab", 4), 1))
    assert set(rarities(read("\n".join(lines))).values()) == {0}


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("bär\nbar\nbad\n".encode("cp1252"), {}, "bad bar bär"),
        ("łąka\n".encode("iso-8859-2"), {"encoding": "iso-8859-2"}, "łąka"),
        ("me\u0300re\nStraße\nSTRAẞE", {"names": "keep"}, "mère straße"),
        ("мой\nがき\nłąka\ncœur\nάλφα", {"fold_accents": True}, "мой がき laka coeur αλφα"),
        ("кот\nλόγος\nकिताब\nहिंदी", {}, "кот λόγος किताब हिंदी"),
        ("word\ncat\ncot", {}, "word cat cot"),
        ("word,500\ncat,5\ncot,9", {}, "word cat cot"),
        ("AA rough lava [n -S]", {}, "aa"),
        ("Haus\nMaus\nraus\naus", {"names": "keep"}, "haus maus raus aus"),
        ("Haus\nMaus\nraus\naus", {"names": "skip"}, "raus aus"),
        ("cat cot\ndot dog", {"column": "2"}, "cot dog"),
        ("cat cot\ndot dog", {"column": "all"}, "cat cot dot dog"),
        ("en,fr\ncat,chat\ndog,chien", {"column": "fr"}, "chat chien"),
        (workbook(A=[["cat"], [True]], B=[["dog"]]), {"sheet": "A"}, "cat true"),
    ],
    ids=range(14),
)
def test_what_is_kept(read, content, options, words):
    assert set(rarities(read(content, **options))) == set(words.split())


def test_entries_are_skipped_and_never_repaired(read):
    entries = ["chats", "that's", "teats", "x-ray", "b2b", "a lot", "e.g.", "a" * 65, "a" * 64]
    reading = read("\n".join([*entries, "canʼt", "# note", "chats"]))
    assert set(rarities(reading)) == {"chats", "teats", "a" * 64}
    once = dict.fromkeys(["hyphen", "digit", "phrase", "symbol", "too_long", "comment"], 1)
    assert (reading.skipped.counts, reading.duplicates) == (once | {"apostrophe": 2}, 1)


def test_a_few_capitalised_words_are_names(read):
    reading = read("ton\nTom\nTim\nhim\nten\nhen\ncat\ndog\npig")
    assert reading.skipped.examples == {"name": ["Tom", "Tim"]}
    assert len(reading.word_list) == 7


def test_each_source_is_judged_alone(read):
    reading = read("cat\ncot", "DOT\nDOG\nCAT", "cat,900\npig,3")
    assert rarities(reading) == {"cat": 0, "cot": 16, "dog": 16, "dot": 16, "pig": 16}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Haus\nMaus\nraus\naus", "--names keep.*--names skip"),
        ("cat cot dot\ndog pig hen\nfox owl bat", "line 2.*dog pig hen.*--column N.*--column all"),
        ("ice cream\nhot dog\na good bet", "--column N.*--column all"),
        ("ice cream;50\nhot dog;40", "--column N.*--column all"),
        ("cat,chat\ndog,chien", "column 1 and column 2.*--column N"),
        ("cat,5,1\ndog,7,9\npig,9,4", "--count-column"),
        ('{"answers": ["cat"], "guesses": ["cot"]}', "answers.*guesses.*--column"),
        ("3\ncat/SM\ndog/SM\nthe", "unmunch"),
        ("", "empty"),
        ("word,count\n", "no rows"),
        ("\n# nothing\n", "empty"),
        ("123\n456", "No words"),
        ('["cat", "cot"', "JSON"),
        ("[" * 100_000, "JSON"),
        (b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", "pdf"),
        (gzip.compress(b"cat\n" * 99)[:-9], "gzip"),
        (b"PK\x03\x04 and no more", "xlsx"),
        (workbook(A=[["cat"]], B=[["dog"]]), '"A" and "B".*--sheet'),
    ],
    ids=lambda value: ascii(value[:20]) if isinstance(value, str) else "binary",
)
def test_refusals_name_the_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "hex"])
def test_a_wrong_encoding_is_refused(read, encoding):
    with pytest.raises(InputError, match="encoding"):
        read("bär".encode("cp1252"), encoding=encoding)


def test_the_size_limit_applies_after_decompression(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1 << 20)
    text, archive = b"cat\n" * 300_000, io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("sheet.xml", text)
    for content in (text, gzip.compress(text), archive.getvalue()):
        with pytest.raises(LimitError, match="1 MB"):
            read(content)


def test_the_word_limit_covers_all_the_sources(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 3)
    assert len(read("cat\ncot", "cat\ndog").word_list) == 3
    with pytest.raises(LimitError, match="more than 3 words"):
        read("cat\ncot", "dot\ndog")


def test_skipped_entries_are_all_counted_but_not_all_kept(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SKIPPED_KEPT", 2)
    skipped = read("a1\nb2\nc3\ncat\ncot\ndog\nTom").skipped
    assert (skipped.counts.total(), len(skipped.entries)) == (4, 2)


@pytest.mark.parametrize("seed", range(8))
def test_arbitrary_bytes_give_words_or_our_own_error(read, seed):
    chance = random.Random(seed)
    pieces = [
        *',;\t :|\n\n\n\r"[]{}#/-.\0é\u0301',
        "cat",
        "Dog",
        "word",
        "count",
        "1",
        "1e999",
        "0",
    ]
    pieces += ["-2", "rank", "rarity", '"\\ud800"', "null", "²", "\ufeff", "٣", "9" * 30]
    samples = [b'[{"word": "a", "n": 1}]', b"w,n\na,1\nb,2", workbook(A=[["cat", 1]])]
    accepted = 0
    for _ in range(150):
        mutant = bytearray(chance.choice(samples))
        mutant[chance.randrange(len(mutant))] = chance.randrange(256)
        text = "".join(chance.choices(pieces, k=chance.randrange(30))).encode()
        content = chance.choice([text, text, text, bytes(mutant), chance.randbytes(20)])
        try:
            reading = read(content, column=chance.choice([None, None, None, "1", "2", "all"]))
        except DoubletsError:
            continue
        accepted += 1
        assert all(w == w.lower() and 0 <= r <= 16 for w, r in rarities(reading).items())
    assert accepted > 10
