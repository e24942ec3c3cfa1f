"""Moved."""

from doublets_db.reading.chains import ChainRow as ChainRow
from doublets_db.reading.chains import read_chains as read_chains
