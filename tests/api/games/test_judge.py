"""One par: `check`, `play`, `hint` and a set's puzzles agree, and following hints meets it."""

import random

import networkx as nx
import pytest

from doublets_db.words.offensive import offensive_words
from tests.support import strings

RUDE = offensive_words("en").keys()


def rarities_of(database, name, length):
    graph = database.links(name).to_networkx(length)
    return graph, dict(graph.nodes(data="rarity"))


def independent_par(graph, rarity, start, end):
    def toll(_, word, __):
        return 1 + (10**6 if word in RUDE else 1000 if rarity[word] > 8 else 0)

    return nx.dijkstra_path_length(graph.to_directed(as_view=True), start, end, toll) % 1000


def assert_one_par(database, name, length, pairs, first=()):
    graph, rarity = rarities_of(database, name or "english-80", length)
    words, chance, beaten = (
        sorted(max(nx.connected_components(graph), key=len)),
        random.Random(1),
        0,
    )
    for start, end in [*first, *(chance.sample(words, 2) for _ in range(pairs))]:
        par = independent_par(graph, rarity, start, end)
        game = database.play(start, end, word_list=name)
        while not game.is_over:
            # The command knows only the word that was reached, and the game all those before.
            hint = database.hint(game.words[-1], end, word_list=name)
            assert [game.reveal() for _ in range(3)][-1] == hint
            assert hint.steps_left == par - game.steps
            assert hint.word == end or hint.word not in RUDE
            game.move(hint.word or kept_back(database, graph, game, hint))
        checked = database.check(game.words, word_list=name)
        assert (game.par, game.steps, checked.par) == (par, par, par)
        assert game.marks == checked.marks == game.full_marks
        assert list(game.best) == list(checked.best) == game.words
        assert (
            game.fewest_steps == checked.fewest_steps == nx.shortest_path_length(graph, start, end)
        )
        beaten += checked.fewest_steps < par
    return beaten


def kept_back(database, graph, game, hint):
    """The rude word that a player finds from the position alone."""
    word, place = game.words[-1], hint.position - 1
    return next(
        near
        for near in sorted(graph[word].keys() & RUDE)
        if near[place] != word[place]
        and database.hint(near, game.end, word_list=game.word_list).steps_left < hint.steps_left
    )


@pytest.mark.slow
@pytest.mark.parametrize(("name", "length"), [(None, 4), ("english-80", 5), ("english-35", 4)])
def test_hints_meet_par_in_the_built_in_lists(english, database, name, length):
    assert assert_one_par(database, name, length, pairs=8)


@pytest.mark.slow
@pytest.mark.parametrize("has_rude", [False, True])
@pytest.mark.parametrize("has_rarity", [False, True])
def test_hints_meet_par_in_a_users_list(cli, database, has_rarity, has_rude):
    chance = random.Random(2)
    words = {f"{a}{b}{c}l" for a, b, c in strings("hetlab", 3) if chance.random() < 0.2} - RUDE
    if has_rude:
        words |= {
            "hell",
            "help",
            "held",
            "tell",
            "bell",
            "kelp",
            "yelp",
        }  # Only hell leads to help.
    rows = [f"{word},{chance.choice([0, 8, 9, 16])}" for word in sorted(words)]
    cli.ingest(["word,rarity", *rows] if has_rarity else sorted(words), "--language", "en")
    beaten = assert_one_par(
        database, "mine", 4, pairs=20, first=[("yelp", "bell")] if has_rude else []
    )
    assert beaten or not has_rarity


def test_par_goes_round_a_rude_word_as_hints_do(english, database):
    checked = database.check("help hell tell")
    assert database.hint("help", "tell").steps_left == checked.par == 3
    assert (checked.fewest_steps, checked.marks, checked.shortcut) == (2, 8, None)


def test_a_pair_from_a_set_has_the_par_that_it_has_elsewhere(english, database):
    (puzzle,) = database.puzzles(pairs="head tail")
    game = database.play_puzzle(puzzle)
    assert puzzle.par == game.par == database.play("head", "tail").par == 5
    game.move("heal teal")
    assert [game.reveal() for _ in range(3)][-1].word == "tell"


@pytest.mark.slow
def test_a_set_claims_the_par_that_check_gives_whenever_its_answer_meets_it(english, database):
    puzzles = database.puzzles(pairs=["help tell", "head tail", "wet dry", "cold warm", "ape man"])
    for puzzle in [*puzzles, *database.puzzles(related=True, number=10, seed=1)]:
        par = database.check(puzzle.chain).par
        assert puzzle.par == (par if puzzle.steps <= par else None)
