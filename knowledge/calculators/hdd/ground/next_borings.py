"""Where the next borings would tell the most."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

import numpy as np

from ....drawings import Listing
from ....findings import Finding
from ....formulas import Measure, formula
from ...reference import judgement
from ..estimates.likely_path import likely_path
from ..path.bore_path import Distance, Layout
from ..path.features import Feature, GroundModel, features_of
from .borings import borings_of
from .borings_table import WantedBoring, borings_table

Reach = Annotated[float, Measure("m", 0, 1000)]


@dataclass(frozen=True)
class Campaign:
    borings: Annotated[float | None, Measure()] = None
    wanted: tuple[WantedBoring, ...] = ()
    notes: tuple[Finding, ...] = ()

    def listings(self, units: str) -> tuple[Listing, ...]:
        return () if self.borings is None else (borings_table(self.wanted, self.notes),)


@formula(
    "next-borings",
    equation="a boring on each side of the crossing, none further apart than the spacing, and each below the path",
    source="Utility Magazine; the distance to keep from a feature is judgement",
    on_columns=False,
)
def next_borings(
    *,
    layout: Layout,
    site: GroundModel,
    density: Annotated[float, Measure("1/m", 1e-4, 1)],
    least_below: Reach,
    below: Reach,
    clear: Reach,
    drilled: Annotated[float | None, Measure()] = None,
    width: Distance = None,
) -> Campaign:
    """The borings that are still wanted."""
    if not (path := likely_path(layout)):
        return Campaign()
    x, spacing = path.chainage, 1 / density
    first, last = float(x[0]), float(x[-1])
    features = features_of(site, layout.surface, path)
    logs = borings_of(site.layers, layout.surface) if site.layers else ()
    placed = [(boring.chainage, boring) for boring in logs if boring.chainage is not None]

    # A boring speaks for the path on each side of it, as far as half the spacing.
    def deepest(at: float) -> float:
        return float(path.depth[np.abs(x - np.clip(at, first, last)) <= spacing / 2].max())

    known = [at for at, boring in placed if boring.bottom >= np.interp(at, x, path.depth) + least_below]
    near, wanted = spacing * judgement("hdd", "boring_logs")["near_in_spacings"], dict[float, Finding]()
    for at, boring in placed:
        if first <= at <= last and all(abs(at - other) > near for other in known):
            wanted[at] = Finding("ground.stops_short", boring=boring.called)
    main = max(features, key=lambda feature: feature.end - feature.start, default=None)
    half = min(width or (last - first) / 2, last - first) / 2
    start, end = (main.start, main.end) if main else ((first + last) / 2 - half, (first + last) / 2 + half)
    for side, edge, away in (("entry", start, -1), ("exit", end, 1)):
        if not any(-clear <= away * (at - edge) <= spacing / 2 for at in (*known, *wanted)):
            at = _beside(float(np.clip(edge + away * clear, first, last)), features, clear, away)
            wanted[at] = Finding(
                "ground.side_unlogged", side=side, of=main.name if main else Finding("ground.the_obstacle")
            )
    # Half a spacing beyond each end, so that no part of the path is further than that from a boring.
    edges = first - spacing / 2, last + spacing / 2
    for left, right in pairwise(sorted({*edges, *np.clip([*known, *wanted], *edges)})):
        for at in np.linspace(left, right, math.ceil((right - left) / spacing - 0.05) + 1)[1:-1]:
            place = _beside(float(np.clip(at, first, last)), features, clear, 0)
            wet = any(feature.traits["open_water"] and feature.start < place < feature.end for feature in features)
            wanted.setdefault(place, Finding("ground.long_stretch_over_water" if wet else "ground.long_stretch"))
    borings = (
        WantedBoring(at, deepest(at) + below - float(np.interp(at, x, path.ground)), wanted[at])
        for at in sorted(wanted)
    )
    notes = [Finding("ground.fewest_borings" if wanted else "ground.enough_borings")]
    if wanted and not placed and (drilled or site.layers):
        notes.append(Finding("ground.borings_not_placed"))
    if wanted and layout.lacks:
        notes.append(Finding("ground.chainages_from_sketch"))
    return Campaign(len(wanted), tuple(borings), tuple(notes))


def _beside(at: float, features: tuple[Feature, ...], clear: float, away: int) -> float:
    """No rig stands on a levee, a track or a road. `away` is the way to move, or 0 for the shorter."""
    barred = [(feature.start - clear, feature.end + clear) for feature in features if not feature.traits["wet"]]
    while inside := [span for span in barred if span[0] < at < span[1]]:
        away = away or (-1 if at < sum(inside[0]) / 2 else 1)
        at = inside[0][away > 0]
    return at
