"""The pull on one pipe along one course, and the stresses in it, by the method that suits its material."""

import math
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Annotated, NamedTuple

import numpy as np

from ....findings import Figure, Finding, Length
from ....formulas import Measure, OutOfRangeError
from ...reference import judgement
from ..constants import GRAVITY, WATER_DENSITY
from ..measures import Newtons, Pascals, Ratio
from ..path.bore_path import Path
from ..path.plan_curves import PlanCurve
from ..path.profile import SURVEY_ERROR
from ..path.segments import Segment, bend
from .pe_pullback import (
    COLLAPSE_FACTOR,
    HYDROKINETIC_PRESSURE,
    LONGEST_MINI_BORE,
    MODULUS,
    SURFACE_FRICTION,
    mini_pullback,
    pe_pullback,
    pe_stresses,
    ring_collapse,
)
from .steel_pullback import FLUID_DRAG, STEEL_DENSITY, THINNEST, SteelPipe, steel_stresses, tensions

DENSITY = {"steel": STEEL_DENSITY, "polyethylene": 950.0, "pvc": 1400.0, "ductile_iron": 7050.0}
# The short-term modulus and Poisson's ratio, as recalled.
ELASTICITY = {"pvc": (2.76e9, 0.38), "ductile_iron": (165e9, 0.28)}


@dataclass(frozen=True)
class Pullback:
    pull_load: Newtons = None
    utilisation: Ratio = None
    margin: Ratio = None
    tension_and_bending_use: Ratio = None
    collapse_use: Ratio = None
    combined_use: Ratio = None
    tensile_stress: Pascals = None
    bending_stress: Pascals = None
    outside_pressure: Pascals = None
    weight_in_mud: Annotated[float | None, Measure("N/m")] = None
    pipe_mass: Annotated[float | None, Measure("kg")] = None
    # What the pipe may be pulled with, in its tightest curve.
    safe_pull: Newtons = None
    # The length pulled in at the end of each segment, and the pull there as a share of the greatest.
    course_of_pull: tuple[tuple[float, float], ...] = ()
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()


class Course(NamedTuple):
    """As much of a path as the pull depends on. The segments run from the pilot's entry."""

    segments: tuple[Segment, ...]
    length: float
    height: float
    step: float  # between the levels of the ends
    radius: float
    curves: tuple[PlanCurve, ...] = ()

    @classmethod
    def of(cls, path: Path, stated_radius: float | None, rig_at_exit: bool = False) -> "Course":
        step, radius = abs(float(path.depth[-1] - path.depth[0])), min(path.known_radius(), stated_radius or math.inf)
        course = cls(path.segments, path.length, float(np.ptp(path.depth)), step, radius, path.curves)
        return course._replace(segments=tuple(course.as_pulled)) if rig_at_exit else course

    def wrap(self, friction: float) -> float:
        """What the curves in plan multiply the pull by. Cautious: the whole pull is taken round each."""
        return math.exp(friction * sum(curve.turn for curve in self.curves))

    @property
    def as_pulled(self) -> list[Segment]:
        """The pipe goes in at the pilot's exit."""
        return [
            Segment(segment.length, -segment.end_slope, -segment.start_slope) for segment in reversed(self.segments)
        ]


class Pipe(NamedTuple):
    material: str
    diameter: float
    wall: float
    mass: float  # of each metre
    fill: float
    # The yield strength of steel, or the safe pull stress of polyethylene.
    strength: float
    # Of this grade of polyethylene, against that of PE4710.
    stiffness: float = 1.0
    allowable_pull: float | None = None
    allowable_pressure: float | None = None

    def weight_in(self, mud: float) -> float:
        outside, inside = math.pi / 4 * self.diameter**2, math.pi / 4 * (self.diameter - 2 * self.wall) ** 2
        return GRAVITY * (self.mass + WATER_DENSITY * inside * self.fill - mud * outside)


class Hole(NamedTuple):
    mud_density: float
    friction: float
    # The most by which the moving pipe can raise the mud's pressure, as a share of its head.
    surge_share: float
    # The rods of a mini rig; None behind a larger one.
    mini_rod: float | None


def wall_area(diameter: float, wall: float) -> float:
    return math.pi * wall * (diameter - wall)


def pull_along(course: Course, pipe: Pipe, hole: Hole) -> Pullback:
    """With no margin where the pipe lacks a rating that it needs, unless it fails without."""
    method = {"steel": _steel, "polyethylene": _polyethylene}.get(pipe.material, _rated_by_maker)
    found = method(course, pipe, hole)
    ratings = ((found.pull_load, pipe.allowable_pull), (found.outside_pressure, pipe.allowable_pressure))
    use = max([found.utilisation or 0, *(load / rating for load, rating in ratings if load and rating)])
    settled = use > 1 or not found.missing
    return replace(
        found,
        utilisation=use if settled else None,
        margin=1 / use if settled else None,
        weight_in_mud=pipe.weight_in(hole.mud_density),
        pipe_mass=pipe.mass * course.length,
        safe_pull=min(filter(None, (found.safe_pull, pipe.allowable_pull)), default=None),
        course_of_pull=found.course_of_pull or _as_shares(course, _soft_string(course, pipe, hole)),
    )


def _as_shares(course: Course, pulls: list[float]) -> tuple[tuple[float, float], ...]:
    lengths = accumulate((segment.length for segment in course.as_pulled), initial=0.0)
    return tuple((length, pull / (max(pulls) or 1)) for length, pull in zip(lengths, pulls, strict=True))


def _head(course: Course, pipe: Pipe, hole: Hole) -> float:
    """The net outside pressure at the low point. A part-filled pipe has no water to count on at the wall."""
    inside = WATER_DENSITY if pipe.fill == 1 else 0
    return GRAVITY * (hole.mud_density - inside) * course.height


def _surge(course: Course, hole: Hole) -> float:
    """Shallow ground vents the mud before its pressure can rise by the full amount."""
    return min(HYDROKINETIC_PRESSURE, hole.surge_share * GRAVITY * hole.mud_density * course.height)


def _steel(course: Course, pipe: Pipe, hole: Hole) -> Pullback:
    if pipe.diameter / pipe.wall > THINNEST:
        raise OutOfRangeError(Finding("pipe.steel_too_thin", ratio=THINNEST))
    segments, steel = course.as_pulled, SteelPipe(pipe.diameter, pipe.wall, hole.mud_density, pipe.fill)
    pulls = np.array([0, *tensions(steel, segments, hole.friction, FLUID_DRAG)])
    shortest = judgement("hdd", "pull_methods")["shortest_curve_in_diameters"] * pipe.diameter
    # To bend a span L to a radius R takes 6EI/RL at its middle, and as much again at its ends.
    stiff = sum(
        12 * steel.stiffness / (curve.radius * max(curve.end - curve.start, shortest)) for curve in course.curves
    )
    pulls = (pulls + hole.friction * stiff) * course.wrap(hole.friction)
    # Cautious: every segment is given the head at the low point, and every curve the tightest radius.
    pressure = _head(course, pipe, hole)
    radii = np.array([course.radius if bend(segment) or course.curves else np.inf for segment in segments])
    stress = steel_stresses(pipe.diameter, pipe.wall, pipe.strength, np.maximum(pulls[1:], pulls[:-1]), radii, pressure)
    tensile, axial_use = float(np.max(stress.tensile_stress)), float(np.max(stress.tension_and_bending))
    return Pullback(
        pull_load=float(pulls.max()),
        utilisation=float(np.max(stress.utilisation)),
        tension_and_bending_use=axial_use,
        collapse_use=float(np.max(stress.collapse_use)),
        combined_use=math.sqrt(np.max(stress.combined)),
        tensile_stress=tensile,
        bending_stress=float(np.max(stress.bending_stress)),
        outside_pressure=pressure,
        safe_pull=max(tensile + 0.9 * pipe.strength * (1 - axial_use), 1) * wall_area(pipe.diameter, pipe.wall),
        course_of_pull=_as_shares(course, pulls.tolist()),
    )


def _polyethylene(course: Course, pipe: Pipe, hole: Hole) -> Pullback:
    ratio = pipe.diameter / pipe.wall
    if not 5 <= ratio <= 41:
        raise OutOfRangeError(Finding("pipe.ratio_not_covered", ratio=ratio))
    slopes = [slope for segment in course.segments for slope in (segment.start_slope, segment.end_slope)]
    going_in, coming_out = -min(slopes), max(slopes)
    turning = sum(abs(segment.turn) for segment in course.segments if bend(segment))
    limits, assumptions = judgement("hdd", "pull_methods"), []
    if (
        all(0.017 <= angle <= 0.53 for angle in (going_in, coming_out))
        and turning <= limits["most_turning"] * (going_in + coming_out)
        and course.step <= limits["most_step"] * course.height
    ):
        if course.step > SURVEY_ERROR:
            assumptions.append(Finding("pipe.ends_levelled"))
        # The method's legs are single arcs, longer than a tangent and a curve. They may not fit the real bore.
        length = max(course.length, 2.000001 * course.height * (1 / going_in + 1 / coming_out))
        if length > course.length:
            assumptions.append(Finding("pipe.bore_lengthened", length=Length(length)))
        pull = pe_pullback(
            pipe.diameter, ratio, course.height, length, going_in, coming_out,
            mud_specific_gravity=hole.mud_density / WATER_DENSITY, bore_friction=hole.friction, ballast_fill=pipe.fill,
        )  # fmt: skip
        load = float(pull.design_load) * course.wrap(hole.friction)
    else:
        assumptions.append(Finding("pipe.soft_string"))
        load = max(_soft_string(course, pipe, hole))
    if hole.mini_rod and course.length <= LONGEST_MINI_BORE:
        # The method's planned bends are those besides going down and coming up.
        planned = (max(turning - going_in - coming_out, 0) + sum(curve.turn for curve in course.curves)) / (math.pi / 2)
        steered = float(mini_pullback(course.length, abs(pipe.weight_in(hole.mud_density)), planned, hole.mini_rod))
        if steered > load:
            load, assumptions = steered, [Finding("pipe.mini_rig", rods=Figure(hole.mini_rod * 1e3, "mm"))]
    pressure = _head(course, pipe, hole) + _surge(course, hole)
    stress = pe_stresses(pipe.diameter, ratio, load, course.radius, pressure, pipe.strength, MODULUS * pipe.stiffness)
    return Pullback(
        pull_load=load,
        utilisation=float(stress.utilisation),
        tension_and_bending_use=float(stress.tension_use),
        collapse_use=float(stress.collapse_use),
        tensile_stress=float(stress.tensile_stress),
        bending_stress=float(stress.bending_stress),
        outside_pressure=pressure,
        safe_pull=max(pipe.strength - float(stress.bending_stress), 1) * wall_area(pipe.diameter, pipe.wall),
        assumptions=tuple(assumptions),
    )


def _rated_by_maker(course: Course, pipe: Pipe, hole: Hole) -> Pullback:
    """The joints set the safe pull of such pipe, so only its maker can give it."""
    load, pressure = max(_soft_string(course, pipe, hole)), _head(course, pipe, hole) + _surge(course, hole)
    missing, collapse = [] if pipe.allowable_pull else ["allowable_pull"], None
    if not pipe.allowable_pressure and pipe.material in ELASTICITY:
        modulus, poisson = ELASTICITY[pipe.material]
        collapse = COLLAPSE_FACTOR * pressure / float(ring_collapse(modulus, pipe.diameter / pipe.wall, poisson))
    elif not pipe.allowable_pressure:
        missing.append("allowable_outside_pressure")
    return Pullback(
        pull_load=load,
        utilisation=collapse,
        collapse_use=collapse,
        tensile_stress=load / wall_area(pipe.diameter, pipe.wall),
        outside_pressure=pressure,
        missing=tuple(missing),
    )


def _soft_string(course: Course, pipe: Pipe, hole: Hole) -> list[float]:
    """The pull on a pipe with no stiffness: at the start, and as its head reaches the end of each segment in turn."""
    weight, drag = pipe.weight_in(hole.mud_density), math.pi * pipe.diameter * FLUID_DRAG
    on_ground = SURFACE_FRICTION * GRAVITY * pipe.mass
    in_hole, outside, capstan = 0.0, course.length, 1.0
    pulls = [on_ground * outside]
    for segment in course.as_pulled:
        slope, wrap = (segment.start_slope + segment.end_slope) / 2, math.exp(hole.friction * abs(segment.turn))
        resistance = hole.friction * abs(weight) * math.cos(slope) + drag - weight * math.sin(slope)
        in_hole = max(in_hole + resistance * segment.length, 0) * wrap
        outside, capstan = max(outside - segment.length, 0), capstan * wrap
        pulls.append(in_hole + on_ground * outside * capstan)
    return [pull * course.wrap(hole.friction) for pull in pulls]
