"""The path of a bore in section, from its angles or from a table of stations.

Chainage runs level along the line, and the entry is the end at which it is least, wherever the rig stands. Every depth
is below the ground at chainage 0.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple

import numpy as np

from ....findings import Chainage, Figure, Finding, Length, Named
from ....formulas import Array, ImpossibleError, Measure, OutOfRangeError, Rows
from ...reference import judgement
from ..measures import Metres
from .plan_curves import PlanCurve, combined_radius, plan_curves
from .profile import SURVEY_ERROR, Profile, profile_of, stations_of
from .segments import SHARPEST_STATION, SLIGHT_TURN, Segment, along_path, bend, least_radius, points_on, segments_of

Angle = Annotated[float | None, Measure("rad", math.radians(1), math.radians(45))]
Distance = Annotated[float | None, Measure("m", 0, 10_000)]
Lowering = Annotated[float, Measure("m", 0, 100)]

FURTHEST_SETBACK = 1000  # m


@dataclass(frozen=True, eq=False)
class Path:
    chainage: Array
    depth: Array
    ground: Array
    # The tightest, in section and plan together. None where the stations are too far apart to show the curves.
    radius: float | None
    segments: tuple[Segment, ...]
    drawn_length: float
    assumptions: tuple[Finding, ...]
    curves: tuple[PlanCurve, ...] = ()

    @cached_property
    def along(self) -> Array:
        return along_path(self.chainage, self.depth)

    @property
    def length(self) -> float:
        return float(self.along[-1])

    @property
    def cover(self) -> Array:
        return self.depth - self.ground

    @property
    def entry_angle(self) -> float:
        return self.segments[0].start_slope

    @property
    def exit_angle(self) -> float:
        return -self.segments[-1].end_slope

    def known_radius(self) -> float:
        if self.radius is None:
            raise OutOfRangeError(Finding("path.corner", turn=Figure(math.degrees(SHARPEST_STATION), "deg")))
        return self.radius


class Layout(NamedTuple):
    """What a project says of its path."""

    stations: Rows | None = None
    entry_angle: Angle = None
    exit_angle: Angle = None
    depth: Distance = None
    radius: Distance = None
    length: Distance = None
    surface: Rows | None = None
    lowered: Lowering = 0.0
    entry: Metres = None
    entry_radius: Distance = None
    exit_radius: Distance = None
    plan: Rows | None = None
    rig_side: str | None = None

    @property
    def rig_at_exit(self) -> bool:
        return self.rig_side == "exit"

    @property
    def radii(self) -> tuple[float | None, float | None]:
        return self.entry_radius or self.radius, self.exit_radius or self.radius

    @property
    def missing(self) -> tuple[str, ...]:
        """The inputs that are still needed to draw it."""
        needed = {"length": self.length, "depth": self.depth, "radius": self.radii[0] and self.radii[1]}
        needed |= {"entry_angle": self.entry_angle, "exit_angle": self.exit_angle}
        return () if self.stations else tuple(name for name, value in needed.items() if value is None)

    @property
    def lacks(self) -> Finding | None:
        """The answers that would supply the missing inputs."""
        answers = {"length": "bore_length", "depth": "max_depth", "radius": "bend_radius"}
        missing = tuple(Named(answers.get(name, name)) for name in self.missing)
        return Finding("path.lacks", missing=missing) if missing else None

    @property
    def begun(self) -> bool:
        return bool(self.stations or self.surface or self.entry_angle or self.exit_angle)


def trace(layout: Layout) -> Path:
    """The path at stations no more than 1 m apart. The layout must lack nothing."""
    path = sketch(layout)
    _check_buried(path.chainage, path.cover, layout)
    return path


@lru_cache(maxsize=1024)
def sketch(layout: Layout) -> Path:
    """As `trace`, though it may break the surface on the way."""
    surface, assumptions = profile_of(layout.surface), []
    if layout.stations:
        x, z = stations_of(layout.stations, layout.surface)
        radius, segments = least_radius(x, z), segments_of(x, z)
        if not layout.surface:
            _check_whole(x, z, segments, layout.length)
            surface = Profile(x[[0, -1]], z[[0, -1]])
            assumptions.append(Finding("path.straight_ground"))
        _check_ends(x, z, surface)
    else:
        if not layout.surface:
            assumptions.append(Finding("path.level_ends"))
        elif np.ptp(surface.depth) > SURVEY_ERROR:
            assumptions.append(Finding("path.depth_datum"))
        radius, segments = min(filter(None, layout.radii)), _designed(layout)
        run, drop, _ = points_on(
            segments, np.linspace(0, layout.length or 0, max(math.ceil(layout.length or 0), 200) + 1)
        )
        x, z = run + (layout.entry or 0), drop + surface.at(layout.entry or 0)
    if layout.surface:
        assumptions += _beyond_survey(
            x, surface, _limits()["unsurveyed" if layout.entry is None else "unsurveyed_if_placed"]
        )
    drawn_length = float(along_path(x, z)[-1])
    if layout.lowered:
        x, z, segments = _lowered(x, z, segments, surface, layout.lowered)
        assumptions.append(Finding("path.lowered", entry=Chainage(x[0]), exit=Chainage(x[-1])))
    even = np.linspace(x[0], x[-1], max(math.ceil(np.ptp(x)), 200) + 1) if layout.stations or layout.lowered else x
    # A narrow ditch must not fall between two stations.
    chainage = np.union1d(even, surface.chainage[(surface.chainage > x[0]) & (surface.chainage < x[-1])])
    if (curves := plan_curves(layout.plan, x[0], x[-1])) and radius:
        edges = np.interp(np.cumsum([0, *(segment.length for segment in segments)]), along_path(x, z), x)
        curvatures = np.array([abs(segment.turn) / segment.length if bend(segment) else 0 for segment in segments])
        radius = min(radius, combined_radius(curves, edges, curvatures))
    depth, ground = np.interp(chainage, x, z), surface.at(chainage)
    return Path(chainage, depth, ground, radius, segments, drawn_length, tuple(assumptions), curves)


def _limits() -> dict[str, float]:
    return judgement("hdd", "path_checks")


def _beyond_survey(x: Array, surface: Profile, allowed: float) -> list[Finding]:
    beyond = max(surface.chainage[0] - x[0], x[-1] - surface.chainage[-1])
    if beyond > allowed * np.ptp(x):
        raise OutOfRangeError(Finding("path.beyond_survey", at=Chainage(x[0], to=x[-1])))
    return [Finding("path.past_survey", length=Length(beyond))] if beyond > max(0.01 * np.ptp(x), 1) else []


def _check_whole(x: Array, z: Array, segments: tuple[Segment, ...], length: float | None) -> None:
    """Refuses stations that may be only part of a bore.

    With no surface to go by, a low end is an exit only if the path rises to it and has the stated length.
    """
    exits = (
        segments[-1].end_slope < -SLIGHT_TURN
        and length
        and math.isclose(length, along_path(x, z)[-1], rel_tol=_limits()["same_length"])
    )
    if abs(x[0]) >= 1 and z[0] > _limits()["deepest_pit"]:
        raise OutOfRangeError(Finding("path.starts_underground", depth=Length(z[0])))
    if not exits and z[-1] > _limits()["deepest_pit"]:
        raise OutOfRangeError(Finding("path.ends_underground", depth=Length(z[-1])))


def _check_ends(x: Array, z: Array, surface: Profile) -> None:
    for end, name in ((0, "first"), (-1, "last")):
        cover = z[end] - surface.at(x[end])
        if not abs(cover) <= _limits()["deepest_pit"]:
            raise ImpossibleError(
                Finding("path.end_buried" if cover > 0 else "path.end_in_air", end=name, by=Length(abs(cover)))
            )
    if abs(z[0]) > _limits()["deepest_pit"] and abs(x[0]) < 1:
        raise ImpossibleError(Finding("path.stations_datum"))


def _check_buried(chainage: Array, cover: Array, layout: Layout) -> None:
    depths = Finding("path.station_depths") if layout.stations else Named("max_depth")
    buried = np.flatnonzero(cover > min(SURVEY_ERROR, cover.max() / 2))
    if cover.max() <= 0:
        raise ImpossibleError(Finding("path.never_buried", depths=depths))
    worst = buried[0] + int(cover[buried[0] : buried[-1] + 1].argmin())
    if cover[worst] <= 0:
        raise ImpossibleError(
            Finding("path.above_ground", height=Length(-cover[worst]), at=Chainage(chainage[worst]), depths=depths)
        )


def legs(layout: Layout, exit_at: float | None = None) -> tuple[Segment, ...]:
    """Tangent, curve, level run, curve and tangent: with the drilled length, or else out to this chainage.

    Where they do not fit, a straight has a negative length.
    """
    down, up, depth, (near, far) = layout.entry_angle, layout.exit_angle, layout.depth, layout.radii
    assert down is not None and up is not None and depth is not None and near is not None and far is not None
    surface, entry = profile_of(layout.surface), layout.entry or 0.0

    def tangent(angle: float, radius: float, chainage: float) -> float:
        return (depth - float(surface.at(chainage)) - radius * (1 - math.cos(angle))) / math.sin(angle)

    first = tangent(down, near, entry)
    turned = entry + first * math.cos(down) + near * math.sin(down) + far * math.sin(up)
    reach = entry + (layout.length or 0) if exit_at is None else exit_at
    # The exit's level depends on where it falls, which depends only slightly on its level.
    for _ in range(20):
        last = tangent(up, far, reach)
        if exit_at is not None:
            level = exit_at - turned - last * math.cos(up)
            break
        level = (layout.length or 0) - first - last - near * down - far * up
        reach, before = turned + level + last * math.cos(up), reach
        if abs(reach - before) < 1e-6:
            break
    return (
        Segment(first, down, down),
        Segment(near * down, down, 0),
        Segment(level, 0, 0),
        Segment(far * up, 0, -up),
        Segment(last, -up, -up),
    )


def _designed(layout: Layout) -> tuple[Segment, ...]:
    segments = first, down, level, up, last = legs(layout)
    for name, tangent, curve in (("entry", first, down), ("exit", last, up)):
        angle = abs(tangent.start_slope)
        radius = curve.length / angle
        drop = radius * (1 - math.cos(angle))
        if (height := drop + tangent.length * math.sin(angle)) <= 0:
            raise ImpossibleError(Finding("path.end_too_low", end=name, depth=Length((layout.depth or 0) - height)))
        if tangent.length < 0:
            raise ImpossibleError(
                Finding(
                    "path.curve_too_deep",
                    end=name,
                    drop=Length(drop),
                    height=Length(height),
                    radius=Length(radius * height / drop),
                    angle_answer=Named(f"{name}_angle"),
                    angle=Figure(math.degrees(math.acos(1 - height / radius)), "deg"),
                    more=Length(drop - height),
                )
            )
    if level.length < 0:
        length = layout.length or 0
        needed = Length(math.ceil(length - level.length))
        raise ImpossibleError(Finding("path.too_short", needed=needed, length=Length(length)))
    return segments


def _lowered(
    x: Array, z: Array, segments: tuple[Segment, ...], surface: Profile, by: float
) -> tuple[Array, Array, tuple[Segment, ...]]:
    """The whole path moved down, with each end run on at its own angle until it is back at the surface."""

    def setback(end: int, outward: int, angle: float) -> float:
        run = np.arange(FURTHEST_SETBACK + 1.0)
        ground = surface.at(x[end] + outward * run)
        left = by - run * math.tan(angle) - (ground - ground[0])
        if (reached := int(np.argmax(left <= 0))) == 0:
            raise OutOfRangeError(Finding("path.too_flat_to_lower"))
        return float(np.interp(0, left[[reached, reached - 1]], run[[reached, reached - 1]]))

    down, up = segments[0].start_slope, -segments[-1].end_slope
    back, on = setback(0, -1, down), setback(-1, 1, up)
    return (
        np.concatenate([[x[0] - back], x, [x[-1] + on]]),
        np.concatenate([[z[0] - back * math.tan(down)], z, [z[-1] - on * math.tan(up)]]) + by,
        (Segment(back / math.cos(down), down, down), *segments, Segment(on / math.cos(up), -up, -up)),
    )
