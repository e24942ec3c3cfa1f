"""Scoring boards, the two tactics, a whole `boggle solve`, and the climb to the best board."""

import sys
from importlib import import_module
from statistics import mean
from time import perf_counter
from typing import Any

from benchmarks.commands import solve_command, stored_english
from benchmarks.harness import PRODUCT, Bench, agree, costs, faster, note
from doublets_db import Database
from doublets_db.boggle.board import Board, neighbors
from doublets_db.boggle.climbing import Climber
from doublets_db.boggle.dice import LetterBag, boxed_dice
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.rules import RULES
from doublets_db.boggle.scoring import BoardScorer
from doublets_db.boggle.tactics import DEFAULT_BUDGET, by_board, lay_out
from doublets_db.chance import Chance
from doublets_db.kernels.board_search import BoardSearch
from doublets_db.render.boards import worth

CLASSIC = RULES["classic"]


class PlainSolver:
    """The usual Python solver: nested dictionaries, and a recursive search."""

    def __init__(self, words: list[str]) -> None:
        self.root: dict[str, Any] = {}
        for word in words:
            node = self.root
            for letter in word:
                node = node.setdefault(letter, {})
            node[""] = word

    def score(self, tiles: list[str]) -> int:
        found, around = set(), neighbors(4, 4)

        def visit(cell: int, node: Any, used: int) -> None:
            for letter in tiles[cell]:
                if (node := node.get(letter)) is None:
                    return
            if "" in node:
                found.add(node[""])
            for other in around[cell]:
                if not used >> other & 1 and tiles[other][0] in node:
                    visit(other, node, used | 1 << other)

        for cell in range(16):
            visit(cell, self.root, 1 << cell)
        return sum(CLASSIC.points(len(word)) for word in found)


def run(bench: Bench) -> None:
    dice, chance = boxed_dice("current", q_is_qu=True), Chance(1)
    boards = [dice.draw(chance, 16) for _ in range(bench.size(50_000))]
    scorer = BoardScorer(TrieDictionary(bench.words), CLASSIC, 4, 4, dice.tiles)
    few, plain = boards[: len(boards) // 25], PlainSolver(bench.words)
    peers = {"Plain Python": lambda: list(map(plain.score, few))}
    if bench.hybrid_boggle:
        sys.path.append(str(bench.hybrid_boggle))
        cpp = import_module("cpp_boggle")
        trie = cpp.Trie.create_from_file(str(bench.plain_file))
        solver, texts = cpp.Boggler44(trie), ["".join(tile[0] for tile in b) for b in boards]
        peers["hybrid-boggle"] = lambda: list(map(solver.score, texts))
    # Our time includes packing the boards. hybrid-boggle is given its strings ready made.
    (ours, scores), *others = bench.race(
        lambda: scorer.score(list(map(scorer.pack, boards)))[0], *peers.values()
    )
    for peer, (theirs, expected) in zip(peers, others, strict=True):
        agree(f"scores from {peer}", scores[: len(expected)], expected)
        faster(
            "Pack and score a random 4x4 board", ours / len(boards), peer, theirs / len(expected)
        )
    _tactics(bench)
    _solving_dealt_boards(bench)


def _solving_dealt_boards(bench: Bench) -> None:
    path = stored_english(bench)
    with Database(path) as database:
        dealt = database.boggle.deal(number=2 if bench.tiny else 10, seed=1)
    commands = [(*PRODUCT, "boggle", "solve", each.board, "--db", path) for each in dealt]
    solve, *boards = bench.race_processes(solve_command(path), *commands)
    for each, process in zip(dealt, boards, strict=True):
        agree("a board's totals", worth(each.word_count, each.score) in process.output, True)
    seconds = [process.seconds for process in boards]
    costs(f"boggle solve, mean of {len(dealt)} dealt boards", mean(seconds), "solve", solve.seconds)
    costs("boggle solve, the slowest of them", max(seconds), "solve", solve.seconds)


def _tactics(bench: Bench) -> None:
    sides, shuffled = (4, 10, 32), Chance(1).shuffled(bench.words)
    note("The dictionary tactic's time, as a multiple of the board tactic's:")
    note(f"{'Words':>9}" + "".join(f"{f'{side}x{side}':>9}" for side in sides))
    for size in sorted({min(size, len(shuffled)) for size in (100, 1000, 10_000, len(shuffled))}):
        dictionary = TrieDictionary(shuffled[:size])
        ratios = (_tactics_ratio(bench, dictionary, side) for side in sides)
        note(f"{size:>9,}" + "".join(f"{ratio:>9.2f}" for ratio in ratios))


def _tactics_ratio(bench: Bench, dictionary: TrieDictionary, side: int) -> float:
    bag, chance = LetterBag(dictionary.letter_counts, q_is_qu=True), Chance(1)
    boards = [Board(tuple(bag.draw(chance, side**2)), side) for _ in range(bench.size(400 // side))]
    layouts, points = [lay_out(board, dictionary) for board in boards], dictionary.points(CLASSIC)

    def search(method: Any) -> list[Any]:
        searches = (BoardSearch(dictionary, points, layout, DEFAULT_BUDGET) for layout in layouts)
        return list(map(method, searches))

    (by_board, words), (by_dictionary, same_words) = bench.race(
        lambda: search(BoardSearch.by_board), lambda: search(BoardSearch.by_dictionary)
    )
    agree("the tactics' words", list(map(sorted, words)), same_words)
    return by_dictionary / by_board


def climb(bench: Bench) -> None:
    """With ENABLE2K, the proven records are 545, 1,651 and 3,625. This alone uses every core."""
    dictionary = TrieDictionary(bench.words)
    for rows, columns in [(2, 2)] if bench.tiny else [(3, 3), (3, 4), (4, 4)]:
        began, climber = perf_counter(), Climber(dictionary, CLASSIC, (rows, columns), seed=1)
        climber.search()
        board, score = climber.best
        agree("the best score", score, sum(w.points for w in by_board(board, dictionary, CLASSIC)))
        effort = f"{climber.boards_scored:,} boards in {perf_counter() - began:.0f} s"
        note(f"Best {rows}x{columns}: {score:,} for {board}, after {effort}")
