"""What a job is likely to be, from the little that is said of it. Unknown answers are drawn round these."""

import math
from typing import Annotated

import numpy as np

from ....formulas import Measure, Number, Rows, formula
from ...reference import judgement, reference
from ..path.bore_path import Distance
from ..path.profile import column
from .job_size import Diameter, Length

Bulk = Annotated[Number, Measure("m^2", 0)]


@formula("surveyed-length", equation="the length of the stations, or the stated length if more", on_columns=False)
def surveyed_length(stations: Rows, length: Distance = None) -> Distance:
    """The length of a path that is given by its stations."""
    depth = column(stations, "depth")
    levels = depth if np.isfinite(depth).all() else column(stations, "elevation", 0)
    steps = np.hypot(np.diff(column(stations, "chainage")), np.diff(levels))
    return max(float(steps.sum()), length or 0) or None


@formula(
    "likely-bulk",
    equation="L × D; with one alone, 6.6 m² × (L / 60 m)^1.76 or × (D / 0.11 m)^2.4, held within a stated class",
    grade="judgement",
    on_columns=False,
)
def likely_bulk(
    length: Distance = None, surveyed: Distance = None, diameter: Distance = None, size: str | None = None
) -> Annotated[float | None, Measure("m^2")]:
    """Length times diameter, which stands for the spread that a job needs."""
    length = surveyed or length
    if length and diameter:
        return length * diameter
    if not (length or diameter):
        return None
    bulk = 6.6 * ((length / 60) ** 1.76 if length else ((diameter or 0) / 0.11) ** 2.4)
    rig = reference("hdd", "rig_classes").get(size or "")
    return float(min(max(bulk, rig["least_bulk"]), rig["greatest_bulk"]) if rig else bulk)


@formula("share-if-measured", equation="the share, once the length and diameter are known", on_columns=False)
def share_if_measured(
    share: Annotated[float, Measure("", 0)],
    length: Annotated[float, Measure("m", 0)],
    diameter: Annotated[float, Measure("m", 0)],
) -> Annotated[float, Measure()]:
    """A share that holds only for a job whose dimensions are known."""
    return share


@formula(
    "likely-depth", equation="1 / (1 / (0.8 m + 0.04 L^0.95 (D / 0.3 m)^0.3) + 1 / 110 m), L in m", grade="judgement"
)
def likely_depth(length: Length, diameter: Diameter) -> Annotated[Number, Measure("m")]:
    """The depth to which a bore of this size is commonly drawn."""
    return 1 / (1 / (0.8 + 0.04 * length**0.95 * (diameter / 0.3) ** 0.3) + 1 / 110)


def usual_for(bulk: Number, item: str) -> Number:
    """From the classes of rig, with no step between one and the next."""
    classes = reference("hdd", "rig_classes").values()
    return np.interp(bulk, [rig["usual_bulk"] for rig in classes], [rig[item] for rig in classes])


@formula("likely-rod-radius", equation="between those of the classes of rig, by L × D", grade="judgement")
def likely_rod_radius(bulk: Bulk) -> Annotated[Number, Measure("m")]:
    """The least radius of the rods that such a job is likely to use."""
    return usual_for(bulk, "rod_radius")


@formula("customary-radius", equation="max(diameters × D, the rods' radius)", grade="judgement")
def customary_radius(
    diameter: Diameter, diameters: Annotated[Number, Measure("", 0)], rods: Annotated[Number, Measure("m", 0)]
) -> Annotated[Number, Measure("m")]:
    """The radius that a designer would keep to."""
    return np.maximum(diameters * diameter, rods)


@formula("likely-rig", equation="30 kN + 12 kN × (L × D / 1 m²)^0.83, to 5,500 kN at most", grade="judgement")
def likely_rig(bulk: Bulk) -> Annotated[Number, Measure("N")]:
    """The pull of the rig that is commonly sent to such a job."""
    return np.minimum(30e3 + 12e3 * bulk**0.83, 5.5e6)


@formula("lowered-length", equation="1 + 2 × lowering / tan(12°) / L", grade="judgement")
def lowered_length(length: Length, lowered: Annotated[Number, Measure("m", 0)] = 0.0) -> Annotated[Number, Measure()]:
    """How much longer a bore becomes when it is lowered, if its angles are the usual ones."""
    return 1 + 2 * lowered / math.tan(judgement("hdd", "undrawn_path")["angle"]) / length
