"""A remedy is a promise. This follows each one that a failing request offers, to its end."""

import re
import sqlite3
from contextlib import closing

from doublets_db import DoubletsError, Remedy


def followed(request, remedy, choose=None):
    """The request's keywords after the remedy. `choose(request, remedy)` gives an open value."""
    request = dict(request)
    for change in remedy.changes:
        if change.action == "drop":
            assert change.option in request, f"{change} drops what {request} does not have"
            del request[change.option]
        elif change.value is not None:
            request[change.option] = change.value
        else:
            assert choose, f"{change} leaves the value to the user, so pass `choose`"
            request[change.option] = choose(request, change)
    return request


def failure(attempt, request):
    """The advice that `attempt(**request)` raises or returns. None means that it succeeded."""
    try:
        return attempt(**request)
    except DoubletsError as error:
        return error.advice


def follow_remedies(attempt, request, *, choose=None, is_final=None, most_steps=5):
    """Assert that each remedy succeeds, or meets another cause with its own way out.

    `attempt` is as for `failure`, and is the place to assert what was stored. `is_final(advice)`
    accepts one that says that nothing can help. Returns how many remedies were followed.
    """

    def follow(request, advice, causes):
        assert len(causes) <= most_steps, f"The advice for {request} goes on and on: {causes}"
        count = 0
        for remedy in (way for way in advice.remedies if isinstance(way, Remedy)):
            changed = followed(request, remedy, choose)
            count += 1
            if (then := failure(attempt, changed)) is not None:
                story = f"{request} said {advice!r}, and then {changed} said {then!r}"
                assert _without_numbers(then) not in causes, f"The same cause: {story}"
                assert then.remedies or (is_final and is_final(then)), f"A dead end: {story}"
                count += follow(changed, then, [*causes, _without_numbers(then)])
        return count

    advice = failure(attempt, request)
    return 0 if advice is None else follow(request, advice, [_without_numbers(advice)])


def stored(path, but=()):
    """The rows of each table but those named, to compare before and after."""
    with closing(sqlite3.connect(path)) as connection:
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        names = [name for (name,) in connection.execute(tables) if name not in but]
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in names}


def _without_numbers(advice):
    """A count is masked, so "only 3 fit" and "only 4 fit" are one cause. "english-50" stays."""
    return re.sub(r"(?<![\w-])\d[\d,]*", "N", advice.cause)
