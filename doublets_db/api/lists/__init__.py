"""Word lists: storing them, finding the one that is meant, and what their words mean."""
