"""What the answers about a rock mass prove as they stand, with nothing filled in for those that are missing."""

import math
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...findings import Finding
from ...formulas import Measure, Number, formula
from .rock_mass import q_system

Plain = Annotated[float, Measure()]
Rating = Annotated[float, Measure("", 0)]
# Rounding in a log is no contradiction.
AGREEMENT = 1.05
# RQD counts the pieces of core that are this long, in metres.
SOUND_PIECE = 0.1
GOOD_RQD = 75


@formula("as-given", equation="value", on_columns=False)
def as_given(value: Plain) -> Plain:
    """A value that counts only once it is known, so that a rule on it waits for nothing."""
    return float(value)


@formula("given-or-zero", equation="value, or 0 while it is unknown", on_columns=False)
def given_or_zero(value: Plain = 0.0) -> Plain:
    """A strength or an amount of support, which earns no credit until it is known."""
    return value


@formula("held-to", equation="min(value, limit)")
def held_to(
    value: Annotated[Number, Measure()], limit: Annotated[Number, Measure()] = np.inf
) -> Annotated[Number, Measure()]:
    """A number, kept within a limit where there is one."""
    return np.minimum(value, limit)


@dataclass(frozen=True)
class CheckedQ:
    believed: Plain
    highest: Plain
    overstated: Plain
    assumptions: tuple[Finding, ...]


def _most_for_the_core(rqd: float, spacing: float) -> float:
    """Broken core means several joint sets: RQD² / 25 is Jr/Ja of 4, with a Jn of 10 at RQD 10 and of 2 at RQD 50."""
    # The share of the core in sound pieces, where joints fall at random.
    joints = SOUND_PIECE / spacing
    rqd = min(rqd, 100 * math.exp(-joints) * (joints + 1))
    return max(rqd, 10) ** 2 / 25 if rqd < GOOD_RQD else math.inf


@formula(
    "logged-q-check",
    equation="the logged Q, or Q′, unless the joints at their kindest or the core (RQD² / 25) give less; "
    "then the Q worked out from them",
    source="Barton's Q system, second-hand; the comparison is judgement",
    grade="judgement",
    on_columns=False,
)
def logged_q_check(
    logged: Rating,
    worked_out: Rating = np.inf,
    rqd: Annotated[float, Measure("", 0, 100)] = 100.0,
    jn: Annotated[float, Measure("", 0.5, 60)] = 0.5,
    jr: Annotated[float, Measure("", 0.5, 5)] = 4.0,
    ja: Annotated[float, Measure("", 0.75, 20)] = 0.75,
    jw: Annotated[float, Measure("", 0.05, 1)] = 1.0,
    srf: Annotated[float, Measure("", 0.5, 400)] = 0.5,
    walls_apart: bool = False,
    prime: bool = False,
    spacing: Annotated[float, Measure("m", 0.001)] = np.inf,
) -> CheckedQ:
    """A logged Q against the description of the same rock. What is not described is taken at its best."""
    kindest = q_system(rqd, jn, jr, ja, jw, srf, walls_apart)
    highest = min(float(kindest.q_prime if prime else kindest.q), _most_for_the_core(rqd, spacing))
    if logged <= highest * AGREEMENT:
        return CheckedQ(logged, highest, logged / highest, ())
    believed, name = min(worked_out, highest), "Q prime" if prime else "Q"
    note = Finding("rock.q_overstated", name=name, believed=believed, logged=logged, highest=highest)
    return CheckedQ(believed, highest, logged / highest, (note,))
