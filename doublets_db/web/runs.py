from math import log10
from typing import Any

from flask import Blueprint, redirect, render_template, url_for

from doublets_db.web import forms
from doublets_db.web.solve import MOST_BUDGET

PAGE = 25
PAIRS = 20

pages = Blueprint("runs", __name__, url_prefix="/runs")


@pages.get("")
def page() -> forms.Page:
    try:
        filters: dict[str, Any] = {
            "word": forms.text("word"),
            "word_list": forms.text("on_list"),
            "strategy": forms.text("strategy"),
            "outcome": forms.text("outcome"),
            "since": forms.text("since"),
            "until": forms.text("until"),
            "experiment": forms.number("experiment", 1, forms.LARGEST_ID),
        }
        runs = forms.database().runs
        rows = runs(PAGE + 1, before_id=forms.number("before", 1, forms.LARGEST_ID), **filters)
    except forms.FORM_ERRORS as error:
        return forms.with_error("runs.html", error)
    figures = runs.figures(**filters)
    return render_template(
        "runs.html", rows=rows[:PAGE], more=len(rows) > PAGE, figures=figures, log10=log10
    )


@pages.post("")
def compare() -> forms.Page:
    try:
        comparison = forms.database().compare(
            random=PAIRS,
            length=forms.number("length", 1, 64) or 4,
            word_list=forms.list_name(),
            budget=MOST_BUDGET,
        )
    except forms.FORM_ERRORS as error:
        return forms.with_error("runs.html", error)
    return redirect(url_for(".page", experiment=comparison.experiment_id), 303)
