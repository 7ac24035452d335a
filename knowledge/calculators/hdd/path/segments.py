"""The straights and arcs of a path in section, and how to find them in a table of stations.

A slope is positive going down.
"""

import math
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ....formulas import Array

# A larger turn at one station is a corner on a sketch, from which no radius can be read.
SHARPEST_STATION = math.radians(8)
SLIGHT_TURN = math.radians(0.5)
STRAIGHT = 10_000.0  # m of radius


class Segment(NamedTuple):
    """A straight or a circular arc."""

    length: float
    start_slope: float
    end_slope: float

    @property
    def turn(self) -> float:
        """Positive in a sag, negative over a hump."""
        return self.start_slope - self.end_slope


def bend(segment: Segment) -> int:
    """1 for a sag, -1 for a hump, and 0 for what is as good as straight."""
    curved = abs(segment.turn) > max(1.5 * SLIGHT_TURN, segment.length / STRAIGHT)
    return int(math.copysign(1, segment.turn)) if curved else 0


def along_path(x: Array, z: Array) -> Array:
    return np.concatenate([[0], np.hypot(np.diff(x), np.diff(z)).cumsum()])


def points_on(segments: tuple[Segment, ...], along: Array) -> tuple[Array, Array, Array]:
    """The run, the drop and the slope at these distances from the start."""
    lengths, slopes, ends = np.array([segment for segment in segments if segment.length > 0]).T
    starts = lengths.cumsum() - lengths
    curvature = (slopes - ends) / lengths

    def chord(which: Any, length: Array) -> Array:
        half_turn = curvature[which] * length / 2
        return np.asarray(length * np.sinc(half_turn / np.pi) * np.exp(1j * (slopes[which] - half_turn)))

    whole = chord(slice(None), lengths)
    which = np.searchsorted(starts[1:], along)
    points = (whole.cumsum() - whole)[which] + chord(which, along - starts[which])
    return points.real, points.imag, slopes[which] - curvature[which] * (along - starts[which])


def _joint(x: Array) -> float:
    """The span over which a slope is read, so that rounding in close stations does not pass for curvature."""
    return min(15.0, float(np.ptp(x)) / 15)


def least_radius(x: Array, z: Array) -> float | None:
    """The tightest circle through a station and its neighbours about a joint and a half away."""
    middle, span = np.arange(1, len(x) - 1), _joint(x)
    before = np.maximum(np.searchsorted(x, x[middle] - span, "right") - 1, 0)
    after = np.minimum(np.searchsorted(x, x[middle] + span), len(x) - 1)
    points = x + 1j * z
    turn = np.abs(np.angle((points[after] - points[middle]) / (points[middle] - points[before])))
    if np.abs(np.diff(np.angle(np.diff(points)))).max() > SHARPEST_STATION:
        return None
    curvature = 2 * np.sin(turn) / np.abs(points[after] - points[before])
    # Next to an end one chord is too short to trust.
    whole = np.minimum(x[middle] - x[0], x[-1] - x[middle]) >= span
    return 1 / max(float(curvature[whole if whole.any() else ...].max()), 1 / STRAIGHT)


def segments_of(x: Array, z: Array) -> tuple[Segment, ...]:
    """The straights and arcs that the stations follow: the pieces over which slope changes evenly."""
    _, kept = np.unique((x - x[0]) // (_joint(x) / 3), return_index=True)
    kept[-1] = len(x) - 1
    along, slope = along_path(x, z)[kept], np.arctan2(np.diff(z[kept]), np.diff(x[kept]))
    along = np.concatenate([[0], (along[1:] + along[:-1]) / 2, along[-1:]])
    slope = np.concatenate([slope[:1], slope, slope[-1:]])
    breaks, spans = {0, len(along) - 1}, [(0, len(along) - 1)]
    while spans:
        start, end = spans.pop()
        off = np.abs(slope[start:end] - np.interp(along[start:end], along[[start, end]], slope[[start, end]]))
        if off.max() > SLIGHT_TURN:
            breaks.add(worst := start + int(off.argmax()))
            spans += [(start, worst), (worst, end)]
    segments: list[Segment] = []
    for start, end in pairwise(sorted(breaks)):
        piece = Segment(float(along[end] - along[start]), float(slope[start]), float(slope[end]))
        if segments and bend(piece) and bend(piece) == bend(segments[-1]):
            earlier = segments.pop()
            piece = Segment(earlier.length + piece.length, earlier.start_slope, piece.end_slope)
        segments.append(piece)
    return tuple(segments)
