from pathlib import Path

import pytest

from doublets_db import GaveUpError, InputError
from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words
from tests.boggle.tracer import spelled


@pytest.mark.parametrize(
    ("options", "boards"),
    [
        ({}, "ixnf/whol/actn/etor aaho/bsws/eiet/tr[qu]m"),
        ({"dice": "1983"}, "sohd/vige/aayt/flmi arga/muiu/feen/rite"),
        ({"size": 5}, "bonen/lhtad/orenp/efeth/inyti ertsi/emero/loeti/fhoye/tmski"),
        (
            {"size": 6},
            "mhdt[qu]e/ooikls/sotdli/apcsne/spsrlr/et[he]nco"
            " leumwc/ep#ons/onahcw/[er]lfjsu/ufntbt/zrgual",
        ),
        ({"size": (2, 3)}, "eao/age ebb/dta"),
        ({"max_words": 9}, "ixnf/whol/actn/etor aaho/bsws/eiet/tr[qu]m"),
    ],
)
def test_a_seed_always_deals_the_same_boards(cli, boggle, options, boards):
    cli.ingest("cat dog quit bee", "--language", "en")
    dealt = boggle.deal(seed=7, number=2, **options)
    assert [each.board for each in dealt] == boards.split()
    assert boggle.deal(seed=dealt[0].next_seed, **options) == dealt[1:]


@pytest.mark.parametrize("age", [None, 8])
@pytest.mark.parametrize(("size", "number"), [(4, 30), (6, 6), ("9x12", 1)])
def test_no_unfit_word_can_be_traced(cli, boggle, size, number, age):
    cli.ingest("the cat sat on his mat and said hello to a quiet mouse", "--language", "en")
    unfit = [word for word, label in offensive_words("en").items() if age or label == "blocked"]
    for dealt in boggle.deal(size=size, number=number, age=age, seed=1):
        assert spelled(dealt.grid, unfit) == []
        assert dealt.word_count == boggle.solve(dealt, record=False).word_count


@pytest.mark.slow
def test_cubes_that_always_spell_an_obscenity(cli, boggle):
    cli.ingest("hits this")
    Path("cubes").write_text("\n".join(letter * 6 for letter in "hits"))
    orders = {each.board for each in boggle.deal(cubes="cubes", size="1x4", number=300, seed=1)}
    assert (len(orders), orders & {"shit/", "tihs/"}) == (22, set())
    with pytest.raises(GaveUpError, match="offensive words"):
        boggle.deal(cubes="cubes", size=2)


@pytest.mark.slow
def test_an_age_counts_and_lists_only_its_own_words(english, boggle):
    known = [word for word, entry in language_data("en").everyday_words.items() if entry.age <= 8]
    for dealt in boggle.deal(age=9, min_words=20, number=3, seed=1):
        expected = spelled(dealt.grid, [word for word in known if len(word) >= 3])
        assert sorted(found.word for found in dealt.key) == expected
        assert dealt.word_count == len(expected) >= 20
        assert dealt.score == sum(found.points for found in dealt.key)


@pytest.mark.slow
def test_given_words_count_though_short_or_in_no_list(english, boggle):
    given = ["to", "quidditch", "zbigniew", "class", "february"]
    (dealt,) = boggle.deal(with_words="to, Quidditch Zbigniew class February", age=8, seed=1)
    assert (dealt.with_words, spelled(dealt.grid, given)) == (given, sorted(given))
    assert {found.word for found in dealt.key[:5]} == set(given)
    assert "ass" not in [found.word for found in dealt.key]
    assert boggle.deal(with_words=given, age=8, seed=dealt.seed) == [dealt]


@pytest.mark.slow
def test_given_words_with_final_letters(cli, boggle):
    cli.ingest("φως", "--language", "el")
    (dealt,) = boggle.deal(with_words="λόγος", seed=1)
    assert (dealt.key[0].word, "ς" in dealt.board) == ("λόγος", False)


def test_the_set_of_cubes_that_fits(cli, boggle):
    cli.ingest("cat")
    Path("cubes").write_text("A,B,C,D,E,F\n" * 16 + "\n" + '"U","V","W","X","Y","Z"\n' * 25)
    for size, letters in [(4, "abcdef"), (None, "abcdef"), (5, "uvwxyz")]:
        assert set(boggle.deal(cubes="cubes", size=size)[0].board) <= set(letters + "/")
    with pytest.raises(InputError, match="sets of 16 and 25"):
        boggle.deal(cubes="cubes", size=6)
    Path("cubes").write_text("ABCDEF\n" * 16 + "# Another\n" + "UVWXYZ\n" * 16)
    with pytest.raises(InputError, match="just one set of 16"):
        boggle.deal(cubes="cubes", size=4)
