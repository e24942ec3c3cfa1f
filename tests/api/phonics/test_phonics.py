import random
from itertools import pairwise
from pathlib import Path

import pytest
from rapidfuzz.distance import Levenshtein

from doublets_db import InputError, NoPuzzleError
from doublets_db.words.language_data import language_data
from tests.remedies import follow_remedies

SPLITS = {word: parts.split() for word, _, parts in language_data("en").rows("phonics.tsv")}
SOUNDS = {
    f"{grapheme}:{keyword}": sounds.split()
    for grapheme, keyword, sounds, *_ in language_data("en").rows("correspondences.tsv")
}


def sounds_of(word):
    return [sound for part in SPLITS[word] for sound in SOUNDS[part]]


def has_blend(word):
    kinds = ["v" if set("aeiou") & set("".join(SOUNDS[part])) else "c" for part in SPLITS[word]]
    return "cc" in "".join(kinds)


@pytest.mark.slow
def test_every_word_is_decodable_and_every_step_is_one_sound(database):
    draw, steps = random.Random(1), 0
    for seed in range(150):
        taught = draw.sample(sorted(SOUNDS), draw.randint(20, 90))
        blends, change = draw.random() < 0.5, draw.choice([None, None, "first", "middle", "last"])
        try:
            found = database.phonics(taught=taught, blends=blends, change=change, seed=seed)
        except NoPuzzleError:
            continue
        assert len({it.chain for it in found}) == len(found)
        for it in found:
            assert len(set(it.chain)) == len(it.chain) == len(it.instructions) + 1
            assert all(set(SPLITS[word]) <= set(taught) for word in it.chain)
            assert blends or not any(map(has_blend, it.chain))
            for before, after in pairwise(it.chain):
                one, two = SPLITS[before], SPLITS[after]
                assert Levenshtein.distance(one, two) == 1
                assert Levenshtein.distance(sounds_of(before), sounds_of(after)) == 1
                place = "first" if one[0] != two[0] else "last" if one[-1] != two[-1] else "middle"
                assert change in (None, place)
                steps += 1
    assert steps > 1500


def test_a_seed_repeats_a_set(database):
    assert database.phonics(stage=5, seed=7) == database.phonics(stage=5, seed=7)
    assert database.phonics(stage=5, seed=7).puzzles != database.phonics(stage=5, seed=8).puzzles


@pytest.mark.parametrize(("stage", "new"), [(5, "sh ch th ng nk"), (7, "a_e e_e i_e o_e u_e")])
def test_a_stage_practises_what_it_teaches(database, stage, new):
    words = [word for it in database.phonics(stage=stage, seed=1) for word in it.graphemes]
    assert sum(not set(new.split()).isdisjoint(word) for word in words) > len(words) / 2


def test_the_cards_build_every_word(database):
    (found,) = database.phonics(taught="p o t", words=4, number=1, seed=1)
    assert (set(found.chain), found.cards) == ({"top", "pop", "pot", "tot"}, tuple("opptt"))


def test_a_term_of_lessons_repeats_no_chain(database):
    for _ in range(12):
        assert not database.phonics(stage=1, seed=1, collection="Term").shortfalls
    chains = [it.chain for found in database.collections.sets("term") for it in found]
    assert len({*chains, *(chain[::-1] for chain in chains)}) == 120
    with pytest.raises(InputError, match="twice"):
        database.collections.add("term", database.collections.sets("term")[0])
    assert [(it.name, it.sets, it.kind) for it in database.collections()] == [
        ("Term", 12, "phonics")
    ]
    assert database.collections.remove("term") == 60


def test_a_collection_is_of_one_kind(english, database):
    database.phonics(stage=1, collection="sounds")
    database.puzzles(number=1, collection="ladders")
    with pytest.raises(InputError, match="is a collection for phonics"):
        database.puzzles(number=1, collection="sounds")
    with pytest.raises(InputError, match="is a collection for doublets"):
        database.phonics(stage=1, collection="ladders")


def test_too_few_words_give_the_longest_chains_and_the_best_grapheme_to_teach(database):
    found = database.phonics(taught="s a t p", number=1, seed=1)
    assert set(found[0].chain) == {"at", "pat", "sat", "sap", "tap"}
    assert found.shortfalls == (
        "1 chain has fewer than 8 words. These graphemes spell 5 words. Teaching i would add most:"
        " 6 words.",
    )
    with pytest.raises(NoPuzzleError, match=r"There is no chain.* Teaching g would add most: 3"):
        database.phonics(taught="s a")


def test_a_file_of_graphemes_as_a_scheme_lays_them_out(database):
    text = "# Autumn\r\nWeek 1: s, a, t, p\r\nWeek 2: I N\r\n"
    Path("taught.txt").write_text(text, encoding="utf-16")
    assert database.phonics(taught=Path("taught.txt"), seed=1) == database.phonics(
        taught="s,a,t,p,i,n", seed=1
    )


def test_a_focus_means_the_sound_that_was_taught(database):
    (found,) = database.phonics(taught="c h n ow:cow", focus="ow", words=3, number=1)
    assert set(found.chain) == {"cow", "how", "now"}


@pytest.mark.parametrize(
    "request_", [{"stage": 3, "focus": "sh"}, {"stage": 3, "taught": "s a t p i n"}]
)
def test_advice_works(database, request_):
    def attempt(**keywords):
        database.phonics(**keywords)

    assert follow_remedies(attempt, request_) == 2
