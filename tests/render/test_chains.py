from doublets_db import Links
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.objectives import FewestSteps
from doublets_db.render.chains import marked_chain
from doublets_db.render.diagram import MOST_ROWS, lay_out
from tests.support import strings


def diagram_of(length):
    graph = Links.from_words(strings("ab", length)).graph(length)
    return lay_out(FewestSteps(graph, Budget()).optimal(0, 2**length - 1, ()))


def test_colour_replaces_the_carets():
    assert list(marked_chain(["cat", "cot"], color=True)) == ["cat → c\x1b[1;4;33mo\x1b[0mt"]


def test_carets_allow_for_wide_letters_and_for_wrapping(monkeypatch):
    assert list(marked_chain(["がき", "がけ"], color=False)) == ["がき → がけ", "         ^^"]
    monkeypatch.setenv("COLUMNS", "40")
    lines = list(marked_chain(["a" * 15, "b" + "a" * 14, "bb" + "a" * 13], color=False))
    assert lines[2:] == ["bb" + "a" * 13, " ^"]


def test_a_diagram_has_every_step_and_no_overlap():
    diagram = diagram_of(4)
    assert (len(diagram.steps), len(diagram.best), diagram.caption) == (32, 5, "24 chains")
    assert len({(column, row) for (column, _), row in diagram.rows.items()}) == 16


def test_a_diagram_too_tall_says_what_it_shows():
    diagram = diagram_of(9)
    assert diagram.height <= MOST_ROWS
    assert diagram.caption.endswith("of 362,880 chains")
