import random

import pytest

from doublets_db import Advice, InputError, Remedy, UnknownWordError
from doublets_db.words import builtin
from tests.remedies import failure, follow_remedies, followed, stored

NOTHING_HELPS = "No other move or larger built-in list joins them."
SEARCH_ON = Remedy("budget", action="raise", lead="To search further,")


def changes(advice):
    """For each remedy, its options with their values, or "drop"."""
    return [{it.option: it.value or it.action for it in way.changes} for way in advice.remedies]


def promises(reason):
    """The advice without a larger budget, which promises only a longer search."""
    return reason and Advice(reason.cause, *(way for way in reason.remedies if way != SEARCH_ON))


def solving(database):
    return lambda **request: promises(database.solve(**request, record=False).reason)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        (
            {"start": "school", "end": "prison"},
            {"word_list": "english-70", "moves": "change,add-remove"},
        ),
        (
            {"start": "virus", "end": "nicer", "via": "habit"},
            {"word_list": "english-80", "moves": "change,add-remove", "via": "drop"},
        ),
    ],
)
def test_one_remedy_makes_all_the_changes_that_are_needed(english, database, request_, expected):
    reason = database.solve(**request_).reason
    assert changes(reason) == [expected]
    assert database.solve(**followed(request_, reason.remedies[0])).outcome == "solved"


@pytest.mark.slow
def test_it_says_when_nothing_helps(english, database):
    assert database.solve("young", "horse").reason == f'"young" has no neighbours. {NOTHING_HELPS}'


@pytest.mark.slow
def test_a_word_to_pass_through_is_dropped_with_the_list_that_has_it(cli, database):
    cli.ingest("cat dog zat")
    reason = database.solve("cat", "dog", via="zat").reason
    assert [way.option for way in reason.remedies[0].changes] == ["word_list", "via"]


def test_the_fewest_steps_through_a_word_are_found_when_asked_for(english, database):
    request = {"start": "liked", "end": "kinds", "via": "since", "default_budget": 20_000}
    reason = database.solve(**request, steps=5).reason
    assert changes(reason) == [{"steps": 18}, {"via": "drop"}]
    assert database.solve(**request, steps=18).steps == 18


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"strategy": "queue", "revisit": True}, [{"revisit": "drop"}]),
        ({"steps": 20, "all": True, "limit": 5}, [{"steps": 5}, {"limit": "drop", "all": "drop"}]),
    ],
)
def test_giving_up_has_a_next_step_that_needs_no_larger_budget(
    english, database, options, expected
):
    request = {"start": "head", "end": "tail", "default_budget": 20_000} | options
    run = database.solve(**request)
    assert (run.outcome, changes(run.reason)) == ("gave_up", [*expected, {"budget": "raise"}])
    for remedy in promises(run.reason).remedies:
        assert database.solve(**followed(request, remedy)).outcome == "solved"


def test_a_small_budget_that_can_be_dropped_is_not_also_to_be_raised(english, database):
    assert changes(database.solve("head", "tail", budget=3).reason) == [{"budget": "drop"}]


def test_an_unknown_end_can_be_left_open(english, database):
    with pytest.raises(UnknownWordError) as raised:
        database.solve("head", "taiz")
    assert (raised.value.field, changes(raised.value.advice)) == ("end", [{"open_ends": True}])
    assert database.solve("head", "taiz", open_ends=True).outcome == "solved"


def test_compare_advises_only_its_own_options(english, database):
    with pytest.raises(UnknownWordError) as unknown:
        database.compare([("head", "taiz")])
    with pytest.raises(InputError) as refused:
        database.compare([("head", "tail")], strategies="shortest", revisit=True)
    assert unknown.value.remedies == ()
    assert refused.value.remedies == (Remedy("revisit", action="drop"),)


def random_request(chance, lists):
    name = chance.choice(list(lists))

    def word(length):
        if chance.random() < 0.06:
            length = chance.choice([3, 4, 5])
        source = lists[name] if chance.random() < 0.9 else chance.choice(list(lists.values()))
        found = chance.choice(source[length])
        return found[:-1] + "q" if chance.random() < 0.02 else found

    length = chance.choice([3, 4, 4, 5])
    request = {"start": word(length), "end": word(length), "word_list": name}
    options = [
        (0.25, "via", [word(length) for _ in range(chance.choice([1, 1, 2]))]),
        (0.2, "avoid", [word(length) for _ in range(chance.choice([1, 40]))]),
        (0.25, "steps", chance.choice([1, 2, 4, 9, 30])),
        (0.15, "strategy", chance.choice(["queue", "stack", "priority"])),
        (0.15, "budget", chance.choice([3, 100, 2_000])),
        (0.15, "moves", chance.choice(["anagram", "change,anagram", "change,add-remove"])),
        (0.1, "prefer", "common"),
        (0.05, "limit", 3),
        *((0.1, flag, True) for flag in ("count", "all", "revisit", "open_ends")),
    ]
    chosen = {option: value for share, option, value in options if chance.random() < share}
    return request | chosen | {"default_budget": 10_000}


@pytest.mark.slow
def test_every_remedy_of_500_failing_requests_works(database, cli, db_path, monkeypatch):
    monkeypatch.setattr(builtin, "LEVELS", {"english-10": 10, "english-20": 20})  # To be quick.
    chance = random.Random(1)
    lists = {
        name: {length: database.links(name).graph(length).words for length in (3, 4, 5)}
        for name in ("english-10", "english-20")
    }
    lists["mine"] = {n: chance.sample(words, 100) for n, words in lists["english-20"].items()}
    cli.ingest([word for words in lists["mine"].values() for word in words])
    before, attempt = stored(db_path), solving(database)
    failures = remedies = 0
    while failures < 500:
        request = random_request(chance, lists)
        if (advice := failure(attempt, request)) is not None:
            assert advice.remedies or NOTHING_HELPS in advice, (request, advice)
            failures += 1
            remedies += follow_remedies(
                attempt, request, is_final=lambda then: NOTHING_HELPS in then, most_steps=8
            )
    assert remedies > 500
    assert stored(db_path) == before
