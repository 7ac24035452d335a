"""A log of the work, a row for each joint, and what a pack's calculators read from it. Measures are in SI units."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from .charts import Chart
from .drawings import Series
from .findings import Finding
from .formulas import Array


@dataclass(frozen=True, eq=False)
class Run:
    """One pass through the hole, in the order of the work."""

    # One of the pack's passes, and its name in the log, such as "ream 2".
    kind: str
    name: str
    joints: list[int]
    # The columns that the log has. NaN is a reading that is missing or bad.
    columns: Mapping[str, Array]
    # Where each joint is written: the file, and its first and last row there.
    rows: list[tuple[str, int, int]]
    # Whether its readings were held for part of each joint, and are not single ones.
    is_timed: bool = False
    # Whether it ends short of where it had been, after a trip back.
    went_back: bool = False

    def get(self, column: str) -> Array:
        return self.columns.get(column, np.full(len(self.joints), np.nan))


@dataclass(frozen=True)
class Episode:
    """A stretch of one run in which a sign showed. The places are positions in the run."""

    sign: str
    first: int
    last: int
    # Where there was enough to be sure.
    known_at: int
    says: Finding


@dataclass(frozen=True, eq=False)
class RunReading:
    run: Run
    # The distance that the pass has covered at each joint.
    progress: Array
    series: dict[str, Series] = field(default_factory=dict)
    episodes: list[Episode] = field(default_factory=list)
    # Whether each sign that was looked for stands now; None where the last readings do not say.
    standing: dict[str, bool | None] = field(default_factory=dict)
    # The signs that the project says too little to rule out. Where one does not stand, it is unknown.
    unproven: set[str] = field(default_factory=set)
    numbers: dict[str, float] = field(default_factory=dict)
    # Where the work is, how it stands, and what lies ahead.
    position: list[Finding] = field(default_factory=list)
    state: list[Finding] = field(default_factory=list)
    ahead: list[Finding] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)


@runtime_checkable
class LogReader(Protocol):
    """What the formula of a monitor's `reader` returns. The engine turns its readings into answers."""

    def read(self, run: Run, given: Mapping[str, Any]) -> RunReading:
        """Called for each pass, and again for each other way in which its rows could be read.

        `given` has what the monitor `reads`: a parameter in SI units, or the whole result of a quantity's formula,
        which is None if that could not run. Raises InputError for a pass that cannot have been worked so.
        """


def stretches_in(showing: ArrayLike, gap: int = 0) -> list[tuple[int, int]]:
    """The first and last place of each stretch. One that stops for no more than `gap` places goes on."""
    places = np.flatnonzero(showing)
    parts = np.split(places, np.flatnonzero(np.diff(places) > gap + 1) + 1)
    return [(int(part[0]), int(part[-1])) for part in parts if part.size]
