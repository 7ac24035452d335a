"""The rules that judge an event from its forecast, the same for every pack.

Each is written once, as a function of a `Judgement`. `judge` applies them to columns. For one project experta fires
them, in productions.py, and keeps the trail.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ...data.projects.project import Override
from ...data.settings import RATINGS, Settings
from ...knowledge.arrays import Flags, Ranks
from ..risk.forecasts import Forecast, band


@dataclass
class Judgement:
    """One event: what is known of it, and what the rules have concluded so far. Ratings are positions in RATINGS."""

    forecast: Forecast
    settings: Settings
    override: Override | None
    matrix_rating: Ranks = field(init=False)
    rating: Ranks = field(init=False)
    above_tolerance: Flags = field(init=False)

    @property
    def rating_to_tolerate(self) -> Ranks:
        """An override counts, unless it would lower a risk to life."""
        return np.maximum(self.rating, self.matrix_rating * self.forecast.impact.threatens_life)

    @property
    def is_rated_above(self) -> Flags:
        """By its rating alone. A check that fails also puts an event above tolerance."""
        return self.rating_to_tolerate > RATINGS.index(self.settings.tolerance)


@dataclass(frozen=True)
class JudgingRule:
    id: str
    because: str
    apply: Callable[[Judgement], None]


def _rate(event: Judgement) -> None:
    matrix, forecast = event.settings.matrix, event.forecast
    levels = np.array([[RATINGS.index(rating) for rating in row] for row in matrix.ratings])
    likelihood = band(forecast.probability, matrix.likelihood)
    event.rating = event.matrix_rating = levels[likelihood - 1, forecast.impact.worst_class - 1] * forecast.live


def _override(event: Judgement) -> None:
    if event.override:
        event.rating = RATINGS.index(event.override.rating) * event.forecast.live


def _weigh(event: Judgement) -> None:
    event.above_tolerance = event.is_rated_above | event.forecast.suspect


RATE = JudgingRule(
    "rate_event", "The risk matrix rates an event by its likelihood band and its worst class of impact.", _rate
)
OVERRIDE = JudgingRule(
    "override_rating",
    "An engineer has set this rating, by name and with a reason. It cannot excuse a risk to life.",
    _override,
)
WEIGH = JudgingRule(
    "above_tolerance",
    "A rating above the company's tolerance, or a check that fails, needs treatment before the job is a plain go.",
    _weigh,
)
# Each reads what those before it concluded.
IN_ORDER = (RATE, OVERRIDE, WEIGH)


def judge(forecast: Forecast, settings: Settings, override: Override | None = None) -> Judgement:
    judgement = Judgement(forecast, settings, override)
    for rule in IN_ORDER:
        rule.apply(judgement)
    return judgement
