"""Hydrofracture along the bore: the pressure needed against the ground's limit, at every station and in every stage."""

import math
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

import numpy as np

from ....charts import Chart
from ....drawings import Listing
from ....findings import Chainage, Finding, Named
from ....formulas import Array, ImpossibleError, Measure, formula, typical
from ....stretches import Stretch
from ...reference import judgement, reference
from ..estimates.job_size import reamed_hole
from ..measures import Metres, Pascals, Ratio
from ..path.bore_path import Distance, Layout, trace
from ..path.features import GroundModel, listed_features
from .confinement import Confinement, Mask, Overburden, confinement, usual_limits
from .groundwater import water_balance
from .mud_returns import Circuit, Mud, Needed, Pilot, circuit_of, needed_along
from .pressure_chart import pressure_chart
from .pressure_tables import pressure_tables
from .release_places import with_shares_of_releases


class Workings(NamedTuple):
    """The values at each station, from which the chart, the tables and the reading of a log are made."""

    soil: Confinement
    circuit: Circuit
    needed: Needed
    # NaN in the end zones and the casing.
    required: Array
    casing: float


@dataclass(frozen=True, eq=False)
class Window:
    safety_factor: Ratio = None
    required_factor: Ratio = None
    margin: Ratio = None
    # Under the features that a release would harm; or with none of those, under any.
    obstacle_margin: Ratio = None
    # The least under any feature.
    feature_margin: Ratio = None
    # The geometric mean of the least factor and that under the obstacle.
    mean_factor: Ratio = None
    weakest_at: Metres = None
    weak_from: Metres = None
    weak_to: Metres = None
    cover_there: Metres = None
    effective_stress_there: Pascals = None
    pore_pressure_there: Pascals = None
    limit_there: Pascals = None
    needed_there: Pascals = None
    friction_gradient: Annotated[float | None, Measure("Pa/m")] = None
    mud_density: Annotated[float | None, Measure("kg/m^3")] = None
    yield_point: Pascals = None
    entry_to_contain: Metres = None
    exit_to_contain: Metres = None
    drilling_time_ratio: Ratio = None
    # The least of the standing mud's pressure over the groundwater's, where the water's level is known.
    water_balance: Ratio = None
    water_balance_at: Metres = None
    workings: Workings | None = None
    stretches: tuple[Stretch, ...] = ()
    # Where each margin is least.
    places: dict[str, Finding] = field(default_factory=dict)
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()

    def charts(self) -> tuple[Chart, ...]:
        found = self.workings
        return (pressure_chart(found.soil, found.needed, found.required),) if found else ()

    def listings(self, units: str) -> tuple[Listing, ...]:
        found = self.workings
        return pressure_tables(found.soil, found.needed, found.required, found.casing, units) if found else ()


@formula(
    "pressure-window",
    equation=(
        "safety factor = least, between the end zones and over the pilot, reaming and pullback, of "
        "limit / needed; limit by hydrofracture-limit with "
        "Rp = cover/2, and in sand or gravel at most R0 sqrt(2ε/Q), ε = 0.05; "
        "in rock, overburden + a share of its strength; needed = ρ g h + friction gradient × return length"
    ),
    source="Delft cavity expansion and Bingham flow; the required factor and the end zones are judgement",
    on_columns=False,
)
def pressure_window(
    *,
    layout: Layout,
    site: GroundModel,
    above: Overburden,
    pilot: Pilot,
    mud: Mud,
    required_factor: Annotated[float | None, Measure("", 1, 5)] = None,
    diameter: Distance = None,
    levee_factor: Annotated[float, Measure("", 1, 5)] = 2.0,
) -> Window:
    """Hydrofracture."""
    if layout.lacks or not (site.layers or above.ground):
        needs = Finding("mud.needs", missing=layout.lacks or (Named("soil_layers"), Named("ground")))
        begun = layout.begun or site.layers or pilot.flow or pilot.pilot_diameter
        return Window(unchecked=(needs,) if begun else (), missing=layout.missing or ("ground",))
    kinds = reference("hdd", "feature_kinds")
    unsurveyed = {feature.kind for feature in listed_features(site.features)} | {site.obstacle or "other"}
    unsurveyed -= {site.obstacle if above.stated_cover else None}
    if not layout.surface and any(kinds[kind]["open_water"] for kind in unsurveyed):
        if site.features:
            return Window(unchecked=(Finding("mud.needs", missing=Named("ground_surface")),), missing=("surface",))
        needs = Finding("mud.needs", missing=(Named("ground_surface"), Named("cover_under_obstacle")))
        return Window(unchecked=(needs,), missing=("stated_cover",))
    circuit = circuit_of(pilot, mud, trace(layout))
    soil = confinement(layout, site, above, circuit.hole, max(float(reamed_hole(diameter or 0)), circuit.hole))
    needed = needed_along(soil.path, circuit, pilot, mud, diameter, layout.rig_at_exit)
    taken, general = list(circuit.typical), required_factor or usual_limits()["factor"]
    # A levee that is not listed with the features may reach anywhere along the bore.
    if site.obstacle == "levee" and not any(feature.listed and feature.kind == "levee" for feature in soil.features):
        general = max(general, levee_factor)
    if required_factor is None:
        taken.append(typical("required_fracture_factor", general))
    assumed = [Finding("mud.typical_values", values=tuple(taken))] if taken else []
    wanted, overruled = [], []
    for feature in soil.features:
        stated = feature.min_factor or required_factor
        if feature.kind == "levee":
            wanted.append(max(stated or general, levee_factor))
            overruled.append(stated)
        else:
            wanted.append(stated or general)
    if site.obstacle == "levee":
        overruled.append(required_factor)
    if lower := [factor for factor in overruled if factor and factor < levee_factor]:
        assumed.append(Finding("mud.levee_factor", needed=levee_factor, stated=lower[0]))
    return replace(
        _compare(soil, circuit, needed, general, wanted, pilot.casing),
        friction_gradient=circuit.gradient(circuit.hole, circuit.rod),
        mud_density=circuit.density,
        yield_point=circuit.yield_point,
        drilling_time_ratio=1 / (1 - pilot.flow_cut),
        assumptions=(*soil.assumptions, *assumed),
    )


def _compare(
    soil: Confinement, circuit: Circuit, needed: Needed, general: float, wanted: list[float], casing: float
) -> Window:
    """`wanted` has the safety factor for each feature, and `general` is that for the ground between them."""
    path, x = soil.path, soil.path.chainage
    stages = {"pilot": needed.pilot, **needed.later}
    limits = np.array([soil.limit, *[soil.reamed_limit] * len(needed.later)])
    factors = limits / np.maximum(list(stages.values()), 1)
    factor, stage = factors.min(axis=0), factors.argmin(axis=0)
    open_hole = needed.from_rig > casing
    judged = soil.between_ends & open_hole
    if not judged.any():
        raise ImpossibleError(Finding("mud.casing_throughout"))
    spans, required = [feature.under(x) for feature in soil.features], np.full(x.size, general)
    for span, span_factor in sorted(zip(spans, wanted, strict=True), key=lambda pair: pair[1]):
        required[span] = span_factor
    # Where the casing passes, the bore is no worse than the best of the open hole.
    scores = np.where(open_hole, factor, factor[judged].max())
    margins = np.where(judged, factor / required, np.inf)
    worst, unchecked = int(margins.argmin()), []
    as_weak = judgement("hdd", "pressure_checks")["as_weak"]
    first, last = _run(margins < (1 if margins[worst] < 1 else as_weak * margins[worst]), worst)
    if (failing := x[margins < 1]).size > last - first + 1:
        unchecked.append(Finding("mud.other_weak_stretches", first=Chainage(failing[0]), last=Chainage(failing[-1])))
    weakest = [span.start + int(scores[span].argmin()) for span in spans]
    features = [
        Stretch(*feature[:4], None, None, float(scores[at]), factor_wanted, list(stages)[stage[at]])
        for feature, at, factor_wanted in zip(soil.features, weakest, wanted, strict=True)
    ]
    by_feature = [float(scores[at]) / feature_factor for at, feature_factor in zip(weakest, wanted, strict=True)]
    harmed = [at for at, feature in enumerate(soil.features) if feature.traits["harmed"]] or range(len(features))
    beneath = min((scores[weakest[at]] for at in harmed), default=factor[worst])
    loose, steps = (factor < required) & open_hole & ~soil.between_ends, np.gradient(path.along)
    near_entry, (balance, balance_at) = x < x[soil.between_ends][0], water_balance(soil, needed.standing, open_hole)
    weakest_place, weakest_feature = Finding("path.at_chainage", at=Chainage(x[worst])), Finding("path.along_the_bore")
    if features:
        weakest_feature = Finding("path.under", name=features[int(np.argmin(by_feature))].name)
    return Window(
        safety_factor=float(factor[worst]),
        required_factor=float(required[worst]),
        margin=float(margins[worst]),
        obstacle_margin=min((by_feature[at] for at in harmed), default=float(margins[worst])),
        feature_margin=min(by_feature, default=float(margins[worst])),
        mean_factor=math.sqrt(factor[judged].min() * beneath),
        weakest_at=float(x[worst]),
        weak_from=float(np.floor(x[first])),
        weak_to=float(np.ceil(x[last])),
        cover_there=float(path.cover[worst]),
        effective_stress_there=float(soil.effective_stress[worst]),
        pore_pressure_there=float(soil.pore_pressure[worst]),
        limit_there=float(limits[stage[worst], worst]),
        needed_there=float(list(stages.values())[stage[worst]][worst]),
        entry_to_contain=float(steps[loose & near_entry].sum()),
        exit_to_contain=float(steps[loose & ~near_entry].sum()),
        water_balance=balance,
        water_balance_at=balance_at,
        stretches=with_shares_of_releases(soil, features, np.where(open_hole, factor, np.inf)),
        workings=Workings(soil, circuit, needed, np.where(judged, required, np.nan), casing),
        places={"safety_factor": weakest_place, "margin": weakest_place, "feature_margin": weakest_feature},
        unchecked=tuple(unchecked),
    )


def _run(mask: Mask, inside: int) -> tuple[int, int]:
    """The first and last station of the unbroken stretch around one."""
    outside = np.flatnonzero(~mask)
    return int(outside[outside < inside].max(initial=-1)) + 1, int(outside[outside > inside].min(initial=len(mask))) - 1
