"""Boggle, with no database, command line or printing."""
