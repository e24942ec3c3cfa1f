"""The errors a user can meet. Each message names the thing, the cause and the way out."""


class DoubletsError(Exception):
    """The base of every error that is reported without a traceback."""

    exit_code = 2


class InputError(DoubletsError):
    """Something typed or supplied can't be used. `field` names the argument at fault."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class UnknownWordError(InputError):
    """A word is not in the list, which is not the same as there being no chain."""


class UnreadableFileError(InputError):
    """A file is missing or can't be opened."""


class LimitError(InputError):
    """The input is past one of the limits in `doublets_db.limits`."""


class DatabaseError(DoubletsError):
    """The database can't be opened, read or written."""


class GaveUpError(DoubletsError):
    """A search spent its budget, so whether an answer exists is unknown."""

    exit_code = 3
