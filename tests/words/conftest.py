import pytest

from doublets_db.sheets.wording import wording_for
from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words


@pytest.fixture
def trial_folder(monkeypatch, tmp_path):
    """A folder for Swedish, which ships no data, beside the English one."""

    def forget():
        for cached in (language_data, offensive_words, wording_for):
            cached.cache_clear()

    root = tmp_path / "data"
    (root / "sv").mkdir(parents=True)
    (root / "en").mkdir()
    (root / "en/sheet.toml").write_bytes(language_data("en").read("sheet.toml"))
    monkeypatch.setattr("doublets_db.words.language_data.files", lambda package: root)
    forget()
    yield root / "sv"
    forget()
