from dataclasses import replace
from math import log10

from flask import Blueprint, redirect, render_template, url_for

from doublets_db.chance import new_seed
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import STRATEGIES
from doublets_db.services import history
from doublets_db.services.comparing import Comparison, describe_random
from doublets_db.web import forms
from doublets_db.web.solve import MOST_BUDGET

PAGE = 25
PAIRS = 20

pages = Blueprint("runs", __name__, url_prefix="/runs")


@pages.get("")
def page() -> forms.Page:
    try:
        wanted = history.run_filter(
            word=forms.text("word"),
            word_list=forms.text("on_list"),
            strategy=forms.choice("strategy", STRATEGIES),
            outcome=forms.choice("outcome", history.OUTCOMES),
            since=forms.text("since"),
            until=forms.text("until"),
            experiment=forms.number("experiment", 1, forms.LARGEST_ID),
        )
        this_page = replace(wanted, before_id=forms.number("before", 1, forms.LARGEST_ID))
    except forms.FORM_ERRORS as error:
        return forms.with_error("runs.html", error)
    rows = list(history.find(forms.database(), this_page, PAGE + 1))
    figures = history.figures(forms.database(), wanted)
    return render_template(
        "runs.html", rows=rows[:PAGE], more=len(rows) > PAGE, figures=figures, log10=log10
    )


@pages.post("")
def compare() -> forms.Page:
    try:
        comparison = Comparison(forms.word_list(), (), Options(budget=MOST_BUDGET))
        length, seed = forms.number("length", 1, 64) or 4, new_seed()
        pairs = comparison.random_pairs(PAIRS, length, seed)
    except forms.FORM_ERRORS as error:
        return forms.with_error("runs.html", error)
    comparison.run(forms.database(), pairs, describe_random(PAIRS, length, seed))
    if comparison.fault:
        raise comparison.fault
    return redirect(url_for(".page", experiment=comparison.experiment_id), 303)
