"""How hard a doublet is."""

GRADES = ("easy", "medium", "hard")
# Neither more steps of detour nor more chains than this change a grade.
MOST_THAT_COUNTS = 3


def grade(detour: int, chains: int) -> str:
    """A point for each step beyond the letters that differ, and one if there are only two chains
    or fewer. Up to one point is easy, two is medium, and three or more is hard.

    >>> grade(1, 5), grade(1, 2), grade(3, 40)
    ('easy', 'medium', 'hard')
    """
    points = detour + (chains <= 2)
    return GRADES[min(max(points - 1, 0), 2)]
