"""Pullback of steel pipe and the stresses in it, following the PRCI method as recalled, not as read."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ....findings import Finding
from ....formulas import ImpossibleError, Measure, Number, formula
from ..constants import GRAVITY, WATER_DENSITY
from ..path.segments import Segment, bend
from .pe_pullback import PSI, Ratio, Stress

STEEL_DENSITY = 7850.0
MODULUS = 29e6 * PSI
BORE_FRICTION = 0.3
FLUID_DRAG = 0.025 * PSI
THINNEST = 300  # D/t

Length = Annotated[float, Measure("m", 0, 10_000)]
Radius = Annotated[float, Measure("m", 10, 10_000)]
Slope = Annotated[float, Measure("rad", 0.017, 0.79)]
Force = Annotated[float, Measure("N")]


@dataclass(frozen=True)
class SteelPipe:
    diameter: float
    wall: float
    mud_density: float
    ballast_fill: float

    @property
    def weight(self) -> float:
        """In the mud, for each metre; negative when it floats."""
        outside, inside = math.pi / 4 * self.diameter**2, math.pi / 4 * (self.diameter - 2 * self.wall) ** 2
        mass = STEEL_DENSITY * (outside - inside) + WATER_DENSITY * inside * self.ballast_fill
        return GRAVITY * (mass - self.mud_density * outside)

    @property
    def stiffness(self) -> float:
        return MODULUS * math.pi / 64 * (self.diameter**4 - (self.diameter - 2 * self.wall) ** 4)


def tensions(pipe: SteelPipe, segments: Iterable[Segment], friction: float, fluid_drag: float) -> list[float]:
    """The tension at the end of each segment, taken in the order that the pipe meets them, with all of it in."""
    weight, found = pipe.weight, [0.0]
    for segment in segments:
        slope = (segment.start_slope + segment.end_slope) / 2
        start = found[-1]
        end = unrubbed = start + (math.pi * pipe.diameter * fluid_drag - weight * math.sin(slope)) * segment.length
        if bend(segment):
            for _ in range(50):
                normal = _normal_force(pipe.stiffness, segment, weight * math.cos(slope), (start + end) / 2)
                end, before = unrubbed + 2 * friction * abs(normal), end
                if abs(end - before) < 0.01:
                    break
        else:
            end += friction * (abs(weight) * segment.length * math.cos(slope) + start * abs(segment.turn))
        # A heavy pipe that would run down by itself is held back at the surface, and pushes nothing.
        found.append(max(end, 0))
    return found[1:]


def _normal_force(stiffness: float, arc: Segment, weight: float, tension: float) -> float:
    """The force at mid-span that bends a beam in tension to the arc."""
    length, turn = arc.length, abs(arc.turn)
    offset = length / turn * (1 - math.cos(turn / 2))
    # The floor keeps a slack pipe clear of 0/0, and is too small to move the result.
    tension = max(tension, 1e-3 * stiffness / length**2)
    reach = math.sqrt(stiffness / tension)
    half = min(length / reach / 2, 300)
    point_arm = length / 4 - reach / 2 * math.tanh(half)
    spread_arm = length**2 / 8 - reach**2 * (1 - 1 / math.cosh(half))
    return (tension * offset - bend(arc) * weight * spread_arm) / point_arm


@dataclass(frozen=True)
class SteelPull:
    pull_load: Force
    after_entry_tangent: Force
    after_entry_curve: Force
    after_level_run: Force
    after_exit_curve: Force
    after_exit_tangent: Force
    weight_in_mud: Annotated[float, Measure("N/m")]


@formula(
    "steel-pullback",
    equation=(
        "straight: ΔT = |μ W L cosθ| + π D L μmud ± W L sinθ; curve: ΔT = 2|μ N| + π D L μmud ± W L sinθ, "
        "with N from three-point bending under the mean tension"
    ),
    source="PRCI method, as recalled; cross-checked against a soft-string integration",
    grade="judgement",
    on_columns=False,
)
def steel_pullback(
    *,
    diameter: Annotated[float, Measure("m", 0.05, 2.5)],
    wall_thickness: Annotated[float, Measure("m", 0.001, 0.1)],
    entry_angle: Slope,
    entry_tangent: Length,
    entry_radius: Radius,
    level_length: Length,
    exit_radius: Radius,
    exit_angle: Slope,
    exit_tangent: Length,
    mud_density: Annotated[float, Measure("kg/m^3", 1000, 2000)] = 1440.0,
    ballast_fill: Annotated[float, Measure("", 0, 1)] = 0.0,
    bore_friction: Annotated[float, Measure("", 0, 1)] = BORE_FRICTION,
    fluid_drag: Annotated[float, Measure("Pa", 0, 1000)] = FLUID_DRAG,
) -> SteelPull:
    """The pull on a steel pipe. Entry and exit are the pipe's, not the pilot's."""
    if 2 * wall_thickness >= diameter:
        raise ImpossibleError(Finding("pipe.wall_fills_pipe"))
    pipe = SteelPipe(diameter, wall_thickness, mud_density, ballast_fill)
    segments = (
        Segment(entry_tangent, entry_angle, entry_angle),
        Segment(entry_radius * entry_angle, entry_angle, 0),
        Segment(level_length, 0, 0),
        Segment(exit_radius * exit_angle, 0, -exit_angle),
        Segment(exit_tangent, -exit_angle, -exit_angle),
    )
    a, b, c, d, e = tensions(pipe, segments, bore_friction, fluid_drag)
    return SteelPull(max(a, b, c, d, e), a, b, c, d, e, pipe.weight)


@dataclass(frozen=True)
class SteelStresses:
    utilisation: Ratio
    tension_and_bending: Ratio
    combined: Ratio
    collapse_use: Ratio
    tensile_stress: Stress
    bending_stress: Stress
    hoop_stress: Stress
    allowable_bending: Stress
    critical_hoop: Stress


@formula(
    "steel-stresses",
    equation=(
        "ft/(0.9 Sy) + fb/Fb ≤ 1; 1.5 fh/Fhc ≤ 1; A² + B² + 0.6|A|B ≤ 1, with A = 1.25 (ft + fb − fh/2)/Sy and "
        "B = 1.5 fh/Fhc; for D/t up to 300"
    ),
    source="PRCI method, second-hand; the factors 0.9 and 1.5 are unverified",
    grade="judgement",
)
def steel_stresses(
    diameter: Annotated[Number, Measure("m", 0.05, 2.5)],
    wall_thickness: Annotated[Number, Measure("m", 0.001, 0.1)],
    yield_strength: Annotated[Number, Measure("Pa", 1.5e8, 7e8)],
    tension: Annotated[Number, Measure("N", 0)],
    radius: Annotated[Number, Measure("m", 1)],
    outside_pressure: Annotated[Number, Measure("Pa", 0)],
) -> SteelStresses:
    """A steel pipe under tension, bending and outside pressure. A use above 1 fails."""
    slender = np.asarray(diameter / wall_thickness)
    slender = np.where((slender > 2) & (slender <= THINNEST), slender, np.nan)
    tensile = tension / (np.pi * wall_thickness * (diameter - wall_thickness))
    bending, hoop = MODULUS * diameter / (2 * radius), outside_pressure * slender / 2
    local = yield_strength * slender / MODULUS
    stocky = [yield_strength * slender <= 10_340e6, yield_strength * slender <= 20_680e6]
    allowable = yield_strength * np.select(stocky, [0.75, 0.84 - 1.74 * local], 0.72 - 0.58 * local)
    elastic = 0.88 * MODULUS / slender**2 / yield_strength
    critical = yield_strength * np.select(
        [elastic <= 0.55, elastic <= 1.6, elastic <= 6.2],
        [elastic, 0.45 + 0.18 * elastic, 1.31 / (1.15 + 1 / elastic)],
        1.0,
    )
    axial = tensile / (0.9 * yield_strength) + bending / allowable
    a, b = 1.25 * (tensile + bending - hoop / 2) / yield_strength, 1.5 * hoop / critical
    combined = a**2 + b**2 + 0.6 * np.abs(a) * b
    # The combined sum goes with the square of the loads, so its root compares with the other two.
    use = np.maximum(axial, np.sqrt(combined))
    return SteelStresses(use, axial, combined, b, tensile, bending, hoop, allowable, critical)
