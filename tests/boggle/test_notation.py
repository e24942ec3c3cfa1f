import pytest

from doublets_db.boggle.notation import parse_board
from doublets_db.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "[qu]aic/drne/etas/nnil",
        "[Qu]AIC/DRNE/ETAS/NNIL",
        "qaic/drne/etas/nnil/",
        "quaic/drne/etas/nnil",
        "QAICDRNEETASNNIL",
        "QuAICDRNEETASNNIL",
        "quaicdrneetasnnil",
        "quaic drne etas nnil",
        "qu a i c d r n e e t a s n n i l",
        "\ufeffQu A I C\r\nD R N E\r\n\r\nE T A S\r\nN N I L\r\n",
        "qu,a,i,c / d,r,n,e / e,t,a,s / n,n,i,l",
        "4 4\nQu A I C\nD R N E\nE T A S\nN N I L",
        "\ufeff4X4\r\nQuAIC\r\nDRNE\r\nETAS\r\nNNIL",
        '"Qu","A","I","C"\n"D","R","N","E"\n"E","T","A","S"\n"N","N","I","L"',
        "4\nquaicdrneetasnnil",
    ],
)
def test_one_board_however_it_is_typed(text):
    assert str(parse_board(text)) == "[qu]aic/drne/etas/nnil"


@pytest.mark.parametrize(
    ("text", "q_is_qu", "tiles"),
    [
        ("qu/it", True, "qu u i t"),
        ("qui/te", True, "qu i t e"),
        ("qu/it", False, "q u i t"),
        ("[q][th]/#e\u0301", True, "q th # é"),
        ("2 2\nC A\nT S", True, "c a t s"),
        ("1 3\nquit", True, "qu i t"),
        ("a [gg] c/d e f", True, "a gg c d e f"),
        ("a th c/d e f", True, "a th c d e f"),
        ("किता/बर", True, "कि ता ब र"),
    ],
)
def test_tiles_survive_being_printed(text, q_is_qu, tiles):
    board = parse_board(text, q_is_qu)
    assert board.tiles == tuple(tiles.split())
    assert parse_board(str(board), True) == parse_board(str(board), False) == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("perslatgsineter", "15 tiles do not make a square"),
        ("pers/lat/sine", "4, 3 and 4 tiles"),
        ("quit/", "one tile or two"),
        ("ququ/abc", "one tile or two"),
        ("ab/c4", '"4" is not a tile'),
        ("a[b/cd", "not a tile"),
        (" / ", "empty"),
        ("a" * 33 + "/", "1 to 32"),
        ("a" * 10**6, "too long"),
        ("P E R S\nL A T GG\nS I N E\nT E R S", r"write \[gg\]"),
        ("3 2\nC A\nT S", "given as 3 by 2, but it has 2 rows of 2 tiles"),
        ("2 3\nC A\nT S\nE R", "given as 2 by 3, but it has 3 rows of 2 tiles"),
        ("2 2\ncat", "given as 2 by 2"),
        ("2 2\n", "empty"),
    ],
    ids=range(14),
)
def test_a_bad_board_is_explained(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


def test_a_comment_is_no_row_but_a_blank_is_a_tile():
    assert str(parse_board("# Sunday\n2 2\nca\nts")) == "ca/ts"
    assert str(parse_board("# a\nt s")) == "#a/ts"


def test_empty_cells_are_not_closed_up():
    with pytest.raises(InputError, match="empty cells"):
        parse_board("C,A,,T\nS,,E,R\nN,O,D,")
    assert str(parse_board(",C,A,\n,T,S,")) == "ca/ts"
