"""Torque and pull in a log, against their trends and the predicted pull."""

import numpy as np

from ....charts import Chart, Line
from ....drawings import Series
from ....formulas import Array
from ....logs import Episode, RunReading, stretches_in
from ..pipe.pipe_pull import Pullback
from .mud import TAUGHT_BY, note_spikes
from .place import Place, Thresholds, figure
from .trends import Trend, watch

# With no length for the hole, a load may double over so many joints and surprise nobody.
USUAL_JOINTS = 60
RECENT_JOINTS = 10
GAUGE_STEP = 0.015  # of the first readings


def _start(readings: Array) -> float:
    return float(np.median(readings[np.isfinite(readings)][:3]))


def _rises(reading: RunReading, sign: str, unit: str, measured: Array, trend: Trend) -> None:
    for first, last, known_at in trend.rises:
        worst = first + int(np.nanargmax((measured - trend.expected)[first : last + 1]))
        found, expected = (f"{figure(torques[worst] / 1e3)} {unit}" for torques in (measured, trend.expected))
        reading.episodes.append(
            Episode(sign, first, last, known_at, f"The {sign} rose to {found}, where {expected} was expected.")
        )
    reading.standing[sign] = trend.standing
    note_spikes(reading, sign, measured, trend)


def read_torque(place: Place, limits: Thresholds, reading: RunReading) -> None:
    # It is zero while the head slides to steer.
    measured = np.where(place.run.get("torque") > 0, place.run.get("torque"), np.nan)
    reading.series["torque"] = Series("Torque", "kN*m", 2, measured)
    if not np.isfinite(measured).any():
        return
    start, done = (
        _start(measured),
        (place.progress - place.progress[0]) / (place.length or USUAL_JOINTS * place.joint_length),
    )
    shapes = start * np.column_stack([np.ones(done.size), done])
    trend = watch(measured, shapes, np.array([1.0, 0.3]), np.array([0.6, 1.2]), limits.torque_rise, GAUGE_STEP * start)
    _rises(reading, "torque", "kN*m", measured, trend)
    if np.isfinite(measured[-1]):
        now, then = (f"{figure(force / 1e3)} kN*m" for force in (measured[-1], start))
        reading.state.append(f"The torque is {now}, against {then} in the first joints.")
    lines = Line("Measured", place.progress, measured), Line("Expected", place.progress, trend.expected)
    reading.charts.append(Chart("Torque", "Length of this pass", "m", "Torque", "N*m", "kN*m", lines))


def read_pull(place: Place, pull: Pullback | None, rig: float | None, limits: Thresholds, reading: RunReading) -> None:
    """Only the pipe's pull is judged. The thrust of the pilot and the pull on a reamer follow the ground."""
    measured = np.abs(place.run.get("pull"))
    measured[measured == 0] = np.nan
    reading.series["pull"] = Series("Push or pull", "kN", 1, measured)
    if place.run.kind != "pullback" or not np.isfinite(measured).any():
        return
    start, length = _start(measured), place.length or USUAL_JOINTS * place.joint_length
    load = pull.pull_load if pull and pull.pull_load and pull.course_of_pull else 0.0

    def predicted(progress: Array) -> Array:
        return load * np.interp(progress, *np.array(pull.course_of_pull).T) if pull and load else 0 * progress

    def shapes(progress: Array) -> Array:
        return np.column_stack(
            [predicted(progress), (load or 3 * start) * progress / length, np.full(progress.size, max(load / 3, start))]
        )

    weights, doubts = np.array([0.7, 0.3, 0.3] if load else [0, 0.7, 0.8]), np.array([0.6, 0.6 if load else 1.5, 0.8])
    trend = watch(
        measured, shapes(place.progress), weights, doubts, limits.pull_rise, GAUGE_STEP * max(start, load / 4)
    )
    _rises(reading, "pull", "kN", measured, trend)
    last = int(np.flatnonzero(np.isfinite(measured))[-1])
    design = f" The design predicts {figure(float(predicted(place.progress)[last]) / 1e3)} kN here." if load else ""
    reading.state.append(f"The pull is {figure(measured[last] / 1e3)} kN.{design}")
    whole = np.linspace(0, length, 100)
    lines = [Line("Measured", place.progress, measured), *([Line("Design", whole, predicted(whole))] if load else [])]
    _against_safe_pull(measured, pull.safe_pull if pull else None, reading)
    read = np.flatnonzero(np.isfinite(measured))[-RECENT_JOINTS:]
    if place.length and read.size >= TAUGHT_BY:
        joints = np.arange(0.0, max(length - place.progress[-1], 0) // place.joint_length + 1)
        progress = place.progress[-1] + joints * place.joint_length
        forecast = shapes(progress) @ trend.weights + trend.excess_ahead(measured, joints)
        if trend.learnt_from < TAUGHT_BY:
            # It has risen from the start, so no quiet joints have taught the fit.
            forecast = np.polyval(np.polyfit(place.progress[read], measured[read], 1), progress)
        peak = reading.numbers["peak_pull"] = float(f"{max(forecast.max(), measured[last], 1e3):.3g}")
        shares = [
            f"{peak / most:.0%} of {whose}"
            for most, whose in ((rig, "the rig"), (pull and pull.safe_pull, "the pipe's safe pull"))
            if most
        ]
        reading.ahead.append(
            f"At this rate the pull will peak at {figure(peak / 1e3)} kN{', ' if shares else ''}{' and '.join(shares)}."
        )
        lines.append(Line("Forecast", progress, forecast))
    elif not place.length:
        reading.notes.append("The pull is not forecast: give bore_length.")
    reading.charts.append(Chart("Pull", "Length pulled in", "m", "Pull", "N", "kN", tuple(lines)))


def _against_safe_pull(measured: Array, safe: float | None, reading: RunReading) -> None:
    """One reading is enough, since the pipe does not recover."""
    if safe is None:
        reading.notes.append(
            "The pull is not set against the pipe's safe load: give the pipe's wall, and draw the path."
        )
        return
    for first, last in stretches_in(measured > safe, 2):
        most = float(np.nanmax(measured[first : last + 1]))
        said = f"The pull reached {figure(most / 1e3)} kN, and the pipe's safe load is {figure(safe / 1e3)} kN."
        reading.episodes.append(Episode("overpulled", first, last, first, said))
    reading.standing["overpulled"] = bool((measured > safe).any())
