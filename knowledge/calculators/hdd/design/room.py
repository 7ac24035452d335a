"""The room that a trial path leaves.

The checks refuse a path that cannot exist. These say by how much it falls short, so that a search can mend it.
"""

import math
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np

from ....findings import Chainage, Finding
from ....formulas import Measure, Rows, formula
from ...reference import judgement
from ..estimates.job_size import reamed_hole
from ..measures import Metres
from ..path.bend_radius import usual_tooling
from ..path.bore_geometry import Workspace, least_cover
from ..path.bore_path import Distance, Layout, legs, sketch
from ..path.features import Feature, GroundModel, UsualCovers, features_of, water_level
from ..path.profile import profile_of, stations_of
from ..path.services import clearances


@dataclass(frozen=True)
class Fit:
    # The least of the three straights.
    straight: Metres = None
    # How far the ends are inside the workspace, and outside the features.
    at_ends: Metres = None
    # How far the straight at the rig runs on past the casing.
    past_casing: Metres = None
    # The height of the ground over the water, where open water reaches an end.
    rig_above_water: Metres = None
    far_end_above_water: Metres = None


@formula("path-fit", equation="the least straight; the least room at the ends", on_columns=False)
def path_fit(*, layout: Layout, site: GroundModel, workspace: Workspace, casing: Distance = None) -> Fit:
    """Whether the legs fit."""
    if layout.lacks:
        return Fit()
    if layout.stations:
        straights, ends = None, stations_of(layout.stations, layout.surface)[0][[0, -1]].tolist()
    else:
        first, down, level, up, last = segments = legs(layout)
        straights = first.length, level.length, last.length
        reach = sum(segment.length * math.cos(segment.start_slope) for segment in segments[::2])
        reach += sum(end_curve.length * math.sin(end_curve.turn) / end_curve.turn for end_curve in (down, up))
        ends = [layout.entry or 0, (layout.entry or 0) + reach]
    room = workspace.room_at(*ends)
    room += [min(feature.start - ends[0], ends[1] - feature.end) for feature in features_of(site, layout.surface)]
    at_rig = straights and straights[-1 if layout.rig_at_exit else 0]
    past_casing = at_rig - casing if at_rig and casing else None
    rig, far_end = reversed(ends) if layout.rig_at_exit else ends
    return Fit(
        straight=straights and min(straights),
        at_ends=min(room, default=None),
        past_casing=past_casing,
        rig_above_water=_above_water(site, layout.surface, rig),
        far_end_above_water=_above_water(site, layout.surface, far_end),
    )


def _above_water(site: GroundModel, surface: Rows | None, end: float) -> float | None:
    """Low ground behind a bank is dry."""
    if not surface or (water := water_level(site, surface)) is None:
        return None
    profile = profile_of(surface)
    for feature in features_of(site, surface):
        if (
            feature.traits["open_water"]
            and (profile.at(np.linspace(min(max(end, feature.start), feature.end), end)) > water).all()
        ):
            return water - float(profile.at(end))
    return None


@dataclass(frozen=True)
class Room:
    # Each is what is left once the steering tolerance is taken off.
    cover: Metres = None
    clearance: Metres = None
    tolerance: Metres = None
    # The shorter of the straights at the ends, less two rods.
    end_straight: Metres = None
    # Where each result is least.
    places: dict[str, Finding] = field(default_factory=dict)


@formula(
    "path-room",
    equation="the least, under each feature and any dip between, of cover − cover wanted − steering tolerance",
    grade="judgement",
    on_columns=False,
)
def path_room(
    *,
    layout: Layout,
    site: GroundModel,
    usual: UsualCovers,
    diameter: Annotated[float, Measure("m", 0.01, 2.5)],
    services: Rows | None = None,
    clearance: Annotated[float, Measure("m", 0)] = 0.0,
    tolerance: Distance = None,
    rod_length: Distance = None,
    stated_cover: Distance = None,
) -> Room:
    """The cover and clearance in hand."""
    if layout.lacks:
        return Room()
    path, hole = sketch(layout), float(reamed_hole(diameter)) / 2
    tooling, features = usual_tooling(usual.size, path), features_of(site, layout.surface, path)
    tolerance = tooling["steering_tolerance"] if tolerance is None else tolerance
    spare: list[tuple[Finding, float]] = []
    for feature in features:
        wanted = max(feature.wanted_cover(diameter, usual), (feature.kind == site.obstacle and stated_cover) or 0)
        spare.append((Finding("path.under", name=feature.name), feature.cover_on(path, diameter) - wanted))
    # An obstacle with no place may lie over any dip in the cover.
    unplaced = site.obstacle if site.obstacle and all(feature.kind != site.obstacle for feature in features) else "none"
    anywhere = max(
        Feature("", unplaced, 0, 0).wanted_cover(diameter, usual), (unplaced != "none" and stated_cover) or 0
    )
    spare.append((Finding("path.between_the_ends"), least_cover(path) - hole - anywhere))
    place, cover = min(spare, key=lambda pair: pair[1])
    places, gap = {"cover": place}, None
    if services:
        x, gaps = clearances(path, services)
        gap = float(gaps.min()) - hole - clearance - tolerance
        nearest = int(gaps.argmin())
        places["clearance"] = Finding(
            "path.service_at", service=str(dict(services[nearest])["kind"]), at=Chainage(x[nearest])
        )
    ends = None if layout.stations else min(path.segments[0].length, path.segments[-1].length)
    return Room(
        cover - tolerance,
        gap,
        tolerance,
        ends and ends - judgement("hdd", "design_practice")["straight_rods"] * (rod_length or tooling["rod_length"]),
        places,
    )
