"""Known services that cross the path."""

from typing import Annotated

import numpy as np

from ....findings import Chainage, Finding
from ....formulas import Array, ImpossibleError, Measure, Rows, formula
from ...reference import judgement
from .bore_path import Path
from .profile import column

LIVE_SERVICES = ("gas", "fuel", "power")


def places_of(services: Rows, path: Path) -> tuple[Array, Array]:
    """The chainage and the depth of each."""
    x = column(services, "chainage")
    return x, np.interp(x, path.chainage, path.ground) + column(services, "depth_below_ground")


def clearances(path: Path, services: Rows) -> tuple[Array, Array]:
    """Each crossing service's chainage, and the distance from its wall to the bore's centre line."""
    x, z = places_of(services, path)
    furthest = judgement("hdd", "path_checks")["furthest_service"]
    if (astray := np.abs(x - np.clip(x, path.chainage[0], path.chainage[-1])) > furthest).any():
        raise ImpossibleError(
            Finding("path.service_astray", at=Chainage(x[astray][0]), end=Chainage(path.chainage[-1]))
        )
    points = path.chainage + 1j * path.depth
    chords, offsets = np.diff(points), (x + 1j * z)[:, None] - points[:-1]
    distance = np.abs(offsets - np.clip((offsets / chords).real, 0, 1) * chords).min(axis=1)
    return x, distance - column(services, "diameter", 0) / 2


@formula("live-services", equation="the number of gas, fuel and power lines in the table", on_columns=False)
def live_services(services: Rows) -> Annotated[float | None, Measure()]:
    """Live services along the path."""
    # A table without one does not show that there are none, so it settles nothing.
    return sum(dict(row)["kind"] in LIVE_SERVICES for row in services) or None
