"""All the fixed words of the printed sheets, so that a language is one `Wording`."""

from collections.abc import Mapping
from dataclasses import dataclass

Plural = tuple[str, str]  # A phrase with a {number} in it, in the singular and in the plural.


@dataclass(frozen=True)
class Wording:
    """Names in braces are filled in."""

    singular: tuple[int, ...]  # The numbers that take the singular.
    thousands: str  # Between groups of digits.
    title: str
    key_title: str
    name: str
    date: str
    rules: Mapping[str, str]  # By a puzzle's style, and "shaded" where clues are lacking.
    moves: Mapping[str, str]  # By a move's name. They go into a rule as {moves}.
    either: str  # Between moves.
    example: str
    examples: tuple[str, ...]  # Chains. A sheet shows the first that suits it.
    grades: Mapping[str, str]
    par: Plural
    change_first: str
    change_last: str
    change_nth: str
    ordinals: tuple[str, ...]
    change_numbered: str  # Where the ordinals run out.
    instructions: Mapping[str, str]  # For the other kinds of step.
    shuffled_clues: str
    key_rule: str
    other_answer: str
    shuffled_answers: str
    shortcut: str
    unnamed_shortcut: str
    footer: str
    fair_footer: str
    # Boggle's sheet.
    boggle_rule: str
    board: str
    board_total: str
    words_worth: str
    letters: Plural
    words: Plural
    points: Plural
    editions: Mapping[str, str]  # By the name of a set of rules. They go into a footer as {rules}.
    boggle_footer: str
    filtered_boggle_footer: str

    def counted(self, phrase: Plural, number: int) -> str:
        """
        >>> ENGLISH.counted(ENGLISH.points, 1), ENGLISH.counted(ENGLISH.points, 1200)
        ('1 point', '1,200 points')
        """
        digits = f"{number:,}".replace(",", self.thousands)
        return phrase[number not in self.singular].format(number=digits)


ENGLISH = Wording(
    singular=(1,),
    thousands=",",
    title="Doublets",
    key_title="{title}: answer key",
    name="Name",
    date="Date",
    rules={
        "plain": "Get from top to bottom, with a real word on each row. At each step, {moves}.",
        "clues": "Start at the top, and use each clue to make the next word. The new letter goes in"
        " the shaded box.",
        "shaded": "Get from top to bottom, with a real word on each row. The new letter goes in the"
        " shaded box.",
        "shuffle": "The clues are in the wrong order. Answer them, and then put the words on the"
        " ladder. At each step, {moves}.",
    },
    moves={
        "change": "change one letter",
        "add-remove": "add or drop a letter",
        "anagram": "reorder the letters",
    },
    either=", or ",
    example="Example",
    examples=(
        "cat cot dot dog",
        "sun bun bug big",
        "owl oil nil nib",
        "cat coat boat bat",
        "pin spin spun sun",
        "cat coat cot",
        "tea eat ear are",
        "top pot pit tip",
        "tea eat ate",
        "cat act ant want",
        "top pot pit spit",
        "top pot spot stop",
    ),
    grades={"easy": "easy", "medium": "medium", "hard": "hard"},
    par=("par {number}", "par {number}"),
    change_first="Change the first letter.",
    change_last="Change the last letter.",
    change_nth="Change the {nth} letter.",
    ordinals=("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"),
    change_numbered="Change letter {number}.",
    instructions={
        "add": "Add a letter.",
        "drop": "Take away a letter.",
        "anagram": "Reorder the letters.",
    },
    shuffled_clues="Clues",
    key_rule="Without clues, any chain of real words that fits the boxes is right.",
    other_answer="or {chain}",
    shuffled_answers="In the order of the clues: {words}",
    shortcut="Shortcut: {chain}",
    unnamed_shortcut="There is a shortcut through words that this key leaves out.",
    footer="Answers from {word_list}. Seed {seed}.",
    fair_footer="Answers from {word_list}; no shorter chain in {judge}. Seed {seed}.",
    boggle_rule="Make words of {letters} or more by joining tiles that touch, even at a corner,"
    " using each tile at most once in a word.",
    board="Board {number}",
    board_total="Board {number}: {words} for {points}",
    words_worth="{points}: {words}",
    letters=("{number} letter", "{number} letters"),
    words=("{number} word", "{number} words"),
    points=("{number} point", "{number} points"),
    editions={
        "classic": "classic rules",
        "big": "big rules",
        "super-big": "super-big rules",
        "classroom": "classroom rules",
    },
    boggle_footer="Words from {word_list}; {rules}, {letters} or more. Seed {seed}.",
    filtered_boggle_footer="Words from {word_list}, less any unfit for school; {rules}, {letters}"
    " or more. Seed {seed}.",
)
