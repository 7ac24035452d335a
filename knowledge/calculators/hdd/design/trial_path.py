"""From what a design is trying to the answers that draw its path."""

import math
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from ....formulas import Measure, formula
from ...reference import judgement, reference
from ..measures import Metres, Radians
from ..path.bore_geometry import ROUNDING
from ..path.bore_path import Distance, Layout, legs
from ..path.profile import profile_of

Share = Annotated[float, Measure("", 0, 1)]
Slope = Annotated[float, Measure("rad", 0)]
Length = Annotated[float, Measure("m", 0)]


class Tried(NamedTuple):
    """Where a trial comes out, and how far through its range each angle and radius lies."""

    exit_at: Annotated[float, Measure("m")] = 0.0
    entry_slope: Share = 0.0
    exit_slope: Share = 0.0
    entry_width: Share = 0.0
    exit_width: Share = 0.0


class Allowed(NamedTuple):
    flattest_entry: Slope
    steepest_entry: Slope
    flattest_exit: Slope
    steepest_exit: Slope
    tightest: Length
    widest: Length
    usual_rod: Length


@dataclass(frozen=True)
class Legs:
    entry_angle: Radians = None
    exit_angle: Radians = None
    entry_radius: Metres = None
    exit_radius: Metres = None


@formula(
    "legs-that-fit",
    equation="least + share × (the most that leaves the straight at that end − least), for each angle and radius",
    on_columns=False,
)
def legs_that_fit(
    *, layout: Layout, tried: Tried, allowed: Allowed, rod_length: Distance = None, casing: Length = 0.0
) -> Legs:
    """The angles and radii of the two legs."""
    if not layout.depth:
        return Legs()
    entry, profile = layout.entry or 0.0, profile_of(layout.surface)
    ends = entry, entry + layout.length if layout.length else tried.exit_at
    rods = judgement("hdd", "design_practice")["straight_rods"] * (rod_length or allowed.usual_rod)
    stated_angles, found = (layout.entry_angle, layout.exit_angle), []
    angle_ranges = (allowed.flattest_entry, allowed.steepest_entry), (allowed.flattest_exit, allowed.steepest_exit)
    slopes, widths = (tried.entry_slope, tried.exit_slope), (tried.entry_width, tried.exit_width)
    for end in (0, 1):
        is_at_rig = end == (1 if layout.rig_at_exit else 0)
        straight = (max(rods, casing) if is_at_rig else rods) + ROUNDING
        height = max(layout.depth - float(profile.at(ends[end])), 0)
        least, (flattest, steepest) = layout.radii[end] or allowed.tightest, angle_ranges[end]
        # From height = straight × angle + radius × angle² / 2, which errs towards the flatter.
        fitting = (math.sqrt(straight**2 + 2 * least * height) - straight) / least
        angle = stated_angles[end] or _between(flattest, min(fitting, steepest), slopes[end])
        room = (height - straight * math.sin(angle)) / (1 - math.cos(angle))
        found.append((angle, _between(allowed.tightest, min(room, allowed.widest), widths[end])))
    return Legs(found[0][0], found[1][0], found[0][1], found[1][1])


def _between(least: float, most: float, share: float) -> float:
    return least + share * max(most - least, 0)


@formula("length-to-exit", equation="two tangents, two curves and the level run between them", on_columns=False)
def length_to_exit(*, layout: Layout, exit_at: Annotated[float, Measure("m")]) -> Metres:
    """The drilled length of a path that comes out at a chainage."""
    if layout._replace(length=1.0).lacks or layout.stations:
        return None
    # Up to the next centimetre, so that the exit is never short of its place.
    return max(math.ceil(100 * sum(segment.length for segment in legs(layout, exit_at))) / 100, 3.0)


@formula("tighter-radius", equation="the lesser of two radii", on_columns=False)
def tighter_radius(first: Annotated[float, Measure("m", 0)], second: Annotated[float, Measure("m", 0)]) -> Metres:
    """The tighter of two curves."""
    return min(first, second)


@dataclass(frozen=True)
class Tooling:
    pilot_diameter: Metres
    rod_diameter: Metres
    rod_radius: Metres
    pump_rate: Annotated[float, Measure("m^3/s")]
    least_pull: Annotated[float, Measure("N")]
    # The class, from 0; and 0 where the project gives its own tools.
    step: Annotated[float, Measure()]


@formula(
    "tooling-tried",
    equation="the usual tooling of the class that is tried, or else of the smallest that would drill so far",
    grade="judgement",
    on_columns=False,
)
def tooling_tried(usual: Annotated[float, Measure("", 0)], tried: Annotated[float, Measure("", -1)]) -> Tooling:
    """The pilot's tools. They are stated, so that a longer bore gains nothing by being taken for a larger job."""
    chosen = round(usual if tried < 0 else max(tried, usual - 1))
    rig, above = list(reference("hdd", "rig_classes").values())[chosen], chosen if tried >= 0 else 0
    return Tooling(
        rig["pilot_diameter"], rig["rod_diameter"], rig["rod_radius"], rig["pump_rate"], rig["least_pull"], above
    )
