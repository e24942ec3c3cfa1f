"""Word chains for phonics.

A set that has no collection is made again from the seed in its address, and is always the same.
One that has a collection depends on what that holds, so it is stored at once and shown from there.
"""

from flask import Blueprint, request

from doublets_db import PhonicsChain, PuzzleSet
from doublets_db.api.phonics.options import DEFAULT_CHAINS, DEFAULT_WORDS, MOST_CHAINS, MOST_WORDS
from doublets_db.phonics.steps import PLACES
from doublets_db.phonics.taught import STAGE_NAMES
from doublets_db.web import fields
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.served import database
from doublets_db.web.sheets import PHONICS_SHEET, download
from doublets_db.wording import counted


class YesOrNo(fields.Choice):
    def value(self, typed: fields.Typed) -> bool | None:
        return {"yes": True, "no": False}.get(str(super().value(typed)))


STAGES = {str(stage): f"{stage}: {name}" for stage, name in enumerate(STAGE_NAMES, 1)}
MAKE = Form(
    "phonics",
    taught=fields.Words("Graphemes taught", hint="s a t p i n sh a_e ow:cow"),
    stage=fields.NumberChoice("Or a stage", hint="none", options=STAGES),
    focus=fields.Text("Focus", hint="any", longest=30),
    **fields.in_panel(
        "Options",
        words=fields.Number("Words in a chain", least=2, most=MOST_WORDS, usual=DEFAULT_WORDS),
        number=fields.Number("Chains", most=MOST_CHAINS, usual=DEFAULT_CHAINS),
        change=fields.Choice("Sound to change", hint="any", options=PLACES),
        blends=YesOrNo("Neighbouring consonants", hint="by stage", options=["yes", "no"]),
        seed=fields.Number("Seed", hint="any", least=0, most=fields.LARGEST_ID),
        collection=fields.Text("Keep in the collection", hint="none"),
    ),
)
PRINT = Form("print", **PHONICS_SHEET)

pages = Blueprint("phonics", __name__, url_prefix="/phonics")


@pages.route("", methods=["GET", "POST"])
def page() -> Page:
    if request.method == "POST" or "seed" in request.args:
        with MAKE.sent() as form:
            if request.method == "POST":
                return _make(form)
            return _shown(form)
    kept = [it for it in database().collections() if it.kind == "phonics"]
    form = MAKE.shown(collection=request.args.get("collection"))
    return show("phonics.html", form=form, collections=kept)


@pages.post("/sheet")
def sheet() -> Page:
    """Download the set that the address names."""
    form = FilledForm(MAKE, request.args)
    with PRINT.sent() as keywords:
        return download(_again(form), keywords.checked(), "chains", keywords.pressed)
    return _shown(form)


def _make(form: FilledForm) -> Page:
    found = database().phonics(**form.checked())
    if name := form.values["collection"]:
        notes = [f"Added {counted(len(found), 'chain')}.", *found.shortfalls]
        return see("collections.phonics", {"name": name}, message=" ".join(notes))
    return see(".page", form.query() | {"seed": found.seed})


def _again(form: FilledForm) -> PuzzleSet[PhonicsChain]:
    keywords = form.checked()
    del keywords["collection"]
    return database().phonics(**keywords)


def _shown(form: FilledForm) -> Page:
    found = _again(form)
    again = form.query() | {"seed": found.seed}
    return show("phonics.html", form=form, sheet=PRINT.shown(), found=found, again=again)
