from doublets_db.database.part import Part


class Setting(Part):
    """Setting puzzles."""


class Collections(Part):
    """Named series of puzzles, in which none repeats."""
