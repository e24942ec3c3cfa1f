"""Advice names the page's own labels and only what can be done there."""

import re
from html import unescape

import pytest

from doublets_db import Advice, Referral, Remedy
from doublets_db.web.phrasing import in_page_terms
from doublets_db.web.puzzles import SET
from doublets_db.web.solve import SOLVE
from tests.web.browsers import text_of


@pytest.mark.parametrize(
    ("form", "typed", "remedies", "expected"),
    [
        (
            SOLVE,
            {},
            [Remedy("all", True, lead="To list them,")],
            " To list them, tick “List all the chains”.",
        ),
        (SOLVE, {"all": "on"}, [Remedy("all", True, lead="To list them,")], ""),
        (
            SOLVE,
            {"revisit": "on"},
            [Remedy("revisit", action="drop"), Remedy("strategy", "queue")],
            " Untick “Revisit words”, or set “Strategy” to queue.",
        ),
        (SOLVE, {"budget": "9"}, [Remedy("budget", action="raise")], " Raise “Budget, in chains”."),
        (SOLVE, {"budget": "500,000"}, [Remedy("budget", action="raise")], ""),
        (SOLVE, {}, [Remedy("budget", action="raise", lead="To search further,")], ""),
        (SOLVE, {}, [Remedy("steps", 5000)], ""),
        (
            SOLVE,
            {},
            [Remedy("steps", 5, also=(Remedy("count", True),))],
            " Set “Exact steps” to 5 and tick “Count the chains”.",
        ),
        (SOLVE, {}, [Remedy("steps", 5, also=(Remedy("min_words", 3),))], ""),
        (SOLVE, {}, [Remedy("moves", "change,anagram")], " Tick “Anagram”."),
        (SOLVE, {}, [Remedy("min_words", action="lower"), Referral("db.check", "To look,")], ""),
        (
            SOLVE,
            {},
            [
                Remedy("names", "keep", lead="To keep it,"),
                Remedy("word_list", "english-70", lead="Or else"),
            ],
            " Or else set “Word list” to english-70.",
        ),
        (
            SET,
            {"unique": "on", "grade": "hard"},
            [Remedy(name, action="drop") for name in ("unique", "avoid", "grade")],
            " Untick “Only one right answer”, or set “Grade” to any.",
        ),
        (SET, {}, [Remedy("word_list", action="change")], " Change “Answers from”."),
        (SET, {"number": "1000"}, [Remedy("number", action="raise")], ""),
    ],
)
def test_remedies(app, form, typed, remedies, expected):
    with app.test_request_context():
        phrases = in_page_terms(Advice("No.", *remedies), form.shown(**typed))
    assert "".join(phrase.words for phrase in phrases) == "No." + expected


def test_one_error_is_worded_for_the_form_that_met_it(client, cli):
    cli.ingest("cat coat cot")
    solve = text_of(client, "/", start="cat", end="coat")
    assert "To let a step add or drop a letter, tick “Add or drop a letter”." in solve
    play = unescape(client.send("/play", {"kind": "given", "start": "cat", "end": "coat"}).text)
    assert 'has 3 letters and "coat" has 4.</p>' in play


def test_right_to_left_words_keep_their_places_round_an_arrow(client, cli):
    cli.ingest("שלום חלום cat cot")
    assert "שלום\u200e → חלום" in text_of(client, "/", start="שלום", end="חלום")
    assert "\u200e" not in text_of(client, "/", start="cat", end="cot")


def test_a_hint_keeps_what_was_being_typed_without_scripts_too(client, cli, database):
    cli.ingest("cat cot dot dog")
    game = database.play("cat", "dog")
    page = client.send(f"/play/{game.id}", {"do": "hint", "word": "co"}, follow_redirects=True).text
    assert re.search(r'id="move-word"[^>]* value="(\w*)"', page)[1] == "co"
