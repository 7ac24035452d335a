"""Rough size, price and duration of a drilled crossing. They scale costs when nothing better is known."""

from typing import Annotated

import numpy as np

from ....formulas import Measure, Number, formula

DAY = 86_400.0
REAM_STEP = 0.2  # m
Diameter = Annotated[Number, Measure("m", 0.01, 2.5)]
Length = Annotated[Number, Measure("m", 1, 10_000)]
Money = Annotated[Number, Measure("money", 0)]
Slowness = Annotated[Number, Measure("", 1, 20)]


@formula("reamed-hole", equation="min(1.5 D, D + 12 in)")
def reamed_hole(diameter: Diameter) -> Annotated[Number, Measure("m")]:
    """The usual final hole for a pipe."""
    return np.minimum(1.5 * diameter, diameter + 0.3048)


@formula("hole-volume", equation="π/4 × hole diameter² × L")
def hole_volume(hole: Annotated[Number, Measure("m", 0)], length: Length) -> Annotated[Number, Measure("m^3")]:
    """The ground that has to be cut and carried out."""
    return np.pi / 4 * hole**2 * length


@formula("ream-passes", equation="max(1, (hole − 0.2 m) / 0.2 m)", grade="judgement")
def ream_passes(hole: Annotated[Number, Measure("m", 0)]) -> Annotated[Number, Measure()]:
    """The usual number of reaming passes, not rounded."""
    return np.maximum(hole / REAM_STEP - 1, 1)


@formula("ground-slowness", equation="1 + rock strength / 70 MPa + 0.7 × share of gravel", grade="judgement")
def ground_slowness(
    rock_strength: Annotated[Number, Measure("Pa", 0, 5e8)], gravel: Annotated[Number, Measure("", 0, 1)]
) -> Annotated[Number, Measure()]:
    """How much longer this ground takes to drill than sand or clay."""
    return 1 + rock_strength / 70e6 + 0.7 * gravel


@formula(
    "bore-price",
    equation="mobilisation + metre_price × L × (D / 1 m)^1.25 × (L / 1 km)^0.45 × slowness",
    grade="judgement",
)
def bore_price(
    diameter: Diameter, length: Length, mobilisation: Money, metre_price: Money, slowness: Slowness = 1.0
) -> Money:
    """An estimate of the contract value. A longer or wider bore needs a larger spread, so each metre costs more."""
    return mobilisation + metre_price * length * diameter**1.25 * (length / 1000) ** 0.45 * slowness


@formula("bore-duration", equation="0.4 day + L / (150 m a day) × (1 + (D / 0.25 m)^1.5) × slowness", grade="judgement")
def bore_duration(diameter: Diameter, length: Length, slowness: Slowness = 1.0) -> Annotated[Number, Measure("s")]:
    """An estimate of the time on site: setting up, the pilot hole, and more reaming for a larger pipe."""
    return DAY * (0.4 + length / 150 * (1 + (diameter / 0.25) ** 1.5) * slowness)


@formula("standing-day", equation="share × value / days", grade="judgement")
def standing_day(
    value: Money, duration: Annotated[Number, Measure("s", 1)], share: Annotated[Number, Measure("", 0, 10)]
) -> Money:
    """What a day costs when the spread stands idle."""
    return share * value / (duration / DAY)


@formula("bundle-width", equation="D × the diameter of the least circle round so many circles")
def bundle_width(diameter: Diameter, pipes: Annotated[Number, Measure("", 1, 50)] = 1.0) -> Diameter:
    """The width of what goes into the hole."""
    return diameter * np.interp(
        pipes, (1, 2, 3, 4, 5, 6, 7, 12, 19, 50), (1, 2, 2.16, 2.42, 2.71, 3, 3, 4.03, 4.87, 7.95)
    )
