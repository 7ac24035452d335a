"""The thrust along a tunnel, as a chart."""

import numpy as np

from ...charts import Band, Chart, Line
from ...formulas import Array, Number
from .alignment import CHAINAGE_SLACK, Alignment


def thrust_chart(line: Alignment, restart: Number, low_restart: Number, available: float) -> Chart:
    x = np.column_stack([line.start, line.end, line.end]).ravel()
    is_joined = np.append(line.start[1:] <= line.end[:-1] + CHAINAGE_SLACK, True)

    def steps(values: Number) -> Array:
        """Each section level, with a break wherever the table leaves a gap."""
        level = np.broadcast_to(values, line.start.shape)
        return np.column_stack([level, level, np.where(is_joined, level, np.nan)]).ravel()

    lines = Line("Needed to restart", x, steps(restart)), Line("Available", x, steps(available))
    band = Band("Down to the low estimate", x, steps(low_restart), steps(restart))
    return Chart("Thrust along the tunnel", "Chainage", "m", "Thrust", "N", "MN", lines, (band,))
