"""Reads one pass of a driller's log, with whichever columns it has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from ....drawings import Series
from ....findings import Finding, Length
from ....formulas import Array, Measure, Rows, formula
from ....logs import Run, RunReading
from ...reference import reference
from ..estimates.job_size import reamed_hole
from ..measures import Ratio
from ..path.bend_radius import ROD_DIAMETERS
from ..path.bore_geometry import Geometry, is_surveyed
from ..path.bore_path import Distance
from ..path.features import GroundModel, features_of
from . import loads, mud, survey
from .checks import Allowances, LoggedPass, Thresholds
from .place import Place

CHECKS = (*survey.CHECKS, *mud.CHECKS, *loads.CHECKS)
_HEADS = {"pilot": "bit", "ream": "reamer", "pullback": "head of the pipe"}


@dataclass(frozen=True)
class DrillerLog:
    """A LogReader."""

    usual_rod: Annotated[float, Measure("m")]
    read: Callable[[Run, Mapping[str, Any]], RunReading]


@formula("driller-log", equation="see docs/monitoring.md", grade="judgement", on_columns=False)
def driller_log(
    *,
    limits: Thresholds,
    site: GroundModel,
    surface: Rows | None = None,
    stated_cover: Distance = None,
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
) -> DrillerLog:
    """The driller's log."""
    tooling = reference("hdd", "rig_classes")[size or "MIDI"]
    allowed_radius = None
    if diameter and material:
        rods = rod_radius or (ROD_DIAMETERS * rod_diameter if rod_diameter else tooling["rod_radius"])
        allowed_radius = max(reference("hdd", "pipe_materials")[material]["radius_in_diameters"] * diameter, rods)

    def read(run: Run, given: Mapping[str, Any]) -> RunReading:
        geometry: Geometry | None = given.get("geometry")
        path = geometry.path if geometry else None
        notes: list[Finding] = []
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
            {
                feature: stated_cover if feature.kind == (site.obstacle or "other") else None
                for feature in features
                if not is_surveyed(feature, surface)
            },
        )
        # A design that was accepted with a tighter radius is drilled to that.
        least = allowed_radius and min(filter(None, (allowed_radius, path.radius if path else radius)))
        steering = tooling["steering_tolerance"] if tolerance is None else tolerance
        planned = {(under.name, under.start): under.wanted_cover for under in geometry.stretches} if geometry else {}
        wanted = {feature: planned.get((feature.name, feature.start)) for feature in features}
        hole = width and float(reamed_hole(width))
        allowed = Allowances(least, steering, hole, width, services, bearing, rig_pull, wanted)
        return _read(place, allowed, limits, given, RunReading(run, progress, notes=notes))

    return DrillerLog(rod_length or tooling["rod_length"], read)


def _progress(run: Run, length: float | None, rod: float, notes: list[Finding]) -> Array:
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
        notes.append(Finding("log_notes.usual_rod", length=Length(rod)))
    usual = float(np.nanmedian(lengths)) if np.isfinite(lengths).any() else rod
    skipped = np.abs(np.diff(joints, prepend=0 if joints[-1] >= joints[0] else joints[0] + 1)) - 1
    return np.asarray(np.cumsum(np.where(np.isfinite(lengths), lengths, usual) + usual * np.maximum(skipped, 0)))


def _read(
    place: Place, allowed: Allowances, limits: Thresholds, given: Mapping[str, Any], reading: RunReading
) -> RunReading:
    run, done, whole = place.run, Length(float(place.progress[-1])), Length(place.length or np.nan)
    present = {name for name, values in run.columns.items() if np.isfinite(values).any()}
    if off := [check.called for check in CHECKS if run.kind in check.needed_in and present.isdisjoint(check.columns)]:
        reading.notes.append(Finding("log_notes.not_checked", run=run.name, checks="; ".join(off)))
    reading.series["measured_depth"] = Series(
        "Measured depth", "m", 2, place.from_rig if place.length else place.progress
    )
    reading.position.append(
        Finding(
            "log.at_joint_of_whole" if place.length else "log.at_joint",
            head=_HEADS[run.kind],
            joint=run.joints[-1],
            done=done,
            whole=whole,
            run=run.name,
        )
    )
    if done.value > survey.RULES["too_long"] * whole.value:
        reading.notes.append(Finding("log_notes.too_long", done=done, whole=whole))
    drilled = survey.surveyed(place, allowed, reading.notes) if run.kind == "pilot" else None
    if place.path and not drilled:
        where = place.where(float(place.planned(place.path.chainage)[-1]))
        reading.position.append(Finding("log.by_the_plan", where=where))
    work = LoggedPass(place, drilled, allowed, limits, given)
    for check in CHECKS:
        if check.read and not present.isdisjoint(check.columns):
            check.read(work, reading)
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
