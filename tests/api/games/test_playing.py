import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from doublets_db import InputError
from doublets_db.words.language_data import language_data
from tests.remedies import follow_remedies, stored


@pytest.fixture
def pets(cli):
    cli.ingest("cat cot cog dot dog cut pig mint hint hind")


@pytest.mark.slow
def test_the_daily_doublet_is_a_related_pair_that_a_year_never_repeats(english, database):
    prompts = {(pair.start, pair.end): pair.prompt for pair in language_data("en").related_pairs}
    games = [database.play_daily(date(2027, 7, 1) + timedelta(days)) for days in range(366)]
    assert len({frozenset((game.start, game.end)) for game in games}) == 366
    assert all(game.prompt == prompts[game.start, game.end] for game in games)


def test_many_at_once_begin_one_daily_game(pets, database):
    with ThreadPoolExecutor(6) as threads:
        assert set(threads.map(lambda _: database.play_daily().id, range(6))) == {1}


def test_opening_a_daily_again_changes_nothing(pets, cli, database, db_path):
    finished, unfinished = (database.play_daily(day) for day in ("2026-03-01", "2026-03-02"))
    finished.move(" ".join(database.solve(finished.start, finished.end).chain).partition(" ")[2])
    unfinished.reveal()
    before = stored(db_path)
    again = database.play_daily("2026-03-01")
    for act in (again.undo, again.reveal, again.give_up, lambda: again.move("cut")):
        act()
    assert database.play_daily("2026-03-02").hints == 1
    assert stored(db_path) == before
    cli.ingest("pig pit pot", "--replace")
    assert database.play_daily("2026-03-01").id == 3
    assert stored(db_path)["doublet_games"][:2] == before["doublet_games"]


def test_a_puzzle_without_clues_is_an_ordinary_game(pets, database):
    game = database.play_puzzle(database.puzzles(pairs="cat dog")[0])
    assert (game.kind, game.par, game.rungs) == ("practice", 3, [])
    with pytest.raises(InputError, match="unless it has clues"):
        database.play_puzzle(database.puzzles(pairs="cat dog", moves="change,add-remove")[0])


def test_a_collected_puzzle_plays_in_its_replaced_list_or_says_why_not(pets, cli, database):
    database.puzzles(pairs="cat dog", collection="class")
    (puzzle,) = database.collections.show("class")
    cli.ingest("cat hat hot hog dog", "--replace")
    assert database.play_puzzle(puzzle).par == 4
    for words in ("cat dog", "cat cot"):
        cli.ingest(words, "--replace")
        with pytest.raises(InputError, match="mine does not join cat to dog"):
            database.play_puzzle(puzzle)
    database.lists.remove("mine")
    with pytest.raises(InputError, match="list, mine, has since been removed"):
        database.play_puzzle(puzzle)


@pytest.mark.slow
def test_advice_on_a_doublet_works_and_stores_only_its_game(english, pets, database, db_path):
    chance, followed = random.Random(1), 0
    words = [
        "cat",
        "dog",
        "pig",
        "zzz",
        "taal",
        "tail",
        "head",
        "fash",
        "mint",
        "hind",
        "water",
        "ocean",
        "young",
        "horse",
    ]

    def attempt(**request):
        games = len(database.games())
        try:
            database.play(**request)
        except InputError:
            assert len(database.games()) == games
            raise

    def is_final(advice):
        return "can't be solved" in advice or "is not in" in advice or "length" in advice

    for name in ("english-10", "english-20", "english-70"):
        database.links(name)
    before = stored(db_path, but=["doublet_games"])
    for _ in range(30):
        start = chance.choice(words)
        end = chance.choice([word for word in words if len(word) == len(start)])
        name = chance.choice(["mine", "english-35", "english-50"])
        request = {"start": start, "end": end, "word_list": name}
        followed += follow_remedies(attempt, request, is_final=is_final) if start != end else 0
    assert followed > 8
    assert stored(db_path, but=["doublet_games"]) == before


def test_a_clued_game_passes_over_a_drawn_ladder_that_has_no_clues(database):
    (first,) = database.puzzles(number=1, seed=1642, related=True, clues=True)
    assert not first.has_clues
    game = database.play_clued(seed=1642)
    assert game.kind == "clued"
    assert any(rung.clue for rung in game.rungs)
