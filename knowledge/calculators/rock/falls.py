"""The stability of the rock between a shallow opening and the surface."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..measures import Length, Plain


@dataclass(frozen=True)
class Crown:
    crown_ratio: Plain
    scaled_span: Length
    critical_span: Length
    log_demand: Plain


@formula(
    "scaled-span",
    equation="Cs = S √(SG / (T (1 + S/L) (1 − 0.4 cos θ)));  Sc = 3.3 Q^0.43;  ratio = Cs / Sc;  "
    "log demand = ln(1 + ratio²)",
    source="Carter's scaled span; the equations are recalled and not checked against his papers",
    grade="judgement",
)
def scaled_span(
    span: Annotated[Number, Measure("m", 1, 200)],
    cover: Annotated[Number, Measure("m", 0.1, 5000)],
    q: Annotated[Number, Measure("", 0.001, 1000)],
    dip: Annotated[Number, Measure("rad", 0, np.pi / 2 + 1e-9)],
    length: Annotated[Number, Measure("m", 1)] = np.inf,
    specific_gravity: Annotated[Number, Measure("", 1, 5)] = 2.7,
) -> Crown:
    """A rock crown against those that have stood unsupported. It is expected to fail above a ratio of 1."""
    scaled = span * np.sqrt(specific_gravity / (cover * (1 + span / length) * (1 - 0.4 * np.cos(dip))))
    critical = 3.3 * q**0.43
    ratio = scaled / critical
    return Crown(ratio, scaled, critical, np.log1p(ratio**2))
