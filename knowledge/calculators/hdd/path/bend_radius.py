"""The path's tightest bend, against what the pipe and the rods allow."""

import math
from dataclasses import dataclass

from ....findings import Finding, Length
from ....formulas import formula, waits_for
from ...reference import judgement, reference
from ..measures import Metres, Ratio
from .bore_path import Distance, Layout, Path, trace

ROD_DIAMETERS = 1200


@dataclass(frozen=True)
class Bending:
    margin: Ratio = None
    least_radius: Metres = None
    pipe_limit: Metres = None
    rod_limit: Metres = None
    radius_in_diameters: Ratio = None
    # Only a path drawn from angles has a radius that can simply be changed.
    drawn_radius: Metres = None
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()


@formula(
    "bend-radius",
    equation="margin = least radius / max(pipe limit, rod limit); limits 1200 D for steel and rods, 40 D for PE",
    source="Najafi, page 192, for rods; judgement for pipe",
    grade="judgement",
    on_columns=False,
)
def bend_radius(
    *,
    layout: Layout,
    diameter: Distance = None,
    material: str | None = None,
    size: str | None = None,
    rod_diameter: Distance = None,
    rod_radius: Distance = None,
) -> Bending:
    """Bend radius against the pipe and the rods."""
    stations, radius, materials = layout.stations, layout.radius, reference("hdd", "pipe_materials")
    if layout.lacks:
        return Bending()
    if not diameter or material not in materials:
        return Bending(unchecked=(waits_for("Bend radius", "pipe_diameter", "pipe_material"),))
    path = trace(layout)
    drawn = path.known_radius()
    # With stations, a tighter stated radius may allow for a bend in plan that the section does not show.
    least, assumptions = min(drawn, radius or math.inf), []
    if stations and radius and not math.isclose(radius, drawn, rel_tol=judgement("hdd", "path_checks")["same_radius"]):
        assumptions.append(Finding("path.radius_differs", stated=Length(radius), drawn=Length(drawn)))
    rod = rod_radius or (ROD_DIAMETERS * rod_diameter if rod_diameter else usual_tooling(size, path)["rod_radius"])
    if not rod_radius:
        assumptions.append(Finding("path.usual_rod_radius", radius=Length(rod)))
    pipe = materials[material]["radius_in_diameters"] * diameter
    return Bending(
        least / max(pipe, rod),
        least,
        pipe,
        rod,
        least / diameter,
        None if stations or layout.entry_radius or layout.exit_radius else radius,
        tuple(assumptions),
    )


def usual_tooling(size: str | None, path: Path) -> dict[str, float]:
    """Of the stated class of rig, or else of the smallest that would drill so far."""
    classes = reference("hdd", "rig_classes")
    able = [name for name, rig in classes.items() if path.drawn_length <= rig["longest_bore"]]
    return classes[size if size in classes else [*able, "MAXI"][0]]
