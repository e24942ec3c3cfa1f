"""Setting new puzzles, and one to take the place of another."""

from collections.abc import Sequence
from dataclasses import replace

from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.api.puzzles.shortfalls import Shortfalls
from doublets_db.puzzles.options import DEFAULT_NUMBER
from doublets_db.puzzles.puzzle import Puzzle, PuzzleSet, Words
from doublets_db.puzzles.setting import Setter


def set_new(maker: PuzzleMaker, collected: Sequence[Words]) -> PuzzleSet:
    """Set the puzzles that the options ask for, with no pair of the `collected` chains."""
    options, spelling = maker.options, maker.spelling_words
    besides = filter(None, map(maker.chain_of, options.besides))
    setter = Setter(maker.graphs, options, collected, besides, maker.workspace.progress)
    number = options.number or DEFAULT_NUMBER
    if spelling:
        setter.add_holding(spelling, options.number or options.most_puzzles)
        number = options.number or len(setter.ladders)
    if options.related:
        setter.add_related(maker.answers.data.related_pairs, number)
    elif len(setter.ladders) < number:
        setter.add_fair(number)
    puzzles = [maker.puzzle(ladder.chain, ladder.prompt) for ladder in setter.ladders]
    placed = {word for puzzle in puzzles for word in puzzle.chain}
    unplaced = tuple(word for word in spelling if word not in placed)
    why = Shortfalls(options, maker.answers, maker.judge, maker.barred)
    notes = list(why.unplaced(unplaced, is_full=len(puzzles) == options.number))
    if len(puzzles) < number:
        notes.append(why.too_few(len(puzzles), has_collection=bool(collected)))
    return maker.puzzle_set(puzzles, notes, unplaced)


def set_replacement(maker: PuzzleMaker, old: Puzzle, collected: Sequence[Words]) -> PuzzleSet:
    """Set one puzzle like `old`, with the spelling words that no puzzle besides it has."""
    options = maker.options
    others = list(map(maker.chain_of, options.besides))
    owed = set(maker.spelling_words).intersection(old.chain).difference(*others)
    if options.start and options.end:
        options = replace(options, start=None, end=None)
    options = replace(
        options, number=1, pairs=None, besides=[*others, old], with_words=sorted(owed) or None
    )
    return set_new(PuzzleMaker(maker.workspace, options), collected)
