from contextlib import suppress

from flask import Blueprint, request

from doublets_db import Solution
from doublets_db.errors import InputError
from doublets_db.ladders.options import DEFAULT_LIMIT
from doublets_db.ladders.strategies import STRATEGIES
from doublets_db.render.diagram import lay_out
from doublets_db.web.fields import Choice, Number, Tick, Words, in_panel
from doublets_db.web.forms import Form, Page, see, show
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
        limit=Number("Limit on listed chains", most=MOST_LISTED, usual=DEFAULT_LIMIT),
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
            asked = form.values
            needed = ["via"] if asked["open_ends"] else ["start", "end", "via"]
            words = {keyword: asked[keyword] or () for keyword in needed}
            form.refuse(database().unknown_words(words, word_list=asked["word_list"]))
            solution = database().solve(**form.checked(), default_budget=MOST_BUDGET, record=is_new)
            if is_new:
                return see(".page", form.query() | {"list": solution.word_list})
            return _solved(solution)
    return show("solve.html", form=SOLVE.shown())


def _solved(solution: Solution) -> Page:
    diagram = None
    if chains := solution.every_chain:
        with suppress(InputError):  # Too long to draw.
            diagram = lay_out(chains)
    return show(
        "solve.html",
        form=SOLVE.shown(),
        solution=solution,
        count=chains and chains.count,
        diagram=diagram,
        has_rarity=database().lists.open(solution.word_list).has_rarity,
    )
