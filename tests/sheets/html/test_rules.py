"""rules.js and the Python that it follows play the same seeded games."""

from dataclasses import replace
from random import Random
from string import ascii_lowercase

import pytest

from doublets_db.errors import InputError
from doublets_db.ladders.coach import Coach
from doublets_db.ladders.hints import Hint
from doublets_db.words.offensive import offensive_words
from tests.sheets import PUZZLE

PLAY = """async (games) => {
  const sheet = await readSheet();
  const [{ judge, moves }] = sheet.sections;
  const links = new Links(sheet.judges[judge], moves);
  const told = (hint) => hint && [hint.stepsLeft, hint.position, hint.move, hint.word];
  return games.map(([answer, actions]) => {
    const game = new Doublet(links, answer);
    const verdicts = actions.map((action) => {
      if (action === "/undo") return game.undo() ?? null;
      if (action === "/giveup") return (game.state.outcome = "gave_up") && null;
      if (action !== "/hint") return game.move(action);
      game.reveal();
      return told(game.hint());
    });
    const review = game.review().map((step) => [step.word, step.stepsLeft, step.better]);
    const { par, best, marks, state: { hints, outcome } } = game;
    return { verdicts, par, best, marks, hints, outcome, review };
  });
}"""
FAULTS = {
    "must have": "wrong_length",
    "already in": "repeated_word",
    "not allowed": "bad_step",
    "is not in": "not_a_word",
}


def told(hint):
    if hint is None or hint.steps_left is None:
        return None
    return [hint.steps_left, hint.position, hint.move, hint.word]


def slip(chance, word):
    """Mostly one letter changed, and sometimes another kind of edit."""
    place, letter = chance.randrange(len(word)), chance.choice(ascii_lowercase)
    changed = word[:place] + letter + word[place + 1 :]
    added, dropped = word[:place] + letter + word[place:], word[:place] + word[place + 1 :]
    return chance.choice([changed, changed, changed, added, dropped or added, word[::-1]])


def game_of(database, pairs, **facts):
    puzzles = [replace(PUZZLE, chain=pair, clues=(None, None), **facts) for pair in pairs]
    return database.puzzle_game(puzzles)


def joined_pairs(chance, links, words, number):
    pairs = []
    while len(pairs) < number:
        start, end = chance.sample(words, 2)
        if (links.moves.resizes or len(start) == len(end)) and links.shortest_chain(start, end):
            pairs.append((start, end))
    return pairs


def act(game, action):
    if action == "/hint":
        return told(game.reveal())
    try:
        {"/undo": game.undo, "/giveup": game.give_up}.get(action, lambda: game.move(action))()
    except InputError as error:
        return next((code for text, code in FAULTS.items() if text in str(error)), None)
    return None


def test_300_games_have_the_verdicts_hints_and_marks_of_play(english, database, open_game):
    chance, links = Random(25), database.links("english-80")
    coach, rude = Coach(links), offensive_words("en")
    words = [word for length in (3, 4, 5) for word in links.graph(length).words]
    games, expected = [], []
    for start, end in joined_pairs(chance, links, [it for it in words if it not in rude], 300):
        game, actions, verdicts = database.play(start, end), [], []
        while not game.is_over:
            last = game.words[-1]
            best = coach.best(last, end, game.words[:-1])[1:2] or ["/undo"]
            stray = chance.choice(links.get_candidates(last))
            others = [stray, stray, slip(chance, last), "/hint", "/hint", "/hint", "/undo"]
            action = chance.choice([*best * 7, *others]) if len(actions) < 20 else "/giveup"
            actions.append(action)
            verdicts.append(act(game, action))
        games.append([[start, end], actions])
        facts = {name: getattr(game, name) for name in ("par", "marks", "hints", "outcome")}
        review = list(map(list, game.review))
        expected.append({"verdicts": verdicts, "best": list(game.best), "review": review, **facts})
    page = open_game(game_of(database, [tuple(it) for it, _ in games], judge="english-80"))
    assert page.evaluate(PLAY, games) == expected
    met = {it for game in expected for it in game["verdicts"] if isinstance(it, str)}
    assert met == set(FAULTS.values())
    assert {game["outcome"] for game in expected} == {"solved", "gave_up"}


@pytest.mark.parametrize(
    "moves", ["change", "add-remove", "change,anagram", "change,add-remove,anagram"]
)
def test_every_kind_of_move_is_judged_and_hinted_alike(english, database, open_game, moves):
    """`play` has only changes, so these go by `check` and the coach, and stray to rude words."""
    chance, links = Random(moves), database.links("english-50").with_moves(moves)
    coach, rude = Coach(links), offensive_words("en")
    words = [word for word in links.graph(4).words if len(word) in (3, 4)]
    games, expected = [], []
    for start, end in joined_pairs(chance, links, words, 25):
        chain, actions, verdicts = [start], [], []
        while chain[-1] != end:
            best = coach.best(chain[-1], end, chain[:-1])
            hint = Hint.along(best, "")
            actions += ["/hint"] * 3
            levels = 1, 2, 2 if hint.word in rude and hint.word != end else 3
            verdicts += [told(hint.up_to(level)) for level in levels]
            wrong = slip(chance, chain[-1])
            checked = database.check([*chain, wrong], word_list="english-50", moves=moves)
            if not checked.valid and (links.moves.resizes or len(wrong) == len(end)):
                actions.append(wrong)
                verdicts.append(checked.problem_code)
            near = [it for it in links.get_candidates(chain[-1]) if it not in chain]
            stray = chance.choice([it for it in near if it in rude] or near)
            is_astray = len(chain) < 4 and coach.best(stray, end, chain)
            chain.append(stray if is_astray else best[1])
            actions.append(chain[-1])
            verdicts.append(None)
        checked = database.check(chain, word_list="english-50", moves=moves)
        games.append([[start, end], actions])
        expected.append([verdicts, checked.par, checked.marks, list(map(list, checked.review))])
    pairs = [tuple(pair) for pair, _ in games]
    page = open_game(game_of(database, pairs, judge="english-50", moves=links.moves.names))
    found = page.evaluate(PLAY, games)
    assert [[it["verdicts"], it["par"], it["marks"], it["review"]] for it in found] == expected
