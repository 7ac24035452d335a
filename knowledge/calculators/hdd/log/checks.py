"""A check on one pass of the log, and all that it may read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from ....formulas import Array, Measure, Rows
from ....logs import RunReading
from ..path.features import Feature
from .place import Place

PASSES = ("pilot", "ream", "pullback")
Multiple = Annotated[float, Measure("", 0, 10)]


class Thresholds(NamedTuple):
    pressure_rise: Multiple
    torque_rise: Multiple
    pull_rise: Multiple
    far_over_prediction: Multiple
    poor_returns: Multiple
    no_returns: Multiple
    # The shares of the usual radius that are allowed over one, three and ten joints.
    one_joint: Multiple
    three_joints: Multiple
    ten_joints: Multiple
    survey_error: Annotated[float, Measure("rad", 0)]
    # In steering tolerances, and as a share of the distance drilled.
    off_line: Multiple
    wander: Multiple
    joints_of_notice: Annotated[float, Measure("", 0)]
    clearance: Annotated[float, Measure("m", 0)]


class Allowances(NamedTuple):
    """What the job allows of the work."""

    radius: float | None
    tolerance: float
    hole: float | None
    diameter: float | None
    services: Rows | None
    bearing: float | None
    rig_pull: float | None
    # What the design aims for under each surveyed feature. It may be more than the least that is allowed.
    wanted_covers: Mapping[Feature, float | None]


@dataclass(frozen=True, eq=False)
class Survey:
    """At each joint. North and east are from the rig, and depth is below the ground at chainage 0."""

    north: Array
    east: Array
    depth: Array
    # Unit vectors along the hole: north, east and down.
    heading: Array
    bearing: float


@dataclass(frozen=True, eq=False)
class LoggedPass:
    place: Place
    # Of a pilot whose log has its angles.
    survey: Survey | None
    allowed: Allowances
    limits: Thresholds
    # What the pack's monitor and its signs list under `reads`.
    given: Mapping[str, Any]


@dataclass(frozen=True)
class LogCheck:
    called: str
    # It runs if the log has any of these. Otherwise a note says that it did not, in the passes that need it.
    columns: tuple[str, ...]
    # None if another check does its work.
    read: Callable[[LoggedPass, RunReading], None] | None
    needed_in: tuple[str, ...] = PASSES
