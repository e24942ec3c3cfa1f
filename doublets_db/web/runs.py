"""The history of searches, and charts that compare their strategies."""

from math import log10
from typing import Any

from flask import Blueprint, url_for

from doublets_db.ladders.strategies import STRATEGIES
from doublets_db.limits import MAX_LETTERS
from doublets_db.web.fields import (
    LARGEST_ID,
    Choice,
    Date,
    Number,
    NumberChoice,
    Text,
    Tick,
    in_panel,
)
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.served import ID, ListChoice, database, list_names, or_not_found
from doublets_db.web.solve import MOST_BUDGET, SOLVE
from doublets_db.words.builtin import DEFAULT

RUNS_A_PAGE = 25
PAIRS = 20  # In an experiment.


def _experiments() -> dict[str, str]:
    return {str(it.id): f"{it.id}: {it.description}" for it in database().runs.experiments()}


def _strategies() -> list[str]:
    return list(dict.fromkeys([*STRATEGIES, *database().runs.strategies()]))


OUTCOMES = {"solved": "solved", "no_chain": "no chain", "gave_up": "gave up"}
FILTER = Form(
    "filter",
    word=Text("Word", hint="either end"),
    strategy=Choice("Strategy", hint="any", options=_strategies),
    word_list=Choice("List", name="on_list", hint="any", options=lambda: database().runs.lists()),
    **in_panel(
        "More filters",
        outcome=Choice("Outcome", hint="any", options=OUTCOMES),
        since=Date("Since"),
        until=Date("Until"),
        experiment=NumberChoice("Experiment", hint="any", options=_experiments),
        anywhere=Tick("Find the word anywhere in a chain"),
    ),
    before_id=Number("Before run", name="before", most=LARGEST_ID),
)
COMPARE = Form(
    "compare",
    length=Number("Letters", default="4", most=MAX_LETTERS),
    word_list=ListChoice(default=DEFAULT),
)

pages = Blueprint("runs", __name__, url_prefix="/runs")


@pages.context_processor
def _wording() -> dict[str, object]:
    return {"outcomes": OUTCOMES, "chosen": _chosen, "in_words": _in_words}


@pages.get("")
def page() -> Page:
    with FILTER.sent() as form:
        return _history(form)
    return _history(FilledForm(FILTER, None))


@pages.post("")
def compare() -> Page:
    with COMPARE.sent() as form:
        comparison = database().compare(random=PAIRS, budget=MOST_BUDGET, **form.checked())
        message = f"Compared the strategies on {comparison.title}."
        return see(".page", {"experiment": comparison.experiment_id}, message=message)
    return _history(FilledForm(FILTER, None))


@pages.get(f"/<{ID}:run_id>")
def run(run_id: int) -> Page:
    with or_not_found():
        row = database().runs.show(run_id)
    name = row["word_list"]
    word_list = database().lists.open(name) if name in list_names() else None
    again = _in_solve(row) if word_list and row["strategy"] in STRATEGIES else None
    return show("run.html", run=row, word_list=word_list, again=again)


def _in_solve(row: dict[str, Any]) -> str:
    """The address that searches as a run did."""
    query = {"start": row["start_word"], "end": row["end_word"], "list": row["word_list"]}
    for keyword, value in _chosen(row).items():
        query[keyword] = " ".join(value) if keyword in ("via", "avoid") else value
    query |= {"strategy": row["strategy"], "list_was": row["list_sha256"][:12]}
    return url_for("solve.page", **query)


def _history(form: FilledForm) -> Page:
    runs, filters = database().runs, form.checked()
    before_id = filters.pop("before_id")
    if not filters.pop("anywhere"):
        filters["either_end"] = filters.pop("word")
    rows = runs(RUNS_A_PAGE + 1, before_id=before_id, **filters)
    return show(
        "runs.html",
        form=FILTER.shown(),
        compare=COMPARE.shown(),
        pairs=PAIRS,
        rows=rows[:RUNS_A_PAGE],
        filters=_in_words({keyword: it for keyword, it in form.values.items() if it}, FILTER),
        older=form.query() | {"before": rows[-2]["id"]} if len(rows) > RUNS_A_PAGE else None,
        contests=runs.figures(**filters),
        log10=log10,
    )


def _chosen(row: dict[str, Any]) -> dict[str, Any]:
    """A run's unusual options. A budget is left out unless it is below the page's own."""
    options = database().runs.chosen_options(row)
    if options.get("budget", 0) >= MOST_BUDGET:
        del options["budget"]
    return options


def _in_words(options: dict[str, Any], form: Form = SOLVE) -> str:
    """Word keywords of `Database` as the form that has them labels them."""
    words = []
    for keyword, value in options.items():
        field = form.fields.get(keyword, Text(keyword))
        if isinstance(field, Choice):
            value = field.labels().get(str(value), value)
        text = ", ".join(value) if isinstance(value, tuple) else value
        words.append(field.label if isinstance(field, Tick) else f"{field.label}: {text}")
    return "; ".join(words)
