"""A river's flood frequencies as a chart."""

import numpy as np

from ...charts import Chart, Line
from ...formulas import Array


def flood_chart(periods: Array, discharges: Array, vulnerable_flood: float | None) -> Chart:
    lines = [Line("Floods", periods, discharges)]
    if vulnerable_flood is not None:
        lines.append(Line("Vulnerable from", periods, np.full(len(periods), vulnerable_flood)))
    return Chart("Flood frequency", "Return period in years", "", "Discharge", "m^3/s", "m^3/s", tuple(lines))
