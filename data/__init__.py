"""The word lists and dice that ship with doublets-db."""
