import pytest


@pytest.fixture
def boggle(database):
    return database.boggle
