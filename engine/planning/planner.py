"""The plan: the best combination of actions for a budget or a target, and what each one buys."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self, get_args

import numpy as np

from ...data.settings import RATINGS
from ...knowledge.arrays import FALSE, NOT_APPLICABLE, TRUE
from ...knowledge.problems import listed
from ...knowledge.writing.display import percent
from ..actions import Step, calls_for, titled
from ..assessing.assessment import Assessment, Risk, assess
from ..case import Case
from ..design.designer import Outcome, redesign
from ..risk.contingency import Contingency, Reserve, simulate
from .frontier import Point, frontier
from .outcome import PlanOutcome, outcome_of
from .problem import Limit, Optimisation, Solution
from .request import Request
from .robustness import robustness
from .search import THRIFT, Search
from .solver import solve
from .targets import chance_under, reach_target
from .terms import Selection, tables_near, value_of

# A runner-up keeps at most this share of what each better plan spends by choice.
OVERLAP = 0.7
# What to do at once, what to change or buy, and what may be in place already.
Group = Literal["now", "change", "confirm"]
GROUPS: tuple[Group, ...] = get_args(Group)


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
    needed_by: tuple[str, ...]
    # The rise in expected loss, in all and by event, if this action alone were dropped from the plan.
    saves: float
    saves_on: Mapping[str, float]

    @property
    def id(self) -> str:
        return self.step.action.id

    @property
    def is_optional(self) -> bool:
        """It is in the plan only for what it saves."""
        return not (self.mandatory or self.required or self.mends or self.called_for_by or self.needed_by)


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
    shortfalls: tuple[str, ...]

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

    def finish(self, with_frontier: bool = False) -> Self:
        """Works out all that a screen or a report shows. Until then each part waits to be asked for."""
        parts = ["before", "after", "robustness", "runners_up", "contingency", "intractable", "with_more_time"]
        parts.append("redesign")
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
        """A sort key. Within a group, broken hold points come first, and the crossing itself before the rest."""
        pack, holds = self.search.pack, self.search.holds
        stages = {pack.facts[name].stage for name in action.clears}
        broken = any(holds[name].at({}) == TRUE for name in action.clears)
        on_crossing = bool(action.mends or action.called_for_by or stages & {"design", "investigation"})
        urgency = min(map(pack.hold_points.index, action.clears), default=len(holds))
        redesigns = any(pack.attributes[name].role == "design" for name in action.sets)
        firsts = (broken and on_crossing, broken, on_crossing, bool(action.clears))
        value = action.saves - action.step.cost
        return GROUPS.index(action.group), *(not first for first in firsts), urgency, not redesigns, -value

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
            needed_by=tuple(other for other in selection if name in search.options.prerequisites(other)),
            saves=sum(saved.values()),
            saves_on={
                event: saved[event] for event in sorted(saved, key=saved.__getitem__)[::-1] if abs(saved[event]) >= 0.5
            },
        )

    @cached_property
    def robustness(self) -> dict[str, float]:
        problem = self.problem
        if problem.ceiling is not None:
            # The cheapest plan for a target is also the lowest chance for its price, which can be varied.
            problem = replace(problem, ceiling=None, loss_weight=1, cost_weight=0, budget=self.cost)
        return robustness(problem, self.selection, self.search.baseline.cheapest)

    @cached_property
    def runners_up(self) -> tuple[RunnerUp, ...]:
        search, problem, latest = self.search, self.problem, self.selection
        fixed = search.baseline.cheapest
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
        return simulate(self.before.case), simulate(self.after.case)

    @property
    def reserve(self) -> Reserve:
        """The contingency to hold once the plan is carried out."""
        return Reserve(self.contingency[1], self.after.expected_loss)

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
        later = self._undated and plan(self._undated.case, self.request)
        return later if later and not later.selection.keys() <= self.search.steps.keys() else None

    @cached_property
    def redesign(self) -> Outcome | None:
        return redesign(self.before)

    @cached_property
    def intractable(self) -> tuple[Risk, ...]:
        """Risks that are rated above tolerance after this plan, and would be with no limit on spending or time."""

        def is_high(risk: Risk) -> bool:
            tolerance = self.search.case.adviser.settings.tolerance
            return risk.above_tolerance and (
                bool(risk.override) or RATINGS.index(risk.rating or "low") > RATINGS.index(tolerance)
            )

        left = [risk for risk in self.after.ranked if risk.status == "open" and is_high(risk)]
        if not left:
            return ()
        search = self._undated or self.search
        baseline = search.unbounded
        utmost = solve(replace(baseline.problem, cost_weight=THRIFT), [baseline.cheapest], prove=False)
        at_best = assess(search.applied(utmost.selection if utmost else baseline.cheapest))
        return tuple(risk for risk in left if is_high(at_best.risks[risk.id]))


def _lacking(selection: Selection, other: Selection) -> Selection:
    return {name: level for name, level in selection.items() if other.get(name) != level}


def plan(case: Case, request: Request | None = None, thorough: bool = True) -> Plan:
    """The best plan. Unless `thorough`, one that would take long to prove is returned when it is near the best."""
    search = Search(case, request := request or Request())
    baseline, budget, target = search.baseline, request.budget, request.target
    problem, cheapest = baseline.problem, baseline.cheapest
    solution, met = Solution(cheapest, False), True
    short = budget is not None and search.unbounded.least_cost > budget
    if short:
        problem = replace(problem, cost_weight=THRIFT, budget=problem.cost(cheapest))
        gap = problem.gap(cheapest, (solve(problem, [cheapest], prove=False) or solution).bound)
    elif target:
        attempt = reach_target(search, target, replace(problem, budget=np.inf if budget is None else budget), cheapest)
        solution, problem, met, gap = attempt.solution, attempt.problem, attempt.met, attempt.gap
    else:
        problem = problem if budget is None else replace(problem, cost_weight=THRIFT, budget=budget)
        solution = solve(problem, [cheapest], prove=thorough or not problem.wide_terms) or solution
        gap = problem.gap(solution.selection, solution.bound)
    selection = _without_idle(search, problem, solution.selection)
    shortfalls = tuple(_shortfalls(search, selection, short, met, solution.proved))
    stopped = any(table.at(selection) == TRUE for table in search.holds.values())
    return Plan(
        search,
        problem,
        selection,
        solution.proved and met,
        0 if solution.proved else gap,
        met and not (short or stopped),
        shortfalls,
    )


def _without_idle(search: Search, problem: Optimisation, selection: Selection) -> Selection:
    """Drops an action that the solver took only because it is free, or cheaper than its tolerance."""
    for action in list(selection):
        rest = {name: level for name, level in selection.items() if name != action}
        reached = [term for term in problem.terms if action in term.actions]
        useless = value_of(reached, rest) <= value_of(reached, selection)
        if useless and replace(problem, ceiling=None).allows(rest):
            selection = rest
    return selection


def _shortfalls(search: Search, selection: Selection, short: bool, met: bool, proved: bool) -> Iterator[str]:
    case, request = search.case, search.request
    money = case.display.money
    if short:
        needed = search.unbounded.least_cost
        essentials = ["the rescue", "the hold points"] if search.rescues else ["the hold points"]
        if request.require:
            essentials.append("required actions")
        what = listed(essentials)
        yield (
            f"The budget of {money(request.budget or 0, 9)} does not cover {what}, which take {money(needed, 9)}. "
            "They come first, so this plan buys nothing else."
        )
    if request.target and not met:
        reached = percent(chance_under(search, request.target, selection))
        within = "" if request.budget is None else f" within {money(request.budget, 9)}"
        outcome = f"No plan{within} reaches" if proved else f"No plan was found{within} that reaches"
        wanted = request.target.described(case.pack)
        yield f"{outcome} a {wanted}. This is the nearest, at {reached}. {_remaining_risk(search, selection)}"
    for name, table in search.holds.items():
        if table.at(selection) == TRUE or (table.at(selection) != FALSE and name in search.baseline.unaffordable):
            fact = search.pack.facts[name]
            state = "stays broken" if table.at(selection) == TRUE else "is still to be confirmed"
            yield f"This hold point {state}: {fact.says}. {fact.remedy}"
    for action, reason in search.late.items():
        if action in selection:
            yield f"The start has to move for '{search.pack.actions[action].label}'. {reason}"


def _remaining_risk(search: Search, selection: Selection) -> str:
    """A sentence on what keeps the chance above the target."""
    joint, target = search.applied(selection).joint, search.request.target
    assert target is not None
    if target.event:
        drivers = search.pack.events[target.event].drivers
        raising = [name for name in drivers if name in search.pack.facts and search.pack.weight(drivers[name])[1] > 0]
        left = [search.pack.label(name).lower() for name in raising if joint.columns.known.state(name).item() == TRUE]
        return (
            f"What remains: {'; '.join(left[:3])}."
            if left
            else "What remains is the usual risk and the unknown answers."
        )
    likeliest = sorted(search.pack.events, key=lambda event: -joint.chance(event).mean())[:3]
    return f"Most of what remains is {listed([search.pack.label(event).lower() for event in likeliest])}."
