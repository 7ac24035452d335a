"""Tries designs in batches, through the same checks, rules and classifiers as an assessment."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ...knowledge.arrays import FALSE, TRUE, over_sample
from ...knowledge.designs import Limit, Space
from ...knowledge.evaluation.columns import Columns, Given
from ...knowledge.evaluation.holds import hold_state
from ...knowledge.evaluation.implications import with_implications
from ..risk.forecasts import event_loss
from .site import Site

# How far short a design is taken to fall of a hold point.
HOLD_SHORTFALL = 0.2


@dataclass(eq=False)
class Trial:
    # What it sets, and any parameters that it tries.
    values: dict[str, float]
    # How many stages of limits it did not get through, and by how much it falls short in the first of those.
    unpassed: int = 0
    shortfall: float = 0.0
    # By how much it falls short of each limit, the preferred ones too.
    short: dict[Limit, float] = field(default_factory=dict)
    holds: list[str] = field(default_factory=list)
    cost: float = math.inf
    loss: float = math.inf

    @property
    def passes(self) -> bool:
        return not self.unpassed

    @property
    def total(self) -> float:
        return self.cost + self.loss


class Tester:
    """Tests designs, and remembers every trial. Its spaces must differ only in their mode."""

    def __init__(self, site: Site, spaces: Sequence[Space], priced: bool = True) -> None:
        self.site, self.spaces, self.priced = site, spaces, priced
        self.pack, self.design = site.case.adviser.pack, site.design
        self.stages = site.problem.stages
        self._chosen = [*spaces[0].mode, *(axis.name for axis in spaces[0].axes)]
        self.tried: dict[tuple[float, ...], Trial] = {}

    def __call__(self, wanted: Iterable[Mapping[str, float]]) -> list[Trial]:
        keys = [tuple(values[name] for name in self._chosen) for values in wanted]
        new = {key: Trial(dict(zip(self._chosen, key, strict=True))) for key in keys if key not in self.tried}
        self.tried |= new
        if new:
            self._test(list(new.values()))
        return [self.tried[key] for key in keys]

    def space_of(self, trial: Trial) -> Space:
        return next(space for space in self.spaces if space.mode.items() <= trial.values.items())

    def given(self, trials: Sequence[Trial]) -> Given:
        columns = {name: np.array([[trial.values[name]] for trial in trials]) for name in trials[0].values}
        return self.spaces[0].given | {
            name: column[0] if not np.ptp(column) else column for name, column in columns.items()
        }

    def known(self, trials: Sequence[Trial]) -> Columns:
        return with_implications(self.pack, self.given(trials))[0]

    def _test(self, trials: list[Trial]) -> None:
        problem = self.site.problem
        for name in self.spaces[0].derived:
            for trial, value in _by_trial(trials, problem.derived(name, Columns(self.pack, self.given(trials)))):
                steps = self.space_of(trial).derived[name]
                if steps is not None and math.isfinite(value):
                    value = float(steps[max(int(steps.searchsorted(value + 1e-9)) - 1, 0)])
                trial.values[name] = value
        for place, stage in enumerate(self.stages):
            is_last = stage == self.stages[-1]
            # Follow only the implications that this stage reads, or the later stages' checks would run too.
            known = with_implications(self.pack, self.given(trials), None if is_last else problem.reads(stage))[0]
            for limit, shortfalls in problem.shortfalls(stage, known):
                for trial, short in _by_trial(trials, shortfalls):
                    if short:
                        trial.short[limit] = short
                        if not limit.preferred:
                            trial.shortfall += short
            if is_last:
                self._hold(trials, known)
            for trial in trials:
                trial.unpassed = len(self.stages) - place if trial.shortfall else 0
            if not (passing := [trial for trial in trials if trial.passes]):
                return
            trials = trials if is_last else passing
        if self.priced:
            joint = self.site.case.adviser.joint(known)
            loss = sum(event_loss(joint, event) for event in self.pack.events)
            for (trial, cost), (_, lost) in zip(
                _by_trial(trials, over_sample(problem.cost(joint.columns))), _by_trial(trials, loss), strict=True
            ):
                if trial.passes:
                    trial.cost, trial.loss = cost, lost

    def _hold(self, trials: list[Trial], known: Columns) -> None:
        for name in (name for name in self.pack.hold_points if self.pack.facts[name].stage == "design"):
            stands = hold_state(known, name) != FALSE if name in self.design.clears else known.state(name) == TRUE
            for trial, held in _by_trial(trials, stands):
                if held:
                    trial.holds.append(name)
                    trial.shortfall += HOLD_SHORTFALL


def _by_trial(trials: Sequence[Trial], column: object) -> Iterator[tuple[Trial, float]]:
    return zip(trials, np.broadcast_to(np.ravel(np.asarray(column)), len(trials)).tolist(), strict=True)
