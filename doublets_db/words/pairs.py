"""Moved."""

from doublets_db.reading.chains import Pair as Pair
from doublets_db.reading.chains import read_pairs as read_pairs
