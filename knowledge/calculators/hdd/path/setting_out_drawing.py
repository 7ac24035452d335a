"""A path as the crew needs it: a row for each rod, and the line in plan."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import numpy as np

from ....charts import Chart, Line
from ....drawings import Drawing, Series
from ....formulas import Array, Measure, formula
from ..ground.borings import borings_of
from .bend_radius import usual_tooling
from .bore_path import Distance, Layout, Path, trace
from .features import GroundModel, features_of
from .plan_curves import in_plan
from .profile import profile_of
from .rods import SLIVER, drilled_length, points_along, rod_ends

# How far a feature is drawn to each side of the line, as a share of the length.
HALF_WIDTH = 0.03


@dataclass(frozen=True)
class SettingOut:
    rods: Annotated[float | None, Measure()] = None
    drawing: Callable[[], Drawing] | None = None


@formula("setting-out", equation="the path at the end of each rod, from the rig", on_columns=False)
def setting_out(
    *, layout: Layout, site: GroundModel, size: str | None = None, rod_length: Distance = None
) -> SettingOut:
    """The rods of the pilot."""
    if layout.lacks:
        return SettingOut()
    path = trace(layout)
    rod = rod_length or usual_tooling(size, path)["rod_length"]
    return SettingOut(float(np.ceil(path.length / rod - SLIVER)), partial(_drawing, layout, site, rod))


def _drawing(layout: Layout, site: GroundModel, rod: float) -> Drawing:
    path, rods, length = trace(layout), rod_ends(layout, rod), drilled_length(layout)
    datum, x, z = profile_of(layout.surface).datum, rods.chainage, rods.depth
    schedule = [
        Series("Rod", "", 0, np.arange(x.size, dtype=float)),
        Series("Measured depth", "m", 2, rods.drilled),
        Series("Chainage", "m", 2, x),
        Series("Depth below the rig", "m", 2, z - z[0]),
        *([] if datum is None else [Series("Elevation", "m", 2, datum - z)]),
        Series("Depth below the ground", "m", 2, z - np.interp(x, path.chainage, path.ground)),
        Series("Pitch", "percent", 1, np.tan(rods.pitch)),
        Series("Inclination", "deg", 2, np.pi / 2 + rods.pitch),
    ]
    if path.curves:
        schedule.append(Series("Turn to the right", "deg", 2, rods.turn_to_right))
        schedule.append(Series("Offset from the entry's line", "m", 2, rods.to_right))
    # From the entry, whichever end the rig is at. A short last rod would make a poor chord.
    even = np.linspace(0, length, max(int(length / rod), 20) + 1)
    stations = dict(zip(("measured_depth", "chainage", "depth"), (even, *points_along(layout, even)[:2]), strict=True))
    return Drawing(stations, tuple(schedule), _plan(layout, site, path))


def _plan(layout: Layout, site: GroundModel, path: Path) -> Chart:
    def line(label: str, chainage: Array, offset: Array) -> Line:
        ahead, right, turned = (axis[1:] for axis in in_plan(path.curves, np.append(path.chainage[0], chainage)))
        return Line(label, ahead - offset * np.sin(turned), -right - offset * np.cos(turned))

    lines, half = [line("Bore", path.chainage, np.zeros_like(path.chainage))], HALF_WIDTH * path.length
    for feature in features_of(site, layout.surface, path):
        corners = np.array([feature.start, feature.end])[[0, 1, 1, 0, 0]]
        lines.append(line(feature.name, corners, half * np.array([1, 1, -1, -1, 1])))
    for boring in borings_of(site.layers, layout.surface) if site.layers else ():
        if boring.chainage is not None:
            lines.append(line(boring.name or "Boring", np.array([boring.chainage]), np.array([boring.offset])))
    return Chart("Plan", "Ahead", "m", "To the left", "m", "m", tuple(lines))
