"""The everyday words and related pairs of each language but English, which has its own tests."""

import re
import shutil
import subprocess
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from unicodedata import is_normalized

import networkx as nx
import pytest

from doublets_db.words import builtin
from doublets_db.words.language_data import ADULT, language_data
from doublets_db.words.letters import ANY_LETTERS, Letters
from doublets_db.words.offensive import offensive_words

HUNSPELL = {
    "de": "de_DE",
    "es": "es_ES",
    "fr": "fr_FR",
    "it": "it_IT",
    "nl": "nl_NL",
    "pt": "pt_BR,pt_PT",
}
# Drink, drugs and killing.
NOT_FOR_CHILDREN = {
    "de": "bier wein schnaps rum tabak droge mord töten waffe pistole leiche",
    "es": "cerveza ron tabaco droga matar asesino pistola fusil cadáver borracho",
    "fr": "bière vin rhum tabac drogue tuer meurtre pistolet fusil cadavre ivre",
    "it": "birra vino rum tabacco droga fucile",
    "nl": "bier wijn rum tabak drugs moord doden geweer",
    "pt": "vinho rum tabaco droga matar fuzil",
}
PEOPLES_AND_FAITHS = {
    "de": "jude christ türke pole russe däne ire roma heiden",
    "es": "judío moro gitano indio chino ruso turco árabe",
    "fr": "juif arabe russe turc grec belge gitan rom",
    "it": "ebreo arabo russo turco greco rom",
    "nl": "jood turk rus pool belg deen moor",
    "pt": "judeu mouro cigano índio russo turco árabe",
}
every_language = pytest.mark.parametrize("language", HUNSPELL)
with_clues = pytest.mark.parametrize("language", ["de", "es", "fr"])


def words_in(text):
    return re.findall(r"[^\W\d_]+", text.lower())


def graph_of(words):
    alike = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            alike[word[:place], word[place + 1 :]].append(word)
    return nx.Graph(pair for group in alike.values() for pair in combinations(group, 2))


def test_each_everyday_list_is_tested_here():
    assert {builtin.language_of(name) for name in builtin.LEVELS} == {"en", *HUNSPELL}


@every_language
def test_each_row_is_a_word_with_its_labels(language):
    data = language_data(language)
    rows, words = data.rows("everyday.tsv"), data.everyday_words
    assert data.read("everyday.tsv").startswith(b"# Model-labelled")
    assert is_normalized("NFC", data.read("everyday.tsv").decode())
    assert [row[0].lower() for row in rows] == sorted(words)
    assert len(rows) > 1400
    assert [word for word in words if not (word.isalpha() and 3 <= len(word) <= 6)] == []
    assert {row[1] for row in rows} <= {"8", "12", "adult"}
    assert {row[2] for row in rows} == {"y", "n"}
    assert {len(row) for row in rows} == {4 if data.related_pairs else 3}
    assert any(row[0].istitle() for row in rows) == (language == "de")


@every_language
def test_no_step_is_only_an_accent(language):
    graph = graph_of(language_data(language).everyday_words)
    bare = Letters("es").folded if language == "es" else ANY_LETTERS.folded  # ñ is a letter.
    assert [(a, b) for a, b in graph.edges if bare(a) == bare(b)] == []


@every_language
def test_hundreds_of_a_childs_words_are_joined(language):
    words = language_data(language).everyday_words
    graph = graph_of(word for word in words if words[word].age == 8)
    assert max(map(len, nx.connected_components(graph))) >= 200


@every_language
def test_nothing_is_rude_and_children_meet_no_drink_drugs_or_killing(language):
    unfit = set(NOT_FOR_CHILDREN[language].split())
    for word, entry in language_data(language).everyday_words.items():
        used = {word, *words_in(entry.clue or "")}
        assert used & offensive_words(language).keys() == set()
        assert entry.age == ADULT or used & unfit == set()


@every_language
def test_no_people_or_faith_is_a_good_end(language):
    words = language_data(language).everyday_words
    good_ends = {word for word in words if words[word].is_good_end}
    assert good_ends & set(PEOPLES_AND_FAITHS[language].split()) == set()


@pytest.mark.slow
@every_language
def test_hunspell_accepts_every_word(language):
    names = HUNSPELL[language]
    files = [Path(f"/usr/share/hunspell/{name}.dic") for name in names.split(",")]
    if not (shutil.which("hunspell") and all(map(Path.exists, files))):
        pytest.skip(f"needs Debian's hunspell and {names}")
    words = [entry.spelling for entry in language_data(language).everyday_words.values()]
    refused = subprocess.run(
        ["hunspell", "-d", names, "-i", "utf-8", "-l"],
        input="\n".join([*words, "qzqzq"]),
        env={"LC_ALL": "C.UTF-8", "PATH": str(Path(shutil.which("hunspell")).parent)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert refused.stdout.split() == ["qzqzq"]


@with_clues
def test_clues_are_short_different_and_no_template(language):
    clues = [entry.clue for entry in language_data(language).everyday_words.values()]
    assert [clue for clue in clues if not re.fullmatch(r"\S.{1,58}\S", clue)] == []
    assert [clue for clue, uses in Counter(clues).items() if uses > 1] == []
    openings = Counter(tuple(words_in(clue)[:3]) for clue in clues)
    (_, usual), (_, second) = openings.most_common(2)  # The first is such as "The opposite of".
    assert usual < len(clues) / 15
    assert second < len(clues) / 100


@with_clues
def test_no_clue_has_its_answer(language):
    given_away = [
        (answer, word)
        for answer, entry in language_data(language).everyday_words.items()
        for word in words_in(entry.clue)
        if word in (answer, f"{answer}s") or (len(answer) > 4 and answer in word)
    ]
    assert given_away == []


@with_clues
def test_everyday_words_join_150_different_pairs(language):
    data = language_data(language)
    pairs, graph = data.related_pairs, graph_of(data.everyday_words)
    assert len({frozenset(pair[:2]) for pair in pairs}) == len(pairs) >= 150
    assert list(pairs) == sorted(pairs)
    assert {pair.kind for pair in pairs} <= {"action", "change", "compound", "opposite", "partner"}
    for pair in pairs:
        steps = nx.shortest_path_length(graph, pair.start, pair.end)
        assert 2 <= steps <= 9
        assert pair.is_daily == (3 <= steps <= 8)


@with_clues
def test_a_prompt_names_both_ends_in_capitals_and_is_polite(language):
    upper = Letters(language).upper
    for pair in language_data(language).related_pairs:
        words = re.findall(r"\w\w+", pair.prompt)
        assert {word for word in words if word == upper(word)} == set(map(upper, pair[:2]))
        assert len(pair.prompt) <= 60
        assert offensive_words(language).keys().isdisjoint(words_in(pair.prompt))
