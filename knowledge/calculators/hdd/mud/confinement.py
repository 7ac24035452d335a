"""The mud pressure that the ground can hold, at every station of a path."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....findings import Chainage, Figure, Finding, Length
from ....formulas import Array, Measure, OutOfRangeError
from ...reference import judgement, reference
from ..constants import WATER_WEIGHT
from ..ground.borings import LOGGING_ERROR
from ..ground.soil_strength import GRANULAR
from ..ground.strata import Section, Strata, section_of
from ..ground.strength_notes import cautious_values, strength_notes
from ..path.bore_path import Distance, Layout, Path, trace
from ..path.features import Feature, GroundModel, check_crossed, features_of, water_level
from ..path.profile import SURVEY_ERROR
from .hydrofracture import hydrofracture_limit, strain_radius

Mask = NDArray[np.bool_]


class Overburden(NamedTuple):
    """What is known of the ground above the bore, besides the ground model."""

    ground: str | None = None
    stated_cover: Distance = None
    end_zone_cover: Distance = None
    drained_cohesion: Annotated[float, Measure("Pa", 0, 1e6)] = 0.0
    rock_strength: Annotated[float | None, Measure("Pa", 0, 5e8)] = None
    fractured_rock: bool | None = None


@dataclass(frozen=True, eq=False)
class Confinement:
    path: Path
    features: tuple[Feature, ...]
    effective_stress: Array
    pore_pressure: Array
    # Round the pilot hole, and round the reamed one.
    limit: Array
    reamed_limit: Array
    between_ends: Mask
    # As a depth; None where no level is known.
    water: float | None
    strata: Strata
    # To the nearest boring that goes so deep; None where the layers belong to no one place.
    boring_distance: Array | None
    assumptions: tuple[Finding, ...]


def usual_limits() -> dict[str, float]:
    return reference("hdd", "design_factors")["hydrofracture"]


@lru_cache(maxsize=256)
def confinement(layout: Layout, site: GroundModel, above: Overburden, pilot: float, reamed: float) -> Confinement:
    path, drawn = trace(layout), trace(layout._replace(lowered=0.0))
    features = features_of(site, layout.surface, drawn)
    check_crossed(features, path)
    spans, assumptions = [(feature.start, feature.end) for feature in features], list(path.assumptions)
    own = [(feature.start, feature.end) for feature in features if feature.kind == (site.obstacle or "other")]
    if above.stated_cover and not layout.surface:
        lowest = drawn.chainage[drawn.depth > drawn.depth.max() - judgement("hdd", "pressure_checks")["lowest_band"]]
        spans.append(span := own[0] if own else (float(lowest[0]), float(lowest[-1])))
        under = (path.chainage >= span[0]) & (path.chainage <= span[1])
        bed = np.maximum(path.ground, path.depth - layout.lowered - above.stated_cover)
        path = replace(path, ground=np.where(under, bed, path.ground))
        assumptions.append(Finding("mud.stated_cover_holds", at=Chainage(span[0], to=span[1])))
    section, deepest = section_of(site.layers, layout.surface, above.ground), float(path.depth.max())
    if section.bottom < deepest - LOGGING_ERROR:
        raise OutOfRangeError(
            Finding("ground.logs_too_shallow", deepest=Length(deepest), bottom=Length(section.bottom))
        )
    strata, water = section.at(path.chainage), water_level(site, layout.surface)
    effective, pore = _stresses(strata, path, _water_along(path, water, features))
    limit, reamed_limit = (_limit(strata, path, above, effective, pore, hole / 2) for hole in (pilot, reamed))
    end_cover = usual_limits()["end_zone_cover"] if above.end_zone_cover is None else above.end_zone_cover
    end_cover = min(end_cover, judgement("hdd", "pressure_checks")["deepest_end_zone"] * float(path.cover.max()))
    judged = [*path.chainage[path.cover >= end_cover][[0, -1]], *(edge for span in spans for edge in span)]
    assumptions += _assumed(section, strata, path, site, above, water)
    assumptions.append(Finding("mud.end_zones", at=Chainage(min(judged), to=max(judged)), cover=Length(end_cover)))
    return Confinement(
        path=path,
        features=features,
        effective_stress=effective,
        pore_pressure=pore,
        limit=limit,
        reamed_limit=reamed_limit,
        between_ends=(path.chainage >= min(judged)) & (path.chainage <= max(judged)),
        water=water,
        strata=strata,
        boring_distance=section.distance_to_log(path.chainage, path.depth),
        assumptions=tuple(assumptions),
    )


def _water_along(path: Path, water: float | None, features: tuple[Feature, ...]) -> Array:
    """With no level, the ground is wet to its surface. Where features are listed, only their waters stand above it."""
    if water is None:
        return path.ground
    if not any(feature.listed for feature in features):
        return np.full(path.ground.size, water)
    level = np.maximum(path.ground, water)
    for feature in features:
        if feature.traits["wet"] or not feature.listed:
            level[feature.under(path.chainage)] = water
    return level


def _stresses(strata: Strata, path: Path, water: Array) -> tuple[Array, Array]:
    """Vertical effective stress, and pore pressure."""
    soil = (strata.unit_weight * strata.thickness(path.ground, path.depth)).sum(axis=0)
    total = soil + WATER_WEIGHT * np.maximum(path.ground - water, 0)
    pore = np.minimum(WATER_WEIGHT * np.maximum(path.depth - water, 0), total)
    return total - pore, pore


def _has_two_states(strata: Strata, above: Overburden) -> Mask:
    """Where a layer gives an undrained cohesion and a drained friction angle, which must not be added together."""
    return ~strata.is_of(*GRANULAR, "rock") & (strata.friction_angle > 0) & (strata.cohesion > above.drained_cohesion)


def _limit(strata: Strata, path: Path, above: Overburden, effective: Array, pore: Array, hole: float) -> Array:
    """A bore just inside a strong layer cannot count on it: the weaker ones that its plastic zone reaches count too."""
    plastic, stations = np.maximum(path.cover / 2, hole), np.arange(path.depth.size)
    shares, within = strata.thickness(path.depth - plastic, path.depth) / plastic, strata.layer_at(path.depth)
    reached = shares > 0
    reached[within, stations] = True
    rock, two_states = strata.is_of("rock"), _has_two_states(strata, above)

    def held(where: Mask, cohesion: Array, angle: Array, modulus: Array) -> Array:
        at = np.nonzero(where)[1]
        ground = effective[at], pore[at], cohesion[where], angle[where], modulus[where], hole
        strain = (ground[0] * np.sin(ground[3]) + ground[2] * np.cos(ground[3])) / ground[4]
        reach = np.where(
            strata.is_of(*GRANULAR)[where], np.minimum(plastic[at], strain_radius(hole, strain)), plastic[at]
        )
        return np.asarray(hydrofracture_limit(*ground, reach).max_pressure)

    limits = np.zeros(shares.shape)
    soil, angle = reached & ~rock, np.where(two_states, 0.0, strata.friction_angle)
    limits[soil] = held(
        soil, strata.cohesion, angle, np.where(angle > 0, strata.shear_modulus, strata.undrained_modulus)
    )
    if (drained := soil & two_states).any():
        limits[drained] = np.minimum(
            limits[drained], held(drained, np.zeros_like(strata.cohesion), strata.friction_angle, strata.shear_modulus)
        )
    if rock.any():
        limits = np.where(rock, effective + pore + _tensile_strength(strata, above), limits)
    own = limits[within, stations]
    return np.asarray(own - (shares * np.maximum(own - limits, 0)).sum(axis=0))


def _rock_strength(above: Overburden) -> float:
    """For a layer that logs none. The answer is from the top of the tests."""
    usual = judgement("hdd", "rock_limit")
    return above.rock_strength * usual["low_over_high"] if above.rock_strength else usual["cautious_strength"]


def _tensile_strength(strata: Strata, above: Overburden) -> Array:
    usual = judgement("hdd", "rock_limit")
    share = usual["sound_share" if above.fractured_rock is False else "jointed_share"]
    strength = np.where(strata.rock_strength > 0, strata.rock_strength, _rock_strength(above))
    return np.minimum(share * strength, usual["greatest_tension"])


def _assumed(
    section: Section, strata: Strata, path: Path, site: GroundModel, above: Overburden, water: float | None
) -> Iterator[Finding]:
    first, met = section.borings[0].layers[0], strata.thickness(path.ground, path.depth) > 0
    if site.layers:
        yield from strength_notes(section.borings, float(path.depth.max()))
    else:
        yield Finding("ground.one_soil", soil=first.soil, values=cautious_values(first))
    if len(section.borings) > 1:
        yield Finding("ground.layers_joined")
    elif site.layers and first.top > path.ground.min() + SURVEY_ERROR:
        yield Finding("ground.top_layer_raised", soil=first.soil)
    if water is None:
        yield Finding("ground.wet_to_surface")
    elif site.water_depth is None and site.water_elevation is None:
        yield Finding("ground.water_at_strike", depth=Length(water))
    if (met & _has_two_states(strata, above) & ~strata.is_of("unclassified")).any():
        yield Finding("ground.two_strengths")
    if (rock := met & strata.is_of("rock")).any():
        state = "sound" if above.fractured_rock is False else "jointed"
        if (strata.rock_strength[rock] == 0).any():
            yield Finding("ground.rock_of_strength", state=state, strength=Figure(_rock_strength(above) / 1e6, "MPa"))
        else:
            yield Finding("ground.rock", state=state)
