"""Setting puzzles. An address holds its whole set: the options, the chains and any edits.

The form is sent to the address of the set that it shows, so a swap or a download is of that set
whatever has since been typed among the options.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from flask import Blueprint, abort, request

from doublets_db import Advice, OwnPuzzle, Puzzle, PuzzleSet, Remedy
from doublets_db.errors import DoubletsError, InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.options import DEFAULT_NUMBER, MOST_STEPS
from doublets_db.puzzles.puzzle import LONGEST_TEXT
from doublets_db.web.fields import LARGEST_ID, Choice, Field, Lines, Number, Text, Tick, Words
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.served import AGE, MOVES, ListChoice, database, first_list, list_names
from doublets_db.web.sheets import MOST_PUZZLES, SHEET, Printed, download
from doublets_db.words.builtin import ANSWERS, LEVELS

_OPTIONS: dict[str, Field] = {
    "number": Number("Puzzles", most=MOST_PUZZLES, usual=DEFAULT_NUMBER),
    "length": Number("Letters", hint="automatic", most=MAX_LETTERS),
    "steps": Number("Steps", hint="automatic", most=MOST_STEPS),
    "grade": Choice("Grade", hint="any", options=GRADES),
    "age": AGE,
    "related": Tick(
        "Related ends, like cold and warm", starts_on=lambda: first_list() in (None, *LEVELS)
    ),
    "unique": Tick("Only one right answer"),
    "collection": Text("Collection", hint="a name, so that none repeats"),
    "with_words": Text(
        "Spelling list", hint="Each word will be on some ladder.", rows=3, longest=4000
    ),
    "pairs": Lines(
        "Your own pairs or chains, one a line",
        hint="cold warm\ncat cot dot dog",
        rows=3,
        file_name="your pairs",
        most=MOST_PUZZLES,
    ),
    "start": Text("Start word"),
    "end": Text("End word"),
    "avoid": Words("Avoid words"),
    "word_list": ListChoice(label="Answers from", default=ANSWERS),
    "judge": Choice("Judge", hint="automatic", options=list_names),
    "seed": Number("Seed", hint="random", least=0, most=LARGEST_ID),
    "moves": MOVES,
    "share_ends": Tick("Puzzles may share an end"),
}
_STYLE = {
    "clues": Tick("Clues and shading"),
    "shuffle": Tick("Shuffle the clues"),
}
SET = Form("set", **_OPTIONS, **_STYLE, **SHEET)
# The options that still matter once the chains are known.
_LASTING = ("age", "avoid", "word_list", "judge", "seed", "moves")

pages = Blueprint("puzzles", __name__, url_prefix="/puzzles")


@pages.get("")
def page() -> Page:
    found = None
    if request.args:
        with SET.sent() as form:
            if not any(map(request.args.get, ("seed", "random_seed"))):
                return _set(form)
            found = _shown_set(form)
    return _show(found)


@pages.post("")
def act() -> Page:
    action, _, number = request.form.get("do", "set").partition(" ")
    found = None
    with SET.sent() as form:
        if action == "set":
            return _set(form)
        found = _shown_set(form)
        if action == "swap":
            return _swap(form, found, _place(number, found))
        puzzles = _edited(form, found)
        if action == "play":
            return see(
                "play.game", game_id=database().play_puzzle(puzzles[_place(number, found)]).id
            )
        if action == "keep":
            database().collections.add(name := form.checked()["collection"] or "", puzzles)
            return see("collections.page", {"name": name})
        return download(puzzles, form, f"doublets-{found.seed}")
    if found is None and request.args:
        with suppress(DoubletsError):  # A refused request for a new set leaves the old one.
            found = _shown_set(form)
    return _show(found)


@pages.get("/sheet.pdf")
def sheet() -> Page:
    found = None
    with SET.sent() as form:
        found = _shown_set(form)
        return download(_edited(form, found), form, f"doublets-{found.seed}")
    return _show(found)


def _show(found: PuzzleSet | None) -> Page:
    options = _addressed_options() if found is not None else {}
    any_ends = [Remedy("related", action="drop", lead="For ends of any kind,")]
    ways = any_ends if options.get("related") else []
    return show(
        "puzzles.html",
        form=SET.shown(),
        found=found,
        shortfalls=[Advice(it, *ways) for it in found.shortfalls] if found is not None else [],
        can_swap=not options.get("pairs"),
        lines_of=_lines,
        collections=database().collections(),
    )


def _set(form: FilledForm) -> Page:
    found = database().puzzles(**_options(form), record=False)
    query = form.query(SET.fields) | _origin(found, form)
    # A set that fell short is set again from its seed, so that it can say why.
    return see(".page", query | ({} if found.shortfalls else _contents(found.puzzles)))


def _shown_set(form: FilledForm) -> PuzzleSet:
    """The set of the request's address, unedited. The form gains a field for each of its lines."""
    options = _addressed_options()
    if chains := request.args.getlist("puzzle")[:MOST_PUZZLES]:
        parts = (text.partition(": ") for text in chains)
        own = [OwnPuzzle(chain, prompt) for chain, _, prompt in parts]
        found = database().puzzles(pairs=own, clues=True, **{k: options[k] for k in _LASTING})
    else:
        found = database().puzzles(**options, record=False)
    for puzzle in found:
        form.extend(_lines(puzzle))
    return found


def _edited(form: FilledForm, found: PuzzleSet) -> list[Puzzle]:
    own = []
    for puzzle in found:
        prompt, *clues = form.checked(_lines(puzzle)).values()
        own.append(OwnPuzzle(puzzle.chain, prompt, clues))
    if not own:
        raise InputError(found.shortfalls[0])
    lasting = {k: v for k, v in _addressed_options().items() if k in _LASTING}
    lasting["seed"] = found.seed
    edited = database().puzzles(pairs=own, **form.checked(_STYLE), **lasting)
    for shortfall in edited.shortfalls:
        raise InputError(shortfall, "shuffle")
    return edited.puzzles


def _swap(form: FilledForm, found: PuzzleSet, place: int) -> Page:
    options, puzzles = _addressed_options(), list(found)
    old = puzzles.pop(place)
    options |= {"seed": None, "besides": puzzles, "instead_of": old}
    new = database().puzzles(**options, record=False)
    if not new or new.unplaced:
        raise InputError(f"No other puzzle can take the place of {old.start} → {old.end}.")
    puzzles.insert(place, new[0])
    edits = [keyword for puzzle in found if puzzle is not old for keyword in _lines(puzzle)]
    asked = FilledForm(SET, request.args)
    query = asked.query(_OPTIONS) | form.query([*_STYLE, *SHEET, *edits, "collection"])
    return see(".page", query | _origin(found, asked) | _contents(puzzles) | {"swapped": place + 1})


def _options(form: FilledForm) -> dict[str, Any]:
    options = form.checked([*_OPTIONS, *_STYLE])
    has_own_ends = (
        options["with_words"] or options["pairs"] or (options["start"] and options["end"])
    )
    return options | {"related": options["related"] and not has_own_ends}


def _addressed_options() -> dict[str, Any]:
    options = _options(FilledForm(SET, request.args))
    drawn = _OPTIONS["seed"].value(request.args.getlist("random_seed"))
    return options if drawn is None else options | {"seed": drawn}


def _origin(found: PuzzleSet, form: FilledForm) -> dict[str, object]:
    """A seed that nobody typed is kept out of its field, so that the next set is a new one."""
    name = "random_seed" if form.values["seed"] is None else "seed"
    return {name: found.seed, "list": found.word_list}


def _contents(puzzles: Sequence[Puzzle]) -> dict[str, object]:
    texts = ([" ".join(puzzle.chain), puzzle.prompt] for puzzle in puzzles)
    return {"puzzle": [": ".join(filter(None, parts)) for parts in texts]}


def _lines(puzzle: Puzzle) -> dict[str, Field]:
    """The fields for its prompt, and then for each word between its ends."""
    lines = [("Prompt", puzzle.prompt), *zip(puzzle.chain[1:-1], puzzle.clues[1:-1], strict=True)]
    return {
        f"{'-'.join(puzzle.chain)}-{place}": Printed(
            label, default=text or "", rows=1, longest=LONGEST_TEXT
        )
        for place, (label, text) in enumerate(lines)
    }


def _place(number: str, found: PuzzleSet) -> int:
    places = {str(place + 1): place for place in range(len(found))}
    return places[number] if number in places else abort(404, "The set has no such puzzle.")
