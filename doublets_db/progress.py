"""How long work reports on itself without knowing who is watching."""


class Progress:
    """Ignores every report. The command line passes a subclass that shows them."""

    def update(self, task: str, done: int, total: int) -> None:
        """`done` parts of the `total` of `task` are finished."""

    def note(self, message: str) -> None:
        """Something that the user should know, but that is not a result."""


SILENT = Progress()
