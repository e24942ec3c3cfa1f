from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words

GAMES = "SELECT outcome, chain, par, marks, hints FROM game_history"


@pytest.fixture
def pets(cli):
    cli.ingest("cat cot cog dot dog cut pig mint hint hind")


def test_a_whole_game(pets, cli):
    keys = "dog\ncats\ncaz\nundo\nCUT\ncat\n/undo\ncut\n?\nhint\n/hint\ncot\ndot dog\n"
    out = cli("play", "cat", "dog", input=keys).stdout
    for said in (
        "cat → dog, par 3 in mine.",
        "cat → dog is not allowed: a step must change one letter.",
        "The word must have 3 letters.",
        '"caz" is not in mine.',
        "There is no move to undo.",
        '"cat" is already in the chain.',
        "> 3 steps left.\n",
        "> 3 steps left. Change letter 2.\n",
        "> 3 steps left. Change letter 2. Try cot.\n",
        " 1. cut  3 left: cot was better\n 2. cot  2 left\n",
        "Solved in 4 steps, 1 over par. Marks: 5 of 6.\nA best chain:\ncat → cot → cog → dog",
    ):
        assert said in out
    assert out.endswith("\nDoublets (mine): 4 steps (par 3), 5/6 marks, 3 hints ○●●●\n")
    assert cli.sql(GAMES) == [("solved", "cat cut cot dot dog", 3, 5, 3)]


def test_a_command_that_is_a_legal_word_is_a_move(pets, cli):
    assert "Solved in 2 steps" in cli("play", "mint", "hind", input="hint\nhind\n").stdout


def test_giving_up_and_walking_away_are_recorded(pets, cli):
    assert "A best chain" in cli("play", "cat", "dog", input="cot\ngive up\n").stdout
    assert "A best chain" not in cli("play", "cat", "dog", input="cut\n").stdout
    assert cli.sql(GAMES) == [("gave_up", "cat cot", 3, 0, 0), ("unfinished", "cat cut", 3, 0, 0)]


def test_a_doublet_that_cannot_be_played(pets, cli):
    assert "no neighbours" in cli.error("play", "cat", "pig")
    assert "--moves" not in cli.error("play", "water", "ocean", "--list", "english-50")
    assert "must differ" in cli.error("play", "cat", "cat")
    assert "no meaning" in cli.error("play", "--daily", "--seed", 1)


def test_a_small_list_still_has_a_daily_doublet(pets, cli):
    assert "par 2 in mine" in cli("play", "--daily", input="").stdout


def test_the_daily_doublet_depends_on_list_and_date_alone(english, cli):
    def daily(day, *options):
        return cli("play", "--daily", "--date", day, *options, input="").stdout.split(",")[0]

    assert daily("2027-03-01") == daily("2027-03-01", "--db", "other.db") != daily("2027-03-02")
    assert cli.sql("SELECT DISTINCT word_list, kind FROM game_history") == [("english-80", "daily")]


def test_the_daily_doublet_is_a_related_pair_that_a_year_never_repeats(english, database):
    prompts = {(pair.start, pair.end): pair.prompt for pair in language_data("en").related_pairs}
    games = [database.play_daily(date(2027, 7, 1) + timedelta(days)) for days in range(366)]
    assert len({frozenset((game.start, game.end)) for game in games}) == 366
    assert all(game.prompt == prompts[game.start, game.end] for game in games)


def test_an_unfinished_daily_is_resumed_and_a_finished_one_is_shown(english, cli, database):
    game = database.play_daily()
    _, first, *rest = database.solve(game.start, game.end).chain
    assert game.prompt in cli("play", "--daily", input=f"{first}\n").stdout
    out = cli("play", "--daily", input=" ".join(rest) + "\n").stdout
    assert f"{game.start} {first} ... {game.end} >" in out
    assert "at par" in cli("play", "--daily", input="").stdout
    assert cli.sql("SELECT outcome FROM game_history") == [("solved",)]


def test_many_at_once_begin_one_daily_game(pets, database):
    with ThreadPoolExecutor(6) as threads:
        assert set(threads.map(lambda _: database.play_daily().id, range(6))) == {1}


def test_two_windows_play_one_game(pets, database):
    one = database.play("cat", "dog")
    other = database.games.doublet(one.id)
    one.move("cot")
    other.move("dot")
    assert other.words == ["cat", "cot", "dot"]


def test_a_dead_end_is_free_and_says_undo(pets, cli):
    out = cli("play", "cat", "dog", input="cot\ncut\n?\n").stdout
    assert "no way to the end from here. Type /undo." in out
    assert cli.sql("SELECT hints FROM game_history") == [(0,)]


@pytest.mark.parametrize("is_replaced", [True, False])
def test_a_finished_game_outlives_its_list(pets, cli, database, is_replaced):
    played = cli("play", "cat", "dog", input="cut cot dot dog\n").stdout
    unfinished = database.play("cat", "dog")
    cli.ingest("pig", "--replace") if is_replaced else cli("lists", "remove", "mine")
    assert cli("games", "show", "d1").stdout.endswith(played.rpartition("> ")[2])
    assert "replaced or removed" in cli.error("play", "--resume", f"d{unfinished.id}")


def test_hints_are_never_rude_and_agree(english, cli, database):
    for name, start, end in [("english-35", "raps", "tail"), (None, "head", "tail")]:
        game = database.play(start, end, word_list=name)
        while not game.is_over:
            hint = [game.reveal() for _ in range(3)][-1]
            assert hint == database.hint(game.words[-1], end, avoid=game.words, word_list=name)
            assert hint.word not in offensive_words("en")
            game.move(hint.word)


def test_a_hint_goes_round_a_rude_word_or_keeps_it_back(cli, database):
    cli.ingest("held hell tell geld gelt belt bell")
    game = database.play("held", "tell")
    assert (game.par, [game.reveal() for _ in range(3)][-1][1:4]) == (5, (5, 1, "geld"))
    assert database.hint("held", "tell", avoid="geld")[1:4] == (2, 4, None)
