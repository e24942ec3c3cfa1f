import re
import signal
import sys
from pathlib import Path

import pytest

from tests.support import run_process, start_process

WORDS = "Enter starting word: Enter ending word: "
MANAGER = "Enter chain manager (s: stack, q: queue, p: priority queue, x: exit): "
PAIR = "\nWord 1 (or Enter to quit): Word 2 (or Enter to quit): "


def typed(text):
    return text.replace(",", "\n") + "\n"


@pytest.mark.slow
def test_the_doublets_dialogue(english, cli):
    keys = "flour,bread,s,wet,DRY,q,oat,rye,cat,mouse,owner,bribe,?,p,cat,dog,x"
    out = run_process("interactive", "--list", "english-35", input=typed(keys)).stdout
    runs = cli.json("runs")[::-1]
    reports = [
        f"Chain: [{run['chain'].replace(' ', ', ')}]\nLength: {run['steps'] + 1}\n"
        f"Candidates: {run['candidates']}\nMax size: {run['max_size']}\n"
        for run in runs[:2]
    ]
    assert out == (
        'Welcome to Doublets, a game of "verbal torture."\n'
        f"{WORDS}{MANAGER}{reports[0]}{WORDS}{MANAGER}{reports[1]}"
        f'{WORDS}The word "oat" is not valid. Please try again.\n'
        f"{WORDS}The words must be the same length. Please try again.\n"
        f"{WORDS}{MANAGER}{MANAGER}No doublet chain exists from owner to bribe.\n"
        f"{WORDS}{MANAGER}Goodbye!\n"
    )
    assert [run["strategy"] for run in runs] == ["stack", "queue", "priority"]
    assert re.match(r"Chain: \[wet, .*, dry\]\nLength: 6\n", reports[1])


@pytest.mark.slow
def test_the_word_ladder_dialogue(cli):
    cli.ingest("pig", name="small")
    Path("small.txt").write_text("cat\ncot\ncog\ndog\nkitty\nazure\nmetal\n")
    keys = "notfound.txt,small.txt,ghost,boo,marty,keith,kitty,kitty,Dog,cat,metal,azure,byebye,"
    for _ in range(2):
        result = run_process("interactive", "--style", "word-ladder", input=typed(keys))
        assert result.stdout == (
            "Welcome to CS 106B/X Word Ladder!\n"
            "Please give me two English words, and I will convert the\n"
            "first into the second by modifying one letter at a time.\n\n"
            "Dictionary file name: Unable to open that file.  Try again.\nDictionary file name: "
            f"{PAIR}The two words must be the same length.\n"
            f"{PAIR}The two words must be found in the dictionary.\n"
            f"{PAIR}The two words must be different.\n"
            f"{PAIR}A ladder from cat back to dog:\ncat cot cog dog \n"
            f"{PAIR}No word ladder found from azure back to metal.\n"
            f"{PAIR}Have a nice day.\n"
        )
    assert [(row["words"], row["current"]) for row in cli.json("lists")] == [(1, True), (7, False)]
    assert len(cli.json("runs")) == 4


@pytest.mark.parametrize(
    ("style", "farewell"), [("doublets", "Goodbye!"), ("word-ladder", "Have a nice day.")]
)
def test_the_end_of_input_leaves_cleanly(cli, style, farewell):
    assert cli("interactive", "--style", style, input="").stdout.endswith(f": \n{farewell}\n")


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.slow
def test_ctrl_c_leaves_cleanly(english):
    with start_process("interactive") as process:
        process.stdout.readline()
        process.stdout.read(len("Enter starting word: "))
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == ("\nGoodbye!\n", "")
    assert process.returncode == 0


def test_revisit_runs_the_assignments_own_algorithm(cli):
    cli.ingest("cat cot cut cit dot dog")
    for options in ([], ["--revisit"]):
        cli("interactive", *options, input="cat\ndog\nq\n")
    plain, revisiting = cli.json("runs")[::-1]
    own = cli.json("solve", "cat", "dog", "--strategy", "queue", "--revisit")
    assert plain["candidates"] < revisiting["candidates"] == own["candidates"]
