import random

import pytest

from doublets_db import InputError


def test_an_allowed_word_is_like_any_other(cli, database, boggle):
    cli.ingest("cat")
    players = {"Ann": "sat tas cc zoo", "Ben": "sat"}
    assert boggle.score("ca/ts", players).disputed == ["sat", "tas"]
    game = boggle.score("ca/ts", players, allow="SAT tas cc zoo cast")
    assert [entry.verdict for entry in game.entries] == [
        "cancelled", "valid", "too short", "not on the board", "cancelled",
    ]  # fmt: skip
    assert (game.missed, database.games.show(f"b{game.id}").missed_count) == (["cat"], 1)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_match_totals_agree_with_a_tally(english, cli, boggle, seed):
    chance, tally = random.Random(seed), {}
    boards = boggle.deal(number=4, min_words=30, seed=seed)
    for dealt in chance.choices(boards, k=7):
        names = chance.sample(["Ann", "Ben", "Gran"], chance.randint(1, 3))
        names = sorted({*names, *tally.get(dealt.board, ())})  # A round keeps its players.
        lists = {name: chance.sample(dealt.key[:12], chance.randint(0, 6)) for name in names}
        everyones = [found.word for words in lists.values() for found in words]
        correct = list(tally).index(dealt.board) + 1 if dealt.board in tally else None
        tally[dealt.board] = {
            name: sum(found.points for found in words if everyones.count(found.word) == 1)
            for name, words in lists.items()
        }
        totals = {n: sum(s.get(n, 0) for s in tally.values()) for r in tally.values() for n in r}
        typed = {name: [found.word for found in words] for name, words in lists.items()}
        game = boggle.score(dealt, typed, match="cup", correct=correct)
        assert {p.name: p.total for p in game.players} == {name: totals[name] for name in names}
        boggle.score(dealt, typed, match="another", new_round=True)
        assert game.round == list(tally).index(dealt.board) + 1
    assert [each.scores for each in boggle.match("CUP").rounds] == list(tally.values())
    ours = "WHERE match_name = 'cup'"
    assert dict(cli.sql(f"SELECT player, total FROM boggle_matches {ours}")) == totals
    rounds = list(tally.values())
    assert sorted(cli.sql(f"SELECT round, player, score, total FROM boggle_rounds {ours}")) == [
        (number, name, scores[name], sum(each.get(name, 0) for each in rounds[:number]))
        for number, scores in enumerate(rounds, 1)
        for name in sorted(scores)
    ]


def test_deleting_a_round(cli, database, boggle):
    cli.ingest("cat dog")
    first = boggle.score("ca/ts", {"Ann": "cat", "Ben": ""}, match="Cup")
    second = boggle.score("do/gs", {"ann": "dog"}, match="cup")
    assert (second.round, second.standings.players) == (2, ["Ann", "Ben"])
    database.games.delete(f"b{first.id}")
    assert boggle.match("cup").totals == {"Ann": 1}
    assert database.games.show(f"b{second.id}").round == 1
    with pytest.raises(InputError, match=r'no match named "mug". The matches are "Cup"'):
        boggle.match("mug")


@pytest.mark.parametrize("board", ["ca/ts", "ca/tx"])
def test_a_board_like_a_rounds_is_neither_added_nor_replaced_unasked(cli, boggle, board):
    cli.ingest("cat act dog")
    boggle.score("ca/ts", {"Ann": "cat"}, match="cup")
    before = boggle.score("do/gs", {"Ann": "dog"}, match="cup").standings
    with pytest.raises(InputError, match=r"pass correct=1.* round 3, pass new_round=True"):
        boggle.score(board, {"Ann": "cat act"}, match="cup")
    assert boggle.match("cup") == before
    assert boggle.score(board, {"Ann": "cat act"}, match="cup", correct=1).round == 1
    assert boggle.score(board, {"Ann": ""}, match="cup", new_round=True).round == 3
    assert [each.scores["Ann"] for each in boggle.match("cup").rounds] == [2, 1, 0]


def test_a_correction_keeps_what_it_is_not_given(cli, boggle):
    cli.ingest("at cat")
    cli.ingest("dog", name="other")
    players = {"Ann": "at tac"}
    first = boggle.score("ca/ts", players, match="cup", word_list="mine", min_length=2, allow="tac")
    for correct, match in (1, "cup"), (first, None):
        again = boggle.score("ca/tx", players, match=match, correct=correct)
        assert (again.id, again.started_at, again.match) == (first.id, first.started_at, "cup")
        assert (again.players[0].words, again.allowed) == (["at", "tac"], ["tac"])
    assert boggle.score("ca/tx", players, correct=first, min_length=None, allow=()).allowed == []
    assert boggle.match("cup").totals == {"Ann": 0}


@pytest.mark.parametrize("correct", [None, 1])
@pytest.mark.parametrize(
    ("options", "expected"),
    [({}, ("big", 4)), ({"rules": "classic"}, ("classic", 3)), ({"min_length": 3}, ("big", 3))],
)
def test_rules_by_size_follow_the_board_and_named_ones_stay(
    cli, boggle, correct, options, expected
):
    cli.ingest("cat")
    boggle.score("c" * 16, {"Ann": "cat"}, match="cup", **options)
    larger = boggle.score("t" * 25, {"Ann": "cat"}, match="cup", correct=correct)
    assert (larger.rules, larger.min_length) == expected


def test_only_a_scored_game_that_still_exists_is_corrected(cli, database, boggle):
    cli.ingest("cat")
    played, scored = boggle.play("ca/ts"), boggle.score("ca/ts", {"Ann": "cat"})
    database.games.delete(f"b{scored.id}")
    for game, message in (played, "was scored"), (scored, "no game b2"):
        with pytest.raises(InputError, match=message):
            boggle.score("ca/ts", {"Ann": "cat"}, correct=game)
    assert cli.sql("SELECT kind FROM boggle_history") == [("play",)]


def test_renaming_and_joining_players(cli, boggle):
    cli.ingest("cat act dog")
    boggle.score("ca/ts", {"ann": "cat", "Bbo": "act"}, match="cup")
    boggle.score("do/gs", {"ann": "", "Bob": "dog"}, match="cup")
    boggle.score("do/gs", {"Bbo": "dog"}, match="other")
    boggle.rename("CUP", "ann", "Ann")
    assert boggle.rename("cup", "bbo", "Bob").totals == {"Bob": 2, "Ann": 1}
    assert boggle.match("other").totals == {"Bbo": 1}
    with pytest.raises(InputError, match="both played round 1"):
        boggle.rename("cup", "Ann", "bob")
    with pytest.raises(InputError, match='whose players are "Ann" and "Bob"'):
        boggle.rename("cup", "Cy", "Di")
