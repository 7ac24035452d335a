"""The limits on a steel span that stand beside the paper's: DNV-RP-F105 screening, and static and code stress.

The paper names five checks and takes the least span, but gives equations for vibration alone. Neither standard was
read: their factors come from published code that cites them.
"""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..hdd.constants import GRAVITY
from .free_span import (
    BEAM_LIMIT,
    PAPER,
    PARTLY_FIXED,
    STEEL_MODULUS,
    WATER_DENSITY,
    Density,
    Diameter,
    Fixity,
    Plain,
    Pressure,
    Span,
    Strength,
    Velocity,
    Wall,
    critical_span,
    debris_span,
    section_modulus,
    submerged_pipe,
)
from .river_bed import Depth, Distance

# DNV-RP-F105's safety factors: on the frequency, on the stability parameter, and on each onset.
FREQUENCY_FACTOR, STABILITY_FACTOR, INLINE_FACTOR, CROSSFLOW_FACTOR = 1.4, 1.15, 1.1, 1.2
CROSSFLOW_ONSET = 3.0
# The share of that onset that is left for a span just clear of the bed.
NEAR_BED = 0.8
# ASME B31.8's limits for pipe under water, as shares of the yield strength.
LONGITUDINAL_LIMIT, COMBINED_LIMIT = 0.8, 0.9
STEEL_POISSON_RATIO = 0.3
# The greatest moment over w L². On a hard level bed, the pipe lifts for 0.532 L beyond each edge of a depression.
DEPRESSION_MOMENT, OBSTRUCTION_MOMENT, CODE_MOMENT = 0.532**2 / 4, 1 / 6, 1 / 10


@dataclass(frozen=True)
class Screening:
    screening_span: Span
    inline_onset_span: Span
    crossflow_onset_span: Span
    inline_reduced_velocity: Plain
    stability_parameter: Plain


@dataclass(frozen=True)
class StressSpans:
    stress_span: Span
    static_span: Span
    code_span: Span
    depression_span: Span
    obstruction_span: Span
    bending_allowed: Annotated[Number, Measure("Pa")]


def _inline_onset(stability_parameter: Number) -> Number:
    return np.clip(0.6 + stability_parameter, 1, 2.2)


@formula(
    "span-screening",
    equation="Ks = 4π Me ζ / (ρ D²);  Vr = 0.6 + Ks, from 1 to 2.2, in line and 3 across;  screening needs "
    "fn / 1.4 > 1.1 U (1 − L / 250 D) / (Vr(Ks / 1.15) D) and fn / 1.4 > 1.2 U / (0.8 × 3 D)",
    source="the screening criteria of DNV-RP-F105, at second hand",
    grade="judgement",
)
def span_screening(
    diameter: Diameter,
    wall_thickness: Wall,
    contents_density: Density,
    velocity: Velocity,
    damping_ratio: Annotated[Number, Measure("", 0, 0.05)] = 0.015,
    end_fixity: Fixity = PARTLY_FIXED,
) -> Screening:
    """The longest span that passes screening for vibration, and the spans at which vibration starts."""
    pipe = submerged_pipe(diameter, wall_thickness, contents_density)
    stability = 4 * np.pi * pipe.effective_mass * damping_ratio / (WATER_DENSITY * diameter**2)

    def span_at(reduced: Number) -> Number:
        return critical_span(diameter, velocity, reduced, pipe.effective_mass, pipe.bending_stiffness, end_fixity)

    # Screening eases with the span's own slenderness, so the span is found by iteration, from the safe side.
    inline = stocky = span_at(_inline_onset(stability / STABILITY_FACTOR) / INLINE_FACTOR / FREQUENCY_FACTOR)
    for _ in range(8):
        inline = stocky / np.sqrt(1 - np.minimum(inline / diameter, BEAM_LIMIT) / 250)
    crossflow = span_at(NEAR_BED * CROSSFLOW_ONSET / CROSSFLOW_FACTOR / FREQUENCY_FACTOR)
    onset = _inline_onset(stability)
    return Screening(np.minimum(inline, crossflow), span_at(onset), span_at(CROSSFLOW_ONSET), onset, stability)


@formula(
    "stress-span",
    equation="L = √(σb Z / (k w));  σb keeps longitudinal stress to 0.8 Sy and von Mises to 0.9 Sy;  static: w is the "
    "weight in air or the uplift, k = 0.0708 over a depression and 1/6 beside an obstruction;  code: w combines "
    "submerged weight and drag, k = 1/10",
    source=f"the checks listed in {PAPER}, section 1, by beam theory; the limits of ASME B31.8, at second hand",
    grade="judgement",
)
def stress_span(
    diameter: Diameter,
    wall_thickness: Wall,
    contents_density: Density,
    yield_strength: Strength,
    pressure: Pressure,
    velocity: Velocity,
) -> StressSpans:
    """The spans at which weight, drag and pressure take a steel pipe to its code stress."""
    hoop = pressure * diameter / (2 * wall_thickness)
    # Pressure stretches a free pipe by half the hoop stress, and a restrained one by Poisson's ratio of it.
    # Each fibre takes whichever is worse for it.
    in_tension = LONGITUDINAL_LIMIT * yield_strength - hoop / 2
    von_mises = np.sqrt(np.maximum((COMBINED_LIMIT * yield_strength) ** 2 - 0.75 * hoop**2, 0))
    in_compression = von_mises - (0.5 - STEEL_POISSON_RATIO) * hoop
    bending = np.maximum(np.minimum(in_tension, in_compression), 0)
    moment = bending * section_modulus(diameter, wall_thickness)

    buoyancy = WATER_DENSITY * GRAVITY * np.pi / 4 * diameter**2
    in_air = submerged_pipe(diameter, wall_thickness, contents_density).specific_mass * buoyancy
    # A span may hang in the air once the river falls.
    still = np.maximum(in_air, buoyancy - in_air)
    drag = debris_span(diameter, wall_thickness, yield_strength, pressure, velocity).drag
    depression, obstruction = (np.sqrt(moment / (k * still)) for k in (DEPRESSION_MOMENT, OBSTRUCTION_MOMENT))
    code = np.sqrt(moment / (CODE_MOMENT * np.hypot(in_air - buoyancy, drag)))
    static = np.minimum(depression, obstruction)
    return StressSpans(np.minimum(static, code), static, code, depression, obstruction, bending)


@formula("shorter-span", equation="min(first, second)")
def shorter_span(first: Span, second: Span) -> Span:
    """The more cautious of two limits on a span."""
    return np.minimum(first, second)


@formula("collapse-check", equation="2 E (t / (D − t))³ / (1 − ν²) / (ρ g (water depth + cover))", on_columns=False)
def collapse_check(diameter: Diameter, wall_thickness: Wall, water_depth: Depth, cover: Distance) -> Plain:
    """The pressure that buckles a round, empty steel pipe, over that of the water around it."""
    buckling = 2 * STEEL_MODULUS / (1 - STEEL_POISSON_RATIO**2) * (wall_thickness / (diameter - wall_thickness)) ** 3
    return buckling / (WATER_DENSITY * GRAVITY * (water_depth + cover))


@formula("steel-only", equation="1 for steel, and no result for another material", on_columns=False)
def steel_only(material: str | None = None) -> Annotated[float | None, Measure()]:
    """Whether the formulas for steel apply. They are tried on a pipe whose material is not known."""
    return 1.0 if material in ("steel", None) else None
