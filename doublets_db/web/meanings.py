from flask import Blueprint, request

from doublets_db.web.fields import Words
from doublets_db.web.forms import Form, Page, show
from doublets_db.web.served import ListChoice, database, list_names
from doublets_db.words.builtin import DEFAULT

LOOK_UP = Form("define", word=Words("Word", longest=100), word_list=ListChoice(default=DEFAULT))

pages = Blueprint("meanings", __name__, url_prefix="/define")


@pages.get("")
def page() -> Page:
    meaning = None
    if "word" in request.args:
        with LOOK_UP.sent() as form:
            asked = form.checked()
            # The words of an old game or run still mean something when its list has gone.
            name = asked["word_list"] if asked["word_list"] in list_names() else DEFAULT
            meaning = database().define(asked["word"], word_list=name)
    return show("meaning.html", form=LOOK_UP.shown(), meaning=meaning)
