"""The stated limits on word lists and on the files that are read."""

MAX_BYTES = 256 * 1024 * 1024
MAX_GIVEN_BYTES = 8 * 1024 * 1024  # Of a file that stands for typed words, as a spelling list does.
MAX_CODE_BYTES = 8 * 1024 * 1024
MAX_CODE_ITEMS = 500_000  # Of its commas or its lines. A parser takes over 1 KB for each.
MAX_LINE_BYTES = 32 * 1024 * 1024
MAX_ROW_BYTES = 1024 * 1024  # Of a line in a table of pairs or chains.
MAX_CHAIN_CHARACTERS = 100_000
MAX_DEPTH = 100
MAX_WORDS = 10_000_000  # Also of a file's lines, cells or JSON values.
MAX_FORMS = 500_000  # Of one stem in a Hunspell dictionary.
MAX_EDGES = 50_000_000
MAX_LETTERS = 64
MAX_DEFINITION = 10_000
MAX_SKIPPED_KEPT = 1_000_000
