import pytest

from doublets_db import InputError, OwnPuzzle


@pytest.fixture
def words(cli):
    cli.ingest("cat cot coat boat boot dot dog act cats")


def test_a_clued_ladder_takes_only_its_answers_and_plays_its_given_words(words, database):
    own = OwnPuzzle("cat cot coat boat boot", "Dress the CAT", ["A small bed", "", "It floats"])
    (puzzle,) = database.puzzles(pairs=[own], moves="change,add-remove")
    game = database.play_puzzle(puzzle)
    assert [rung.word for rung in game.rungs] == ["cat", None, "coat", None, "boot"]
    with pytest.raises(InputError, match="The clue is: A small bed"):
        game.move("coat")
    game.move("COT")
    game = database.games.show(f"d{game.id}")
    assert (game.words, game.prompt) == (["cat", "cot", "coat"], "Dress the CAT")
    assert [game.reveal()[2:4] for _ in range(3)] == [(1, None), (1, "boat"), (1, "boat")]
    with pytest.raises(InputError, match="nothing to undo"):
        game.undo()
    game.move("boat")
    assert (game.outcome, game.steps, game.hints, game.marks) == ("solved", 4, 2, game.full_marks)
    assert database.games.stats().played == 0


def test_a_new_clued_ladder_is_english_and_shows_its_answers_when_given_up(
    english, words, database
):
    game = database.play_clued(age=8, seed=1)
    assert game.prompt
    assert [rung.word for rung in game.rungs[1:-1]] == [None] * (game.par - 1)
    game.give_up()
    assert [rung.word for rung in game.rungs] == list(game.best)
    assert database.check(game.best, word_list="english-35").valid


@pytest.mark.parametrize(
    ("chain", "told"),
    [
        ("coat cot dot", "Drop letter 3."),
        ("cats cat cot", "Drop letter 4."),
        ("cot coat boat", "Add a letter, as letter 3."),
        ("act cat cot", "Rearrange the letters, from letter 1 on."),
    ],
)
def test_the_first_hint_tells_something_of_every_kind_of_step(words, database, chain, told):
    own = OwnPuzzle(chain, clues=["The one in the middle"])
    (puzzle,) = database.puzzles(pairs=[own], moves="change,add-remove,anagram")
    game = database.play_puzzle(puzzle)
    assert (str(game.reveal()), game.hints) == (f"2 steps left. {told}", 1)


def test_a_clued_ladder_claims_no_par(words, cli, database):
    own = OwnPuzzle("cat cot coat", clues=["A small bed"])
    database.play_puzzle(database.puzzles(pairs=[own], moves="change,add-remove")[0])
    said = cli("play", "--resume", "d1", input="cot\n").stdout + cli("games").stdout
    assert "Solved in 2 steps. Marks: 6 of 6." in said
    assert "par" not in said
