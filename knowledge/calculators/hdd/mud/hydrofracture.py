"""The pressure that the ground can hold, and the pressure that the returns need, at one point."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ....formulas import Measure, Number, formula
from ..constants import GRAVITY

LAMINAR = 2100
GREATEST_STRAIN = 0.05  # of the wall of a hole in sand
Pressure = Annotated[Number, Measure("Pa")]


@dataclass(frozen=True)
class GroundLimit:
    max_pressure: Pressure
    yield_pressure: Pressure
    strain_term: Annotated[Number, Measure()]


@formula(
    "hydrofracture-limit",
    equation=(
        "pmax = u + (p'f + c cotφ) [(R0/Rp)² + Q]^(−sinφ/(1+sinφ)) − c cotφ; "
        "p'f = σ'(1 + sinφ) + c cosφ; Q = (σ' sinφ + c cosφ)/G"
    ),
    source="Delft cavity expansion, second-hand from Staheli and others 1998",
)
def hydrofracture_limit(
    effective_stress: Annotated[Number, Measure("Pa", 0, 1e7)],
    pore_pressure: Annotated[Number, Measure("Pa", 0, 1e7)],
    cohesion: Annotated[Number, Measure("Pa", 0, 1e6)],
    friction_angle: Annotated[Number, Measure("rad", 0, 0.88)],
    shear_modulus: Annotated[Number, Measure("Pa", 1e4, 2e9)],
    hole_radius: Annotated[Number, Measure("m", 0.01, 1.5)],
    plastic_radius: Annotated[Number, Measure("m", 0.01, 200)],
) -> GroundLimit:
    """The mud pressure that soil can hold, before any safety factor."""
    sine, bond = np.sin(friction_angle), cohesion * np.cos(friction_angle)
    first_yield = effective_stress * (1 + sine) + bond
    strain = (effective_stress * sine + bond) / shear_modulus
    # With no room for a plastic zone, the limit is first yield.
    growth = -np.log(np.minimum((hole_radius / plastic_radius) ** 2 + strain, 1)) / (1 + sine)
    # Written with expm1, the cotangent terms stay finite and become the clay formula at φ = 0.
    bond_gain = np.where(sine > 0, np.expm1(sine * growth) / np.where(sine > 0, sine, 1), growth)
    limit = pore_pressure + first_yield * np.exp(sine * growth) + bond * bond_gain
    return GroundLimit(limit, pore_pressure + first_yield, strain)


def strain_radius(hole_radius: Number, strain_term: Number) -> Number:
    """The plastic radius at which the wall of a hole in sand has stretched as far as it can: R0 sqrt(2ε/Q)."""
    return hole_radius * np.sqrt(2 * GREATEST_STRAIN / np.maximum(strain_term, 1e-12))


@dataclass(frozen=True)
class Returns:
    required_pressure: Pressure
    static_pressure: Pressure
    friction_gradient: Annotated[Number, Measure("Pa/m")]
    velocity: Annotated[Number, Measure("m/s")]
    reynolds_number: Annotated[Number, Measure()]


@formula(
    "annular-pressure",
    equation="p = ρ g h + (48 μp v/gap² + 6 τy/gap) L; gap = Dhole − Drod; laminar flow only",
    source="Bingham fluid; Applied Drilling Circulation Systems, equations 2.58-2.61",
)
def annular_pressure(
    hole_diameter: Annotated[Number, Measure("m", 0.03, 2.5)],
    rod_diameter: Annotated[Number, Measure("m", 0.02, 0.3)],
    flow: Annotated[Number, Measure("m^3/s", 1e-5, 0.15)],
    plastic_viscosity: Annotated[Number, Measure("Pa*s", 0.001, 0.2)],
    yield_point: Annotated[Number, Measure("Pa", 0, 100)],
    mud_density: Annotated[Number, Measure("kg/m^3", 1000, 2000)],
    height: Annotated[Number, Measure("m", 0, 1000)],
    return_length: Annotated[Number, Measure("m", 0, 12_000)],
) -> Returns:
    """The pressure at the bit that lifts the returns and drives them home."""
    gap = np.where(hole_diameter > rod_diameter, hole_diameter - rod_diameter, np.nan)
    velocity = flow / (np.pi / 4 * gap * (hole_diameter + rod_diameter))
    gradient = 48 * plastic_viscosity * velocity / gap**2 + 6 * yield_point / gap
    reynolds = mud_density * velocity * gap / (plastic_viscosity + yield_point * gap / (8 * velocity))
    static = mud_density * GRAVITY * height
    required = np.where(reynolds <= LAMINAR, static + gradient * return_length, np.nan)
    return Returns(required, static, gradient, velocity, reynolds)
