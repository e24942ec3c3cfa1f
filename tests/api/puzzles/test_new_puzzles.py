import random
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest

from doublets_db import InputError
from doublets_db.ladders.links import Links
from doublets_db.words.language_data import language_data

RELATED_PAIRS = language_data("en").related_pairs
pytestmark = pytest.mark.usefixtures("english")
CHRISTMAS = "santa sleigh snow star tree gift bell sack toys card cake king gold log eve cold pine"


def test_the_puzzles_that_a_seed_gives(database, cli):
    cli.ingest("cold cord card ward warm worm word wood good gold bold bolt boat coat cost most")
    found = database.puzzles(steps=3, number=3, seed=1)
    assert [" ".join(puzzle.chain) for puzzle in found] == [
        "word cord cold gold",
        "bold bolt boat coat",
        "worm warm ward card",
    ]


@pytest.mark.slow
def test_related_puzzles_are_fair_unless_they_have_clues(database):
    prompts = {(pair.start, pair.end): pair.prompt for pair in RELATED_PAIRS}
    plain, clued = (
        database.puzzles(related=True, number=60, seed=1, clues=c) for c in (False, True)
    )
    assert all(it.prompt == prompts[it.start, it.end] for it in (*plain, *clued))
    assert ({it.is_fair for it in plain}, {it.is_fair for it in clued}) == ({True}, {True, False})
    assert len({len(puzzle.start) for puzzle in plain}) > 1
    exact = database.puzzles(related=True, length=3, steps=4, number=3)
    assert [(len(puzzle.start), puzzle.steps) for puzzle in exact] == [(3, 4)] * 3


@pytest.mark.parametrize("words", ["light night", "light night might sight tight right"])
def test_a_word_family_goes_on_one_clued_ladder(database, words):
    (puzzle,) = database.puzzles(with_words=words, clues=True, age=8, seed=1)
    assert set(words.split()) <= set(puzzle.chain)


def test_a_replacement_has_the_spelling_words_that_only_the_old_one_had(database):
    spelling = "RAIN, bell"
    old, *rest = database.puzzles(with_words=spelling, steps=3, seed=1)
    (new,) = database.puzzles(with_words=spelling, steps=3, besides=rest, instead_of=old, seed=2)
    assert new.chain != old.chain
    assert {"rain", "bell"} <= {word for it in (new, *rest) for word in it.chain}


def test_a_replacement_shares_no_end_with_the_rest(database):
    found = database.puzzles(number=5, seed=1)
    (other,) = database.puzzles(number=1, seed=1, besides=[list(it.chain) for it in found])
    (first,) = database.puzzles(number=1, seed=1)
    (second,) = database.puzzles(number=1, seed=1, besides=[first])
    assert not {other.start, other.end} & {word for it in found for word in (it.start, it.end)}
    assert not {first.start, first.end} & {second.start, second.end}


@pytest.mark.slow
def test_a_spelling_list_with_every_length_and_a_filter_is_set_within_its_effort(database):
    asked = {"with_words": "aim,war,job,hay,sew,lid,hip,oil", "moves": "change,add-remove"}
    unique = database.puzzles(**asked, unique=True, seed=1)
    assert (unique.gave_up, unique.unplaced, {it.count for it in unique}) == (False, (), {1})
    hard = database.puzzles(**asked, grade="hard", seed=1)
    assert (hard.gave_up, {(it.grade, it.is_fair) for it in hard}) == (False, {("hard", True)})


@pytest.mark.parametrize("seed", range(5))
def test_a_theme_has_every_pair_and_no_open_end_is_a_rung(database, cli, seed):
    chance = random.Random(seed)
    words = list(dict.fromkeys("".join(chance.choices("bdhlmn", k=3)) for _ in range(60)))
    outside, listed = words[:6], words[6:]
    cli.ingest(listed)
    theme, graph = outside + listed[:6], Links.from_words(words).to_networkx(3)
    expected = {}
    for pair in combinations(theme, 2):
        usable = graph.subgraph([*listed, *pair])
        if nx.has_path(usable, *pair) and not usable.has_edge(*pair):
            chains = list(nx.all_shortest_paths(usable, *pair))
            expected[pair] = len(chains[0]) - 1, len(chains[0]) - 1, len(chains)
    found = database.puzzles(theme=theme, open_ends=True, seed=seed)
    assert {(it.start, it.end): (it.steps, it.par, it.count) for it in found} == expected
    assert {word for it in found for word in it.chain[1:-1]} <= set(listed)
    assert set(found.unplaced) == set(theme).difference(*expected)


@pytest.mark.slow
def test_a_theme_has_its_best_first_and_names_the_words_that_pair_with_none(database):
    found = database.puzzles(theme=CHRISTMAS, number=3, seed=1)
    assert {found[0].start, found[1].start} == {"log", "gift"}  # These have prompts.
    assert len({end for it in found for end in (it.start, it.end)}) == 6
    assert found.shortfalls == ()
    assert found.unplaced[:2] == ("santa", "sleigh")
    assert 'Not in english-80: "santa"' in found.notes[0]
    assert 'pairs with "sleigh"' in found.notes[1]


@pytest.mark.slow
def test_a_ramped_theme_takes_each_grade(database):
    found = database.puzzles(theme=CHRISTMAS, ramp=True, number=3, seed=1)
    assert [it.grade for it in found] == ["easy", "medium", "hard"]


def test_an_end_outside_the_list_is_offered_and_then_taken(database):
    (note,) = database.puzzles(theme="Dave,snow,home", seed=1).notes
    assert note.endswith('To pair "dave", pass open_ends=True.')
    with pytest.raises(InputError, match="open_ends=True"):
        database.puzzles(start="Dave", end="home")
    (puzzle,) = database.puzzles(start="Dave", end="home", open_ends=True)
    assert (puzzle.start, puzzle.par) == ("dave", puzzle.steps)
    with pytest.raises(InputError, match="an end from outside it"):
        database.play_puzzle(puzzle)
    with pytest.raises(InputError, match='"dave" is not in english-80'):
        database.puzzles(pairs=["cave dave dive"], open_ends=True)


@pytest.mark.parametrize("options", [{}, {"related": True}, {"theme": CHRISTMAS}])
@pytest.mark.slow
def test_a_range_of_steps_is_spread_over(database, options):
    found = database.puzzles(steps="4-6", number=12, seed=1, **options)
    counts = Counter(it.steps for it in found)
    assert (sorted(counts), min(counts.values()) >= 2) == ([4, 5, 6], True)
    assert all(it.is_fair for it in found)


def test_a_given_pair_gets_the_fewest_steps_in_a_range(database):
    found = database.puzzles(pairs=["cat dog", "cold warm", "black white"], steps="4-5")
    assert [(it.start, it.steps) for it in found] == [("cat", 4), ("cold", 4)]
    assert "not joined in 4 to 5 steps" in found.shortfalls[0]


def test_an_unlisted_word_of_a_theme_is_no_end_and_no_rung_when_moves_resize(database, cli):
    cli.ingest("cat cot dot dog cart")
    found = database.puzzles(theme="cart,dog,cag,cog", moves="change,add-remove", seed=1)
    assert [it.chain for it in found] == [("cart", "cat", "cot", "dot", "dog")]
    assert (found[0].par, found[0].count, found.unplaced) == (4, 1, ("cag", "cog"))
    assert found.notes[0].endswith("pass open_ends=True.")
