"""What floods do to a buried crossing: the flood that uncovers it, the flood that can break it, and the chances.

Other floods are scaled from the design flood as in a wide channel of fixed width, by Manning's law. All the
fragility figures here are judgement: no set of crossings with known floods and outcomes was found to fit them on.
"""

from dataclasses import dataclass
from statistics import NormalDist
from typing import Annotated

import numpy as np

from ...formulas import Array, Measure, Number, formula
from ..reference import reference
from .free_span import Plain, Span, Velocity
from .river_bed import Discharge, Distance, Share, total_scour

# Powers of the discharge.
VELOCITY_POWER, SCOUR_POWER = 0.4, 2 / 3
# Floods are not scaled beyond this multiple of the design flood when a threshold is sought.
LARGEST_MULTIPLE = 5.0
LEAST_CHANCE = 1e-4
# The life's largest flood is described by its median and by this percentile on either side.
OUTER_SHARE = 0.95
_SCORES, _WEIGHTS = np.polynomial.hermite_e.hermegauss(9)

Speed = Annotated[Number, Measure("m/s", 0)]
OtherFlood = Annotated[Number, Measure("m^3/s", 0)]
LogOdds = Annotated[Number, Measure()]


@dataclass(frozen=True)
class Threshold:
    multiple: Plain
    vibration_multiple: Plain
    debris_multiple: Plain


@dataclass(frozen=True)
class Damage:
    exposure_log_odds: LogOdds
    vibration_log_odds: LogOdds
    debris_log_odds: LogOdds
    exposure: Share
    vibration: Share
    debris: Share
    by_bed_scour: Share
    by_bank_erosion: Share
    by_avulsion: Share


@formula(
    "exposing-flood",
    equation="the multiple m of the design flood at which total scour (general ∝ m^⅔) meets the cover and any "
    "armour moves (U ∝ m^0.4); 5 at most",
    grade="judgement",
)
def exposing_flood(
    cover: Distance,
    degradation: Distance,
    general_scour: Annotated[Number, Measure("m", 1e-6)],
    local_scour: Distance,
    velocity: Velocity,
    armour_velocity: Speed = 0.0,
    undermining_chance: Share = 1.0,
) -> Plain:
    """The flood that scours the bed down to the pipe, as a multiple of the design flood."""
    left = np.maximum(cover - degradation, 0)
    bare = (np.maximum(left / 2, left - local_scour) / general_scour) ** (1 / SCOUR_POWER)
    armoured = np.where(undermining_chance < 0.5, (armour_velocity / velocity) ** (1 / VELOCITY_POWER), 0)
    return np.minimum(np.maximum(bare, armoured), LARGEST_MULTIPLE)


@formula(
    "flood-threshold",
    equation="max(exposing flood, min((vibration span / L)^5, (debris or stress span / L)^2.5)); 5 at most. "
    "A span beyond the stress span is overloaded in any flood",
    grade="judgement",
)
def flood_threshold(
    exposing_multiple: Plain,
    span: Annotated[Number, Measure("m", 0.1)],
    vibration_span: Span = 0.0,
    debris_span: Span = 0.0,
    stress_span: Span = np.inf,
) -> Threshold:
    """The flood that both uncovers the pipe and overloads its span, as a multiple of the design flood."""
    # A critical span goes as U^-0.5, and the span that drag yields as 1/U.
    vibration = np.minimum((vibration_span / span) ** (2 / VELOCITY_POWER), LARGEST_MULTIPLE)
    debris = np.minimum((np.minimum(debris_span, stress_span) / span) ** (1 / VELOCITY_POWER), LARGEST_MULTIPLE)
    # Weight and pressure do not ease in a smaller flood.
    debris = np.where(span > stress_span, 0, debris)
    return Threshold(np.maximum(exposing_multiple, np.minimum(vibration, debris)), vibration, debris)


def _fragility(demand: Number, capacity: Number, curve: str = "pipe") -> Number:
    """Even odds where the demand meets the capacity; certain where there is no capacity."""
    steepness = int(reference("river", "fragility_curves")[curve]["power"])
    return 1 / (1 + (capacity / np.maximum(demand, 1e-9)) ** steepness)


def _log_odds(chance: Number) -> Array:
    bounded = np.clip(chance, LEAST_CHANCE, 1 - LEAST_CHANCE)
    return np.asarray(np.log(bounded / (1 - bounded)))


def _floods(design: Number, low: Number, median: Number, high: Number) -> list[tuple[float, Number]]:
    """The floods to average over, as weights and multiples of the design flood."""
    if not np.any(median):
        return [(1.0, 1.0)]
    outer = NormalDist().inv_cdf(OUTER_SHARE)
    return [
        (weight, np.where(median > 0, median / design * np.divide(side, median) ** (abs(score) / outer), 1))
        for score, weight in zip(_SCORES, _WEIGHTS / _WEIGHTS.sum(), strict=True)
        for side in [np.maximum(high, median) if score > 0 else np.where(low > 0, low, median)]
    ]


@formula(
    "flood-damage",
    equation="exposure = 1 − (1 − bed)(1 − bank)(1 − avulsion);  vibration = exposure × (0.15 in line + 0.35 across);  "
    "debris = exposure × 0.4 yield;  odds = (scour / cover)⁴, (retreat / setback)³, (span / its limit)⁴",
    grade="judgement",
)
def flood_damage(
    design_flood: Discharge,
    velocity: Velocity,
    cover: Distance,
    degradation: Distance,
    general_scour: Distance,
    local_scour: Distance,
    bank_retreat: Distance,
    setback: Distance,
    avulsion_chance: Share,
    span: Span,
    inline_span: Span = 0.0,
    crossflow_span: Span = 0.0,
    debris_span: Span = 0.0,
    deep_under_floodplain: Share = 0.0,
    armour_velocity: Speed = 0.0,
    undermining_chance: Share = 1.0,
    low_flood: OtherFlood = 0.0,
    median_flood: OtherFlood = 0.0,
    high_flood: OtherFlood = 0.0,
    stress_span: Span = np.inf,
    floodplain_reach: Plain = 1.0,
    lateral_span: Span = 0.0,
) -> Damage:
    """The chances that the pipe is uncovered and broken: in the design flood, or in the largest flood of its life."""
    outcomes = reference("river", "flood_outcomes")
    breaks = outcomes["breaks"]
    bank = _fragility(bank_retreat, setback, "bank")
    deep = np.where(floodplain_reach >= 1, deep_under_floodplain, 0)
    new_channel = avulsion_chance * (1 - (1 - outcomes["new_channel"]["reaches_deep_pipe"]) * deep)

    def in_flood(multiple: Number) -> tuple[Number, ...]:
        faster = multiple**VELOCITY_POWER
        moved = _fragility(velocity * faster, armour_velocity, "armour")
        scour = total_scour(degradation, general_scour * multiple**SCOUR_POWER, local_scour)
        bed = _fragility(scour, cover) * (1 - (1 - moved) * (1 - undermining_chance))
        avulsion = 1 - (1 - new_channel) ** multiple
        lateral = 1 - (1 - bank) * (1 - avulsion)
        exposed: Number = 0.0
        shaken: Number = 0.0
        dragged: Number = 0.0
        # Supports under today's channel do not hold the pipe where the river moves to.
        for chance, length in ((lateral, np.maximum(span, lateral_span)), (bed * (1 - lateral), span)):
            inline, crossflow = (_fragility(length * faster**0.5, limit) for limit in (inline_span, crossflow_span))
            yielding = _fragility(length, np.minimum(debris_span / faster, stress_span))
            exposed = exposed + chance
            shaken = shaken + chance * (breaks["inline"] * inline + breaks["crossflow"] * crossflow)
            dragged = dragged + chance * breaks["debris"] * yielding
        return exposed, shaken, dragged, bed, avulsion

    means: list[Number] = [0.0] * 5
    for weight, multiple in _floods(design_flood, low_flood, median_flood, high_flood):
        means = [mean + weight * chance for mean, chance in zip(means, in_flood(multiple), strict=True)]
    exposure, vibration, debris, bed, avulsion = means
    return Damage(
        _log_odds(exposure), _log_odds(vibration), _log_odds(debris), exposure, vibration, debris, bed, bank, avulsion
    )
