from doublets_db.database.part import Part


class BoggleMethods(Part):
    """Boggle, as `database.boggle`."""
