"""Strength and stiffness of a jointed rock mass, and how far a tunnel in it squeezes."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..measures import Plain
from ..reference import judgement

Pressure = Annotated[Number, Measure("Pa")]
Ucs = Annotated[Number, Measure("Pa", 1e5, 5e8)]
Gsi = Annotated[Number, Measure("", 5, 100)]
Mi = Annotated[Number, Measure("", 1, 50)]
Disturbance = Annotated[Number, Measure("", 0, 1)]
Stress = Annotated[Number, Measure("Pa", 1e4, 2e8)]
Strength = Annotated[Number, Measure("Pa", 1e2, 1e9)]
Strain = Annotated[Number, Measure("", 0)]

# The strains that part the five classes of squeezing.
SQUEEZING, SEVERE, VERY_SEVERE, EXTREME = 0.01, 0.025, 0.05, 0.1
# Above this GSI, Hoek and Marinos's fit gives less strength for a higher mi.
GREATEST_FITTED_GSI = 90


@dataclass(frozen=True)
class RockMass:
    rock_mass_strength: Pressure
    mb: Plain
    s: Plain
    a: Plain


@formula(
    "hoek-brown",
    equation="σcm = σci (mb + 4s − a(mb − 8s)) (mb/4 + s)^(a−1) / (2(1+a)(2+a)), with mb, s and a from GSI, mi and D",
    source="Hoek and others 2002",
    grade="published",
)
def hoek_brown(ucs: Ucs, gsi: Gsi, mi: Mi, disturbance: Disturbance = 0.0) -> RockMass:
    """Hoek-Brown constants and the global strength of a rock mass."""
    mb = mi * np.exp((gsi - 100) / (28 - 14 * disturbance))
    s = np.exp((gsi - 100) / (9 - 3 * disturbance))
    a = 0.5 + (np.exp(-gsi / 15) - np.exp(-20 / 3)) / 6
    strength = ucs * (mb + 4 * s - a * (mb - 8 * s)) * (mb / 4 + s) ** (a - 1) / (2 * (1 + a) * (2 + a))
    return RockMass(strength, mb, s, a)


@formula(
    "hoek-marinos",
    equation="σcm = 0.0034 mi^0.8 σci (1.029 + 0.025 e^(−0.1 mi))^GSI, with a GSI above 90 taken as 90",
    source="Hoek and Marinos 2000",
    grade="published",
)
def hoek_marinos(ucs: Ucs, gsi: Gsi, mi: Mi) -> Pressure:
    """The rock mass strength to which the squeezing strain was fitted."""
    return np.asarray(
        0.0034 * mi**0.8 * ucs * (1.029 + 0.025 * np.exp(-0.1 * mi)) ** np.minimum(gsi, GREATEST_FITTED_GSI)
    )


@dataclass(frozen=True)
class MohrCoulomb:
    friction_angle: Annotated[Number, Measure("rad")]
    cohesion: Pressure
    greatest_confinement: Pressure


@formula(
    "rock-mass-friction",
    equation="Mohr-Coulomb line fitted to the Hoek-Brown envelope up to σ3 = 0.47 σcm (σcm/p0)^−0.94",
    source="Hoek and others 2002",
    grade="published",
)
def rock_mass_friction(ucs: Ucs, gsi: Gsi, mi: Mi, stress: Stress, disturbance: Disturbance = 0.0) -> MohrCoulomb:
    """Equivalent friction angle and cohesion round a tunnel."""
    mass = hoek_brown(ucs, gsi, mi, disturbance)
    mb, s, a = mass.mb, mass.s, mass.a
    confinement = 0.47 * mass.rock_mass_strength * (mass.rock_mass_strength / stress) ** -0.94
    n = confinement / ucs
    b, k = (s + mb * n) ** (a - 1), (1 + a) * (2 + a)
    slope = 6 * a * mb * b
    cohesion = ucs * ((1 + 2 * a) * s + (1 - a) * mb * n) * b / (k * np.sqrt(1 + slope / k))
    return MohrCoulomb(np.arcsin(slope / (2 * k + slope)), cohesion, confinement)


@formula(
    "rock-mass-modulus",
    equation="Ei (0.02 + (1 − D/2)/(1 + e^((60 + 15D − GSI)/11))); "
    "with Ei 0 (not known), 100 GPa (1 − D/2)/(1 + e^((75 + 25D − GSI)/11))",
    source="Hoek and Diederichs 2006",
    grade="published",
)
def rock_mass_modulus(
    gsi: Gsi, intact_modulus: Annotated[Number, Measure("Pa", 0, 2e11)] = 0.0, disturbance: Disturbance = 0.0
) -> Pressure:
    """Deformation modulus of a rock mass."""
    kept = 1 - disturbance / 2
    from_cores = intact_modulus * (0.02 + kept / (1 + np.exp((60 + 15 * disturbance - gsi) / 11)))
    from_gsi = 1e11 * kept / (1 + np.exp((75 + 25 * disturbance - gsi) / 11))
    return np.asarray(np.where(intact_modulus > 0, from_cores, from_gsi))


@formula("credible-modulus", equation="min(Ei, 1000 σci)", grade="judgement")
def credible_modulus(intact_modulus: Annotated[Number, Measure("Pa", 0, 2e11)], ucs: Ucs) -> Pressure:
    """An intact modulus, kept to what rock of that strength can be trusted to have."""
    return np.asarray(np.minimum(intact_modulus, judgement("tbm", "credible_rock")["greatest_modulus_ratio"] * ucs))


@formula("treated-gsi", equation="min(GSI + gain, 100)", grade="judgement")
def treated_gsi(gsi: Gsi, gain: Annotated[Number, Measure("", 0, 30)]) -> Plain:
    """The strength index of improved ground."""
    return np.asarray(np.minimum(gsi + gain, 100))


@formula(
    "squeezing-strain",
    equation="(0.2 − 0.25 pi/p0) (σcm/p0)^(2.4 pi/p0 − 2) per cent",
    source="Hoek, Practical Rock Engineering",
    grade="published",
)
def squeezing_strain(
    rock_mass_strength: Strength, stress: Stress, support_pressure: Annotated[Number, Measure("Pa", 0)] = 0.0
) -> Plain:
    """Closure of a tunnel over its diameter, from the stress and the strength that hoek-marinos gives."""
    support = support_pressure / stress
    strain = (0.2 - 0.25 * support) * (rock_mass_strength / stress) ** (2.4 * support - 2) / 100
    # The fitted curve passes through zero at this support, and means nothing beyond.
    return np.where(support < 0.8, strain, np.nan)


@formula("governing-strain", equation="the greater of the two, and at most 100%", grade="judgement")
def governing_strain(fitted_strain: Strain, curve_strain: Strain) -> Plain:
    """The cautious one of the fitted strain, which ignores stiffness, and the ground curve's."""
    return np.asarray(np.minimum(np.maximum(fitted_strain, curve_strain), 1))


@formula(
    "squeezing-class",
    equation="1 to 5, parted at strains of 1, 2.5, 5 and 10%",
    source="Hoek, Practical Rock Engineering",
    grade="published",
)
def squeezing_class(strain: Strain) -> Plain:
    """The class of squeezing, from none to extreme."""
    return np.asarray(1 + np.digitize(strain, (SQUEEZING, SEVERE, VERY_SEVERE, EXTREME)), float)
