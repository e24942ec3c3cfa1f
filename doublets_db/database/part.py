"""What the parts of `Database` share."""

from doublets_db.services.workspace import Workspace


class Part:
    """Some of the use cases. Each is a method that names its keywords and calls one service.

    A method imports its service when it is called, so that no command waits for another's imports.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
