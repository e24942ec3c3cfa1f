"""`database.boggle`, put together from a class for each group of use cases."""

from doublets_db.api.boggle.dealing import BoardDealing
from doublets_db.api.boggle.playing import BogglePlaying
from doublets_db.api.boggle.refereeing import Refereeing
from doublets_db.api.boggle.solving import BoardSolving


class Boggle(BogglePlaying, Refereeing, BoardDealing, BoardSolving):
    """Solve, deal, play and referee Boggle. `database.games` lists, shows and deletes the games.

    A board is its notation, a path object that names a file, or an earlier result, which brings its
    options. The options that the methods share are these:

    word_list: The list that judges. By default it is the current one, or else english-80.
    rules: One of `RULES`. By default they go by the board's size.
    min_length: The fewest letters in a word, in place of the rules' own.
    tactic: One of `TACTICS`, the ways to search a board.
    budget: The number of paths after which a search raises `GaveUpError`.
    """
