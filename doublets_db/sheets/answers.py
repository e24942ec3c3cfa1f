"""What the key to a sheet of doublets shows."""

from collections.abc import Iterable, Iterator, Sequence

from doublets_db.puzzles.puzzle import Puzzle
from doublets_db.sheets.sheet import Answer, Key
from doublets_db.sheets.wording import Wording
from doublets_db.wording import ARROW
from doublets_db.words.language_data import language_data


def ladder_key(wording: Wording, title: str, puzzles: Sequence[Puzzle]) -> Key:
    return Key(
        title=title,
        rule="" if all(puzzle.has_clues for puzzle in puzzles) else wording.say("key.rule"),
        answers=tuple(_answer(wording, puzzle, number) for number, puzzle in enumerate(puzzles, 1)),
        sources=tuple(_sources(wording, puzzles)),
    )


def spelling(word: str, language: str | None) -> str:
    """The word as its language writes it, where that is known: a German noun has its capital."""
    everyday = language_data(language).everyday_words.get(word)
    return everyday.spelling if everyday else word


def _answer(wording: Wording, puzzle: Puzzle, number: int) -> Answer:
    def joined(words: Iterable[str], between: str = ARROW) -> str:
        return between.join(spelling(word, puzzle.language) for word in words)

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
