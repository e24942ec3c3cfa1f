from dataclasses import replace

import pytest

from doublets_db import InputError
from doublets_db.api.puzzles import drafts

pytestmark = pytest.mark.usefixtures("english")


def test_a_draft_is_shown_as_it_was_stored_even_when_its_list_is_gone(database, cli):
    cli.ingest("cold cord card ward warm")
    found = database.puzzles(steps=2, number=3, unique=True, seed="007")
    draft = database.drafts.add(found)
    database.lists.remove("mine")
    shown = database.drafts.show(draft.id)
    assert (shown, shown.options) == (found, found.options)
    assert shown.shortfalls[0].remedies == found.shortfalls[0].remedies != ()
    assert (database.collections(), cli.sql("SELECT * FROM puzzle_history")) == ([], [])


def test_a_swap_keeps_the_edits_and_notes_and_leaves_the_old_draft(database):
    draft = database.drafts.add(database.puzzles(with_words="rain boat night xqzt", seed=1))
    word = draft[1].chain[1]
    edits = {"prompts": {2: " Go  on "}, "clues": {2: {word: "Mine"}}, "sheet": {"title": "T"}}
    edited = database.drafts.edit(draft.id, **edits)
    assert (edited[1].prompt, edited[1].clues[1]) == ("Go on", "Mine")
    swapped = database.drafts.show(database.drafts.swap(draft.id, 1).id)
    assert swapped[0].chain != draft[0].chain
    assert swapped == replace(edited, puzzles=[swapped[0], *edited.puzzles[1:]], swaps=1)
    assert {"rain", "boat", "night"} <= {word for puzzle in swapped for word in puzzle.chain}
    assert database.drafts.show(draft.id) == edited


def test_another_style_has_the_same_chains_and_text(database):
    draft = database.drafts.add(database.puzzles(number=3, clues=True, seed=1))
    _, first, second, *_ = draft[0].chain
    edited = database.drafts.edit(draft.id, clues={1: {first: "Mine", second: ""}})
    shuffled = database.drafts.restyle(draft.id, "shuffle")
    assert shuffled.puzzles == [replace(puzzle, style="shuffle") for puzzle in edited]
    plain = database.drafts.restyle(draft.id, "plain")
    assert (any(it.others for it in plain), "clues" in plain.options) == (True, False)


def test_a_style_that_would_lose_a_puzzle_is_refused(database):
    draft = database.drafts.add(database.puzzles(pairs=["cold warm", "cat cot"]))
    with pytest.raises(InputError, match="too few words to shuffle"):
        database.drafts.restyle(draft.id, "shuffle")


@pytest.mark.parametrize(
    "edit",
    [
        {"prompts": {2: "x"}},
        {"prompts": {1: "x" * 201}},
        {"clues": {1: {"emu": "x"}}},
        {"sheet": {"paper": "a0"}},
    ],
)
def test_a_refused_edit_changes_nothing(database, edit):
    draft = database.drafts.add(database.puzzles(pairs="cat dog"))
    with pytest.raises(InputError):
        database.drafts.edit(draft.id, **edit)
    assert database.drafts.show(draft.id) == draft


def test_only_the_latest_drafts_are_kept_and_every_collected_set(database, cli, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 3)
    found = database.puzzles(pairs="cat dog", collection="term")
    ids = [database.drafts.add(found).id for _ in range(5)]
    assert cli.sql("SELECT id FROM puzzle_sets WHERE collection IS NULL ORDER BY id") == [
        (n,) for n in ids[2:]
    ]
    assert len(database.collections.show("term")) == 1
    with pytest.raises(InputError, match="not stored"):
        database.drafts.show(ids[0])
