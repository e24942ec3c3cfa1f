"""The tables as they are at the latest migration. The views are defined by the migrations.

Declaring a table takes a millisecond, so each command imports only the modules that it needs.
"""

APPLICATION_ID = 0x44424C54  # "DBLT"
# Listed here so that opening an up-to-date database need not import Alembic.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007", "0008", "0009", "0010", "0011")
