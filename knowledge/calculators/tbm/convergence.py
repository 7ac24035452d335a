"""How the wall of a deep circular tunnel moves in: with the support pressure, and with distance from the face."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Self

import numpy as np

from ...formulas import Measure, Number, formula
from ..measures import Length, Plain
from .hoek_brown import Gsi, Mi, Pressure, RockMass, Strength, Stress, Ucs, hoek_brown

Radius = Annotated[Number, Measure("m", 0.5, 10)]
FrictionAngle = Annotated[Number, Measure("rad", 0.01, 1.45)]
Modulus = Annotated[Number, Measure("Pa", 1e5, 2e11)]
Poisson = Annotated[Number, Measure("", 0, 0.5)]
POISSON = 0.3
HALVINGS = 26


def greatest_that(holds: Callable[[Number], Any], limit: Number) -> Number:
    """By bisection, the value up to which a test holds, between zero and the limit; zero if it never does."""
    low, step = 0 * limit, limit
    for _ in range(HALVINGS):
        step = step / 2
        low = low + step * holds(low + step)
    return low


@dataclass(frozen=True)
class Reaction:
    displacement: Length
    strain: Plain
    plastic_radius: Length
    critical_pressure: Pressure


@dataclass(frozen=True)
class GroundCurve:
    """Elastic, perfectly plastic Mohr-Coulomb ground under equal stress all round, with no dilation."""

    radius: Number
    stress: Number
    strength: Number
    friction_angle: Number
    modulus: Number
    poisson: Number = POISSON

    def at(self, pressure: Number) -> Reaction:
        sine, nu = np.sin(self.friction_angle), self.poisson
        k = (1 + sine) / (1 - sine)
        critical = (2 * self.stress - self.strength) / (1 + k)
        # Above the critical pressure this gives no plastic zone, and the displacement becomes the elastic one.
        boundary = np.maximum(critical, pressure)
        spread = (((k - 1) * boundary + self.strength) / ((k - 1) * pressure + self.strength)) ** (1 / (k - 1))
        relief = 2 * (1 - nu) * (self.stress - boundary) * spread**2 - (1 - 2 * nu) * (self.stress - pressure)
        strain = (1 + nu) / self.modulus * relief
        return Reaction(self.radius * strain, strain, self.radius * spread, np.maximum(critical, 0))

    def pressure_at(self, displacement: Number) -> Number:
        """The pressure that holds the wall at this displacement, by bisection; zero if it stands unsupported."""
        return greatest_that(lambda pressure: self.at(pressure).displacement > displacement, self.stress)


@dataclass(frozen=True)
class HoekBrownCurve:
    """The same ground with the curved Hoek-Brown envelope, which is weaker near the wall than a line fitted to it."""

    radius: Number
    stress: Number
    ucs: Number
    mass: RockMass
    modulus: Number
    poisson: Number = POISSON

    @classmethod
    def of_strength(
        cls, radius: Number, stress: Number, strength: Number, gsi: Number, mi: Number, modulus: Number
    ) -> Self:
        """The curve of a rock mass with this global strength. GSI and mi give the shape of its envelope."""
        per_unit = hoek_brown(1.0, gsi, mi)
        ucs = strength / per_unit.rock_mass_strength
        return cls(radius, stress, ucs, RockMass(strength, per_unit.mb, per_unit.s, per_unit.a), modulus)

    def _confined(self, pressure: Number) -> Number:
        return self.mass.mb * pressure / self.ucs + self.mass.s

    @cached_property
    def critical_pressure(self) -> Number:
        """Below this support the wall yields."""
        return greatest_that(
            lambda pressure: 2 * (self.stress - pressure) > self.ucs * self._confined(pressure) ** self.mass.a,
            self.stress,
        )

    def _response(self, pressure: Number) -> tuple[Number, Number, Number]:
        """The elastic and the plastic part of the displacement, and the plastic radius over the tunnel's."""
        boundary, power = np.maximum(self.critical_pressure, pressure), 1 - self.mass.a
        spread = np.exp(
            (self._confined(boundary) ** power - self._confined(pressure) ** power) / (self.mass.mb * power)
        )
        compliance, relief = self.radius * (1 + self.poisson) / self.modulus, self.stress - pressure
        plastic = 2 * (1 - self.poisson) * ((self.stress - boundary) * spread**2 - relief)
        return compliance * relief, compliance * plastic, spread

    def at(self, pressure: Number) -> Reaction:
        elastic, plastic, spread = self._response(pressure)
        displacement = elastic + plastic
        return Reaction(displacement, displacement / self.radius, self.radius * spread, self.critical_pressure)

    def closure_profile(self, pressure: Number = 0.0) -> Callable[[Number], Number]:
        """How far a wall held at this pressure moves between the face and a distance behind it.

        This is the displacement profile with two changes, without which weaker rock would load a shield less. The
        share spent ahead of the face is of the held wall's movement, not a free one's; and only the plastic part
        is drawn out over the plastic radius.
        """
        elastic, plastic, spread = self._response(pressure)
        behind_face = 1 - _share_at_face(spread)

        def closure(distance: Number) -> Number:
            decay = -1.5 * distance / self.radius
            return np.asarray(-behind_face * (elastic * np.expm1(decay) + plastic * np.expm1(decay / spread)))

        return closure


def _share_at_face(spread: Number) -> Number:
    return np.asarray(np.exp(-0.15 * spread) / 3)


@formula(
    "ground-reaction",
    equation="u = R(1+ν)/E [2(1−ν)(p0 − pcr)(rp/R)² − (1−2ν)(p0 − pi)]; above pcr, u = R(1+ν)(p0 − pi)/E",
    source="Hoek, Practical Rock Engineering",
    grade="published",
)
def ground_reaction(
    radius: Radius,
    stress: Stress,
    rock_mass_strength: Strength,
    friction_angle: FrictionAngle,
    modulus: Modulus,
    support_pressure: Annotated[Number, Measure("Pa", 0)] = 0.0,
    poisson: Poisson = POISSON,
) -> Reaction:
    """Wall displacement and plastic zone at a support pressure, in Mohr-Coulomb ground."""
    curve = GroundCurve(radius, stress, rock_mass_strength, friction_angle, modulus, poisson)
    return curve.at(np.where(support_pressure <= stress, support_pressure, np.nan))


@formula(
    "hoek-brown-reaction",
    equation="as ground-reaction, with 2(p0 − pcr) = σci (mb pcr/σci + s)^a and "
    "ln(rp/R) = [(mb pcr/σci + s)^(1−a) − (mb pi/σci + s)^(1−a)] / (mb (1−a))",
    source="Hoek and others 2002 for the envelope",
)
def hoek_brown_reaction(
    radius: Radius,
    stress: Stress,
    ucs: Ucs,
    gsi: Gsi,
    mi: Mi,
    modulus: Modulus,
    support_pressure: Annotated[Number, Measure("Pa", 0)] = 0.0,
    poisson: Poisson = POISSON,
) -> Reaction:
    """Wall displacement and plastic zone at a support pressure, in Hoek-Brown ground."""
    curve = HoekBrownCurve(radius, stress, ucs, hoek_brown(ucs, gsi, mi), modulus, poisson)
    return curve.at(np.where(support_pressure <= stress, support_pressure, np.nan))


@dataclass(frozen=True)
class Profile:
    displacement: Length
    face_displacement: Length


@formula(
    "displacement-profile",
    equation="u0 = e^(−0.15 rp/R)/3; u/umax = u0 e^(x/R) ahead of the face, 1 − (1 − u0) e^(−1.5 x/rp) behind it",
    source="Vlachopoulos and Diederichs",
    grade="published",
)
def displacement_profile(
    distance: Length,
    radius: Radius,
    plastic_radius: Annotated[Number, Measure("m", 0.5)],
    final_displacement: Annotated[Number, Measure("m", 0)],
) -> Profile:
    """Displacement of an unsupported wall at a distance behind the face (negative: ahead of it)."""
    reach = np.where(plastic_radius >= radius, plastic_radius, np.nan)
    at_face = _share_at_face(reach / radius)
    ahead = at_face * np.exp(np.minimum(distance, 0) / radius)
    behind = 1 - (1 - at_face) * np.exp(-1.5 * np.maximum(distance, 0) / reach)
    return Profile(final_displacement * np.where(distance < 0, ahead, behind), final_displacement * at_face)
