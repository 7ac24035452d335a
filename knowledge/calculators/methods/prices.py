"""Rough prices and durations of drives, pits and trenches. They are for choosing a method, and not for a bid."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..hdd.estimates.job_size import DAY, Money, Slowness
from ..reference import judgement
from .geometry import Metres, Plain

Time = Annotated[Number, Measure("s", 0)]
Volume = Annotated[Number, Measure("m^3", 0)]
SEWER_DEPTH = 4.5  # m


@formula(
    "drive-price",
    equation="mobilisation × √D + metre_price × L × D^0.9 × slowness, with D in metres",
    grade="judgement",
)
def drive_price(
    size: Metres, length: Metres, mobilisation: Money, metre_price: Money, slowness: Slowness = 1.0
) -> Money:
    """The plant, the drive and any casing."""
    return mobilisation * size**0.5 + metre_price * length * size**0.9 * slowness


@formula(
    "pits-price",
    equation="(drives + 1) × (fixed + metre_price × depth^1.25) × √D × (1 + extra × wetness), with lengths in metres",
    grade="judgement",
)
def pits_price(
    size: Metres, depth: Metres, fixed: Money, metre_price: Money, wetness: Plain, wet_extra: Plain, drives: Plain = 1.0
) -> Money:
    """A pit or a shaft at each end of each drive."""
    return (drives + 1) * (fixed + metre_price * depth**1.25) * size**0.5 * (1 + wet_extra * wetness)


@formula(
    "works-duration", equation="set-up + depth × days for each metre + L × √D × slowness / advance", grade="judgement"
)
def works_duration(
    length: Metres,
    size: Metres,
    depth: Metres,
    setup: Time,
    advance: Annotated[Number, Measure("m", 0.01)],
    per_depth: Time,
    slowness: Slowness = 1.0,
) -> Time:
    """The time on site for the pits and the drive."""
    return setup + depth * per_depth + DAY * length * size**0.5 * slowness / advance


def _trench() -> dict[str, float]:
    return judgement("shared/crossing", "trenches")


def _effort(size: Number, depth: Number) -> Number:
    """Of one metre of trench, in cubic metres of a shallow one: support costs more with every metre of depth."""
    return (size + _trench()["working_room"]) * depth * (1 + depth / 3)


@formula(
    "approach-price", equation="(price × (D + 0.45 m) × H × (1 + H / 3 m) + paving) for 1 m of cover", grade="judgement"
)
def approach_price(
    size: Metres,
    trench_price: Money,
    paving_price: Money,
    paved: Plain,
    graded: Plain = 0.0,
    wet: Plain = 0.0,
    fixed_depth: Metres = SEWER_DEPTH,
) -> Money:
    """A metre of ordinary trench, up to the crossing. A gravity pipe stays at its depth, and in any water there."""
    at_grade = _effort(size, fixed_depth) * (1 + _trench()["wet_extra"] * wet)
    effort = np.where(graded, at_grade, _effort(size, _trench()["field_cover"] + size))
    return trench_price * effort + paved * paving_price


@dataclass(frozen=True)
class Trench:
    price: Money
    duration: Time
    volume: Volume


@formula(
    "trench-works",
    equation="L × (price × (D + 0.45 m) × H × (1 + H / 3 m) × slowness × (1 + extra × wetness) + surface + dam)",
    grade="judgement",
)
def trench_works(
    length: Metres,
    size: Metres,
    cover: Metres,
    depth: Metres,
    water: Plain,
    wetness: Plain,
    wet_extra: Plain,
    trench_price: Money,
    surface_price: Money,
    surface_factor: Plain,
    dam_price: Money,
    setup: Time,
    daily_dig: Annotated[Number, Measure("m^3", 0.01)],
    slowness: Slowness = 1.0,
) -> Trench:
    """A trench across the obstacle, with any dam."""
    height = cover + size
    dam = water * np.maximum(depth - height, 1)
    # Rock is slower to break out than to drill.
    effort = length * _effort(size, height) * slowness**2 * (1 + wet_extra * wetness)
    price = trench_price * effort + length * (
        surface_price * surface_factor * (0.75 + size) * (0.7 + height / 4) + dam_price * dam
    )
    days = (effort / (1 + size) + 5 * length * dam) / daily_dig / (1 + height / 4)
    return Trench(price, setup + DAY * days, length * (size + _trench()["working_room"]) * height)
