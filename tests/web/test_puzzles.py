import html
import re
from dataclasses import replace
from itertools import combinations

import pytest

from doublets_db import OwnPuzzle

pytestmark = [pytest.mark.usefixtures("english"), pytest.mark.slow]

RHYMES = "bat cat fat hat mat pat rat sat vat bet get jet let met net pet set vet wet yet bit"
PAIRS = list(combinations(RHYMES.split(), 2))


def next_set(client, database):
    """Press "Set the next puzzles" on the page of the collection Term."""
    page = client.get(client.home + "/puzzles/collection?name=Term").text
    request = html.unescape(re.search(r'value="([^"]*)">Set the next puzzles', page)[1])
    answer = client.send("/puzzles", {"remedy": request})
    assert answer.status_code == 303
    assert "aria-invalid" not in client.get(answer.location).text
    return database.drafts.show(int(answer.location.rpartition("/")[2]))


@pytest.mark.parametrize(("count", "prompt"), [(61, None), (210, None), (210, "Say “so”. " * 20)])
def test_the_next_puzzles_come_from_a_long_file_of_pairs(client, database, count, prompt):
    pairs = [OwnPuzzle(pair, prompt) for pair in PAIRS[:count]]
    database.puzzles(pairs=pairs, number=2, collection="Term")
    assert [(it.start, it.end) for it in next_set(client, database)] == PAIRS[2:4]


@pytest.mark.parametrize("per_page", [61, 5000])
def test_the_next_puzzles_follow_a_set_with_any_number_on_a_page(client, database, per_page):
    database.collections.add(
        "Term", replace(database.puzzles(number=2), sheet={"per_page": per_page})
    )
    assert len(next_set(client, database)) == 2


def test_the_next_puzzles_avoid_a_long_list_of_words(client, database):
    words = [row["word"] for row in database.lists.export("english-35")]
    avoided = [word for word in words if len(word) == 4 and "e" in word]
    database.puzzles(avoid=avoided, number=2, seed=1, collection="Term")
    assert not any("e" in word for puzzle in next_set(client, database) for word in puzzle.chain)


def test_the_next_puzzles_after_a_data_set_are_as_many_as_a_draft_holds(client, database):
    database.puzzles(length=3, steps=2, number=1001, share_ends=True, seed=1, collection="Term")
    assert len(next_set(client, database)) == 1000


def test_too_many_pairs_are_refused_before_any_is_set(client):
    answer = client.send("/puzzles", {"pairs": "cat dog\n" * 1001, "share_ends": "on"})
    assert answer.status_code == 400
    assert "and there are more" in answer.text
