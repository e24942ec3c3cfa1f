from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, render_template, request

from doublets_db.errors import InputError
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import settled
from doublets_db.render.diagram import lay_out
from doublets_db.services.solving import Solver
from doublets_db.web import forms

MOST_BUDGET = 500_000
MOST_LISTED = 500

pages = Blueprint("solve", __name__)


@pages.route("/", methods=["GET", "POST"])
def page() -> forms.Page:
    if request.method != "POST" and "start" not in request.args:
        return render_template("solve.html")
    try:
        solver = Solver(forms.word_list(), _options())
        solution = solver.solve(forms.text("start") or "", forms.text("end") or "")
    except forms.FORM_ERRORS as error:
        return forms.with_error("solve.html", error)
    if request.method == "POST":
        forms.database().record([solution])
        return forms.see_result(".page", solution.word_list)
    diagram = None
    if chains := solver.every_chain(solution):
        with suppress(InputError):  # Too long to draw.
            diagram = lay_out(chains)
    return render_template(
        "solve.html",
        solution=solution,
        reason=solver.explain(solution),
        notes=list(solver.notes),
        count=chains and chains.count,
        diagram=diagram,
    )


def _options() -> Options:
    options = Options(
        strategy=forms.text("strategy") or Options.strategy,
        revisit=forms.flag("revisit"),
        budget=forms.number("budget", 1, MOST_BUDGET),
        count=forms.flag("count"),
        all=forms.flag("all"),
        limit=forms.number("limit", 1, MOST_LISTED),
        prefer=forms.text("prefer"),
        avoid=forms.words("avoid"),
        via=forms.words("via", 200),
        steps=forms.number("steps", 0, 1000),
        moves=tuple(request.values.getlist("moves")) or Options.moves,
        open_ends=forms.flag("open_ends"),
    )
    budget = settled(options).budget
    return replace(options, budget=budget and min(budget, MOST_BUDGET))
