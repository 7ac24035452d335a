"""The hole as it was drilled, by minimum curvature, and against the plan."""

import numpy as np

from ....charts import Chart, Line, Mark
from ....drawings import Series
from ....findings import Chainage, Finding, Length
from ....formulas import Array
from ....logs import Episode, RunReading, stretches_in
from ....problems import refusal
from ...reference import reference
from ..path.plan_curves import in_plan
from ..path.profile import column
from .checks import Allowances, LogCheck, LoggedPass, Survey, Thresholds
from .place import Place

RULES = reference("hdd", "log_survey")["usual"]
FIRST_JOINTS, STRETCH_GAP = int(RULES["bearing_joints"]), int(RULES["stretch_gap"])
STRAIGHT = 1e5  # m of radius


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


def surveyed(place: Place, allowed: Allowances, notes: list[Finding]) -> Survey | None:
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
    points, is_late = minimum_curvature(distance, heading), distance[0] > RULES["late_start"] * place.joint_length
    if is_late and place.path and plan:
        start = plan.at(float(chainage[0]))[0] * np.exp(1j * bearing)
        points += [start.real, start.imag, place.planned(place.path.depth)[0]]
        notes.append(Finding("log_notes.starts_on_plan", at=Length(distance[0])))
    else:
        points += distance[0] * heading[0] + [
            0,
            0,
            place.planned(place.path.depth, np.zeros(1))[0] if place.path else 0,
        ]
        if is_late:
            notes.append(Finding("log_notes.starts_straight", length=Length(distance[0])))
    for at in np.flatnonzero(np.diff(distance) > RULES["longest_gap"] * place.joint_length).tolist():
        notes.append(Finding("log_notes.survey_gap", start=Length(distance[at]), end=Length(distance[at + 1])))
        if place.path:
            points[at + 1 :, 2] += np.diff(place.planned(place.path.depth) - points[:, 2])[at]
    if place.path:
        _check_way_up(place, inclination, points[:, 2] - place.planned(place.path.ground))
    return Survey(points[:, 0], points[:, 1], points[:, 2], heading, bearing)


def read_survey(work: LoggedPass, reading: RunReading) -> None:
    place, survey, allowed, limits = work.place, work.survey, work.allowed, work.limits
    if survey is None:
        return
    has_azimuth = np.isfinite(place.run.get("azimuth")).any()
    hidden = 1.0 if has_azimuth else np.nan
    reading.series["depth"] = Series("Depth", "m", 2, survey.depth)
    reading.series["north"] = Series("North", "m", 2, survey.north * hidden)
    reading.series["east"] = Series("East", "m", 2, survey.east * hidden)
    _radii(place, survey, allowed, limits, reading)
    if place.path:
        _against_plan(place, survey, allowed, limits, reading, bool(has_azimuth))
    else:
        lines = (Line("Drilled", place.progress, -survey.depth),)
        reading.charts.append(Chart("As drilled", "Measured depth", "m", "Level", "m", "m", lines))
        reading.notes.append(Finding("log_notes.no_path"))


def _note_signs(reading: RunReading, sign: str, showing: Array, found: dict[int, Finding]) -> None:
    """For what stays in the hole once it is drilled."""
    reading.episodes.extend(
        Episode(sign, first, last, first, found[first]) for first, last in stretches_in(showing, STRETCH_GAP)
    )
    reading.standing[sign] = bool(showing.any())


def _radii(place: Place, survey: Survey, allowed: Allowances, limits: Thresholds, reading: RunReading) -> None:
    distance, tight, found = place.progress, np.zeros(place.progress.size, bool), dict[int, Finding]()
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
                found[at] = Finding("log.bend", radius=Length(radius[at]), span=words, least=Length(least))
    if not allowed.radius:
        reading.notes.append(Finding("log_notes.no_radius"))
        return
    _note_signs(reading, "dogleg", tight, found)
    if np.isfinite(over_three := reading.series["radius_3"].values).any():
        tightest, least = float(np.nanmin(over_three)), limits.three_joints * allowed.radius
        reading.state.append(Finding("log.tightest", radius=Length(tightest), least=Length(least)))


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
    for feature, stated in place.unsurveyed.items():
        under = (chainage >= feature.start) & (chainage <= feature.end)
        cover[under] = np.nan if stated is None else np.minimum(cover, stated - high)[under]
    reading.series["chainage"] = Series("Chainage", "m", 2, chainage)
    reading.series["above_plan"], reading.series["right_of_plan"] = (
        Series("Above the plan", "m", 2, high),
        Series("Right of the plan", "m", 2, right),
    )
    reading.series["cover"] = Series("Cover", "m", 2, cover)

    def offsets(at: int) -> tuple[Finding, ...]:
        return (_upright(high[at]), _sideways(right[at])) if has_azimuth else (_upright(high[at]),)

    # Dead reckoning wanders with the distance, and more so sideways.
    room, wander = limits.off_line * allowed.tolerance, limits.wander * (place.progress - place.progress[0])
    astray = (np.abs(high) > room + wander * RULES["upright_wander"]) | (np.abs(right) > room + wander)
    reading.episodes.extend(
        Episode("drift", first, last, first, Finding("log.astray", offsets=offsets(last)))
        for first, last in stretches_in(astray, STRETCH_GAP)
    )
    is_read = np.isfinite(inclination_of(place)[-1])
    reading.standing["drift"] = True if astray[-1] else False if is_read and has_azimuth else None
    where = place.where(float(chainage[-1]))
    reading.position.append(
        Finding("log.as_surveyed", cover=Length(max(cover[-1], 0)), where=where, offsets=offsets(-1))
        if np.isfinite(cover[-1])
        else Finding("log.cover_not_known", where=where, offsets=offsets(-1))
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


def _upright(high: float) -> Finding:
    if abs(high) < 0.01:
        return Finding("log.on_level")
    return Finding("log.above_plan" if high > 0 else "log.below_plan", by=Length(round(abs(high), 2)))


def _sideways(right: float) -> Finding:
    if abs(right) < 0.01:
        return Finding("log.on_line")
    return Finding("log.right_of_line" if right > 0 else "log.left_of_line", by=Length(round(abs(right), 2)))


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

    for feature, stated in place.unsurveyed.items():
        is_reached = chainage[-1] <= feature.end if place.rig_at_exit else chainage[-1] >= feature.start
        if is_reached and stated is None:
            reading.unproven.add("thin_cover")
            reading.notes.append(Finding("log_notes.no_bed", feature=feature.name))

    short, found = np.zeros(chainage.size, bool), dict[int, Finding]()
    for feature in place.features:
        under = feature.under(path.chainage)
        cover = drilled(path.chainage[under]) - path.ground[under] - allowed.hole / 2
        if not np.isfinite(cover).any():
            continue
        least, is_bound = feature.least_cover(allowed.diameter), False
        if (stated := place.unsurveyed.get(feature)) is not None:
            cover = np.minimum(cover, stated + drilled(path.chainage[under]) - path.depth[under])
            reading.notes.append(Finding("log_notes.stated_cover", feature=feature.name, stated=Length(stated)))
        elif feature in place.unsurveyed:
            # The depth below the banks can show that the cover is short, and never that it is enough.
            is_bound = True
            if np.nanmin(cover) >= least:
                continue
        figures = {"cover": Length(float(np.nanmin(cover))), "least": Length(least)}
        if not is_bound and (wanted := allowed.wanted_covers.get(feature) or 0) > least:
            said = Finding("log.cover_and_wanted", feature=feature.name, wanted=Length(wanted), **figures)
        else:
            said = Finding("log.cover_at_most" if is_bound else "log.cover", feature=feature.name, **figures)
        reading.state.append(said)
        if (failing := path.chainage[under][cover < least]).size:
            short[at := joint_past(float(failing[-1 if place.rig_at_exit else 0]))], found[at] = True, said
    _note_signs(reading, "thin_cover", short, found)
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
            said = Finding(
                "log.clearance_ahead" if is_ahead[which] else "log.clearance",
                service=dict(services[which])["kind"],
                at=Chainage(x[which]),
                gap=Length(round(gaps[which], 2)),
            )
            (reading.ahead if is_ahead[which] else reading.state).append(said)
            # A clearance that the plan itself lacks is the design's fault, and is said there.
            if gaps[which] < min(
                limits.clearance, abs(planned[which] - level[which]) - sizes[which] - allowed.tolerance
            ):
                at = chainage.size - 1 if is_ahead[which] else joint_past(float(x[which]))
                close[at], found[at] = True, said
        _note_signs(reading, "close_service", close, found)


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
        said = Finding("log.exit_missed", miss=Length(miss))
        reading.episodes.append(Episode("exit_missed", last := place.progress.size - 1, last, last, said))
    elif left > place.joint_length:
        reading.ahead.append(Finding("log.exit_in_reach", left=Length(left)))


CHECKS = (
    LogCheck("the path, its radius and its cover", ("inclination", "pitch", "grade"), read_survey, ("pilot",)),
    LogCheck("the line and the radius in plan", ("azimuth",), None, ("pilot",)),
)
