"""The actions that are open to a job, with their sizes and prices, and why the others are not."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..data.projects.decisions import ACCEPTED
from ..data.projects.project import settings_of
from ..knowledge.arrays import FALSE, NOT_APPLICABLE, OPEN, TRUE
from ..knowledge.evaluation.orders import is_overruled
from ..knowledge.findings import Count, Finding, Named
from ..knowledge.schema import Action, Fact
from .case import Case
from .risk.consequences import total

CONFIRM = "Confirm, or else do"


@dataclass(frozen=True)
class Step:
    """An action at one of its sizes."""

    action: Action
    sets: Mapping[str, float]
    cost: float
    size: float | None = None
    # True if the answers that it sets are unknown, so that it may be in place already.
    confirm: bool = False


@dataclass
class Options:
    steps: dict[str, list[Step]] = field(default_factory=dict)
    # Why each other action is not on offer.
    closed: dict[str, Finding] = field(default_factory=dict)
    # Closed because there is nothing to do, so they hold up no action that requires them.
    needless: set[str] = field(default_factory=set)

    def close(self, action: str, reason: Finding) -> None:
        """Withdraws an action, and every action that requires it."""
        label = label_of(self.steps.pop(action)[0].action)
        self.closed[action] = reason
        for other in list(self.steps):
            if other in self.steps and action in self.steps[other][0].action.requires:
                self.close(other, Finding("actions.requires_closed", other=label, why=reason))

    def prerequisites(self, action: str) -> list[str]:
        return [name for name in self.steps[action][0].action.requires if name in self.steps]

    def lead_days(self, action: str) -> float:
        return self.steps[action][0].action.lead_days + max(map(self.lead_days, self.prerequisites(action)), default=0)

    def too_slow(self, days: int) -> dict[str, Finding]:
        return {
            action: Finding("actions.too_slow", lead=Count(lead, "day"), left=Count(days, "day"))
            for action in self.steps
            if (lead := self.lead_days(action)) > days
        }


def open_steps(case: Case) -> dict[str, list[Step]]:
    return options_for(case, priced=False).steps


def options_for(case: Case, priced: bool = True, among: Collection[str] | None = None) -> Options:
    pack, options = case.pack, Options()
    late = {}
    for name, action in pack.actions.items():
        if among is not None and name not in among:
            continue
        now = {target: case.known.scalar(target) for target in action.sets}
        if reason := _needless(case, action, now):
            options.closed[name] = reason
            options.needless.add(name)
            continue
        sizes = [(size, settings_of(pack, name, now, size or math.nan)) for size in _sizes(case, action)]
        steps = [_step(case, action, size, sets, now, priced) for size, sets in sizes if _changes(case, sets, now)]
        if not steps:
            unknown = [target for target, value in now.items() if not math.isfinite(value)]
            options.closed[name] = (
                Finding("actions.unsized", answer=Named(unknown[0])) if unknown else Finding("actions.in_place")
            )
            options.needless.add(name)
            continue
        options.steps[name] = steps
        if case.project.phase > pack.header.phases.index(action.until):
            late[name] = Finding("actions.too_late", phase=action.until)
        elif rival := next((done for done in case.project.done if exclusive(case, name, done)), None):
            late[name] = Finding("actions.rival_done", rival=label_of(pack.actions[rival]))
        elif not all(math.isfinite(step.cost) for step in steps):
            late[name] = Finding("actions.unpriced")
    for name, reason in late.items():
        if name in options.steps:
            options.close(name, reason)
    return options


def _sizes(case: Case, action: Action) -> Sequence[float | None]:
    """The pack's, and any other at which the action was accepted."""
    decision = case.project.decisions.get(action.id)
    if action.sizes and decision and decision.status == ACCEPTED and decision.size:
        return sorted({*action.sizes, decision.size})
    return action.sizes or [None]


def accepted_actions(case: Case) -> list[str]:
    return [name for name, decision in case.project.decisions.items() if decision.status == ACCEPTED]


def calls_for(case: Case, action: Action) -> list[Fact]:
    """The facts that hold on this job and that make a plan take the action."""
    return [case.pack.facts[name] for name in action.called_for_by if case.known.state(name).item() == TRUE]


def is_rescue(case: Case, action: Action) -> bool:
    return any(fact.kind == "alarm" for fact in calls_for(case, action))


def must_wait(case: Case, action: Action) -> bool:
    """Whether it is a rescue for alarms that a stricter order has overruled."""
    alarms = [fact for fact in calls_for(case, action) if fact.kind == "alarm"]
    return bool(alarms) and all(is_overruled(case.known, fact) for fact in alarms)


def exclusive(case: Case, one: str, other: str) -> bool:
    return other in case.pack.actions[one].excludes or one in case.pack.actions[other].excludes


def _needless(case: Case, action: Action, now: Mapping[str, float]) -> Finding | None:
    """Why there is nothing for the action to do, or None if there is."""
    project = case.project
    if action.id in project.done and not project.outranking(action.id):
        return Finding("actions.done")
    # What has been accepted will be paid for, whether or not the pack calls for it.
    if case.known.truth(action.when).item() == FALSE and action.id not in accepted_actions(case):
        return Finding("actions.only_where", condition=case.display.condition_in_words(action.when))
    if all(value == NOT_APPLICABLE for value in now.values()):
        applies = case.pack.attributes[next(iter(now))].applies
        movable = case.pack.graph.upstream(*now) - now.keys()
        if not any(movable & case.pack.actions[other].sets.keys() for other in action.requires):
            return Finding("actions.only_where", condition=case.display.condition_in_words(applies))
    return None


def _changes(case: Case, sets: Mapping[str, float], now: Mapping[str, float]) -> bool:
    """Whether the new values are within range, and differ from what the job already has."""
    for name, value in sets.items():
        low, high = case.pack.attributes[name].range or (0, math.inf)
        if not low <= value <= high:
            return False
    relevant = [name for name in sets if now[name] != NOT_APPLICABLE] or list(sets)
    return any(sets[name] != now[name] for name in relevant)


def _step(
    case: Case, action: Action, size: float | None, sets: dict[str, float], now: Mapping[str, float], priced: bool
) -> Step:
    changing = [name for name in sets if sets[name] != now[name] and now[name] != NOT_APPLICABLE]
    doubtful = case.known.truth(action.when).item() == OPEN
    confirm = doubtful or (
        bool(changing) and all(math.isnan(now[name]) and case.pack.attributes[name].asked for name in changing)
    )
    return Step(
        action, sets, price(case, action, size, sets) if priced else 0, size, confirm and not is_rescue(case, action)
    )


def price(case: Case, action: Action, size: float | None, sets: Mapping[str, float]) -> float:
    """In whole units of money. `more X` prices the rise in X that the action itself brings about."""
    plain = {name: rate for name, rate in action.cost.items() if name != "size" and not name.startswith("more ")}
    cost = total(case.filled, plain).mean() + action.cost.get("size", 0) * (size or 0)
    if rises := {name.removeprefix("more "): rate for name, rate in action.cost.items() if name.startswith("more ")}:
        cost += max((total(case.filled.changed(sets), rises) - total(case.filled, rises)).mean(), 0)
    return float(np.round(cost))


def label_of(action: Action) -> str:
    """At no size in particular."""
    return action.label.replace("{size}", "…")


def titled(case: Case, step: Step) -> str:
    """The action's label, with its size and the stretch that needs it."""
    action, display = step.action, case.display
    title = display.title(action, step.size)
    if action.where and all(math.isfinite(case.known.scalar(name)) for name in action.where):
        start, end = (display.value(name, case.known.scalar(name)) for name in action.where)
        title += f" between {start} and {end}"
    return title
