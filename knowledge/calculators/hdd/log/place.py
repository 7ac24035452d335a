"""Where each joint of a run lies along the planned hole."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from ....findings import Chainage, Finding
from ....formulas import Array
from ....logs import Run
from ..path.bore_path import Path
from ..path.features import Feature


@dataclass(frozen=True, eq=False)
class Place:
    run: Run
    path: Path | None
    features: tuple[Feature, ...]
    rig_at_exit: bool
    # Of the whole hole, where that is known.
    length: float | None
    # What the pass has covered, at each joint.
    progress: Array
    joint_length: float
    # The features over which the level of the ground is not known, each with its cover if that is stated.
    unsurveyed: Mapping[Feature, float | None]

    @property
    def from_rig(self) -> Array:
        """A reamer and the pipe come towards the rig."""
        return self.progress if self.run.kind == "pilot" else (self.length or self.progress[-1]) - self.progress

    def planned(self, values: Array, from_rig: Array | None = None) -> Array:
        """Something that is known at each station of the plan, at each joint."""
        assert self.path is not None
        distance = self.from_rig if from_rig is None else from_rig
        along = self.path.length - distance if self.rig_at_exit else distance
        return np.asarray(np.interp(along, self.path.along, values))

    def feature_at(self, chainage: float) -> Feature | None:
        return next((feature for feature in self.features if feature.start <= chainage <= feature.end), None)

    def where(self, chainage: float) -> Finding:
        if feature := self.feature_at(chainage):
            return Finding("log.under", feature=feature.name)
        return Finding("log.at_chainage", at=Chainage(chainage))


def joints_at(run: Run, positions: Iterable[int]) -> str:
    return ", ".join(str(run.joints[at]) for at in positions)
