"""Expanding Hunspell dictionaries."""

from itertools import product
from pathlib import Path

import pytest
from spylls.hunspell import Dictionary

from doublets_db import limits
from doublets_db.chance import Chance
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.sources import FileContent

PLURAL = "SFX S Y 2\nSFX S 0 s [aeo]\nSFX S z ces z\n"


def write(aff, stems, name="xx", encoding="utf-8"):
    stems = stems.split() if isinstance(stems, str) else stems
    Path(f"{name}.aff").write_text(f"SET {encoding.upper()}\n{aff}", encoding)
    Path(f"{name}.dic").write_text("\n".join([str(len(stems)), *stems, ""]), encoding)
    return f"{name}.dic"


@pytest.fixture
def stored(database):
    def words(*sources, **options):
        name = database.ingest(*sources, replace=True, **options).name
        return {row["word"] for row in database.lists.export(name)}

    return words


@pytest.mark.parametrize(
    ("aff", "stems", "words"),
    [
        (PLURAL, "gato/S luz/S y", "gato gatos luz luces y"),
        (f"{PLURAL}PFX R Y 1\nPFX R 0 re .", "mate/SR", "mate mates remate remates"),
        (f"{PLURAL}PFX R N 1\nPFX R 0 re .", "mate/SR", "mate mates remate"),
        (f"{PLURAL}SFX F Y 1\nSFX F o a/S o", "gato/F", "gato gata gatas"),
        (f"{PLURAL}PFX R Y 1\nPFX R 0 re/S .", "mate/R", "mate remate remates"),
        (f"{PLURAL}NEEDAFFIX N", "gafa/SN", "gafas"),
        (f"{PLURAL}FORBIDDENWORD X", "caso/S casos/X", "caso"),
        (f"{PLURAL}ONLYINCOMPOUND O", "casa ito/OS", "casa"),
        ("FLAG long\nSFX Aa Y 1\nSFX Aa 0 en .", "boek/BbAa", "boek boeken"),
        ("FLAG num\nSFX 12 Y 1\nSFX 12 0 ler .", "ev/7,12", "ev evler"),
        ("OCONV 1\nOCONV ÿ ij", "ÿs", "ijs"),
        ("PFX L Y 1\nPFX L 0 l' .", "ami/L", "ami"),
        (
            "CIRCUMFIX C\nPFX G Y 1\nPFX G 0 ge/C .\nSFX T Y 1\nSFX T en t/GC en",
            "sagen/T",
            "sagen gesagt",
        ),
    ],
)
def test_forms(stored, aff, stems, words):
    assert stored(write(aff, stems)) == set(words.split())


@pytest.mark.parametrize("seed", range(15))
def test_the_forms_are_the_words_that_a_spelling_checker_accepts(stored, seed):
    chance = Chance(seed)

    def text(*lengths):
        return "".join(chance.pick("ab") for _ in range(chance.pick(lengths)))

    def flags(among):
        return "".join(flag for flag in among if chance.pick((0, 1)))

    aff = ""
    for kind, flag, following in ("PFX", "P", ""), ("SFX", "S", "T"), ("SFX", "T", ""):
        aff += f"{kind} {flag} Y 3\n"
        for _ in range(3):
            strip, more = text(0, 1), flags(following)
            aff += f"{kind} {flag} {strip or 0} {text(1, 2)}{more and '/'}{more} {strip or '.'}\n"
    path = write(aff, [f"{text(3, 4)}/{flags('PST')}Z" for _ in range(4)])
    accepts = Dictionary.from_files("xx").lookup
    texts = ("".join(each) for length in range(1, 7) for each in product("ab", repeat=length))
    accepted = set(filter(accepts, texts))
    assert stored(path, max_letters=6) == accepted
    assert {word for word in stored(path) if len(word) <= 6} == accepted


@pytest.mark.slow
def test_names_and_abbreviations_are_left_out(database, stored):
    path = write(f"{PLURAL}SFX R Y 1\nSFX R 0 er .", "gato Lima/S ONU etc. km h/R", "es_MX")
    result = database.ingest(path)
    assert (result.language, result.skipped) == ("es", {"abbreviation": 4, "name": 1})
    assert stored(path) == {"gato", "her"}
    assert stored(path, names="keep") == {"gato", "her", "lima", "limas"}


def test_a_licence_at_the_top_is_no_entry(database):
    assert database.ingest(write(PLURAL, "/ /GPL. gato/S")).skipped == {}


@pytest.mark.slow
def test_german_nouns_and_common_compounds_are_kept(stored):
    aff = "COMPOUNDBEGIN x\nCOMPOUNDEND z\nONLYINCOMPOUND o\nSFX E Y 1\nSFX E 0 e ."
    stems = "Hund/E hund/Eoz Bahn/x bahn/oz Hof hof/oz Goethe Berlin berlin/oz gut"
    assert stored(write(aff, stems, "de_DE")) == {"hund", "hunde", "bahn", "hof", "bahnhof", "gut"}


@pytest.mark.slow
def test_what_is_never_to_be_suggested_stays_but_is_not_volunteered(database):
    path = write(f"{PLURAL}NOSUGGEST !", "casa cosa/S! capa cota cata copa", "es")
    assert database.ingest(path).flagged == 2
    assert {"cosa", "cosas"} <= database.lists.open().rude_words
    assert "cosa" in database.lists.open()
    database.ingest(from_list="es", without="cosas", name="copy")
    assert database.lists.open().rude_words & {"cosa", "cosas"} == {"cosa"}


@pytest.mark.slow
def test_an_inflection_is_rarer_than_a_headword_even_in_an_edited_copy(database):
    def rarities(**options):
        name = database.ingest(*options.pop("sources", ()), **options).name
        return {row["word"]: row["rarity"] for row in database.lists.export(name)}

    listed = rarities(sources=[write(PLURAL, "gato gatos", "es_AR")])
    made = rarities(sources=[write(PLURAL, "gato/S", "es_MX")])
    assert made == listed | {"gatos": listed["gatos"] + 4}
    assert rarities(from_list="es_MX", name="copy") == made


def test_the_declared_encoding_and_a_byte_order_mark(stored):
    assert stored(write(PLURAL, "niño/S", encoding="iso8859-1")) == {"niño", "niños"}
    write(PLURAL, ["\tA comment", "niño/S"])
    for path in Path("xx.aff"), Path("xx.dic"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert stored("xx.dic") == {"niño", "niños"}


def test_both_files_can_be_given_and_an_upload_opens_no_other(database, stored):
    write(PLURAL, "gato/S perro/S")
    aff, dic = (FileContent(name, Path(name).read_bytes()) for name in ("xx.aff", "xx.dic"))
    assert len(stored(aff, dic)) == len(stored("xx.dic", "xx.aff")) == 4
    with pytest.raises(InputError, match=r"\.dic and \.aff files together"):
        database.ingest(dic)
    with pytest.raises(InputError, match=r"Its words are in xx\.dic"):
        database.ingest("xx.aff")


@pytest.mark.parametrize("aff", ["SFX S Y many", "SET klingon", "SFX S Y 1\nSFX S 0 s [a", "SFX"])
def test_a_broken_affix_file_is_named(database, aff):
    with pytest.raises(InputError, match=r"xx\.aff can't be read as a Hunspell dictionary"):
        database.ingest(write(aff, "gato/S"))


def test_options_for_tables_are_not_ignored(database):
    with pytest.raises(InputError, match="declares its own encoding and layout"):
        database.ingest(write(PLURAL, "gato/S"), column=2)


@pytest.mark.slow
def test_too_many_forms_are_foreseen_and_the_bound_that_is_named_works(database, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 50_000)
    endings = [letter * count for count in range(1, 6) for letter in "stuv"[:count]]
    aff = f"SFX S Y {len(endings)}\n" + "".join(f"SFX S 0 {it} .\n" for it in endings)
    path = write(aff, ["".join(each) + "/S" for each in product("abcdefgh", repeat=4)])
    with pytest.raises(LimitError, match="would expand to more than 50,000") as refusal:
        database.ingest(path)
    (remedy,) = refusal.value.remedies
    assert (remedy.option, remedy.value) == ("max_letters", 5)
    assert database.ingest(path, max_letters=5).words == 2 * 8**4


def test_without_the_extra_it_says_how_to_install_it(database, monkeypatch):
    monkeypatch.setattr("doublets_db.extras.find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install "\.\[languages\]"'):
        database.ingest(write(PLURAL, "gato/S"))


@pytest.mark.slow
def test_one_stem_with_too_many_forms_is_refused(database):
    endings = ["".join(each) for each in product("abcdefgh", repeat=3)][:400]
    aff = ""
    for kind, flag, following in ("PFX", "P", ""), ("SFX", "S", "/T"), ("SFX", "T", ""):
        aff += f"{kind} {flag} Y 400\n"
        aff += "".join(f"{kind} {flag} 0 {ending}{following} .\n" for ending in endings)
    path = write(aff, "stem/PS")
    with pytest.raises(LimitError, match=r'"stem" has more than 500,000'):
        database.ingest(path)
    assert database.ingest(path, max_letters=7).words == 801
