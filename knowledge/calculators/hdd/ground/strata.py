"""The ground between borings: like layers are joined by straight lines, and the others thin to nothing."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ....formulas import Array, Rows
from ...reference import judgement, reference
from .borings import Boring, borings_of
from .soil_strength import PROPERTIES, Layer, layer_of

_Pair = tuple[Layer, Layer]


def soils() -> list[str]:
    return list(reference("hdd", "cautious_soils"))


@dataclass(frozen=True, eq=False)
class Strata:
    """A row for each layer from the top down, and a column for each station. The last layer has no bottom."""

    soil: NDArray[np.int_]
    top: Array
    unit_weight: Array
    cohesion: Array
    friction_angle: Array
    shear_modulus: Array
    rock_strength: Array
    undrained_modulus: Array
    # 1 where the strength is measured or inferred, and 0 where it is a cautious value.
    logged: Array

    def is_of(self, *names: str) -> NDArray[np.bool_]:
        return np.array([name in names for name in soils()])[self.soil]

    def thickness(self, upper: Array, lower: Array) -> Array:
        """How much of each layer lies between two depths. The first layer goes up as far as need be."""
        edges = np.vstack([upper, np.clip(self.top[1:], upper, lower), lower])
        return np.maximum(np.diff(edges, axis=0), 0)

    def layer_at(self, depth: Array) -> NDArray[np.int_]:
        return np.asarray((self.top[1:] < depth).sum(axis=0))


class Section:
    def __init__(self, borings: tuple[Boring, ...]) -> None:
        self.borings = borings
        self.bottom = max(boring.bottom for boring in borings)
        apart = _one_to_a_place(borings)
        self._chainages = np.array([boring.chainage or 0.0 for boring in apart])
        logs = [_deepened(boring, borings) for boring in apart]
        limits = judgement("hdd", "boring_logs")
        panels = [
            _joined(left, right, limits["level_apart"] + limits["steepest_dip"] * distance)
            for (left, right), distance in zip(pairwise(logs), np.diff(self._chainages), strict=True)
        ] or [[(layer, layer) for layer in logs[0]]]
        most = max(map(len, panels))
        # Repeats of the first layer make the panels alike in size, and have no thickness.
        panels = [panel[:1] * (most - len(panel)) + panel for panel in panels]
        self._soil = np.array([[soils().index(left.soil) for left, _ in panel] for panel in panels]).T
        # By side, property, layer and panel.
        self._values = np.array(
            [[[_numbers(layer) for layer in pair] for pair in panel] for panel in panels]
        ).transpose(2, 3, 1, 0)

    @property
    def is_placed(self) -> bool:
        return self.borings[0].chainage is not None

    def at(self, chainage: Array) -> Strata:
        """Beyond the outermost borings the layers go on level."""
        position = np.interp(chainage, self._chainages, np.arange(self._chainages.size))
        panel = np.minimum(position.astype(int), self._soil.shape[1] - 1)
        left, right = self._values
        return Strata(self._soil[:, panel], *(left[..., panel] + (right - left)[..., panel] * (position - panel)))

    def distance_to_log(self, chainage: Array, depth: Array) -> Array | None:
        """To the nearest boring that goes so deep. None for level layers."""
        if not self.is_placed:
            return None
        at, offset, bottom = np.array([[boring.chainage, boring.offset, boring.bottom] for boring in self.borings]).T[
            ..., None
        ]
        reaching = bottom >= np.minimum(depth, self.bottom)
        return np.asarray(np.where(reaching, np.hypot(chainage - at, offset), np.inf).min(axis=0))


@lru_cache(maxsize=16)
def section_of(layers: Rows | None, surface: Rows | None = None, ground: str | None = None) -> Section:
    """With no layers, it is all of the one soil."""
    if layers:
        return Section(borings_of(layers, surface))
    soil = "clay" if ground in ("mixed", None) else str(ground)
    return Section((Boring("", None, 0.0, (layer_of(0.0, 1e4, soil, {}),)),))


def _numbers(layer: Layer) -> list[float]:
    return [
        layer.top,
        *(getattr(layer, name) for name in PROPERTIES),
        layer.undrained_modulus,
        float(bool(layer.origin)),
    ]


def _one_to_a_place(borings: tuple[Boring, ...]) -> list[Boring]:
    kept: list[Boring] = []
    same_place = judgement("hdd", "boring_logs")["same_place"]
    for boring in sorted(borings, key=lambda boring: (abs(boring.offset), -boring.bottom)):
        if all(abs((boring.chainage or 0) - (other.chainage or 0)) >= same_place for other in kept):
            kept.append(boring)
    return sorted(kept, key=lambda boring: boring.chainage or 0)


def _deepened(boring: Boring, borings: tuple[Boring, ...]) -> list[Layer]:
    """Below its own end, a log goes on as the nearest that goes deeper."""
    layers = list(boring.layers)
    for other in sorted(borings, key=lambda other: abs((other.chainage or 0) - (boring.chainage or 0))):
        end = layers[-1].bottom
        layers += [layer._replace(top=max(layer.top, end)) for layer in other.layers if layer.bottom > end]
    return layers


def _likeness(one: Layer, other: Layer, furthest: float) -> float:
    """Zero for layers that cannot be the same. An undrained strength cannot be averaged with a drained one."""
    kinds = {
        (layer.soil, layer.cohesion > 0, layer.friction_angle > 0, layer.rock_strength > 0) for layer in (one, other)
    }
    apart = max(one.top - other.bottom, other.top - one.bottom, 0)
    if len(kinds) > 1 or apart > furthest:
        return 0.0
    thickness = float(np.sqrt((one.bottom - one.top) * (other.bottom - other.top)))
    return thickness / (1 + apart / judgement("hdd", "boring_logs")["level_apart"])


def _joined(left: list[Layer], right: list[Layer], furthest: float) -> list[_Pair]:
    """Each layer as it is at both borings, by the matching that keeps their order and joins the most ground."""
    best = np.zeros((len(left) + 1, len(right) + 1))
    for i in reversed(range(len(left))):
        matched = best[i + 1, 1:] + [_likeness(left[i], other, furthest) for other in right]
        best[i, :-1] = np.maximum.accumulate(np.maximum(matched, best[i + 1, :-1])[::-1])[::-1]

    def thinned(layer: Layer, log: list[Layer], at: int) -> Layer:
        return layer._replace(top=log[at].top if at < len(log) else log[-1].bottom)

    pairs: list[_Pair] = []
    i = j = 0
    while i < len(left) or j < len(right):
        if i < len(left) and best[i + 1, j] == best[i, j]:
            pairs.append((left[i], thinned(left[i], right, j)))
            i += 1
        elif i == len(left) or best[i, j + 1] == best[i, j]:
            pairs.append((thinned(right[j], left, i), right[j]))
            j += 1
        else:
            pairs.append((left[i], right[j]))
            i, j = i + 1, j + 1
    return pairs
