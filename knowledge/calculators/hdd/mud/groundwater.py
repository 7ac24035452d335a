"""Whether mud at rest holds the groundwater out of the hole, at the worst point of the path."""

import numpy as np

from ....formulas import Array
from ...reference import judgement
from ..constants import WATER_WEIGHT
from .confinement import Confinement, Mask


def water_balance(soil: Confinement, standing: Array, open_hole: Mask) -> tuple[float | None, float | None]:
    """The least of the mud's pressure over the water's, and its chainage.

    Near the ends it counts only in ground that lets water through, and only where the water would be more than a seep.
    """
    if soil.water is None:
        return None, None
    path, strata, usual = soil.path, soil.strata, judgement("hdd", "groundwater")
    crossed = strata.layer_at(path.depth), np.arange(path.depth.size)
    pervious = ~strata.is_of("clay", "peat")[crossed]
    seal = strata.thickness(path.ground, path.depth) * strata.is_of("clay", "silt", "peat")
    # A sealed layer keeps the full head, even under land that lies below the water, as a polder does.
    confined = pervious & (seal.sum(axis=0) - seal[crossed] >= usual["sealing_thickness"])
    water = np.where(confined, WATER_WEIGHT * (path.depth - soil.water), soil.pore_pressure)
    mud = standing + _sea_over_lower_end(soil, soil.water)
    seep = (water < WATER_WEIGHT * usual["shallow_head"]) & (water - mud < WATER_WEIGHT * usual["harmless_head"])
    judged = open_hole & (water > 0) & (soil.between_ends | (pervious & ~seep))
    if not judged.any():
        return None, None
    ratios = mud[judged] / water[judged]
    return float(ratios.min()), float(path.chainage[judged][ratios.argmin()])


def _sea_over_lower_end(soil: Confinement, water: float) -> float:
    """The mud of an outfall drains against the water that stands over its exit."""
    path = soil.path
    lower = 0 if path.depth[0] > path.depth[-1] else -1
    at_sea = any(
        feature.kind in ("sea", "reservoir")
        and (
            path.ground[_between(path.chainage, (feature.start + feature.end) / 2, path.chainage[lower])] > water
        ).all()
        for feature in soil.features
    )
    return WATER_WEIGHT * (float(path.depth[lower]) - water) if at_sea else 0.0


def _between(chainage: Array, one: float, other: float) -> Mask:
    return (chainage >= min(one, other)) & (chainage <= max(one, other))
