"""Curves in plan. Chainage follows them, so the section is the line unrolled."""

from typing import NamedTuple

import numpy as np

from ....findings import Chainage, Finding
from ....formulas import Array, ImpossibleError, Rows


class PlanCurve(NamedTuple):
    start: float
    end: float
    radius: float
    to_left: bool

    @property
    def turn(self) -> float:
        return (self.end - self.start) / self.radius


def plan_curves(rows: Rows | None, first: float, last: float) -> tuple[PlanCurve, ...]:
    """So much of them as lies between two chainages."""
    curves: list[PlanCurve] = []
    for row in sorted(map(dict, rows or ()), key=lambda row: row["from"]):
        curve = PlanCurve(float(row["from"]), float(row["to"]), float(row["radius"]), row.get("turn") == "left")
        if curve.end <= curve.start or (curves and curve.start < curves[-1].end):
            raise ImpossibleError(Finding("path.plan_curve_overlaps", at=Chainage(curve.start)))
        curves.append(curve)
    within = (curve._replace(start=max(curve.start, first), end=min(curve.end, last)) for curve in curves)
    return tuple(curve for curve in within if curve.end > curve.start)


def combined_radius(curves: tuple[PlanCurve, ...], edges: Array, curvatures: Array) -> float:
    """The tightest, on a path whose curvature in section changes at these chainages. Curvatures add as squares."""
    overlapping = (curvatures[(edges[:-1] < curve.end) & (edges[1:] > curve.start)] for curve in curves)
    return min(
        1 / float(np.hypot(1 / curve.radius, upright.max(initial=0)))
        for curve, upright in zip(curves, overlapping, strict=True)
    )


def in_plan(curves: tuple[PlanCurve, ...], chainage: Array) -> tuple[Array, Array, Array]:
    """How far ahead of chainage 0 and to the right of the first straight, and the turn to the right so far."""
    fine = np.union1d(np.linspace(chainage.min(), chainage.max(), 2001), chainage)
    heading = np.zeros_like(fine)
    for curve in curves:
        heading += (np.clip(fine, curve.start, curve.end) - curve.start) / curve.radius * (-1 if curve.to_left else 1)
    steps = np.diff(fine) * np.exp(0.5j * (heading[1:] + heading[:-1]))
    at = np.searchsorted(fine, chainage)
    points = (fine[0] + np.concatenate([[0], steps.cumsum()]))[at]
    return points.real, points.imag, heading[at]
