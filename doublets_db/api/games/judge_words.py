"""The words that a game must carry, to judge its ladders with no database."""

from doublets_db.advice import Referral
from doublets_db.api.lists.catalog import Catalog
from doublets_db.api.lists.word_list import WordList
from doublets_db.errors import InputError, LimitError
from doublets_db.sheets.sheet import JudgeWords, Sheet

MOST_IN_A_GAME = 300_000


def judge_words(catalog: Catalog, sheet: Sheet) -> dict[str, JudgeWords]:
    """By the judge's name. If any puzzle was set for an age, there is no rude word at all."""
    is_for_an_age = any(section.age is not None for section in sheet.sections)
    chains: dict[str, dict[tuple[str, ...], list[tuple[str, ...]]]] = {}
    for section in sheet.sections:
        if own := [ladder.chain for ladder in section.ladders if not ladder.has_clues]:
            chains.setdefault(section.judge, {}).setdefault(section.moves, []).extend(own)
    judges = {}
    for name, by_moves in chains.items():
        if name not in catalog.names():
            cause = f"A game needs the list {name} to judge these puzzles, and it has been removed."
            raise InputError(cause, None, Referral("ingest", lead="To add it again,"))
        judge = catalog.open(name)
        rarities: dict[str, int] = {}
        for moves, some in by_moves.items():
            rarities |= _within_reach(judge, moves, {word for chain in some for word in chain})
        if len(rarities) > MOST_IN_A_GAME:
            raise LimitError(
                f"A game holds at most {MOST_IN_A_GAME:,} words, and these puzzles could reach"
                f" {len(rarities):,} in {name}. Set them with a smaller judge or fewer moves."
            )
        rude = rarities.keys() & judge.rude_words
        if is_for_an_age:
            rarities, rude = {word: rarities[word] for word in rarities.keys() - rude}, set()
        judges[name] = JudgeWords(rarities, rude)
    return judges


def _within_reach(judge: WordList, moves: tuple[str, ...], words: set[str]) -> dict[str, int]:
    """The rarity of each word that a chain joins to one of these. No other can ever be played."""
    links = judge.links.with_moves(moves)
    if unlisted := {word for word in words if word not in judge}:
        links = links.with_words(unlisted)
    rarities = {}
    for graph in {links.graph(len(word)) for word in words}:
        reached = {graph.components[number] for number in graph.numbered(words)}
        for word, rarity, part in zip(graph.words, graph.rarity, graph.components, strict=True):
            if part in reached and word not in unlisted:
                rarities[word] = rarity
    return rarities
