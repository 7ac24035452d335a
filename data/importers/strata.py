"""A hole's strata as layers: each with its soil and its tests, and with no gaps or overlaps between them."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ...knowledge.findings import Length
from ...knowledge.reading.descriptions import Vocabulary
from ...knowledge.reading.units import factor
from .holes import HEADER, UNITS, Hole, Result, Stratum, cautious
from .notes import Notes
from .passages import Passage
from .weak_runs import weak_runs

# A gap, an overlap or a stratum thinner than this, in metres, is taken for rounding.
_ROUNDING = 0.051
# A last test or sample may be driven this far, in metres, past the depth that is given as final.
_PAST_THE_END = 0.6
_UNKNOWN = (
    "The checks take an unknown soil as the weakest, and may fail for that alone. Give the soil where the log does not "
    "tell it"
)
_IMPOSSIBLE = "This value cannot be right, and is left out."


def classify(hole: Hole, vocabulary: Vocabulary, notes: Notes) -> None:
    """Names each stratum's soil, and drops the strata and figures that cannot be right."""
    scale = vocabulary.columns.get("bottom")
    deepest = scale.range[1] * factor(scale.unit, "m") if scale and scale.range else math.inf
    strata = []
    for stratum in _within_hole(hole, deepest, notes):
        soil, consistency = (
            (stratum.soil, stratum.consistency) if stratum.soil else vocabulary.read(stratum.description)
        )
        strata.append(replace(stratum, soil=soil, consistency=consistency))
    hole.strata = sorted(strata, key=lambda stratum: (stratum.top, stratum.bottom))
    for name in HEADER:
        if not math.isnan(value := getattr(hole, name)) and not _fits(name, value, "m", vocabulary):
            hole.leave_out(hole.file, f"{name} {notes.as_read(value)}", _IMPOSSIBLE)
            setattr(hole, name, math.nan)
    results = []
    for result in hole.results:
        most = 100 if UNITS[result.test] == "percent" else math.inf
        if 0 <= result.value <= most and _fits(result.test, result.value, UNITS[result.test], vocabulary):
            results.append(result)
        else:
            # One reading among a cone's thousands changes nothing.
            text, holds = (
                f"{result.test} {notes.as_read(result.value, UNITS[result.test])}",
                result.test != "cone_resistance",
            )
            passage = Passage(result.file or hole.file, result.place, text, result.depth, "label", _IMPOSSIBLE, holds)
            hole.remarks.append(passage)
    hole.results = results
    if hole.bored and not hole.strata:
        tests = [test for test in results if test.test in vocabulary.columns]
        text = "; ".join(
            f"{test.test} {notes.as_read(test.value, UNITS[test.test])} at {notes.as_read(test.depth)}"
            for test in tests
        )
        why = "It has no log here, so no layer takes its tests. Import them together with its log."
        hole.leave_out(hole.file, f"{hole.name}: {text or 'no log'}", why, holds=bool(tests))


def _within_hole(hole: Hole, deepest: float, notes: Notes) -> Iterator[Stratum]:
    """The words of a stratum that is left out stay with the hole, so that its stones still count."""
    for stratum in hole.strata:
        top, bottom, end = stratum.top, stratum.bottom, hole.final_depth
        text = f"{notes.stratum(stratum)} ({notes.measures.say(Length(top, digits=6, to=bottom))})"
        if not 0 <= top < bottom <= deepest:
            # What stopped a hole is often logged at its end, with no thickness.
            is_last = top == bottom and not any(other.bottom > top for other in hole.strata)
            why = "This stratum lacks a top and a deeper base, and is left out of the layers."
            if stratum.description or stratum.soil:
                depth = top if top >= 0 else math.nan
                holds = hole.bored and not is_last
                words = notes.stratum(stratum) if holds else stratum.description or stratum.soil
                hole.leave_out(stratum.place, words, why, depth, holds)
        elif hole.bored and 0 < end < bottom - _PAST_THE_END:
            why = f"The hole's final depth is {notes.length(end)}. What is logged below that is left out."
            hole.leave_out(stratum.place, text, why, max(top, end))
            if top < end:
                yield replace(stratum, bottom=end)
        else:
            yield stratum


def _fits(name: str, value: float, unit: str, vocabulary: Vocabulary) -> bool:
    scale = vocabulary.columns.get(name)
    return not (scale and scale.range) or scale.range[0] <= value * factor(unit, scale.unit) <= scale.range[1]


def layers_of(hole: Hole, vocabulary: Vocabulary, notes: Notes) -> list[Stratum]:
    """From the ground to the end of the log. A blank soil is unknown."""
    edges = [0.0]
    for depth in sorted({end for stratum in hole.strata for end in (stratum.top, stratum.bottom)}):
        if depth - edges[-1] > _ROUNDING:
            edges.append(depth)
    edges[1:] = [*edges[1:-1], max(hole.depth, _ROUNDING)]
    layers = [_layer(hole, top, bottom, vocabulary, notes) for top, bottom in pairwise(edges)]
    results: dict[tuple[int, str], list[Result]] = defaultdict(list)
    for result in hole.results:
        if 0 <= result.depth <= hole.depth:
            results[min(bisect_right(edges, result.depth), len(layers)) - 1, result.test].append(result)
        elif result.test in vocabulary.columns and result.depth > hole.depth + _PAST_THE_END:
            notes.add("Tests below the end of the log are left out of the layers, in", hole.name)
    for (at, test), tests in results.items():
        soil, scale = layers[at].soil, vocabulary.columns.get(test)
        # A test must not make unknown ground look sound.
        if soil and scale and soil in vocabulary.importer.tested_in.get(test, [soil]):
            figure = cautious([result.value for result in tests])
            layers[at].values.setdefault(test, figure * factor(UNITS[test], scale.unit))
            hole.remarks += weak_runs(tests, hole.file, vocabulary.importer, notes)
        elif scale:
            notes.add("Tests that do not suit a layer's soil, or lie in unknown soil, are left out in", hole.name)
    return _without_repeats(layers)


def _layer(hole: Hole, top: float, bottom: float, vocabulary: Vocabulary, notes: Notes) -> Stratum:
    logged = [stratum for stratum in hole.strata if stratum.top <= (top + bottom) / 2 < stratum.bottom]
    span = f"{hole.name} from {notes.length(top)} to {notes.length(bottom)}"
    if not logged:
        notes.add("Where nothing is logged, the soil stays unknown", span)
        return Stratum(top, bottom, "Not logged")
    if len({stratum.soil for stratum in logged}) > 1:
        text = " / ".join(f"{notes.stratum(stratum)} to {notes.length(stratum.bottom)}" for stratum in logged)
        hole.leave_out(logged[-1].place, text, f"These overlap and disagree, so the soil of {span} is unknown.", top)
        return Stratum(top, bottom, "Strata overlap")
    first = logged[0]
    if not first.soil:
        words = f" ({first.description[:40]!r})" if first.description else ""
        notes.add(_UNKNOWN, first.place + words)
    names = {name: None for stratum in logged for name in stratum.values}
    values = {name: min(stratum.values.get(name, math.inf) for stratum in logged) for name in names}
    consistency = vocabulary.consistency(", ".join(stratum.consistency for stratum in logged)) if first.soil else ""
    return replace(first, top=top, bottom=bottom, consistency=consistency, values=values)


def _without_repeats(layers: list[Stratum]) -> list[Stratum]:
    """Neighbours that differ in nothing but their description make one layer, under the first's."""
    kept = layers[:1]
    for layer in layers[1:]:
        last = kept[-1]
        if (last.soil, last.consistency, last.values) == (layer.soil, layer.consistency, layer.values):
            kept[-1] = replace(last, bottom=layer.bottom)
        else:
            kept.append(layer)
    return kept
