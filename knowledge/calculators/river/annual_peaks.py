"""A flood distribution fitted to a gauge's annual peaks."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

import numpy as np

from ...findings import Finding
from ...formulas import Array, ImpossibleError, Rows
from ..reference import judgement

FEWEST_PEAKS, LONGEST_RECORD = 10, 300
# Martins and Stedinger's prior on the shape of the extreme value distribution: a beta from -0.5 to 0.5.
SHAPE_PRIOR = 6, 9


@dataclass(frozen=True)
class Gauge:
    """The peaks, largest first. If there are more years than peaks, the other years had smaller ones."""

    peaks: tuple[float, ...]
    years: int

    @classmethod
    def of_peaks(cls, rows: Rows) -> Self:
        cells = [dict(row) for row in rows]
        if not FEWEST_PEAKS <= len(cells) <= LONGEST_RECORD:
            raise ImpossibleError(
                Finding("river.peak_count", count=len(cells), fewest=FEWEST_PEAKS, most=LONGEST_RECORD)
            )
        for year, count in Counter(row["year"] for row in cells if "year" in row).items():
            if count > 1:
                raise ImpossibleError(Finding("river.year_twice", year=year))
        return cls(tuple(sorted((float(row["discharge"]) for row in cells), reverse=True)), len(cells))

    @classmethod
    def of_ranks(cls, periods: Array, discharges: Array) -> Self | None:
        """Ranked peaks have yearly chances in even steps of one in the record's length. A study's table has not."""
        if len(periods) < FEWEST_PEAKS:
            return None
        chances, ranks = np.sort(1 / periods), np.arange(len(periods))
        step, start = np.polyfit(ranks, chances, 1)
        is_even = np.abs(chances - start - step * ranks).max() < 0.15 * step * len(periods)
        if not (is_even and 0.3 * step < chances[0] < 2.1 * step):
            return None
        return cls(tuple(sorted(discharges.tolist(), reverse=True)), max(round(1 / step) - 1, len(periods)))


@lru_cache(16)
def fitted_floods(gauge: Gauge, periods: tuple[float, ...]) -> Array:
    """The flood of each return period, by two distributions that are weighed by how well they fit.

    Alone, the extreme value distribution falls far short on a flashy river.
    """
    from scipy import special, stats

    peaks, chances = np.array(gauge.peaks), 1 / np.array(periods)
    usual = judgement("river", "flood_records")
    threshold = peaks[min(int(gauge.years * (1 - usual["censored_share"])), peaks.size) - 1]
    kept = peaks[peaks >= threshold] if threshold else peaks[peaks > 0]
    if np.unique(kept).size < FEWEST_PEAKS / 2:
        raise ImpossibleError(Finding("river.peaks_alike"))
    smaller = gauge.years - kept.size
    extreme, extreme_fit = _fit(stats.genextreme, stats.beta(*SHAPE_PRIOR, -0.5), kept, smaller, chances)
    pearson, pearson_fit = _fit(stats.pearson3, stats.norm(0, usual["skew_doubt"]), np.log(kept), smaller, chances)
    share = special.expit(extreme_fit - pearson_fit + np.log(kept).sum())
    return np.asarray(share * extreme + (1 - share) * np.exp(pearson))


def _fit(family: Any, prior: Any, values: Array, smaller: int, chances: Array) -> tuple[Array, float]:
    """The value exceeded with each chance, and the log-likelihood. `smaller` counts the years below all `values`."""
    from scipy.optimize import minimize

    # A scale that one great flood does not change.
    spread = np.subtract(*np.quantile(np.unique(values), [0.75, 0.25]))
    scaled, usual = (values - values.min()) / spread, prior.mean()

    def misfit(guess: Array) -> float:
        shape = guess[0], guess[1], np.exp(guess[2])
        fit = family.logpdf(scaled, *shape).sum() + smaller * max(family.logcdf(0, *shape), -1e9)
        return float(-max(fit + prior.logpdf(guess[0]), -1e12))

    simplex = np.array([usual, 0, np.log(max(scaled.max() / 10, 1))]) + 0.2 * np.eye(4, 3)
    found = minimize(misfit, simplex[-1], method="Nelder-Mead", options={"initial_simplex": simplex, "maxiter": 2000})
    if not found.success:
        raise ImpossibleError(Finding("river.no_fit"))
    shape, location, log_scale = found.x
    passed = values.min() + spread * family.isf(chances, shape, location, np.exp(log_scale))
    return passed, float(-found.fun - prior.logpdf(usual) - values.size * np.log(spread))
