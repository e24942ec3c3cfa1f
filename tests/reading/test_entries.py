import gzip
import json
import random

import pytest

from doublets_db import DoubletsError, limits
from doublets_db.errors import InputError, LimitError
from tests.reading.files import brief, document, read, workbook
from tests.support import strings

PETS = ["cat", "cot", "dog", "dot"]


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
        "- cat\n• cot\n*dot\ndog*",
        '// Pets\n{"words": ["cat", "cot", "dot"], "valid": ["dog"]}',
        "```text\ncat, cot, dot, dog\n```",
        "cat\ncot\n(\n'\ndot\ndog",
        "[cat, cot, dot, dog]",
        '{"words": ["cat", "cot", "dot", "dog"], "meta": {"name": "pets", "version": 1}}',
        '{"cat": {"score": 1}, "cot": {"score": 2}, "dot": {"score": 3}, "dog": {"score": 9}}',
        "* cat\n* cot\n* **dot**\n* dog",
        "•\tcat\n•\tcot\n•\tdot\n•\tdog",
        "cat\r\ncot\r\ndot\r\ndog\r\n\x1a",
        ",word\n0,cat\n1,cot\n2,dot\n3,dog",
        '"","x"\n"1","cat"\n"2","cot"\n"3","dot"\n"4","dog"',
        "word,category\ncat,pet\ncot,bed\ndot,spot\ndog,pet",
        "a small pet,cat\na bed,cot\na spot,dot\na loyal pet,dog",
        '{"words": ["cat", "cot"], "valid": ["dot", "dog"]}',
        '{"c": ["cat", "cot"], "d": ["dot", "dog"]}',
        '{"en": {"words": ["cat", "cot", "dot", "dog"]}}',
        '{"words": ["cat", "cot", "dot", "dog"], "tags": ["pets"]}',
        '{"1": "cat", "2": "cot", "3": "dot", "4": "dog"}',
        '["cat", "cot", "dot", "dog",]',
        workbook(Words=[[word] for word in PETS]),
        '```json\n["cat", "cot", "dot", "dog"]\n```',
        "cat\ncot.\ndot!\ndog?",
        "Our pets\ncat, cot, dot\ndog",
        "1. cat 2. cot 3. dot 4. dog",
        "1.\tcat\n2.\tcot\n3.\tdot\ndog",
        'Week,Words\n1,"cat, cot"\n2,"dot, dog"',
        workbook(A=[["Week", "Words"], [1, "cat, cot"], [2, "dot, dog"]]),
        document(*PETS),
        document("Our pets", [["Word", "Meaning"], *([word, "a thing"] for word in PETS)]),
    ],
    ids=brief,
)
def test_the_same_list_however_it_was_saved(content):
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
        "word,count\nthe,10000\nof,100\nand,1\nTotal,10101",
        "word count\nthe 10000\nof 100\nand 1",
        "Wort;Anzahl\nthe;10000\nof;100\nand;1",
        "Survey, 2024\n\nWord,Count\nthe,10000\n,\nof,100\nand,1\n,\n",
        "Word list\nthe 10000\nof 100\nand 1",
        "Common words\nthe 10000\nof 100\nand 1",
        "Word\tFREQcount\tFREQlow\nthe\t10000\t1\nof\t100\t9\nand\t1\t1",
        '{"word": {"0": "the", "1": "of", "2": "and"}, "count": {"0": 10000, "1": 100, "2": 1}}',
        "Details,Values\nword,count\nthe,10000\nof,100\nand,1",
        "sep=;\nword;count\nthe;10000\nof;100\nand;1",
        "Survey\nthe,10000\nof,100\nand,1",
        "rank,word,count\n1,the,10000\n2,of,100\n3,and,1",
        "1,the,10000\n2,of,100\n3,and,1",
        'the\t10000\n"\t500\nof\t100\n"a"b\t7\nand\t1',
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
    ids=brief,
)
def test_counts_become_rarity(content):
    assert read(content).rarities == {"the": 0, "of": 8, "and": 16}


@pytest.mark.parametrize(
    "content",
    [
        "word,rank\nof,2\nand,3\nthe,1",
        *(f"word,{name}\nof,2\nand,3\nthe,1" for name in ("grade", "frequency rank", "Ranking")),
    ],
)
def test_ranks_are_not_counts(content):
    assert read(content).rarities == {"the": 0, "of": 10, "and": 16}


def test_the_numbering_of_an_alphabetical_list_is_not_rarity():
    lines = (f"{number},{word}" for number, word in enumerate(strings("ab", 4), 1))
    assert set(read("\n".join(lines)).rarities.values()) == {0}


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
        ("date,a fruit\nfig,a fruit too", {}, "date fig"),
        ("word,a unit\nfig,a fruit", {}, "word fig"),
        ("word,small unit\ncat,small pet", {"column": "word"}, "cat"),
        ("cat a pet, feline\ncot a bed, crib", {"column": "1"}, "cat cot"),
        ("cat\nice cream\nhot dog\nsea lion\npig\nox", {"column": "1"}, "cat pig ox"),
        ("cat\n-ing\nf**k\ndog\npig", {}, "cat dog pig"),
        ('{"words": ["cigar"], "valid": ["aahed"]}', {"column": "valid"}, "aahed"),
        ('{"cat": ["pet"], "dog": ["hound"]}', {"column": "keys"}, "cat dog"),
        ('{"cat": ["pet"], "dog": ["hound"]}', {"column": "all"}, "pet hound"),
        ('{"word": "cat", "count": 5}', {}, "cat"),
        ("My pets\ncot n. a bed\nox n. a beast\nx-ray n. a ray; image", {}, "cot ox"),
        ("cat [kat] n. 猫；\n猫科\ncot [kot] n. 床\nall right 行,不错,好\ndog", {}, "cat cot dog"),
        ("word,definition\ncat,a pet\ncot,a bed\nкот,a cat", {}, "cat cot кот"),
        ("Survey,2024\nthe,900\nof,50\nto,40\nin,9", {}, "the of to in"),
        ("Cat,Small pet\nName,Proper noun\nDog,Loyal pet", {}, "cat name dog"),
        ('[{"w": "cat", "valid": true}, {"w": "dog", "valid": false}]', {}, "cat dog"),
        ("AA rough lava [n -S]", {}, "aa"),
        ("Haus\nMaus\nraus\naus", {"names": "keep"}, "haus maus raus aus"),
        ("Haus\nMaus\nraus\naus", {"names": "skip"}, "raus aus"),
        ("Ice cream\nhot dog:", {"column": "all", "names": "keep"}, "ice cream hot dog"),
        ("1. the\n2. of", {"rank_column": "1"}, "the of"),
        ("cat cot\ndot dog", {"column": "2"}, "cot dog"),
        ("cat cot\ndot dog", {"column": "all"}, "cat cot dot dog"),
        ("en,fr\ncat,chat\ndog,chien", {"column": "fr"}, "chat chien"),
        (workbook(A=[["cat"], [True]], B=[["dog"]]), {"sheet": "A"}, "cat true"),
    ],
    ids=brief,
)
def test_what_is_kept(content, options, words):
    assert read(content, **options).words == set(words.split())


def test_entries_are_skipped_and_never_repaired():
    entries = ["chats", "that's", "teats", "x-ray", "b2b", "a lot", "e.g.", "a" * 65, "a" * 64]
    reading = read("\n".join([*entries, "canʼt", "# note", "chats"]), column="1")
    assert set(reading.rarities) == {"chats", "teats", "a" * 64}
    once = dict.fromkeys(["hyphen", "digit", "phrase", "symbol", "too_long", "comment"], 1)
    assert (reading.skipped.counts, reading.duplicates) == (once | {"apostrophe": 2}, 1)


def test_a_few_capitalised_words_are_names():
    reading = read("ton\nTom\nTim\nhim\nten\nhen\ncat\ndog\npig")
    assert reading.skipped.examples == {"name": ["Tom", "Tim"]}
    assert len(reading.word_list) == 7


def test_each_source_is_judged_alone():
    reading = read("cat\ncot", "DOT\nDOG\nCAT", "cat,900\npig,3")
    assert reading.rarities == {"cat": 0, "cot": 16, "dog": 16, "dot": 16, "pig": 16}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Haus\nMaus\nraus\naus", "names='keep'.*names='skip'"),
        ("cat cot dot\ndog pig hen\nfox owl bat", "fox.*owl.*column='1'.*column='all'"),
        ("ice cream\nhot dog\na good bet", "column='1'.*column='all'"),
        ("ice cream;50\nhot dog;40", "ice cream.*line 1.*column='all'"),
        ("cat, chat\ndog, chien\nhen, poule", "column 1 and column 2"),
        ("cat,chat\ndog,chien", "column 1 and column 2.*column='1', or pass column='2'"),
        ('{"cat": ["pet"], "dog": ["hound"]}', "column='cat'.*column='keys'.*column='all'"),
        ('{"cat": ["pet"], "dog": "a hound", "pig": 5}', "column='keys'"),
        ('{"valid": ["true", "sound"], "big": ["huge"]}', "column='keys'"),
        ('add("cat","cot","dog")', "Can't tell"),
        ("cat\ndog\nox\nhello there;pig", "could each be the words"),
        ('{"colours": ["red"], "words": ["ice cream", "hot dog", "ham"]}', "column='words'"),
        ("cat, chat\ndog, chien", "column 1 and column 2"),
        ("French\ncat, chat\ndog, chien", "column 1 and column 2"),
        ("word,cord,card\nward,warm,worm\ncold,bold,bolt", "could each be the words"),
        ("word,date,cord\nward,warm,worm", "could each be the words"),
        ("cat a pet, feline\ncot a bed, crib", "could each be the words"),
        ("cat\nc#t\nd@t\nd%g\npig", '3 of its 5 entries would be skipped, such as "c#t" on line 2'),
        ("3\ncat/SM\ndog/SM\nthe", ".aff files together"),
        ("", "empty"),
        ("word,count\n", "no rows"),
        ("\n# nothing\n", "empty"),
        ("pets: cat, dog\nbeds: cot, crib", "could each be the words"),
        ('{"words": []}', "no array of words"),
        ("3000\n" + "Lima\n" * 2500 + "gato/S\n" * 500, ".aff files together"),
        ("123\n456", "No words"),
        ('["cat", "cot"', "JSON"),
        ("[" * 100_000, "nested more than 100 deep"),
        ('{"a":' * 500 + "1" + "}" * 500, "nested more than 100 deep"),
        (b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", "is a PDF"),
        (gzip.compress(b"cat\n" * 99)[:-9], "gzip"),
        (b"PK\x03\x04 and no more", "xlsx"),
        (workbook(A=[["cat"]], B=[["dog"]]), "sheet='A', or pass sheet='B'"),
    ],
    ids=brief,
)
def test_refusals_name_the_cause(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_the_word_limit_covers_all_the_sources(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 3)
    assert len(read("cat\ncot", "cat\ndog").word_list) == 3
    with pytest.raises(LimitError, match="more than 3 words"):
        read("cat\ncot", "dot\ndog")


def test_skipped_entries_are_all_counted_but_not_all_kept(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SKIPPED_KEPT", 2)
    skipped = read("a1\nb2\nc3\ncat\ncot\ndog\nTom", column="1").skipped
    assert (skipped.counts.total(), len(skipped.entries)) == (4, 2)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_arbitrary_bytes_give_words_or_our_own_error(seed):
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
        assert all(w == w.lower() and 0 <= r <= 16 for w, r in reading.rarities.items())
    assert accepted > 10


@pytest.mark.parametrize(
    ("content", "cat", "cot"),
    [
        ("cat n. pet, feline\ncot n. bed, crib", "n. pet, feline", "n. bed, crib"),
        ("NASPA Word List\nCAT a pet, feline\nCOT a bed, crib", "a pet, feline", "a bed, crib"),
        ("cat  [kat]  n. 猫,猫科\ncot  [kot]  n. 床,小床", "[kat] n. 猫,猫科", "[kot] n. 床,小床"),
        ("cat: a pet, feline\ncot: a bed: for babies", "a pet, feline", "a bed: for babies"),
        ("1. cat - a pet\n2. cot - a bed - small", "a pet", "a bed - small"),
        ("cat,a pet\ncat,a whip\ncat,a pet\ncot,a bed", "a pet; a whip", "a bed"),
        ("word,pos,meaning\ncat,noun,pet\ncot,noun,a bed, small", "pet", "a bed, small"),
        ('word,clue\ncat,"A\n pet"\ncot,\'=bed', "A pet", "=bed"),
        ('{"cat": ["a small pet"], "cot": ["crib"]}', "a small pet", "crib"),
        ('{"cat": "feline", "cot": "crib"}', "feline", "crib"),
        ('{"cat": {"pos": "noun", "definition": "a pet"}, "cot": {"pos": "noun"}}', "a pet", None),
        ('{"cat": true, "cot": true}', None, None),
        (workbook(A=[["Word", "Definition"], ["cat", "a pet"], ["cot"]]), "a pet", None),
    ],
    ids=brief,
)
def test_definitions_come_with_their_words(content, cat, cot):
    reading = read(content)
    assert reading.word_list.sha256 == read("cat\ncot").word_list.sha256
    assert list(map(reading.word_list.definitions.get, ["cat", "cot"])) == [cat, cot]


def test_every_array_is_named():
    (summary,) = read('{"title": "Mine", "words": ["cigar"], "valid": ["aahed"]}').sources
    assert '"words" and the array "valid"' in summary.layout
    assert summary.unused == ['the field "title"']


@pytest.mark.parametrize("mark", [",", "|", " "])
def test_a_row_may_have_any_number_of_words(mark):
    words = strings("abcde", 4)
    assert read(mark.join(words)).words == set(words)


def test_only_a_words_own_record_describes_it():
    (summary,) = read('const W = ["cat", "dog"], T = [["Go on", 9]];').sources
    assert summary.layout == 'JavaScript, words in the array "W"'
    assert summary.unused[1:] == ["column 1", "column 2"]


def test_a_column_that_begins_after_the_sample_is_named():
    rows = [f"{word},5" for word in strings("abcdefg", 4)]
    assert read("\n".join([*rows, "cat,5,,cot"])).sources[0].unused == ["column 4"]


def test_a_count_that_is_no_number_is_named():
    reading = read("the,100\nof,about 50\nand,1\nto,")
    assert reading.sources[0].unused == ["what is no number in column 2"]


@pytest.mark.parametrize("first", [1, 2])
def test_bare_numbers_that_rise_are_used_only_if_chosen(first):
    content = f"the {first}\nof 5\nand 60\nto 900"
    reading = read(content)
    assert (set(reading.rarities.values()), reading.word_list.counts) == ({0}, {})
    remedies = reading.sources[0].advice[0].remedies
    found = {r.option: read(content, **{r.option: r.value}).rarities["the"] for r in remedies}
    assert found == {"count_column": 16, "rank_column": 0}


@pytest.mark.parametrize("language", ["en", None])
def test_a_counted_word_with_a_capital_is_no_name_if_it_is_an_everyday_word(language):
    reading = read("Word,count\nthe,900\nWhat,500\nthat,400\nchat,9\nLondon,30", language=language)
    assert reading.words == {"the", "what", "that", "chat"}


def test_the_number_of_keys_makes_no_difference():
    def refusal(size):
        with pytest.raises(InputError) as caught:
            read(json.dumps({key: ["cat", "dog"] for key in strings("abcde", 3)[:size]}))
        return caught.value.remedies

    assert refusal(100) == refusal(101)


def test_the_question_about_capitals_offers_german():
    nouns = ["".join(word).title() for word in strings("abc", 3)]
    with pytest.raises(InputError, match="language='de'"):
        read("\n".join(["ADAC", *nouns, *strings("de", 5)]))


@pytest.mark.parametrize("name", ["score", "syllables", "difficulty", "letter count"])
def test_unknown_numbers_are_used_only_if_chosen(name):
    content = f"word,{name}\nthe,1\nof,10\nand,100"
    reading = read(content)
    assert (set(reading.rarities.values()), reading.word_list.counts) == ({0}, {})
    assert reading.sources[0].unused == [f"column 2 ({name})"]
    remedies = reading.sources[0].advice[0].remedies
    found = {r.option: read(content, **{r.option: r.value}).rarities["the"] for r in remedies}
    assert found == {"count_column": 16, "rank_column": 0}


@pytest.mark.parametrize(
    "content", ['{"dog": 7, "cat": 1.234}', workbook(A=[["dog", 7], ["cat", 1.234]])], ids=brief
)
def test_a_real_number_is_not_read_again_as_text(content):
    assert read(content).word_list.counts == {"cat": 1.234, "dog": 7}


@pytest.mark.parametrize(
    "accented", ["café fête crêpe", "bär größe über", "кот ток лес", "łąka żuk"]
)
def test_one_stray_byte_in_utf8_is_refused_at_its_line(accented):
    words = [*strings("aeinorst", 3), *accented.split()]
    with pytest.raises(InputError, match=f"Line {len(words) + 1} of source is not valid utf-8"):
        read("\n".join(words).encode() + b"\nna\xefve\n")


def test_counts_and_ranks_are_not_both_chosen():
    with pytest.raises(InputError, match="not both"):
        read("cat,1,2", count_column="2", rank_column="3")


@pytest.mark.parametrize(
    "content",
    [
        '{"easy": {"words": ["cat", "cot"], "par": 3}, "hard": {"words": ["dog"], "par": 5}}',
        '[{"week": 1, "words": ["cat", "cot"]}, {"week": 2, "words": ["dog"]}]',
        '[{"title": "pets", "items": ["cat", "dog"]}, {"title": "beds", "items": ["cot"]}]',
        '{"pets": {"easy": ["cat", "dog"]}, "beds": {"easy": ["cot"]}}',
        '{"version": 2, "words": {"cat": 1, "cot": 1, "dog": 1}}',
        '[{"word": "cat", "forms": ["cats"]}, {"word": "cot"}, {"word": "dog"}]',
        "word,count\ncat,1\ncot,1\ndog,1\nSource: Oxford\nNotes,none",
        "word,count\ncat,1\ncot,1\nword,count\ndog,1",
        '{"words": ["cat", "cot", "dog"], "scores": [5, 2, 1]}',
        "word,known\ncat,yes\ncot,no\ndog,yes",
        "| word |\n|---|\n| cat |\n| cot |\n| dog |",
        "+------+\n| word |\n+------+\n| cat |\n| cot |\n| dog |\n+------+",
        "spellings\n---------\ncat\ncot\ndog",
        "cat (tricky)\ncot\ndog",
        "'cat', 'cot', 'dog'",
        "- `cat`\n- [ ] cot\n☐ dog",
        "a) cat\nb) cot\nc) dog",
        "1\tcat\n1\tcot\n2\tdog",
        "Week 1\n1. cat\n2. cot\nWeek 2\n1. dog",
        "11111\tcat\n11112\tcot\n11113\tdog",
    ],
    ids=brief,
)
def test_only_the_words_and_no_rarity(content):
    assert read(content).rarities == {"cat": 0, "cot": 0, "dog": 0}


@pytest.mark.parametrize("content", ["horse,5\ncat,3\nox,2", "horse,2\ncat,3\nox,1"])
def test_lengths_and_a_shuffled_numbering_are_not_counts(content):
    assert read(content).rarities == {"horse": 0, "cat": 0, "ox": 0}


def test_wide_gaps_part_columns():
    reading = read("cat   a small pet   900\ncot   a bed   9")
    assert reading.rarities == {"cat": 0, "cot": 16}
    assert reading.word_list.definitions == {"cat": "a small pet", "cot": "a bed"}


def test_a_named_list_may_have_more_phrases_than_one_that_is_not():
    entries = ["in", "ahead of", "on", "next to", "at", "out of", "by"]
    assert read(json.dumps({"words": entries})).words == {"in", "on", "at", "by"}
    with pytest.raises(InputError, match="3 of its 7 entries"):
        read("\n".join(entries))


@pytest.mark.parametrize(
    ("content", "layout"),
    [
        ('{"cat": 50, "cot": 2}', "JSON, words in the keys, counts in column 2"),
        ('[{"word": "cat"}]', 'JSON, words in the field "word"'),
        ("word,rarity,count\ncat,0,900", "rarity in column 2 (rarity), counts in column 3 (count)"),
    ],
)
def test_the_summary_names_each_column_as_its_file_has_it(content, layout):
    assert read(content).sources[0].layout.endswith(layout)


def test_an_unknown_column_is_met_with_those_that_exist():
    content = "cat,chat\ndog,chien"
    with pytest.raises(InputError, match='no column "A"') as caught:
        read(content, column="A")
    sizes = [len(read(content, column=remedy.value).words) for remedy in caught.value.remedies]
    assert sizes == [2, 2, 4]


def test_a_printed_data_frame_keeps_its_counts():
    reading = read("   word  count\n0  the  10000\n1  of  100\n2  and  1")
    assert reading.rarities == {"the": 0, "of": 8, "and": 16}


def test_a_table_split_by_spaces_is_read_by_its_chosen_columns():
    reading = read("1 900 the det\n2 9 of prep", column="3", count_column="2")
    assert reading.rarities == {"the": 0, "of": 16}


@pytest.mark.parametrize(
    ("content", "offers"),
    [
        ("MON rain\nTUE boat", {"1": "mon tue", "2": "rain boat", "all": "mon rain tue boat"}),
        ("word,pet\ncat,puss", {"1": "word cat", "2": "pet puss", "all": "word pet cat puss"}),
        (
            "big: large, huge\nfast: quick, rapid",
            {
                "1": "big fast",
                "2": "large huge quick rapid",
                "all": "big large huge fast quick rapid",
            },
        ),
        ('{"cat": 1, "dog": "a hound"}', {"keys": "cat dog"}),
        (
            '{"pets": ["guinea pig", "cat"], "foods": ["ice cream", "ham"]}',
            {
                "keys": "pets foods",
                "all": "guinea pig cat ice cream ham",
                "pets": "cat",
                "foods": "ham",
            },
        ),
        (
            '{"about": "Clues", "data": {"big": ["huge"], "hot": ["warm"], "wet": ["damp"]}}',
            {
                "big": "huge",
                "hot": "warm",
                "wet": "damp",
                "keys": "big hot wet",
                "all": "huge warm damp",
            },
        ),
    ],
    ids=brief,
)
def test_what_each_offer_gives(content, offers):
    with pytest.raises(InputError) as caught:
        read(content)
    found = {
        r.value: read(content, column=r.value, names="keep").words for r in caught.value.remedies
    }
    assert found == {column: set(words.split()) for column, words in offers.items()}


@pytest.mark.parametrize("key", ["word", "mot", "text"])
def test_a_key_that_is_also_a_columns_name_does_not_settle_a_dictionary(key):
    with pytest.raises(InputError, match="could each be the words"):
        read(json.dumps({"pets": ["cat", "dog"], key: ["hat", "cap"], "fish": ["cod", "eel"]}))
