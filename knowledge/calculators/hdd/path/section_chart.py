"""The section of a crossing, as a chart: its layers, borings, water, features, services and path."""

from collections.abc import Iterator

import numpy as np

from ....charts import Band, Chart, Line, Mark
from ....formulas import Array, Rows
from ..ground.strata import Section, section_of, soils
from .bore_path import Layout, Path
from .features import Feature, GroundModel, water_level
from .profile import profile_of
from .services import places_of

POINTS = 400


def section_chart(
    path: Path, layout: Layout, site: GroundModel, features: tuple[Feature, ...], services: Rows | None
) -> Chart:
    profile = profile_of(layout.surface)
    datum, (first, last) = profile.datum or 0.0, path.chainage[[0, -1]]
    spare = 0.04 * (last - first)
    x = np.linspace(first - spare, last + spare, POINTS)
    x = np.union1d(x, profile.chainage[(profile.chainage > x[0]) & (profile.chainage < x[-1])])
    ground = profile.at(x) if layout.surface else np.interp(x, path.chainage, path.ground)
    floor = float(path.depth.max() + 0.25 * np.ptp(path.depth))
    lines = [Line("Bore", path.chainage, datum - path.depth), Line("Ground", x, datum - ground)]
    if (water := water_level(site, layout.surface)) is not None and water < floor:
        lines.append(Line("Water", x, np.full(x.size, datum - water)))
    marks = [Mark(feature.name, feature.start, feature.end) for feature in features]
    bands: list[Band] = []
    if site.layers:
        section = section_of(site.layers, layout.surface)
        bands += _layers(section, x, ground, np.maximum(min(floor, section.bottom), ground), datum)
        for boring in section.borings:
            if boring.chainage is not None and x[0] <= boring.chainage <= x[-1]:
                ends = np.array([boring.ground, min(boring.bottom, floor)])
                lines.append(Line("Boring", np.full(2, boring.chainage), datum - ends))
                marks.append(Mark(boring.name or "Boring", boring.chainage, boring.chainage))
    if services:
        at, depth = places_of(services, path)
        lines += [Line(str(dict(row)["kind"]), at[[n]], datum - depth[[n]]) for n, row in enumerate(services)]
    height = "Level from chainage 0" if profile.datum is None else "Elevation"
    return Chart("Profile", "Chainage", "m", height, "m", "m", tuple(lines), tuple(bands), tuple(marks))


def _layers(section: Section, x: Array, ground: Array, floor: Array, datum: float) -> Iterator[Band]:
    strata = section.at(x)
    thickness = strata.thickness(ground, floor)
    bottom = ground + thickness.cumsum(axis=0)
    for soil, thick, low in zip(strata.soil, thickness, bottom, strict=True):
        for kind in np.unique(soil[thick > 0]):
            # One station more on each side, so that neighbouring bands meet.
            here = np.convolve(soil == kind, np.ones(3), "same") > 0
            yield Band(
                soils()[kind], x, np.where(here, datum - low, np.nan), np.where(here, datum - low + thick, np.nan)
            )
