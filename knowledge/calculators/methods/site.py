"""What a drilled crossing's tables say of the site, and the bore that would suit it."""

import math
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Array, Measure, Rows, formula
from ..hdd.estimates.job_size import reamed_hole
from ..hdd.ground.strata import section_of, soils
from ..hdd.measures import Metres, Ratio
from ..hdd.path.bore_geometry import Workspace
from ..hdd.path.bore_path import Distance
from ..hdd.path.features import Feature, GroundModel, UsualCovers, features_of, water_level
from ..hdd.path.profile import column, profile_of
from ..reference import judgement, reference
from .geometry import keeps_level

GROUNDS = ("clay", "silt", "sand", "gravel", "rock", "mixed", "fill")


@dataclass(frozen=True)
class SiteSummary:
    width: Metres = None
    bed: Metres = None
    water_depth: Metres = None
    open_water: Ratio = None
    # Its position among the choices of `ground`.
    soil: Ratio = None
    # 1 where the logs show these at that level. They never show that there are none.
    granular: Ratio = None
    peat: Ratio = None
    min_cover: Metres = None
    # The top of the shallowest known service, and the underside of the deepest.
    services_from: Metres = None
    services_to: Metres = None
    # 0 where the logs reach a drive and show only soil, or their rock lies below any drive.
    rock_strength: Annotated[float | None, Measure("Pa")] = None


@formula(
    "site-summary",
    equation="from the first feature to the last; the lowest ground there; the soil 1.5 to 6 m below that",
    grade="judgement",
    on_columns=False,
)
def site_summary(
    *,
    site: GroundModel,
    surface: Rows | None = None,
    depth: Distance = None,
    cover: Distance = None,
    services: Rows = (),
    tested_rock: Annotated[float | None, Measure("Pa", 0)] = None,
    graded: Annotated[float | None, Measure()] = None,
    product: str | None = None,
) -> SiteSummary:
    """The site as a shallow crossing meets it."""
    limits = judgement("hdd", "shallow_crossing")
    features, profile = features_of(site, surface), profile_of(surface)
    ends = (min(feature.start for feature in features), max(feature.end for feature in features)) if features else None
    x = np.linspace(ends[0] if ends else profile.chainage[0], ends[1] if ends else profile.chainage[-1], 101)
    ground = profile.at(x)
    is_wet = any(feature.traits["open_water"] for feature in features)
    bed = None
    if surface:
        bed = max(float(ground.max() - ground[[0, -1]].mean()), float(ground.max()) if is_wet else 0, 0)
    elif depth and cover and site.obstacle and reference("hdd", "feature_kinds")[site.obstacle]["open_water"]:
        bed = max(depth - cover, 0)
    water = water_level(site, surface)
    if water is not None and bed is not None and surface:
        # Below the banks, from which the bed is measured too.
        water -= float(ground.max()) - bed
    shares = _shares(site.layers, surface, x, float(ground.max())) if site.layers else {}
    granular, peat = (
        1.0 if sum(shares.get(name, 0) for name in names) > limits["seam_share"] else None
        for names in (("sand", "gravel"), ("peat",))
    )
    asked = max((feature.min_cover for feature in features if feature.min_cover), default=None)
    width = ends[1] - ends[0] if ends else None
    level, half = column(services, "depth_below_ground"), column(services, "diameter", 0) / 2
    band = (max(float((level - half).min()), 0), float((level + half).max())) if services else (None, None)
    rock = None
    if site.layers:
        lowest = float(ground.max())
        line = max(lowest + limits["drive_to"], (depth or 0) if keeps_level(graded, product) else 0)
        # A strength that was typed stands against logs that show no rock at all.
        only_soil = not tested_rock and _only_soil_down_to(site.layers, surface, x, line)
        rock = 0.0 if only_soil or _rock_lies_deep(site.layers, surface, x, lowest) else None
    open_water = 1.0 if is_wet else None
    return SiteSummary(width, bed, water, open_water, _main_soil(shares), granular, peat, asked, band[0], band[1], rock)


def _only_soil_down_to(layers: Rows, surface: Rows | None, x: Array, line: float) -> bool:
    section = section_of(layers, surface)
    return section.bottom >= line and not section.at(x).is_of("rock", "unclassified").any()


def _rock_lies_deep(layers: Rows, surface: Rows | None, x: Array, lowest: float) -> bool:
    strata = section_of(layers, surface).at(x)
    rock = strata.is_of("rock")
    deepest = lowest + judgement("hdd", "shallow_crossing")["deepest_drive"]
    met = strata.thickness(np.full(x.size, lowest), np.full(x.size, deepest))
    return bool(rock.any() and not met[rock].any())


def _shares(layers: Rows, surface: Rows | None, x: Array, lowest: float) -> dict[str, float]:
    strata = section_of(layers, surface).at(x)
    band = judgement("hdd", "shallow_crossing")
    met = strata.thickness(np.full(x.size, lowest + band["drive_from"]), np.full(x.size, lowest + band["drive_to"]))
    return {name: float(met[strata.is_of(name)].sum() / met.sum()) for name in soils()}


def _main_soil(shares: dict[str, float]) -> float | None:
    if not shares:
        return None
    main = max(shares, key=shares.__getitem__)
    if main == "unclassified":
        return None
    named = "clay" if main == "peat" else main
    is_main = shares[main] >= judgement("hdd", "shallow_crossing")["main_share"]
    return GROUNDS.index(named if is_main and named in GROUNDS else "mixed")


@dataclass(frozen=True)
class SuitedBore:
    length: Metres = None
    depth: Metres = None
    cover: Metres = None
    radius: Metres = None
    # How much longer it is than the workspace allows.
    excess: Metres = None


@formula(
    "suited-bore",
    equation="width + 2 × (H / tan α + R tan α/2) less what the curves may lie under the obstacle",
    grade="judgement",
    on_columns=False,
)
def suited_bore(
    *,
    diameter: Annotated[float, Measure("m", 0.01, 2.5)],
    usual: UsualCovers,
    workspace: Workspace,
    obstacle: str,
    likely_width: Annotated[float, Measure("m", 0)],
    width: Distance = None,
    bed: Distance = None,
    material: str | None = None,
    usual_depth: Distance = None,
) -> SuitedBore:
    """A plain drilled crossing of this obstacle, with the usual cover and radius."""
    rig = reference("hdd", "rig_classes")[usual.size or "MIDI"]
    in_diameters = reference("hdd", "pipe_materials")[material or "steel"]["radius_in_diameters"]
    radius = judgement("hdd", "design_practice")["room_on_radius"] * max(in_diameters * diameter, rig["rod_radius"])
    hole = float(reamed_hole(diameter))
    cover = Feature("", obstacle, 0, 0).wanted_cover(diameter, usual) + 2 * rig["steering_tolerance"]
    depth = max((bed or 0) + cover + hole / 2, usual_depth or 0)
    angle = min(judgement("hdd", "undrawn_path")["angle"], math.acos(1 - min(depth / radius, 1)))
    length = (width or likely_width) + 2 * (depth / math.sin(angle) + radius * math.tan(angle / 2))
    room = None if workspace.exit_to is None else workspace.exit_to - (workspace.entry_from or 0)
    return SuitedBore(
        math.ceil(length),
        round(depth, 1),
        None if bed is None else depth - bed - hole / 2,
        math.ceil(radius),
        length - room if room else 0,
    )


@formula(
    "room-to-bend",
    equation="length / max(width, 2 √(2 R H)), at two thirds of the customary radius",
    grade="judgement",
    on_columns=False,
)
def room_to_bend(
    length: Annotated[float, Measure("m", 1)],
    diameter: Annotated[float, Measure("m", 0.01, 2.5)],
    least_cover: Annotated[float, Measure("m", 0)],
    material: str | None = None,
    cover: Distance = None,
    width: Distance = None,
    radius: Distance = None,
    stations: Rows | None = None,
) -> Ratio:
    """Whether a bore with no radius yet is long enough to go down and come up."""
    if radius or stations:
        return length / width if width else None
    usual = judgement("hdd", "undrawn_path")
    likely = material or ("steel" if diameter > usual["widest_coiled"] else "polyethylene")
    bend = usual["tightest_share"] * reference("hdd", "pipe_materials")[likely]["radius_in_diameters"] * diameter
    return length / max(2 * math.sqrt(2 * bend * (max(least_cover, cover or 0) + diameter)), width or 0)
