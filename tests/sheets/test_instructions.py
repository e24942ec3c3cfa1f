import pytest

from doublets_db.sheets.instructions import instructions
from doublets_db.sheets.wording import wording_for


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
    assert instructions(wording_for("en"), step.split()) == [text]


def test_a_language_has_its_own_plurals():
    assert instructions(wording_for("es"), ["camino", "mino", "min"]) == [
        "Quita las 2 primeras letras.",
        "Quita la última letra.",
    ]
