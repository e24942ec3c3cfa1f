from io import BytesIO
from typing import TYPE_CHECKING

from flask import Blueprint, render_template, request, send_file

from doublets_db.errors import InputError
from doublets_db.puzzles.puzzle import MOST_STEPS
from doublets_db.render.files import PAPERS
from doublets_db.web import forms

if TYPE_CHECKING:
    from doublets_db.puzzles.puzzle import PuzzleSet

MOST_PUZZLES = 60

pages = Blueprint("puzzles", __name__, url_prefix="/puzzles")


@pages.get("")
def page() -> forms.Page:
    try:
        found = _puzzles() if request.args else None
    except forms.FORM_ERRORS as error:
        return forms.with_error("puzzles.html", error)
    return render_template("puzzles.html", found=found)


@pages.get("/sheet.pdf")
def sheet() -> forms.Page:
    try:
        found, paper = _puzzles(), forms.choice("paper", PAPERS) or PAPERS[0]
        if not found.puzzles:
            raise InputError(found.shortfalls[0])
        content = forms.database().puzzle_sheet(found, title=forms.text("title"), paper=paper)
    except forms.FORM_ERRORS as error:
        return forms.with_error("puzzles.html", error)
    return send_file(
        BytesIO(content), as_attachment=True, download_name=f"doublets-{found.seed}.pdf"
    )


def _puzzles() -> "PuzzleSet":
    return forms.database().puzzles(
        length=forms.number("length", 1, 64),
        steps=forms.number("steps", 1, MOST_STEPS),
        number=forms.number("number", 1, MOST_PUZZLES),
        seed=forms.number("seed", 0, forms.LARGEST_ID),
        start=forms.text("start"),
        end=forms.text("end"),
        unique=forms.flag("unique"),
        grade=forms.text("grade"),
        avoid=forms.words("avoid"),
        clues=forms.flag("clues"),
        word_list=forms.list_name(),
        judge=forms.text("judge"),
    )
