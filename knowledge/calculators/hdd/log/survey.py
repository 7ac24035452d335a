"""The hole as it was drilled, by minimum curvature, and against the plan."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ....charts import Chart, Line, Mark
from ....drawings import Series
from ....formulas import Array, Rows
from ....logs import Episode, RunReading, stretches_in
from ....problems import refusal
from ..path.plan_curves import in_plan
from ..path.profile import column
from .place import Place, Thresholds, figure

FIRST_JOINTS = 3
# A log that starts further in than so many joints is tied to the plan there.
LATE_START = 2.5
LONGEST_GAP = 4.5  # joints
STRAIGHT = 1e5  # m of radius


class Allowances(NamedTuple):
    """What the job allows of a hole as drilled."""

    radius: float | None
    tolerance: float
    hole: float | None
    diameter: float | None
    services: Rows | None
    bearing: float | None


@dataclass(frozen=True, eq=False)
class Survey:
    """At each joint. North and east are from the rig, and depth is below the ground at chainage 0."""

    north: Array
    east: Array
    depth: Array
    # Unit vectors along the hole: north, east and down.
    heading: Array
    bearing: float


def minimum_curvature(distance: Array, heading: Array) -> Array:
    """The north, east and down of each station from the first, with a circular arc between each two."""
    dogleg = angle_between(heading[:-1], heading[1:])
    stretch = np.where(dogleg > 1e-9, np.tan(dogleg / 2) / np.maximum(dogleg / 2, 1e-12), 1)
    steps = (heading[:-1] + heading[1:]) * (np.diff(distance) * stretch / 2)[:, None]
    return np.vstack([np.zeros(3), steps.cumsum(axis=0)])


def angle_between(one: Array, other: Array) -> Array:
    return np.asarray(2 * np.arcsin(np.minimum(np.linalg.norm(one - other, axis=1) / 2, 1)))


def inclination_of(place: Place) -> Array:
    """From straight down, whichever way the log gives it."""
    run = place.run
    pitch = np.where(np.isnan(run.get("pitch")), np.arctan(run.get("grade")), run.get("pitch"))
    return np.where(np.isnan(run.get("inclination")), np.pi / 2 + pitch, run.get("inclination"))


def _filled(values: Array, distance: Array) -> Array:
    read = np.isfinite(values)
    return np.asarray(np.interp(distance, distance[read], values[read]))


class _Plan:
    """The planned line as the driller sees it: ahead of the rig and to the right of the first straight."""

    def __init__(self, place: Place) -> None:
        assert place.path is not None
        way = -1 if place.rig_at_exit else 1
        stations = np.linspace(place.path.chainage[0], place.path.chainage[-1], 1001)[::way]
        ahead, right, turned = in_plan(place.path.curves, stations)
        self.chainage, self.turn_at_rig = stations, float(turned[0]) + np.pi * place.rig_at_exit
        self.points = (ahead - ahead[0] + 1j * (right - right[0])) * np.exp(-1j * self.turn_at_rig)
        self.turned, self.way = turned - turned[0], way

    def at(self, chainage: float) -> tuple[complex, float]:
        at = int(np.abs(self.chainage - chainage).argmin())
        return self.points[at] + (chainage - self.chainage[at]) * self.way * np.exp(1j * self.turned[at]), float(
            self.turned[at]
        )

    def offsets(self, points: Array) -> tuple[Array, Array, Array]:
        """The chainage of each point, how far it is to the right, and the line's own turn there."""
        nearest = np.abs(points[:, None] - self.points).argmin(axis=1)
        local = (points - self.points[nearest]) * np.exp(-1j * self.turned[nearest])
        return self.chainage[nearest] + self.way * local.real, local.imag, self.turned[nearest]


def _check_way_up(place: Place, inclination: Array, cover: Array) -> None:
    file = place.run.rows[0][0]
    if np.median(inclination) < np.pi / 4:
        remedy = "An inclination of 90° is level. If it is measured from level, head the column pitch."
        raise refusal(file, "By its inclinations the hole goes nearly straight down.", remedy)
    if cover.size > FIRST_JOINTS and inclination[0] > np.pi / 2 and (cover < 0).all():
        raise refusal(
            file, "By its angles the hole rises into the air.", "A pitch is negative going down. Change its sign."
        )


def surveyed(place: Place, allowed: Allowances, notes: list[str]) -> Survey | None:
    inclination, azimuth, distance = inclination_of(place), place.run.get("azimuth").copy(), place.progress
    if not np.isfinite(inclination).any():
        return None
    plan = _Plan(place) if place.path else None
    chainage = place.planned(place.path.chainage) if place.path else distance
    turned = (
        np.interp(chainage, plan.chainage[:: plan.way], plan.turned[:: plan.way]) if plan else np.zeros(distance.size)
    )
    bearing = None if allowed.bearing is None else allowed.bearing + (plan.turn_at_rig if plan else 0)
    if (read := np.isfinite(azimuth)).any():
        azimuth[read] = np.unwrap(azimuth[read])
        bearing = float(np.median((azimuth - turned)[read][:FIRST_JOINTS])) if bearing is None else bearing
        azimuth = _filled(azimuth, distance)
    else:
        azimuth = (bearing := bearing or 0.0) + turned
    inclination = _filled(inclination, distance)
    heading = np.column_stack(
        [np.sin(inclination) * np.cos(azimuth), np.sin(inclination) * np.sin(azimuth), np.cos(inclination)]
    )
    points, is_late = minimum_curvature(distance, heading), distance[0] > LATE_START * place.joint_length
    if is_late and place.path and plan:
        start = plan.at(float(chainage[0]))[0] * np.exp(1j * bearing)
        points += [start.real, start.imag, place.planned(place.path.depth)[0]]
        notes.append(f"The log starts {figure(distance[0])} m from the rig, where the hole is taken to be on the plan.")
    else:
        points += distance[0] * heading[0] + [
            0,
            0,
            place.planned(place.path.depth, np.zeros(1))[0] if place.path else 0,
        ]
        if is_late:
            notes.append(
                f"With no path drawn, the first {figure(distance[0])} m, which the log lacks, are taken as straight."
            )
    for at in np.flatnonzero(np.diff(distance) > LONGEST_GAP * place.joint_length).tolist():
        gap = f"There is no survey from {figure(distance[at])} m to {figure(distance[at + 1])} m"
        notes.append(f"{gap}, so the position past there is a guess. Give the missing file.")
        if place.path:
            points[at + 1 :, 2] += np.diff(place.planned(place.path.depth) - points[:, 2])[at]
    if place.path:
        _check_way_up(place, inclination, points[:, 2] - place.planned(place.path.ground))
    return Survey(points[:, 0], points[:, 1], points[:, 2], heading, bearing)


def read_survey(place: Place, survey: Survey, allowed: Allowances, limits: Thresholds, reading: RunReading) -> None:
    has_azimuth = np.isfinite(place.run.get("azimuth")).any()
    hidden = 1.0 if has_azimuth else np.nan
    reading.series["depth"] = Series("Depth", "m", 2, survey.depth)
    reading.series["north"] = Series("North", "m", 2, survey.north * hidden)
    reading.series["east"] = Series("East", "m", 2, survey.east * hidden)
    _radii(place, survey, allowed, limits, reading)
    if place.path:
        _against_plan(place, survey, allowed, limits, reading, bool(has_azimuth))
    else:
        reading.charts.append(
            Chart(
                "As drilled",
                "Measured depth",
                "m",
                "Level",
                "m",
                "m",
                (Line("Drilled", place.progress, -survey.depth),),
            )
        )


def _note_signs(reading: RunReading, sign: str, showing: Array, texts: dict[int, str]) -> None:
    """For what stays in the hole once it is drilled."""
    reading.episodes.extend(Episode(sign, first, last, first, texts[first]) for first, last in stretches_in(showing, 2))
    reading.standing[sign] = bool(showing.any())


def _radii(place: Place, survey: Survey, allowed: Allowances, limits: Thresholds, reading: RunReading) -> None:
    distance, tight, texts = place.progress, np.zeros(place.progress.size, bool), dict[int, str]()
    for joints, words, share in (
        (10, "ten joints", limits.ten_joints),
        (3, "three joints", limits.three_joints),
        (1, "one joint", limits.one_joint),
    ):
        span, turn = np.full((2, distance.size), np.nan)
        span[joints:], turn[joints:] = (
            distance[joints:] - distance[:-joints],
            angle_between(survey.heading[joints:], survey.heading[:-joints]),
        )
        radius = np.where(turn > span / STRAIGHT, span / np.maximum(turn, 1e-12), np.nan)
        reading.series["radius" if joints == 1 else f"radius_{joints}"] = Series(f"Radius over {words}", "m", 0, radius)
        if allowed.radius:
            least = share * allowed.radius
            for at in np.flatnonzero(turn - limits.survey_error > span / least).tolist():
                tight[at] = True
                texts[at] = (
                    f"The hole bends at {figure(radius[at])} m over {words}, "
                    f"and {figure(least)} m is the least allowed."
                )
    if not allowed.radius:
        reading.notes.append("The radius is not judged: give pipe_diameter and pipe_material.")
        return
    _note_signs(reading, "dogleg", tight, texts)
    if np.isfinite(over_three := reading.series["radius_3"].values).any():
        tightest = f"{figure(float(np.nanmin(over_three)))} m"
        reading.state.append(
            f"The tightest radius over three joints is {tightest}, "
            f"against {figure(limits.three_joints * allowed.radius)} m allowed."
        )


def _against_plan(
    place: Place, survey: Survey, allowed: Allowances, limits: Thresholds, reading: RunReading, has_azimuth: bool
) -> None:
    path = place.path
    assert path is not None
    plan = _Plan(place)
    chainage, right, turned = plan.offsets((survey.north + 1j * survey.east) * np.exp(-1j * survey.bearing))
    right = right if has_azimuth else np.full(right.size, np.nan)
    high = np.interp(chainage, path.chainage, path.depth) - survey.depth
    cover = survey.depth - np.interp(chainage, path.chainage, path.ground) - (allowed.hole or 0) / 2
    reading.series["chainage"] = Series("Chainage", "m", 2, chainage)
    reading.series["above_plan"], reading.series["right_of_plan"] = (
        Series("Above the plan", "m", 2, high),
        Series("Right of the plan", "m", 2, right),
    )
    reading.series["cover"] = Series("Cover", "m", 2, cover)

    def offsets(at: int) -> str:
        def off(by: float, one_way: str, other: str, neither: str) -> str:
            return f"{figure(round(abs(by), 2))} m {one_way if by > 0 else other}" if abs(by) >= 0.01 else neither

        upright = off(high[at], "above the plan", "below the plan", "at the planned level")
        sideways = off(right[at], "right of the line", "left of the line", "on the line")
        return f"{upright} and {sideways}" if has_azimuth else upright

    # Dead reckoning wanders with the distance, and more so sideways.
    room, wander = limits.off_line * allowed.tolerance, limits.wander * (place.progress - place.progress[0])
    astray = (np.abs(high) > room + wander / 2) | (np.abs(right) > room + wander)
    reading.episodes.extend(
        Episode("drift", first, last, first, f"The head is {offsets(last)}.") for first, last in stretches_in(astray, 2)
    )
    is_read = np.isfinite(inclination_of(place)[-1])
    reading.standing["drift"] = True if astray[-1] else False if is_read and has_azimuth else None
    reading.position.append(
        f"It is {figure(max(cover[-1], 0))} m deep {place.where(float(chainage[-1]))}, {offsets(-1)}."
    )
    _cover_and_clearance(place, survey, allowed, limits, reading, chainage)
    _exit(
        place,
        survey,
        allowed,
        limits,
        reading,
        (float(chainage[-1]), float(np.nan_to_num(right[-1])), float(turned[-1])),
    )
    lines = (
        Line("Drilled", chainage, -survey.depth),
        Line("Ground", path.chainage, -path.ground),
        Line("Plan", path.chainage, -path.depth),
    )
    marks = tuple(Mark(feature.name, feature.start, feature.end) for feature in place.features)
    reading.charts.append(Chart("As drilled", "Chainage", "m", "Level", "m", "m", lines, marks=marks))


def _cover_and_clearance(
    place: Place, survey: Survey, allowed: Allowances, limits: Thresholds, reading: RunReading, chainage: Array
) -> None:
    path = place.path
    assert path is not None
    if not (allowed.diameter and allowed.hole):
        return
    order = np.argsort(chainage)

    def drilled(at: Array) -> Array:
        return np.asarray(np.interp(at, chainage[order], survey.depth[order], np.nan, np.nan))

    def joint_past(at: float) -> int:
        return int(np.argmax(chainage <= at if place.rig_at_exit else chainage >= at))

    short, texts = np.zeros(chainage.size, bool), dict[int, str]()
    for feature in place.features:
        under = feature.under(path.chainage)
        cover = drilled(path.chainage[under]) - path.ground[under] - allowed.hole / 2
        if np.isfinite(cover).any():
            least = feature.least_cover(allowed.diameter)
            said = (
                f"The cover under {feature.name} is {figure(float(np.nanmin(cover)))} m as drilled, "
                f"and the least allowed is {figure(least)} m."
            )
            reading.state.append(said)
            if (failing := path.chainage[under][cover < least]).size:
                short[at := joint_past(float(failing[-1 if place.rig_at_exit else 0]))], texts[at] = True, said
    _note_signs(reading, "thin_cover", short, texts)
    if services := allowed.services:
        x, close = column(services, "chainage"), np.zeros(chainage.size, bool)
        level = np.interp(x, path.chainage, path.ground) + column(services, "depth_below_ground")
        sizes = allowed.hole / 2 + column(services, "diameter", 0) / 2
        # Ahead of the bit, the hole is taken to keep its present offset from the plan.
        offset = survey.depth[-1] - np.interp(chainage[-1], path.chainage, path.depth)
        is_near = np.abs(x - chainage[-1]) < limits.joints_of_notice * place.joint_length
        is_ahead = (x < chainage[-1]) if place.rig_at_exit else (x > chainage[-1])
        planned = np.interp(x, path.chainage, path.depth)
        gaps = np.abs(np.where(is_ahead & is_near, planned + offset, drilled(x)) - level) - sizes
        for which in np.flatnonzero(np.isfinite(gaps)).tolist():
            tense = "will be, at this offset," if is_ahead[which] else "is"
            said = (
                f"The clearance from the {dict(services[which])['kind']} service at chainage {x[which]:.0f} m "
                f"{tense} {figure(round(gaps[which], 2))} m."
            )
            (reading.ahead if is_ahead[which] else reading.state).append(said)
            # A clearance that the plan itself lacks is the design's fault, and is said there.
            if gaps[which] < min(
                limits.clearance, abs(planned[which] - level[which]) - sizes[which] - allowed.tolerance
            ):
                close[at := chainage.size - 1 if is_ahead[which] else joint_past(float(x[which]))], texts[at] = (
                    True,
                    said,
                )
        _note_signs(reading, "close_service", close, texts)


def _exit(
    place: Place,
    survey: Survey,
    allowed: Allowances,
    limits: Thresholds,
    reading: RunReading,
    now: tuple[float, float, float],
) -> None:
    """The furthest that the head can be turned from where it is pointing is D² / 2R."""
    path = place.path
    assert path is not None
    chainage, right, turned = now
    end, (north, east, down) = 0 if place.rig_at_exit else -1, survey.heading[-1]
    left = max((path.chainage[end] - chainage) * (-1 if place.rig_at_exit else 1), 0)
    if not allowed.radius:
        return
    sideways = right + left * np.sin(np.arctan2(east, north) - survey.bearing - turned)
    upward = survey.depth[-1] + left * down / max(np.hypot(north, east), 0.1) - path.depth[end]
    room = limits.off_line * allowed.tolerance + limits.wander * place.progress[-1]
    miss = float(np.hypot(sideways, upward)) - left**2 / (2 * limits.three_joints * allowed.radius)
    reading.standing["exit_missed"] = miss > room
    if miss > room:
        said = f"At the tightest radius allowed, the head would still miss the exit by {figure(miss)} m."
        reading.episodes.append(Episode("exit_missed", last := place.progress.size - 1, last, last, said))
    elif left > place.joint_length:
        reading.ahead.append(f"The exit can still be reached, {figure(left)} m on.")
