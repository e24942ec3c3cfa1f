"""Adding, using, exporting and removing word lists."""

import pickle
from collections import deque
from io import TextIOWrapper
from mmap import ACCESS_READ, mmap
from operator import itemgetter
from secrets import token_hex
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from flask import Blueprint, abort, current_app, request, send_file

from doublets_db import FileContent, Ingested
from doublets_db.errors import InputError
from doublets_db.limits import MAX_LETTERS, MAX_WORDS
from doublets_db.render.formats import write_csv, write_json
from doublets_db.web.fields import Choice, Number, Text, Tick, Upload, Words, in_panel
from doublets_db.web.forms import FilledForm, Form, Page, see, show
from doublets_db.web.guard import LARGEST_UPLOAD
from doublets_db.web.served import database, first_list, forget_first_list, list_names
from doublets_db.words.builtin import DEFAULT, LEVELS
from doublets_db.words.languages import LANGUAGES

PASTED = "my-words"  # The name of a pasted list that is given none.
MOST_HELD = 3  # The uploads that are set aside, so that they can be read again.

_LANGUAGE = Choice(
    "Language", hint="automatic", options=dict(sorted(LANGUAGES.items(), key=itemgetter(1)))
)
_READING = {
    "names": Choice("Capitalised words", hint="automatic", options=("keep", "skip")),
    "max_letters": Number("Most letters", hint="any", most=MAX_LETTERS),
    "top": Number("Most words", hint="all", most=MAX_WORDS),
    "column": Text("Column", hint="automatic"),
    "count_column": Text("Column of counts", hint="automatic"),
    "rank_column": Text("Column of ranks", hint="automatic"),
    "sheet": Text("Sheet", hint="automatic"),
    "encoding": Text("Encoding", hint="automatic"),
    "fold_accents": Tick("Ignore accents"),
    "replace": Tick("Replace a list of that name"),
}
ADD = Form(
    "add",
    sources=Upload("File", name="file"),
    pasted=Text(
        "Or paste the words", hint="cat\ncot\ndot", rows=4, longest=LARGEST_UPLOAD, is_bulky=True
    ),
    name=Text("Name", hint="the file’s", is_target=True),
    language=_LANGUAGE,
    **in_panel(
        "Options",
        from_list=Choice("Start from", hint="nothing", options=list_names, is_target=True),
        without=Words("Leave out", longest=100_000, is_bulky=True),
        **_READING,
    ),
)
READ_AGAIN = Form("again", **in_panel("Read it in another way", language=_LANGUAGE, **_READING))
MANAGE = Form(
    "manage",
    name=Choice("List", options=list_names),
    format=Choice("Format", default="txt", options=("txt", "csv", "json")),
)

pages = Blueprint("lists", __name__, url_prefix="/lists")


class Addition(NamedTuple):
    """A list that was just added, with all that is needed to report on it and to read it again."""

    id: str
    added: Ingested
    pickled: mmap  # The values of `ADD`, with the files' content.
    typed: dict[str, object]  # What `READ_AGAIN` begins with.

    @property
    def can_be_read_again(self) -> bool:
        """Not if it has changed since, or if it took the place of the list that it started from."""
        stored = {(each.name, each.sha256) for each in database().lists()}
        is_unchanged = (self.added.name, self.added.sha256) in stored
        return is_unchanged and bool(self.added.sources) and self.added.from_list != self.added.name


@pages.get("")
def page() -> Page:
    addition = _addressed_addition()
    can_read_again = addition is not None and addition.can_be_read_again
    own = [stored for stored in database().lists() if stored.edition is None]
    return show(
        "lists.html",
        form=ADD.shown(),
        manage=MANAGE.shown(),
        added=addition and addition.added,
        again=READ_AGAIN.shown(**addition.typed) if addition and can_read_again else None,
        pasted_name=PASTED,
        languages=LANGUAGES,
        own=own,
        built_in=[name for name in LEVELS if all(name != stored.name for stored in own)],
        usual=DEFAULT,
        current=first_list(),
        most_megabytes=LARGEST_UPLOAD // 2**20,
    )


@pages.post("")
def add() -> Page:
    with ADD.sent() as form:
        values = form.checked()
        if not values["sources"] and not values["pasted"]:
            if not (start := values["from_list"]):
                raise InputError("Choose a file, or paste some words.", "sources")
            if not values["name"]:
                raise InputError(f"Name the new list, or type {start} to change that one.", "name")
        return _ingest(values, form)
    return page()


@pages.post("/again")
def read_again() -> Page:
    """It writes only the list that the report is of, whatever the files or options would name."""
    addition = _addressed_addition()
    if addition is None or not addition.can_be_read_again:
        abort(409, "That upload is no longer held, or its list has changed. Add the list again.")
    with READ_AGAIN.sent() as form:
        values = pickle.loads(addition.pickled)
        return _ingest(values | form.checked() | {"name": addition.added.name}, form)
    return page()


@pages.post("/manage")
def manage() -> Page:
    lists = database().lists
    with MANAGE.sent() as form:
        name = form.checked()["name"] or ""
        if form.pressed == "export":
            return _export(name, form.values["format"])
        if form.pressed == "remove":
            if name == first_list():
                forget_first_list()
            lists.remove(name)
            message = f"Removed {name}. Its past runs and games stay."
        elif form.pressed == "default":
            lists.use_default()
            forget_first_list()
            message = "The built-in lists are in use again."
        else:
            lists.use(name)
            forget_first_list()
            message = f"{name} is now in use."
        return see(".page", {"done": "on"}, message=message)
    return page()


def _ingest(values: dict[str, Any], form: FilledForm) -> Page:
    options = dict(values)
    files, pasted = options.pop("sources"), options.pop("pasted")
    sources = [*files, FileContent(PASTED, pasted.encode())] if pasted else files
    if pasted and not files:
        options["encoding"] = "utf-8"
    try:
        added = database().ingest(*sources, **options)
    except InputError as error:
        error.field = error.field or ("sources" if files else "pasted")
        raise
    forget_first_list()
    typed: dict[str, object] = {keyword: form[keyword].typed for keyword in READ_AGAIN.fields}
    if added.status == "ingested":  # Reading it again overwrites only what this upload wrote.
        typed["replace"] = "on"
    _additions().append(addition := Addition(token_hex(8), added, _set_aside(values), typed))
    return see(".page", {"added": addition.id})


def _set_aside(values: dict[str, Any]) -> mmap:
    """Uploads may be large, so they wait in a file that has no name and goes with the server."""
    with TemporaryFile() as file:
        pickle.dump(values, file)
        file.flush()
        return mmap(file.fileno(), 0, access=ACCESS_READ)


def _additions() -> deque[Addition]:
    additions: deque[Addition] = current_app.config.setdefault("ADDITIONS", deque(maxlen=MOST_HELD))
    return additions


def _addressed_addition() -> Addition | None:
    by_id = {addition.id: addition for addition in _additions().copy()}
    return by_id.get(request.args.get("added", ""))


def _export(name: str, file_format: str) -> Page:
    rows = database().lists.export(name)
    text = TextIOWrapper(TemporaryFile(), "utf-8", newline="")  # noqa: SIM115 - Sending closes it.
    if file_format == "csv":
        write_csv(rows, None, text)
    elif file_format == "json":
        write_json(rows, text)
    else:
        file_format = "txt"
        text.writelines(f"{row['word']}\n" for row in rows)
    text.seek(0)
    return send_file(text.detach(), as_attachment=True, download_name=f"{name}.{file_format}")
