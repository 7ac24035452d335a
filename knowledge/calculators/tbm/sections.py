"""Squeezing and shield jamming, section by section along a tunnel."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np

from ...charts import Chart
from ...findings import Chainage, Finding, Length, Share
from ...formulas import Array, Measure, Number, OutOfRangeError, Rows, formula
from ..measures import Plain
from . import hoek_brown as rock
from . import shield
from .alignment import Alignment, MaybeMetres, Metres, UnitWeight, alignment_of
from .convergence import HoekBrownCurve
from .thrust_chart import thrust_chart

Newtons = Annotated[float, Measure("N")]
Pascals = Annotated[float, Measure("Pa")]
Gain = Annotated[float | None, Measure("", 0, 30)]
Radius = Annotated[float | None, Measure("m", 0.5, 10)]
ShieldLength = Annotated[float | None, Measure("m", 1, 30)]
Overcut = Annotated[float | None, Measure("m", 0, 0.5)]
Clearance = Annotated[float, Measure("", 1)]
# A plan tries some fifty machines on each of 32 draws of the ground.
PLAN_TRIALS = 2048


def _curve(line: Alignment, unit_weight: float, gain: Number = 0.0, radius: float = 1.0) -> HoekBrownCurve:
    gsi = rock.treated_gsi(line.gsi, gain)
    mass = rock.hoek_brown(line.ucs, gsi, line.mi)
    modulus = rock.rock_mass_modulus(gsi, rock.credible_modulus(line.intact_modulus, line.ucs))
    return HoekBrownCurve(radius, line.stress(unit_weight), line.ucs, mass, modulus)


@dataclass(frozen=True, eq=False)
class Strains:
    fitted: Array
    curve: Array
    governing: Array


def _strains_with(line: Alignment, unit_weight: float, gain: Number) -> Strains:
    strength = rock.hoek_marinos(line.ucs, rock.treated_gsi(line.gsi, gain), line.mi)
    fitted = rock.squeezing_strain(strength, line.stress(unit_weight))
    curve = _curve(line, unit_weight, gain).at(0.0).strain
    return Strains(*map(np.asarray, (fitted, curve, rock.governing_strain(fitted, curve))))


@lru_cache(maxsize=64)
def _squeezes(line: Alignment, unit_weight: float) -> Array:
    """1 for each section that squeezes if it is not improved."""
    return np.where(_strains_with(line, unit_weight, 0.0).governing >= rock.SQUEEZING, 1.0, 0.0)


@lru_cache(maxsize=256)
def _strains(line: Alignment, unit_weight: float, gain: float) -> Strains:
    return _strains_with(line, unit_weight, gain * _squeezes(line, unit_weight))


@dataclass(frozen=True)
class Machine:
    radius: float
    shield_length: float
    overcut: float


class Passage(NamedTuple):
    """One machine through one tunnel's ground."""

    line: Alignment
    unit_weight: float
    machine: Machine
    gain: float
    clearance: float


class Drive(NamedTuple):
    """What a project says of the ground along its tunnel, and of its machine."""

    sections: Rows
    unit_weight: UnitWeight
    radius: Radius = None
    shield_length: ShieldLength = None
    overcut: Overcut = None
    gain: Gain = None
    clearance: Clearance = 1.0

    def passage(self) -> Passage:
        line = alignment_of(self.sections)
        # Refused, not skipped: with a table given, a missing dimension must read as "not checked".
        if self.radius is None or self.shield_length is None or self.overcut is None:
            raise OutOfRangeError(Finding("tbm.needs_machine"))
        machine = Machine(self.radius, self.shield_length, self.overcut)
        return Passage(line, self.unit_weight, machine, self.gain or 0.0, self.clearance)


@lru_cache(maxsize=PLAN_TRIALS)
def _to_treat(line: Alignment, unit_weight: float, machine: Machine, clearance: float) -> Array:
    """1 for each section that squeezes, or whose wall comes near the shield.

    Without the second, rock just too good to be treated would load the shield more than worse rock that is.
    """
    closure = _curve_with(line, unit_weight, (), machine.radius).closure_profile()(machine.shield_length)
    return np.maximum(_squeezes(line, unit_weight), clearance * closure > machine.overcut)


@lru_cache(maxsize=256)
def _curve_with(line: Alignment, unit_weight: float, gains: tuple[float, ...], radius: float) -> HoekBrownCurve:
    """Shields that differ share a curve, and so the search for its critical pressure."""
    return _curve(line, unit_weight, np.array(gains) if gains else 0.0, radius)


def _treated_curve(passage: Passage) -> HoekBrownCurve:
    line, unit_weight, machine, gain, clearance = passage
    gains = tuple(gain * _to_treat(line, unit_weight, machine, clearance)) if gain else ()
    return _curve_with(line, unit_weight, gains, machine.radius)


@lru_cache(maxsize=PLAN_TRIALS)
def _loads(passage: Passage) -> shield.ShieldLoad:
    """The load on the shield in each section."""
    return shield.load_on(_treated_curve(passage), passage.machine.shield_length, passage.machine.overcut)


@lru_cache(maxsize=64)
def _low_loads(passage: Passage) -> Array:
    """Kept out of `_loads`, since it takes as long again and no plan needs it."""
    machine = passage.machine
    return np.asarray(shield.low_load_on(_treated_curve(passage), machine.shield_length, machine.overcut))


def _worst(contact: shield.ShieldLoad) -> int:
    """Where the ground touches nowhere, the worst section is the one that comes nearest."""
    return int(np.argmax(contact.load if np.any(contact.load) else contact.free_closure))


@dataclass(frozen=True)
class Survey:
    count: Annotated[float, Measure()]
    squeezing_length: Metres
    squeezing_from: MaybeMetres
    squeezing_to: MaybeMetres
    untreated_strain: Annotated[float, Measure()]
    greatest_ucs: Pascals


@formula(
    "tunnel-sections", equation="the sections whose strain, unsupported and unimproved, is 1% or more", on_columns=False
)
def tunnel_sections(sections: Rows, unit_weight: UnitWeight) -> Survey:
    """Squeezing ground along the tunnel."""
    line = alignment_of(sections)
    untreated = float(_strains(line, unit_weight, 0.0).fitted.max())
    return Survey(len(line.start), *line.stretch(_squeezes(line, unit_weight)), untreated, float(line.ucs.max()))


@dataclass(frozen=True)
class Treatment:
    length: Metres
    start: MaybeMetres
    end: MaybeMetres


@formula(
    "tunnel-treatment",
    equation="the sections that squeeze unimproved, or in which the overcut is less than clearance × closure",
    grade="judgement",
    on_columns=False,
)
def tunnel_treatment(
    sections: Rows,
    unit_weight: UnitWeight,
    radius: Radius = None,
    shield_length: ShieldLength = None,
    overcut: Overcut = None,
    clearance: Clearance = 1.0,
) -> Treatment:
    """The ground to which any improvement is applied."""
    line = alignment_of(sections)
    if radius is None or shield_length is None or overcut is None:
        return Treatment(*line.stretch(_squeezes(line, unit_weight)))
    return Treatment(*line.stretch(_to_treat(line, unit_weight, Machine(radius, shield_length, overcut), clearance)))


@dataclass(frozen=True)
class Squeezing:
    strain: Annotated[float, Measure()]
    curve_strain: Annotated[float, Measure()]
    assumptions: tuple[Finding, ...]
    unchecked: tuple[Finding, ...]


@formula(
    "tunnel-squeezing",
    equation="the greatest squeezing-strain of any section, and the greatest by hoek-brown-reaction",
    on_columns=False,
)
def tunnel_squeezing(sections: Rows, unit_weight: UnitWeight, gain: Gain = None) -> Squeezing:
    """The worst squeezing along the tunnel."""
    line = alignment_of(sections)
    strains = _strains(line, unit_weight, gain or 0.0)
    length, start, end = line.stretch(np.where(strains.governing > rock.EXTREME, 1.0, 0.0))
    beyond = []
    if start is not None and end is not None:
        beyond.append(
            Finding(
                "tbm.extreme_strain",
                strain=Share(rock.EXTREME),
                length=Length(length),
                start=Chainage(start),
                end=Chainage(end),
            )
        )
    assumed = (Finding("tbm.untreated"),) if gain is None else ()
    return Squeezing(float(strains.fitted.max()), float(strains.curve.max()), assumed, tuple(beyond))


@dataclass(frozen=True)
class WorstSection:
    load: Newtons
    contact_pressure: Pascals
    stress: Pascals
    start: MaybeMetres
    end: MaybeMetres
    greatest_closure: Metres
    contact_from: MaybeMetres
    contact_to: MaybeMetres
    ucs: Pascals


@formula(
    "tunnel-contact",
    equation="shield-load in each section; the greatest governs",
    grade="judgement",
    on_columns=False,
)
def tunnel_contact(drive: Drive) -> WorstSection:
    """Shield load by section."""
    passage = drive.passage()
    line, contact = passage.line, _loads(passage)
    worst = _worst(contact)
    values = contact.load, contact.contact_pressure, line.stress(drive.unit_weight), line.start, line.end
    load, pressure, stress, start, end = (float(np.asarray(value)[worst]) for value in values)
    _, first, last = line.stretch(np.asarray(contact.load))
    closure, ucs = float(np.max(contact.free_closure)), float(line.ucs[worst])
    return WorstSection(load, pressure, stress, start, end, closure, first, last, ucs)


@formula("tunnel-low-load", equation="shield-low-load in the section that governs", grade="judgement", on_columns=False)
def tunnel_low_load(drive: Drive) -> Newtons:
    """A low estimate of the load that tunnel-contact gives."""
    passage = drive.passage()
    return float(_low_loads(passage)[_worst(_loads(passage))])


@dataclass(frozen=True, eq=False)
class Jamming:
    length_at_risk: Metres
    risk_from: MaybeMetres
    risk_to: MaybeMetres
    passage: Passage
    # In each section.
    restart_thrust: Number
    friction: float
    boring_force: float
    available: float

    def charts(self) -> tuple[Chart, ...]:
        low = shield.shield_thrust(_low_loads(self.passage), self.friction, self.boring_force).restart_thrust
        return (thrust_chart(self.passage.line, self.restart_thrust, low, self.available),)


@formula(
    "tunnel-jamming",
    equation="the sections whose jamming ratio at restart is above 1, or whose strain is above 10%",
    grade="judgement",
    on_columns=False,
)
def tunnel_jamming(
    drive: Drive,
    friction: Annotated[float | None, Measure("", 0.01, 1)] = None,
    boring_force: Annotated[float | None, Measure("N", 0)] = None,
    available_thrust: Annotated[float | None, Measure("N", 1)] = None,
) -> Jamming:
    """Length at risk of jamming. The boring force is all that a restart takes where no ground bears on the shield."""
    passage = drive.passage()
    if friction is None or boring_force is None or available_thrust is None:
        raise OutOfRangeError(Finding("tbm.needs_thrust"))
    line, restart = passage.line, shield.shield_thrust(_loads(passage).load, friction, boring_force).restart_thrust
    strain = _strains(line, drive.unit_weight, passage.gain).governing
    at_risk = shield.length_at_risk(line.end - line.start, shield.jamming_ratio(restart, available_thrust), strain)
    return Jamming(*line.stretch(np.asarray(at_risk)), passage, restart, friction, boring_force, available_thrust)


@formula("section-or-tunnel", equation="the single section's value, or the tunnel's: only one of them applies")
def section_or_tunnel(section: Plain = 0.0, tunnel: Plain = 0.0) -> Plain:
    """The value that governs. A table that cannot be checked leaves it unknown."""
    return section + tunnel
