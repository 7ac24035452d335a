"""Plots drawn by matplotlib: inline SVG for pages, and PNG for Word files."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import matplotlib as mpl
import numpy as np
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from ...knowledge.arrays import Flags
from ...knowledge.charts import Chart, Line, Mark
from ...knowledge.formulas import Array
from ...knowledge.writing.display import figures
from .printable import printable

COLOURS = ("#1f5f8b", "#c8553d", "#3a7d44", "#7b5ea7", "#b8860b", "#666666", "#0d9c9c", "#c2459b")
_FILLS = ("#eadfc8", "#cdb99a", "#dcd3a5", "#c4c9b5", "#d9c2b4", "#bfc5cc", "#cfe3ee")
# As a section is customarily drawn.
_LOOKS = {"Bore": ("#c0392b", "-"), "Ground": ("#5b4a32", "-"), "Water": ("#1f77b4", "--"), "Boring": ("#444444", ":")}
_STYLE: Any = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "font.family": "sans-serif",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.color": "#e6e6e6",
    "axes.axisbelow": True,
}


def _svg(figure: Figure, title: str) -> Markup:
    text = io.StringIO()
    figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None, "Format": None, "Type": None})
    svg = text.getvalue()
    svg = re.sub(
        r"font-family: [^;\"]*|(?<=font: \dpx )[^;\"]*",
        lambda match: "font-family: sans-serif" if match[0].startswith("font-family") else "sans-serif",
        svg[svg.index("<svg") :],
    )
    # matplotlib escapes the labels, and the title is escaped here.
    return (
        Markup('<div class="plot" role="img" aria-label="{}">').format(printable(title))
        + Markup(svg)
        + Markup("</div>")
    )


def chart_svg(chart: Chart, size: tuple[float, float] = (7, 3.2), diagonal: bool = False) -> Markup:
    with _styled(chart.title):
        return _svg(_drawn(chart, size, diagonal), chart.title)


def chart_png(chart: Chart, size: tuple[float, float]) -> io.BytesIO:
    picture = io.BytesIO()
    with _styled(chart.title):
        _drawn(chart, size, False).savefig(picture, format="png", dpi=170, metadata={"Software": None})
    return picture


@contextmanager
def _styled(title: str) -> Iterator[None]:
    with mpl.rc_context(_STYLE | {"svg.hashsalt": title}), warnings.catch_warnings():
        # A user's name for a feature may be in any script.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def _drawn(chart: Chart, size: tuple[float, float], diagonal: bool) -> Figure:
    figure = Figure(figsize=size, layout="constrained")
    axes = figure.subplots()
    fills = dict(zip(dict.fromkeys(band.label for band in chart.bands), cycle(_FILLS)))
    for band in chart.bands:
        axes.fill_between(band.x, band.low, band.high, color=fills[band.label], label=band.label, linewidth=0)
    if diagonal:
        axes.plot([0, 1], [0, 1], color="#bbbbbb", linewidth=1)
    labels = list(dict.fromkeys(line.label for line in chart.lines))
    for line in chart.lines:
        place, points = labels.index(line.label), line.x.size
        colour, dashes = _LOOKS.get(line.label, (COLOURS[place % len(COLOURS)], ("-", "--", "-.", ":")[place % 4]))
        axes.plot(
            line.x,
            line.y,
            label=line.label,
            color=colour,
            linestyle=dashes if points > 1 else "none",
            marker="oDs^"[place % 4] if points <= 16 and (points == 1 or np.ptp(line.x)) else "none",
            markersize=8 if points == 1 else 3,
        )
    _mark(axes, chart.marks)
    _finish(figure, axes, chart.x_label, chart.y_label)
    return figure


def _mark(axes: Any, marks: Sequence[Mark]) -> None:
    """A stretch is named above the plot, and a place at its foot."""
    along = axes.get_xaxis_transform()
    stretches = sorted((mark for mark in marks if mark.end > mark.start), key=lambda mark: mark.start)
    for place, mark in enumerate(stretches):
        axes.plot(
            [mark.start, mark.end],
            [1, 1],
            transform=along,
            color="#333333",
            linewidth=3,
            clip_on=False,
            solid_capstyle="butt",
        )
        # Where there are many names, every other one is raised so that they do not overlap.
        height = 1.09 if len(stretches) > 3 and place % 2 else 1.02
        axes.text(
            (mark.start + mark.end) / 2, height, printable(mark.label)[:24], transform=along, ha="center", va="bottom"
        )
    for mark in marks:
        if mark.end == mark.start:
            axes.text(mark.start, 0.06, f" {printable(mark.label)[:24]}", transform=along, size=8, va="bottom")


def _finish(figure: Figure, axes: Any, x_label: str, y_label: str) -> None:
    axes.set(xlabel=x_label, ylabel=y_label)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(FuncFormatter(lambda value, _: figures(round(value, 9), 4)))
    axes.locator_params(axis="x", nbins=4 if figure.get_figwidth() < 5 else 8)
    handles, labels = axes.get_legend_handles_labels()
    legend = dict(zip(map(printable, labels), handles, strict=True))
    columns = _legend_columns(figure.get_figwidth(), labels)
    figure.legend(legend.values(), legend, loc="outside upper center", ncols=columns, frameon=False)


def _legend_columns(width: float, labels: Sequence[str]) -> int:
    if width < 5:
        return 2
    return 4 if width < 8 or any(len(label) > 14 for label in labels) else 8


def lines_svg(title: str, x_label: str, y_label: str, lines: Sequence[Line], diagonal: bool = False) -> Markup:
    return chart_svg(Chart(title, x_label, "", y_label, "", "", tuple(lines)), (3.6, 3.2), diagonal)


def scatter_svg(title: str, points: Array, kinds: dict[str, Flags], labels: Sequence[str]) -> Markup:
    """Plots each pair of three components, side by side."""
    with _styled(title):
        figure = Figure(figsize=(10, 3.4), layout="constrained")
        for axes, (across, up) in zip(figure.subplots(1, 3), ((0, 1), (0, 2), (1, 2)), strict=True):
            for (label, rows), colour, marker in zip(kinds.items(), cycle(COLOURS), cycle("o^sx")):
                chosen = points[np.flatnonzero(rows)[:1500]]
                axes.scatter(
                    chosen[:, across], chosen[:, up], s=14, color=colour, marker=marker, alpha=0.7, label=label
                )
            axes.set(xlabel=labels[across], ylabel=labels[up])
        _finish(figure, axes, labels[1], labels[2])
        return _svg(figure, title)
