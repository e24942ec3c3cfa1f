"""Setting puzzles. A set is stored as a draft, and its address has the draft's id.

The options in the form are only ever for the next set. Every button first stores the text on the
screen in the draft, so Back finds it there.
"""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from flask import Blueprint, abort, request

from doublets_db import Puzzle, PuzzleSet
from doublets_db.errors import InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.options import DEFAULT_NUMBER, MOST_DAYS
from doublets_db.puzzles.puzzle import LONGEST_TEXT
from doublets_db.web import fields, served
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.guard import LARGEST_OPTIONS
from doublets_db.web.served import database
from doublets_db.web.sheets import SHEET, Printed, as_typed, download
from doublets_db.wording import counted
from doublets_db.words.builtin import ANSWERS

if TYPE_CHECKING:
    from doublets_db.puzzles.puzzle import Style

_word_box = partial(fields.Text, rows=3, longest=LARGEST_OPTIONS)
SERIES = fields.in_panel(
    "A series",
    daily_from=fields.Date("A puzzle a day, from"),
    ramp=fields.Tick("Go from easy to hard; with days, in each week"),
)
_OPTIONS: dict[str, fields.Field] = {
    "number": fields.Number("Puzzles", most=MOST_DAYS, usual=DEFAULT_NUMBER),
    "length": fields.Number("Letters", hint="automatic", most=MAX_LETTERS),
    "steps": fields.Text("Steps", hint="5, or 3-8"),
    "grade": fields.Choice("Grade", hint="any", options=GRADES),
    "age": served.AGE,
    "related": fields.Tick(
        "Related ends, like cold and warm",
        starts_on=lambda: database().lists.has_related_pairs(served.first_list() or ANSWERS),
    ),
    "unique": fields.Tick("Only one right answer"),
    "clues": fields.Tick("Clues and shading"),
    "shuffle": fields.Tick("Shuffled clues"),
    "collection": fields.Text("Collection", hint="a name, so that none repeats", is_target=True),
    # These may hold what a stored set read from files, so they leave their limits to `Database`.
    **fields.in_panel(
        "Your own words",
        with_words=_word_box("Spelling list", hint="With clues, a child writes every word."),
        pairs=fields.Lines(
            "Your own pairs or chains, one a line",
            hint="cold warm\ncat cot dot dog",
            rows=3,
            file_name="your pairs",
            longest=LARGEST_OPTIONS,
        ),
        theme=_word_box("Theme", hint="Both ends come from these words."),
        start=fields.Text("Start word"),
        end=fields.Text("End word"),
        avoid=fields.Words("Avoid words", longest=LARGEST_OPTIONS),
        open_ends=fields.Tick("Allow my ends outside the list"),
    ),
    **SERIES,
    **fields.in_panel(
        "Lists and moves",
        word_list=served.ListChoice(label="Answers from", default=ANSWERS),
        judge=fields.Choice("Judge", hint="automatic", options=served.list_names),
        seed=fields.Number("Seed", hint="random", least=0, most=fields.LARGEST_ID),
        moves=served.MOVES,
        share_ends=fields.Tick("Puzzles may share an end"),
    ),
}
SET = Form(
    "set", **_OPTIONS, **SHEET, keep_in=fields.Text("Keep them in", hint="a collection's name")
)

pages = Blueprint("puzzles", __name__, url_prefix="/puzzles")


@pages.route("", methods=["GET", "POST"])
def page() -> Page:
    """Options in the address only fill in the form."""
    if request.args or request.method == "POST":
        with SET.sent() as form:
            if request.method == "POST":
                return _set(form)
    return _show(SET.shown(), None)


@pages.get(f"/<{served.ID}:draft_id>")
def draft(draft_id: int) -> Page:
    found = _draft(draft_id)
    typed = as_typed({**found.options, **found.sheet, "keep_in": found.options.get("collection")})
    form = SET.shown(**typed)
    _add_lines(form, found)
    return _show(form, found)


@pages.post(f"/<{served.ID}:draft_id>")
def act(draft_id: int) -> Page:
    found = _draft(draft_id)
    with SET.sent() as form:
        _add_lines(form, found)
        action, _, detail = form.pressed.partition(" ")
        found = _edited(form, found)
        if action in ("set", ""):
            return _set(form)
        if action == "swap":
            new = database().drafts.swap(draft_id, _number(detail, found))
            return see(".draft", {"swapped": detail}, draft_id=new.id)
        if action == "style":
            new = database().drafts.restyle(draft_id, cast("Style", detail))
            return see(".draft", draft_id=new.id)
        if action == "play":
            game = database().play_puzzle(found[_number(detail, found) - 1])
            return see("play.game", game_id=game.id)
        if action == "keep":
            return _keep(form, found)
        return download(found, found.sheet, f"doublets-{found.seed}", action)
    return _show(form, found)


def _draft(draft_id: int) -> PuzzleSet:
    with served.or_not_found():
        return database().drafts.show(draft_id)


def _show(form: FilledForm, found: PuzzleSet | None) -> Page:
    # A note's remedies change the request that gave the set, whatever has been typed since.
    asked = Form("asked", **_OPTIONS).shown(**as_typed(found.options)) if found else None
    if asked:
        asked.id = form.id  # Its buttons belong to the form on the page.
    return show(
        "puzzles.html",
        form=form,
        found=found,
        asked=asked,
        lines_of=_lines,
        sheet_keywords=SHEET,
        collections=database().collections(),
    )


def _set(form: FilledForm) -> Page:
    options, sheet = form.checked(_OPTIONS), form.checked(SHEET)
    has_own_words = any(options[name] for name in ("with_words", "pairs", "theme"))
    if has_own_words or (options["start"] and options["end"]):
        options["related"] = False
    if options["pairs"] and not options["number"]:
        options["share_ends"] = False  # It would only let more be set than a draft can hold.
    if list(options["moves"]) == ["change"]:  # It is ticked at first, so it is nobody's choice.
        options["moves"] = None
    found = database().puzzles(**options, record=False)
    return see(".draft", draft_id=database().drafts.add(replace(found, sheet=sheet)).id)


def _edited(form: FilledForm, found: PuzzleSet) -> PuzzleSet:
    prompts, clues = {}, {}
    for number, puzzle in enumerate(found, 1):
        prompts[number], *texts = form.checked(_lines(puzzle)).values()
        clues[number] = dict(zip(puzzle.sheet_clues, texts, strict=True))
    return database().drafts.edit(found.id, prompts=prompts, clues=clues, sheet=form.checked(SHEET))


def _keep(form: FilledForm, found: PuzzleSet) -> Page:
    if not (name := form.checked(["keep_in"])["keep_in"]):
        raise InputError("Name a collection, new or old, to keep them in.", "keep_in")
    try:
        number = database().collections.add(name, found)
    except InputError as error:
        raise InputError(error.advice, "keep_in") from None
    message = f"Added {counted(len(found), 'puzzle')} as set {number}."
    return see("collections.page", {"name": name}, message=message)


def _add_lines(form: FilledForm, found: PuzzleSet) -> None:
    for puzzle in found:
        form.extend(_lines(puzzle))


def _lines(puzzle: Puzzle) -> dict[str, fields.Field]:
    """The fields for its prompt, and then for its clues."""
    lines = [("Prompt", puzzle.prompt), *puzzle.sheet_clues.items()]
    return {
        f"{'-'.join(puzzle.chain)}-{place}": Printed(
            label, default=text or "", rows=1, longest=LONGEST_TEXT
        )
        for place, (label, text) in enumerate(lines)
    }


def _number(typed: str, found: PuzzleSet) -> int:
    numbers = {str(number): number for number in range(1, len(found) + 1)}
    return numbers[typed] if typed in numbers else abort(404, "The set has no such puzzle.")
