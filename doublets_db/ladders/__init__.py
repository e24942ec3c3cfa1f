"""Word ladders, with no database, command line or printing."""
