import json
import re
from collections import defaultdict
from functools import cache
from itertools import combinations
from pathlib import Path

import networkx as nx
import pytest
from pypdf import PdfReader

from doublets_db.words import builtin
from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words
from tests.sheets import pages_of
from tests.support import assert_is_chain, run_process

EVERYDAY_WORDS = language_data("en").everyday_words
BED = "A baby's bed"


@cache
def judge_graph(length):
    patterns = defaultdict(list)
    for word in builtin.words_of_length("english-80", length).words:
        for place in range(length):
            patterns[word[:place], word[place + 1 :]].append(word)
    return nx.Graph(pair for words in patterns.values() for pair in combinations(words, 2))


@pytest.mark.parametrize(
    ("length", "steps", "options"),
    [(3, 3, []), (4, 5, ["--unique"]), (5, 6, ["--grade", "hard"]), (7, 12, [])],
)
@pytest.mark.slow
def test_each_par_and_count_is_true_in_the_judges_list(english, cli, length, steps, options):
    puzzles = cli.json(
        "puzzle", "--length", length, "--steps", steps, "--number", 20, "--seed", 1, *options
    )
    graph, common = judge_graph(length), builtin.words_of_length("english-35", length).words
    assert len({each[side] for each in puzzles for side in ("start", "end")}) == 40
    for each in puzzles:
        chains = list(nx.all_shortest_paths(graph, each["start"], each["end"]))
        assert (each["steps"], len(chains[0]) - 1, each["count"]) == (steps, steps, len(chains))
        assert_is_chain(each["chain"], each["start"], each["end"], graph)
        assert set(each["chain"]) <= set(common) - offensive_words("en").keys()
        assert each["count"] == 1 or "--unique" not in options
        assert each["grade"] == "hard" or "--grade" not in options


def test_five_letter_puzzles_are_not_all_plurals(english, cli):
    puzzles = cli.json("puzzle", "--length", 5, "--steps", 5, "--number", 20, "--seed", 2)
    words = [word for each in puzzles for word in each["chain"]]
    assert len([word for word in words if re.search("([^s]s|ed|ing)$", word)]) <= len(words) / 10


@pytest.mark.slow
def test_the_printed_seed_repeats_a_set_in_another_process(english, cli):
    first = cli("puzzle").stdout
    assert run_process("puzzle", "--seed", re.search(r"Seed (\d+)", first)[1]).stdout == first
    assert cli.json("puzzle", "--seed", 1) != cli.json("puzzle", "--seed", 2)


def test_a_given_end_and_avoided_words(english, cli):
    puzzles = cli.json("puzzle", "--end", "Warm", "--steps", 3, "--avoid", "ward,worm")
    assert {each["chain"][-1] for each in puzzles} == {"warm"}
    assert len({each["start"] for each in puzzles}) == 10
    assert not {"ward", "worm"} & {word for each in puzzles for word in each["chain"]}
    assert cli.json("puzzle", "--start", "cold", "--end", "warm")[0]["steps"] == 4
    assert "unfit" in cli.error("puzzle", "--start", "hell")


def test_an_own_list_judges_itself_and_loses_its_rude_words(cli):
    cli.ingest("held hell tell cold cord card")
    result = cli("puzzle", "--steps", 2, "--number", 5, "--format", "csv", code=1)
    assert len(result.stdout.splitlines()) == 2
    assert "cord" in result.stdout
    assert "Only 1 fair puzzle" in result.stderr
    assert "No fair puzzle" in cli("puzzle", "--length", 9, "--pdf", "a.pdf", code=1).stderr
    assert not Path("a.pdf").exists()


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_the_sheet_keeps_its_answers_for_the_key(english, cli, paper, width):
    options = "--pdf", "sheet.pdf", "--paper", paper, "--title", "Class 4 <b>"
    puzzles = cli.json("puzzle", "--number", 6, "--seed", 4, *options)
    sheet, key = pages_of("sheet.pdf")
    assert round(PdfReader("sheet.pdf").pages[0].mediabox.width) == width
    assert all(text in sheet for text in ("Class 4 <b>", "Name", "change one letter"))
    letters = "".join(re.findall(r"\b[A-Z]\b", sheet.rpartition(" 1. ")[2]))
    assert letters == "".join(each["start"] + each["end"] for each in puzzles).upper()
    assert all(" → ".join(each["chain"]) in key for each in puzzles)
    assert all(text in key for text in ("answer key", " or ", "Seed 4"))


def test_a_given_pair_is_set_with_its_shortcut_named(english, cli):
    (puzzle,) = cli.json("puzzle", "--start", "head", "--end", "tail", "--pdf", "a.pdf")
    assert (puzzle["steps"], puzzle["fewest_steps"], len(puzzle["shortcut"])) == (5, 4, 5)
    assert_is_chain(puzzle["shortcut"], "head", "tail", judge_graph(4))
    sheet, key = pages_of("a.pdf")
    assert " → ".join(puzzle["shortcut"]) in key
    assert ("par 5" in sheet, "no shorter" in key) == (True, False)
    (longer,) = cli.json("puzzle", "--start", "head", "--end", "tail", "--steps", 7)
    assert len(longer["chain"]) == 8
    assert_is_chain(longer["chain"], "head", "tail", judge_graph(4))


@pytest.mark.slow
def test_long_puzzles_in_the_largest_list(english, cli):
    options = "--length", 5, "--steps", 15, "--number", 200, "--list", "english-80"
    assert [each["fewest_steps"] for each in cli.json("puzzle", *options)] == [15] * 200


@pytest.mark.slow
def test_own_pairs_prompts_and_clues(english, cli):
    Path("mine.csv").write_text(
        "Start,End,Prompt,Chain,Clues\n"
        "Pig,Sty,Drive PIG into STY,,\n"
        "cat,dog,,cat cot dot dog,|A baby's bed||\n"
        "owner,ocean,,,\n"
    )
    result = cli("puzzle", "--pairs", "mine.csv", "--pdf", "a.pdf", "--format", "json", code=1)
    pig, cat = json.loads(result.stdout)
    assert (pig["start"], pig["prompt"], cat["clues"][1]) == ("pig", "Drive PIG into STY", BED)
    assert "owner → ocean has no chain" in result.stderr
    assert all(
        text in pages_of("a.pdf")[0] for text in (pig["prompt"], BED, EVERYDAY_WORDS["dot"].clue)
    )
    Path("mine.csv").write_text("cat cot dog\n")
    assert "Line 1 of mine.csv: cot → dog is not" in cli.error("puzzle", "--pairs", "mine.csv")


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_a_saved_set_can_be_given_back(english, cli, kind):
    options = "puzzle", "--clues", "--seed", 1, "--format", kind
    saved = cli(*options, "--related").stdout
    Path(f"set.{kind}").write_text(saved, "utf-8")
    assert cli(*options, "--pairs", f"set.{kind}").stdout == saved


@pytest.mark.slow
def test_a_spelling_list_names_the_words_that_it_cannot_place(english, cli):
    Path("week.txt").write_text("rain\npain\nmail\nocean\nxqzt\n")
    result = cli("puzzle", "--with", "week.txt", "--format", "json", code=1)
    placed = {word for puzzle in json.loads(result.stdout) for word in puzzle["chain"]}
    assert {"rain", "pain", "mail"} <= placed
    assert all(word in result.stderr for word in ('"ocean"', '"xqzt"', "add --clues"))


@pytest.mark.slow
def test_with_clues_every_word_is_a_blank_or_in_a_grid(english, cli):
    week = "puzzle", "--with", "accident,rhythm", "--clues", "--age", 8, "--seed", 1
    (puzzle,) = cli.json(*week)
    assert (puzzle["blanks"][-2:], puzzle["grade"]) == (["dent", "accident"], None)
    assert puzzle["instructions"][-1] == "Add 4 letters at the start."
    assert [it["word"] for it in puzzle["grids"][0]["words"]] == ["rhythm"]
    assert "rhythm*  The beat of a piece of music" in cli(*week).stdout
    (puzzle,) = cli.json(*week, "--moves", "change")
    assert [it["word"] for it in puzzle["grids"][0]["words"]] == ["accident", "rhythm"]


@pytest.mark.slow
def test_a_collection_is_listed_printed_again_and_removed(english, cli):
    week = "puzzle", "--number", 3, "--clues", "--seed", 1, "--collection", "Class 3"
    # A set whose sheet fails is not kept.
    assert "Lower --per-page" in cli.error(
        *week, "--number", 30, "--pdf", "a.pdf", "--per-page", 30
    )
    first, second = (
        cli.json(*week),
        cli.json(*week, "--pdf", "second.pdf", "--title", "Week 2", "--paper", "letter"),
    )
    assert [(row["name"], row["sets"]) for row in cli.json("collections")] == [("Class 3", 2)]
    header = cli("collections", "show", "Class 3", "--format", "csv").stdout.splitlines()[0]
    assert ",fewest_steps,shortcut,number,set_number,set_at,par," in header
    shown = cli.json("collections", "show", "Class 3")
    assert [{key: row[key] for key in first[0]} for row in shown] == first + second
    cli("collections", "show", "Class 3", "--set", 2, "--pdf", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("second.pdf").read_bytes()
    cli("collections", "show", "class 3", "--set", 2, "--pdf", "again.pdf", "--title", "Retry")
    assert (pages_of("again.pdf")[0][:5], PdfReader("again.pdf").pages[0].mediabox.width) == (
        "Retry",
        612,
    )
    assert (
        '"Week 2": --number 3 --clues --list english-35'
        in cli("collections", "show", "Class 3").stdout
    )
    assert cli.sql("SELECT number, start_word FROM puzzle_history") == [
        (number, each["start"]) for number, each in enumerate(first + second, 1)
    ]
    assert cli.json("collections", "remove", "Class 3")["puzzles"] == 6
    assert "no collection" in cli.error("collections", "show", "Class 3")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--number 201", "add --share-ends"),
        ("--number 100001 --share-ends", "from 1 to 100,000"),
        ("--age 6", "Add --age 8"),
        ("--with rain --related", "Drop --related, or drop --with"),
        ("--with ,", "spelling list"),
        ("--shuffle --steps 2", "at least 3 steps"),
        ("--shuffle --length 7", "no clues to shuffle"),
        ("--start cat --end bird", "--moves change,add-remove"),
        ("--per-page 2", "without --pdf"),
    ],
)
def test_what_cannot_be_done_is_refused(english, cli, options, message):
    assert message in cli.error("puzzle", *options.split())


@pytest.mark.parametrize("words", ["кот кит кіт", "φως πως", "ßő ső"])
def test_other_alphabets_print(cli, words):
    cli.ingest(words)
    length = len(words.split()[0])
    (puzzle,) = cli.json(
        "puzzle", "--length", length, "--steps", 1, "--number", 1, "--pdf", "a.pdf"
    )
    assert " → ".join(puzzle["chain"]) in pages_of("a.pdf")[1]


def test_a_letter_that_the_font_lacks_is_an_error(cli):
    cli.ingest("がき がけ")
    assert "U+304C" in cli.error("puzzle", "--length", 2, "--steps", 1, "--pdf", "a.pdf")
    assert not Path("a.pdf").exists()


@pytest.mark.slow
def test_a_boggle_sheet_leaves_out_rude_words(cli):
    cli.ingest("hell shell sell")
    Path("cubes").write_text("\n".join(letter * 6 for letter in "hell"))
    cli("boggle", "deal", "--cubes", "cubes", "--pdf", "a.pdf")
    assert "Board 1: 0 words" in pages_of("a.pdf")[1]
    cli.ingest("hell leh", "--replace")
    cli("boggle", "deal", "--cubes", "cubes", "--number", 3, "--pdf", "a.pdf")
    *sheets, key = pages_of("a.pdf")
    assert (len(sheets), key.count("1 point: leh"), "hell" in key) == (2, 3, False)


@pytest.mark.slow
def test_days_are_in_every_format(english, cli):
    series = "puzzle", "--daily-from", "2027-12-31", "--number", 2, "--seed", 1
    assert [row["day"] for row in cli.json(*series)] == ["2027-12-31", "2028-01-01"]
    assert ",2028-01-01" in cli(*series, "--format", "csv").stdout
    assert "\n2028-01-01  " in cli(*series).stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--daily-from 2027-02-29", "is not a date"),
        ("--daily-from 04/01/2027", "Write it as 2026-03-31"),
        ("--daily-from 9999-12-31", "too late"),
        ("--daily-from 2027-01-04 --number 1001", "from 1 to 1,000"),
        ("--steps 8-3", "a rising range such as 3-8"),
        ("--steps 2-5 --shuffle", "at least 3 steps"),
        ("--theme cat,dog --related", "Drop --related, or drop --theme"),
        ("--open-ends", "you gave none"),
    ],
)
def test_a_bad_series_is_refused_and_writes_nothing(english, cli, options, cause):
    assert cause in cli("puzzle", *options.split(), "--html", "game.html", code=2).stderr
    assert not Path("game.html").exists()
