"""Drawing a phonics chain: its letter cards, and a row of sound boxes for each word."""

from collections.abc import Sequence

from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.sheets.pdf.pages import GREY, PHONICS, SHADE, WHITE, Pages, Type

_LARGEST_SIDE, _SMALLEST_SIDE, _CARD_SIDE = 64, 44, 34
_ROW = 1.2  # Times the side of a box. The rest is room for the arc of a split digraph.
_CAPTION = Type(9, grey=GREY)


def draw_word_chain(pages: Pages, number: int, chain: PhonicsChain) -> None:
    pages.start_page()
    pages.text(pages.left + 1, pages.y - 10, f"Chain {number}: cards", _CAPTION)
    card = min(_CARD_SIDE, pages.width / len(chain.cards))
    for place, grapheme in enumerate(chain.cards):
        pages.box(pages.left + place * card, pages.y - 16, card, grapheme, WHITE, PHONICS)
    pages.y -= card + 34
    widest = max(map(len, chain.graphemes)) + 1
    fitting = (pages.y - pages.bottom) / (_ROW * len(chain.graphemes))
    side = min(_LARGEST_SIDE, max(fitting, _SMALLEST_SIDE), 0.7 * pages.width / widest)
    before: Sequence[str] = ()
    for word in chain.graphemes:
        if pages.y - side < pages.bottom:
            pages.start_page()
            pages.y -= 16
        _draw_boxes(pages, word, before, side)
        pages.line(pages.left + widest * side, pages.right, pages.y - 0.8 * side)
        pages.y -= _ROW * side
        before = word


def _draw_boxes(pages: Pages, word: Sequence[str], before: Sequence[str], side: float) -> None:
    """The first word is printed. In each other, the box of a new sound is shaded."""
    differences = (at for at, grapheme in enumerate(word) if [grapheme] != [*before[at : at + 1]])
    new = next(differences, None) if 0 < len(before) <= len(word) else None
    for place, grapheme in enumerate(word):
        x, fill = pages.left + place * side, SHADE if place == new else WHITE
        vowel, split, e = grapheme.partition("_")
        pages.box(x, pages.y, side, "" if before else vowel, fill, PHONICS)
        if split:
            # The e makes no sound of its own, so it has a smaller box, tied to its vowel.
            end, small = pages.left + len(word) * side, 0.75 * side
            pages.box(end, pages.y - side + small, small, "" if before else e, fill, PHONICS)
            pages.arc_below(
                x + side / 2, end + small / 2, pages.y - side + 1, (_ROW - 1) * side - 3
            )
