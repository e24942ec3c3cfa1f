import pytest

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


@pytest.mark.slow
def test_a_doublet_that_cannot_be_played(pets, cli):
    assert "no neighbours" in cli.error("play", "cat", "pig")
    assert "--moves" not in cli.error("play", "water", "ocean", "--list", "english-50")
    assert "only by moves that a game does not have" in cli.error(
        "play", "school", "prison", "--list", "english-50"
    )
    assert "must differ" in cli.error("play", "cat", "cat")
    assert "no meaning" in cli.error("play", "--daily", "--seed", 1)


def test_a_small_list_still_has_a_daily_doublet(pets, cli):
    assert "par 2 in mine" in cli("play", "--daily", input="").stdout


@pytest.mark.slow
def test_the_daily_doublet_depends_on_list_and_date_alone(english, cli):
    def daily(day, *options):
        return cli("play", "--daily", "--date", day, *options, input="").stdout.split(",")[0]

    assert daily("2027-03-01") == daily("2027-03-01", "--db", "other.db") != daily("2027-03-02")
    assert cli.sql("SELECT DISTINCT word_list, kind FROM game_history") == [("english-80", "daily")]


def test_an_unfinished_daily_is_resumed_and_a_finished_one_is_shown(english, cli, database):
    game = database.play_daily()
    _, first, *rest = database.solve(game.start, game.end).chain
    assert game.prompt in cli("play", "--daily", input=f"{first}\n").stdout
    out = cli("play", "--daily", input=" ".join(rest) + "\n").stdout
    assert f"{game.start} {first} ... {game.end} >" in out
    assert "at par" in cli("play", "--daily", input="").stdout
    assert cli.sql("SELECT outcome FROM game_history") == [("solved",)]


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
