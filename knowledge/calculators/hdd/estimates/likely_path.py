"""A path for a crossing of which only the length and depth are known. No check reads it."""

import numpy as np

from ...reference import judgement
from ..path.bore_path import Layout, Path, trace
from ..path.profile import profile_of

POINTS = 201


def likely_path(layout: Layout) -> Path | None:
    """The path as it is drawn, or else two parabolas and a level run."""
    if not layout.lacks:
        return trace(layout)
    if not (layout.length and layout.depth):
        return None
    run, surface = np.linspace(0, layout.length, POINTS), profile_of(layout.surface)
    leg = min(judgement("hdd", "undrawn_path")["leg_in_depths"] * layout.depth, layout.length / 2)
    x = run + (layout.entry or 0)
    ground = surface.at(x)
    ends = np.where(run < layout.length / 2, ground[0], ground[-1])
    rise = (1 - np.minimum(run, layout.length - run) / leg).clip(0) ** 2
    return Path(x, layout.depth + (ends - layout.depth) * rise, ground, None, (), layout.length, ())
