"""Boggle on stored word lists: boards, the games played on them, and matches of games."""
