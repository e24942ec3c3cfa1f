"""Solving a doublet. A POST records the run, and its address shows it again."""

from contextlib import suppress

from flask import Blueprint, request

from doublets_db import Solution
from doublets_db.errors import InputError
from doublets_db.ladders.options import DEFAULT_LIMIT
from doublets_db.ladders.strategies import STRATEGIES
from doublets_db.render.diagram import lay_out
from doublets_db.web.fields import Choice, Number, Tick, Words, in_panel
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.served import MOVES, ListChoice, database
from doublets_db.words.builtin import DEFAULT

MOST_BUDGET = 500_000
MOST_LISTED = 500

SOLVE = Form(
    "solve",
    start=Words("From", hint="head", longest=100),
    end=Words("To", hint="tail", longest=100),
    word_list=ListChoice(default=DEFAULT),
    **in_panel(
        "Options",
        via=Words("Via words", longest=200),
        avoid=Words("Avoid words"),
        steps=Number("Exact steps", hint="fewest", least=0, most=1000),
        strategy=Choice("Strategy", options=list(STRATEGIES), default="shortest"),
        budget=Number("Budget, in chains", most=MOST_BUDGET, usual=MOST_BUDGET),
        limit=Number("Most chains listed", most=MOST_LISTED, usual=DEFAULT_LIMIT),
        moves=MOVES,
        prefer=Tick("Prefer common words", on="common", off=None),
        open_ends=Tick("Allow ends outside the list"),
        revisit=Tick("Revisit words"),
        count=Tick("Count the chains"),
        all=Tick("List all the chains"),
    ),
)

pages = Blueprint("solve", __name__)


@pages.route("/", methods=["GET", "POST"])
def page() -> Page:
    is_new = request.method == "POST"
    if is_new or "start" in request.args:
        with SOLVE.sent() as form:
            solution = database().solve(**form.checked(), default_budget=MOST_BUDGET, record=is_new)
            if is_new:
                return see(".page", form.query() | {"list": solution.word_list})
            return _solved(solution, form)
        with form:
            _refuse_unknown_words(form)
    return show("solve.html", form=SOLVE.shown())


def _refuse_unknown_words(form: FilledForm) -> None:
    """`solve` stops at the first fault, but the page shows them all at once."""
    needed = ["via"] if form.values["open_ends"] else ["start", "end", "via"]
    words = {keyword: form.values[keyword] or () for keyword in needed}
    form.refuse(database().unknown_words(words, word_list=form.values["word_list"]))


def _solved(solution: Solution, form: FilledForm) -> Page:
    diagram = fewest = None
    if chains := solution.every_chain:
        with suppress(InputError):  # Too long to draw.
            diagram = lay_out(chains)
    if solution.chain and solution.strategy != "shortest":
        best = form.checked()
        best.update(strategy="shortest", revisit=False, budget=None)
        fewest = database().solve(**best, record=False).steps
    # A link from a past run says which words its list then had.
    had = request.args.get("list_was", solution.list_sha256)
    return show(
        "solve.html",
        form=form,
        solution=solution,
        count=chains and chains.count,
        diagram=diagram,
        fewest=fewest,
        has_rarity=database().lists.open(solution.word_list).has_rarity,
        is_replaced=not solution.list_sha256.startswith(had),
    )
