import pytest


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat cot cog dot dog cut pig")


@pytest.mark.parametrize(
    "typed",
    [["cat", "cot", "cog", "dog"], ["CAT,cot, dot→dog"], ["cat", "->", "cot->dot", "=>", "dog"]],
)
def test_any_shortest_chain_earns_full_marks(cli, typed):
    result = cli.json("check", *typed)
    assert [result[key] for key in ("valid", "steps", "fewest_steps", "marks")] == [True, 3, 3, 6]


def test_a_link_too_many_costs_a_mark(cli):
    assert "Marks: 5 of 6" in cli("check", "cat cut cot dot dog").stdout


@pytest.mark.parametrize(
    ("chain", "problem"),
    [
        ("cat dot zzz", "Step 1: cat → dot is not allowed"),
        ("cat cot con", 'Step 2: "con" is not in mine'),
        ("cat cot cat", 'Step 2: "cat" is already in the chain'),
        ("zat cat", '"zat" is not in mine'),
    ],
)
def test_the_first_bad_step_is_named(cli, chain, problem):
    result = cli.json("check", chain, code=1)
    assert (result["valid"], result["marks"]) == (False, None)
    assert result["problem"].startswith(problem)


@pytest.mark.slow
def test_check_judges_generously_until_a_list_is_chosen(cli):
    cli("lists", "remove", "mine")
    assert cli.json("check", "wet bet bey dey dry")["word_list"] == "english-80"
    assert "No such option" in cli.error("check", "cat", "--lsit", "x")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("cat", "too_short"),
        ("cot dot dog --start cat --end dog", "wrong_start"),
        ("cat cot dot --start CAT --end dog", "wrong_end"),
        ("cat cab", "not_a_word"),
        ("cat dot", "bad_step"),
        ("cat cot cat", "repeated_word"),
        ("cat cot dot dog --start cat --end DOG", None),
    ],
)
def test_check_as_a_verifier(cli, arguments, code):
    result = cli.json("check", *arguments.split(), code=1 if code else 0)
    assert (result["problem_code"], result["marks"]) == (code, None if code else 6)


@pytest.mark.parametrize(
    "text",
    [
        "start,end,chain\ncat,dog,cat cut cot dot dog\ncat,dog,cat cot\ncat,dog,\n",
        '{"start": "cat", "end": "dog", "chain": ["cat", "cut", "cot", "dot", "dog"]}\n'
        '{"start": "cat", "end": "dog", "chain": "cat -> cot"}\n'
        '{"start": "cat", "end": "dog", "chain": []}\n',
    ],
)
def test_a_file_of_answers(cli, text):
    rows = cli.json("check", "--batch", "-", input=text, code=1)
    assert [row["problem_code"] for row in rows] == [None, "wrong_end", "too_short"]
    assert rows[0] == cli.json("check", "cat cut cot dot dog") | {"input": {}}
    assert "3 chains: 1 valid, 2 not." in cli("check", "--batch", "-", input=text, code=1).stdout


def test_the_review_names_where_a_step_was_lost(cli):
    result = cli.json("check", "cat cut cot dot dog")
    assert result["best"] == ["cat", "cot", "cog", "dog"]
    assert [tuple(step.values()) for step in result["review"]] == [
        ("cut", 3, "cot"), ("cot", 2, None), ("dot", 1, None), ("dog", 0, None),
    ]  # fmt: skip


@pytest.mark.slow
def test_par_is_by_everyday_words_however_the_judge_was_chosen(cli):
    def figures(*arguments):
        return [cli.json("check", *arguments)[key] for key in ("fewest_steps", "par", "marks")]

    cli("lists", "use", "--default")
    assert figures("head heal teal tell tall tail") == [4, 5, 8]
    assert figures("head heal heil hail tail") == [4, 5, 8]
    assert "1 under par" in cli("check", "head heal heil hail tail").stdout
    assert figures("head heal teal tell tall tail", "--list", "english-80") == [4, 5, 8]
    assert figures("care cafe safe") == [2, 2, 8]


def test_a_list_with_rarities_gives_the_everyday_chain_and_the_shortcut(cli):
    common = "fish,0 dish,0 dash,2 cash,0 case,0 cake,0 lake,0 lash,6"
    cli.ingest(f"word,rarity {common} fash,16 lakh,14", "--replace")
    played = "fish dish dash lash lakh lake"
    out = cli("check", played).stdout
    assert "the fewest is 4.\nPar is 6 in the words that hints offer, so this is 1 under" in out
    assert "A best chain:\nfish → dish → dash → cash → case → cake → lake" in out
    assert "With rarer words:\nfish → fash → lash → lakh → lake" in out
    assert cli.json("check", played)["shortcut"] == ["fish", "fash", "lash", "lakh", "lake"]


def test_csv_keeps_each_released_column_in_its_place(cli):
    released = "word_list,valid,problem,steps,fewest_steps,marks,problem_code,par,best,review,"
    assert cli("check", "cat cot", "--format", "csv").stdout.startswith(released)
    kept = cli("check", "cat cot", "--record", "--format", "csv").stdout
    assert kept.startswith(f"{released}game_id,")


def test_a_step_that_another_move_allows_names_it(cli):
    out = cli("check", "cat cot coat", code=1).stdout
    assert "To allow it, add --moves change,add-remove." in out
