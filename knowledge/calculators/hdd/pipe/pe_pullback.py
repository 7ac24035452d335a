"""Pullback of polyethylene pipe, following ASTM F1962 as Najafi sets it out."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ....formulas import Measure, Number, formula
from ...measures import Force
from ..constants import WATER_WEIGHT
from ..estimates.job_size import reamed_hole

PSI = 6894.757
SAFE_PULL_STRESS = 1330 * PSI  # PE4710, for 12 hours
MODULUS = 350e6  # at 12 hours
POISSON = 0.45
HYDROKINETIC_PRESSURE = 10 * PSI  # the top of the usual range
COLLAPSE_FACTOR = 2.0
SURFACE_FRICTION = 0.5
USUAL_OVALITY = 0.03
LONGEST_MINI_BORE = 305  # m
MINI_ROD = 0.0508  # m; the rod for which the mini method counts its steering corrections
# Ovality, and the share of the collapse pressure that it leaves; read from a chart.
OVALITY = (0, 0.02, 0.04, 0.06, 0.10), (1, 0.84, 0.70, 0.59, 0.45)

Diameter = Annotated[Number, Measure("m", 0.02, 2.5)]
DimensionRatio = Annotated[Number, Measure("", 5, 41)]
Slope = Annotated[Number, Measure("rad", 0.017, 0.53)]
Friction = Annotated[Number, Measure("", 0, 1)]
Stress = Annotated[Number, Measure("Pa")]
Ratio = Annotated[Number, Measure()]


@dataclass(frozen=True)
class PolyethylenePull:
    design_load: Force
    pull_a: Force
    pull_b: Force
    pull_c: Force
    pull_d: Force
    hydrokinetic_force: Force
    empty_weight: Annotated[Number, Measure("N/m")]
    net_uplift: Annotated[Number, Measure("N/m")]
    level_length: Annotated[Number, Measure("m")]


@formula(
    "pe-pullback",
    equation=(
        "TA = e^(νa α) νa wa (L1 + L); TB = e^(νb α) (TA + νb|wb|L2 + wb H − νa wa L2 e^(νa α)); "
        "TC = TB + νb|wb|L3 − e^(νb α) νa wa L3 e^(νa α); "
        "TD = e^(νb β) (TC + νb|wb|L4 − wb H − e^(νb α) νa wa L4 e^(νa α)); "
        "load = max(TA..TD) + Δp (π/8)(Dhole² − D²); needs L ≥ L2 + L4 = 2H/α + 2H/β"
    ),
    source="ASTM F1962, from Najafi, equation 5.12",
)
def pe_pullback(
    diameter: Diameter,
    dimension_ratio: DimensionRatio,
    depth: Annotated[Number, Measure("m", 0.1, 300)],
    bore_length: Annotated[Number, Measure("m", 1, 10_000)],
    entry_angle: Slope,
    exit_angle: Slope,
    pipe_specific_gravity: Annotated[Number, Measure("", 0.9, 1)] = 0.95,
    mud_specific_gravity: Annotated[Number, Measure("", 1, 2)] = 1.5,
    surface_length: Annotated[Number, Measure("m", 0, 1000)] = 30.0,
    surface_friction: Friction = SURFACE_FRICTION,
    bore_friction: Friction = 0.3,
    ballast_fill: Annotated[Number, Measure("", 0, 1)] = 0.0,
    hydrokinetic_pressure: Annotated[Number, Measure("Pa", 0, 2e5)] = HYDROKINETIC_PRESSURE,
) -> PolyethylenePull:
    """The pull on a polyethylene pipe. Entry and exit are the pipe's, not the pilot's."""
    section = np.pi / 4 * diameter**2
    inside = section * (1 - 2 / dimension_ratio) ** 2
    empty = (section - inside) * WATER_WEIGHT * pipe_specific_gravity
    uplift = WATER_WEIGHT * (section * mud_specific_gravity - inside * ballast_fill) - empty
    down, up = 2 * depth / entry_angle, 2 * depth / exit_angle
    level = np.where(bore_length >= down + up, bore_length - down - up, np.nan)
    on_surface = surface_friction * empty * np.exp(surface_friction * entry_angle)
    in_bore = bore_friction * np.abs(uplift)
    first_bend, second_bend = np.exp(bore_friction * entry_angle), np.exp(bore_friction * exit_angle)
    a = on_surface * (surface_length + bore_length)
    b = first_bend * (a + (in_bore - on_surface) * down + uplift * depth)
    c = b + (in_bore - first_bend * on_surface) * level
    d = second_bend * (c + (in_bore - first_bend * on_surface) * up - uplift * depth)
    drag = hydrokinetic_pressure * np.pi / 8 * (reamed_hole(diameter) ** 2 - diameter**2)
    peak = np.maximum(np.maximum(a, b), np.maximum(c, d))
    return PolyethylenePull(peak + drag, a, b, c, d, drag, empty, uplift, level)


def ring_collapse(modulus: Number, dimension_ratio: Number, poisson: float, ovality: Number = USUAL_OVALITY) -> Number:
    """The outside pressure that buckles a pipe with no support from the ground."""
    return 2 * modulus * np.interp(ovality, *OVALITY) / ((1 - poisson**2) * (dimension_ratio - 1) ** 3)


@dataclass(frozen=True)
class PolyethyleneStresses:
    utilisation: Ratio
    tension_use: Ratio
    collapse_use: Ratio
    tensile_stress: Stress
    bending_stress: Stress
    collapse_pressure: Stress
    tension_reduction: Ratio


@formula(
    "pe-stresses",
    equation=(
        "T/A + E D/(2R) ≤ safe pull stress; 2 Δp ≤ Pcr = 2E fo fR/((1 − μ²)(DR − 1)³); "
        "fR = sqrt(5.57 − (r + 1.09)²) − 1.09; r = (T/A)/(2 safe pull stress)"
    ),
    source="Najafi, equation 5.14; the reduction for tension is unverified",
    grade="judgement",
)
def pe_stresses(
    diameter: Diameter,
    dimension_ratio: DimensionRatio,
    tension: Annotated[Number, Measure("N", 0)],
    radius: Annotated[Number, Measure("m", 1)],
    outside_pressure: Annotated[Number, Measure("Pa", 0)],
    safe_pull_stress: Annotated[Number, Measure("Pa", 2e6, 15e6)] = SAFE_PULL_STRESS,
    modulus: Annotated[Number, Measure("Pa", 1e8, 1.2e9)] = MODULUS,
    ovality: Annotated[Number, Measure("", 0, 0.1)] = USUAL_OVALITY,
) -> PolyethyleneStresses:
    """A polyethylene pipe against its safe pull and against collapse. A use above 1 fails."""
    tensile = tension / (np.pi * diameter**2 * (dimension_ratio - 1) / dimension_ratio**2)
    bending = modulus * diameter / (2 * radius)
    # Past the safe pull the pipe has failed already, and the reduction would run out of its range.
    pulled = np.minimum(tensile / safe_pull_stress, 1) / 2
    reduction = np.minimum(np.sqrt(5.57 - (pulled + 1.09) ** 2) - 1.09, 1)
    collapse = reduction * ring_collapse(modulus, dimension_ratio, POISSON, ovality)
    stretch, squeeze = (tensile + bending) / safe_pull_stress, COLLAPSE_FACTOR * outside_pressure / collapse
    return PolyethyleneStresses(np.maximum(stretch, squeeze), stretch, squeeze, tensile, bending, collapse, reduction)


@formula(
    "mini-pullback",
    equation="T = (L wb/3) 1.6^n; n = planned 90° bends + (L/500 ft)(2 in/rod diameter)",
    source="Najafi, pages 225-226",
)
def mini_pullback(
    bore_length: Annotated[Number, Measure("m", 1, LONGEST_MINI_BORE)],
    net_uplift: Annotated[Number, Measure("N/m", 0, 2000)],
    planned_bends: Annotated[Number, Measure("", 0, 4)],
    rod_diameter: Annotated[Number, Measure("m", 0.02, 0.1)],
) -> Force:
    """The pull on polyethylene behind a mini rig, whose steering corrections add bends."""
    bends = planned_bends + bore_length / 152.4 * MINI_ROD / rod_diameter
    return bore_length * net_uplift / 3 * 1.6**bends
