"""The sizes of paper."""

PAPERS = ("a4", "letter")
