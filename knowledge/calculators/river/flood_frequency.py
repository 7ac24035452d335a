"""A river's flood frequencies: the largest flood of a service life, and the chance of reaching a given one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

import numpy as np

from ...charts import Chart
from ...findings import Finding
from ...formulas import ImpossibleError, Measure, Rows, formula
from ..reference import judgement
from .annual_peaks import Gauge, fitted_floods
from .flood_chart import flood_chart
from .flood_damage import LARGEST_MULTIPLE, OUTER_SHARE

YEAR = 365.25 * 86_400
TABULATED = (1.01, 1.1, 1.25, 1.5, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 3000, 10_000)  # years

Flood = Annotated[float | None, Measure("m^3/s", 0)]
Life = Annotated[float | None, Measure("s", YEAR, 200 * YEAR)]
Multiple = Annotated[float | None, Measure("", 0, LARGEST_MULTIPLE)]
Chance = Annotated[float | None, Measure("", 0, 1)]


class FloodCurve:
    """Log discharge against the Gumbel variate: straight between the rows, and continued beyond both ends."""

    def __init__(self, floods: Rows, peaks: Rows = ()) -> None:
        """A study's flood frequencies outrank annual peaks."""
        if floods:
            rows = sorted((float(row["return_period"]) / YEAR, float(row["discharge"])) for row in map(dict, floods))
            self.periods, self.discharges = (np.array(column) for column in zip(*rows, strict=True))
            self.gauge = Gauge.of_ranks(self.periods, self.discharges)
            _check(rows, may_tie=bool(self.gauge))
        else:
            self.gauge = Gauge.of_peaks(peaks)
        if self.gauge:
            fitted = fitted_floods(self.gauge, TABULATED)
            self.periods, self.discharges = np.array(TABULATED)[fitted > 0], fitted[fitted > 0]
        self.has_unused_peaks = bool(floods and peaks)
        # Measured floods often tie. Each discharge keeps its shortest return period.
        _, first = np.unique(self.discharges, return_index=True)
        self._variates = [-math.log(-math.log1p(-1 / period)) for period in self.periods[first]]
        self._logs = np.log(self.discharges[first]).tolist()
        limits = judgement("river", "flood_records")
        is_short = len(first) > 3 and self.periods[-1] < limits["short_record_years"]
        if not self.gauge and (len(first) > limits["most_fitted_rows"] or is_short):
            # The two largest peaks of a record may lie close by chance, and would flatten all that is rarer.
            last, top = self._variates[-1], self._logs[-1]
            starts = (0, len(first) // 2, -2)
            slope = max(np.polyfit(self._variates[start:], self._logs[start:], 1)[0] for start in starts)
            self._variates.append(last + 1)
            self._logs.append(top + float(slope))

    def basis(self, largest: float) -> Iterator[Finding]:
        """What a reader should know of floods up to this one."""
        limits = judgement("river", "flood_records")
        if self.has_unused_peaks:
            yield Finding("river.peaks_unused")
        if self.gauge:
            is_beyond = largest > self.gauge.peaks[0]
            yield Finding("river.fitted_and_extrapolated" if is_beyond else "river.fitted", years=self.gauge.years)
            if self.gauge.peaks[0] > limits["outlying_peak"] * self.gauge.peaks[1]:
                yield Finding("river.outlying_peak", times=limits["outlying_peak"])
            if self.gauge.years < limits["short_record_years"]:
                yield Finding("river.short_record")
        elif largest > self.discharges[-1]:
            yield Finding("river.table_extrapolated", years=float(self.periods[-1]))

    def largest(self, years: float, share: float) -> float:
        """The flood that is not exceeded in so many years, with a chance of `share`."""
        return math.exp(_along(-math.log(-math.log(share) / years), self._variates, self._logs))

    def chance(self, discharge: float, years: float = 1) -> float:
        """Of at least one flood this large, with each year independent of the others."""
        variate = _along(math.log(max(discharge, 1e-9)), self._logs, self._variates)
        return -math.expm1(-years * math.exp(-max(variate, -30)))


def _check(rows: list[tuple[float, float]], may_tie: bool) -> None:
    """Each row is a return period and its discharge, commonest first."""
    if len(rows) < 2:
        raise ImpossibleError(Finding("river.too_few_floods"))
    if rows[0][0] <= 1 or rows[0][1] <= 0:
        raise ImpossibleError(Finding("river.flood_not_positive"))
    if any((rare[0] == common[0] and not may_tie) or rare[1] < common[1] for common, rare in pairwise(rows)):
        raise ImpossibleError(Finding("river.floods_out_of_order"))
    if rows[0][1] == rows[-1][1]:
        raise ImpossibleError(Finding("river.floods_alike"))


def _along(x: float, xs: list[float], ys: list[float]) -> float:
    upper = min(max(int(np.searchsorted(xs, x)), 1), len(xs) - 1)
    return ys[upper] + (x - xs[upper]) * (ys[upper] - ys[upper - 1]) / (xs[upper] - xs[upper - 1])


@dataclass(frozen=True)
class LargestFlood:
    median_flood: Flood = None
    low_flood: Flood = None
    high_flood: Flood = None
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class LifeChance:
    vulnerable_flood: Flood = None
    exposing_flood: Flood = None
    return_period: Annotated[float | None, Measure("s")] = None
    life_chance: Chance = None
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()
    curve: FloodCurve | None = None

    def charts(self) -> tuple[Chart, ...]:
        return (flood_chart(self.curve.periods, self.curve.discharges, self.vulnerable_flood),) if self.curve else ()


@formula(
    "largest-flood",
    equation="P(largest ≤ Q) = (1 − 1 / T(Q))^years, at 50%, 5% and 95%",
    on_columns=False,
)
def largest_flood(floods: Rows = (), life: Life = None, peaks: Rows = ()) -> LargestFlood:
    """The largest flood of a service life."""
    if not (floods or peaks):
        return LargestFlood(assumptions=(Finding("river.no_frequencies"),))
    curve = FloodCurve(floods, peaks)
    if life is None:
        return LargestFlood(unchecked=(Finding("river.no_life"),))
    years = life / YEAR
    median, low, high = (curve.largest(years, share) for share in (0.5, 1 - OUTER_SHARE, OUTER_SHARE))
    return LargestFlood(median, low, high, (Finding("river.over_life", years=years), *curve.basis(high)))


@dataclass(frozen=True)
class FloodOfPeriod:
    discharge: Flood = None


@formula("flood-of-period", equation="Q at which the yearly chance is 1 / T", on_columns=False)
def flood_of_period(
    return_period: Annotated[float, Measure("s", 2 * YEAR)], floods: Rows = (), peaks: Rows = ()
) -> FloodOfPeriod:
    """The flood of a return period, from a table of flood frequencies or a gauge's annual peaks."""
    return FloodOfPeriod(FloodCurve(floods, peaks).largest(1, 1 - YEAR / return_period) if floods or peaks else None)


@formula(
    "life-chance",
    equation="Q = multiple × design flood;  chance = 1 − (1 − 1 / T(Q))^years",
    on_columns=False,
)
def life_chance(
    design_flood: Annotated[float, Measure("m^3/s", 0.1)],
    vulnerable_multiple: Multiple = None,
    exposing_multiple: Multiple = None,
    floods: Rows = (),
    life: Life = None,
    peaks: Rows = (),
) -> LifeChance:
    """The flood at which a crossing becomes vulnerable, and the chance of meeting it."""
    curve = FloodCurve(floods, peaks) if floods or peaks else None
    if exposing_multiple == LARGEST_MULTIPLE:
        return LifeChance(assumptions=(Finding("river.never_exposed", times=LARGEST_MULTIPLE),), curve=curve)
    exposing = None if exposing_multiple is None else exposing_multiple * design_flood
    if vulnerable_multiple is None:
        return LifeChance(exposing_flood=exposing, unchecked=(Finding("river.vulnerable_unknown"),), curve=curve)
    if vulnerable_multiple == LARGEST_MULTIPLE:
        return LifeChance(
            exposing_flood=exposing,
            assumptions=(Finding("river.never_overloaded", times=LARGEST_MULTIPLE),),
            curve=curve,
        )
    flood = vulnerable_multiple * design_flood
    if not curve or life is None:
        return LifeChance(flood, exposing, curve=curve)
    yearly, rarest = curve.chance(flood), judgement("river", "flood_records")["rarest_years"]
    if yearly < 1 / rarest:
        return LifeChance(flood, exposing, assumptions=(Finding("river.too_rare", years=rarest),), curve=curve)
    assumptions = [Finding("river.bed_scour_alone")]
    if not curve.discharges[0] <= flood <= curve.discharges[-1]:
        assumptions.append(Finding("river.vulnerable_extrapolated"))
    return LifeChance(flood, exposing, YEAR / yearly, curve.chance(flood, life / YEAR), tuple(assumptions), curve=curve)
