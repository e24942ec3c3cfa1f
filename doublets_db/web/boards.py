"""The pages that solve a typed Boggle board, and that deal boards to print."""

from dataclasses import replace
from io import BytesIO

from flask import Blueprint, request, send_file

from doublets_db.boggle.rules import RULES
from doublets_db.chance import new_seed
from doublets_db.limits import MAX_LETTERS
from doublets_db.web.fields import LARGEST_ID, Choice, Number, NumberChoice, Words, in_panel
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.served import AGE, ListChoice, database
from doublets_db.web.sheets import SHEET, printing
from doublets_db.words.builtin import JUDGE

BUDGET = 20_000_000
LONGEST_BOARD = 5000
SIZES = {side: f"{side} × {side}" for side in "456"}

BOARD = Words(
    "The board, a row on each line", hint="pers\nlatg\nsine\nters", rows=4, longest=LONGEST_BOARD
)
JUDGING = {
    "rules": Choice("Rules", hint="by size", options=list(RULES)),
    "min_length": Number("Fewest letters", hint="by the rules", most=MAX_LETTERS),
    "word_list": ListChoice(default=JUDGE),
}
SOLVE = Form("solve", board=BOARD, **JUDGING)
DEAL = Form(
    "deal",
    with_words=Words("Words to hide", hint="such as a spelling list, or none", rows=3),
    age=AGE,
    size=NumberChoice("Board", hint="smallest", options=SIZES),
    number=Number("Deals", default="1", most=20),
    seed=Number("Seed", most=LARGEST_ID, least=0),
    **in_panel(
        "More options",
        min_words=Number("Fewest words", hint="any", most=10_000, least=0),
        **JUDGING,
    ),
)
PRINT = Form("print", title=replace(SHEET["title"], hint="Boggle"), paper=SHEET["paper"])

pages = Blueprint("boards", __name__)


@pages.route("/solve", methods=["GET", "POST"])
def solve() -> Page:
    is_new = request.method == "POST"
    with SOLVE.sent() as form:
        solved = database().boggle.solve(**form.checked(), budget=BUDGET, record=is_new)
        if is_new:
            return see(".solve", form.query() | {"list": solved.word_list})
        if solved.gave_up:
            raise solved.gave_up
        word_list = database().lists.open(solved.word_list)
        return show("boggle_solved.html", solved=solved, form=form, word_list=word_list)
    return show("boggle_solved.html", solved=None, form=form)


@pages.route("/deal", methods=["GET", "POST"])
def deal() -> Page:
    """The address of some boards has their seed, so it shows and prints the same ones."""
    with DEAL.sent() as form:
        if request.method == "POST":
            options = form.checked()
            options["seed"] = seed = new_seed()
            dealt = database().boggle.deal(**options)
            return see(".deal", form.query() | {"seed": seed, "list": dealt[0].word_list})
    return _show_dealt(form)


@pages.post("/deal.pdf")
def download() -> Page:
    boggle, dealing = database().boggle, FilledForm(DEAL, request.args)
    with PRINT.sent() as form, printing():
        options = dealing.checked()
        sheet = boggle.sheet(boggle.deal(**options), seed=options["seed"], **form.checked())
        return send_file(BytesIO(sheet), as_attachment=True, download_name="boggle.pdf")
    return _show_dealt(dealing)


def _show_dealt(form: FilledForm) -> Page:
    dealt, word_list = [], None
    with form:
        if form.values["seed"] is not None:
            dealt = database().boggle.deal(**form.checked())
            word_list = database().lists.open(dealt[0].word_list)
    return show(
        "boggle_dealt.html", form=form, dealt=dealt, word_list=word_list, sheet=PRINT.shown()
    )
