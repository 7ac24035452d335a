"""The plan: the best combination of actions for a budget or a target, and what each one buys."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np

from ...knowledge.arrays import NOT_APPLICABLE, TRUE
from ...knowledge.findings import Finding
from ..actions import Step, calls_for, must_wait, open_steps, titled
from ..assessing.assessment import Assessment, Risk, assess
from ..case import Case
from ..design.designer import Outcome, redesign
from ..risk.contingency import Contingency, Reserve, simulate
from .changes import Change, Earlier, changes_between, second_thoughts, undecided
from .combination import Path, Relation, Tracer, relations
from .frontier import Point, frontier
from .outcome import PlanOutcome, outcome_of
from .problem import Cap, Limit, Optimisation, Solution
from .request import Request
from .robustness import robustness
from .search import THRIFT, Search
from .shortfalls import blocked_by_declining, left_undone, over_budget, target_missed
from .solver import solve
from .targets import chance_under, reach_target
from .terms import Selection, tables_near, value_of
from .tolerance import can_be_tolerated, rated_above, within_tolerance

# A runner-up keeps at most this share of what each better plan spends by choice.
OVERLAP = 0.7
# A path is traced to each risk on which an action saves this share of what it saves on its chief one.
FAIR_SHARE = 0.15
# What to do at once, what to change or buy, and what may be in place already.
Group = Literal["now", "change", "confirm"]


@dataclass(frozen=True)
class PlannedAction:
    step: Step
    title: str
    sets: Mapping[str, float]
    clears: tuple[str, ...]
    # The failed checks and the conditions that it puts right.
    mends: tuple[str, ...]
    called_for_by: tuple[str, ...]
    group: Group
    mandatory: bool
    required: bool
    accepted: bool
    needed_by: tuple[str, ...]
    # For an action that does not pay: the risks that would be above tolerance without it.
    tolerates: tuple[str, ...]
    # The rise in expected loss, in all and by event, if this action alone were dropped from the plan.
    saves: float
    saves_on: Mapping[str, float]

    @property
    def id(self) -> str:
        return self.step.action.id

    @property
    def is_optional(self) -> bool:
        """It is in the plan only for what it saves, or because it was accepted."""
        needs = (self.mends, self.called_for_by, self.needed_by, self.tolerates)
        return not (self.mandatory or self.required or any(needs))


@dataclass(frozen=True)
class RunnerUp:
    cost: float
    expected_loss: float
    adds: tuple[str, ...]
    drops: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Plan:
    search: Search
    problem: Optimisation
    selection: Selection
    optimal: bool
    # How far from the best it can be, as a share of its expected loss. For a target, that is a share of its cost,
    # or of the chance reached if the target is missed.
    gap: float
    # False when a hold point stays broken or is beyond the budget, or when the target is not met.
    feasible: bool
    # What it cannot do.
    findings: tuple[Finding, ...]
    # The risks that it holds within tolerance, though that does not pay.
    held: Mapping[str, Cap]
    # The job at its last recorded revision, if that differs.
    recorded: Earlier | None

    @property
    def shortfalls(self) -> tuple[str, ...]:
        return tuple(map(self.search.case.display.say, self.findings))

    @property
    def left(self) -> float | None:
        """What is not spent of the budget."""
        return None if self.request.budget is None else max(self.request.budget - self.cost, 0)

    @property
    def request(self) -> Request:
        return self.search.request

    @property
    def cost(self) -> float:
        return self.problem.cost(self.selection)

    @property
    def expected_loss(self) -> float:
        return self.loss_under(self.selection)

    def loss_under(self, selection: Selection) -> float:
        return value_of(self.search.tabulator.loss, selection)

    def finish(self, with_frontier: bool = False, detail: bool = True) -> Self:
        """Works out the slow parts that a screen or a report shows. Until then each part waits to be asked for."""
        parts = ["before", "after", "reserve", "intractable", "with_more_time", "redesign", "changes"]
        if detail:
            parts += ["robustness", "runners_up", "contingency"]
        if with_frontier:
            parts.append("frontier")
        for part in parts:
            getattr(self, part)
        return self

    @cached_property
    def before(self) -> Assessment:
        return assess(self.search.case)

    @cached_property
    def after(self) -> Assessment:
        sets = {name: value for action in self.actions for name, value in action.sets.items()}
        return assess(self.search.case.with_answers(sets))

    @cached_property
    def actions(self) -> tuple[PlannedAction, ...]:
        after = self.search.applied(self.selection)
        planned = [self._planned(step, after) for step in self.search.chosen(self.selection)]
        return tuple(sorted(planned, key=self._precedence))

    @property
    def listed(self) -> tuple[Step, ...]:
        """The steps in the order in which the screen numbers them, from 1. `actions` is in the same order."""
        return tuple(action.step for action in self.actions)

    def outcome_of(self, steps: Iterable[Step]) -> PlanOutcome:
        """What the job comes to with just these steps."""
        return outcome_of(self.search.case, steps)

    def _precedence(self, action: PlannedAction) -> tuple[float, ...]:
        """A sort key: a rescue, the broken hold points, what the crossing itself needs, and then the money at stake."""
        pack, holds = self.search.pack, self.search.holds
        stages = {pack.facts[name].stage for name in action.clears}
        broken = [name for name in action.clears if holds[name].at({}) == TRUE]
        on_crossing = bool(action.mends or action.called_for_by or stages & {"design", "investigation"})
        is_now = action.group == "now"
        firsts = (
            is_now,
            is_now and not must_wait(self.search.case, action.step.action),
            bool(broken) and on_crossing,
            bool(broken),
            on_crossing,
        )
        urgency = min(map(pack.hold_points.index, broken), default=0)
        return *(not first for first in firsts), urgency, -max(action.saves, action.step.cost)

    def _planned(self, step: Step, after: Case) -> PlannedAction:
        search, selection, name = self.search, self.selection, step.action.id
        alone = {other: level for other, level in selection.items() if other != name}
        saved = search.tabulator.savings(alone, selection)
        clears = search.cleared_by(selection, name)
        stopped = (hold for hold in clears if search.holds[hold].at({}) == TRUE)
        urgent = name in search.rescues or any(search.pack.facts[hold].stage == "site" for hold in stopped)
        return PlannedAction(
            step=step,
            title=titled(search.case, step),
            sets={key: value for key, value in step.sets.items() if after.known.scalar(key) != NOT_APPLICABLE},
            clears=clears,
            mends=search.mended_by(selection, name),
            called_for_by=tuple(fact.id for fact in calls_for(search.case, step.action)),
            group="now" if urgent else "confirm" if step.confirm else "change",
            mandatory=bool(clears) or urgent,
            required=name in self.request.require,
            accepted=name in search.accepted,
            needed_by=tuple(other for other in selection if name in search.options.prerequisites(other)),
            tolerates=tuple(self._held_by(name)) if sum(saved.values()) < step.cost else (),
            saves=sum(saved.values()),
            saves_on={
                event: saved[event] for event in sorted(saved, key=saved.__getitem__)[::-1] if abs(saved[event]) >= 0.5
            },
        )

    def _held_by(self, action: str) -> list[str]:
        alone = {other: level for other, level in self.selection.items() if other != action}
        return [event for event, cap in self.held.items() if not cap.allows(alone)]

    @cached_property
    def _tracer(self) -> Tracer:
        return Tracer(self.search, self.selection)

    def paths_of(self, action: PlannedAction) -> list[Path]:
        """How the action lowers each risk that makes up a fair share of its saving, the largest first."""
        least = FAIR_SHARE * max(action.saves_on.values(), default=0)
        saves_on = {event: saved for event, saved in action.saves_on.items() if saved >= least}
        return list(self._tracer.paths(action.step, saves_on))

    @cached_property
    def relations(self) -> tuple[Relation, ...]:
        """Which actions need, strengthen or stand in for each other."""
        return tuple(relations(self.search, self.selection))

    @cached_property
    def earlier(self) -> Earlier | None:
        """The job whose plan `changes` are counted from."""
        return self.recorded or undecided(self.search.case)

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        """What differs from the earlier plan for the same request, and the accepted actions that no longer pay."""
        search = self.search
        found: list[Change] = []
        if self.earlier:
            # An action that is required now may have been closed then.
            open_then = open_steps(self.earlier.case) if self.request.require else {}
            request = replace(self.request, require=tuple(name for name in self.request.require if name in open_then))
            was = _best_plan(Search(self.earlier.case, request, with_reasons=False), thorough=False)
            found += changes_between(was.search.chosen(was.selection), search, self.problem, self.selection)
        if not (self.request.target or self.request.spends_all):
            spare = (action.id for action in self.actions if action.accepted and action.is_optional)
            found += filter(None, (second_thoughts(search, self.selection, name) for name in spare))
        return tuple(found)

    @cached_property
    def _needed(self) -> Selection:
        """What must be taken, with the actions that are there only to hold a risk within tolerance."""
        tolerating = {action.id: self.selection[action.id] for action in self.actions if action.tolerates}
        return {**self.search.baseline.cheapest, **tolerating}

    @cached_property
    def _uncapped(self) -> Optimisation:
        """The problem with those actions in place of its caps, which is far quicker to solve again and again."""
        tolerating = {action.id: self.selection[action.id] for action in self.actions if action.tolerates}
        return replace(self.problem, caps=()).taking(tolerating)

    @cached_property
    def robustness(self) -> dict[str, float]:
        problem = self._uncapped
        if problem.ceiling is not None:
            # The cheapest plan for a target is also the lowest chance for its price, which can be varied.
            problem = replace(problem, ceiling=None, loss_weight=1, cost_weight=0, budget=self.cost)
        return robustness(problem, self.selection, self._needed)

    @cached_property
    def runners_up(self) -> tuple[RunnerUp, ...]:
        search, problem, latest = self.search, self._uncapped, self.selection
        fixed = self._needed
        if problem.ceiling is None:
            # They are not proved best, so tables that are exact only near this plan will do to find them.
            problem = replace(problem, terms=tables_near(problem.terms, latest))
        found: list[RunnerUp] = []
        while self.feasible and len(found) < 2:
            spent = {name: problem.costs[name][level - 1] + 1 for name, level in latest.items() if name not in fixed}
            if not spent:
                break
            # Leaving an action out counts as a difference; taking it at another size does not.
            left_out = {(name, 0): -cost for name, cost in spent.items()}
            problem = problem.with_limits(Limit(left_out, (OVERLAP - 1) * sum(spent.values())))
            if (latest := self._next_best(problem)) is None:  # type: ignore[assignment]
                break
            if not all(cap.allows(latest) for cap in self.held.values()):
                break
            adds = tuple(titled(search.case, step) for step in search.chosen(_lacking(latest, self.selection)))
            drops = tuple(action.title for action in self.actions if action.id in _lacking(self.selection, latest))
            found.append(RunnerUp(problem.cost(latest), self.loss_under(latest), adds, drops))
        return tuple(found)

    def _next_best(self, problem: Optimisation) -> Selection | None:
        starts, target = [self.search.baseline.cheapest, self.selection], self.request.target
        if target:
            lowest = solve(replace(problem, ceiling=None, loss_weight=1, cost_weight=0), starts, prove=False)
            if lowest is None or not problem.allows(lowest.selection):
                return None
            starts.append(lowest.selection)
        found = solve(problem, starts, prove=False)
        if found is None or (target and chance_under(self.search, target, found.selection) > target.probability):
            return None
        return found.selection

    @cached_property
    def contingency(self) -> tuple[Contingency, Contingency]:
        """The simulated extra costs and delays, before the plan and after it."""
        return simulate(self.before.case), self.reserve.runs

    @cached_property
    def reserve(self) -> Reserve:
        """The contingency to hold once the plan is carried out."""
        return Reserve(simulate(self.after.case), self.after.expected_loss)

    @cached_property
    def frontier(self) -> list[Point]:
        return frontier(self.search)

    @cached_property
    def _undated(self) -> Search | None:
        """The same search with no start date, if that date rules any action out."""
        case = self.search.case
        if not self.search.too_slow:
            return None
        return Search(case.with_project(replace(case.project, start=None)), self.request)

    @cached_property
    def with_more_time(self) -> "Plan | None":
        """The plan if the start could wait, where that takes an action that there is no time for now."""
        later = self._undated and _best_plan(self._undated, thorough=True)
        return later if later and not later.selection.keys() <= self.search.steps.keys() else None

    @cached_property
    def redesign(self) -> Outcome | None:
        return redesign(self.before)

    @cached_property
    def intractable(self) -> tuple[Risk, ...]:
        """Risks that are rated above tolerance after this plan, and would be with no limit on spending or time."""
        above = rated_above(self.search.headline(self.selection))
        left = [risk for risk in self.after.ranked if risk.status == "open" and risk.id in above]
        request = self.request
        if not left or not (self.search.too_slow or request.target or request.budget is not None):
            # With no such limit, the plan has tried already.
            return tuple(left)
        search = self._undated or self.search
        return tuple(risk for risk in left if not can_be_tolerated(search, risk.id))


def _lacking(selection: Selection, other: Selection) -> Selection:
    return {name: level for name, level in selection.items() if other.get(name) != level}


def plan(case: Case, request: Request | None = None, thorough: bool = True, recorded: Earlier | None = None) -> Plan:
    """The best plan. Unless `thorough`, one that would take long to prove is returned when it is near the best."""
    return _best_plan(Search(case, request or Request()), thorough, recorded)


def _best_plan(search: Search, thorough: bool, recorded: Earlier | None = None) -> Plan:
    baseline, request = search.baseline, search.request
    problem, cheapest, budget = baseline.problem, baseline.cheapest, request.budget
    solution, met, prove = Solution(cheapest, False), True, thorough or not problem.wide_terms
    held: Mapping[str, Cap] = {}
    short = budget is not None and search.unbounded.least_cost > budget
    problem = replace(problem, budget=np.inf if budget is None else budget)
    if short:
        problem = replace(problem, cost_weight=THRIFT, budget=problem.cost(cheapest))
        gap = problem.gap(cheapest, (solve(problem, [cheapest], prove=False) or solution).bound)
    elif request.target:
        attempt = reach_target(search, request.target, problem, cheapest)
        solution, problem, met, gap = attempt.solution, attempt.problem, attempt.met, attempt.gap
    elif request.spends_all:
        problem = replace(problem, cost_weight=THRIFT)
        solution = solve(problem, [cheapest], prove) or solution
        gap = problem.gap(solution.selection, solution.bound)
    else:
        tolerated = within_tolerance(search, problem, solve(problem, [cheapest], prove) or solution, prove)
        solution, problem, held = tolerated.solution, tolerated.problem, tolerated.held
        gap = problem.gap(solution.selection, solution.bound)
    selection = _without_idle(search, problem, solution.selection)
    blocked = blocked_by_declining(search, selection)
    findings = [over_budget(search)] if short else []
    if not met:
        findings.append(target_missed(search, selection, solution.proved))
    stopped = blocked or any(table.at(selection) == TRUE for table in search.holds.values())
    return Plan(
        search,
        problem,
        selection,
        optimal=solution.proved and met,
        gap=0 if solution.proved else gap,
        feasible=met and not (short or stopped),
        findings=(*findings, *left_undone(search, selection, blocked)),
        held=held,
        recorded=recorded,
    )


def _without_idle(search: Search, problem: Optimisation, selection: Selection) -> Selection:
    """Drops an action that the solver took only because it is free, or because it stopped short of the best plan."""
    for action in list(selection):
        rest = {name: level for name, level in selection.items() if name != action}
        reached = [term for term in problem.terms if action in term.actions]
        price = problem.cost({action: selection[action]}) if problem.caps else 0
        useless = value_of(reached, rest) <= value_of(reached, selection) + price
        if not (useless and replace(problem, ceiling=None).allows(rest)):
            continue
        if not price or {*rated_above(search.headline(rest))} <= {*rated_above(search.headline(selection))}:
            selection = rest
    return selection
