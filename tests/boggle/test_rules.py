import pytest

from doublets_db.boggle.rules import choose_rules


@pytest.mark.parametrize(
    ("cells", "name", "points"),
    [
        (16, "classic", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        (25, "big", [0, 0, 1, 2, 3, 5, 11, 11, 11]),
        (26, "super-big", [0, 0, 1, 2, 3, 5, 11, 18, 20]),
    ],
)
def test_rules_go_by_size(cells, name, points):
    rules = choose_rules(None, cells)
    assert (rules.name, list(map(rules.points, range(2, 11)))) == (name, points)
