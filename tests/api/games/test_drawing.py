import random

import pytest

from doublets_db import InputError
from tests.remedies import follow_remedies
from tests.support import strings


def refusal(database, **request):
    with pytest.raises(InputError) as raised:
        database.play_random(seed=1, **request)
    return raised.value.field, raised.value.cause


def test_what_is_left_open_is_eased(cli, database):
    cli.ingest("cat cot dot")
    assert database.play_random().par == 2


def test_an_impossible_request_names_its_field_and_what_there_is(cli, database):
    cli.ingest("cat cot dot cold cord card brain train trait")
    assert refusal(database, length=20) == (
        "length", "mine has no doublet of 20 letters to draw. It has them of 3 to 5 letters.",
    )  # fmt: skip
    assert refusal(database, length=3, steps=9)[0] == "steps"
    assert refusal(database, grade="hard") == (
        "grade", "mine has no hard doublet to draw. It has easy ones.",
    )  # fmt: skip
    cli.ingest("cat dog", "--replace")
    assert refusal(database) == ("word_list", "mine has no doublet to draw.")


@pytest.mark.slow
def test_the_steps_asked_for_are_par_in_a_list_with_rare_words(cli, database):
    chance = random.Random(3)
    words = chance.sample(strings("bcdf", 4), 70)
    cli.ingest(["word,rarity", *(f"{word},{chance.choice([8, 8, 9])}" for word in words)])
    assert {database.play_random(steps=4, seed=seed).par for seed in range(25)} == {4}


@pytest.mark.slow
def test_advice_on_a_random_doublet_works(english, cli, database):
    cli.ingest("cat dog", name="bare")
    cli.ingest("cat cot cog dot dog cut cold cord card ward warm")
    chance, followed = random.Random(1), 0
    values = {"length": [1, 3, 4, 5, 20], "steps": [2, 4, 30], "grade": ["easy", "hard"]}

    def attempt(**request):
        game = database.play_random(seed=1, **request)
        assert request.get("length", len(game.start)) == len(game.start)
        assert request.get("steps", game.par) == game.par

    for name in ["bare"] * 2 + ["mine"] * 30:
        request = {
            key: chance.choice(some) for key, some in values.items() if chance.random() < 0.6
        }
        followed += follow_remedies(attempt, request | {"word_list": name})
    assert followed > 20
