from math import log10
from typing import Any

from flask import Blueprint

from doublets_db.ladders.strategies import STRATEGIES
from doublets_db.limits import MAX_LETTERS
from doublets_db.web.fields import LARGEST_ID, Choice, Date, Number, NumberChoice, Text, Tick
from doublets_db.web.forms import FilledForm, Form, Page, address, see, show
from doublets_db.web.phrasing import options_in_words
from doublets_db.web.served import ID, ListChoice, database, list_names, or_not_found
from doublets_db.web.solve import MOST_BUDGET, SOLVE
from doublets_db.words.builtin import DEFAULT

PAGE = 25
PAIRS = 20


def _experiments() -> dict[str, str]:
    return {str(it.id): f"{it.id}: {it.description}" for it in database().runs.experiments()}


def _strategies() -> list[str]:
    return list(dict.fromkeys([*STRATEGIES, *database().runs.strategies()]))


OUTCOMES = {"solved": "solved", "no_chain": "no chain", "gave_up": "gave up"}
FILTER = Form(
    "filter",
    word=Text("Word", hint="either end"),
    anywhere=Tick("Find the word anywhere in a chain"),
    strategy=Choice("Strategy", hint="any", options=_strategies),
    outcome=Choice("Outcome", hint="any", options=OUTCOMES),
    word_list=Choice("List", name="on_list", hint="any", options=lambda: database().runs.lists()),
    since=Date("Since"),
    until=Date("Until"),
    experiment=NumberChoice("Experiment", hint="any", options=_experiments),
    before_id=Number("Before run", name="before", most=LARGEST_ID),
)
COMPARE = Form(
    "compare",
    length=Number("Letters", default="4", most=MAX_LETTERS),
    word_list=ListChoice(default=DEFAULT),
)

pages = Blueprint("runs", __name__, url_prefix="/runs")


@pages.get("")
def page() -> Page:
    with FILTER.sent() as form:
        return _history(form)
    return _history(FilledForm(FILTER, None))


@pages.post("")
def compare() -> Page:
    with COMPARE.sent() as form:
        comparison = database().compare(random=PAIRS, budget=MOST_BUDGET, **form.checked())
        return see(".page", {"experiment": comparison.experiment_id})
    return _history(FilledForm(FILTER, None))


@pages.get(f"/<{ID}:run_id>")
def run(run_id: int) -> Page:
    with or_not_found():
        row = database().runs.show(run_id)
    again = None
    if row["strategy"] in STRATEGIES and row["word_list"] in list_names():
        ends = {"start": row["start_word"], "end": row["end_word"], "list": row["word_list"]}
        options = _chosen(row) | {"strategy": row["strategy"]}
        typed = {k: " ".join(v) if k in ("via", "avoid") else v for k, v in options.items()}
        again = address("solve.page", ends | typed)
    return show("run.html", run=row, again=again, options_of=_options, outcomes=OUTCOMES)


def _history(form: FilledForm) -> Page:
    runs, filters = database().runs, form.checked()
    before_id = filters.pop("before_id")
    if not filters.pop("anywhere"):
        filters["either_end"] = filters.pop("word")
    rows = runs(PAGE + 1, before_id=before_id, **filters)
    return show(
        "runs.html",
        form=FILTER.shown(),
        compare=COMPARE.shown(),
        pairs=PAIRS,
        rows=rows[:PAGE],
        older=form.query() | {"before": rows[-2]["id"]} if len(rows) > PAGE else None,
        contests=runs.figures(**filters),
        options_of=_options,
        in_words=_in_words,
        outcomes=OUTCOMES,
        log10=log10,
    )


def _chosen(row: dict[str, Any]) -> dict[str, Any]:
    """Without a budget that is no less than the page's own, which nobody here chose."""
    options = database().runs.chosen_options(row)
    return {k: v for k, v in options.items() if k != "budget" or v < MOST_BUDGET}


def _options(row: dict[str, Any]) -> str:
    return _in_words(_chosen(row))


def _in_words(options: dict[str, Any]) -> str:
    return "; ".join(options_in_words(options, SOLVE.fields))
