"""The pressure that the returns need at every station: in the pilot, in reaming and at pullback."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

import numpy as np

from ....findings import Figure, Finding
from ....formulas import Array, ImpossibleError, Measure, OutOfRangeError, formula, typical
from ....reading.units import si_factor
from ...reference import reference
from ..constants import GRAVITY
from ..estimates.job_size import REAM_STEP, reamed_hole
from ..path.bend_radius import usual_tooling
from ..path.bore_path import Path
from .hydrofracture import LAMINAR, annular_pressure

Share = Annotated[float | None, Measure("", 0, 1)]


class Pilot(NamedTuple):
    size: str | None = None
    pilot_diameter: Annotated[float | None, Measure("m", 0.03, 1)] = None
    rod_diameter: Annotated[float | None, Measure("m", 0.02, 0.3)] = None
    flow: Annotated[float | None, Measure("m^3/s", 1e-5, 0.15)] = None
    flow_cut: Annotated[float, Measure("", 0, 0.5)] = 0.0
    casing: Annotated[float, Measure("m", 0, 300)] = 0.0
    intersect: bool = False


class Mud(NamedTuple):
    mud_density: Annotated[float | None, Measure("kg/m^3", 1000, 2000)] = None
    plastic_viscosity: Annotated[float | None, Measure("Pa*s", 0.001, 0.2)] = None
    yield_point: Annotated[float | None, Measure("Pa", 0, 100)] = None
    pullback_density: Annotated[float | None, Measure("kg/m^3", 1000, 2000)] = None
    # What the pilot's log shows of the mud's head and of its loss along the hole, over what is calculated.
    head_factor: Annotated[float, Measure("", 0.1, 5)] = 1.0
    loss_factor: Annotated[float, Measure("", 0.01, 20)] = 1.0


class Circuit(NamedTuple):
    """The tools and the mud, with usual values for what is left out."""

    hole: float
    rod: float
    flow: float
    viscosity: float
    yield_point: float
    density: float
    typical: tuple[Finding, ...]

    def gradient(self, hole: float, inside: float) -> float:
        return float(annular_pressure(hole, inside, *self[2:6], 0.0, 0.0).friction_gradient)


def circuit_of(pilot: Pilot, mud: Mud, path: Path) -> Circuit:
    tooling, usual = usual_tooling(pilot.size, path), reference("hdd", "usual_muds")["pilot"]
    hole, rod = tooling["pilot_diameter"], tooling["rod_diameter"]
    taken = []

    def given(value: float | None, default: float, answer: str, unit: str) -> float:
        if value is not None:
            return value
        taken.append(typical(answer, Figure(default / si_factor(unit), unit)))
        return default

    # A bit or rod given alone keeps the usual proportion to the other.
    rod, hole = (
        given(pilot.rod_diameter, (pilot.pilot_diameter or hole) * rod / hole, "rod_diameter", "mm"),
        given(pilot.pilot_diameter, (pilot.rod_diameter or rod) * hole / rod, "pilot_diameter", "mm"),
    )
    if hole <= rod:
        raise ImpossibleError(Finding("mud.rods_fill_hole"))
    flow = given(pilot.flow, tooling["pump_rate"], "pump_rate", "L/min") * (1 - pilot.flow_cut)
    viscosity = given(mud.plastic_viscosity, usual["plastic_viscosity"], "mud_viscosity", "cP")
    yield_point = given(mud.yield_point, usual["yield_point"], "mud_yield_point", "Pa")
    density = given(mud.mud_density, usual["density"], "mud_density", "kg/m^3")
    if annular_pressure(hole, rod, flow, viscosity, yield_point, density, 0.0, 0.0).reynolds_number > LAMINAR:
        raise OutOfRangeError(Finding("mud.turbulent"))
    return Circuit(hole, rod, flow, viscosity, yield_point, density, tuple(taken))


@dataclass(frozen=True, eq=False)
class Needed:
    pilot: Array
    # The height and the length of the way that its returns go.
    lift: Array
    way: Array
    # By stage, once the hole is open at both ends. Empty where the pipe follows the pilot with no reaming.
    later: dict[str, Array]
    # Of mud at rest, which drains to the lower end.
    standing: Array
    from_rig: Array


def needed_along(path: Path, circuit: Circuit, pilot: Pilot, mud: Mud, pipe: float | None, rig_at_exit: bool) -> Needed:
    """An intersect is taken to meet half way. In an open hole the mud leaves by whichever end is easier."""
    lifts = [path.depth - np.minimum.accumulate(path.depth[::way])[::way] for way in (1, -1)]
    ends = list(zip(lifts, (path.along, path.length - path.along), strict=True))
    rig, far = ends[::-1] if rig_at_exit else ends

    def pressure(end: tuple[Array, Array], density: float, hole: float, inside: float) -> Array:
        return density * GRAVITY * end[0] + circuit.gradient(hole, inside) * end[1]

    from_far = pilot.intersect & (rig[1] > path.length / 2)
    lift, way = (np.where(from_far, to_far, to_rig) for to_rig, to_far in zip(rig, far, strict=True))
    later = {}
    if pipe and (final := float(reamed_hole(pipe))) > circuit.hole:
        laden = circuit.density + reference("hdd", "usual_muds")["reaming"]["extra_density"]
        first, pulled = min(final, circuit.hole + REAM_STEP), mud.pullback_density or laden
        # The reamer comes towards the rig, with the smaller hole ahead of it.
        ahead, behind = pressure(rig, laden, circuit.hole, circuit.rod), pressure(far, laden, first, circuit.rod)
        later["reaming"] = np.minimum(ahead, behind)
        later["pullback"] = np.minimum(pressure(rig, pulled, final, circuit.rod), pressure(far, pulled, final, pipe))
    return Needed(
        pilot=pressure((mud.head_factor * lift, mud.loss_factor * way), circuit.density, circuit.hole, circuit.rod),
        lift=lift,
        way=way,
        later=later,
        standing=circuit.density * GRAVITY * np.minimum(*lifts),
        from_rig=rig[1],
    )


@formula(
    "carrying-margin",
    equation="yield point / the least for the coarsest soil that is a tenth of the path",
    grade="judgement",
    on_columns=False,
)
def carrying_margin(
    yield_point: Annotated[float, Measure("Pa", 0)],
    ground: str | None = None,
    sand: Share = None,
    gravel: Share = None,
    rock: Share = None,
) -> Annotated[float | None, Measure()]:
    """Whether the mud carries the cuttings."""
    muds, shares = reference("hdd", "carrying_muds"), {"sand": sand, "gravel": gravel, "rock": rock}
    met = [soil for soil, share in shares.items() if soil == ground or (share or 0) >= muds[soil]["share"]]
    if sand is None and ground in ("mixed", "fill", None):
        met.append("sand")
    return round(yield_point / max(muds[soil]["yield_point"] for soil in ("fine", *met)), 2)
