"""Where nothing passes: the least change to the workspace, or to the given answers, with which something does."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from ...knowledge.designs import Axis, Space
from ...knowledge.evaluation.declared_design import is_given
from .search import Rank, best_of
from .site import Site
from .trials import Tester, Trial

# Changing an answer at all counts as much as moving it by this share of its range.
PENALTY_PER_CHANGE = 0.1
HALVINGS = 5
# A workspace is widened by this share more than it must be, since a design that only just fits is easily missed.
SLACK = 0.07


def least_changes(site: Site) -> Iterator[tuple[Tester, list[Axis]]]:
    """The least change that passes, and then the least that leaves its answers alone.

    Each comes as a tester that holds a passing design, and the axes that had to move.
    """
    loose = {name for name, choice in site.choices.items() if any(choice.furthest) or is_given(site.given, name)}
    for _ in range(2):
        test = Tester(site, site.problem.spaces(loose), priced=False)
        [trial] = best_of(test, partial(_by_change, test, loose))
        axes = [axis for axis in test.space_of(trial).axes if axis.name in loose]
        if not trial.passes:
            return
        moved = [axis for axis in axes if axis.excess(trial.values[axis.name])]
        for axis in moved:
            trial = _least_excess(test, trial, axis, moved)
        moved = [axis for axis in moved if axis.excess(trial.values[axis.name])]
        for axis in moved:
            trial = _with_slack(test, trial, axis, moved)
        priced = Tester(site, [_narrowed(test.space_of(trial), trial.values, moved)])
        priced([trial.values])
        yield priced, moved
        if not moved:
            return
        loose -= {axis.name for axis in moved}


def _by_change(test: Tester, loose: Collection[str], trial: Trial) -> Rank:
    axes = (axis for axis in test.space_of(trial).axes if axis.name in loose)
    shares = (abs(axis.excess(trial.values[axis.name])) / (float(np.ptp(axis.values)) or 1) for axis in axes)
    return trial.unpassed, trial.shortfall, sum(share + PENALTY_PER_CHANGE for share in shares if share)


def _narrowed(space: Space, values: Mapping[str, float], moved: list[Axis]) -> Space:
    """The space with the moved answers held at these values, and the rest within the project's range."""

    def allowed(axis: Axis) -> Axis:
        if any(axis.name == other.name for other in moved):
            return replace(axis, values=np.array([values[axis.name]]))
        in_range = np.array([not axis.excess(value) for value in axis.values])
        return replace(axis, values=axis.values[in_range]) if in_range.any() else axis

    return replace(space, axes=tuple(map(allowed, space.axes)))


def _least_excess(test: Tester, trial: Trial, axis: Axis, moved: list[Axis]) -> Trial:
    """Bisects back towards the project's range while a design still passes.

    The pattern search cannot do this: a shortfall tells it which way to go, and a pass does not.
    """
    value = trial.values[axis.name]
    passing, failing = (int(np.abs(axis.values - end).argmin()) for end in (value, value - axis.excess(value)))
    for _ in range(HALVINGS):
        if abs(passing - failing) <= 1:
            break
        middle = (passing + failing) // 2
        found = _held_at(test, trial, axis, middle, moved)
        trial, passing, failing = (found, middle, failing) if found.passes else (trial, passing, middle)
    return trial


def _with_slack(test: Tester, trial: Trial, axis: Axis, moved: list[Axis]) -> Trial:
    if not axis.choice.bounded_by:
        return trial
    value = trial.values[axis.name]
    further = value + SLACK * axis.excess(value)
    found = _held_at(test, trial, axis, int(np.abs(axis.values - further).argmin()), moved)
    return found if found.passes else trial


def _held_at(test: Tester, trial: Trial, axis: Axis, place: int, moved: list[Axis]) -> Trial:
    """The trial that comes nearest to passing when one moved answer is held at the value in this place."""
    values = trial.values | {axis.name: float(axis.values[place])}
    narrower = Tester(test.site, [_narrowed(test.space_of(trial), values, moved)], priced=False)
    narrower([values])
    return best_of(narrower, lambda attempt: (attempt.unpassed, attempt.shortfall, 0))[0]
