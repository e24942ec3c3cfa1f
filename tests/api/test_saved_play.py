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
    game = database.games.doublet(game.id)
    assert (game.words, game.prompt) == (["cat", "cot", "coat"], "Dress the CAT")
    assert [game.reveal()[2:4] for _ in range(3)] == [(1, None), (1, "boat"), (1, "boat")]
    with pytest.raises(InputError, match="nothing to undo"):
        game.undo()
    game.move("boat")
    assert (game.outcome, game.steps, game.hints, game.marks) == ("solved", 4, 2, game.full_marks)
    assert database.games.stats().played == 0


def test_a_puzzle_without_clues_is_an_ordinary_game(words, database):
    game = database.play_puzzle(database.puzzles(pairs="cat dog")[0])
    assert (game.kind, game.par, game.rungs) == ("practice", 3, [])
    with pytest.raises(InputError, match="unless it has clues"):
        database.play_puzzle(database.puzzles(pairs="cat boat", moves="change,add-remove")[0])


def test_a_new_clued_ladder_is_english_and_shows_its_answers_when_given_up(
    english, words, database
):
    game = database.play_clued(age=8, seed=1)
    assert game.prompt
    assert [rung.word for rung in game.rungs[1:-1]] == [None] * (game.par - 1)
    game.give_up()
    assert [rung.word for rung in game.rungs] == list(game.best)
    assert database.check(game.best, word_list="english-35").valid


def test_every_field_with_an_unknown_word_is_reported(words, database):
    errors = database.unknown_words({"start": "CAT", "end": "dgo", "via": "cot zzz", "avoid": ""})
    assert [(error.field, error.cause[:5]) for error in errors] == [
        ("end", '"dgo"'),
        ("via", '"zzz"'),
    ]
