"""Solving, checking and dealing, through `database.boggle`."""

from pathlib import Path

import pytest

from doublets_db import GaveUpError, InputError


def test_only_a_path_object_is_a_file(cli, boggle):
    cli.ingest("cat dog")
    Path("dogs").write_text("ca\nts\n")
    assert [found.word for found in boggle.solve("dogs").words] == ["dog"]
    assert [found.word for found in boggle.solve(Path("dogs")).words] == ["cat"]
    assert [each.word for each in boggle.check("dogs", "dogs")] == ["dogs"]


def test_recording_afterwards(cli, boggle):
    cli.ingest("cat")
    solved = boggle.solve("ca/ts", record=False)
    assert (solved.game_id, cli.sql("SELECT id FROM boggle_history")) == (None, [])
    boggle.record(solved)
    boggle.record(solved)
    assert cli.sql("SELECT id, score FROM boggle_history") == [(solved.game_id, 1)]


def test_a_search_that_gave_up_never_looks_like_an_empty_board(cli, boggle):
    cli.ingest("cat")
    with pytest.raises(GaveUpError, match="raise budget"):
        boggle.solve("ca/ts", budget=1)
    unrecorded = boggle.solve("ca/ts", budget=1, record=False)
    with pytest.raises(GaveUpError):
        _ = unrecorded.score


@pytest.mark.parametrize(
    ("board", "kinds"),
    [
        ("pers/latg/sine/ters", []),
        ("quit\nlars\nsine\ntedo", ["q_before_u"]),
        ("Q U I T\nL A R S\nS I N E\nT E D O", ["q_before_u"]),
        ("Qu U I T\nL A R S\nS I N E\nT E D O", []),
        ("[qu]uit/lars/sine/tedo", []),
        ("quite/lars/sine/ted#", []),
        ("pers/latg/sine", ["not_square"]),
        ("3 4\npers/latg/sine", []),
        ("pe/rз", ["unknown_letter"]),
        ("pe/r[gg]", ["unknown_letter"]),
    ],
)
def test_what_is_unusual_about_a_board(cli, boggle, board, kinds):
    cli.ingest("quit pears late gin do")
    for result in boggle.solve(board), boggle.play(board), boggle.score(board, {"Ann": ""}):
        assert [oddity.kind for oddity in result.unusual] == kinds


def test_checking(cli, boggle):
    cli.ingest("cat tact at")
    checked = boggle.check("ca/ts", "Cat tact at sat cast zoo cat", allow="cast,zoo")
    assert [(each.verdict, each.points, bool(each.path)) for each in checked] == [
        ("valid", 1, True), ("not on the board", 0, False), ("too short", 0, True),
        ("not in the word list", 0, True), ("valid", 1, True), ("not on the board", 0, False),
        ("valid", 1, True),
    ]  # fmt: skip
    assert checked[0].path == [(0, 0), (0, 1), (1, 0)]
    assert checked[0].definition


def test_an_allowed_word_can_not_cross_a_blank(cli, boggle):
    cli.ingest("cat")
    assert boggle.check("ca#t/", "ca#t", allow="ca#t")[0].verdict == "not on the board"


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


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("solve", {"tactic": "guess"}),
        ("solve", {"budget": 0}),
        ("solve", {"min_length": 0}),
        ("solve", {"rules": "house"}),
        ("play", {"players": 0}),
        ("play", {"players": ["Ann", "Ann "]}),
        ("play", {"players": ["Computer"]}),
        ("play", {"seconds": 0}),
        ("play", {"seed": 1}),
        ("deal", {"size": 33}),
        ("deal", {"size": "big"}),
        ("deal", {"dice": "loaded"}),
        ("deal", {"number": 0}),
        ("deal", {"min_words": 2}),
        ("best", {"pool": 0}),
        ("best", {"size": 9}),
    ],
)
def test_an_error_names_its_keyword(cli, boggle, method, options):
    cli.ingest("cat")
    board = ["ca/ts"] if method in ("solve", "play") else []
    with pytest.raises(InputError) as raised:
        getattr(boggle, method)(*board, **options)
    assert [raised.value.field] == list(options)
    assert "--" not in str(raised.value)
