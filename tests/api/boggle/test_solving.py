"""Solving and checking, through `database.boggle`."""

from pathlib import Path

import pytest

from doublets_db import GaveUpError


@pytest.mark.slow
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
