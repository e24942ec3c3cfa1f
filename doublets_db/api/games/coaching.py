"""Help for someone who plays elsewhere: checking a chain, and hinting at the next step."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from os import PathLike

from doublets_db.advice import Advice, Remedy
from doublets_db.api.games.doublet_game import day_of, new_row, save_game
from doublets_db.api.games.judge import CheckedChain, Judge, open_judge
from doublets_db.api.given_words import GivenWords, given_chain, given_list, given_words
from doublets_db.api.subject import Subject
from doublets_db.checks import check_range
from doublets_db.errors import DatabaseError, InputError, NotRecordedError, UnknownWordError
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.hints import HINT_LEVELS, Hint
from doublets_db.reading.chains import ChainRow, read_chains
from doublets_db.store.clock import today

_ROWS_IN_A_GROUP = 1024


class Coaching(Subject):
    """In each method `word_list` is the judge: by default the current list, or else english-80."""

    def check(
        self,
        chain: GivenWords,
        *,
        start: str | None = None,
        end: str | None = None,
        word_list: str | None = None,
        moves: str | Iterable[str] = "change",
        record: bool = False,
        date: datetime.date | str | None = None,
    ) -> CheckedChain:
        """Judge and review a chain, which must run from `start` to `end` if those are given.

        Each step must be one of the `moves`. With `record`, a valid chain is kept as a solved game
        of today or of that `date`. The same chain on the same day is kept once.
        """
        if date is not None and not record:
            ways = Remedy("record", True), Remedy.drop("date")
            raise InputError("A date is for a game that is kept.", "date", *ways)
        if (day := day_of(date)) > today():
            raise InputError(f"{day} has not come yet.", "date", Remedy.drop("date"))
        judge = open_judge(self._catalog, word_list, moves)
        checked = judge.check(given_chain(chain), start, end)
        if record and checked.valid:
            try:
                checked.game_id = self._record(judge, checked, day)
            except DatabaseError as fault:
                raise NotRecordedError(fault, checked) from fault
        return checked

    def check_batch(
        self,
        file: str | PathLike[str],
        *,
        start: str | None = None,
        end: str | None = None,
        word_list: str | None = None,
        moves: str | Iterable[str] = "change",
        encoding: str | None = None,
        review: bool = True,
    ) -> Iterator[CheckedChain]:
        """`check` each row's chain, in order. `start` and `end` are for rows that name none.

        With `review=False` each result's `review` is empty, which saves time.
        """
        judge = open_judge(self._catalog, word_list, moves)

        def checked(row: ChainRow) -> CheckedChain:
            if row.error and not row.chain:
                found = CheckedChain(judge.word_list.name, Chain(), Advice(row.error), "too_short")
            else:
                # Finding near spellings takes far longer than a check, so a file's rows get none.
                found = judge.check(
                    row.chain,
                    row.start or start,
                    row.end or end,
                    with_advice=False,
                    with_review=review,
                )
            found.input = row.input
            return found

        # In groups, reading, checking and writing each stay in the processor's cache.
        rows = read_chains(file, encoding)
        groups = iter(lambda: list(islice(rows, _ROWS_IN_A_GROUP)), [])
        return chain.from_iterable([checked(row) for row in group] for group in groups)

    def hint(
        self,
        word: str,
        end: str,
        *,
        level: int = HINT_LEVELS,
        avoid: GivenWords = (),
        column: str | int | None = None,
        word_list: str | None = None,
    ) -> Hint:
        """Hint at the step from `word` towards `end`, by a chain with none of the words to `avoid`.

        `level` 1 gives the steps left, 2 the position to change too, and 3 the word. `column` is
        that of the words in a file to avoid.
        """
        check_range("level", level, most=HINT_LEVELS)
        judge = open_judge(self._catalog, word_list)
        clean = judge.word_list.clean
        word, end = clean(word), clean(end)
        avoided = given_list(avoid, column)
        used = set(map(clean, avoided.words)) - {word}
        reason = judge.why_no_chain(word, end, used)
        hint = judge.hint(word, end, used).up_to(level)
        return hint._replace(reason=reason, notes=tuple(avoided.notes))

    def unknown_words(
        self, fields: Mapping[str, GivenWords], *, word_list: str | None = None
    ) -> list[UnknownWordError]:
        """Return an error for each of a form's `fields` that has a word that the list lacks."""
        judge = open_judge(self._catalog, word_list)
        clean = judge.word_list.clean
        words = {field: list(map(clean, given_words(given))) for field, given in fields.items()}
        errors = []
        for field, own in words.items():
            if missing := [word for word in own if word not in judge.word_list]:
                advice = judge.explain_missing(missing[0], chain.from_iterable(words.values()))
                errors.append(UnknownWordError(advice, field))
        return errors

    def _record(self, judge: Judge, checked: CheckedChain, day: datetime.date) -> int:
        words = list(checked.chain)
        row = new_row(judge, words[0], words[-1])
        row.kind, row.day = "elsewhere", day.isoformat()
        row.stand_at(words)
        row.keep_result(checked.best or (), checked.review, checked.fewest_steps)
        same = {"kind": row.kind, "day": row.day, "list_name": row.list_name, "chain": row.chain}
        return save_game(self._workspace, row, **same).id
