"""Word ladders and Boggle, solved from word lists stored in SQLite."""

import lazy_loader

# The public names are in __init__.pyi. Each is imported on first use, so that a program that needs
# no database never loads SQLAlchemy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
