"""What the key to a sheet of doublets shows."""

from collections.abc import Iterable, Iterator, Sequence

from doublets_db.puzzles.puzzle import Puzzle, WordGrid
from doublets_db.sheets.sheet import Answer, Key
from doublets_db.sheets.wording import Wording
from doublets_db.wording import ARROW
from doublets_db.words.language_data import language_data


def ladder_key(wording: Wording, title: str, puzzles: Sequence[Puzzle]) -> Key:
    rules = [] if all(puzzle.has_clues for puzzle in puzzles) else ["key.rule"]
    if any(puzzle.is_for_spelling for puzzle in puzzles):
        rules.append("spelling.marked")
    if any(it.language and not language_data(it.language).everyday_words for it in puzzles):
        rules.append("key.unchosen")
    grids = [(grid, puzzle.language) for puzzle in puzzles for grid in puzzle.grids]
    return Key(
        title=title,
        rule=" ".join(map(wording.say, rules)),
        answers=(
            *(_answer(wording, puzzle, number) for number, puzzle in enumerate(puzzles, 1)),
            *(_grid_answer(wording, *it, number) for number, it in enumerate(grids, 1)),
        ),
        sources=tuple(_sources(wording, puzzles)),
    )


def _grid_answer(wording: Wording, grid: WordGrid, language: str | None, number: int) -> Answer:
    words = ", ".join(f"{place}. {it.word}*" for place, it in enumerate(grid.hidden, 1))
    notes = wording.read_aloud((it.word, it.clue) for it in grid.hidden)
    if others := ", ".join(map(language_data(language).spelling, grid.others)):
        notes += (wording.say("spelling.other_words", words=others),)
    return Answer(None, f"{wording.say('boggle.board', number=number)}: {words}", notes)


def _answer(wording: Wording, puzzle: Puzzle, number: int) -> Answer:
    spelling = language_data(puzzle.language).spelling
    if (own := puzzle.list_words) is not None:
        words = (f"{own[w]}*" if w in own else spelling(w) for w in puzzle.chain)
        clues = ((own[w], it) for w, it in zip(puzzle.chain, puzzle.clues, strict=True) if w in own)
        return Answer(number, ARROW.join(words), wording.read_aloud(clues))

    def joined(words: Iterable[str], between: str = ARROW) -> str:
        return between.join(map(spelling, words))

    notes = [wording.say("key.other_answer", chain=joined(other)) for other in puzzle.others]
    if puzzle.has_clues:  # Clues rule out every other answer, so a shortcut does not matter.
        if puzzle.style == "shuffle":
            in_turn = (puzzle.chain[rung] for rung in puzzle.shuffled_rungs)
            notes.append(wording.say("key.shuffled_answers", words=joined(in_turn, ", ")))
    elif puzzle.key_shortcut:
        # Only rare words can beat a par.
        phrase = "key.shortcut" if puzzle.par is None else "key.rare_shortcut"
        notes.append(wording.say(phrase, chain=joined(puzzle.key_shortcut)))
    elif not puzzle.is_fair:
        notes.append(wording.say("key.unnamed_shortcut"))
    return Answer(number, joined(puzzle.chain), tuple(notes))


def _sources(wording: Wording, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """A line for each pair of lists that were used, with the seeds."""
    for word_list, judge in dict.fromkeys((puzzle.word_list, puzzle.judge) for puzzle in puzzles):
        some = [it for it in puzzles if (it.word_list, it.judge) == (word_list, judge)]
        is_fair = all(puzzle.is_fair for puzzle in some)
        yield wording.say(
            "key.fair_source" if is_fair else "key.source",
            word_list=word_list,
            judge=judge,
            seed=", ".join(dict.fromkeys(str(puzzle.seed) for puzzle in some)),
        )
