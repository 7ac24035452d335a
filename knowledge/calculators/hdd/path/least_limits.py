"""The least cover and radius with which a bore can be drilled at all, from whatever is known of it.

Each margin is what the design has over what it needs. Where the answers bound it, the bound that settles the matter
is given: the best case if even that fails, the worst if even that passes. Between the two there is no margin.
"""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ....findings import Finding, Length
from ....formulas import Measure, Number, Rows, formula
from ...reference import judgement
from ..estimates.job_size import Diameter, reamed_hole
from .bore_path import Lowering

Distance = Annotated[float | None, Measure("m", 0)]
Ratio = Annotated[float | None, Measure("", 0)]
FOOT, INCH = 0.3048, 0.0254


@dataclass(frozen=True)
class Limit:
    margin: Ratio = None
    found: Distance = None
    needed: Distance = None
    assumptions: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()


def tidy(metres: float) -> float:
    """Rounded to a micrometre, so that 8 ft of cover meets a limit of 8 ft once both are in metres."""
    return round(metres, 6)


@formula(
    "least-cover",
    equation="margin = cover / max(floor, diameters × reamed hole); with no cover, it lies from share × depth to depth",
    grade="judgement",
    on_columns=False,
)
def least_cover(
    floor: Annotated[float, Measure("m", 0.1)],
    diameters: Annotated[float, Measure("", 0)],
    diameter: Annotated[float | None, Measure("m", 0.01, 2.5)] = None,
    cover: Distance = None,
    depth: Distance = None,
    drawn_depth: Distance = None,
    sketched_cover: Distance = None,
    share: Annotated[float, Measure("", 0, 1)] = 0.0,
    drawn_cover: Distance = None,
    lowered: Lowering = 0.0,
) -> Limit:
    """Least cover."""
    hole = float(reamed_hole(diameter)) if diameter else 0.0
    needed, depth = tidy(max(floor, diameters * hole)), drawn_depth or (depth and depth + lowered)
    if cover is not None and drawn_cover is None:
        cover += lowered
    agreeing = judgement("hdd", "path_checks")["same_cover"]
    if cover is not None and sketched_cover is not None and sketched_cover < agreeing * cover:
        said = Finding("path.less_cover_drawn", drawn=Length(sketched_cover), stated=Length(cover, digits=4))
        return Limit(sketched_cover / needed, sketched_cover, needed, (said,))
    if cover is not None:
        worst = best = tidy(cover)
    elif depth is not None:
        best = max(depth - hole / 2, 0)
        worst = min(share * depth, best)
    else:
        return Limit(missing=("depth",) if share == 1 else ("cover",))
    if best < needed:
        return Limit(best / needed, best, needed)
    if diameter and worst >= needed:
        return Limit(worst / needed, worst, needed)
    return Limit(missing=("cover",) if diameter else ("diameter",))


@formula(
    "least-radius",
    equation="margin = tightest radius / max(pipe diameters × D, joint limit, rod limit)",
    grade="judgement",
    on_columns=False,
)
def least_radius(
    radius: Distance = None,
    drawn_radius: Distance = None,
    diameter: Distance = None,
    diameters: Ratio = None,
    joint_limit: Distance = None,
    rod_limit: Distance = None,
) -> Limit:
    """Least radius."""
    found = min((given_radius for given_radius in (radius, drawn_radius) if given_radius is not None), default=None)
    found = found and tidy(found)
    needed = tidy(max((diameters or 0) * (diameter or 0), joint_limit or 0, rod_limit or 0))
    if found is not None and found < needed:
        return Limit(found / needed, found, needed)
    inputs = {"diameters": diameters, "diameter": diameter, "rod_limit": rod_limit, "radius": found}
    missing = tuple(name for name, value in inputs.items() if value is None)
    return Limit(missing=missing) if found is None or missing else Limit(found / needed, found, needed)


@formula("widest-radius", equation="R = L² / (8 H): one shallow arc from entry to exit")
def widest_radius(
    length: Annotated[Number, Measure("m", 1)], depth: Annotated[Number, Measure("m", 0.1)]
) -> Annotated[Number, Measure("m")]:
    """The widest radius with which a bore of this length can reach this depth and come back up to level ground."""
    return length**2 / (8 * depth)


@formula(
    "road-cover",
    equation="4 ft for pipe under 4 in, 8 ft to 12 in, 12 ft to 24 in, and 16 ft above, by nominal size",
    source="Najafi, table 8.1",
    grade="published",
)
def road_cover(diameter: Diameter) -> Annotated[Number, Measure("m")]:
    """The usual least cover under a road."""
    # The outside diameter of 12 in pipe is 12.75 in.
    return np.round(4 * FOOT * (1 + np.searchsorted(np.array([3.99, 12.76, 24.02]) * INCH, diameter)), 6)


@formula("greatest-depth", equation="the drawn depth, or else the stated depth, or else the cover", on_columns=False)
def greatest_depth(
    drawn_depth: Distance = None, depth: Distance = None, cover: Distance = None, lowered: Lowering = 0.0
) -> Distance:
    """The depth that a bore is known to reach, with any lowering."""
    stated = depth or cover
    return drawn_depth or (stated and stated + lowered)


@formula("table-given", equation="the number of rows", on_columns=False)
def table_given(rows: Rows) -> Ratio:
    """Whether a table is given."""
    return len(rows)
