import random
from dataclasses import replace

import pytest

from tests.remedies import follow_remedies, stored

pytestmark = pytest.mark.usefixtures("english")

CHAINS = [
    "head heal teal taal tail", "fish fash lash lakh lake", "cat coat boat", "cat act ace",
    "cat cot dot dog", "wet bet bey dey dry", "cat cats acts act",
]  # fmt: skip
LISTS = ["mine", "english-35", "english-50"]


@pytest.fixture
def words(cli, database):
    cli.ingest("cat cot coat boat boot dot dog act cats")
    for name in ("english-10", "english-20", "english-70"):
        database.links(name)


@pytest.mark.slow
def test_advice_on_a_chain_works_and_keeps_only_a_valid_one(words, database, db_path):
    chance, followed, before = random.Random(1), 0, stored(db_path, but=["doublet_games"])

    def attempt(**request):
        checked = database.check(**request)
        assert bool(checked.game_id) == (checked.valid and "record" in request)
        return checked.problem

    for _ in range(60):
        request = {"chain": chance.choice(CHAINS), "word_list": chance.choice(LISTS)}
        request |= chance.choice([{}, {"record": True}])
        request |= chance.choice(
            [{}, {}, {"date": "2026-03-04"}, {"date": "2999-01-01"}, {"date": "x"}]
        )
        followed += follow_remedies(attempt, request, is_final=lambda advice: "is not in" in advice)
    assert followed > 40
    assert stored(db_path, but=["doublet_games"]) == before


@pytest.mark.slow
def test_advice_on_a_hint_works_and_stores_nothing(words, database, db_path):
    chance, followed, before = random.Random(1), 0, stored(db_path)
    pairs = [
        "cat dog",
        "taal head",
        "fash lakh",
        "water ocean",
        "young horse",
        "cats boot",
        "ivy oak",
    ]

    def is_final(advice):
        return "neighbours" in advice or "island" in advice

    for _ in range(25):
        word, end = chance.choice(pairs).split()
        request = {"word": word, "end": end, "word_list": chance.choice(LISTS)}
        request |= chance.choice([{}, {"avoid": "cot dot"}])
        followed += follow_remedies(
            lambda **request: database.hint(**request).reason, request, is_final=is_final
        )
    assert followed > 5
    assert stored(db_path) == before


def test_every_field_with_an_unknown_word_is_reported(cli, database):
    cli.ingest("cat cot dog")
    errors = database.unknown_words({"start": "CAT", "end": "dgo", "via": "cot zzz", "avoid": ""})
    assert [(error.field, error.cause[:5]) for error in errors] == [
        ("end", '"dgo"'),
        ("via", '"zzz"'),
    ]


def test_the_list_that_is_offered_has_every_word_of_the_chain(words, database):
    (remedy,) = database.check("head heal teal taal zzzz", word_list="english-10").problem.remedies
    assert remedy.value == "english-80"


def test_a_batch_without_reviews_is_otherwise_the_same(database, tmp_path):
    (file := tmp_path / "chains.txt").write_text("cat hat hot dot\ncat dog\n")
    whole = list(database.check_batch(file))
    assert whole[0].review
    bare = [replace(checked, review=[]) for checked in whole]
    assert list(database.check_batch(file, review=False)) == bare
