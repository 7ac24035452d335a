"""How much of a bore lies in each of the logged soils, and how strong they are there."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ....formulas import Array, Measure, Rows, formula
from ...reference import judgement
from ..measures import Metres
from ..path.bore_path import Angle, Distance
from ..path.profile import profile_of, stations_of
from .borings import LOGGING_ERROR
from .strata import Section, Strata, section_of

Share = Annotated[float | None, Measure()]
POINTS = 100


@dataclass(frozen=True)
class Crossed:
    clay: Share = None
    silt: Share = None
    sand: Share = None
    gravel: Share = None
    rock: Share = None
    fill: Share = None
    peat: Share = None
    greatest: Share = None
    # Of the whole path. The others are shares of the part that is known.
    unclassified: Share = None
    # Where the logs give them, or they can be inferred.
    cohesion: Annotated[float | None, Measure("Pa")] = None
    friction_angle: Annotated[float | None, Measure("rad")] = None
    rock_strength: Annotated[float | None, Measure("Pa")] = None
    # On average along the path, to the nearest boring that goes so deep.
    boring_distance: Annotated[float | None, Measure("m")] = None
    # How far the deepest log goes below the path.
    logged_below: Annotated[float | None, Measure("m")] = None
    # The same, over what is usual.
    logged_enough: Share = None


@formula(
    "crossed-ground",
    equation=(
        "share along the stations, or along straight legs and a level run; with no angles, 0.6 × that in the lowest "
        "40% of the depth + 0.4 × that in the whole depth; peat counts as clay"
    ),
    grade="judgement",
    on_columns=False,
)
def crossed_ground(
    layers: Rows,
    depth: Distance = None,
    stations: Rows | None = None,
    surface: Rows | None = None,
    entry: Metres = None,
    length: Distance = None,
    entry_angle: Angle = None,
    exit_angle: Angle = None,
) -> Crossed:
    """The ground that the path crosses."""
    section, profile, start = section_of(layers, surface), profile_of(surface), entry or 0.0
    limits = judgement("hdd", "ground_crossed")
    along = (np.arange(POINTS) + 0.5) / POINTS
    z: Array | None = None
    if stations:
        points = stations_of(stations, surface)
        x = points[0][0] + along * np.ptp(points[0])
        z = np.interp(x, *points)
    elif length:
        x = start + along * length
        if depth and entry_angle and exit_angle:
            down = profile.at(start) + along * length * np.tan(entry_angle)
            up = profile.at(start + length) + (1 - along) * length * np.tan(exit_angle)
            z = np.minimum(np.minimum(down, up), depth)
    else:
        x = np.array([boring.chainage or 0.0 for boring in section.borings])
    strata = section.at(x)
    lowest = depth if z is None else float(z.max())
    if z is None:
        weights = _undrawn(section, strata, depth)
    else:
        reach = limits["wander"] * max(float(np.ptp(z)), 1)
        weights = _logged(section, strata, np.maximum(z - reach, np.minimum(profile.at(x), z)), z + reach) / (2 * reach)
    is_unknown = strata.is_of("unclassified")
    unknown, weights = np.where(is_unknown, weights, 0), np.where(is_unknown, 0, weights)
    distances = (
        section.distance_to_log(x, np.full(x.size, depth or -np.inf) if z is None else z)
        if stations or length
        else None
    )
    logged_enough = None
    if lowest and lowest > 0:
        logged_enough = (section.bottom - lowest) / min(limits["usual_below"], lowest / limits["depth_over_below"])
    always = {
        "unclassified": float(unknown.sum() / x.size),
        "boring_distance": None if distances is None else float(distances.mean()),
        "logged_below": None if lowest is None else section.bottom - lowest + LOGGING_ERROR,
        "logged_enough": logged_enough,
    }
    if weights.sum() < limits["least_logged"] * x.size:
        return Crossed(**always)

    def share_of(*soils: str) -> float:
        return float(weights[strata.is_of(*soils)].sum() / weights.sum())

    def mean_of(strength: Array, *soils: str) -> float | None:
        counted = np.where((strength > 0) & strata.is_of(*soils), weights * strata.logged, 0)
        return float(np.average(strength, weights=counted)) if counted.any() else None

    found = {soil: share_of(soil) for soil in ("silt", "sand", "gravel", "rock", "fill")}
    found["clay"] = share_of("clay", "peat")
    return Crossed(
        **found,
        **always,
        peat=share_of("peat"),
        greatest=max(found.values()),
        cohesion=mean_of(strata.cohesion, "clay", "peat"),
        friction_angle=mean_of(strata.friction_angle, "silt", "sand", "gravel", "fill"),
        rock_strength=mean_of(strata.rock_strength, "rock"),
    )


def _logged(section: Section, strata: Strata, upper: Array, lower: Array) -> Array:
    """The thickness of each layer between two depths, as far down as the logs go."""
    return strata.thickness(np.minimum(upper, section.bottom), np.minimum(lower, section.bottom))


def _undrawn(section: Section, strata: Strata, depth: float | None) -> Array:
    usual = judgement("hdd", "undrawn_path")
    # With no depth, any of the logged ground may be crossed.
    low, level_run = (depth, usual["level_run"]) if depth else (max(section.bottom, 1), 0.0)
    bottom = np.full(strata.top.shape[1], low)
    lowest, whole = (_logged(section, strata, share * bottom, bottom) / low for share in (1 - usual["lowest_part"], 0))
    return level_run * lowest / usual["lowest_part"] + (1 - level_run) * whole


@formula(
    "gravel-share",
    equation="thickness of gravel / logged thickness, from half the depth to the depth",
    on_columns=False,
)
def gravel_share(layers: Rows, depth: Annotated[float, Measure("m", 0)], surface: Rows | None = None) -> Share:
    """How much of the ground that a bore runs through is gravel."""
    section = section_of(layers, surface)
    x = np.array([boring.chainage or 0.0 for boring in section.borings])
    strata = section.at(x)
    crossed = _logged(section, strata, np.full(x.size, depth / 2), np.full(x.size, depth))
    return float(crossed[strata.is_of("gravel")].sum() / crossed.sum()) if crossed.any() else None
