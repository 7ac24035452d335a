"""A section for a crossing of which only the length and depth are known. No check reads it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from ....charts import Chart, Line
from ....drawings import Listing
from ....findings import Chainage, Finding, Length
from ....formulas import Measure, Rows, formula
from .bore_path import Layout, Path, trace
from .features import GroundModel, features_of
from .profile import profile_of
from .section_chart import section_chart
from .services import LIVE_SERVICES

POINTS = 201
# Each leg of the sketch runs so many times its depth.
LEG = 9
# So many services are named for the crew, the live ones first.
NAMED = 5


@dataclass(frozen=True)
class Sketch:
    length: Annotated[float | None, Measure("m")] = None
    chart: Callable[[], Chart] | None = None
    services: tuple[Finding, ...] = ()

    def listings(self, units: str) -> tuple[Listing, ...]:
        return (Listing("", (), self.services),) if self.services else ()

    def charts(self) -> tuple[Chart, ...]:
        return (self.chart(),) if self.chart else ()


def likely_path(layout: Layout, site: GroundModel) -> Path | None:
    """The path as it is drawn, or else two even curves and a level run."""
    if not layout.lacks:
        return trace(layout)
    if not (layout.length and layout.depth):
        return None
    run, surface = np.linspace(0, layout.length, POINTS), profile_of(layout.surface)
    x, leg = run + (layout.entry or 0), min(LEG * layout.depth, layout.length / 2)
    ground = surface.at(x)
    ends = np.where(run < layout.length / 2, ground[0], ground[-1])
    rise = (1 - np.minimum(run, layout.length - run) / leg).clip(0) ** 2
    return Path(x, layout.depth + (ends - layout.depth) * rise, ground, None, (), layout.length, ())


@formula("section-sketch", equation="two parabolas and a level run, to the length and depth", on_columns=False)
def section_sketch(*, layout: Layout, site: GroundModel, services: Rows | None = None) -> Sketch:
    """A sketch of the section."""
    rows = sorted(map(dict, services or ()), key=lambda row: (row["kind"] not in LIVE_SERVICES, row["chainage"]))
    places = [
        Finding(
            "path.service",
            service=str(row["kind"]),
            at=Chainage(float(row["chainage"])),
            depth=Length(float(row["depth_below_ground"])),
        )
        for row in rows[:NAMED]
    ]
    if len(rows) > NAMED:
        places.append(Finding("path.more_services", count=len(rows) - NAMED))
    known = (Finding("path.known_services", services=tuple(places)),) if rows else ()
    if not (path := likely_path(layout, site)):
        return Sketch(services=known)

    def chart() -> Chart:
        x, below = (np.array([row[key] for row in rows], float) for key in ("chainage", "depth_below_ground"))
        z = np.interp(x, path.chainage, path.ground) + below
        marks = tuple(Line(str(row["kind"]), x[[at]], -z[[at]]) for at, row in enumerate(rows))
        drawn = section_chart(path, layout, site, features_of(site, layout.surface, path), marks)
        return replace(drawn, title="A sketch from the length and depth alone: no path is drawn yet")

    return Sketch(path.length, chart, known)
