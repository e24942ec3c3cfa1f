"""Past runs, SQL, and the upkeep of the database's file."""
