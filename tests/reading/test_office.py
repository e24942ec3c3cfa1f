import io
import zipfile

import docx
import pytest

from doublets_db import limits
from doublets_db.api.given_words import given_list
from doublets_db.errors import LimitError
from tests.reading.files import document, read, saved, workbook


def test_formulas_with_no_saved_value_are_reported():
    reading = read(workbook(A=[["cat"], ['=LOWER("COT")'], ["dog"]]))
    assert (reading.words, reading.skipped.counts) == ({"cat", "dog"}, {"formula": 1})


def test_a_hidden_sheet_is_read_only_if_chosen():
    content = workbook(lambda b: setattr(b["B"], "sheet_state", "hidden"), A=[["cat"]], B=[["dog"]])
    assert (read(content).words, read(content, sheet="B").words) == ({"cat"}, {"dog"})
    assert read(content).sources[0].unused == ['the hidden sheet "B"']


@pytest.mark.filterwarnings("error")
def test_excels_extensions_and_escapes_leave_no_trace():
    extension = b'<extLst><ext uri="{78C0D931-6437-407d-A8EE-F0AAD7539E65}"/></extLst></worksheet>'
    content = io.BytesIO()
    plain = zipfile.ZipFile(io.BytesIO(workbook(A=[["catX"], ["dog"]])))
    with zipfile.ZipFile(content, "w") as edited:
        for name in plain.namelist():
            data = plain.read(name).replace(b"catX", b"cat_x000D_")
            edited.writestr(name, data.replace(b"</worksheet>", extension))
    assert read(content.getvalue()).words == {"cat", "dog"}


@pytest.mark.slow
def test_a_sheets_cells_have_a_limit(monkeypatch):
    content = workbook(A=[["cat"] * 400] * 3)
    monkeypatch.setattr(limits, "MAX_WORDS", 1000)
    with pytest.raises(LimitError, match="1,000 cells"):
        read(content)


def test_a_word_files_heading_is_no_spelling():
    file, content = docx.Document(), io.BytesIO()
    file.add_heading("Animals")
    file.add_paragraph("cat")
    file.add_paragraph("dog")
    file.save(content)
    assert given_list(saved(content.getvalue())).words == ("cat", "dog")


def test_a_word_files_table_keeps_its_columns():
    reading = read(document([["Word", "Meaning"], ["cat", "a pet"], ["cot\ndot", ""]]))
    assert reading.words == {"cat", "cot", "dot"}
    assert reading.word_list.definitions == {"cat": "a pet"}
