"""Tells a real rise in a gauge from noise, from a spike and from a wrong assumption.

The reading is fitted, joint by joint, to the shapes that the physics gives it. The fit learns only from quiet joints,
so a wrong mud weight is taken up and a pack-off is not. No joint's result depends on any that come after it.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ....formulas import Array

# The scatter of a reading, as a share of it: before the log shows its own, and the least that is believed.
FIRST_SCATTER, LEAST_SCATTER, SCATTER_WORTH = 0.04, 0.012, 4
# In standard deviations: a reading that is set aside, and one that confirms a rise.
SUSPECT, SURE = 2.2, 3.2
# How fast the fit may drift, as a share of its first doubt for each joint.
DRIFT = 0.02
# A rise is over after so many quiet joints. One that holds level for so many is the new normal.
QUIET_JOINTS, LEVEL_JOINTS = 3, 10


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

    def excess_ahead(self, readings: Array, joints: Array) -> Array:
        """So many joints on: a rise that stands goes on at the rate of its last few."""
        if not self.standing:
            return np.zeros(joints.size)
        excess = readings - self.expected
        places = [at for at in range(self.rises[-1].first, readings.size) if np.isfinite(excess[at])][-6:]
        rate = float(np.median(np.diff(excess[places]) / np.diff(places))) if len(places) > 2 else 0.0
        return np.asarray(max(excess[places[-1]], 0) + max(rate, 0) * joints)


class _Fit:
    """Bayesian least squares, a joint at a time."""

    def __init__(self, weights: Array, doubts: Array) -> None:
        self.weights, self.first_doubt = weights.astype(float), np.diag(doubts.astype(float) ** 2)
        self.doubt, self.misses = self.first_doubt.copy(), [FIRST_SCATTER] * SCATTER_WORTH

    def noise(self, expected: float, floor: float) -> float:
        scatter = max(float(np.sqrt(np.mean(np.square(self.misses[-40:])))), LEAST_SCATTER)
        return float(np.hypot(scatter * expected, floor))

    def expect(self, shapes: Array, floor: float) -> tuple[float, float]:
        """A reading, and its standard deviation."""
        expected = float(shapes @ self.weights)
        return expected, float(np.sqrt(shapes @ self.doubt @ shapes + self.noise(expected, floor) ** 2))

    def learn(self, shapes: Array, reading: float, floor: float) -> None:
        expected, spread = self.expect(shapes, floor)
        # A miss says nothing of the scatter while the fit itself is in doubt.
        if spread < 1.5 * self.noise(expected, floor):
            self.misses.append(abs(reading - expected) / max(expected, 10 * floor))
        gain = self.doubt @ shapes / spread**2
        self.weights = self.weights + gain * (reading - expected)
        self.doubt = self.doubt - np.outer(gain, gain) * spread**2 + DRIFT**2 * self.first_doubt

    def start_afresh(self) -> None:
        self.doubt = self.first_doubt.copy()


def watch(readings: Array, shapes: Array, weights: Array, doubts: Array, least_rise: float, floor: float) -> Trend:
    """`shapes` has a row for each joint, and `weights` and `doubts` are what is believed of each before the log.

    A rise is two readings running that are too high, the later by `least_rise` of what was expected. `floor` is the
    gauge's own step.
    """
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
        if excess > max(SUSPECT * spread, least / 2):
            high, quiet, low = [*high, at], 0, 0
            if is_rising:
                rises[-1] = rises[-1]._replace(last=at)
            elif len(high) > 1 and excess > max(SURE * spread, least):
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
        spikes += (
            high
            if len(high) == 1 and not is_rising and readings[high[0]] > (1 + 2 * least_rise) * expected[high[0]]
            else []
        )
        high, quiet, low = [], quiet + 1, (low + 1) * (excess < -SURE * spread)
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
