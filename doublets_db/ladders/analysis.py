"""Facts about a word graph."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from doublets_db.kernels.distances import WIDTH, Sweep
from doublets_db.ladders.graph import Graph
from doublets_db.progress import SILENT, Progress

MOST_EXAMPLES = 10


@dataclass(frozen=True)
class GraphFacts:
    """The graph of a list's words of one length."""

    word_list: str
    length: int
    words: int
    edges: int
    components: int
    largest_component: int
    isolated: int
    max_degree: int
    diameter: int
    cut_words: int  # Words whose removal splits their component.
    best_connected: dict[str, int]
    diameter_pairs: list[tuple[str, ...]]  # The first few; `distances` has their number.
    cut_word_list: list[str]
    distances: dict[int, int]  # Pairs of words, by the steps between them.
    degrees: dict[int, int]  # Words, by their number of neighbours.


@dataclass(frozen=True)
class WordFacts:
    """One word's place in that graph."""

    word_list: str
    word: str
    neighbors: int
    component_size: int
    eccentricity: int  # The steps to its farthest words.
    farthest: tuple[str, ...]
    distances: dict[int, int]  # Words, by their steps from this one.
    component: tuple[str, ...]


def graph_facts(word_list: str, graph: Graph, progress: Progress = SILENT) -> GraphFacts:
    """The facts of a graph of words of one length."""
    numbers = range(len(graph.words))
    degrees = list(map(graph.degree, numbers))
    sizes = Counter(graph.components)
    eccentricities, distances = all_distances(graph, progress)
    cuts = cut_words(graph)
    best_connected = sorted(numbers, key=degrees.__getitem__, reverse=True)[:MOST_EXAMPLES]
    return GraphFacts(
        word_list=word_list,
        length=len(graph.words[0]),
        words=len(numbers),
        edges=len(graph.targets) // 2,
        components=len(sizes),
        largest_component=max(sizes.values()),
        isolated=degrees.count(0),
        max_degree=max(degrees),
        diameter=max(eccentricities),
        cut_words=len(cuts),
        best_connected={graph.words[n]: degrees[n] for n in best_connected if degrees[n]},
        diameter_pairs=list(islice(_farthest_pairs(graph, eccentricities), MOST_EXAMPLES)),
        cut_word_list=list(graph.spelled(cuts)),
        distances=distances,
        degrees=dict(sorted(Counter(degrees).items())),
    )


def word_facts(word_list: str, graph: Graph, word: str) -> WordFacts:
    levels = list(graph.levels(graph.numbers[word]))
    return WordFacts(
        word_list=word_list,
        word=word,
        neighbors=graph.degree(graph.numbers[word]),
        component_size=sum(map(len, levels)),
        eccentricity=len(levels) - 1,
        farthest=graph.spelled(levels[-1]) if len(levels) > 1 else (),
        distances={steps: len(level) for steps, level in enumerate(levels) if steps},
        component=graph.spelled(sorted(number for level in levels for number in level)),
    )


def all_distances(
    graph: Graph, progress: Progress = SILENT
) -> tuple[Sequence[int], dict[int, int]]:
    """Each word's eccentricity (the steps to its farthest word), and the pairs at each distance."""
    sweep, size = Sweep(graph.offsets, graph.targets), len(graph.words)
    for first in range(0, size, WIDTH):
        sweep.tally(sweep.order[first : first + WIDTH])
        done = min(first + WIDTH, size)
        progress.update(f"Measuring {len(graph.words[0])}-letter words", done, size)
    counts = {steps: pairs // 2 for steps, pairs in enumerate(sweep.pair_counts) if pairs}
    return sweep.eccentricities, counts


def cut_words(graph: Graph) -> list[int]:
    """The words whose removal splits their component (Hopcroft and Tarjan, without recursion)."""
    order = [0] * len(graph.words)
    lowest = order.copy()  # The earliest word that one edge reaches from a word's subtree.
    splits: Counter[int] = Counter()
    clock = 0
    for root in range(len(graph.words)):
        if order[root] or not graph.degree(root):
            continue
        clock += 1
        order[root] = lowest[root] = clock
        splits[root] = -1  # A root is a cut word only if it has two subtrees.
        stack = [(root, iter(graph.neighbors(root)))]
        while stack:
            word, neighbors = stack[-1]
            for neighbor in neighbors:
                if not order[neighbor]:
                    clock += 1
                    order[neighbor] = lowest[neighbor] = clock
                    stack.append((neighbor, iter(graph.neighbors(neighbor))))
                    break
                lowest[word] = min(lowest[word], order[neighbor])
            else:
                stack.pop()
                if stack:
                    parent = stack[-1][0]
                    lowest[parent] = min(lowest[parent], lowest[word])
                    if lowest[word] >= order[parent]:
                        splits[parent] += 1
    return sorted(word for word, parts in splits.items() if parts > 0)


def _farthest_pairs(graph: Graph, eccentricities: Sequence[int]) -> Iterator[tuple[str, ...]]:
    diameter = max(eccentricities)
    for word, eccentricity in enumerate(eccentricities):
        if diameter and eccentricity == diameter:
            *_, farthest = graph.levels(word)
            yield from (graph.spelled((word, other)) for other in farthest if word < other)
