"""Users' files and typed text. Every file goes through the same four stages.

1. `sources` opens it.
2. `formats` splits it into named columns, by way of `text`, `office`, `nested` or `code`.
3. `headers` knows what their names mean, and `columns` gives a word list's columns their roles.
4. `cells` finds the words in each cell.

`entries` puts the stages together for a word list, and `chains` for pairs and chains.
"""
