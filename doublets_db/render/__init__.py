"""Results as text, JSON, CSV and plots."""
