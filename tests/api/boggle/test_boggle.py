import pytest

from doublets_db import InputError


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
