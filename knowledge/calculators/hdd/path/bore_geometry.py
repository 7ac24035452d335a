"""Checks of the path itself: its angles, its cover, and its clearance from known services."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from ....charts import Chart
from ....findings import Chainage, Finding, Length
from ....formulas import Rows, formula, waits_for
from ....stretches import Stretch
from ...reference import judgement
from ..estimates.job_size import reamed_hole
from ..measures import Metres, Radians, Ratio
from .bore_path import Distance, Layout, Path, trace
from .features import Feature, GroundModel, UsualCovers, check_crossed, features_of, water_level
from .profile import SURVEY_ERROR, profile_of
from .section_chart import section_chart
from .services import clearances

# An end that is outside the workspace by less than this is taken to be on its edge.
ROUNDING = 0.05  # m


class Workspace(NamedTuple):
    entry_from: Metres = None
    entry_to: Metres = None
    exit_from: Metres = None
    exit_to: Metres = None

    def room_at(self, entry: float, exit: float) -> list[float]:
        """How far the ends are inside each edge that is given."""
        ends = zip(self, (entry, entry, exit, exit), (1, -1, 1, -1), strict=True)
        return [float(inward * (end - edge)) + ROUNDING for edge, end, inward in ends if edge is not None]

    def least_room(self, entry: float, exit: float) -> float | None:
        """Negative, by the whole overrun, where an end is outside."""
        room = min(self.room_at(entry, exit), default=None)
        return room - ROUNDING if room is not None and room < 0 else room

    def overruns(self, entry: float, exit: float) -> Iterator[Finding]:
        for end, at, (first, last) in (("entry", entry, self[:2]), ("exit", exit, self[2:])):
            if first is not None and at - first + ROUNDING < 0:
                yield Finding("path.short_of_workspace", end=end, by=Length(first - at), edge=Length(first, digits=6))
            if last is not None and last - at + ROUNDING < 0:
                yield Finding("path.beyond_workspace", end=end, by=Length(at - last), edge=Length(last, digits=6))


@dataclass(frozen=True, eq=False)
class Geometry:
    drilled_length: Metres = None
    length_over_drawn: Ratio = None
    lowered_by: Metres = None
    greatest_depth: Metres = None
    fall: Metres = None
    # At the rig, and on the pipe's side.
    entry_angle: Radians = None
    exit_angle: Radians = None
    least_radius: Metres = None
    obstacle_cover: Metres = None
    # What the path suggests of that cover, where the surface or the obstacle's place is not given.
    sketched_cover: Metres = None
    service_clearance: Metres = None
    nearest_service_at: Metres = None
    # Cover over the least that can be drilled, and over the usual cover. Each is for the worst listed feature.
    feature_margin: Ratio = None
    usual_margin: Ratio = None
    levee_cover: Metres = None
    railway_cover: Metres = None
    room_at_ends: Metres = None
    path: Path | None = None
    stretches: tuple[Stretch, ...] = ()
    chart: Callable[[], Chart] | None = None
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()
    # For a result that breaks a hold point: where, and by how much.
    breaches: Mapping[str, tuple[Finding, ...]] = field(default_factory=dict)

    def charts(self) -> tuple[Chart, ...]:
        return (self.chart(),) if self.chart else ()


@formula(
    "bore-geometry",
    equation=(
        "drilled_length = the sum of the path's straights and arcs; along it, cover = ground level − path level − half "
        "the hole, and clearance = distance − half the hole − half the service"
    ),
    on_columns=False,
)
def bore_geometry(
    *,
    layout: Layout,
    site: GroundModel,
    usual: UsualCovers,
    workspace: Workspace,
    diameter: Distance = None,
    services: Rows | None = None,
) -> Geometry:
    """Path geometry."""
    water = water_level(site, layout.surface)
    if layout.lacks:
        asked = (
            (Finding("path.geometry_needs", missing=layout.lacks),) if layout.begun or services or site.features else ()
        )
        unmeasured = tuple(Stretch(*feature[:4]) for feature in features_of(site, layout.surface))
        return Geometry(stretches=unmeasured, unchecked=asked, missing=layout.missing)
    path = trace(layout)
    features = features_of(site, layout.surface, path)
    check_crossed(features, path)
    assumptions, unchecked, missing = list(path.assumptions), [], []
    measured = [feature for feature in features if diameter and is_surveyed(feature, layout.surface)]
    covers = {feature: max(feature.cover_on(path, diameter or 0), 0) for feature in measured}
    own = [feature for feature in features if feature.kind == (site.obstacle or "other")]
    cover = sketched = clearance = nearest = None
    if diameter is None:
        unchecked.append(waits_for("Cover and clearance", "pipe_diameter"))
        missing.append("diameter")
    else:
        hole = float(reamed_hole(diameter)) / 2
        if own and all(feature in covers for feature in own):
            cover = min(covers[feature] for feature in own)
        else:
            sketched = max(
                min((feature.cover_on(path, diameter) for feature in own), default=least_cover(path) - hole), 0
            )
            if site.obstacle != "none":
                unchecked.append(Finding("path.cover_needs_surface" if own else "path.cover_needs_place"))
        if any(feature.listed and feature not in covers for feature in features):
            missing.append("surface")
        if services:
            x, gaps = clearances(path, services)
            clearance, nearest = float(gaps.min()) - hole, float(x[gaps.argmin()])
    if site.obstacle_start is None or site.obstacle_end is None:
        assumptions += [
            Finding("path.obstacle_is_water", at=Chainage(feature.start, to=feature.end))
            for feature in features
            if not feature.listed
        ]
    length = layout.length
    if (
        layout.stations
        and length
        and not math.isclose(length, path.drawn_length, rel_tol=judgement("hdd", "path_checks")["same_length"])
    ):
        unchecked.append(Finding("path.length_differs", stated=Length(length), drawn=Length(path.drawn_length)))
    highest = path.ground if water is None else np.minimum(path.ground, water)
    at_rig, at_pipe = (path.exit_angle, path.entry_angle) if layout.rig_at_exit else (path.entry_angle, path.exit_angle)
    listed = [] if missing else [feature for feature in features if feature.listed]
    wanted_covers = {feature: feature.wanted_cover(diameter or 0, usual) for feature in measured}
    return Geometry(
        drilled_length=path.length,
        length_over_drawn=path.length / path.drawn_length,
        lowered_by=layout.lowered,
        greatest_depth=float((path.depth - highest).max()),
        fall=float(np.ptp(path.depth)),
        entry_angle=at_rig,
        exit_angle=at_pipe,
        least_radius=path.radius and min(path.radius, layout.radius or math.inf),
        obstacle_cover=cover,
        sketched_cover=sketched,
        service_clearance=clearance,
        nearest_service_at=nearest,
        feature_margin=min((covers[feature] / feature.least_cover(diameter or 0) for feature in listed), default=None),
        usual_margin=min((covers[feature] / wanted_covers[feature] for feature in listed), default=None),
        levee_cover=min((covers[feature] for feature in measured if feature.kind == "levee"), default=None),
        railway_cover=min((covers[feature] for feature in measured if feature.kind == "railway"), default=None),
        room_at_ends=workspace.least_room(path.chainage[0], path.chainage[-1]),
        breaches={"room_at_ends": tuple(workspace.overruns(path.chainage[0], path.chainage[-1]))},
        path=path,
        stretches=tuple(Stretch(*feature[:4], covers.get(feature), wanted_covers.get(feature)) for feature in features),
        chart=partial(section_chart, path, layout, site, features, services if diameter else None),
        assumptions=tuple(assumptions),
        unchecked=tuple(unchecked),
        missing=tuple(missing),
    )


def is_surveyed(feature: Feature, surface: Rows | None) -> bool:
    """With no survey, a listed road or track is taken to be level with the ends. The bed of a river cannot be."""
    if not surface:
        return feature.listed and not feature.traits["open_water"]
    first, last = profile_of(surface).chainage[[0, -1]]
    return not feature.traits["open_water"] or bool(first - 1 <= feature.start and feature.end <= last + 1)


def least_cover(path: Path) -> float:
    """The deepest dip in the cover between the two legs; or with no dip, the greatest cover."""
    cover = path.cover
    enclosing = np.minimum(np.maximum.accumulate(cover), np.maximum.accumulate(cover[::-1])[::-1])
    dips = cover[cover < enclosing - SURVEY_ERROR]
    return float(dips.min() if dips.size else cover.max())
