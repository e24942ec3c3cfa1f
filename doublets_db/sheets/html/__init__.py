"""A sheet as a game in one HTML file."""
