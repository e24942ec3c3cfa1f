from pathlib import Path

import pytest

from doublets_db import InputError


@pytest.mark.parametrize(
    ("options", "boards"),
    [
        ({}, "txnf/whol/acin/etor arha/owss/eiet/tb[qu]m"),
        ({"dice": "1983"}, "oshd/veyi/aagt/flmi arga/muiu/feen/rite"),
        ({"size": 5}, "bonen/lhtad/orenp/efeth/inyti ertsi/emero/loeti/fhoye/tmski"),
        (
            {"size": 6},
            "mhdt[qu]e/ooikls/sotdli/apcsne/spsrlr/et[he]nco"
            " lelmwc/epgons/onahcw/[er]lfjsu/ufntbt/zr#uau",
        ),
        ({"size": (2, 3)}, "ebo/age ebb/dta"),
        ({"min_words": 1}, "txnf/whol/acin/etor arha/owss/eiet/tb[qu]m"),
    ],
)
def test_a_seed_always_deals_the_same_boards(cli, boggle, options, boards):
    cli.ingest("cat dog quit bee")
    dealt = boggle.deal(seed=7, number=2, **options)
    assert [each.board for each in dealt] == boards.split()
    assert boggle.deal(seed=dealt[0].next_seed, **options) == dealt[1:]


def test_no_row_or_column_is_a_blocked_word(cli, boggle):
    cli.ingest("hits this")
    Path("cubes").write_text("\n".join(letter * 6 for letter in "hits"))
    for size in "1x4", "4x1":
        dealt = boggle.deal(cubes="cubes", size=size, number=300, seed=1)
        orders = {each.board.replace("/", "") for each in dealt}
        assert (len(orders), "shit" in orders) == (23, False)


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
