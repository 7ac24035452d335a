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
from .segments import points_on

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
    return SettingOut(float(np.ceil(path.length / rod - 0.001)), partial(_drawing, layout, site, rod))


def points_along(layout: Layout, along: Array) -> tuple[Array, Array, Array]:
    """The chainage, the depth and the slope, at these distances from the entry."""
    path = trace(layout)
    if layout.stations:
        slope = np.arctan(np.gradient(path.depth, path.chainage))
        x, z, slope = (np.interp(along, path.along, series) for series in (path.chainage, path.depth, slope))
        return x, z, slope
    run, drop, slope = points_on(path.segments, along)
    return path.chainage[0] + run, path.depth[0] + drop, slope


def _drawing(layout: Layout, site: GroundModel, rod: float) -> Drawing:
    path = trace(layout)
    length = path.length if layout.stations else sum(segment.length for segment in path.segments)
    drilled = np.append(np.arange(0, length - 0.001 * rod, rod), length)
    way = -1 if layout.rig_at_exit else 1
    x, z, slope = points_along(layout, length - drilled if layout.rig_at_exit else drilled)
    _, right, turned = in_plan(path.curves, x)
    datum, pitch = profile_of(layout.surface).datum, -way * slope
    schedule = [
        Series("Rod", "", 0, np.arange(drilled.size, dtype=float)),
        Series("Measured depth", "m", 2, drilled),
        Series("Chainage", "m", 2, x),
        Series("Depth below the rig", "m", 2, z - z[0]),
        *([] if datum is None else [Series("Elevation", "m", 2, datum - z)]),
        Series("Depth below the ground", "m", 2, z - np.interp(x, path.chainage, path.ground)),
        Series("Pitch", "percent", 1, np.tan(pitch)),
        Series("Inclination", "deg", 2, np.pi / 2 + pitch),
    ]
    if path.curves:
        schedule.append(Series("Turn to the right", "deg", 2, turned - turned[0]))
        schedule.append(Series("Offset from the entry's line", "m", 2, right))
    # From the entry, whichever end the rig is at. A short last rod would make a poor chord.
    even = np.linspace(0, length, max(int(length / rod), 20) + 1)
    stations = dict(zip(("measured_depth", "chainage", "depth"), (even, *points_along(layout, even)[:2]), strict=True))
    return Drawing(stations, tuple(schedule), _plan(layout, site, path))


def _plan(layout: Layout, site: GroundModel, path: Path) -> Chart:
    def line(label: str, chainage: Array, offset: Array) -> Line:
        ahead, right, turned = (axis[1:] for axis in in_plan(path.curves, np.append(path.chainage[0], chainage)))
        return Line(label, ahead - offset * np.sin(turned), -right - offset * np.cos(turned))

    lines, half = [line("Bore", path.chainage, 0 * path.chainage)], HALF_WIDTH * path.length
    for feature in features_of(site, layout.surface, path):
        corners = np.array([feature.start, feature.end])[[0, 1, 1, 0, 0]]
        lines.append(line(feature.name, corners, half * np.array([1, 1, -1, -1, 1])))
    for boring in borings_of(site.layers, layout.surface) if site.layers else ():
        if boring.chainage is not None:
            lines.append(line(boring.name or "Boring", np.array([boring.chainage]), np.array([boring.offset])))
    return Chart("Plan", "Ahead", "m", "To the left", "m", "m", tuple(lines))
