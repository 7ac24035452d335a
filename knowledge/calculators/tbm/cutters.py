"""The force that disc cutters need to bore rock."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..reference import judgement

Force = Annotated[Number, Measure("N", 0)]
Strength = Annotated[Number, Measure("Pa", 1e4, 6e8)]
Penetration = Annotated[Number, Measure("m", 1e-4, 0.03)]
Spacing = Annotated[Number, Measure("m", 0.03, 0.2)]

CSM_CONSTANT = 2.12
# A 17 in disc with a 20 mm tip, in tracks 80 mm apart.
DISC_DIAMETER, TIP_WIDTH, SPACING = 0.432, 0.02, 0.08


@dataclass(frozen=True)
class CutterForce:
    normal_force: Force
    rolling_force: Force
    crushing_pressure: Annotated[Number, Measure("Pa")]


@formula(
    "disc-cutter-force",
    equation="φ = acos(1 − p/R);  P = 2.12 (S σc² σt / (φ √(R T)))^(1/3);  F = P R T φ;  "
    "normal = F cos(φ/2), rolling = F sin(φ/2)",
    source="The Colorado School of Mines model (Rostami), second-hand",
    grade="published",
)
def disc_cutter_force(
    ucs: Strength,
    tensile_strength: Annotated[Number, Measure("Pa", 1e2, 6e7)],
    penetration: Penetration,
    spacing: Spacing = SPACING,
    disc_diameter: Annotated[Number, Measure("m", 0.2, 0.6)] = DISC_DIAMETER,
    tip_width: Annotated[Number, Measure("m", 0.005, 0.04)] = TIP_WIDTH,
) -> CutterForce:
    """The forces on one disc that cuts intact rock, at a penetration for each turn of the cutterhead."""
    radius = disc_diameter / 2
    arc = np.arccos(1 - penetration / radius)
    pressure = CSM_CONSTANT * np.cbrt(spacing * ucs**2 * tensile_strength / (arc * np.sqrt(radius * tip_width)))
    force = pressure * radius * tip_width * arc
    return CutterForce(force * np.cos(arc / 2), force * np.sin(arc / 2), pressure)


@dataclass(frozen=True)
class CutterheadForce:
    force: Force
    cutter_load: Force
    cutters: Annotated[Number, Measure()]


@formula(
    "cutterhead-force",
    equation="D / (2 S) discs of 432 mm, each at the lesser of its rating and its disc-cutter-force, with σt = σc / 15",
    source="The Colorado School of Mines model (Rostami), second-hand; the cutterhead is judgement",
    grade="judgement",
)
def cutterhead_force(
    diameter: Annotated[Number, Measure("m", 1, 20)],
    ucs: Strength,
    penetration: Penetration,
    rating: Force = np.inf,
    spacing: Spacing = SPACING,
) -> CutterheadForce:
    """The thrust that a usual hard-rock cutterhead needs for a penetration, with no disc loaded past its rating."""
    tensile = ucs / judgement("tbm", "credible_rock")["compressive_over_tensile"]
    load = np.minimum(disc_cutter_force(ucs, tensile, penetration, spacing).normal_force, rating)
    cutters = diameter / (2 * spacing)
    return CutterheadForce(cutters * load, load, cutters)
