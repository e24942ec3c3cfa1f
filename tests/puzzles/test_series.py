from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations, groupby

import pytest

from doublets_db import InputError

pytestmark = pytest.mark.usefixtures("english")

GRADES = ["easy", "medium", "hard"]


def difficulty(puzzle):
    return GRADES.index(puzzle.grade), puzzle.steps


def assert_is_series(puzzles, first, number):
    assert [it.day for it in puzzles] == [first + timedelta(n) for n in range(number)]
    assert len({frozenset((it.start, it.end)) for it in puzzles}) == number
    gaps = [
        (later.day - earlier.day).days
        for earlier, later in combinations(puzzles, 2)
        if {earlier.start, earlier.end} & {later.start, later.end}
    ]
    assert min(gaps, default=28) >= 28


def assert_weeks_climb(puzzles):
    for _, week in groupby(puzzles, lambda it: it.day.isocalendar()[:2]):
        climb = list(map(difficulty, week))
        assert climb == sorted(climb)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(7))
@pytest.mark.parametrize(("related", "number"), [(True, 366), (True, 90), (False, 365)])
def test_a_ramped_series_climbs_each_week_whatever_day_it_begins(database, related, number, seed):
    first = date(2028, 1, 1 + seed)
    found = database.puzzles(related=related, ramp=True, daily_from=first, number=number, seed=seed)
    assert_is_series(found, first, number)
    assert_weeks_climb(found)
    assert {it.grade for it in found if it.day.weekday() == 0} == {"easy"}
    assert {it.grade for it in found if it.day.weekday() == 6} == {"hard"}
    assert all(it.is_fair and it.steps >= 3 and bool(it.prompt) == related for it in found)
    assert (found.shortfalls, found.notes) == ((), ())


@pytest.mark.slow
def test_a_series_that_falls_short_has_no_gap_and_says_what_it_lacks(database):
    options = {"related": True, "ramp": True, "age": 8, "number": 365, "seed": 1}
    found = database.puzzles(daily_from="2027-01-01", **options)
    assert_is_series(found, date(2027, 1, 1), len(found))
    assert_weeks_climb(found)
    assert f"Only {len(found)} related puzzles" in found.shortfalls[0]
    assert "hard puzzles" in found.notes[0]
    assert database.drafts.show(database.drafts.add(found).id) == found


def test_days_alone_change_nothing_else_in_a_short_set(database):
    dated = database.puzzles(daily_from="2028-02-27", seed=1)
    assert_is_series(dated, date(2028, 2, 27), 10)
    assert [replace(it, day=None) for it in dated] == list(database.puzzles(seed=1))


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"related": True}, {"length": 5, "clues": True}])
def test_a_ramp_with_no_days_has_a_third_of_each_grade(database, options):
    found = database.puzzles(ramp=True, number=100, seed=1, **options)
    assert Counter(it.grade for it in found) == {"easy": 34, "medium": 33, "hard": 33}
    assert list(found) == sorted(found, key=difficulty)
    assert len({end for it in found for end in (it.start, it.end)}) == 200
    assert database.sheets.make(found, book=True).left_out == 0


def test_a_ramp_of_one_grade_climbs_by_steps(database):
    found = database.puzzles(ramp=True, grade="medium", number=6, seed=1)
    assert [it.steps for it in found] == sorted(it.steps for it in found)
    assert ({it.grade for it in found}, found[0].steps < found[-1].steps) == ({"medium"}, True)


def test_own_pairs_keep_their_order_unless_they_are_ramped(database):
    pairs = ["head tail", "cat dog", "cold warm"]
    dated = database.puzzles(pairs=pairs, daily_from="2027-01-04")
    assert [(it.start, it.day.day) for it in dated] == [("head", 4), ("cat", 5), ("cold", 6)]
    assert [it.start for it in database.puzzles(pairs=pairs, ramp=True)] == ["cat", "cold", "head"]


@pytest.mark.parametrize("clues", [False, True])
@pytest.mark.slow
def test_a_spelling_lists_days_outlast_a_swap(database, clues):
    found = database.puzzles(
        with_words="rain,cold,ship", clues=clues, daily_from="2027-01-04", seed=1
    )
    swapped = database.drafts.swap(database.drafts.add(found).id, 1)
    assert [it.day.day for it in swapped] == list(range(4, 4 + len(found)))


@pytest.mark.slow
def test_a_year_keeps_its_days_and_rules_through_swaps_and_a_collection(database):
    year = database.puzzles(related=True, ramp=True, daily_from="2027-01-04", number=365, seed=1)
    draft = database.drafts.add(year)
    for number in (1, 7, 14, 100, 200, 364):
        draft = database.drafts.swap(draft.id, number)
        assert draft[number - 1].chain != year[number - 1].chain
    assert [it.grade for it in draft] == [it.grade for it in year]
    database.collections.add("year", database.drafts.restyle(draft.id, "clues"))
    assert_is_series(database.collections.show("year"), date(2027, 1, 4), 365)


def test_a_collection_has_one_puzzle_a_day_and_names_the_next(database):
    options = {"number": 3, "collection": "term"}
    database.puzzles(daily_from="2027-01-30", seed=1, **options)
    for record in (True, False):
        with pytest.raises(InputError, match="has puzzles up to 2027-02-01") as raised:
            database.puzzles(daily_from="2027-02-01", record=record, **options)
    database.puzzles(daily_from=raised.value.remedies[0].value, seed=2, **options)
    days = [it.day for it in database.collections.show("term")]
    assert days == [date(2027, 1, 30) + timedelta(n) for n in range(6)]


@pytest.mark.slow
def test_a_collection_can_be_shown_as_a_series_without_being_changed(database, cli):
    for seed in (1, 2):
        database.puzzles(ramp=True, number=7, seed=seed, collection="term")
    shown = database.collections.show("term", ramp=True, daily_from="2027-01-06")
    assert_weeks_climb(shown)
    assert len(database.sheets.make(shown).sections) == 1
    rows = cli.json("collections", "show", "term", "--ramp", "--daily-from", "2027-01-06")
    assert [(row["day"], row["start"]) for row in rows] == [(str(it.day), it.start) for it in shown]
    assert {row["day"] for row in cli.json("collections", "show", "term")} == {None}
