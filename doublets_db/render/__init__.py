"""Results as text, JSON, CSV, plots and printed sheets."""
