"""Lists in other languages, from ingest to boards and sheets."""

import re
from itertools import product
from pathlib import Path

import pytest

from doublets_db.words import builtin
from tests.sheets import text_of


def drawn(database, board):
    solved = database.boggle.solve(board)
    capital = database.lists.open(solved.word_list).letters.capital
    return ["".join(map(capital, row)) for row in solved.grid]


def found(cli, board, *arguments):
    solved = cli.json("boggle", "solve", board, *arguments)
    return {each["word"] for each in solved["words"]}


def rarities(cli, name="mine"):
    return {row["word"]: row["rarity"] for row in cli.json("lists", "export", name)}


@pytest.fixture
def without_extra(monkeypatch):
    monkeypatch.setattr("doublets_db.extras.find_spec", lambda name: None)


@pytest.fixture
def english_words():
    return builtin.words_of_length("english-80", 4).words


@pytest.mark.parametrize("tactic", ["board", "dictionary", "plain"])
def test_a_tile_serves_for_a_letters_final_form(cli, tactic):
    cli.ingest("φως σως מים")
    for board in "ΦΩ/ΣΠ", "ΦΩ/ΠΣ", "φω/ςπ":
        assert found(cli, board, "--tactic", tactic) == {"φως"}
    assert found(cli, "מי/מא", "--tactic", tactic) == {"מים"}


def test_a_greek_game_is_judged_and_shown_as_greek_is_written(cli, database):
    cli.ingest("φως πως σως")
    (checked,) = database.boggle.check("ΦΩ/ΣΠ", ["φωσ"])
    assert (checked.word, checked.verdict, checked.path) == (
        "φως",
        "valid",
        [(0, 0), (0, 1), (1, 0)],
    )
    game = database.boggle.score("ΦΩ/ΣΠ", {"one": ["ΦΩΣ"]})
    assert (game.players[0].words, game.missed, game.unusual) == (["φως"], ["πως"], [])
    for dealt in database.boggle.deal(number=5, seed=1, min_words=1):
        assert "ς" not in dealt.board
        assert len(dealt.key) == dealt.word_count


@pytest.mark.slow
def test_turkish_capitals_need_the_language(cli):
    assert "add --language tr" in cli.error("ingest", "-", input="KIZ\nKİR\n")
    cli.ingest("KIZ KİR", "--language", "tr")
    assert set(rarities(cli)) == {"kız", "kir"}


@pytest.mark.slow
def test_turkish_is_typed_and_drawn_with_its_own_capitals(cli, database):
    cli.ingest("bir kir kır", "--language", "tr")
    assert cli.json("solve", "BİR", "KIR")["chain"] == ["bir", "kir", "kır"]
    assert drawn(database, "KI/Rİ") == ["KI", "Rİ"]
    assert "B  İ" in cli("boggle", "check", "bi/rı", "bir").stdout
    sheet = text_of(database.puzzle_sheet(database.puzzles(start="bir", end="kır")))
    assert "BİRKIR" in sheet.replace(" ", "")


@pytest.mark.slow
def test_folding_keeps_a_languages_own_letters(cli):
    cli.ingest("año ano más", "--language", "es", "--fold-accents")
    assert set(rarities(cli)) == {"año", "ano", "mas"}


@pytest.mark.parametrize("language", [[], ["--language", "de"]])
@pytest.mark.slow
def test_sharp_s_folds_to_two_letters_on_one_tile(cli, language):
    cli.ingest("fuß", "--fold-accents", *language)
    assert found(cli, "fu/ss") == found(cli, "fu/ßa") == {"fuss"}


@pytest.mark.slow
def test_sharp_s_is_never_drawn_as_two_letters(cli, database):
    cli.ingest("fuß", "--language", "de")
    assert drawn(database, "FU/ẞA") == ["FU", "ßA"]
    assert "SS" not in cli("boggle", "check", "fu/ßa", "fuß").stdout


def test_russian_yo_folds(cli):
    cli.ingest("мёд мел", "--fold-accents")
    assert cli.json("solve", "мед", "мел")["steps"] == 1


def test_joiners_dots_and_ligatures_need_no_option(cli):
    assert cli.ingest("می\u200cروم col·legi ﬁne")["skipped"] == {}
    assert set(rarities(cli)) == {"میروم", "collegi", "fine"}


@pytest.mark.slow
def test_german_nouns_need_no_option_and_its_abbreviations_are_names(cli):
    cli.ingest("Haus Maus Laus raus GmbH", "--language", "de")
    assert set(rarities(cli)) == {"haus", "maus", "laus", "raus"}


@pytest.mark.slow
def test_a_language_is_gained_and_changed_only_on_request(cli):
    cli.ingest("casa cosa")
    assert cli.ingest("casa cosa", "--language", "es")["status"] == "updated"
    again = cli.ingest("casa cosa")
    assert (again["status"], again["language"]) == ("unchanged", "es")
    refusal = cli.error("ingest", "-", "--name", "mine", "--language", "it", input="casa\ncosa\n")
    assert "The same words, in Spanish, are already stored" in refusal
    assert cli.json("lists")[0]["language"] == "es"


@pytest.mark.slow
def test_rarity_comes_from_wordfreq(cli):
    result = cli.ingest("und Fuß schön Zwetschge Qwrtzu", "--language", "de", "--fold-accents")
    rarity = rarities(cli)
    assert result["rarity_from"] == "wordfreq"
    assert 0 == rarity["und"] < rarity["fuss"] < rarity["zwetschge"] <= rarity["qwrtzu"] == 16
    assert rarity["schoen"] <= 2
    assert cli.json("db", "check")["ok"]
    cli("ingest", "-", "--from", "mine", "--replace", input="Haus\n")
    assert rarities(cli) == rarity | {"haus": 1}


@pytest.mark.slow
def test_a_name_and_quoted_english_do_not_make_a_word_common(cli):
    cli.ingest("marc more mort lune mare part", "--language", "fr")
    alone = rarities(cli)
    cli.ingest("marc more mort lune mare part Marc", "--language", "fr", name="named")
    assert rarities(cli, "named")["marc"] >= alone["marc"] + 3
    assert alone["more"] > alone["mare"]


@pytest.mark.slow
def test_top_keeps_the_commonest(cli):
    result = cli.ingest("zaino casa orzaga agua", "--language", "es", "--top", 2)
    assert (set(rarities(cli)), result["rarer"]) == ({"casa", "agua"}, 2)


@pytest.mark.parametrize(("header", "kept"), [("count", "cut dog"), ("rank", "cat cot")])
def test_top_goes_by_a_lists_own_numbers(cli, header, kept):
    cli.ingest(f"word,{header} cat,1 cot,1000 cut,1001 dog,1002", "--top", 2)
    assert set(rarities(cli)) == set(kept.split())


def test_top_needs_something_to_go_by(cli):
    assert "Add --language" in cli.error("ingest", "-", "--top", 1, input="cat\ndog\n")


@pytest.mark.slow
def test_max_letters_leaves_out_longer_words_and_says_so(cli):
    assert cli.ingest("cat horse", "--max-letters", 4)["skipped"] == {"over_max_letters": 1}
    assert "longer than was asked for" in cli.error("neighbors", "horse")
    assert "no word of 2 letters" in cli.error("ingest", "-", "--max-letters", 2, input="cat\n")
    cli("ingest", "--from", "english-10", "--max-letters", 2, "--name", "short")
    assert set(map(len, rarities(cli, "short"))) == {2}


def test_without_the_extra_the_letters_still_work(cli, without_extra):
    result = cli.ingest("KIZ KİR", "--language", "tr")
    assert rarities(cli) == {"kız": 0, "kir": 0}
    assert ".[languages]" in result["advice"][0]
    assert ".[languages]" in cli.error("ingest", "--from", "mine", "--top", 1, "--name", "top")


@pytest.mark.slow
def test_a_large_english_list_borrows_the_built_in_rarities(cli, english_words, without_extra):
    summary = cli("ingest", "-", "--name", "mine", input="\n".join([*english_words, "qzqz"])).stdout
    assert "Taken as English, with rarities from the built-in lists." in summary
    assert rarities(cli) == builtin.words_of_length("english-80", 4).rarities() | {"qzqz": 16}
    assert cli.json("db", "check")["ok"]


@pytest.mark.slow
def test_a_small_or_mixed_list_is_not_taken_for_english(cli, english_words):
    assert cli.ingest(english_words[:999])["language"] is None
    others = ["".join(each) for each in product("aeiouxyzq", repeat=4)]
    mixed = cli.ingest(english_words + others, name="mixed")
    assert (mixed["language"], mixed["rarity_from"]) == (None, None)
    assert "add --language" in mixed["advice"][0]


@pytest.mark.parametrize(
    ("options", "hidden"),
    [
        (["--language", "fr"], {"pute", "enculé", "encule"}),
        (["--language", "de"], {"fotze"}),
        (["--language", "sv"], set()),
        ([], {"pute", "enculé", "encule", "fotze"}),
    ],
)
@pytest.mark.slow
def test_a_list_has_its_languages_filter_or_else_every_one(cli, database, options, hidden):
    words = {"pute", "enculé", "encule", "fotze", "table"}
    cli.ingest(sorted(words), *options)
    word_list = database.lists.open()
    assert words & word_list.rude_words == words & word_list.blocked_words == hidden
    assert all(word in word_list for word in words)


def test_a_word_that_is_unfit_only_in_another_language_is_explained(cli):
    cli.ingest("bite kite kits")
    assert "mine has no language" in cli.error("puzzle", "--start", "bite")
    cli.ingest("bite kite kits", "--language", "en")
    assert cli.json("puzzle", "--start", "bite", "--end", "kits")[0]["steps"] == 2


@pytest.mark.slow
def test_nothing_english_is_said_of_a_finnish_word(cli, database):
    cli.ingest("pain main mais mail", "--language", "fi")
    assert not database.define("pain").senses
    assert database.define("pain").clue is None
    (puzzle,) = database.puzzles(start="pain", end="mais", clues=True)
    assert puzzle.clues == (None, None, None)
    assert "No related pairs are known" in cli.error("puzzle", "--related")
    assert "No ages are known" in cli.error("puzzle", "--age", 8)
    assert "english-" not in cli.error("solve", "pain", "rain")


@pytest.mark.slow
def test_a_collection_is_printed_in_its_language(cli, database):
    cli.ingest("haus maus raus raum", "--language", "de")
    database.puzzles(start="haus", end="raum", collection="week")
    assert "Datum" in text_of(database.puzzle_sheet(database.collections.show("week")))


@pytest.mark.parametrize(("options", "length"), [(["--language", "it"], 3), ([], 5)])
def test_boards_are_dealt_from_a_languages_own_letters(cli, database, options, length):
    cli.ingest(["".join(each) for each in product("aioz", repeat=length)], *options)
    tiles = {tile for dealt in database.boggle.deal(number=5, seed=1) for tile in dealt.board}
    assert tiles == set("aioz/")


@pytest.mark.parametrize(
    ("start", "end", "move"), [("πας", "πασα", "add-remove"), ("σαν", "νας", "anagram")]
)
def test_a_final_letter_is_the_same_letter_when_it_moves(cli, start, end, move):
    cli.ingest("πας πασα σαν νας")
    assert cli.json("solve", start, end, "--moves", move)["steps"] == 1
    cli("check", start, end, "--moves", move)


@pytest.mark.slow
def test_a_dealt_boards_key_leaves_out_its_languages_rude_words(cli, database):
    cli.ingest("sau aus", "--language", "de")
    Path("cubes").write_text("\n".join(letter * 6 for letter in "saux"))
    (dealt,) = database.boggle.deal(cubes="cubes", seed=1)
    assert (dealt.word_count, [found.word for found in dealt.key]) == (2, ["aus"])
    assert not re.search(r"\bsau\b", text_of(database.boggle.sheet([dealt])))


def test_a_list_with_no_language_has_english_meanings_only_if_it_seems_english(cli, database):
    cli.ingest("gift haus maus hund katze")
    meaning = database.define("gift")
    assert (meaning.senses, meaning.clue) == ([], None)
    assert "does not seem to be English" in meaning.problem
    cli.ingest("gift house mouse hund katze", name="mostly")
    assert database.define("gift").senses


@pytest.mark.slow
def test_a_catalan_word_is_as_common_without_its_dot(cli):
    cli.ingest("il·lusió col·legi", "--language", "ca")
    assert rarities(cli) == {"illusió": 2, "collegi": 2}


def test_small_kana_are_large_where_accents_are_ignored(cli):
    cli.ingest("きゃく", "--fold-accents")
    assert cli.json("boggle", "check", "きや/くあ", "きゃく")[0]["verdict"] == "valid"
