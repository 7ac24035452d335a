"""Empirical criteria for squeezing, rockburst and open stopes. Each gives a demand over a limit, and its logarithm."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..measures import Length, Plain
from ..reference import reference

Stress = Annotated[Number, Measure("Pa")]
Depth = Annotated[Number, Measure("m", 1, 5000)]

# Strain grows as the square of stress over strength, so 1% on Singh's line is 2.5% at this multiple of its depth.
SEVERE_SQUEEZING = 2.5**0.5


def _class(value: Number, edges: Sequence[float]) -> Number:
    """Counted from 1. A value on an edge takes the worse class."""
    return np.where(np.isnan(value), np.nan, 1.0 + np.searchsorted(np.round(edges, 9), np.round(value, 9), "right"))


@dataclass(frozen=True)
class Squeezing:
    depth_ratio: Plain
    limiting_depth: Length
    log_ratio: Plain
    severity: Plain


@formula(
    "squeezing-depth",
    equation="H / (350 Q^(1/3)); class 2 from 1 and class 3 from √2.5 (the last is judgement)",
    source="Singh's criterion, second-hand",
    grade="published",
)
def squeezing_depth(overburden: Depth, q: Annotated[Number, Measure("", 0.001, 1000)]) -> Squeezing:
    """Overburden against the depth at which rock of this quality starts to squeeze."""
    limit = 350 * np.cbrt(q)
    ratio = overburden / limit
    return Squeezing(ratio, limit, np.log(ratio), _class(ratio, (1, SEVERE_SQUEEZING)))


@dataclass(frozen=True)
class WallStress:
    tangential_stress: Stress
    vertical_stress: Stress
    horizontal_stress: Stress


@formula("kirsch-wall-stress", equation="σθ = 3 σ1 − σ3, of σv = γ H and σh = k σv", source="Kirsch's solution")
def kirsch_wall_stress(
    overburden: Depth,
    stress_ratio: Annotated[Number, Measure("", 0.2, 6)],
    unit_weight: Annotated[Number, Measure("N/m^3", 1e4, 5e4)] = 27e3,
) -> WallStress:
    """The greatest elastic stress on the wall of a circular opening."""
    vertical = unit_weight * overburden
    horizontal = stress_ratio * vertical
    return WallStress(3 * np.maximum(vertical, horizontal) - np.minimum(vertical, horizontal), vertical, horizontal)


@dataclass(frozen=True)
class Rockburst:
    burst_index: Plain
    severity: Plain
    stress_class: Plain
    energy_class: Plain


@formula(
    "rockburst-class",
    equation="√((σθ / 0.5 σc) (Wet / 3.5)), classed where σθ/σc = 0.3, 0.5, 0.7 meets Wet = 2, 3.5, 5",
    source="Kidybinski 1981 for Wet, second-hand; the rest is judgement",
    grade="judgement",
)
def rockburst_class(
    tangential_stress: Annotated[Number, Measure("Pa", 1e3)],
    ucs: Annotated[Number, Measure("Pa", 1e4, 6e8)],
    wet: Annotated[Number, Measure("", 0.1, 50)],
) -> Rockburst:
    """Rockburst class, from 1 (none) to 4 (heavy), by stress and by stored energy together."""
    ratio = tangential_stress / ucs
    index = _burst_index(ratio, wet)
    classes = reference("rock", "burst_classes").values()
    ratios, energies = [edge["stress_ratio"] for edge in classes], [edge["energy_index"] for edge in classes]
    edges = [float(_burst_index(*edge)) for edge in zip(ratios, energies, strict=True)]
    return Rockburst(index, _class(index, edges), _class(ratio, ratios), _class(wet, energies))


def _burst_index(ratio: Number, wet: Number) -> Number:
    moderate = reference("rock", "burst_classes")["moderate"]
    return np.sqrt(ratio / moderate["stress_ratio"] * wet / moderate["energy_index"])


@dataclass(frozen=True)
class StabilityGraph:
    stability_number: Plain
    stable_radius: Length


@formula(
    "stability-graph",
    equation="N = Q′ A B C;  stable hydraulic radius = 10^(0.573 + 0.338 log N)",
    source="Nickson's boundary for unsupported stopes, recalled and not checked against its source",
    grade="judgement",
)
def stability_graph(
    q_prime: Annotated[Number, Measure("", 0.01, 1000)],
    stress_factor: Annotated[Number, Measure("", 0.1, 1)],
    orientation_factor: Annotated[Number, Measure("", 0.2, 1)],
    gravity_factor: Annotated[Number, Measure("", 1, 10)],
) -> StabilityGraph:
    """The stability number of an open stope's face, and the largest face that stands unsupported."""
    number = q_prime * stress_factor * orientation_factor * gravity_factor
    return StabilityGraph(number, 10**0.573 * number**0.338)


@formula("cabled-radius", equation="stable_radius × (1 + min(cables, most) / usual)^exponent", grade="judgement")
def cabled_radius(
    stable_radius: Annotated[Number, Measure("m", 0)],
    cables: Annotated[Number, Measure("1/m^2", 0, 1)],
    usual: Annotated[Number, Measure("1/m^2", 0.01, 1)],
    most: Annotated[Number, Measure("1/m^2", 0, 1)],
    exponent: Annotated[Number, Measure("", 0, 1)],
) -> Length:
    """The largest hydraulic radius of a stope's face that stands with its cable bolts."""
    return stable_radius * (1 + np.minimum(cables, most) / usual) ** exponent
