"""The ground surface along the line. Every depth is below the ground at chainage 0."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ....findings import Finding, Length, Named
from ....formulas import Array, ImpossibleError, Number, Rows

SURVEY_ERROR = 0.5  # m


@dataclass(frozen=True, eq=False)
class Profile:
    chainage: Array
    depth: Array
    # The elevation from which depths are measured, if the survey has elevations.
    datum: float | None = None

    def at(self, chainage: Number) -> Array:
        """Level beyond its ends."""
        return np.asarray(np.interp(chainage, self.chainage, self.depth))

    def depth_of(self, elevation: Number, answer: str) -> Number:
        if self.datum is None:
            raise ImpossibleError(Finding("path.no_datum", answer=Named(answer)))
        return self.datum - elevation


LEVEL = Profile(np.zeros(1), np.zeros(1))


def column(rows: Rows, name: str, default: float = math.nan) -> Array:
    return np.array([dict(row).get(name, default) for row in rows], float)


def _points(rows: Rows, table: str, least: int) -> tuple[Array, Array, Array]:
    """Chainages, depths and elevations. One of the last two is whole."""
    x, depth, elevation = (column(rows, name) for name in ("chainage", "depth", "elevation"))
    if len(x) < least:
        raise ImpossibleError(Finding("path.too_few_rows", table=Named(table), least=least))
    if (backward := np.flatnonzero(np.diff(x) <= 0)).size:
        raise ImpossibleError(Finding("path.chainage_falls", table=Named(table), row=int(backward[0]) + 2))
    if np.isnan(depth).any() and np.isnan(elevation).any():
        raise ImpossibleError(Finding("path.depths_and_elevations", table=Named(table)))
    return x, depth, elevation


@lru_cache(maxsize=16)
def profile_of(rows: Rows | None) -> Profile:
    if not rows:
        return LEVEL
    x, depth, elevation = _points(rows, "ground_surface", 2)
    if np.isfinite(elevation).all():
        datum = float(np.interp(0, x, elevation))
        if (np.abs(depth - (datum - elevation)) > SURVEY_ERROR).any():
            raise ImpossibleError(Finding("path.surface_columns_disagree"))
        return Profile(x, datum - elevation, datum)
    if abs(at_start := np.interp(0, x, depth)) > SURVEY_ERROR:
        raise ImpossibleError(Finding("path.surface_datum", depth=Length(float(at_start))))
    return Profile(x, depth)


@lru_cache(maxsize=16)
def stations_of(rows: Rows, surface: Rows | None) -> tuple[Array, Array]:
    """The chainages and depths of a path."""
    x, depth, elevation = _points(rows, "path_stations", 3)
    if np.isnan(depth).any() or (np.isfinite(elevation).all() and profile_of(surface).datum is not None):
        return x, np.asarray(profile_of(surface).depth_of(elevation, "path_stations"))
    return x, depth
