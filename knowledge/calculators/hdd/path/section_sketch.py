"""A section for a crossing of which only the length and depth are known. No check reads it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from ....charts import Chart
from ....drawings import Listing
from ....findings import Chainage, Finding, Length
from ....formulas import Measure, Rows, formula
from ..estimates.likely_path import likely_path
from .bore_path import Layout
from .features import GroundModel, features_of
from .section_chart import section_chart
from .services import LIVE_SERVICES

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
    if not (path := likely_path(layout)):
        return Sketch(services=known)

    def chart() -> Chart:
        drawn = section_chart(path, layout, site, features_of(site, layout.surface, path), services)
        return replace(drawn, title="A sketch from the length and depth alone: no path is drawn yet")

    return Sketch(path.length, chart, known)
