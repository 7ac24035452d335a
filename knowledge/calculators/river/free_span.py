"""How far a steel pipe can span in a current before it vibrates, or yields under debris."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula

PAPER = "doi:10.3390/jmse8110840"
STEEL_DENSITY, STEEL_MODULUS, STEEL_DAMPING = 7861.0, 207e9, 0.125
WATER_DENSITY, WATER_VISCOSITY = 1000.0, 1e-6
PARTLY_FIXED, FIXED = 2.52, 3.54
# Beyond this many diameters a span hangs like a cable, and the beam formulas do not hold.
BEAM_LIMIT = 140

Diameter = Annotated[Number, Measure("m", 0.01, 2.5)]
Wall = Annotated[Number, Measure("m", 0.0005, 0.1)]
Density = Annotated[Number, Measure("kg/m^3", 0, 2500)]
Velocity = Annotated[Number, Measure("m/s", 0.01, 15)]
Strength = Annotated[Number, Measure("Pa", 1e8, 1e9)]
Pressure = Annotated[Number, Measure("Pa", 0, 5e7)]
Fixity = Annotated[Number, Measure("", 1.57, 3.54)]
Mass = Annotated[Number, Measure("kg/m", 0.01)]
Rigidity = Annotated[Number, Measure("N*m^2", 1)]
Spring = Annotated[Number, Measure("N/m^2", 1e5)]
Span = Annotated[Number, Measure("m", 0)]
Plain = Annotated[Number, Measure("", 0)]


@dataclass(frozen=True)
class Section:
    effective_mass: Mass
    bending_stiffness: Rigidity
    stability_parameter: Plain
    specific_mass: Plain


@dataclass(frozen=True)
class Onset:
    inline_reduced_velocity: Plain
    crossflow_reduced_velocity: Plain
    reynolds_number: Plain


@dataclass(frozen=True)
class FreeSpan:
    inline_span: Span
    crossflow_span: Span
    effective_mass: Mass
    bending_stiffness: Rigidity
    stability_parameter: Plain
    reynolds_number: Plain
    inline_reduced_velocity: Plain
    crossflow_reduced_velocity: Plain


@dataclass(frozen=True)
class SoilStiffness:
    vertical_stiffness: Spring
    lateral_stiffness: Spring


@dataclass(frozen=True)
class AllowedSpan:
    allowed_span: Span
    span_on_soil: Span
    beam_limit: Span


@dataclass(frozen=True)
class DebrisSpan:
    debris_span: Span
    drag: Annotated[Number, Measure("N/m")]
    pressure_stress: Annotated[Number, Measure("Pa")]


def _bore(diameter: Number, wall_thickness: Number) -> Number:
    return np.where(2 * wall_thickness < diameter, diameter - 2 * wall_thickness, np.nan)


def _second_moment(diameter: Number, wall_thickness: Number) -> Number:
    return np.pi / 64 * (diameter**4 - _bore(diameter, wall_thickness) ** 4)


def section_modulus(diameter: Number, wall_thickness: Number) -> Number:
    return 2 * _second_moment(diameter, wall_thickness) / diameter


@formula(
    "submerged-pipe",
    equation="Me = steel + contents + ρ π D²/4;  Ks = 2 Me δ / (ρ D²), δ = 0.125",
    source=f"{PAPER}, equation 2",
)
def submerged_pipe(diameter: Diameter, wall_thickness: Wall, contents_density: Density) -> Section:
    """Mass, stiffness and stability parameter of a bare steel pipe in water."""
    outside, inside = np.pi / 4 * diameter**2, np.pi / 4 * _bore(diameter, wall_thickness) ** 2
    own, displaced = STEEL_DENSITY * (outside - inside) + contents_density * inside, WATER_DENSITY * outside
    return Section(
        effective_mass=own + displaced,
        bending_stiffness=STEEL_MODULUS * _second_moment(diameter, wall_thickness),
        stability_parameter=2 * (own + displaced) * STEEL_DAMPING / (WATER_DENSITY * diameter**2),
        specific_mass=own / displaced,
    )


@formula(
    "vibration-onset",
    equation="in line: 1, 0.188 + 3.6 Ks − 1.6 Ks², 2.2;  across: 5, c1 − c2 Re + c3 Re² − c4 Re³ + c5 Re⁴, 3.87",
    source=f"{PAPER}, equations 3 and 4, with the sign of c4 corrected",
)
def vibration_onset(diameter: Diameter, velocity: Velocity, stability_parameter: Plain) -> Onset:
    """The reduced velocities at which a span starts to vibrate."""
    ks, re = stability_parameter, velocity * diameter / WATER_VISCOSITY
    inline = np.where(ks <= 0.25, 1.0, np.where(ks > 1.2, 2.2, 0.188 + 3.6 * ks - 1.6 * ks**2))
    # The paper prints +c4, which gives 15.3 at Re = 3e6, where the curve has to meet 3.87.
    curve = 5.07148 - 1.61569e-6 * re + 8.73792e-13 * re**2 - 2.11781e-19 * re**3 + 1.89218e-26 * re**4
    return Onset(inline, np.where(re <= 5e4, 5.0, np.where(re > 3e6, 3.87, curve)), re)


@formula(
    "critical-span",
    equation="L = √(C Vr D / U × √(EI / Me))",
    source=f"{PAPER}, equation 1, with a beam's first natural frequency",
)
def critical_span(
    diameter: Diameter,
    velocity: Velocity,
    reduced_velocity: Plain,
    effective_mass: Mass,
    bending_stiffness: Rigidity,
    end_fixity: Fixity = PARTLY_FIXED,
) -> Span:
    """The span at which a current reaches a given reduced velocity."""
    return np.sqrt(end_fixity * reduced_velocity * diameter / velocity * np.sqrt(bending_stiffness / effective_mass))


@formula(
    "free-span",
    equation="L = √(C Vr D / U × √(EI / Me)), with Vr from Ks in line and from Re across the flow",
    source=f"{PAPER}, equations 1 to 4, with the sign of c4 corrected",
)
def free_span(
    diameter: Diameter,
    wall_thickness: Wall,
    contents_density: Density,
    velocity: Velocity,
    end_fixity: Fixity = PARTLY_FIXED,
) -> FreeSpan:
    """Critical spans of a steel pipe, for vibration in line with the flow and across it."""
    pipe = submerged_pipe(diameter, wall_thickness, contents_density)
    onset = vibration_onset(diameter, velocity, pipe.stability_parameter)
    inline, crossflow = (
        critical_span(diameter, velocity, reduced, pipe.effective_mass, pipe.bending_stiffness, end_fixity)
        for reduced in (onset.inline_reduced_velocity, onset.crossflow_reduced_velocity)
    )
    return FreeSpan(
        inline_span=inline,
        crossflow_span=crossflow,
        effective_mass=pipe.effective_mass,
        bending_stiffness=pipe.bending_stiffness,
        stability_parameter=pipe.stability_parameter,
        reynolds_number=onset.reynolds_number,
        inline_reduced_velocity=onset.inline_reduced_velocity,
        crossflow_reduced_velocity=onset.crossflow_reduced_velocity,
    )


@formula(
    "soil-stiffness",
    equation="KV = CV / (1 − ν) × (2/3 ρs/ρ + 1/3) √D;  KL = CL (1 + ν) × (2/3 ρs/ρ + 1/3) √D;  CV, CL in kN/m^2.5",
    source=f"{PAPER}, equations 5 and 6 and table 1",
)
def soil_stiffness(
    diameter: Diameter,
    specific_mass: Plain,
    vertical_coefficient: Annotated[Number, Measure("", 500, 50_000)] = 10_500,
    lateral_coefficient: Annotated[Number, Measure("", 500, 50_000)] = 9_000,
    poisson_ratio: Annotated[Number, Measure("", 0, 0.5)] = 0.5,
) -> SoilStiffness:
    """Dynamic stiffness of the soil at a span's shoulders. The default coefficients are for loose sand."""
    shape = 1000 * (2 * specific_mass + 1) / 3 * np.sqrt(diameter)
    return SoilStiffness(
        vertical_coefficient / (1 - poisson_ratio) * shape, lateral_coefficient * (1 + poisson_ratio) * shape
    )


def effective_length_ratio(span: Number, soil_stiffness: Number, bending_stiffness: Number) -> Number:
    """A span on soil vibrates like a clamped one that is this many times longer."""
    beta = np.clip(np.log10(soil_stiffness * span**4 / bending_stiffness), 0, 7.7)  # 7.7 is the fit's peak
    fit = np.where(beta >= 2.7, -0.066 * beta**2 + 1.02 * beta + 0.63, 0.036 * beta**2 + 0.61 * beta + 1)
    return np.asarray(4.73 / fit)


@formula(
    "allowed-span",
    equation="least of the critical span, 140 D, and L where L × Leff/L(β) is the clamped span;  β = log10(K L⁴ / EI)",
    source="the effective span of DNV-RP-F105, at second hand",
    grade="judgement",
)
def allowed_span(
    critical_span: Span, diameter: Diameter, bending_stiffness: Rigidity, soil_stiffness: Spring
) -> AllowedSpan:
    """A critical span for partly fixed ends, shortened where soft shoulders or the beam limit govern."""
    clamped = critical_span * np.sqrt(FIXED / PARTLY_FIXED)
    low, high = np.zeros_like(clamped), clamped
    for _ in range(16):
        middle = (low + high) / 2
        short = middle * effective_length_ratio(middle, soil_stiffness, bending_stiffness) < clamped
        low, high = np.where(short, middle, low), np.where(short, high, middle)
    limit = BEAM_LIMIT * diameter
    return AllowedSpan(np.minimum(np.minimum(critical_span, low), limit), low, limit)


@formula(
    "debris-span",
    equation="w = ½ ρ Cd U² max(D, raft);  w L² / 10 = (Sy − p D / 4t) × 2I / D",
    grade="judgement",
)
def debris_span(
    diameter: Diameter,
    wall_thickness: Wall,
    yield_strength: Strength,
    pressure: Pressure,
    velocity: Velocity,
    raft_height: Annotated[Number, Measure("m", 0, 10)] = 0.0,
    drag_coefficient: Annotated[Number, Measure("", 0.5, 3)] = 1.2,
) -> DebrisSpan:
    """The span at which drag on the pipe, and on the debris that it catches, first yields the steel."""
    drag = 0.5 * WATER_DENSITY * drag_coefficient * velocity**2 * np.maximum(diameter, raft_height)
    stress = pressure * diameter / (4 * wall_thickness)
    moment = np.maximum(yield_strength - stress, 0) * section_modulus(diameter, wall_thickness)
    return DebrisSpan(np.sqrt(10 * moment / drag), drag, stress)


@formula("hoop-utilisation", equation="p D / (2 t Sy)")
def hoop_utilisation(
    diameter: Diameter,
    wall_thickness: Wall,
    yield_strength: Strength,
    pressure: Pressure,
) -> Plain:
    """Hoop stress from the internal pressure, as a share of the yield strength."""
    return pressure * diameter / (2 * wall_thickness * yield_strength)


@formula("unsupported-length", equation="max(min(exposed length, support spacing), found span)")
def unsupported_length(exposed_length: Span, support_spacing: Span = np.inf, found_span: Span = 0.0) -> Span:
    """The longest span that supports leave in an exposed length of pipe, and never less than a survey has found."""
    return np.maximum(np.minimum(exposed_length, support_spacing), found_span)
