"""Setting puzzles, and keeping them in collections."""
