"""Ground load on a tunnelling shield, and the thrust needed to move it. An unvalidated screening model."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..measures import Length, Plain
from ..reference import judgement
from .convergence import (
    POISSON,
    FrictionAngle,
    GroundCurve,
    HoekBrownCurve,
    Modulus,
    Poisson,
    Radius,
    displacement_profile,
    greatest_that,
)
from .hoek_brown import EXTREME, Gsi, Mi, Pressure, Strain, Strength, Stress

Force = Annotated[Number, Measure("N", 0)]
Thrust = Annotated[Number, Measure("N", 1)]
ShieldLength = Annotated[Number, Measure("m", 1, 30)]
Overcut = Annotated[Number, Measure("m", 0, 0.5)]
Friction = Annotated[Number, Measure("", 0.01, 1)]

STRIPS = 32
GAUSS_POINTS = 5


@dataclass(frozen=True)
class ShieldLoad:
    load: Force
    contact_pressure: Pressure
    contact_length: Length
    free_closure: Length


def _contact_length(curve: HoekBrownCurve, shield_length: Number, overcut: Number) -> Number:
    free = curve.closure_profile()
    clear = greatest_that(lambda distance: free(distance) <= overcut, shield_length)
    return np.where(free(shield_length) > overcut, shield_length - clear, 0.0)


def _pressure(curve: HoekBrownCurve, distance: Number, overcut: Number) -> Number:
    """The pressure that keeps the closure down to the overcut, at a distance behind the face."""
    return greatest_that(lambda pressure: curve.closure_profile(pressure)(distance) > overcut, curve.stress)


def load_on(curve: HoekBrownCurve, shield_length: Number, overcut: Number) -> ShieldLoad:
    free = curve.closure_profile()(shield_length)
    closure = np.minimum(free, curve.radius)
    # Most ground never reaches the shield, and needs no search.
    if np.all(clear := free <= overcut):
        nothing = np.zeros(np.shape(clear))
        return ShieldLoad(nothing, nothing, nothing, closure)
    pressure, length = _pressure(curve, shield_length, overcut), _contact_length(curve, shield_length, overcut)
    return ShieldLoad(2 * np.pi * curve.radius * pressure * length, pressure, length, closure)


def low_load_on(curve: HoekBrownCurve, shield_length: Number, overcut: Number) -> Number:
    length = _contact_length(curve, shield_length, overcut)
    points, weights = np.polynomial.legendre.leggauss(GAUSS_POINTS)
    distances = shield_length - np.multiply.outer((points + 1) / 2, length)
    mean_pressure = np.tensordot(weights / 2, _pressure(curve, distances, overcut), 1)
    return 2 * np.pi * curve.radius * mean_pressure * length


@formula(
    "shield-load",
    equation="contact from xc, where the free wall has closed by the overcut; pc keeps the closure at the tail down to "
    "the overcut; load = 2πR pc (L − xc)",
    grade="judgement",
)
def shield_load(
    radius: Radius,
    shield_length: ShieldLength,
    overcut: Overcut,
    stress: Stress,
    rock_mass_strength: Strength,
    gsi: Gsi,
    mi: Mi,
    modulus: Modulus,
) -> ShieldLoad:
    """Where Hoek-Brown ground closes on a rigid shield, and how hard it presses."""
    curve = HoekBrownCurve.of_strength(radius, stress, rock_mass_strength, gsi, mi, modulus)
    return load_on(curve, shield_length, overcut)


@formula("shield-low-load", equation="2πR ∫p dx, where p keeps the closure at x down to the overcut", grade="judgement")
def shield_low_load(
    radius: Radius,
    shield_length: ShieldLength,
    overcut: Overcut,
    stress: Stress,
    rock_mass_strength: Strength,
    gsi: Gsi,
    mi: Mi,
    modulus: Modulus,
) -> Force:
    """A low estimate of shield-load, in which the pressure builds up from zero at first contact."""
    curve = HoekBrownCurve.of_strength(radius, stress, rock_mass_strength, gsi, mi, modulus)
    return low_load_on(curve, shield_length, overcut)


@dataclass(frozen=True)
class Contact:
    load: Force
    low_load: Force
    contact_pressure: Pressure
    contact_length: Length
    free_closure: Length
    face_displacement: Length


@formula(
    "shield-contact",
    equation="contact from xc, where u(xc) − u(0) = overcut; pc holds the wall at u(0) + overcut; "
    "load = 2πR pc (L − xc); low load = 2πR ∫(pc − p(u(x))) dx",
    grade="judgement",
)
def shield_contact(
    radius: Radius,
    shield_length: ShieldLength,
    overcut: Overcut,
    stress: Stress,
    rock_mass_strength: Strength,
    friction_angle: FrictionAngle,
    modulus: Modulus,
    poisson: Poisson = POISSON,
) -> Contact:
    """Contact with a rigid shield in Mohr-Coulomb ground. Usually well below shield-load, which assessments use."""
    curve = GroundCurve(radius, stress, rock_mass_strength, friction_angle, modulus, poisson)
    free = curve.at(0.0)
    tail = displacement_profile(shield_length, radius, free.plastic_radius, free.displacement)
    face, closure = tail.face_displacement, tail.displacement - tail.face_displacement
    touching = closure > overcut

    def length_behind(displacement: Number) -> Number:
        """How much of the shield lies behind the point at which a free wall has moved this far."""
        moved = (np.minimum(displacement, tail.displacement) - face) / (free.displacement - face)
        distance = -free.plastic_radius / 1.5 * np.log1p(-np.minimum(moved, 1 - 1e-15))
        return np.where(touching, np.maximum(shield_length - distance, 0), 0)

    pressure = np.where(touching, curve.pressure_at(face + overcut), 0.0)
    length = length_behind(face + overcut)
    # Integrated over pressure, not distance, so that the ground curve need not be inverted at every point.
    strip = np.maximum(pressure - curve.pressure_at(tail.displacement), 0) / STRIPS
    lengths = sum(length_behind(curve.at(pressure - (i + 0.5) * strip).displacement) for i in range(STRIPS))
    girth = 2 * np.pi * radius
    return Contact(girth * pressure * length, girth * strip * lengths, pressure, length, closure, face)


@formula("skin-friction", equation="μ − share × max(μ − 0.10, 0)", grade="judgement")
def skin_friction(dry_friction: Friction, lubricated_share: Annotated[Number, Measure("", 0, 1)] = 0.0) -> Plain:
    """Sliding friction of a shield whose skin is partly lubricated."""
    return dry_friction - lubricated_share * np.maximum(
        dry_friction - judgement("tbm", "shield_friction")["lubricated"], 0
    )


@dataclass(frozen=True)
class RequiredThrust:
    restart_thrust: Force
    sliding_thrust: Force
    restart_friction: Force


@formula("shield-thrust", equation="boring force + μ × load + drag, the last two × 1.5 at restart", grade="judgement")
def shield_thrust(load: Force, friction: Friction, boring_force: Force = 0.0, drag: Force = 0.0) -> RequiredThrust:
    """Thrust needed to keep a shield sliding, and to restart it. The drag is that of its own weight, sliding."""
    ground = friction * load
    sliding, at_restart = ground + drag, judgement("tbm", "shield_friction")["restart_factor"]
    return RequiredThrust(boring_force + at_restart * sliding, boring_force + sliding, at_restart * ground)


@formula("thrust-index", equation="R × L × p0", source="Hasanpour and others, equation 6", grade="published")
def thrust_index(radius: Radius, shield_length: ShieldLength, stress: Stress) -> Force:
    """The thrust index, with which required thrust tends to rise."""
    return radius * shield_length * stress


@formula(
    "jamming-ratio",
    equation="required thrust / available thrust",
    source="Hasanpour and others, section 5",
    grade="published",
)
def jamming_ratio(required_thrust: Force, available_thrust: Thrust) -> Plain:
    """The jamming ratio: above 1, the shield is expected to jam."""
    return required_thrust / available_thrust


@formula(
    "jamming-demand",
    equation="ln(friction / (available thrust − boring force)), the ratio kept within 0.1 to 10, "
    "and at least 1 above 10% strain",
    grade="judgement",
)
def jamming_demand(friction: Force, available_thrust: Thrust, boring_force: Force, strain: Strain) -> Plain:
    """Shield friction against the thrust left after boring, as a driver that is zero at a jamming ratio of 1.

    Hard rock can take most of the thrust for boring with no risk of a jam, so the ratio itself would mislead.
    """
    spare, most = available_thrust - boring_force, judgement("tbm", "shield_friction")["greatest_ratio"]
    ratio = np.where(spare > 0, friction / np.maximum(spare, 1), most)
    # Extreme squeezing is beyond a small-strain model, so a small load proves nothing.
    least = np.where(strain > EXTREME, 1, 1 / most)
    return np.asarray(np.log(np.clip(ratio, least, most)))


@formula("length-at-risk", equation="the length, if the jamming ratio is above 1 or the strain above 10%")
def length_at_risk(length: Annotated[Number, Measure("m", 0)], ratio: Plain, strain: Strain) -> Length:
    """The length of a section in which a jam is expected, or cannot be ruled out."""
    return np.where((ratio > 1) | (strain > EXTREME), length, 0.0)
