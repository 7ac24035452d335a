"""Reads one pass of a driller's log, with whichever columns it has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ....drawings import Series
from ....formulas import Array, Measure, Rows, formula
from ....logs import Run, RunReading
from ...reference import reference
from ..estimates.job_size import reamed_hole
from ..measures import Ratio
from ..mud.pressure_window import Window
from ..path.bend_radius import ROD_DIAMETERS
from ..path.bore_geometry import Geometry
from ..path.bore_path import Distance
from ..path.features import GroundModel, features_of
from ..pipe.pipe_pull import Pullback
from .loads import read_pull, read_torque
from .mud import read_pressure, read_returns
from .place import Place, Thresholds, figure
from .survey import Allowances, read_survey, surveyed

# The columns of which each check needs one, and the passes in which it is made.
CHECKS = {
    "the path, its radius and its cover": (("inclination", "pitch", "grade"), ("pilot",)),
    "the line and the radius in plan": (("azimuth",), ("pilot",)),
    "the pressure": (("annular_pressure",), ("pilot", "ream", "pullback")),
    "the returns": (("returns", "return_flow"), ("pilot", "ream", "pullback")),
    "the torque": (("torque",), ("pilot", "ream", "pullback")),
    "the pull": (("pull",), ("pullback",)),
}
_HEADS = {"pilot": "bit", "ream": "reamer", "pullback": "head of the pipe"}


@dataclass(frozen=True)
class LogReader:
    usual_rod: Annotated[float, Measure("m")]
    read: Callable[..., RunReading]


@formula("driller-log", equation="see docs/monitoring.md", grade="judgement", on_columns=False)
def driller_log(
    *,
    limits: Thresholds,
    site: GroundModel,
    surface: Rows | None = None,
    rig_side: str | None = None,
    length: Distance = None,
    size: str | None = None,
    material: str | None = None,
    diameter: Distance = None,
    width: Distance = None,
    radius: Distance = None,
    rod_length: Distance = None,
    rod_diameter: Distance = None,
    rod_radius: Distance = None,
    tolerance: Distance = None,
    bearing: Annotated[float | None, Measure("rad")] = None,
    services: Rows | None = None,
    rig_pull: Annotated[float | None, Measure("N", 0)] = None,
) -> LogReader:
    """The driller's log."""
    tooling = reference("hdd", "rig_classes")[size or "MIDI"]
    allowed_radius = None
    if diameter and material:
        rods = rod_radius or (ROD_DIAMETERS * rod_diameter if rod_diameter else tooling["rod_radius"])
        allowed_radius = max(reference("hdd", "pipe_materials")[material]["radius_in_diameters"] * diameter, rods)

    def read(
        run: Run, geometry: Geometry | None = None, window: Window | None = None, pull: Pullback | None = None
    ) -> RunReading:
        path = geometry.path if geometry else None
        notes: list[str] = []
        whole = path.length if path else length
        progress = _progress(run, whole, rod_length or tooling["rod_length"], notes)
        joint = float(np.median(np.diff(progress) / np.diff(run.joints).clip(1))) if progress.size > 1 else 0
        features = features_of(site, surface, path) if path else ()
        place = Place(
            run,
            path,
            features,
            rig_side == "exit",
            whole,
            progress,
            max(joint or rod_length or tooling["rod_length"], 0.3),
        )
        # A design that was accepted with a tighter radius is drilled to that.
        least = allowed_radius and min(filter(None, (allowed_radius, path.radius if path else radius)))
        steering = tooling["steering_tolerance"] if tolerance is None else tolerance
        allowed = Allowances(least, steering, width and float(reamed_hole(width)), width, services, bearing)
        return _read(place, allowed, limits, (window, pull, rig_pull), RunReading(run, progress, notes=notes))

    return LogReader(rod_length or tooling["rod_length"], read)


def _progress(run: Run, length: float | None, rod: float, notes: list[str]) -> Array:
    """A measured depth that falls is from the rig, and one that rises is from the start of the pass."""
    depth, joints = run.get("measured_depth"), np.array(run.joints, float)
    if (is_read := np.isfinite(depth)).any():
        step = np.ptp(depth[is_read]) / np.ptp(joints[is_read]) if np.ptp(joints[is_read]) else rod
        way = -1 if depth[is_read][-1] < depth[is_read][0] else 1
        order = np.abs(joints - joints[0])
        # A joint with no depth lies between its neighbours, or a joint's length beyond the last.
        nearest = np.clip(order, *order[is_read][[0, -1]])
        depth = np.interp(order, order[is_read], depth[is_read]) + way * step * (order - nearest)
        return np.asarray(depth if way > 0 else max(length or 0, depth[0]) - depth)
    lengths = run.get("rod_length")
    if not np.isfinite(lengths).any():
        notes.append(
            f"With no measured depth or rod length, each joint is taken as {figure(rod)} m. "
            "Give rod_length if it is not."
        )
    usual = float(np.nanmedian(lengths)) if np.isfinite(lengths).any() else rod
    skipped = np.abs(np.diff(joints, prepend=0 if joints[-1] >= joints[0] else joints[0] + 1)) - 1
    return np.asarray(np.cumsum(np.where(np.isfinite(lengths), lengths, usual) + usual * np.maximum(skipped, 0)))


def _read(
    place: Place,
    allowed: Allowances,
    limits: Thresholds,
    design: tuple[Window | None, Pullback | None, float | None],
    reading: RunReading,
) -> RunReading:
    run, (window, pull, rig), done = place.run, design, float(place.progress[-1])
    present = {name for name, values in run.columns.items() if np.isfinite(values).any()}
    if off := [
        check for check, (columns, passes) in CHECKS.items() if run.kind in passes and present.isdisjoint(columns)
    ]:
        reading.notes.append(f"Not checked in the {run.name}, for want of readings: {'; '.join(off)}.")
    reading.series["measured_depth"] = Series(
        "Measured depth", "m", 2, place.from_rig if place.length else place.progress
    )
    of_whole = f" of {figure(place.length)} m" if place.length else ""
    reading.position.append(
        f"The {_HEADS[run.kind]} is at joint {run.joints[-1]}, {figure(done)} m{of_whole} along the {run.name}."
    )
    if place.length and done > 1.1 * place.length:
        reading.notes.append(
            f"The log runs to {figure(done)} m, and the bore is {figure(place.length)} m long. "
            "Check its units, and the project."
        )
    survey = surveyed(place, allowed, reading.notes) if run.kind == "pilot" else None
    if survey:
        read_survey(place, survey, allowed, limits, reading)
        if not place.path:
            reading.notes.append("The offsets, the cover and the exit are not judged: draw the path.")
    elif place.path:
        reading.position.append(f"By the plan it is {place.where(float(place.planned(place.path.chainage)[-1]))}.")
    if "annular_pressure" in present:
        read_pressure(place, survey, window.workings if window else None, limits, reading)
    if present & {"returns", "return_flow"}:
        read_returns(place, limits, reading)
    if "torque" in present:
        read_torque(place, limits, reading)
    if "pull" in present:
        read_pull(place, pull, rig, limits, reading)
    if place.length:
        reading.numbers["quiet_share"] = _quiet_share(place, reading)
    return reading


def _quiet_share(place: Place, reading: RunReading) -> float:
    """Of the pass. None of it counts while a sign stands, or in a log that watches neither the mud nor the loads."""
    watched = [reading.standing[sign] for sign in ("pressure", "returns", "torque", "pull") if sign in reading.standing]
    if not watched or any(watched) or reading.standing.get("drift"):
        return 0.0
    troubled = {at for episode in reading.episodes for at in range(episode.first, episode.last + 1)}
    return round(min(place.progress[-1] / (place.length or np.inf), 1) * (1 - len(troubled) / place.progress.size), 2)


@dataclass(frozen=True)
class Ahead:
    new_ground: Ratio = None
    open_hole: Ratio = None
    pull: Ratio = None


@formula(
    "work-ahead",
    equation="1 − the weight of the passes that are done − the weight of this one × the share of it that was quiet",
    grade="judgement",
    on_columns=False,
)
def work_ahead(quiet_share: Annotated[float, Measure("", 0, 1)], phase: str) -> Ahead:
    """The share of each kind of risk that is still to come."""

    def left(weights: dict[str, float]) -> float | None:
        if phase not in weights or not quiet_share:
            return None
        return 1 - sum(list(weights.values())[: list(weights).index(phase)]) - weights[phase] * quiet_share

    return Ahead(**{kind: left(weights) for kind, weights in reference("hdd", "pass_weights").items()})
