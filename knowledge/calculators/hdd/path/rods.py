"""Where the end of each rod of the pilot lies."""

from typing import NamedTuple

import numpy as np

from ....formulas import Array
from .bore_path import Layout, trace
from .plan_curves import in_plan
from .segments import points_on

# A last rod that is shorter than this share of one is only rounding.
SLIVER = 0.001


class RodEnds(NamedTuple):
    """From the rig. The first is the start of the first rod."""

    drilled: Array
    chainage: Array
    depth: Array
    # Positive going up.
    pitch: Array
    # In plan, from the line of the entry.
    to_right: Array
    turn_to_right: Array


def rod_ends(layout: Layout, rod: float) -> RodEnds:
    length = drilled_length(layout)
    drilled = np.append(np.arange(0, length - SLIVER * rod, rod), length)
    x, z, slope = points_along(layout, length - drilled if layout.rig_at_exit else drilled)
    _, right, turned = in_plan(trace(layout).curves, x)
    return RodEnds(drilled, x, z, slope if layout.rig_at_exit else -slope, right, turned - turned[0])


def drilled_length(layout: Layout) -> float:
    path = trace(layout)
    return path.length if layout.stations else sum(segment.length for segment in path.segments)


def points_along(layout: Layout, along: Array) -> tuple[Array, Array, Array]:
    """The chainage, the depth and the slope, at these distances from the entry."""
    path = trace(layout)
    if layout.stations:
        slope = np.arctan(np.gradient(path.depth, path.chainage))
        x, z, slope = (np.interp(along, path.along, series) for series in (path.chainage, path.depth, slope))
        return x, z, slope
    run, drop, slope = points_on(path.segments, along)
    return path.chainage[0] + run, path.depth[0] + drop, slope
