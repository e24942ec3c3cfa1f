"""Solving doublets, comparing strategies, and exploring a list's word graph."""
