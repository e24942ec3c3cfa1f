import pytest

from doublets_db import InputError


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"moves": ("swap",)}, '"swap" is not a move'),
        ({"strategy": "fast"}, '"fast" is not a strategy'),
    ],
)
def test_unknown_names_are_refused(cli, database, chosen, message):
    cli.ingest("cat cot")
    with pytest.raises(InputError, match=message):
        database.solve("cat", "cot", **chosen)
