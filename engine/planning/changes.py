"""What has changed since the last plan: that of the last recorded revision, or the one before anything was decided."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ...data.projects.decisions import DECLINED, DONE
from ...knowledge.findings import Finding
from ..actions import Step, titled
from ..case import Case
from .problem import Optimisation
from .search import Search
from .shortfalls import amount
from .terms import Selection, value_of

Kind = Literal["new", "resized", "done", "declined", "closed", "not worth it", "crowded out"]


@dataclass(frozen=True)
class Earlier:
    case: Case
    # None where it is the same job, with nothing accepted or declined.
    revision: int | None = None


@dataclass(frozen=True)
class Change:
    action: str
    kind: Kind
    finding: Finding


def undecided(case: Case) -> Earlier | None:
    """None if nothing has been accepted or declined."""
    decisions = case.project.decisions
    done = {name: decision for name, decision in decisions.items() if decision.status == DONE}
    return Earlier(case.with_project(replace(case.project, decisions=done))) if done != decisions else None


def changes_between(
    earlier: list[Step], search: Search, problem: Optimisation, selection: Selection
) -> Iterator[Change]:
    """What is new comes first."""
    case, before = search.case, {step.action.id: step for step in earlier}
    for step in search.chosen(selection):
        name, title = step.action.id, titled(case, step)
        if name not in before and name not in search.accepted:
            yield Change(name, "new", Finding("plan.change_new", action=title))
        elif name in before and step.size != before[name].size:
            yield Change(
                name, "resized", Finding("plan.change_resized", action=title, before=titled(case, before[name]))
            )
    for name, step in before.items():
        if name in selection:
            continue
        title, decision = titled(case, step), case.project.decisions.get(name)
        if decision and decision.status == DONE:
            yield Change(name, "done", Finding("plan.change_done", action=title))
        elif decision and decision.status == DECLINED:
            yield Change(name, "declined", Finding("plan.change_declined", action=title))
        elif name not in search.steps:
            yield Change(name, "closed", Finding("plan.change_closed", action=title, why=search.options.closed[name]))
        elif _lacks_only_money(search, problem, selection, name):
            yield Change(name, "crowded out", Finding("plan.change_crowded_out", action=title))
        else:
            yield Change(name, "not worth it", Finding("plan.change_not_worth_it", action=title))


def _lacks_only_money(search: Search, problem: Optimisation, selection: Selection, action: str) -> bool:
    sizes = range(1, len(search.steps[action]) + 1)
    trials = ({**selection, **search.lacking_for(selection, action), action: level} for level in sizes)
    return any(
        problem.cost(trial) > problem.budget
        and (problem.objective(trial) < problem.objective(selection) or action in search.unbounded.cheapest)
        for trial in trials
    )


def second_thoughts(search: Search, selection: Selection, action: str) -> Change | None:
    """On an accepted action that nothing else calls for: whether it still pays, and at that size."""
    steps, loss = search.steps[action], search.tabulator.loss
    rest = {name: level for name, level in selection.items() if name != action}
    totals = [
        value_of(loss, rest),
        *(value_of(loss, {**rest, action: level}) + step.cost for level, step in enumerate(steps, 1)),
    ]
    level, best = selection[action], totals.index(min(totals))
    step, gain = steps[level - 1], totals[level] - totals[best]
    if gain < 1:
        return None
    if best:
        better = titled(search.case, steps[best - 1])
        return Change(action, "resized", Finding("plan.accepted_better_size", action=better, gain=amount(gain, 2)))
    saved = step.cost - gain
    effect = (
        Finding("plan.saves", amount=amount(saved, 2))
        if saved >= 0
        else Finding("plan.adds_loss", amount=amount(-saved, 2))
    )
    return Change(
        action,
        "not worth it",
        Finding("plan.accepted_not_worth_it", action=titled(search.case, step), cost=amount(step.cost), effect=effect),
    )
