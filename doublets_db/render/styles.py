"""The one use of colour."""


class Styled(str):
    """A line made only of clean words and this module's codes, which is printed as it is."""


def highlight(text: str) -> str:
    return f"\x1b[1;4;33m{text}\x1b[0m"
