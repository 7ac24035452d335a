"""The length, size and depth that suit a way of crossing."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..reference import judgement

Metres = Annotated[Number, Measure("m", 0)]
Level = Annotated[Number, Measure("m")]
Plain = Annotated[Number, Measure("", 0)]


@formula("likely-width", equation="max(min(the usual width, share × L), L − 400 m)", grade="judgement")
def likely_width(usual_width: Metres, share: Plain, length: Metres = 0.0) -> Metres:
    """The width of an obstacle that has not been given."""
    usual = judgement("shared/crossing", "crossing_sizes")
    return np.where(
        np.greater(length, 0),
        np.maximum(np.minimum(usual_width, share * length), length - usual["longest_ends"]),
        np.minimum(usual_width, usual["widest_with_no_length"]),
    )


@formula("crossing-span", equation="min(width + 2 × setback, the length of the bore)", grade="judgement")
def crossing_span(
    usual_width: Metres, share: Plain, setback: Metres, length: Metres = 0.0, width: Metres = 0.0
) -> Metres:
    """The length that has to be crossed without digging from above."""
    width = np.where(np.greater(width, 0), width, likely_width(usual_width, share, length))
    most = np.where(np.greater(length, 0), np.maximum(length, width), np.inf)
    return np.maximum(np.minimum(width + 2 * setback, most), judgement("shared/crossing", "crossing_sizes")["shortest"])


@formula(
    "installed-size",
    equation="the pipe, with any casing; or least + growth × span + an amount for stones or rock, if that is larger",
    grade="judgement",
)
def installed_size(
    diameter: Metres,
    gap: Metres,
    cased: Plain,
    least: Metres,
    growth: Plain,
    span: Metres,
    per_stone: Metres,
    stones: Plain = 0.0,
    rock: Annotated[Number, Measure("Pa", 0)] = 0.0,
    hard_rock: Annotated[Number, Measure("Pa", 1)] = 1e12,
    promised: Plain = 0.0,
    least_gap: Metres = 0.0,
) -> Metres:
    """The outside diameter of the pipe, or of the casing that the method needs or the design has promised."""
    # Hard rock calls for cutters that only a larger head can carry, as stones do.
    steps = np.maximum(stones, np.minimum(np.floor(rock / hard_rock), 2))
    added = np.where(np.greater(promised, 0), np.maximum(gap, least_gap), cased * gap)
    return np.maximum(diameter + added, least + growth * span + per_stone * steps)


@dataclass(frozen=True)
class PipeLevel:
    depth: Metres
    cover: Level
    share: Annotated[Number, Measure()]
    among_services: Annotated[Number, Measure()]


@formula(
    "pipe-level",
    equation="bed + max(usual cover, least cover, diameters × D) + D; a gravity pipe stays at the depth that is given",
    grade="judgement",
)
def pipe_level(
    size: Metres,
    usual_bed: Metres,
    usual_cover: Metres,
    least_cover: Metres,
    diameters: Plain,
    bed: Level = -1.0,
    graded: Plain = 0.0,
    fixed_depth: Metres = 0.0,
    graded_cover: Metres = 0.0,
    required: Metres = 0.0,
    services_from: Metres = 0.0,
    services_to: Metres = 0.0,
    clearance: Metres = 0.0,
) -> PipeLevel:
    """The depth to the underside of the pipe, and its cover. It goes under known services that it would meet."""
    wanted = np.maximum(np.maximum(usual_cover, least_cover), np.maximum(diameters * size, required))
    is_fixed = np.greater(graded * fixed_depth, 0)
    # A pipe at a given level passes under the bed, so a bed that is only guessed lies above it.
    guessed = np.where(is_fixed, np.clip(fixed_depth - size / 2 - wanted, 0, usual_bed), usual_bed)
    bed = np.where(np.less(bed, 0), guessed, bed)
    depth = np.where(is_fixed, fixed_depth + size / 2, np.maximum(bed + wanted, graded * graded_cover) + size)
    under = services_to + clearance + size
    is_among = np.greater(services_to, 0) & (depth + clearance > services_from) & (depth < under)
    depth = np.where(is_among & ~is_fixed, under, depth)
    cover = depth - bed - size
    return PipeLevel(depth, np.maximum(cover, 0.1), cover / wanted, np.asarray(is_among & is_fixed, float))


@formula("works-length", equation="span + run-in × depth", grade="judgement")
def works_length(span: Metres, depth: Metres, run_in: Plain) -> Metres:
    """A drive from a pit is level. One from the surface has to go down and come up."""
    return span + run_in * depth


@formula("water-head", equation="depth − the depth of the water table, or of 1.5 m; 0 in dry ground", grade="judgement")
def water_head(depth: Metres, wet: Plain, water_depth: Level = 1.5) -> Metres:
    """The head of water at the underside of the pipe."""
    return wet * np.maximum(depth - water_depth, 0.5)


@formula(
    "dam-height", equation="the depth of the water and a freeboard, or else the height of the banks", grade="judgement"
)
def dam_height(bed: Level, open_water: Plain, freeboard: Metres, water_depth: Level = 0.0) -> Level:
    """The height of a dam round a trench. The bed and the water are depths below the banks."""
    # A level below the bed is the groundwater's, and says nothing of the river.
    return open_water * np.where(np.less(water_depth, bed), np.minimum(bed - water_depth + freeboard, bed), bed)


@formula("drive-count", equation="span / spacing, rounded up, where pits may be sunk; otherwise 1", grade="judgement")
def drive_count(span: Metres, spacing: Annotated[Number, Measure("m", 1)], allowed: Plain) -> Plain:
    """Along a street or a field, a pipe is driven from pit to pit."""
    return np.maximum(allowed * np.ceil(span / spacing), 1)


@formula("keeps-level", equation="1 for a gravity pipe, and for a sewer that may be one", on_columns=False)
def keeps_level(graded: Annotated[float | None, Measure()] = None, product: str | None = None) -> Plain:
    """Whether the pipe has to stay at the depth that is given."""
    return float(product == "sewer") if graded is None else graded
