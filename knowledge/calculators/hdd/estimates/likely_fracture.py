"""Hydrofracture on any job, at one point, with what is not known drawn. It feeds probabilities and clears nothing."""

from typing import Annotated

import numpy as np

from ....formulas import Measure, Number, formula
from ...reference import judgement, reference
from ..constants import WATER_WEIGHT
from ..mud.hydrofracture import annular_pressure, hydrofracture_limit, strain_radius
from .likely_job import Bulk, usual_for

Metres = Annotated[Number, Measure("m", 0)]
Pascals = Annotated[Number, Measure("Pa", 0)]
Radians = Annotated[Number, Measure("rad", 0)]
Density = Annotated[Number, Measure("kg/m^3", 0)]
Factor = Annotated[Number, Measure("", 0)]


@formula("roof-cover", equation="the cover under the obstacle; with no obstacle, the depth less the hole's radius")
def roof_cover(depth: Metres, hole: Metres, cover: Metres = 0.0) -> Metres:
    """The ground over the hole where it matters most."""
    return np.maximum(np.where(cover > 0, cover, depth - hole / 2), 0.1)


@formula(
    "likely-fracture-factor",
    equation=(
        "hydrofracture-limit / annular-pressure, under the cover and 65% of the way along; clay and sand are weighed "
        "by the cohesive share. A drawn path's own factor is scaled by this over its value on what that check assumed"
    ),
    source="Delft cavity expansion and Bingham flow; the point and the drawn values are judgement",
    grade="judgement",
)
def likely_fracture_factor(
    *,
    length: Metres,
    depth: Metres,
    cover: Metres,
    bulk: Bulk,
    cohesive: Annotated[Number, Measure("", 0, 1)],
    mud_density: Density,
    yield_point: Pascals,
    # The defaults are for rock, of which the method knows nothing, and are those of the hardest soil.
    cohesion: Pascals = 150e3,
    friction_angle: Radians = 0.66,
    sand_modulus: Pascals = 40e6,
    ground_factor: Factor = 1.0,
    intersect: Annotated[Number, Measure("", 0, 1)] = 0.0,
    logged_cohesion: Pascals = 0.0,
    logged_angle: Radians = 0.0,
    pilot_diameter: Metres = 0.0,
    rod_diameter: Metres = 0.0,
    flow: Annotated[Number, Measure("m^3/s", 0)] = 0.0,
    flow_cut: Factor = 0.0,
    drawn_factor: Factor = 0.0,
    checked_density: Density = 0.0,
    checked_yield_point: Pascals = 0.0,
) -> Factor:
    """The likely safety factor on hydrofracture."""
    usual_hole, usual_rod = usual_for(bulk, "pilot_diameter"), usual_for(bulk, "rod_diameter")
    hole = _or(pilot_diameter, _or(rod_diameter * usual_hole / usual_rod, usual_hole))
    rod = np.minimum(_or(rod_diameter, hole * usual_rod / usual_hole), 0.95 * hole)
    flow = _or(flow, usual_for(bulk, "pump_rate")) * (1 - flow_cut)
    soils, viscosity = reference("hdd", "cautious_soils"), reference("hdd", "usual_muds")["pilot"]["plastic_viscosity"]
    clay, sand, depth = soils["clay"], soils["sand"], np.maximum(depth, cover)
    effective, pore = (sand["unit_weight"] - WATER_WEIGHT) * cover, WATER_WEIGHT * depth
    plastic = np.maximum(cover, hole) / 2

    def factor(strength: Number, angle: Number, modulus: Number, density: Number, gel: Number, far: Number) -> Number:
        strength, angle = _or(logged_cohesion, strength), _or(logged_angle, angle)
        rigidity = clay["shear_modulus"] / clay["cohesion"]
        in_clay = hydrofracture_limit(effective, pore, strength, 0.0, rigidity * strength, hole / 2, plastic)
        reach = np.minimum(plastic, strain_radius(hole / 2, effective * np.sin(angle) / modulus))
        in_sand = hydrofracture_limit(effective, pore, 0.0, angle, modulus, hole / 2, reach)
        returns = annular_pressure(hole, rod, flow, viscosity, gel, density, depth, far)
        limit = cohesive * in_clay.max_pressure + (1 - cohesive) * in_sand.max_pressure
        return limit / (returns.static_pressure + returns.friction_gradient * far)

    usual = judgement("hdd", "undrawn_path")
    far = usual["far_side"] * length * (1 - usual["saved_by_intersect"] * intersect)
    likely = factor(cohesion, friction_angle, sand_modulus, mud_density, yield_point, far)
    if not np.any(drawn_factor):
        return likely * ground_factor
    cautious = clay["cohesion"], sand["friction_angle"], sand["shear_modulus"]
    as_checked = factor(*cautious, checked_density, checked_yield_point, far)
    return likely * np.where(np.greater(drawn_factor, 0), drawn_factor / as_checked, ground_factor)


def _or(stated: Number, otherwise: Number) -> Number:
    """Zero stands for a value that was not given."""
    return np.where(np.greater(stated, 0), stated, otherwise) if np.any(stated) else otherwise
