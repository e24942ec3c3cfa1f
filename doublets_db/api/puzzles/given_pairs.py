"""The pairs and chains that a user brings: reading them and checking them."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from os import PathLike
from typing import Any

from doublets_db.advice import Advice, Referral, Remedy
from doublets_db.api.given_words import given_chain
from doublets_db.api.lists.missing_words import explain_missing
from doublets_db.api.lists.word_list import WordList
from doublets_db.errors import InputError, LimitError, UnknownWordError
from doublets_db.ladders.marks import fault_in_step
from doublets_db.ladders.moves import MOVES, Moves
from doublets_db.puzzles.options import MOST_SHARING_ENDS, MOST_STEPS, GivenPuzzles, PuzzleOptions
from doublets_db.puzzles.puzzle import LONGEST_TEXT, OwnPuzzle, Words
from doublets_db.reading.chains import read_chains
from doublets_db.reading.sources import FileContent, Readable, given_name
from doublets_db.wording import counted, quoted
from doublets_db.words.cleaning import flaw
from doublets_db.words.languages import ENGLISH
from doublets_db.words.offensive import offensive_words


def checked_word(
    typed: str,
    options: PuzzleOptions,
    judge: WordList,
    barred: Container[str],
    field: str,
    is_end: bool = True,
) -> str:
    """Return the clean word, or refuse one that the judge lacks or that may not be printed."""
    word = judge.clean(typed)
    may_be_open = is_end and not flaw(word)
    if word not in judge and not (may_be_open and options.open_ends):
        advice = explain_missing(judge, word)
        # The list that lacks the word is the judge's, which follows `word_list` unless it is given.
        ways = [
            replace(way, option="judge") if options.judge and isinstance(way, Remedy) else way
            for way in advice.remedies
        ]
        if may_be_open and not any(isinstance(way, Remedy) for way in ways):
            ways.append(Remedy("open_ends", True, lead="To use it all the same,"))
        raise UnknownWordError(advice.cause, field, *ways)
    if word in barred:
        cause = f"{quoted(word)} is avoided, or unfit for a puzzle sheet."
        if judge.language is None and word in judge.rude_words - offensive_words(ENGLISH).keys():
            cause += f" {judge.name} has no language, so what is unfit in any is kept out."
            raise InputError(cause, field, Referral("ingest", lead="To give it one,"))
        raise InputError(cause, field)
    return word


def read_own_puzzles(
    options: PuzzleOptions, judge: WordList, barred: Container[str]
) -> list[OwnPuzzle]:
    """Return the options' pairs, with clean words and any clues, one for each word."""
    assert options.pairs is not None
    most, found = options.most_puzzles, []
    most_read = MOST_SHARING_ENDS if options.number else most  # The rest may be for later sets.
    given = list(islice(_labelled(options.pairs, options.encoding), most_read + 1))
    if not given:
        raise InputError("There are no pairs to set.", "pairs")
    if len(given) > most_read:
        way = Remedy("number", most, lead="To set the first of them,")
        ways = [way] if most_read < MOST_SHARING_ENDS else []
        raise LimitError(f"A set has at most {most:,} puzzles, and there are more.", "pairs", *ways)
    for label, own in given:
        try:
            chain = tuple(
                checked_word(word, options, judge, barred, "pairs", place in (1, len(own.chain)))
                for place, word in enumerate(own.chain, 1)
            )
            check_chain(chain, options.allowed_moves, "pairs")
            prompt = checked_text(own.prompt) or None
            found.append(OwnPuzzle(chain, prompt, _clues(own.clues, chain)))
        except InputError as error:
            raise type(error)(error.advice.after(f"{label}: "), "pairs") from None
    return found


def as_stored(own: OwnPuzzle) -> str | dict[str, Any]:
    """Return it as JSON can hold it, and as `pairs` takes it again."""
    record: dict[str, Any] = {"chain": " ".join(own.chain)}
    if own.prompt:
        record["prompt"] = own.prompt
    if any(clue is not None for clue in own.clues):
        record["clues"] = tuple(own.clues)
    return record if len(record) > 1 else " ".join(own.chain)


def check_chain(chain: Words, moves: Moves, field: str) -> None:
    """Two words are a pair, which need not be a step apart."""
    if not 2 <= len(chain) <= MOST_STEPS + 1:
        raise InputError(f"Give a start and an end, or a chain of up to {MOST_STEPS} steps.", field)
    if twice := next((word for word in chain if chain.count(word) > 1), None):
        raise InputError(f"{quoted(twice)} comes twice.", field)
    for before, after in pairwise(chain):
        if len(chain) > 2 and (fault := fault_in_step(moves, [before], after)):
            cause = fault.message
            needed = [name for name, move in MOVES.items() if move.joins(before, after)]
        elif len(before) != len(after) and not moves.resizes:
            cause = f"{quoted(before)} and {quoted(after)} differ in length."
            needed = [name for name, move in MOVES.items() if move.resizes]
        else:
            continue
        raise InputError(cause, field, *map(moves.adding, needed))


def _labelled(pairs: GivenPuzzles, encoding: str | None) -> Iterator[tuple[str, OwnPuzzle]]:
    if isinstance(pairs, PathLike | FileContent):
        yield from _from_file(pairs, encoding)
        return
    for number, given in enumerate([pairs] if isinstance(pairs, str) else pairs, 1):
        if isinstance(given, Mapping):
            given = OwnPuzzle(**given)
        own = given if isinstance(given, OwnPuzzle) else OwnPuzzle(given)
        words = given_chain(own.chain) if isinstance(own.chain, str) else own.chain
        yield f"Puzzle {number}", OwnPuzzle(words, own.prompt, own.clues)


def _from_file(file: Readable, encoding: str | None) -> Iterator[tuple[str, OwnPuzzle]]:
    for row in read_chains(file, encoding):
        label = f"Line {row.line:,} of {given_name(file)}"
        if row.error:
            raise InputError(Advice(row.error).after(f"{label}: "), "pairs")
        # Beside a start and an end, a chain may be only the words in between.
        words = list(row.chain)
        if row.start and not (words and words[0].casefold() == row.start.casefold()):
            words.insert(0, row.start)
        if row.end and not (words[1:] and words[-1].casefold() == row.end.casefold()):
            words.append(row.end)
        yield label, OwnPuzzle(words, row.prompt, [clue or None for clue in row.clues])


def _clues(given: Sequence[str | None], chain: Words) -> tuple[str | None, ...]:
    clues = tuple(map(checked_text, given))
    if len(clues) in (0, len(chain)):
        return clues
    if len(clues) != len(chain) - 2:
        raise InputError(
            f"It has {counted(len(clues), 'clue')} and {len(chain)} words. Give the whole chain,"
            " with a clue for each word, or for each word between the ends."
        )
    return None, *clues, None


def checked_text(text: str | None) -> str | None:
    """Return a prompt or a clue on one line, or refuse one that is too long."""
    if text and len(text) > LONGEST_TEXT:
        raise InputError(f"{quoted(text)} is longer than {LONGEST_TEXT} characters.")
    return text and " ".join(text.split())
