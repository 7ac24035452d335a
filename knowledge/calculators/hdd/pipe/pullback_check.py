"""Pullback along the project's own path, against the pipe and the rig."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from ....findings import Figure, Finding, Length, Named, Pressure
from ....formulas import ImpossibleError, Measure, OutOfRangeError, formula, typical, waits_for
from ...reference import judgement, reference
from ..measures import Newtons, Ratio
from ..path.bore_path import Distance, Layout, trace
from .pe_pullback import MINI_ROD, SAFE_PULL_STRESS
from .pipe_pull import DENSITY, Course, Hole, Pipe, Pullback, pull_along, wall_area
from .steel_pullback import BORE_FRICTION

Yield = Annotated[float | None, Measure("Pa", 1.5e8, 7e8)]
SafeStress = Annotated[float | None, Measure("Pa", 2e6, 15e6)]
MudDensity = Annotated[float | None, Measure("kg/m^3", 1000, 2000)]
Friction = Annotated[float | None, Measure("", 0.05, 1)]
Share = Annotated[float | None, Measure("", 0, 1)]
Load = Annotated[float | None, Measure("N", 1)]
Rating = Annotated[float | None, Measure("Pa", 1)]
MassPerMetre = Annotated[float | None, Measure("kg/m", 0.01)]


def pullback_mud_density() -> float:
    return reference("hdd", "usual_muds")["pullback"]["density"]


def lowest_steel_yield() -> float:
    return reference("hdd", "pipe_materials")["steel"]["lowest_yield"]


class StatedPipe(NamedTuple):
    """What a project says of its pipe, but for the wall."""

    diameter: Annotated[float, Measure("m", 0.02, 2.5)]
    material: str
    steel_yield: Yield = None
    safe_pull_stress: SafeStress = None
    grade_stiffness: Share = None
    allowable_pull: Load = None
    allowable_outside_pressure: Rating = None
    pipe_weight: MassPerMetre = None
    ballasted: bool | None = None
    ballast_fill: Share = None

    def built(self, wall: float, mass: float, fill: float, strength: float, stiffness: float) -> Pipe:
        ratings = self.allowable_pull, self.allowable_outside_pressure
        return Pipe(self.material, self.diameter, wall, mass, fill, strength, stiffness, *ratings)


class StatedHole(NamedTuple):
    """What a project says of the hole at pullback."""

    mud_density: MudDensity = None
    bore_friction: Friction = None
    size: str | None = None
    rod_diameter: Distance = None
    surge_share: Share = None

    def filled_in(self) -> Hole:
        mini_rod = (self.rod_diameter or MINI_ROD) if self.size and self.size.upper() == "MINI" else None
        density, friction = self.mud_density or pullback_mud_density(), self.bore_friction or BORE_FRICTION
        return Hole(density, friction, self.surge_share or math.inf, mini_rod)


def whole_course(layout: Layout) -> Course:
    """A rig or a pipe is never judged on part of a bore."""
    path = trace(layout)
    longest = judgement("hdd", "pull_methods")["longest_over_drawn"]
    if layout.stations and layout.length and layout.length > longest * path.drawn_length:
        raise OutOfRangeError(
            Finding("pipe.part_of_bore", drawn=Length(path.drawn_length), stated=Length(layout.length))
        )
    return Course.of(path, layout.radius, layout.rig_at_exit)


@formula(
    "pullback",
    equation=(
        "steel: steel-pullback and steel-stresses on each straight and curve; polyethylene: pe-pullback, or "
        "mini-pullback if that is greater behind a mini rig, and pe-stresses; other pipe: a soft string against the "
        "maker's ratings; utilisation = the greatest of stress / allowable"
    ),
    source="PRCI method as recalled, for steel; ASTM F1962 from Najafi, for polyethylene",
    grade="judgement",
    on_columns=False,
)
def pullback(
    *, wall: Annotated[float, Measure("m", 0.001, 0.25)], pipe: StatedPipe, layout: Layout, hole: StatedHole
) -> Pullback:
    """Pullback."""
    if 2 * wall >= pipe.diameter:
        raise ImpossibleError(Finding("pipe.wall_fills_pipe"))
    if layout.lacks:
        return Pullback(unchecked=(Finding("pipe.pullback_needs", missing=layout.lacks),), missing=layout.missing)
    mass = DENSITY[pipe.material] * wall_area(pipe.diameter, wall) if pipe.material in DENSITY else pipe.pipe_weight
    if mass is None:
        return Pullback(
            unchecked=(Finding("pipe.pullback_needs", missing=Named("pipe_weight")),), missing=("pipe_weight",)
        )
    fill = float(bool(pipe.ballasted)) if pipe.ballast_fill is None else pipe.ballast_fill
    if pipe.material == "steel":
        strength = pipe.steel_yield or lowest_steel_yield()
    else:
        strength = pipe.safe_pull_stress or SAFE_PULL_STRESS
    built, bore = pipe.built(wall, mass, fill, strength, pipe.grade_stiffness or 1), hole.filled_in()
    result = pull_along(whole_course(layout), built, bore)
    taken = tuple(_values_taken(pipe, hole, built, bore))
    assumed = [Finding("pipe.pullback_takes", values=taken)] if taken else []
    return replace(result, assumptions=(*trace(layout).assumptions, *assumed, *result.assumptions))


def _values_taken(pipe: StatedPipe, hole: StatedHole, built: Pipe, bore: Hole) -> Iterator[Finding]:
    if hole.mud_density is None:
        yield typical("pullback_mud_density", Figure(bore.mud_density, "kg/m^3"))
    if hole.bore_friction is None:
        yield typical("bore_friction", bore.friction)
    if pipe.ballast_fill is None:
        yield Finding("pipe.pulled_full" if built.fill else "pipe.pulled_empty")
    if pipe.material == "steel" and pipe.steel_yield is None:
        yield typical("steel_yield", Pressure(built.strength))
    if pipe.material == "polyethylene" and pipe.safe_pull_stress is None:
        yield Finding("pipe.usual_pull_stress", stress=Figure(built.strength / 1e6, "MPa", 2))


@dataclass(frozen=True)
class RigMargin:
    margin: Ratio = None
    available_pull: Newtons = None
    wanted_pull: Newtons = None
    load: Newtons = None
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()


@formula(
    "rig-margin",
    equation=(
        "margin = rig pull / (1.5 × load); with no pull load, the least plausible if the rig cannot pull even that, "
        "or the greatest if it can; never less than the drag of the rods"
    ),
    grade="judgement",
    on_columns=False,
)
def rig_margin(
    capacity: Load = None,
    pull_load: Load = None,
    increase: Annotated[float, Measure("", 0, 10)] = 0.0,
    least_load: Load = None,
    greatest_load: Load = None,
    rod_drag: Annotated[float, Measure("N/m", 0)] = 0.0,
    length: Distance = None,
    drawn_length: Distance = None,
    pipes: Annotated[float, Measure("", 1)] = 1.0,
) -> RigMargin:
    """Rig capacity."""
    pull_load, least_load, greatest_load = (load and load * pipes for load in (pull_load, least_load, greatest_load))
    rods = rod_drag * (drawn_length or length or 0)
    least, greatest = max(pull_load or least_load or 0, rods), pull_load or greatest_load
    if capacity is None:
        return RigMargin(unchecked=(waits_for("Rig capacity", "rig_pull"),) if pull_load else (), missing=("capacity",))
    available = capacity * (1 + increase)
    if available < least:
        load, taken = least, Finding("pipe.least_load")
    elif greatest and available >= greatest:
        load, taken = max(greatest, rods), Finding("pipe.greatest_load")
    else:
        return RigMargin(available_pull=available, unchecked=(Finding("pipe.rig_needs_load"),), missing=("pull_load",))
    assumed = () if load == pull_load else (Finding("pipe.rods_alone") if load == rods else taken,)
    # The factor allows for what the reamer and the rods add.
    wanted = reference("hdd", "design_factors")["rig"]["factor"] * load
    return RigMargin(available / wanted, available, wanted, load, assumed)
