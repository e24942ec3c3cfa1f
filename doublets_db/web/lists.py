from io import TextIOWrapper
from operator import itemgetter
from tempfile import TemporaryFile

from flask import Blueprint, request, send_file

from doublets_db import FileContent, Ingested
from doublets_db.errors import InputError
from doublets_db.limits import MAX_LETTERS, MAX_WORDS
from doublets_db.render.formats import write_csv, write_json
from doublets_db.web.fields import Choice, Number, Text, Tick, Upload, Words
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.guard import LARGEST_UPLOAD
from doublets_db.web.served import database, first_list, forget_first_list, list_names
from doublets_db.words.builtin import DEFAULT, LEVELS
from doublets_db.words.languages import LANGUAGES

PASTED = "my-words"  # The name of a pasted list that is given none.

ADD = Form(
    "add",
    sources=Upload("File", name="file"),
    pasted=Text("Or paste the words", hint="cat\ncot\ndot", rows=6, longest=LARGEST_UPLOAD),
    name=Text("Name", hint="the file’s"),
    language=Choice(
        "Language", hint="automatic", options=dict(sorted(LANGUAGES.items(), key=itemgetter(1)))
    ),
    from_list=Choice("Start from", hint="nothing", options=list_names),
    without=Words("Leave out", longest=100_000),
    names=Choice("Capitalised words", hint="automatic", options=("keep", "skip")),
    max_letters=Number("Most letters", hint="any", most=MAX_LETTERS),
    top=Number("Keep only the commonest", hint="all", most=MAX_WORDS),
    column=Text("Column", hint="automatic"),
    count_column=Text("Column of counts", hint="automatic"),
    rank_column=Text("Column of ranks", hint="automatic"),
    sheet=Text("Sheet", hint="automatic"),
    encoding=Text("Encoding", hint="automatic"),
    fold_accents=Tick("Ignore accents"),
    replace=Tick("Replace a list of that name"),
)
MANAGE = Form(
    "manage",
    name=Choice("List", options=list_names),
    format=Choice("Format", default="txt", options=("txt", "csv", "json")),
)

pages = Blueprint("lists", __name__, url_prefix="/lists")


@pages.get("")
def page(added: Ingested | None = None) -> Page:
    sources = added.sources if added else []
    guessed = [it for it in sources if it.accented and it.encoding and it.source != PASTED]
    # A list that may have been misread stays in the form, to be read again in another way.
    is_settled = added and not any([guessed, added.advice, *(it.advice for it in sources)])
    return show(
        "lists.html",
        form=FilledForm(ADD, None) if is_settled else ADD.shown(),
        manage=MANAGE.shown(),
        added=added,
        guessed=guessed,
        languages=LANGUAGES,
        own=[stored for stored in database().lists() if stored.name not in LEVELS],
        built_in=list(LEVELS),
        usual=DEFAULT,
        current=first_list(),
        most_megabytes=LARGEST_UPLOAD >> 20,
    )


@pages.post("")
def add() -> Page:
    with ADD.sent() as form:
        options = form.checked()
        sources, pasted = options.pop("sources"), options.pop("pasted")
        if pasted:
            options["encoding"] = options["encoding"] if sources else "utf-8"
            sources.append(FileContent(PASTED, pasted.encode()))
        if not sources and not options["from_list"]:
            raise InputError("Choose a file, or paste some words.", "sources")
        added = database().ingest(*sources, **options)
        forget_first_list()
        return page(added)
    return page()


@pages.post("/manage")
def manage() -> Page:
    lists, action = database().lists, request.form.get("do")
    with MANAGE.sent() as form:
        name = form.checked()["name"] or ""
        if action == "export":
            return _export(name, form.values["format"])
        if action == "default":
            lists.use_default()
            message = "The built-in lists are in use again."
        elif action == "remove":
            lists.remove(name)
            message = f"Removed {name}. Its past runs and games stay."
        else:
            lists.use(name)
            message = f"{name} is now in use."
        if action != "remove" or name == first_list():
            forget_first_list()
        return see(".page", {"done": "on"}, message=message)
    return page()


def _export(name: str, form: str) -> Page:
    rows = database().lists.export(name)
    text = TextIOWrapper(TemporaryFile(), "utf-8", newline="")  # noqa: SIM115 - Sending closes it.
    if form == "csv":
        write_csv(rows, None, text)
    elif form == "json":
        write_json(rows, text)
    else:
        form = "txt"
        text.writelines(f"{row['word']}\n" for row in rows)
    text.seek(0)
    return send_file(text.detach(), as_attachment=True, download_name=f"{name}.{form}")
