import random

import pytest

from doublets_db.boggle.dictionary import TrieDictionary


@pytest.mark.parametrize("seed", range(5))
def test_the_trie_agrees_with_a_set(seed):
    chance = random.Random(seed)
    letters = "abé" if seed % 2 else "ab" + "".join(map(chr, range(0x430, 0x450)))
    texts = ["".join(chance.choices(letters, k=chance.randint(1, 4))) for _ in range(300)]
    words = texts[:60]
    dictionary = TrieDictionary(words)
    assert list(dictionary) == sorted(set(words))
    for text in [*texts, "", "?"]:
        assert dictionary.is_word(text) == (text in words)
        assert dictionary.is_prefix(text) == any(word.startswith(text) for word in words)
