from dataclasses import asdict, replace
from itertools import combinations, pairwise
from string import Formatter

import pytest

from doublets_db.boggle.rules import RULES
from doublets_db.ladders.moves import MOVES, Moves
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.puzzle import Puzzle, Step
from doublets_db.sheets.boggle_sheet import boggle_sheet
from doublets_db.sheets.puzzle_sheet import puzzle_sheet
from doublets_db.sheets.sheet_languages import WORDINGS
from doublets_db.sheets.sheet_wording import ENGLISH
from doublets_db.words.offensive import offensive_words
from tests.sheets import text_of

TRANSLATED = ["de", "es", "fr", "it", "nl", "pt"]
PUZZLE = Puzzle(
    chain=("aaaaaaaaaa", "aaaaaaabaa", "aaaaaaabba", "aaaaaaabbb"),
    prompt=None,
    clues=(None,) * 4,
    grade="hard",
    fewest_steps=3,
    count=1,
    shortcut=None,
    key_shortcut=None,
    others=(),
    style="plain",
    moves=("change",),
    age=None,
    seed=7,
    word_list="mine",
    judge="mine",
)


def sheet_in(language, **changes):
    return text_of(puzzle_sheet([replace(PUZZLE, language=language, **changes)]))


def phrases(wording):
    """Each phrase, by its field and its key or place there."""
    found = {}
    for name, value in asdict(wording).items():
        if isinstance(value, str):
            found[name, None] = value
        elif name not in ("singular", "examples"):
            items = value.items() if isinstance(value, dict) else enumerate(value)
            found |= {(name, key): phrase for key, phrase in items}
    return found


def blanks(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name}


def test_english_has_a_phrase_for_each_move_grade_and_edition():
    assert [*ENGLISH.moves, *ENGLISH.grades, *ENGLISH.editions] == [*MOVES, *GRADES, *RULES]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_language_has_every_phrase_with_the_same_blanks(language):
    english, own = phrases(ENGLISH), phrases(WORDINGS[language])
    assert {k: blanks(v) for k, v in own.items()} == {k: blanks(v) for k, v in english.items()}
    assert all(own.values())
    alike = {name for (name, key), phrase in own.items() if phrase == english[name, key]}
    assert alike <= {"name", "date", "words_worth", "letters", "points"}


@pytest.mark.parametrize("language", WORDINGS)
def test_each_choice_of_moves_has_a_true_and_clean_example(language):
    chains = [example.split() for example in WORDINGS[language].examples]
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
def test_a_sheet_is_in_its_puzzles_language(language, heading, eighth, ninth):
    plain, clued = sheet_in(language), sheet_in(language, style="clues")
    assert (heading in plain, eighth in clued, ninth in clued) == (True, True, True)
    for english in ("C A T", "Example", "answer key", "Seed"):
        assert (english in plain) == (language is None)


def test_a_language_with_no_wording_gets_english_without_its_example():
    sheet = sheet_in("sv")
    assert ("Get from top to bottom" in sheet, "Example" in sheet) == (True, False)


def test_puzzles_in_two_languages_each_have_their_own_rule():
    sheet = text_of(puzzle_sheet([replace(PUZZLE, language=code) for code in ("de", "fr")]))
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
    wording = WORDINGS[language]
    assert [wording.counted(wording.words, number) for number in (0, 1, 1200)] == counts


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
    dealt = replace(database.boggle.deal(seed=1)[0], word_list="mine", language=language)
    sheet = text_of(boggle_sheet([dealt], 1))
    assert (board in sheet, footer in sheet) == (True, True)
