"""The least and greatest pull, and the pipe's margin, over every plausible value of what a project leaves out."""

import math
from dataclasses import dataclass
from itertools import product, starmap
from typing import Annotated, NamedTuple

import numpy as np

from ....findings import Finding
from ....formulas import Measure, OutOfRangeError, formula
from ..constants import WATER_DENSITY
from ..measures import Newtons, Ratio
from ..path.bore_path import Distance, Layout
from ..path.profile import column
from ..path.segments import STRAIGHT, Segment
from .pe_pullback import SAFE_PULL_STRESS
from .pipe_pull import DENSITY, Course, Pipe, pull_along, wall_area
from .pullback_check import (
    Load,
    StatedHole,
    StatedPipe,
    lowest_steel_yield,
    whole_course,
)

Metres = Annotated[float, Measure("m", 0)]
Slope = Annotated[float, Measure("rad", 0.017, 0.79)]
Proportion = Annotated[float, Measure("", 0)]
WALLS_TRIED = 4


class Plausible(NamedTuple):
    """The ends of the range of each thing that a project may leave out."""

    thinnest_ratio: Annotated[float, Measure("", 5, 300)]
    thickest_ratio: Annotated[float, Measure("", 5, 300)]
    thickest_wall: Metres
    flattest: Slope
    steepest: Slope
    shallowest: Metres
    deepest: Metres
    tightest_diameters: Proportion
    strongest_steel: Annotated[float, Measure("Pa", 1.5e8, 7e8)]
    weakest_pull_stress: Annotated[float, Measure("Pa", 2e6, 15e6)]
    weakest_stiffness: Proportion
    tightest_for_rods: Metres = 0.0


@dataclass(frozen=True)
class PullBounds:
    pipe_margin: Ratio = None
    # The same, but only where nothing that is left out could turn a pass into a fail.
    settled_margin: Ratio = None
    least_load: Newtons = None
    greatest_load: Newtons = None
    pipe_mass: Annotated[float | None, Measure("kg")] = None
    assumptions: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()


@formula(
    "pull-bounds",
    equation=(
        "pullback at each end of the range of the wall, grade, ballast, depth, angles and radius, where they are not "
        "given; the margin is the best if even that fails, and the worst if even that passes"
    ),
    grade="judgement",
    on_columns=False,
)
def pull_bounds(
    *,
    wall: Annotated[float | None, Measure("m", 0.001, 0.25)] = None,
    pipe: StatedPipe,
    layout: Layout,
    hole: StatedHole,
    plausible: Plausible,
    cover: Distance = None,
    drawn_margin: Ratio = None,
    rig_pull: Load = None,  # not used: giving it is what starts this check on a job with no wall
) -> PullBounds:
    """Pullback, within bounds."""
    length = layout.length or (float(np.ptp(column(layout.stations, "chainage"))) if layout.stations else None)
    if not length:
        return PullBounds(missing=("length",))
    try:
        courses, unusable = set() if layout.lacks else {whole_course(layout)}, False
    except OutOfRangeError:
        # Such a path may be worse than any that is sketched, so those can only show a fail.
        courses, unusable = set(), True
    between: set[Course] = set()
    if not courses:
        courses, between = _sketches(layout, length, cover, pipe.diameter, plausible)
    bore, material = hole.filled_in(), pipe.material
    pipes = _pipes(pipe, wall, bore.mud_density, plausible, drawn=drawn_margin is not None)
    tried = [(pull_along(course, loaded, bore), loaded) for course, loaded in product(courses, pipes)]
    # The pull is least at a middling angle and radius, so the two extreme pipes are tried on those paths too.
    extremes = {pick(tried, key=lambda pair: pair[0].pull_load or 0)[1] for pick in (min, max)}
    pulls = [pull for pull, _ in tried] + [
        pull_along(course, loaded, bore) for course, loaded in product(between, extremes)
    ]
    loads, margins = [pull.pull_load or 0 for pull in pulls], [pull.margin for pull in pulls]
    best, worst = max(margin or math.inf for margin in margins), min(margin or 0 for margin in margins)
    margin: float | None
    if drawn_margin is not None:
        margin, settled = drawn_margin, drawn_margin if drawn_margin < 1 or worst >= 1 else None
    else:
        margin = settled = best if best < 1 else worst if worst >= 1 and wall and not unusable else None

    wanted = {
        "wall": wall,
        "steel_yield": material != "steel" or pipe.steel_yield,
        "grade_stiffness": material != "polyethylene" or pipe.grade_stiffness,
        "pipe_weight": material in DENSITY or pipe.pipe_weight,
        "ballasted": len({loaded.fill for loaded in pipes}) == 1,
        "stations": not unusable,
    }
    missing = [*(name for pull in pulls for name in pull.missing), *layout.missing]
    assumed: tuple[Finding, ...] = ()
    if margin is not None and drawn_margin is None:
        assumed = (Finding("pipe.worst_plausible" if margin >= 1 else "pipe.best_plausible"),)
    return PullBounds(
        pipe_margin=margin,
        settled_margin=settled,
        least_load=min(loads),
        greatest_load=None if unusable else max(loads),
        pipe_mass=max(pull.pipe_mass or 0 for pull in pulls) if wall else None,
        assumptions=assumed,
        missing=tuple(dict.fromkeys([*(name for name, known in wanted.items() if not known), *missing])),
    )


def _sketches(
    layout: Layout, length: float, cover: float | None, diameter: float, ends: Plausible
) -> tuple[set[Course], set[Course]]:
    """The paths at the ends of each range, and some between them."""

    def sketch(height: float, curve: float, down: float, up: float) -> Course:
        down, up = layout.entry_angle or down, layout.exit_angle or up
        return _sketch(length, height + layout.lowered, layout.radius or curve, down, up)

    deepest = max(min(ends.deepest, length * ends.steepest / 2), cover or 0)
    depths = [layout.depth] if layout.depth else [cover or ends.shallowest, deepest]
    radii = max(ends.tightest_diameters * diameter, ends.tightest_for_rods), STRAIGHT
    extremes = product(depths, radii, (ends.flattest, ends.steepest))
    angles = np.geomspace(ends.flattest, ends.steepest, 3).tolist()
    middling = product(depths, np.geomspace(max(radii[0], 1), radii[1], 4).tolist(), angles, angles)
    return {sketch(height, curve, angle, angle) for height, curve, angle in extremes}, set(starmap(sketch, middling))


def _pipes(pipe: StatedPipe, wall: float | None, mud: float, ends: Plausible, drawn: bool) -> list[Pipe]:
    diameter, material = pipe.diameter, pipe.material
    thickest = min(diameter / ends.thickest_ratio, ends.thickest_wall)
    walls = [wall] if wall else np.geomspace(diameter / ends.thinnest_ratio, thickest, WALLS_TRIED).tolist()
    fills = [0.0, 1.0] if pipe.ballasted is None else [float(pipe.ballasted)]
    fills = fills if pipe.ballast_fill is None else [pipe.ballast_fill]
    if material == "steel":
        grades = [(pipe.steel_yield or strength, 1.0) for strength in (lowest_steel_yield(), ends.strongest_steel)]
    else:
        usual = ((SAFE_PULL_STRESS, 1.0), (ends.weakest_pull_stress, ends.weakest_stiffness))
        grades = [(pipe.safe_pull_stress or strong, pipe.grade_stiffness or stiff) for strong, stiff in usual]
    if drawn:
        # The drawn path was checked with cautious values of all but the grade of polyethylene.
        fills, grades = fills[:1], grades[-1:] if material == "polyethylene" else grades[:1]
    densities = [DENSITY[material]] if material in DENSITY else [min(DENSITY.values()), max(DENSITY.values())]
    pipes = set()
    for fill, density, grade in product(fills, densities, grades):
        # The pull is least near the wall at which the pipe neither floats nor sinks.
        neutral = _neutral_wall(diameter, density, fill, mud)
        for tried_wall in {*walls, min(max(neutral, min(walls)), max(walls))}:
            mass = (material not in DENSITY and pipe.pipe_weight) or density * wall_area(diameter, tried_wall)
            pipes.add(pipe.built(tried_wall, mass, fill, *grade))
    return sorted(pipes)


def _neutral_wall(diameter: float, density: float, fill: float, mud: float) -> float:
    inside = (density - mud) / (density - WATER_DENSITY * fill) if density > mud else 0.0
    return diameter / 2 * (1 - math.sqrt(inside))


def _sketch(length: float, height: float, radius: float, down: float, up: float) -> Course:
    """A path between level ends, with the angles nearest to these that fit. Angles are taken as small."""
    radius = min(radius, max(length**2 / (8 * height), 1))
    # A leg is height / angle + radius × angle / 2 long, and has half of the bore to fit in.
    least = (length / 2 - math.sqrt(max(length**2 / 4 - 2 * radius * height, 0))) / radius
    down, up = (min(max(angle, least), math.sqrt(2 * height / radius)) for angle in (down, up))
    first, last = (max(height / angle - radius * angle / 2, 0) for angle in (down, up))
    segments = (
        Segment(first, down, down),
        Segment(radius * down, down, 0),
        Segment(max(length - first - last - radius * (down + up), 0), 0, 0),
        Segment(radius * up, 0, -up),
        Segment(last, -up, -up),
    )
    return Course(segments, length, height, 0.0, radius)
