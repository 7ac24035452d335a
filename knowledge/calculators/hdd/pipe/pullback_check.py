"""Pullback along the project's own path, against the pipe and the rig."""

import math
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from ....formulas import ImpossibleError, Measure, OutOfRangeError, formula
from ...reference import reference
from ..path.bore_geometry import Ratio
from ..path.bore_path import Distance, Layout, trace
from .pe_pullback import MINI_ROD, SAFE_PULL_STRESS
from .pipe_pull import DENSITY, Course, Hole, Newtons, Pipe, Pullback, pull_along, wall_area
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
    if layout.stations and layout.length and layout.length > 1.1 * path.drawn_length:
        raise OutOfRangeError(
            f"the path_stations run {path.drawn_length:.0f} m of a bore_length of {layout.length:.0f} m; "
            "add the rest, or correct the length"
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
        raise ImpossibleError("The wall fills the pipe. Reduce wall_thickness, or increase pipe_diameter")
    if layout.lacks:
        return Pullback(unchecked=(f"Pullback on a drawn path: give {layout.lacks}.",), missing=layout.missing)
    mass = DENSITY[pipe.material] * wall_area(pipe.diameter, wall) if pipe.material in DENSITY else pipe.pipe_weight
    if mass is None:
        return Pullback(unchecked=("Pullback on a drawn path: give pipe_weight.",), missing=("pipe_weight",))
    fill = float(bool(pipe.ballasted)) if pipe.ballast_fill is None else pipe.ballast_fill
    typical = {
        f"pullback_mud_density {pullback_mud_density():g} kg/m³": hole.mud_density,
        f"bore_friction {BORE_FRICTION:g}": hole.bore_friction,
        f"the pipe {'full of water' if fill else 'empty'}": pipe.ballast_fill,
    }
    strength = pipe.safe_pull_stress or SAFE_PULL_STRESS
    if pipe.material == "steel":
        strength = pipe.steel_yield or lowest_steel_yield()
        typical[f"steel_yield {strength / 1e6:g} MPa"] = pipe.steel_yield
    elif pipe.material == "polyethylene":
        typical[f"safe_pull_stress {strength / 1e6:.1f} MPa (PE4710, 12 hours)"] = pipe.safe_pull_stress
    built = pipe.built(wall, mass, fill, strength, pipe.grade_stiffness or 1)
    result = pull_along(whole_course(layout), built, hole.filled_in())
    taken = ", ".join(text for text, value in typical.items() if value is None)
    assumed = [f"For pullback, these are taken: {taken}."] if taken else []
    return replace(result, assumptions=(*trace(layout).assumptions, *assumed, *result.assumptions))


@dataclass(frozen=True)
class RigMargin:
    margin: Ratio = None
    available_pull: Newtons = None
    wanted_pull: Newtons = None
    load: Newtons = None
    assumptions: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()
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
        return RigMargin(unchecked=("Rig capacity: give rig_pull.",) if pull_load else (), missing=("capacity",))
    available = capacity * (1 + increase)
    if available < least:
        load, taken = least, "the least that this job could need"
    elif greatest and available >= greatest:
        load, taken = max(greatest, rods), "the greatest that this job could need"
    else:
        doubt = "Rig capacity: it turns on the pull load, from the pipe, its wall_thickness and the path."
        return RigMargin(available_pull=available, unchecked=(doubt,), missing=("pull_load",))
    taken = "the drag of the rods alone" if load == rods else taken
    assumed = () if load == pull_load else (f"The load on the rig is taken as {taken}.",)
    # The factor allows for what the reamer and the rods add.
    wanted = reference("hdd", "design_factors")["rig"]["factor"] * load
    return RigMargin(available / wanted, available, wanted, load, assumed)
