from contextlib import suppress

from flask import Blueprint, render_template, request

from doublets_db.errors import InputError
from doublets_db.render.diagram import lay_out
from doublets_db.web import forms

MOST_BUDGET = 500_000
MOST_LISTED = 500

pages = Blueprint("solve", __name__)


@pages.route("/", methods=["GET", "POST"])
def page() -> forms.Page:
    if request.method != "POST" and "start" not in request.args:
        return render_template("solve.html")
    try:
        solution = forms.database().solve(
            forms.text("start") or "",
            forms.text("end") or "",
            word_list=forms.list_name(),
            strategy=forms.text("strategy") or "shortest",
            revisit=forms.flag("revisit"),
            budget=forms.number("budget", 1, MOST_BUDGET),
            count=forms.flag("count"),
            all=forms.flag("all"),
            limit=forms.number("limit", 1, MOST_LISTED),
            prefer=forms.text("prefer"),
            avoid=forms.words("avoid"),
            via=forms.words("via", 200),
            steps=forms.number("steps", 0, 1000),
            moves=request.values.getlist("moves") or "change",
            open_ends=forms.flag("open_ends"),
            default_budget=MOST_BUDGET,
            record=request.method == "POST",
        )
    except forms.FORM_ERRORS as error:
        return forms.with_error("solve.html", error)
    if request.method == "POST":
        return forms.see_result(".page", solution.word_list)
    diagram = None
    if chains := solution.every_chain:
        with suppress(InputError):  # Too long to draw.
            diagram = lay_out(chains)
    return render_template(
        "solve.html",
        solution=solution,
        reason=solution.reason,
        notes=solution.notes,
        count=chains and chains.count,
        diagram=diagram,
    )
