"""Extra cost and delay by simulation, with events that go together."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ...knowledge.evaluation.sample import ROWS
from ...knowledge.formulas import Array
from ...models.joint import Joint
from ..case import Case
from . import consequences

RUNS = 80 * ROWS
CONFIDENCES = (50, 80, 95)


@dataclass(frozen=True, eq=False)
class Contingency:
    """One value for each simulated job. Delays are added, as if no two overlapped."""

    costs: Array
    delays: Array

    def cost_at(self, confidence: float) -> float:
        return float(np.percentile(self.costs, confidence))

    def delay_at(self, confidence: float) -> float:
        return float(np.percentile(self.delays, confidence))


@dataclass(frozen=True, eq=False)
class Reserve:
    """The sum to hold: a percentile, or the mean where rare events put that higher."""

    CONFIDENCE: ClassVar[int] = 80

    runs: Contingency
    expected_loss: float

    @property
    def at_confidence(self) -> float:
        return self.runs.cost_at(self.CONFIDENCE)

    @property
    def amount(self) -> float:
        return max(self.at_confidence, self.expected_loss)

    @property
    def covers(self) -> float:
        """The share of jobs for which it is enough."""
        return float((self.runs.costs <= self.amount).mean())


def event_draws(
    joint: Joint, random: np.random.RandomState, shape: tuple[int, ...]
) -> Iterator[tuple[str, Array, Array]]:
    """Each event with its cost and delay on simulated jobs. The last axis is the sample's."""
    for event, happened in joint.draw(random, shape).items():
        sigma = consequences.log_spread(joint.pack, event)
        size = happened * random.lognormal(-(sigma**2) / 2, sigma, shape)
        yield event, size * consequences.cost(joint.columns, event), size * consequences.delay(joint.columns, event)


def simulate(case: Case) -> Contingency:
    """The same random numbers serve every case, so that before and after differ only by the plan."""
    shape = RUNS // ROWS, ROWS
    costs, delays = np.zeros(shape), np.zeros(shape)
    for _, cost, delay in event_draws(case.joint, np.random.RandomState(0), shape):
        costs += cost
        delays += delay
    return Contingency(costs.ravel(), delays.ravel())
