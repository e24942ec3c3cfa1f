"""Pictures, drawn with Matplotlib."""

import io
import warnings
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from os import PathLike
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from doublets_db.api.games.stats import RECENT_GAMES
from doublets_db.errors import InputError
from doublets_db.render.diagram import lay_out
from doublets_db.render.files import write_file

if TYPE_CHECKING:
    from doublets_db import Comparison, GameStats, GraphFacts, Solution, WordFacts

StrPath = str | PathLike[str]

# Okabe and Ito's colours, which stay apart under colour blindness.
_COLORS = ("#0072B2", "#E69F00", "#D55E00", "#009E73", "#CC79A7", "#56B4E9", "#000000")
_MOST_LENGTHS = len(_COLORS)
# A user's own settings, such as text.usetex, would draw words as markup or need other programs.
_own_style = style.context("default")


@_own_style
def plot_chains(solution: "Solution", path: StrPath) -> None:
    if solution.every_chain is None:
        raise InputError("There is no set of chains to draw.")
    diagram = lay_out(solution.every_chain)
    title = f"{solution.start} → {solution.end} in {solution.word_list}"
    column_width = 0.45 + 0.1 * diagram.letters
    size = max(5, column_width * diagram.columns), 1 + 0.42 * diagram.height
    figure = Figure(figsize=size, layout="constrained")
    axes = figure.subplots()
    for a, b in diagram.steps:
        is_best = a in diagram.best and b in diagram.best
        reach = (0.05 * diagram.letters + 0.04) / (size[0] / diagram.columns)
        axes.plot(
            [a[0] + reach, b[0] - reach],
            [diagram.rows[a], diagram.rows[b]],
            color=_COLORS[0] if is_best else "#b4bac2",
            linewidth=2 if is_best else 1,
            zorder=2 if is_best else 1,
        )
    for place, row in diagram.rows.items():
        x, word = place
        fill, ink = (_COLORS[0], "white") if place in diagram.best else ("#eef1f5", "#1c2430")
        box = {"boxstyle": "round,pad=0.3", "facecolor": fill, "edgecolor": "none"}
        axes.text(x, row, word, ha="center", va="center", color=ink, bbox=box, family="monospace")
    axes.set(xlim=(-0.5, diagram.columns - 0.5), ylim=(diagram.height / 2, -diagram.height / 2))
    axes.axis("off")
    figure.suptitle(f"{title}\n{diagram.caption}, with the best in blue", parse_math=False)
    _save(figure, path)


@_own_style
def plot_comparison(comparison: "Comparison", path: StrPath) -> None:
    figure, panels = _panels(comparison.title, 2)
    is_any_solved = any(figures.solved for figures in comparison)
    for axes, field in zip(panels, ("candidates", "max_size"), strict=True):
        for strategy, color, marker in zip(comparison.measures, cycle(_COLORS), cycle("osD^")):
            by_steps = defaultdict(list)
            for measure in comparison.measures[strategy]:
                if measure.outcome == "solved":
                    by_steps[measure.fewest_steps or 0].append(max(1, getattr(measure, field)))
            steps = sorted(by_steps)
            xs = [x for x in steps for _ in by_steps[x]]
            ys = [y for x in steps for y in by_steps[x]]
            axes.scatter(xs, ys, s=8, color=color, alpha=0.18, linewidths=0)
            means = [fmean(by_steps[x]) for x in steps]
            axes.plot(steps, means, color=color, marker=marker, markersize=5, label=strategy)
        label = f"{field.replace('_', ' ').capitalize()} (dots are runs, lines are means)"
        axes.set(xlabel="Fewest steps", ylabel=label, yscale="log" if is_any_solved else "linear")
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    panels[0].legend(frameon=False)
    _save(figure, path)


@_own_style
def plot_graph_facts(facts: Sequence["GraphFacts"], path: StrPath) -> None:
    name = facts[0].word_list
    busiest = sorted(facts, key=lambda each: each.edges, reverse=True)[:_MOST_LENGTHS]
    some = f": the {len(busiest)} lengths with most edges" if len(busiest) < len(facts) else ""
    figure, (degrees, distances) = _panels(f"The word graph of {name}{some}", 2)
    for each, color in zip(sorted(busiest, key=lambda each: each.length), _COLORS, strict=False):
        for axes, counts in ((degrees, each.degrees), (distances, each.distances)):
            label = f"{each.length} letters"
            axes.plot(list(counts), list(counts.values()), color=color, marker=".", label=label)
    degrees.set(xlabel="Neighbours", ylabel="Words", yscale="log")
    distances.set(xlabel="Steps apart", ylabel="Pairs of words")
    degrees.legend(frameon=False)
    for axes in (degrees, distances):
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    _save(figure, path)


@_own_style
def plot_word_facts(facts: "WordFacts", path: StrPath) -> None:
    figure, (axes,) = _panels(f"Distances from {facts.word} in {facts.word_list}", 1)
    axes.bar(list(facts.distances), list(facts.distances.values()), color=_COLORS[0])
    axes.set(xlabel="Steps", ylabel="Words")
    _save(figure, path)


@_own_style
def plot_game_stats(stats: "GameStats", path: StrPath) -> None:
    figure, (axes,) = _panels("Steps over par in each solved game", 1)
    figure.set_size_inches(8, 4)
    over = [result.over_par for result in stats.results]
    games = range(1, len(over) + 1)
    axes.axhline(0, color="#6b7480", linewidth=1)
    axes.scatter(games, over, s=22, color=_COLORS[0], label="A game", zorder=3)
    label = f"Mean of the last {RECENT_GAMES}"
    means = [result.recent_mean for result in stats.results]
    axes.plot(games, means, color=_COLORS[1], label=label)
    axes.set(xlabel="Games", ylabel="Steps over par")
    if over:
        axes.set_xlabel(f"Games, from {stats.results[0].day} to {stats.results[-1].day}")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    figure.legend(frameon=False, loc="outside lower center", ncols=2)
    _save(figure, path)


def _panels(title: str, number: int) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(5.5 * number, 4.4), layout="constrained")
    figure.suptitle(title, parse_math=False)
    panels = list(figure.subplots(1, number, squeeze=False)[0])
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#e4e7eb")
        axes.set_axisbelow(True)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return figure, panels


def _save(figure: Figure, path: StrPath) -> None:
    content = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph .* missing")
        try:
            figure.savefig(content, format=Path(path).suffix[1:].lower(), dpi=130)
        except UserWarning as warning:
            raise InputError(f"The plot's font can't draw these words. {warning}") from None
    write_file(Path(path), content.getvalue())
