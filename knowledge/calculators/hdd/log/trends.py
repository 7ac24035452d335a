"""Tells a real rise in a gauge from noise, from a spike and from a wrong assumption.

The reading is fitted, joint by joint, to the shapes that the physics gives it. The fit learns only from quiet joints,
so a wrong mud weight is taken up and a pack-off is not. No joint's result depends on any that come after it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ....findings import Figure, Finding
from ....formulas import Array
from ....logs import Episode, RunReading
from ...reference import reference
from .place import joints_at

RULES = reference("hdd", "log_trends")["usual"]
QUIET_JOINTS, LEVEL_JOINTS = int(RULES["quiet_joints"]), int(RULES["level_joints"])


class Rise(NamedTuple):
    first: int
    last: int
    known_at: int


@dataclass(frozen=True, eq=False)
class Trend:
    # What each joint should have read, from the quiet ones before it.
    expected: Array
    rises: list[Rise]
    spikes: list[int]
    standing: bool | None
    # The weight of each shape, and the number of joints that taught it.
    weights: Array
    learnt_from: int

    @property
    def can_forecast(self) -> bool:
        return self.learnt_from >= RULES["forecast_after_joints"]

    def excess_ahead(self, readings: Array, joints: Array) -> Array:
        """So many joints on: a rise that stands goes on at the rate of its last few."""
        if not self.standing:
            return np.zeros(joints.size)
        excess = readings - self.expected
        places = [at for at in range(self.rises[-1].first, readings.size) if np.isfinite(excess[at])]
        places = places[-int(RULES["rate_joints"]) :]
        rate = float(np.median(np.diff(excess[places]) / np.diff(places))) if len(places) > 2 else 0.0
        return np.asarray(max(excess[places[-1]], 0) + max(rate, 0) * joints)


class _Fit:
    """Bayesian least squares, a joint at a time."""

    def __init__(self, weights: Array, doubts: Array) -> None:
        self.weights, self.first_doubt = weights.astype(float), np.diag(doubts.astype(float) ** 2)
        self.doubt, self.misses = self.first_doubt.copy(), [RULES["first_scatter"]] * int(RULES["first_scatter_joints"])

    def noise(self, expected: float, floor: float) -> float:
        recent = self.misses[-int(RULES["scatter_joints"]) :]
        scatter = max(float(np.sqrt(np.mean(np.square(recent)))), RULES["least_scatter"])
        return float(np.hypot(scatter * expected, floor))

    def expect(self, shapes: Array, floor: float) -> tuple[float, float]:
        """A reading, and its standard deviation."""
        expected = float(shapes @ self.weights)
        return expected, float(np.sqrt(shapes @ self.doubt @ shapes + self.noise(expected, floor) ** 2))

    def learn(self, shapes: Array, reading: float, floor: float) -> None:
        expected, spread = self.expect(shapes, floor)
        # A miss says nothing of the scatter while the fit itself is in doubt.
        if spread < RULES["settled_spread"] * self.noise(expected, floor):
            self.misses.append(abs(reading - expected) / max(expected, 10 * floor))
        gain = self.doubt @ shapes / spread**2
        self.weights = self.weights + gain * (reading - expected)
        self.doubt = self.doubt - np.outer(gain, gain) * spread**2 + RULES["drift"] ** 2 * self.first_doubt

    def start_afresh(self) -> None:
        self.doubt = self.first_doubt.copy()


def watch(readings: Array, shapes: Array, prior: str, least_rise: float, floor: float) -> Trend:
    """`shapes` has a row for each joint, and `prior` is the row of log_priors with what is believed of each shape.

    A rise is two readings running that are too high, the later by `least_rise` of what was expected. `floor` is the
    gauge's own step.
    """
    weights, doubts = (np.array([*reference("hdd", "log_priors")[row].values()]) for row in (prior, f"{prior}_doubt"))
    fit, expected = _Fit(weights, doubts), np.full(readings.size, np.nan)
    rises: list[Rise] = []
    spikes: list[int] = []
    high: list[int] = []
    is_rising, quiet, low, learnt, lately = False, 0, 0, 0, 0.0
    for at, reading in enumerate(readings.tolist()):
        expected[at], spread = fit.expect(shapes[at], floor)
        if np.isnan(reading):
            continue
        excess, least = reading - expected[at], least_rise * max(expected[at], 0)
        # A reading that only fails to fall as it was expected to is no rise.
        if excess > 0 and learnt:
            excess = max(min(excess, reading - lately), 0)
        if excess > max(RULES["suspect"] * spread, least / 2):
            high, quiet, low = [*high, at], 0, 0
            if is_rising:
                rises[-1] = rises[-1]._replace(last=at)
            elif len(high) > 1 and excess > max(RULES["sure"] * spread, least):
                is_rising = True
                rises.append(Rise(high[-3:][0], at, at))
            if len(high) >= LEVEL_JOINTS and _is_level(
                (readings - expected)[high[-LEVEL_JOINTS:]], fit.noise(reading, floor)
            ):
                fit.start_afresh()
                for earlier in high[-LEVEL_JOINTS:]:
                    fit.learn(shapes[earlier], readings[earlier], floor)
                high = []
            continue
        if len(high) == 1 and not is_rising and readings[high[0]] > (1 + 2 * least_rise) * expected[high[0]]:
            spikes += high
        high, quiet = [], quiet + 1
        low = low + 1 if excess < -RULES["sure"] * spread else 0
        is_rising = is_rising and quiet < QUIET_JOINTS
        if low > 1:
            fit.start_afresh()
        if low != 1:
            fit.learn(shapes[at], reading, floor)
            learnt, lately = learnt + 1, (reading + lately) / 2 if learnt else reading
    unsettled = high or np.isnan(readings[-1]) or np.isfinite(readings).sum() < QUIET_JOINTS
    return Trend(expected, rises, spikes, True if is_rising else None if unsettled else False, fit.weights, learnt)


def _is_level(excess: Array, noise: float) -> bool:
    half = excess.size // 2
    return bool(np.median(excess[half:]) - np.median(excess[:half]) < noise)


def report_trend(
    reading: RunReading, sign: str, gauge: str, shown: Callable[[float], Figure], measured: Array, trend: Trend
) -> None:
    """Adds a gauge's rises to the reading as this sign, and notes its spikes."""
    for first, last, known_at in trend.rises:
        worst = first + int(np.nanargmax((measured - trend.expected)[first : last + 1]))
        rose = Finding("log.rose", gauge=gauge, measured=shown(measured[worst]), expected=shown(trend.expected[worst]))
        reading.episodes.append(Episode(sign, first, last, known_at, rose))
    reading.standing[sign] = trend.standing
    if trend.spikes:
        reading.notes.append(Finding("log_notes.spikes", gauge=gauge, joints=joints_at(reading.run, trend.spikes[-8:])))
    if trend.standing is None and measured[-1] > trend.expected[-1] and trend.learnt_from >= QUIET_JOINTS:
        reading.ahead.append(Finding("log.last_is_high", gauge=gauge))
