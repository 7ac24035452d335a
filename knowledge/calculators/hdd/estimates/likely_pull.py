"""Pullback on any job, in closed form, with what is not known drawn. It feeds probabilities and clears nothing."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ....formulas import Measure, Number, formula
from ...reference import judgement, reference
from ..constants import GRAVITY, WATER_DENSITY
from ..pipe.pe_pullback import COLLAPSE_FACTOR, ring_collapse
from ..pipe.steel_pullback import BORE_FRICTION

Metres = Annotated[Number, Measure("m", 0)]
Pascals = Annotated[Number, Measure("Pa", 0)]
Newtons = Annotated[Number, Measure("N", 0)]
Density = Annotated[Number, Measure("kg/m^3", 0)]
Factor = Annotated[Number, Measure("", 0)]
# Between that of steel and that of polyethylene.
POISSON = 0.38


@dataclass(frozen=True)
class LikelyPull:
    load: Newtons
    pipe_margin: Factor
    rig_margin: Factor


@formula(
    "likely-pull",
    equation=(
        "load = L (μ |W| + π D μmud) exp(0.4 μ); the pipe's margin is the less of strength / (load / area + E D / 2R) "
        "and its margin on collapse; the rig's is pull / (1.5 × load). A drawn path's load and margin stand"
    ),
    grade="judgement",
)
def likely_pull(
    *,
    length: Metres,
    depth: Metres,
    diameter: Metres,
    wall: Metres,
    radius: Metres,
    density: Density,
    modulus: Pascals,
    strength: Pascals,
    fluid_drag: Pascals,
    ballasted: Factor,
    rig_pull: Newtons,
    pipes: Factor = 1.0,
    ballast_fill: Factor = 1.0,
    rig_increase: Factor = 0.0,
    mud_density: Density = 0.0,
    friction: Factor = BORE_FRICTION,
    drawn_load: Newtons = 0.0,
    drawn_margin: Factor = 0.0,
) -> LikelyPull:
    """The likely pull, and the margins of the pipe and the rig."""
    mud = np.where(np.greater(mud_density, 0), mud_density, reference("hdd", "usual_muds")["pullback"]["density"])
    wall, water = np.minimum(wall, diameter / 3), WATER_DENSITY * ballasted * ballast_fill
    outside, area = np.pi / 4 * diameter**2, np.pi * wall * (diameter - wall)
    weight = GRAVITY * (density * area + water * (outside - area) - mud * outside)
    turning = judgement("hdd", "undrawn_path")["turning"]
    load = length * (friction * np.abs(weight) + np.pi * fluid_drag * diameter) * np.exp(friction * turning)
    load = np.where(np.greater(drawn_load, 0), drawn_load, load)
    stretching = (load / area + modulus * diameter / (2 * radius)) / strength
    crushing = COLLAPSE_FACTOR * GRAVITY * (mud - water) * depth / ring_collapse(modulus, diameter / wall, POISSON)
    margin = np.where(np.greater(drawn_margin, 0), drawn_margin, 1 / np.maximum(stretching, crushing))
    wanted = reference("hdd", "design_factors")["rig"]["factor"] * pipes * load
    return LikelyPull(pipes * load, margin, rig_pull * (1 + rig_increase) / wanted)
