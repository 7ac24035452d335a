"""Known services that cross the path."""

from typing import Annotated

import numpy as np

from ....findings import Chainage, Finding
from ....formulas import Array, ImpossibleError, Measure, Rows, formula
from .bore_path import Path
from .profile import column

NEAR_THE_ENDS = 100  # m
LIVE_SERVICES = ("gas", "fuel", "power")


def clearances(path: Path, services: Rows) -> tuple[Array, Array, Array]:
    """Each crossing service's place, and the distance from its wall to the bore's centre line."""
    x = column(services, "chainage")
    if (astray := np.abs(x - np.clip(x, path.chainage[0], path.chainage[-1])) > NEAR_THE_ENDS).any():
        raise ImpossibleError(
            Finding("path.service_astray", at=Chainage(x[astray][0]), end=Chainage(path.chainage[-1]))
        )
    z = np.interp(x, path.chainage, path.ground) + column(services, "depth_below_ground")
    points = path.chainage + 1j * path.depth
    chords, offsets = np.diff(points), (x + 1j * z)[:, None] - points[:-1]
    distance = np.abs(offsets - np.clip((offsets / chords).real, 0, 1) * chords).min(axis=1)
    return x, z, distance - column(services, "diameter", 0) / 2


@formula("live-services", equation="the number of gas, fuel and power lines in the table", on_columns=False)
def live_services(services: Rows) -> Annotated[float | None, Measure()]:
    """Live services along the path."""
    # A table without one does not show that there are none, so it settles nothing.
    return sum(dict(row)["kind"] in LIVE_SERVICES for row in services) or None
