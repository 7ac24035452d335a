"""Rock mass classification: Bieniawski's RMR of 1989 and Barton's Q. The pack turns descriptions into ratings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np

from ...formulas import Measure, Number, formula
from ..measures import Length, Plain

Rqd = Annotated[Number, Measure("", 0, 100)]
JointRating = Annotated[Number, Measure("", 0, 6)]
Jr = Annotated[Number, Measure("", 0.5, 5)]
Ja = Annotated[Number, Measure("", 0.75, 20)]

# The tables give a higher Ja than this only to fillings that keep the walls apart.
HIGHEST_JA_WITH_CONTACT = 12


def _rating(value: Number, edges: Sequence[float], ratings: Sequence[float]) -> Number:
    """The rating of the band that holds the value. On an edge it is the lower of the two."""
    side: Literal["left", "right"] = "left" if ratings[0] < ratings[-1] else "right"
    # Rounded, so that a conversion of units cannot carry a value across an edge.
    return np.where(np.isnan(value), np.nan, np.take(ratings, np.searchsorted(edges, np.round(value, 9), side)))


@dataclass(frozen=True)
class RockMassRating:
    rmr: Plain
    rock_class: Plain
    basic_rmr: Plain
    strength_rating: Plain
    rqd_rating: Plain
    spacing_rating: Plain
    joint_condition: Plain
    gsi: Plain


@formula(
    "rmr89",
    equation="RMR = strength + RQD + spacing + joint condition + water + orientation;  GSI = 1.5 condition + RQD / 2;  "
    "the condition is 0 under thick gouge, and at most 10 under thin gouge or a thick hard filling",
    source="Bieniawski 1989, second-hand",
    grade="published",
)
def rmr89(
    ucs: Annotated[Number, Measure("Pa", 1e4, 6e8)],
    rqd: Rqd,
    spacing: Annotated[Number, Measure("m", 0, 100)],
    persistence: Annotated[Number, Measure("m", 0, 1000)],
    aperture: Annotated[Number, Measure("m", 0, 1)],
    roughness_rating: JointRating,
    infill_rating: JointRating,
    weathering_rating: JointRating,
    water_rating: Annotated[Number, Measure("", 0, 15)],
    orientation_rating: Annotated[Number, Measure("", -12, 0)],
) -> RockMassRating:
    """Rock mass rating for a tunnel or mine, with its class from 1 (very good) to 5 (very poor)."""
    strength = _rating(ucs / 1e6, (1, 5, 25, 50, 100, 250), (0, 1, 2, 4, 7, 12, 15))
    quality = _rating(rqd, (25, 50, 75, 90), (3, 8, 13, 17, 20))
    spaced = _rating(spacing, (0.06, 0.2, 0.6, 2), (5, 8, 10, 15, 20))
    length = _rating(persistence, (1, 3, 10, 20), (6, 4, 2, 1, 0))
    opening = _rating(1000 * aperture, (1e-9, 0.1, 1, 5), (6, 5, 4, 1, 0))
    # A filling hides the walls, so row A.4 rates the joint as a whole. Infill rates 0 for thick gouge, and 2 for thin.
    most = np.select([infill_rating < 2, infill_rating < 4], [0, 10], 30)
    condition = np.minimum(length + opening + roughness_rating + infill_rating + weathering_rating, most)
    basic = strength + quality + spaced + condition + water_rating
    rmr = np.maximum(basic + orientation_rating, 0)
    rock_class = 6 - _rating(rmr, (20, 40, 60, 80), (1, 2, 3, 4, 5))
    return RockMassRating(rmr, rock_class, basic, strength, quality, spaced, condition, 1.5 * condition + rqd / 2)


@formula(
    "joint-roughness-number",
    equation="Jr, or 1 where a filling keeps the walls apart, as it does for any Ja above 12",
    source="Barton's Q system, second-hand",
    grade="published",
)
def joint_roughness_number(jr: Jr, ja: Ja, walls_apart: bool = False) -> Plain:
    """The Jr that counts. Walls that never touch gain nothing from their roughness."""
    return np.where(np.logical_or(walls_apart, ja > HIGHEST_JA_WITH_CONTACT), 1.0, jr)


@dataclass(frozen=True)
class TunnellingQuality:
    q: Plain
    q_prime: Plain
    block_size: Plain
    joint_friction: Plain
    active_stress: Plain
    jr_used: Plain


@formula(
    "q-system",
    equation="Q = (RQD / Jn) (Jr / Ja) (Jw / SRF), with RQD at least 10 and Q kept within 0.001 to 1000;  "
    "Jr is 1 where a filling keeps the walls apart, as it does for any Ja above 12",
    source="Barton's Q system, second-hand",
    grade="published",
)
def q_system(
    rqd: Rqd,
    jn: Annotated[Number, Measure("", 0.5, 60)],
    jr: Jr,
    ja: Ja,
    jw: Annotated[Number, Measure("", 0.05, 1)] = 1.0,
    srf: Annotated[Number, Measure("", 0.5, 400)] = 1.0,
    walls_apart: bool = False,
) -> TunnellingQuality:
    """Tunnelling quality index Q, and Q′, which leaves out water and stress."""
    jr = joint_roughness_number(jr, ja, walls_apart)
    block_size, friction, stress = np.maximum(rqd, 10) / jn, jr / ja, jw / srf
    q_prime = block_size * friction
    return TunnellingQuality(np.clip(q_prime * stress, 0.001, 1000), q_prime, block_size, friction, stress, jr)


@formula("unsupported-span", equation="2 ESR Q^0.4", source="Barton's Q system, second-hand", grade="published")
def unsupported_span(
    q: Annotated[Number, Measure("", 0.001, 1000)], esr: Annotated[Number, Measure("", 0.5, 5)]
) -> Length:
    """The widest opening that the Q system leaves without systematic support."""
    return 2 * esr * q**0.4
