"""How a field words a remedy."""

import pytest

from doublets_db.advice import Remedy
from doublets_db.web.lists import ADD
from doublets_db.web.puzzles import SET


@pytest.mark.parametrize(("form", "keyword"), [(ADD, "name"), (SET, "collection")])
@pytest.mark.parametrize("action", ["set", "drop"])
def test_no_button_changes_the_name_of_what_is_written(form, keyword, action):
    field = form.fields[keyword]
    way = field.way(Remedy(keyword, "other", action), ["mine"])
    assert (way.words, way.typed) == (f"change “{field.label}”", None)
