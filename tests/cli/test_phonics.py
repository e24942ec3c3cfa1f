import re
from pathlib import Path

import pytest
from pypdf import PdfReader


def texts(name):
    return [page.extract_text() for page in PdfReader(name).pages]


@pytest.mark.slow
def test_the_script_and_its_json_agree(cli):
    arguments = "phonics", "--stage", 7, "--focus", "a_e", "--number", 1, "--seed", 1
    (found,) = cli.json(*arguments)
    assert any("a_e" in word for word in found["graphemes"])
    assert [line.strip() for line in cli(*arguments).stdout.splitlines()] == [
        "Seed 1.",
        "",
        "1. " + " → ".join(found["chain"]),
        "Cards: " + " ".join(found["cards"]),
        f"Make {found['chain'][0]}.",
        *found["instructions"],
    ]


def test_a_sheet_has_a_page_for_each_chain_and_then_the_script(cli):
    first, second = cli.json("phonics", "--stage", 5, "--number", 2, "--seed", 1, "--pdf", "a.pdf")
    child, _, teacher = texts("a.pdf")
    assert not set(first["chain"][1:]) & set(re.findall(r"\w{3,}", child))
    assert all(line in teacher for line in first["instructions"] + second["instructions"])
    fonts = PdfReader("a.pdf").pages[0]["/Resources"]["/Font"].values()
    assert any("DoubletsPhonics" in font.get_object()["/BaseFont"] for font in fonts)


@pytest.mark.slow
def test_a_collection_prints_again_as_it_was(cli):
    made = cli.json(
        "phonics", "--stage", 3, "--collection", "r", "--title", "Owls", "--pdf", "a.pdf"
    )
    assert cli.json("collections", "show", "r", "--pdf", "b.pdf") == made
    assert texts("a.pdf") == texts("b.pdf")
    assert "one to a page" in cli.error("collections", "show", "r", "--pdf", "c.pdf", "--book")
    assert not Path("c.pdf").exists()


def test_short_chains_give_exit_code_1(cli):
    assert "Teaching i would add most" in cli("phonics", "--taught", "s,a,t,p", code=1).stderr
    assert cli.json("phonics", "--taught", "s,a", code=1) == []


def test_an_unknown_grapheme_writes_nothing(cli):
    assert "Near it: sh" in cli.error("phonics", "--taught", "s,a,shh", "--pdf", "a.pdf")
    assert not Path("a.pdf").exists()
