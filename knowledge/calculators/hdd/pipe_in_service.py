"""The pipe once it is in: its collapse when it stands empty, and its stress under pressure."""

import math
from dataclasses import dataclass
from typing import Annotated

from ...formulas import Measure, formula
from ..reference import reference
from .bore_geometry import Ratio
from .bore_path import Distance, Lowering
from .constants import GRAVITY, WATER_DENSITY, WATER_WEIGHT
from .pe_pullback import ring_collapse
from .pressure_window import Pascals
from .pullback_check import MudDensity, Share, Yield, lowest_steel_yield, pullback_mud_density
from .steel_pullback import MODULUS

Size = Annotated[float | None, Measure("m", 0.001, 2.5)]

STEEL_POISSON = 0.3
STEEL_EXPANSION = 11.7e-6  # for each kelvin


def _absent(**inputs: object) -> tuple[str, ...]:
    return tuple(name for name, value in inputs.items() if value is None)


@dataclass(frozen=True)
class EmptyPipe:
    margin: Ratio = None
    # The same, but only where no grade of polyethylene could fall on the other side of collapse.
    settled_margin: Ratio = None
    safety_factor: Ratio = None
    collapse_pressure: Pascals = None
    outside_pressure: Pascals = None
    assumptions: tuple[str, ...] = ()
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
        return EmptyPipe(missing=_absent(material=material, wall=wall, diameter=diameter, depth=depth))
    # The mud stays in the hole, but stands no higher than its ends. Water under a hill may stand higher.
    fall, inside = drawn_fall or depth, WATER_DENSITY * kept_full
    outside = (
        max((mud_density or pullback_mud_density()) * fall, WATER_DENSITY * depth) * GRAVITY - inside * GRAVITY * fall
    )
    outside = max(outside, 0.01 * WATER_WEIGHT)
    stiffest = float(ring_collapse(ring["modulus"], diameter / wall, ring["poisson"], ring["ovality"]))
    grade_stiffness = grade_stiffness if material == "polyethylene" else 1.0
    collapse, weakest = stiffest * (grade_stiffness or 1), stiffest * (grade_stiffness or weakest_stiffness)
    margin = collapse / outside / ring["factor"]
    in_doubt = any(weakest < outside * factor <= collapse for factor in (1, ring["factor"]))
    taken = [] if kept_full else ["to stand empty at times"]
    taken += [] if grade_stiffness else ["as PE4710"]
    return EmptyPipe(
        margin, None if in_doubt else margin, collapse / outside, collapse, outside,
        (f"After installation, the pipe is taken {', and '.join(taken)}.",) if taken else (),
        _absent(grade_stiffness=grade_stiffness),
    )  # fmt: skip


@dataclass(frozen=True)
class OperatingStress:
    margin: Ratio = None
    hoop_use: Ratio = None
    combined_use: Ratio = None
    hoop_stress: Pascals = None
    bending_stress: Pascals = None
    thermal_stress: Pascals = None
    assumptions: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()


@formula(
    "steel-operating-stress",
    equation=(
        "fh = p D/(2t) ≤ design factor × Sy; fl = ν fh − E α ΔT ± E D/(2R); max(|fh − fl|, |fl|) ≤ combined share × Sy"
    ),
    source="Restrained pipe by the greatest shear stress, as recalled from the pipeline codes",
    grade="judgement",
    on_columns=False,
)
def steel_operating_stress(
    *,
    pressure: Annotated[float | None, Measure("Pa", 0, 1e8)] = None,
    wall: Size = None,
    diameter: Size = None,
    radius: Distance = None,
    drawn_radius: Distance = None,
    material: str | None = None,
    steel_yield: Yield = None,
    strongest_steel: Annotated[float, Measure("Pa", 1.5e8, 7e8)] = 7e8,
    warming: Annotated[float | None, Measure("K", -100, 200)] = None,
    design_factor: Annotated[float | None, Measure("", 0.1, 1)] = None,
    usual_design_factor: Annotated[float, Measure("", 0.1, 1)] = 0.72,
    combined_share: Annotated[float, Measure("", 0.1, 1)] = 0.9,
    gas_factor: Annotated[float | None, Measure("", 0.1, 1)] = None,
) -> OperatingStress:
    """Operating stress of steel."""
    if material != "steel" or pressure is None or not (wall and diameter):
        unasked = material == "steel" and wall and pressure is None
        return OperatingStress(
            unchecked=("Operating stress: give operating_pressure.",) if unasked else (),
            missing=_absent(material=material, pressure=pressure, wall=wall, diameter=diameter),
        )
    tightest = min(radius or math.inf, drawn_radius or math.inf)
    hoop, bending = pressure * diameter / (2 * wall), MODULUS * diameter / (2 * tightest)
    thermal = -MODULUS * STEEL_EXPANSION * (warming or 0)
    along = [STEEL_POISSON * hoop + thermal + side * bending for side in (-1, 1)]
    combined = max(max(abs(hoop - each), abs(each)) for each in along)
    factor = design_factor or gas_factor or usual_design_factor
    needed = max(hoop / factor, combined / combined_share, 1)
    # The best steel if even that fails, and otherwise the weakest.
    strength = steel_yield or (strongest_steel if needed > strongest_steel else lowest_steel_yield())
    if needed <= (steel_yield or strongest_steel) and (needed > strength or tightest == math.inf):
        return OperatingStress(missing=_absent(steel_yield=steel_yield, radius=drawn_radius or radius))
    typical = {
        f"steel_yield {strength / 1e6:g} MPa": steel_yield,
        f"design_factor {factor:g}": design_factor,
        "no temperature_rise": warming,
    }
    taken = ", ".join(_absent(**typical))
    return OperatingStress(
        strength / needed, hoop / factor / strength, combined / combined_share / strength, hoop, bending, thermal,
        (f"For operating stress, these are taken: {taken}.",) if taken else (),
    )  # fmt: skip


@dataclass(frozen=True)
class HoopStress:
    margin: Ratio = None
    hoop_stress: Pascals = None
    unchecked: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()


@formula(
    "hoop-stress",
    equation="margin = allowed / (p (D − t) / (2 t)), for polyethylene, PVC and ductile iron",
    grade="judgement",
    on_columns=False,
)
def hoop_stress(
    *,
    pressure: Annotated[float, Measure("Pa", 0, 1e8)],
    wall: Size = None,
    diameter: Size = None,
    material: str | None = None,
    grade_stiffness: Share = None,
    weakest_stiffness: Annotated[float, Measure("", 0.1, 1)] = 1.0,
) -> HoopStress:
    """Operating stress.

    Of pipe that is not steel. The strength of polyethylene is taken to follow its stiffness.
    """
    allowed = reference("hdd", "pipe_rings").get(material or "", {}).get("allowed_hoop")
    if material == "other":
        return HoopStress(unchecked=("Operating stress: check operating_pressure against the maker's rating.",))
    if not (allowed and wall and diameter):
        return HoopStress(missing=_absent(material=material, wall=wall, diameter=diameter))
    stress = max(pressure * (diameter - wall) / (2 * wall), 1)
    ends = (grade_stiffness or 1, grade_stiffness or weakest_stiffness) if material == "polyethylene" else (1, 1)
    best, worst = (allowed * share / stress for share in ends)
    if worst < 1 <= best:
        return HoopStress(hoop_stress=stress, missing=("grade_stiffness",))
    return HoopStress(best if best < 1 else worst, stress)


@formula(
    "gas-design-factor", equation="the lower factor in a town, or under traffic", grade="judgement", on_columns=False
)
def gas_design_factor(
    in_town: Annotated[float, Measure("", 0.1, 1)],
    under_traffic: Annotated[float, Measure("", 0.1, 1)],
    product: str | None = None,
    urban: Annotated[float | None, Measure()] = None,
    traffic: Annotated[float | None, Measure()] = None,
) -> Annotated[float | None, Measure()]:
    """The share of yield allowed in a gas line near people."""
    return None if product != "gas" else in_town if urban else under_traffic if traffic else None
