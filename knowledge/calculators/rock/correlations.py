"""Q from the other ratings of a rock mass, for ground that was logged in another system."""

from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..measures import Plain

# Infinite where it was not given.
Rating = Annotated[Number, Measure("", 0)]
DRY_RATING = 15


@formula(
    "q-from-ratings",
    equation="the geometric mean of e^((RMR − 44) / 9) and 10^((RMR − 50) / 15), for the poorest rating given;  "
    "from GSI, RMR = GSI + 5 − (15 − water rating) + orientation rating",
    source="Bieniawski 1976 and Barton 1995, second-hand; taking their mean is judgement",
    grade="judgement",
)
def q_from_ratings(
    rmr: Rating = np.inf,
    gsi: Rating = np.inf,
    described_rmr: Rating = np.inf,
    water_rating: Annotated[Number, Measure("", 0, 15)] = DRY_RATING,
    orientation_rating: Annotated[Number, Measure("", -12, 0)] = 0.0,
) -> Plain:
    """The likeliest Q for an RMR or a GSI. Caution is left to the scatter of the rating, so that it is taken once."""
    from_gsi = gsi + 5 - (DRY_RATING - water_rating) + orientation_rating
    rating = np.minimum(np.minimum(rmr, described_rmr), from_gsi)
    q = np.sqrt(np.exp((rating - 44) / 9) * 10 ** ((rating - 50) / 15))
    return np.where(np.isfinite(rating), np.clip(q, 0.001, 1000), np.nan)[()]


@formula("stand-in", equation="value, or unknown where a better one is given")
def stand_in(value: Plain, better: Plain = np.inf) -> Plain:
    """An estimate that gives way to a better one."""
    return np.where(np.isfinite(better), np.nan, value)[()]
