import random
from functools import partial
from pathlib import Path

import pytest

from doublets_db import InputError
from doublets_db.api.boggle import dealing as api_dealing
from doublets_db.boggle import dealing
from doublets_db.words.language_data import language_data
from tests.remedies import follow_remedies, stored


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("solve", {"tactic": "guess"}),
        ("solve", {"budget": 0}),
        ("solve", {"min_length": 0}),
        ("solve", {"rules": "house"}),
        ("play", {"players": 0}),
        ("play", {"players": ["Ann", "Ann "]}),
        ("play", {"players": ["Computer"]}),
        ("play", {"seconds": 0}),
        ("play", {"seed": 1}),
        ("deal", {"size": 33}),
        ("deal", {"size": "big"}),
        ("deal", {"dice": "loaded"}),
        ("deal", {"number": 0}),
        ("deal", {"min_words": 2}),
        ("best", {"pool": 0}),
        ("best", {"size": 9}),
    ],
)
def test_an_error_names_its_keyword(cli, boggle, method, options):
    cli.ingest("cat")
    board = ["ca/ts"] if method in ("solve", "play") else []
    with pytest.raises(InputError) as raised:
        getattr(boggle, method)(*board, **options)
    assert [raised.value.field] == list(options)
    assert "--" not in str(raised.value)


BOARDS = ["ca/ts", "ca/tx", "do/gs", "pers/latg/sine/ters"]
PLAYERS = [{"Ann": "cat", "Ben": "act"}, {"Ann": "cat"}, {"Ann": "", "Bbn": "dog"}]
CHOICES = {
    "deal": {
        "size": [1, 3, 4, 5, "2x7", 9],
        "dice": ["1983", "big"],
        "cubes": ["six.txt", "sixteen.txt"],
        "min_words": [1, 40, 300, 10**6],
        "max_words": [0, 1, 30],
        "with_words": ["to cat", "island bicycle", "internationalization"],
        "age": [3, 8, 30],
        "min_length": [2, 5],
        "number": [3],
        "word_list": ["mine", "turkish"],
    },
    "score": {"match": ["cup", "CUP"], "correct": [1, 2, 7], "new_round": [True], "budget": [1]},
    "play": {"size": [3], "seed": [1], "budget": [2]},
    "solve": {"budget": [1, 3], "tactic": ["plain", "dictionary"]},
    "best": {"size": [9, "5x20"]},
}
# What a user would choose, where a remedy leaves that to them.
OPEN_VALUES = {"budget": 10**6, "size": 2, "match": "cup", "correct": 1}


@pytest.mark.slow
def test_every_remedy_of_500_failing_requests_works(cli, database, boggle, db_path, monkeypatch):
    monkeypatch.setattr(dealing, "_CELLS_BEFORE_GIVING_UP", 1300)
    monkeypatch.setattr(api_dealing, "_SHAKES_FOR_EVERYDAY_WORDS", 2)  # They share those cells.
    cli.ingest("kir kır", "--language", "tr", name="turkish")
    cli.ingest(
        [word for word in language_data("en").everyday_words if len(word) < 5], "--language", "en"
    )
    cli("lists", "use", "mine")
    Path("six.txt").write_text("AEIRST\n" * 6)
    Path("sixteen.txt").write_text("AEONDL\n" * 16)
    for board in "ca/ts", "do/gs":
        boggle.score(board, PLAYERS[0], match="cup")
    chance, failures, followed = random.Random(1), 0, 0

    def rounds():
        """The rows of the match's two rounds, which are games 1 and 2."""
        tables = stored(db_path, but=["words", "edges"])
        rows = [row for name in tables if name.startswith("boggle") for row in tables[name]]
        return {game: [row for row in rows if row[0] == game] for game in (1, 2)}

    def attempt(method, **keywords):
        before, replaced = rounds(), None
        try:
            result = getattr(boggle, method)(**keywords)
            replaced = keywords.get("correct")
        finally:
            assert {game for game, rows in rounds().items() if rows != before[game]} <= {replaced}
        if method in ("score", "play") and not replaced:
            database.games.delete(f"b{result.id}")

    while failures < 500:
        method = chance.choice(["deal", "deal", "score", *CHOICES])
        choices = CHOICES[method].items()
        request = {
            name: chance.choice(values) for name, values in choices if chance.random() < 0.35
        }
        request |= {
            "deal": {"seed": failures},
            "score": {"board": chance.choice(BOARDS), "players": chance.choice(PLAYERS)},
            "best": {"size": request.get("size", 10), "pool": 1, "climbs": 1},
        }.get(method, {"board": chance.choice(BOARDS)})
        count = follow_remedies(
            partial(attempt, method),
            request,
            choose=lambda _, remedy: OPEN_VALUES[remedy.option],
            is_final=lambda advice: "Give every player's words" in advice,
        )
        failures, followed = failures + (count > 0), followed + count
    assert followed > failures  # Some had several remedies, or a second cause.
