"""Where each joint of a run lies along the planned hole, and the limits by which a log is judged."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

import numpy as np

from ....formulas import Array, Measure
from ....logs import Run
from ..path.bore_path import Path
from ..path.features import Feature

Share = Annotated[float, Measure("", 0, 10)]


class Thresholds(NamedTuple):
    pressure_rise: Share
    torque_rise: Share
    pull_rise: Share
    far_over_prediction: Share
    poor_returns: Share
    no_returns: Share
    # The shares of the usual radius that are allowed over one, three and ten joints.
    one_joint: Share
    three_joints: Share
    ten_joints: Share
    survey_error: Annotated[float, Measure("rad", 0)]
    # In steering tolerances, and as a share of the distance drilled.
    off_line: Share
    wander: Share
    joints_of_notice: Annotated[float, Measure("", 0)]
    clearance: Annotated[float, Measure("m", 0)]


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

    def where(self, chainage: float) -> str:
        return f"under {feature.name}" if (feature := self.feature_at(chainage)) else f"at chainage {chainage:.0f} m"


def figure(value: float) -> str:
    """To three significant figures, with no exponent."""
    return f"{float(f'{value:.3g}'):,.10g}"
