from doublets_db.database.part import Part


class Meanings(Part):
    """What words mean."""
