"""What a design costs to build."""

from typing import Annotated

import numpy as np

from ....formulas import Measure, Number, formula
from ...reference import judgement, reference

Money = Annotated[Number, Measure("money", 0)]
Plain = Annotated[Number, Measure("", 0)]


@formula(
    "design-price",
    equation="drilling × (1 + a share for each measure) + pipe + rig + casing + the fixed price of each measure",
    grade="judgement",
)
def design_price(
    *,
    drilling: Money,
    pipe_mass: Annotated[Number, Measure("kg", 0)],
    pipe_price: Money,
    rig_pull: Annotated[Number, Measure("N", 0)],
    rig_price: Money,
    yield_point: Annotated[Number, Measure("Pa", 0)],
    mud_density: Annotated[Number, Measure("kg/m^3", 1)],
    intersect: Plain,
    second_rig_price: Money,
    ballasted: Plain,
    ballast_price: Money,
    casing_price: Money,
    casing_metre_price: Money,
    far_side: Plain = 0.0,
    pipes: Plain = 1.0,
    casing: Annotated[Number, Measure("m", 0)] = 0.0,
) -> Money:
    """The price of building a design, with its pipe."""
    shares, mud = judgement("hdd", "design_shares"), reference("hdd", "usual_muds")["pilot"]
    cased = np.greater(casing, 0)
    more = (
        shares["thinning"] * np.maximum(mud["yield_point"] / np.maximum(yield_point, 1) - 1, 0)
        + shares["cleaning"] * np.maximum(mud["density"] / mud_density - 1, 0)
        + shares["intersect"] * intersect
        + shares["ballast"] * ballasted
        + shares["casing"] * cased
        + shares["far_side"] * far_side
    )
    fixed = second_rig_price * intersect + ballast_price * ballasted + casing_price * cased
    return (
        drilling * (1 + more)
        + fixed
        + pipe_price * pipe_mass * pipes
        + rig_price * rig_pull / 1e3
        + casing_metre_price * casing
    )
