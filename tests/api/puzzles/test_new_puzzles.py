import pytest

from doublets_db.words.language_data import language_data

RELATED_PAIRS = language_data("en").related_pairs
pytestmark = pytest.mark.usefixtures("english")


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
