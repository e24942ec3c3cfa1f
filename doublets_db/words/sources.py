"""Moved."""

from doublets_db.reading.sources import STANDARD_INPUT as STANDARD_INPUT
from doublets_db.reading.sources import FileContent as FileContent
from doublets_db.reading.sources import Readable as Readable
from doublets_db.reading.sources import Source as Source
from doublets_db.reading.sources import given_name as given_name
