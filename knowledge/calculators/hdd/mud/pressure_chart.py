"""The pressure window as a chart."""

import numpy as np

from ....charts import Chart, Line, Mark
from ....formulas import Array
from .confinement import Confinement
from .mud_returns import Needed


def pressure_chart(soil: Confinement, needed: Needed, required: Array) -> Chart:
    """`required` is the safety factor at each station, and NaN in the end zones and the casing."""
    x = soil.path.chainage
    lines = [
        Line("Ground's limit", x, soil.limit),
        Line("Allowed", x, soil.limit / required),
        Line("Needed in the pilot", x, needed.pilot),
    ]
    if needed.later:
        lines.append(Line("Reaming, pullback", x, np.max(list(needed.later.values()), axis=0)))
    marks = tuple(Mark(feature.name, feature.start, feature.end) for feature in soil.features)
    return Chart("Pressure window", "Chainage", "m", "Pressure", "Pa", "kPa", tuple(lines), marks=marks)
