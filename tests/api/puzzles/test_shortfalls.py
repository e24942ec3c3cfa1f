import random

import pytest

from doublets_db import DoubletsError, GaveUpError, Remedy
from doublets_db.errors import NoPuzzleError
from doublets_db.puzzles import effort
from tests.remedies import followed, stored

pytestmark = pytest.mark.usefixtures("english")


@pytest.mark.parametrize(
    ("options", "field", "fact"),
    [
        ({"length": 12}, "length", r"longest that was found has \d steps"),
        ({"length": 12, "related": True}, "length", r"Related pairs have \d to \d letters"),
        ({"length": 14, "age": 8}, "length", r"words for age 8 have \d to \d+ letters"),
        ({"length": 40}, "length", r"words of english-35 have 2 to \d+ letters"),
        ({"steps": 30}, "steps", r"longest that was found has \d+ steps"),
    ],
)
def test_an_impossible_request_is_an_error_that_says_what_exists(database, options, field, fact):
    with pytest.raises(NoPuzzleError, match=fact) as raised:
        database.puzzles(**options, seed=1)
    assert raised.value.field == field
    assert raised.value.remedies


@pytest.mark.slow
def test_words_that_no_fair_ladder_can_hold_are_offered_clues(database):
    with pytest.raises(NoPuzzleError, match="one step from") as raised:
        database.puzzles(with_words="address,business,century", age=8)
    assert (raised.value.field, [it.option for it in raised.value.remedies]) == (
        "with_words",
        ["clues"],
    )


def test_a_remedy_for_two_shortfalls_is_offered_once(database):
    with pytest.raises(NoPuzzleError) as raised:
        database.puzzles(theme="cat,dog", grade="hard", number=1, seed=1)
    assert [it.option for it in raised.value.remedies].count("grade") == 1


@pytest.mark.slow
def test_a_search_that_gives_up_keeps_what_it_found(database, cli, monkeypatch):
    monkeypatch.setattr(effort, "_FOR_A_SET", 2000)
    monkeypatch.setattr(effort, "_FOR_EACH_PUZZLE", 0)
    found = database.puzzles(number=200, length=5, seed=1)
    assert (found.gave_up, 0 < len(found) < 200) == (True, True)
    assert f"Gave up after finding {len(found)} " in found.shortfalls[0]
    assert len(cli.json("puzzle", "--number=200", "--length=5", "--seed=1", code=3)) == len(found)
    with pytest.raises(GaveUpError):
        database.puzzles(steps=30)


def random_request(chance, words):
    choices = {
        "length": [2, 3, 4, 5, 9],
        "steps": [1, 2, 3, 5, 9, 30, "2-4", "12-30"],
        "number": [1, 3, 40, 201],
        "grade": ["easy", "medium", "hard"],
        "age": [5, 8, 8, 12],
        "unique": [True],
        "clues": [True],
        "shuffle": [True],
        "moves": ["change,anagram", "add-remove"],
        "avoid": [chance.sample(words, 30)],
        "collection": ["term"],
        "ramp": [True],
        "daily_from": ["2027-01-06", "2027-02-01", "2027-02-30"],
    }
    request = {name: chance.choice(its) for name, its in choices.items() if chance.random() < 0.25}
    first, second, *more = chance.sample(words, 6)
    alike = chance.choice([word for word in words if len(word) == len(first) and word != first])
    kinds = [{}, {}, {"related": True}, {"with_words": more}, {"with_words": more}]
    kinds += [{"start": first}, {"start": first, "end": alike}, {"pairs": [(first, second)]}]
    outside = first[:-1] + "q"
    kinds += [{"theme": [first, alike, outside, *more]}, {"start": outside, "end": alike}]
    kinds += [{"theme": [first, alike, outside, *more], "open_ends": True}]
    return request | chance.choice(kinds) | {"seed": chance.randrange(1000), "record": False}


def outcome(database, request):
    """The set if there is one, and otherwise the error."""
    try:
        return database.puzzles(**request)
    except DoubletsError as error:
        return error


def check_remedy(database, request, before, note, remedy):
    assert "collection" not in [change.option for change in remedy.changes]
    request = followed(request, remedy)
    after, story = outcome(database, request), f"{note} Then {request}"
    if isinstance(before, DoubletsError) and not isinstance(before, NoPuzzleError | GaveUpError):
        # The options were refused before any search, so the search may have its own cause.
        assert not isinstance(after, DoubletsError) or after.cause != before.cause, story
        return
    if isinstance(after, DoubletsError):
        assert "no clues to shuffle" in after.cause, f"{story} said: {after}"
    elif remedy.lead.startswith("To pair") and not isinstance(before, DoubletsError):
        assert set(before.unplaced) - set(after.unplaced), story
    elif remedy.lead.startswith("To pair"):
        assert after.puzzles, story
    elif remedy.lead.startswith("To have every word"):
        barred = "".join(it for it in after.shortfalls if it.startswith("Avoided, or unfit"))
        assert all(f'"{word}"' in barred for word in after.unplaced), story
    elif remedy.lead.startswith("To place"):
        named = note.cause.split(". ")[-1] if remedy.lead == "To place them," else remedy.lead
        assert not [word for word in after.unplaced if f'"{word}"' in named] or request.get(
            "number"
        ), story
    elif remedy.lead:
        assert len(after.unplaced) < len(before.unplaced), story
    elif not isinstance(before, DoubletsError):
        assert len(after) == request.get("number", 10), story


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_every_remedy_of_a_hundred_failing_requests_works(database, cli, db_path, seed):
    chance = random.Random(seed)
    short = [row["word"] for row in database.lists.export("english-35") if 2 < len(row["word"]) < 6]
    words = chance.sample([word for word in short if set(word) <= set("aeiobcdlmnprst")], 500)
    cli.ingest(words)
    database.puzzles(length=3, steps=2, number=5, collection="term", daily_from="2027-01-04")
    rows, failures, remedies = stored(db_path), 0, 0
    while failures < 100:
        request = random_request(chance, words)
        result = outcome(database, request)
        is_error = isinstance(result, DoubletsError)
        assert not is_error or result.field, request
        notes = [result.advice] if is_error else result.shortfalls + result.notes
        failures += bool(notes)
        for note in notes:
            for remedy in (way for way in note.remedies if isinstance(way, Remedy)):
                check_remedy(database, request, result, note, remedy)
                remedies += 1
    assert remedies > 50
    assert stored(db_path) == rows
