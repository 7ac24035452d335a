"""The range within which a design may choose each thing, from the site alone."""

import math
from dataclasses import dataclass
from typing import Annotated

from ....findings import Finding, Named
from ....formulas import ImpossibleError, Measure, Rows, formula
from ...reference import judgement, reference
from ..estimates.likely_job import likely_rig
from ..ground.strata import section_of
from ..measures import Metres, Radians
from ..path.bend_radius import ROD_DIAMETERS
from ..path.bore_geometry import Workspace
from ..path.bore_path import Distance
from ..path.features import GroundModel, features_of
from ..path.profile import profile_of


@dataclass(frozen=True)
class Bounds:
    usual_length: Metres = None
    first_entry: Metres = None
    last_entry: Metres = None
    first_exit: Metres = None
    last_exit: Metres = None
    # How far back and on the ends are tried, where nothing passes within the workspace.
    furthest_back: Metres = None
    furthest_on: Metres = None
    shortest: Metres = None
    longest: Metres = None
    shallowest: Metres = None
    deepest: Metres = None
    flattest_entry: Radians = None
    steepest_entry: Radians = None
    flattest_exit: Radians = None
    steepest_exit: Radians = None
    tightest: Metres = None
    widest: Metres = None
    rod_length: Metres = None
    rig_class: Annotated[float | None, Measure()] = None
    next_class: Annotated[float | None, Measure()] = None
    thinnest: Metres = None
    thickest: Metres = None
    least_rig: Annotated[float | None, Measure("N")] = None


@formula(
    "design-bounds",
    equation="the workspace, or else chainage 0 and the end of the survey; radii from 1.1 times the customary one",
    grade="judgement",
    on_columns=False,
)
def design_bounds(
    *,
    diameter: Annotated[float, Measure("m", 0.01, 2.5)],
    material: str,
    site: GroundModel,
    workspace: Workspace,
    surface: Rows | None = None,
    entry: Metres = None,
    length: Distance = None,
    rig_side: str | None = None,
    rod_diameter: Distance = None,
    rod_radius: Distance = None,
    maxi_pipe: Distance = None,
    midi_pipe: Distance = None,
) -> Bounds:
    """The bounds of a design."""
    for end, (low, high) in (("entry", workspace[:2]), ("exit", workspace[2:])):
        if low is not None and high is not None and low > high:
            answers = Named(f"{end}_from"), Named(f"{end}_to")
            raise ImpossibleError(Finding("path.workspace_backward", end=end, answers=answers))
    profile, features = profile_of(surface), features_of(site, surface)
    surveyed = profile.chainage[[0, -1]].tolist() if surface else None
    origin = _first_given(entry, max(surveyed[0], 0) if surveyed else 0)
    near = min((feature.start for feature in features), default=None)
    far = max((feature.end for feature in features), default=None)
    if workspace.entry_from is None and workspace.entry_to is None:
        entries = origin, origin
    else:
        first = _first_given(workspace.entry_from, min(origin, _first_given(workspace.entry_to)))
        entries = first, max(min(_first_given(workspace.entry_to, near, origin), _first_given(near, math.inf)), first)
    reach = entries[1] + length if length else None
    if workspace.exit_to is None and workspace.exit_from is None and not (reach or (surveyed and far)):
        return Bounds()
    last = _first_given(workspace.exit_to, reach, surveyed and surveyed[1], workspace.exit_from)
    last = max(last, _first_given(workspace.exit_from, last))
    exits = min(max(_first_given(workspace.exit_from, far, last), _first_given(far, -math.inf)), last), last
    if (span := length or exits[1] - entries[0]) <= 0:
        raise ImpossibleError(Finding("path.exit_before_entry"))
    usual, least = judgement("hdd", "design_practice"), length or max(exits[0] - entries[1], span / 10)
    # The smallest class of rig that suits the pipe and the shortest bore.
    classes = reference("hdd", "rig_classes")
    sizes = zip(classes.values(), (midi_pipe, maxi_pipe and maxi_pipe - 1e-6, None), strict=True)
    rig = next(
        (rig for rig, widest in sizes if least <= rig["longest_bore"] and diameter <= (widest or math.inf)),
        classes["MAXI"],
    )
    rods = rod_radius or (ROD_DIAMETERS * rod_diameter if rod_diameter else rig["rod_radius"])
    tightest = usual["room_on_radius"] * max(
        reference("hdd", "pipe_materials")[material]["radius_in_diameters"] * diameter, rods
    )
    steel = "large_steel" if diameter >= usual["large_pipe"] else "steel"
    at_rig = usual["flattest_at_rig"], usual["steepest_at_rig"]
    at_pipe = usual["flattest_at_pipe"], usual[f"steepest_for_{'plastic' if material == 'polyethylene' else steel}"]
    at_entry, at_exit = (at_pipe, at_rig) if rig_side == "exit" else (at_rig, at_pipe)
    lowest = float(profile.depth.max())
    logged = section_of(site.layers, surface).bottom if site.layers else math.inf
    search = judgement("hdd", "design_search")
    under_features = (search["depth_in_covers"] * (feature.min_cover or search["usual_cover"]) for feature in features)
    deepest = min(logged, lowest + max(search["depth_in_lengths"] * span, search["least_depth"], *under_features))
    beyond = 2 * judgement("hdd", "path_checks")["unsurveyed_if_placed"] * span + search["beyond_the_ends"]
    return Bounds(
        usual_length=least,
        first_entry=entries[0],
        last_entry=entries[1],
        first_exit=exits[0],
        last_exit=exits[1],
        furthest_back=entries[0] - beyond,
        furthest_on=exits[1] + beyond,
        shortest=span / 2,
        longest=span + 2 * beyond,
        shallowest=min(usual["shallowest"], deepest),
        deepest=min(deepest, search["greatest_depth"]),
        flattest_entry=at_entry[0],
        steepest_entry=at_entry[1],
        flattest_exit=at_exit[0],
        steepest_exit=at_exit[1],
        tightest=tightest,
        widest=min(usual["widest_radius"] * max(tightest, search["small_radius"]), max(10_000, tightest)),
        rod_length=rig["rod_length"],
        rig_class=(rank := list(classes.values()).index(rig)),
        next_class=min(rank + 1, len(classes) - 1),
        thinnest=diameter / usual["thinnest_steel"],
        thickest=diameter / usual["thickest_wall"],
        least_rig=usual["least_of_usual_rig"] * float(likely_rig(least * diameter)),
    )


def _first_given(*values: object) -> float:
    return next(float(value) for value in values if isinstance(value, int | float))
