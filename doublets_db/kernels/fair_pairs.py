# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""From one word, all the ends that make a fair puzzle of a given number of steps.

The search runs over the judge's graph, so its steps and counts of chains are true. Along the way
it finds the cheapest shortest chain to each word that uses only words allowed in an answer.
"""

import cython

from doublets_db.kernels import zeros

NOT_ALLOWED = 1 << 30  # The cost of a word that may not be in an answer.


@cython.final
@cython.cclass
class PairFinder:
    words: list[str]
    offsets: cython.int[::1]
    targets: cython.int[::1]
    word_costs: cython.int[::1]

    base: cython.longlong
    marks: cython.longlong[::1]  # `base` plus the word's depth, in this search.
    queue: cython.int[::1]
    chains: cython.int[::1]  # How many shortest chains reach the word, counted up to 3.
    best: cython.longlong[::1]  # The least cost up to a word, times 2**32, plus the word before.
    work = cython.declare(cython.longlong, visibility="readonly")  # Edges passed, in all searches.

    def __init__(self, graph: object, word_costs: object) -> None:
        self.words, self.offsets, self.targets = graph.words, graph.offsets, graph.targets
        self.word_costs = word_costs
        size = len(self.words)
        self.marks, self.best = zeros("q", size), zeros("q", size)
        self.queue, self.chains = zeros("i", size + 1), zeros("i", size)
        self.base = self.work = 0

    def ends(
        self,
        start: cython.int,
        steps: cython.int,
        wanted: cython.const[cython.uchar][::1],
        ranks: cython.int[::1],
    ) -> list[int]:
        """Each end's cost, times 2**32, plus its rank.

        An end is wanted if `wanted[4 * detour + chains]` is set, with both counted up to 3. The
        detour is the steps beyond the letters that differ.
        """
        barred: cython.longlong = NOT_ALLOWED
        self.base += len(self.words) + 1
        base: cython.longlong = self.base
        self.marks[start], self.chains[start], self.queue[0] = base, 1, start
        self.best[start] = cython.cast(cython.longlong, self.word_costs[start]) << 32
        head: cython.int = 0
        tail: cython.int = 1
        mark: cython.longlong = base
        i: cython.int
        edge: cython.int
        while head < tail and mark < base + steps:
            mark += 1
            level_end: cython.int = tail
            for i in range(head, level_end):
                word: cython.int = self.queue[i]
                so_far: cython.longlong = self.best[word] >> 32
                self.work += self.offsets[word + 1] - self.offsets[word]
                for edge in range(self.offsets[word], self.offsets[word + 1]):
                    other: cython.int = self.targets[edge]
                    if self.marks[other] < base:
                        self.marks[other], self.chains[other] = mark, 0
                        self.best[other] = barred << 32
                        self.queue[tail] = other
                        tail += 1
                    if self.marks[other] == mark:
                        self.chains[other] = min(3, self.chains[other] + self.chains[word])
                        cost: cython.longlong = min(barred, so_far + self.word_costs[other])
                        self.best[other] = min(self.best[other], (cost << 32) + word)
            head = level_end
        found = []
        first: str = self.words[start]
        for i in range(head, tail):
            word = self.queue[i]
            cost = self.best[word] >> 32
            if cost < barred:
                last: str = self.words[word]
                detour: cython.int = steps
                for edge in range(len(first)):
                    detour -= first[edge] != last[edge]
                if wanted[4 * min(3, detour) + self.chains[word]]:
                    found.append((cost << 32) + ranks[word])
        return found

    def chain_to(self, end: cython.int) -> list[int]:
        """The cheapest chain to one of the last search's ends."""
        chain = [end]
        while self.marks[end] > self.base:
            end = self.best[end] & 0x7FFFFFFF
            chain.append(end)
        return chain[::-1]
