"""The pressure window as a crew and a regulator read it: by station, and by weak stretch."""

from collections.abc import Iterator

import numpy as np

from ....arrays import Ranks
from ....drawings import Listing, Series, Words
from ....findings import Finding, Share
from ....formulas import Array
from ...reference import judgement
from .confinement import Confinement, Mask
from .mud_returns import Needed

STATIONS = 24
FOOT = 0.3048  # m
# The most by which a straight line between two stations may overstate the allowed pressure.
MISREAD = 0.02


def pressure_tables(
    soil: Confinement, needed: Needed, required: Array, casing: float, units: str
) -> tuple[Listing, ...]:
    """`required` is the safety factor at each station, and NaN in the end zones and the casing."""
    x, later = soil.path.chainage, np.max([np.zeros_like(needed.pilot), *needed.later.values()], axis=0)
    factor = np.minimum(soil.limit / np.maximum(needed.pilot, 1), soil.reamed_limit / np.maximum(later, 1))
    margin, is_cased = np.nan_to_num(factor / required, nan=np.inf), needed.from_rig <= casing
    close = judgement("hdd", "pressure_checks")["close_margin"]
    is_end = np.isnan(required) & ~is_cased
    weak = list(_runs(margin < close))
    spans = [np.arange(x.size)[feature.under(x)] for feature in soil.features]
    least = [span[margin[span].argmin()] for span in (*spans, *weak, np.arange(x.size))]
    places = _round_stations(x, FOOT if units == "us" else 1.0)
    for station in (*least, *(run[end] for run in _runs(~np.isnan(required)) for end in (0, -1))):
        places = np.union1d(places[np.abs(places - x[station]) >= 0.9], x[[station]])
    for limit in (soil.limit, soil.reamed_limit):
        places = _with_dips(places, x, limit / required)
    at = np.abs(x[:, None] - places).argmin(axis=0)

    def under(stations: Ranks) -> str:
        first, last = x[stations[[0, -1]]]
        return ", ".join(
            feature.name for feature in soil.features if feature.start <= last + 1 and feature.end >= first - 1
        )

    def remark(station: int) -> Finding | str:
        if is_cased[station] and casing > 0:
            return Finding("mud.in_casing")
        if is_end[station] or is_cased[station]:
            return Finding("mud.in_end_zone")
        if margin[station] < close:
            return Finding("mud.over_limit" if margin[station] < 1 else "mud.close_to_limit")
        return ""

    stages = [
        ("pilot", needed.pilot, soil.limit),
        *([("later passes", later, soil.reamed_limit)] if needed.later else []),
    ]
    pressures = (
        Series(f"{what}, {stage}", "kPa", 0, values[at])
        for stage, wanted, limit in stages
        for what, values in (("Expected", wanted), ("Allowed", limit / required))
    )
    stations = Listing(
        "Allowable pressure by station",
        (
            Series("Chainage", "m", 0, places),
            Series("Drilled from the rig", "m", 0, np.interp(places, x, needed.from_rig)),
            Words("Under", tuple(under(at[[row]]) for row in range(at.size))),
            Series("Cover", "m", 1, soil.path.cover[at]),
            *pressures,
            Words("Remark", tuple(map(remark, at))),
        ),
        (Finding("mud.reading_the_schedule"),),
    )
    runs = sorted([*weak, *_runs(is_end)], key=lambda run: run[0])
    worst = np.array([run[(factor if is_end[run[0]] else margin)[run].argmin()] for run in runs], int)
    stretches = Listing(
        "The weak stretches",
        (
            Series("From", "m", 0, np.array([x[run[0]] for run in runs])),
            Series("To", "m", 0, np.array([x[run[-1]] for run in runs])),
            Words("Under", tuple(map(under, runs))),
            Series("Safety factor", "", 2, np.where(is_end[worst], np.nan, factor[worst])),
            Series("Required", "", 2, required[worst]),
            Words("Remark", tuple(map(remark, worst))),
        ),
        () if weak else (Finding("mud.no_weak_stretch", spare=Share(close - 1)),),
    )
    return stretches, stations


def _with_dips(places: Array, x: Array, allowed: Array) -> Array:
    """With more stations, until a straight line between two of them nowhere allows too much."""
    for _ in range(STATIONS):
        read = np.interp(x, places, allowed[np.abs(x[:, None] - places).argmin(axis=0)])
        if (over := np.nan_to_num(read / allowed)).max() < 1 + MISREAD:
            break
        places = np.union1d(places, x[[over.argmax()]])
    return places


def _runs(mask: Mask) -> Iterator[Ranks]:
    inside = np.flatnonzero(mask)
    return (run for run in np.split(inside, np.flatnonzero(np.diff(inside) > 1) + 1) if run.size)


def _round_stations(x: Array, unit: float) -> Array:
    steps = np.outer(10.0 ** np.arange(5), [1, 2, 2.5, 5]).ravel() * unit
    step = steps[np.searchsorted(steps, np.ptp(x) / STATIONS)]
    return np.arange(np.floor(x[0] / step) + 1, np.ceil(x[-1] / step)) * float(step)
