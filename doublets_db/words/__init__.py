"""From a file to a clean word list."""
