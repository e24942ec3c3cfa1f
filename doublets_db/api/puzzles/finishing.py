"""Making whole puzzles out of chains, and a set out of puzzles."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from doublets_db.advice import Advice, Remedy, WayOut
from doublets_db.api.puzzles.given_pairs import as_stored
from doublets_db.api.puzzles.request import CheckedRequest
from doublets_db.errors import GaveUpError, InputError, NoPuzzleError
from doublets_db.puzzles.measuring import measure, other_answers, shortcuts
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Puzzle, PuzzleSet, Words
from doublets_db.wording import abridged, listed
from doublets_db.words import builtin
from doublets_db.words.commonness import FEWEST_TO_TELL
from doublets_db.words.languages import language_row

_MOST_NAMED = 20


def puzzle_factory(request: CheckedRequest) -> partial[Puzzle]:
    """Return `Puzzle`, with the fields that a whole set shares filled in."""
    options = request.options
    return partial(
        Puzzle,
        style=options.style,
        moves=options.allowed_moves.names,
        age=options.age,
        seed=options.chosen_seed,
        word_list=request.answers.name,
        judge=request.judge.name,
        language=request.answers.language,
    )


def judged_puzzle(
    request: CheckedRequest, chain: Words, prompt: str | None, own_clues: Mapping[str, str] = {}
) -> Puzzle:
    """Measure a chain and work out its key. A word whose own clue is empty is printed."""
    options, words = request.options, request.graphs.answer_words
    graph = request.graphs.of_length(len(chain[0]))
    grade, fewest, count = measure(graph, chain, options.allowed_moves)
    is_fair = fewest == len(chain) - 1
    shortcut, for_key = (None, None) if is_fair else shortcuts(graph, chain, words)
    has_others = options.style == "plain" and not (is_fair and count == 1)
    par = len(request.coach.best(chain[0], chain[-1], words.open_ends.difference(chain))) - 1
    clues = [own_clues.get(word, request.clue(word)) for word in chain]
    # A word with no clue is printed, so a ladder of mostly such words is better with none.
    if not any(own_clues.values()) and 2 * clues[1:-1].count(None) > len(chain) - 2:
        clues = [None] * len(chain)
    return puzzle_factory(request)(
        chain=chain,
        prompt=prompt,
        clues=tuple(clue or None for clue in clues),
        grade=grade,
        par=par if len(chain) - 1 <= par else None,
        fewest_steps=fewest,
        count=count,
        shortcut=shortcut,
        key_shortcut=for_key,
        others=other_answers(graph, chain) if has_others else (),
    )


def puzzle_set(
    request: CheckedRequest,
    puzzles: list[Puzzle],
    shortfalls: Iterable[Advice] = (),
    unplaced: Words = (),
    gave_up: bool = False,
) -> PuzzleSet:
    """Return the set, or raise its shortfalls as one error if it has no puzzle at all.

    The shortfalls are read last, since working them out can take as long as the search did.
    """
    if not puzzles:
        raise _refusal(request.options, list(shortfalls), gave_up)
    _check_clues(request, puzzles)
    _note_unchosen(request, puzzles)
    options = request.options.given() | {"word_list": request.answers.name}
    if request.options.pairs is not None:
        options["pairs"] = tuple(map(as_stored, request.own_puzzles))
    seed, names = request.options.chosen_seed, (request.answers.name, request.judge.name)
    return PuzzleSet(puzzles, seed, *names, tuple(shortfalls), unplaced, gave_up, options)


def _refusal(options: PuzzleOptions, shortfalls: list[Advice], gave_up: bool) -> Exception:
    """Join the shortfalls into one error, whose field is the given option likeliest to blame."""
    ways: dict[WayOut, WayOut] = {}
    for way in (way for note in shortfalls for way in note.remedies):
        ways.setdefault(replace(way, lead=""), way)
    changed = [way.option for way in ways if isinstance(way, Remedy)]
    names = ["with_words", "theme", "pairs", *changed]
    names += ["length", "end", "start", "steps", "collection"]
    field = next((name for name in names if getattr(options, name)), "word_list")
    kind = GaveUpError if gave_up else NoPuzzleError
    return kind(" ".join(note.cause for note in shortfalls), field, *ways.values())


def _check_clues(request: CheckedRequest, puzzles: Sequence[Puzzle]) -> None:
    """Warn if the sheet will lack the clues that were asked for, and refuse to shuffle none."""
    note = request.workspace.progress.note
    if request.options.style != "plain" and not any(it.has_clues for it in puzzles):
        if request.options.shuffle:
            cause = "These words have no clues to shuffle."
            raise InputError(cause, "shuffle", Remedy.drop("shuffle"))
        note("These words have no clues, so the rungs have only shading.")
    if all(it.is_dictated for it in puzzles):
        note(
            f"{request.answers.name} has no clues for these words, so you must read them aloud. "
            "For clues, give a file with a definition or a sentence beside each word."
        )


def _note_unchosen(request: CheckedRequest, puzzles: Sequence[Puzzle]) -> None:
    """Warn of words that only a dictionary vouches for. A short list was chosen by its user."""
    answers, note = request.answers, request.workspace.progress.note
    language, name = answers.language, language_row(answers.language).name
    if not language or builtin.has_levels(language) or answers.size < FEWEST_TO_TELL:
        return
    used = {word for puzzle in puzzles for word in puzzle.chain} - request.graphs.answer_words.given
    others = sorted(used - answers.data.everyday_words.keys())
    if others and answers.data.everyday_words:
        named = listed(abridged(others, _MOST_NAMED))
        note(f"Read these before you print, as they are not everyday words of {name}: {named}.")
    elif others:
        note(f"No everyday words have been chosen for {name}, so read these before you print.")
