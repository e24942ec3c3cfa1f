"""The errors a user can meet. Each names the thing, the cause and the way out."""

from doublets_db.advice import Advice, WayOut


class DoubletsError(Exception):
    """The base of every error that is reported without a traceback.

    `field` is the keyword of `Database` that is at fault, if one is.
    """

    exit_code = 2

    def __init__(self, cause: str, field: str | None = None, *remedies: WayOut) -> None:
        self.advice = Advice(cause, *remedies)
        self.cause, self.field, self.remedies = self.advice.cause, field, self.advice.remedies
        super().__init__(self.advice)


class InputError(DoubletsError):
    """Something typed or supplied can't be used."""


class UnknownWordError(InputError):
    """A word is not in the list, which is not the same as there being no chain."""


class UnreadableFileError(InputError):
    """A file is missing or can't be opened."""


class UnprintableError(InputError):
    """The fonts of a PDF don't have this `character`."""

    def __init__(self, cause: str, character: str) -> None:
        super().__init__(cause)
        self.character = character


class LimitError(InputError):
    """The input is past one of the limits in `doublets_db.limits`."""


class StrategyError(InputError):
    """A user's own chain manager raised an error, or returned what it was never given."""


class NoPuzzleError(InputError):
    """The options are sound, but not one puzzle meets them."""

    exit_code = 1


class DatabaseError(DoubletsError):
    """The database can't be opened, read or written."""


class NotRecordedError(DatabaseError):
    """The work was done, and `result` is its answer, but it could not be stored."""

    def __init__(self, fault: DatabaseError, result: object = None) -> None:
        super().__init__(fault.advice.after("This was not recorded. "))
        self.result = result


class GaveUpError(DoubletsError):
    """A search spent its budget, so whether an answer exists is unknown."""

    exit_code = 3
