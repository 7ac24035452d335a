"""The rock over an opening, and the cables in its walls."""

from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..measures import Length, Money, MoneyPerArea


@formula("sure-cover", equation="max(overburden − deep soil, 0)")
def sure_cover(overburden: Length, deep_soil: Length) -> Length:
    """The cover that is rock even where the soil is deep."""
    return np.maximum(overburden - deep_soil, 0)


@formula("cabling-effort", equation="cable density × cost of the stope")
def cabling_effort(cable_density: Annotated[Number, Measure("1/m^2")], job_value: Money) -> MoneyPerArea:
    """The index by which more cable bolts are priced."""
    return cable_density * job_value
