"""The pipe once it is in: its collapse when it stands empty."""

from dataclasses import dataclass
from typing import Annotated

from ....findings import Finding
from ....formulas import Measure, formula
from ...reference import reference
from ..constants import GRAVITY, WATER_DENSITY, WATER_WEIGHT
from ..measures import Pascals, Ratio
from ..path.bore_path import Distance, Lowering
from .pe_pullback import ring_collapse
from .pullback_check import MudDensity, Share, pullback_mud_density

Size = Annotated[float | None, Measure("m", 0.001, 2.5)]


def absent(**inputs: object) -> tuple[str, ...]:
    return tuple(name for name, value in inputs.items() if value is None)


@dataclass(frozen=True)
class EmptyPipe:
    margin: Ratio = None
    # The same, but only where no grade of polyethylene could fall on the other side of collapse.
    settled_margin: Ratio = None
    safety_factor: Ratio = None
    collapse_pressure: Pascals = None
    outside_pressure: Pascals = None
    assumptions: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()


@formula(
    "long-term-collapse",
    equation="margin = Pcr / (2 p), or 1.5 p for steel; Pcr = 2E fo/((1 − μ²)(DR − 1)³), E long-term; p outside",
    source="Najafi, equation 5.14, with the modulus of the Plastics Pipe Institute",
    on_columns=False,
)
def long_term_collapse(
    *,
    wall: Size = None,
    diameter: Size = None,
    depth: Distance = None,
    material: str | None = None,
    drawn_depth: Distance = None,
    drawn_fall: Distance = None,
    mud_density: MudDensity = None,
    grade_stiffness: Share = None,
    weakest_stiffness: Annotated[float, Measure("", 0.1, 1)] = 1.0,
    kept_full: bool = False,
    lowered: Lowering = 0.0,
) -> EmptyPipe:
    """Collapse after installation."""
    depth = drawn_depth or (depth and depth + lowered)
    ring = reference("hdd", "pipe_rings").get(material or "")
    if not (ring and wall and diameter and depth):
        return EmptyPipe(missing=absent(material=material, wall=wall, diameter=diameter, depth=depth))
    # The mud stays in the hole, but stands no higher than its ends. Water under a hill may stand higher.
    fall, inside = drawn_fall or depth, WATER_DENSITY if kept_full else 0
    outside = (
        max((mud_density or pullback_mud_density()) * fall, WATER_DENSITY * depth) * GRAVITY - inside * GRAVITY * fall
    )
    outside = max(outside, 0.01 * WATER_WEIGHT)
    stiffest = float(ring_collapse(ring["modulus"], diameter / wall, ring["poisson"], ring["ovality"]))
    grade_stiffness = grade_stiffness if material == "polyethylene" else 1.0
    collapse, weakest = stiffest * (grade_stiffness or 1), stiffest * (grade_stiffness or weakest_stiffness)
    margin = collapse / outside / ring["factor"]
    in_doubt = any(weakest < outside * factor <= collapse for factor in (1, ring["factor"]))
    assumptions = []
    if not kept_full:
        assumptions.append(Finding("pipe.taken_empty" if grade_stiffness else "pipe.taken_empty_as_pe4710"))
    elif not grade_stiffness:
        assumptions.append(Finding("pipe.taken_as_pe4710"))
    return EmptyPipe(
        margin=margin,
        settled_margin=None if in_doubt else margin,
        safety_factor=collapse / outside,
        collapse_pressure=collapse,
        outside_pressure=outside,
        assumptions=tuple(assumptions),
        missing=absent(grade_stiffness=grade_stiffness),
    )
