"""Torque and pull in a log, against their trends and the predicted pull."""

import numpy as np

from ....charts import Chart, Line
from ....drawings import Series
from ....findings import Figure, Finding, Force, Share
from ....formulas import Array
from ....logs import Episode, RunReading, stretches_in
from ...reference import reference
from ..pipe.pipe_pull import Pullback
from .checks import LogCheck, LoggedPass
from .place import Place
from .survey import STRETCH_GAP
from .trends import RULES as TREND_RULES
from .trends import report_trend, watch

RULES = reference("hdd", "log_loads")["usual"]


def _start(readings: Array) -> float:
    return float(np.median(readings[np.isfinite(readings)][: int(RULES["first_joints"])]))


def _length(place: Place) -> float:
    return place.length or RULES["hole_joints"] * place.joint_length


def _torque(value: float) -> Figure:
    return Figure(value / 1e3, "kN*m")


def read_torque(work: LoggedPass, reading: RunReading) -> None:
    place = work.place
    # It is zero while the head slides to steer.
    measured = np.where(place.run.get("torque") > 0, place.run.get("torque"), np.nan)
    reading.series["torque"] = Series("Torque", "kN*m", 2, measured)
    if not np.isfinite(measured).any():
        return
    start, done = _start(measured), (place.progress - place.progress[0]) / _length(place)
    shapes = start * np.column_stack([np.ones(done.size), done])
    trend = watch(measured, shapes, "torque", work.limits.torque_rise, RULES["gauge_step"] * start)
    report_trend(reading, "torque", "torque", _torque, measured, trend)
    if np.isfinite(measured[-1]):
        reading.state.append(Finding("log.torque", measured=_torque(measured[-1]), first=_torque(start)))
    lines = Line("Measured", place.progress, measured), Line("Expected", place.progress, trend.expected)
    reading.charts.append(Chart("Torque", "Length of this pass", "m", "Torque", "N*m", "kN*m", lines))


def read_pull(work: LoggedPass, reading: RunReading) -> None:
    """Only the pipe's pull is judged. The thrust of the pilot and the pull on a reamer follow the ground."""
    place = work.place
    pull: Pullback | None = work.given.get("pull")
    measured = np.abs(place.run.get("pull"))
    measured[measured == 0] = np.nan
    reading.series["pull"] = Series("Push or pull", "kN", 1, measured)
    if place.run.kind != "pullback" or not np.isfinite(measured).any():
        return
    start, length, growth = _start(measured), _length(place), RULES["pull_growth"]
    load = pull.pull_load if pull and pull.pull_load and pull.course_of_pull else 0.0

    def predicted(progress: Array) -> Array:
        return load * np.interp(progress, *np.array(pull.course_of_pull).T) if pull and load else 0 * progress

    def shapes(progress: Array) -> Array:
        level = np.full(progress.size, max(load / growth, start))
        return np.column_stack([predicted(progress), (load or growth * start) * progress / length, level])

    prior = "pull" if load else "pull_without_design"
    step = RULES["gauge_step"] * max(start, load * RULES["least_of_design"])
    trend = watch(measured, shapes(place.progress), prior, work.limits.pull_rise, step)
    report_trend(reading, "pull", "pull", Force, measured, trend)
    read = np.flatnonzero(np.isfinite(measured))[-int(RULES["recent_joints"]) :]
    now, lines = measured[read[-1]], [Line("Measured", place.progress, measured)]
    if load:
        design, whole = Force(predicted(place.progress)[read[-1]]), np.linspace(0, length, 100)
        reading.state.append(Finding("log.pull_beside_design", measured=Force(now), predicted=design))
        lines.append(Line("Design", whole, predicted(whole)))
    else:
        reading.state.append(Finding("log.pull", measured=Force(now)))
    safe = pull.safe_pull if pull else None
    _against_safe_pull(measured, safe, reading)
    if not place.length:
        reading.notes.append(Finding("log_notes.no_length"))
    elif read.size >= TREND_RULES["forecast_after_joints"]:
        joints = np.arange(0.0, max(length - place.progress[-1], 0) // place.joint_length + 1)
        progress = place.progress[-1] + joints * place.joint_length
        if trend.can_forecast:
            forecast = shapes(progress) @ trend.weights + trend.excess_ahead(measured, joints)
        else:
            # It has risen from the start, so no quiet joints have taught the fit.
            forecast = np.polyval(np.polyfit(place.progress[read], measured[read], 1), progress)
        peak = reading.numbers["peak_pull"] = float(f"{max(forecast.max(), now, 1e3):.3g}")
        reading.ahead.append(_peak(peak, work.allowed.rig_pull, safe))
        lines.append(Line("Forecast", progress, forecast))
    reading.charts.append(Chart("Pull", "Length pulled in", "m", "Pull", "N", "kN", tuple(lines)))


def _peak(peak: float, rig: float | None, safe: float | None) -> Finding:
    shares = []
    if rig:
        shares.append(Finding("log.of_rig", share=Share(peak / rig)))
    if safe:
        shares.append(Finding("log.of_safe_pull", share=Share(peak / safe)))
    return Finding("log.will_peak_against" if shares else "log.will_peak", peak=Force(peak), shares=tuple(shares))


def _against_safe_pull(measured: Array, safe: float | None, reading: RunReading) -> None:
    """One reading is enough, since the pipe does not recover."""
    if safe is None:
        reading.notes.append(Finding("log_notes.no_safe_pull"))
        return
    for first, last in stretches_in(measured > safe, STRETCH_GAP):
        most = Force(float(np.nanmax(measured[first : last + 1])))
        overpulled = Finding("log.overpulled", measured=most, safe=Force(safe))
        reading.episodes.append(Episode("overpulled", first, last, first, overpulled))
    reading.standing["overpulled"] = bool((measured > safe).any())


CHECKS = (
    LogCheck("the torque", ("torque",), read_torque),
    LogCheck("the pull", ("pull",), read_pull, needed_in=("pullback",)),
)
