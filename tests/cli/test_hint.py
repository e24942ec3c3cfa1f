import pytest


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat cot cog dot dog cut pig")


def test_hints_come_by_degrees(cli):
    said = [cli("hint", "cat", "dog", "--level", level).stdout for level in (1, 2, 3)]
    assert [("3 steps" in s, "letter 2" in s, "cot" in s) for s in said] == [
        (True, False, False), (True, True, False), (True, True, True),
    ]  # fmt: skip
    assert cli("hint", "cat", "dog").stdout == said[0]
    assert cli.json("hint", "cot", "dog", "--avoid", "cog") == {
        "word_list": "mine", "steps_left": 2, "position": 1, "word": "dot",
    }  # fmt: skip
    assert cli.json("hint", "cat", "pig", code=1)["steps_left"] is None


def test_a_hint_with_no_way_on_gives_a_way_out(cli):
    assert "Drop --avoid." in cli("hint", "cat", "dog", "--avoid", "cot", code=1).stdout
