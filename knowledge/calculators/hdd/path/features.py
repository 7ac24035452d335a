"""What lies over the bore, where, and how much cover each thing needs."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np

from ....findings import Chainage, Finding
from ....formulas import Array, ImpossibleError, Measure, Rows, formula
from ...reference import reference
from ..estimates.job_size import reamed_hole
from ..ground.borings import borings_of, highest_strike
from ..measures import Metres
from .bore_path import Distance, Path
from .least_limits import road_cover, tidy
from .profile import profile_of

Count = Annotated[float, Measure()]


class GroundModel(NamedTuple):
    """What a project says of the ground along its path."""

    layers: Rows | None = None
    water_depth: Metres = None
    obstacle_start: Metres = None
    obstacle_end: Metres = None
    water_elevation: Metres = None
    features: Rows | None = None
    obstacle: str | None = None


class UsualCovers(NamedTuple):
    """What owners usually ask, besides the cover under a road."""

    size: str | None = None
    track_cover: Distance = None
    levee_cover: Distance = None
    maxi_cover: Distance = None
    midi_cover: Distance = None
    small_pipe: Distance = None


class Feature(NamedTuple):
    name: str
    kind: str
    start: float
    end: float
    min_cover: float | None = None
    min_factor: float | None = None
    # From the table, and not from the answers on the one obstacle.
    listed: bool = True

    @property
    def traits(self) -> dict[str, float]:
        return reference("hdd", "feature_kinds")[self.kind]

    def under(self, chainage: Array) -> slice:
        """With a station to spare at each end, so that it is never empty."""
        first, last = np.searchsorted(chainage, (self.start, self.end))
        return slice(max(first - 1, 0), last + 1)

    def cover_on(self, path: Path, diameter: float) -> float:
        """Over the reamed hole. Negative where that breaks the surface."""
        ends = np.interp((self.start, self.end), path.chainage, path.cover)
        within = path.cover[(path.chainage > self.start) & (path.chainage < self.end)]
        return tidy(float(min(ends.min(), within.min(initial=np.inf))) - float(reamed_hole(diameter)) / 2)

    def least_cover(self, diameter: float) -> float:
        """Below this, the bore is not to be drilled."""
        traits = self.traits
        return tidy(max(traits["floor"], traits["diameters"] * float(reamed_hole(diameter)), self.min_cover or 0))

    def wanted_cover(self, diameter: float, usual: UsualCovers) -> float:
        """A cover that is stated replaces the usual one."""
        road = max(float(road_cover(diameter)), (usual.maxi_cover or 0) if usual.size == "MAXI" else 0)
        by_size = {"MAXI": usual.maxi_cover, "MIDI": usual.midi_cover}.get(usual.size or "")
        by_kind = {
            "levee": usual.levee_cover,
            "highway": road,
            "street": road if diameter > (usual.small_pipe or 0) else None,
            **dict.fromkeys(("railway", "runway"), max(road, usual.track_cover or 0)),
        }
        customary = by_kind.get(self.kind, by_size if self.traits["wet"] else None)
        return max(self.least_cover(diameter), (self.min_cover is None and customary) or 0)


@lru_cache(maxsize=16)
def listed_features(rows: Rows | None) -> tuple[Feature, ...]:
    features = []
    for number, row in enumerate(map(dict, rows or ()), 1):
        kind, start, end = str(row["kind"]), float(row["from"]), float(row["to"])
        if end <= start:
            raise ImpossibleError(Finding("path.feature_backward", row=number))
        cover, factor = (float(row[name]) if name in row else None for name in ("min_cover", "min_safety_factor"))
        features.append(Feature(str(row.get("name", kind.capitalize())), kind, start, end, cover, factor))
    return tuple(features)


def water_level(site: GroundModel, surface: Rows | None) -> float | None:
    """As a depth: that which is stated, or else the highest at which a boring struck water."""
    if site.water_elevation is not None:
        level = float(profile_of(surface).depth_of(site.water_elevation, "water_elevation"))
        if site.water_depth is not None and abs(level - site.water_depth) > 0.1:
            raise ImpossibleError(Finding("path.two_water_levels"))
        return level
    if site.water_depth is None and site.layers:
        return highest_strike(borings_of(site.layers, surface))
    return site.water_depth


def features_of(site: GroundModel, surface: Rows | None, path: Path | None = None) -> tuple[Feature, ...]:
    """Those that are listed; and the obstacle, where it is stated to lie or else where the water is open."""
    listed, kind = listed_features(site.features), site.obstacle or "other"
    start, end = site.obstacle_start, site.obstacle_end
    if start is not None and end is not None:
        if end <= start:
            raise ImpossibleError(Finding("path.obstacle_backward"))
        if any(feature.kind == kind and feature.start <= start + 1 and feature.end >= end - 1 for feature in listed):
            return listed
    elif (
        any(feature.kind == kind for feature in listed)
        or (listed and not reference("hdd", "feature_kinds")[kind]["open_water"])
        or (water := water_level(site, surface)) is None
        or not surface
    ):
        return listed
    else:
        profile = profile_of(surface)
        x = path.chainage if path else np.arange(profile.chainage[0], profile.chainage[-1] + 1)
        if (wet := x[profile.at(x) > water]).size < 2:
            return listed
        start, end = float(wet[0]), float(wet[-1])
    return (
        *listed,
        Feature(site.obstacle.capitalize() if site.obstacle else "Obstacle", kind, start, end, listed=False),
    )


def check_crossed(features: tuple[Feature, ...], path: Path) -> None:
    first, last = path.chainage[[0, -1]]
    for feature in features:
        if feature.start < first or feature.end > last:
            raise ImpossibleError(
                Finding(
                    "path.feature_not_crossed" if feature.listed else "path.obstacle_not_crossed",
                    name=feature.name,
                    at=Chainage(feature.start, to=feature.end),
                    entry=Chainage(first),
                    exit=Chainage(last),
                )
            )


@dataclass(frozen=True)
class Listed:
    features: Count
    levees: Count
    tracks: Count
    highways: Count
    streets: Count
    wetlands: Count
    wide_waters: Count
    waters: Count
    open_waters: Count
    landfills: Count
    structures: Count
    # Those of the obstacle's own kind, and those of them that have a min_cover.
    obstacles: Count
    agreed: Count


@formula("features-listed", equation="the number of features of each kind", on_columns=False)
def features_listed(features: Rows | None = None, obstacle: str | None = None) -> Listed:
    """The features that are listed."""
    listed = listed_features(features)

    def count(*kinds: str) -> float:
        return sum(feature.kind in kinds for feature in listed)

    return Listed(
        features=len(listed),
        levees=count("levee"),
        tracks=count("railway", "runway"),
        highways=count("highway"),
        streets=count("street"),
        wetlands=count("wetland"),
        wide_waters=count("sea", "reservoir"),
        waters=sum(feature.traits["wet"] for feature in listed),
        structures=sum(not feature.traits["wet"] for feature in listed),
        open_waters=sum(feature.traits["open_water"] for feature in listed),
        landfills=count("landfill"),
        obstacles=count(obstacle or ""),
        agreed=sum(feature.kind == obstacle and feature.min_cover is not None for feature in listed),
    )


@formula("gravest-feature", equation="the place, among the choices of obstacle, of the gravest kind", on_columns=False)
def gravest_feature(features: Rows) -> Count:
    """The feature that would be worst to disturb."""
    gravest = max(listed_features(features), key=lambda feature: feature.traits["gravity"])
    return list(reference("hdd", "feature_kinds")).index(gravest.kind)
