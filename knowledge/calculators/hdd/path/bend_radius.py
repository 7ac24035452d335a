"""The path's tightest bend, against what the pipe and the rods allow."""

import math
from dataclasses import dataclass

from ....formulas import OutOfRangeError, formula
from ...reference import reference
from .bore_geometry import Metres, Ratio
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
    assumptions: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()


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
        return Bending(unchecked=("Bend radius: give pipe_diameter and pipe_material.",))
    path = trace(layout)
    if path.radius is None:
        raise OutOfRangeError("the path turns more than 8° at one station; add stations along the curves")
    # With stations, a tighter stated radius may allow for a bend in plan that the section does not show.
    least, assumptions = min(path.radius, radius or math.inf), []
    if stations and radius and not math.isclose(radius, path.radius, rel_tol=0.1):
        assumptions.append(
            f"bend_radius is {radius:.0f} m, but the path_stations bend at {path.radius:.0f} m. The tighter is used."
        )
    rod = rod_radius or (ROD_DIAMETERS * rod_diameter if rod_diameter else usual_tooling(size, path)["rod_radius"])
    if not rod_radius:
        assumptions.append(f"With no rod_bend_limit, the rods are taken to need a radius of {rod:.0f} m.")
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
