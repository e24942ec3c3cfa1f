from dataclasses import replace
from datetime import date
from importlib.resources import files
from itertools import combinations, pairwise
from string import Formatter

import pytest

from doublets_db.boggle.rules import RULES
from doublets_db.ladders.moves import MOVES, Moves
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.puzzle import Step
from doublets_db.sheets.wording import wording_for
from doublets_db.words.languages import LANGUAGES
from doublets_db.words.offensive import offensive_words
from tests.sheets import CLUED, PUZZLE, text_of

WORDED = [code for code in LANGUAGES if (files("doublets_db_data") / code / "sheet.toml").is_file()]
LONG_WORDS = "aaaaaaaaaa", "aaaaaaabaa", "aaaaaaabba", "aaaaaaabbb"


def phrases(language):
    """Each phrase, by its name and its place in any list."""
    return {
        (name, place): phrase
        for name, value in wording_for(language).phrases.items()
        if name not in ("numbers.singular", "page.examples", "key.unchosen")
        and not name.startswith("sounds.")
        for place, phrase in enumerate([value] if isinstance(value, str) else value)
    }


def blanks(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name}


def test_english_has_a_phrase_for_each_move_grade_and_edition():
    tables = {"moves": MOVES, "grades": GRADES, "editions": RULES}
    needed = {f"{table}.{name}" for table, names in tables.items() for name in names}
    assert needed <= wording_for("en").phrases.keys()


@pytest.mark.parametrize("language", [code for code in WORDED if code != "en"])
def test_a_language_has_every_phrase_with_the_same_blanks(language):
    english, own = phrases("en"), phrases(language)
    assert {k: blanks(v) for k, v in own.items()} == {k: blanks(v) for k, v in english.items()}
    assert all(own.values())
    untranslated = {name for (name, place), phrase in own.items() if phrase == english[name, place]}
    alike = {"page.name", "page.date", "boggle.words_worth", "boggle.letters", "boggle.points"}
    assert untranslated <= alike | {"days.date", "days.first", "days.months"}


@pytest.mark.parametrize("language", WORDED)
def test_each_choice_of_moves_has_a_true_and_clean_example(language):
    chains = [example.split() for example in wording_for(language).each("page.examples")]
    shown = {frozenset(step.move for step in Step.all_of(chain)) for chain in chains}
    assert shown == {frozenset(some) for n in (1, 2, 3) for some in combinations(MOVES, n)}
    for chain in chains:
        assert all(Moves(MOVES).joins(*step) for step in pairwise(chain)), chain
        assert offensive_words(language).keys().isdisjoint(chain)


@pytest.mark.parametrize(
    ("language", "heading", "eighth", "ninth"),
    [
        (None, "hard, par 3", "the eighth letter", "Change letter 9."),
        ("de", "schwer, 3 Schritte", "den achten Buchstaben", "den 9. Buchstaben"),
        ("es", "difícil, 3 pasos", "la octava letra", "la letra número 9"),
        ("fr", "difficile, 3 étapes", "la huitième lettre", "la lettre numéro 9"),
        ("it", "difficile, 3 passaggi", "Cambia l’ottava lettera", "la lettera numero 9"),
        ("nl", "moeilijk, 3 stappen", "de achtste letter", "de 9e letter"),
        ("pt", "difícil, 3 passos", "a oitava letra", "a 9.ª letra"),
    ],
)
def test_a_sheet_is_in_its_puzzles_language(database, language, heading, eighth, ninth):
    puzzle = replace(PUZZLE, chain=LONG_WORDS, language=language)
    plain = text_of(database.puzzle_sheet([puzzle]))
    clued = text_of(database.puzzle_sheet([replace(puzzle, style="clues")]))
    assert (heading in plain, eighth in clued, ninth in clued) == (True, True, True)
    for english in ("C A T", "Example", "answer key", "Seed"):
        assert (english in plain) == (language is None)


def test_a_language_with_no_wording_gets_english_without_its_example(database):
    sheet = text_of(database.puzzle_sheet([replace(PUZZLE, language="sv")]))
    assert ("Get from top to bottom" in sheet, "Example" in sheet) == (True, False)


def test_puzzles_in_two_languages_each_have_their_own_rule(database):
    puzzles = [replace(PUZZLE, language=code) for code in ("de", "fr")]
    sheet = text_of(database.puzzle_sheet(puzzles))
    assert sheet.index("Finde den Weg") < sheet.index("Descends") < sheet.index(": Lösungen")


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        ("en", ["0 words", "1 word", "1,200 words"]),
        ("de", ["0 Wörter", "1 Wort", "1.200 Wörter"]),
        ("fr", ["0 mot", "1 mot", "1\u00a0200 mots"]),
    ],
)
def test_numbers_take_their_languages_plural_and_separator(language, counts):
    wording = wording_for(language)
    assert [wording.counted("boggle.words", number) for number in (0, 1, 1200)] == counts


@pytest.mark.parametrize(
    ("language", "board", "footer"),
    [
        ("en", "Board 1: ", "mine, less any unfit for school; classic rules, 3 letters or more."),
        ("de", "Gitter 1: ", "ungeeigneten; klassische Regeln, ab 3 Buchstaben."),
        ("fr", "Grille 1 : ", "à l’école ; règles classiques, 3 lettres ou plus."),
        (None, "Board 1: ", "mine; classic rules, 3 letters or more."),
        ("sv", "Board 1: ", "mine; classic rules, 3 letters or more."),
    ],
)
def test_a_boggle_sheet_claims_a_filter_only_where_there_is_one(database, language, board, footer):
    dealt = replace(
        database.boggle.deal(seed=1, word_list="english-10")[0], word_list="mine", language=language
    )
    sheet = text_of(database.boggle.sheet([dealt]))
    assert (board in sheet, footer in sheet) == (True, True)


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        (None, "Mon 1 March 2027"),
        ("de", "Mo., 1. März 2027"),
        ("es", "lun 1 marzo 2027"),
        ("fr", "lun. 1er mars 2027"),
        ("it", "lun 1º marzo 2027"),
        ("nl", "ma 1 maart 2027"),
        ("pt", "seg. 1 março 2027"),
    ],
)
def test_a_sheet_prints_each_day_in_its_language(database, language, printed):
    puzzles = [replace(it, day=date(2027, 3, 1), language=language) for it in (PUZZLE, CLUED)]
    assert text_of(database.puzzle_sheet(puzzles)).count(printed) == 2


def test_a_book_of_a_series_has_a_section_for_each_month(database):
    days = {date(2027, 12, 30): "hard", date(2027, 12, 31): "easy", date(2028, 1, 1): "hard"}
    puzzles = [replace(PUZZLE, day=day, grade=grade) for day, grade in days.items()]
    sections = database.sheets.make(puzzles, book=True).sections
    assert [section.heading for section in sections] == ["December", "January"]
    assert [ladder.day for section in sections for ladder in section.ladders] == list(days)


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("cat cot", "Change the second letter."),
        ("heard guard", "Change the first 2 letters."),
        ("stream street", "Change the last 2 letters."),
        ("battle bangle", "Change letters 3 to 4."),
        ("accident dent", "Take away the first 4 letters."),
        ("coat cat", "Take away letter 2."),
        ("star superstar", "Add 5 letters at the start."),
        ("know knowledge", "Add 5 letters at the end."),
        ("to too", "Add a letter at the end."),
        ("pants parents", "Add 2 letters in the shaded boxes."),
        ("reign sign", "Take away the first 2 letters. Add a letter at the start."),
        ("quiet quite", "Reorder the letters."),
    ],
)
def test_an_instruction_says_exactly_what_to_do(step, text):
    assert wording_for("en").instructions(step.split()) == [text]


def test_a_language_has_its_own_plurals():
    assert wording_for("es").instructions(["camino", "mino", "min"]) == [
        "Quita las 2 primeras letras.",
        "Quita la última letra.",
    ]
