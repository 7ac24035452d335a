"""Why a design is as it is, or why there is none, in words."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

import numpy as np

from ...knowledge.designs import Axis, Limit
from ...knowledge.evaluation.calculation import unit_of
from ...knowledge.problems import listed
from .site import Site
from .trials import Tester, Trial

# A limit governs if a move of this share of an answer's range breaks it.
NEAR = 0.015
# The limit is named if backing off from it by this share of the range raises the total by LEAST_RISE or more.
BACK_OFF = 0.1
LEAST_RISE = 0.001


def named(test: Tester, trial: Trial, limit: Limit) -> str:
    where = test.site.problem.where(limit, test.known([trial])) if "{where}" in limit.says else ""
    return " ".join(test.site.case.display.filled(limit.says, {"where": where}).split())


def broken(test: Tester, trial: Trial, waived: Collection[Limit]) -> list[str]:
    """The limits that a trial breaks or, if it breaks none, the hold points that it breaks."""
    limits = [named(test, trial, limit) for limit in trial.short if limit not in waived]
    return limits or [f"a hold point ({test.pack.facts[name].says.lower()})" for name in trial.holds]


def failings(test: Tester, trial: Trial, remedies: bool = False) -> Iterator[str]:
    """The limits that a failing trial misses. For a passing trial, the preferred limits that it gives up."""
    display, pack = test.site.case.display, test.site.case.pack
    limits = [limit for limit in trial.short if limit.preferred == trial.passes]
    opening = "It does not keep" if trial.passes else "No design keeps"
    for limit in limits:
        found = display.say(test.site.problem.miss(limit, test.known([trial])))
        remedy = limit.remedy if remedies else ""
        yield f"{opening} {named(test, trial, limit)}: {found}. {remedy}".strip()
    if not limits:
        for name in trial.holds:
            yield f"No design clears this hold point: {pack.facts[name].says}. {pack.facts[name].remedy}"


def governing(test: Tester, trial: Trial, waived: Collection[Limit]) -> Iterator[str]:
    """The limits and bounds that stop the design from being cheaper, the costliest first."""
    axes = [axis for axis in test.space_of(trial).axes if axis.values.size > 1]

    def moved(axis: Axis, way: int, share: float) -> dict[str, float]:
        at = int(np.abs(axis.values - trial.values[axis.name]).argmin()) + way * max(round(share * axis.values.size), 1)
        return trial.values | {axis.name: float(axis.values[min(max(at, 0), axis.values.size - 1)])}

    moves = list(product(axes, (-1, 1)))
    tried = test(
        [moved(axis, way * sense, share) for axis, way in moves for sense, share in ((1, NEAR), (-1, BACK_OFF))]
    )
    limits: dict[str, dict[str, float]] = {}
    found: list[tuple[float, str]] = []
    for (axis, way), towards, away in zip(moves, tried[::2], tried[1::2], strict=True):
        # Where the move back is stopped too, or there is none, the price of the limit is not known.
        if away.passes and away is not trial:
            rise = away.total / trial.total - 1
        elif way < 0 or axis.choice.start == "high" or away is not trial:
            rise = LEAST_RISE
        else:
            rise = 0
        if towards is trial:
            said = axis.choice.at_low if way < 0 else axis.choice.at_high
            if said and rise >= LEAST_RISE:
                found.append((rise, f"{said}."))
        elif rise >= LEAST_RISE or (axis.name == test.design.nudge and rise > 0):
            for limit in broken(test, towards, waived)[:1]:
                limits.setdefault(limit, {})[axis.choice.called] = rise
    found += [
        (max(rises.values()), f"{limit[0].upper()}{limit[1:]} sets the {listed(rises)}.")
        for limit, rises in limits.items()
    ]
    yield from (said for _, said in sorted(found, key=lambda pair: -pair[0]))
    for axis in (axis for axis in axes if axis.name == test.design.nudge):
        is_inside = axis.values[0] < trial.values[axis.name] < axis.values[-1]
        if is_inside and all(axis.choice.called not in rises for rises in limits.values()):
            yield f"No limit sets the {axis.choice.called}: the cost and the risk together are least about there."
    if test.design.nudge not in trial.values:
        yield f"The project fixes the {test.site.choices[test.design.nudge].called}."


def changes_in(site: Site, trial: Trial, moved: Sequence[Axis]) -> Iterator[str]:
    display = site.case.display
    for axis in moved:
        value = trial.values[axis.name]
        by = axis.excess(value)
        if words := axis.choice.more if by > 0 else axis.choice.less:
            yield words.replace("{size}", display.measure(abs(by), unit_of(site.case.pack, axis.name), 3))
        else:
            before, after = (display.value(axis.name, number) for number in (value - by, value))
            yield f"change {display.named(axis.name)} from {before} to {after}"
