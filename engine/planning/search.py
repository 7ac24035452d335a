"""A case set up for planning: what may be done, what must be done, and the tables to choose by."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import TypeAlias

import numpy as np

from ...knowledge.arrays import FALSE, OPEN, TRUE
from ...knowledge.conditions import Test, names_in
from ...knowledge.evaluation.holds import is_missing
from ...knowledge.evaluation.scatter import varies
from ...knowledge.problems import Argument, refusal
from ..actions import Options, Step, calls_for, is_rescue
from ..case import Case
from ..risk.forecasts import is_live
from ..rules.headline import Headline
from .candidates import candidates_for
from .outcome import headline_after
from .problem import Limit, Optimisation, Solution
from .request import Request
from .solver import solve
from .tabulator import Tabulator
from .terms import Selection, Term, WideTerm

# Breaks ties in favour of the cheaper plan, and is too small to do more.
THRIFT = 1e-6
# A problem, and its cheapest plan.
_Solved: TypeAlias = tuple[Optimisation, Solution]


@dataclass(frozen=True)
class Baseline:
    """The problem with all that must be done built in, and the cheapest plan that it allows."""

    problem: Optimisation
    cheapest: Selection
    # Open hold points that an action would clear, but that the budget does not stretch to.
    unaffordable: tuple[str, ...]
    # What the hold points, any rescue, and the required and accepted actions cost, before anything is mended.
    least_cost: float


class Choices:
    """The actions on offer, and what they do to the hold points. Unlike a whole search, it is small enough to keep."""

    def __init__(self, options: Options, holds: Mapping[str, Term]) -> None:
        self.options, self.steps, self.holds = options, options.steps, holds

    def chosen(self, selection: Selection) -> list[Step]:
        return [steps[selection[action] - 1] for action, steps in self.steps.items() if action in selection]

    def without(self, selection: Selection, action: str) -> Selection:
        """The selection less an action and all that require it."""
        rest: Selection = {name: level for name, level in selection.items() if name != action}
        for other in selection:
            if action in self.options.prerequisites(other):
                rest = self.without(rest, other)
        return rest

    def lacking_for(self, selection: Selection, action: str) -> dict[str, int]:
        """What the action requires, at first hand or at second, that the selection lacks."""
        lacking: dict[str, int] = {}
        for other in self.options.prerequisites(action):
            if other not in selection:
                lacking |= {other: 1, **self.lacking_for(selection, other)}
        return lacking

    def cleared_by(self, selection: Selection, action: str) -> tuple[str, ...]:
        """The hold points that need this action, given the rest of the selection."""
        without = self.without(selection, action)
        return tuple(hold for hold, table in self.holds.items() if table.at(without) > table.at(selection))


class Search(Choices):
    def __init__(self, case: Case, request: Request, with_reasons: bool = True) -> None:
        self.case, self.request, self.pack = case, request, case.pack
        found = candidates_for(case, request, with_reasons)
        self.suggested, self.too_slow, self.late = found.suggested, found.too_slow, found.late
        self.accepted, self.declined = found.accepted, found.declined
        self.tabulator = Tabulator(case, found.options.steps)
        super().__init__(found.options, {name: self.tabulator.hold_point(name) for name in self.pack.hold_points})
        self._headlines: dict[frozenset[tuple[str, int]], Headline] = {}
        # Like `faults`, for the conditions that come from an input's scatter. They are found as plans are tried.
        self.scatters: dict[str, Term] = {}

    def headline(self, selection: Selection) -> Headline:
        """The job under a selection, judged as an assessment would judge it."""
        if (key := frozenset(selection.items())) not in self._headlines:
            self._headlines[key] = headline_after(self.case, self.chosen(selection))
        return self._headlines[key]

    @cached_property
    def utmost(self) -> Selection:
        """The plan that leaves the least loss, whatever it costs."""
        baseline = self.unbounded
        found = solve(replace(baseline.problem, cost_weight=THRIFT), [baseline.cheapest], prove=False)
        return found.selection if found else baseline.cheapest

    @cached_property
    def faults(self) -> dict[str, Term]:
        """The checks and the conditions that some action reaches. Each is TRUE where it fails, or stands."""
        pack, joint = self.pack, self.case.joint
        missing = [name for name in pack.basics if is_missing(self.case.known, name).item()]
        # A check that fails only on what was assumed for a missing basic calls for that basic, and for no redesign.
        assumed = pack.graph.deciding(*(name for basic in missing for name in names_in(pack.basics[basic].when)))
        tests = [
            Test(name, "below", (check.least,))
            for name, item in pack.quantities.items()
            if (check := item.check) and is_live(joint, check.event) and (item.same_call or name) not in assumed
        ]
        tests += [Test(name) for name, fact in pack.facts.items() if fact.kind == "condition"]
        return {
            test.name: self.tabulator.holding(test) for test in tests if self.tabulator.combinations([test.name]) > 1
        }

    @cached_property
    def rescues(self) -> list[str]:
        return [name for name in self.steps if is_rescue(self.case, self.pack.actions[name])]

    def mended_by(self, selection: Selection, action: str) -> tuple[str, ...]:
        without = self.without(selection, action)
        tables = self.faults | self.scatters
        return tuple(name for name, table in tables.items() if table.at(without) == TRUE != table.at(selection))

    def fault(self, name: str) -> Term:
        return self.faults.get(name) or self.scatters[name]

    def declined_behind(self, action: str) -> list[str]:
        """The action if it was declined, or else the declined ones that it requires."""
        if action in self.declined:
            return [action]
        return [found for other in self.pack.actions[action].requires for found in self.declined_behind(other)]

    def applied(self, selection: Selection) -> Case:
        return self.case.with_answers(
            {name: value for step in self.chosen(selection) for name, value in step.sets.items()}
        )

    def rivals(self, one: str, other: str) -> bool:
        """Whether two actions exclude each other, by name or by setting one answer differently."""
        if other in self.pack.actions[one].excludes or one in self.pack.actions[other].excludes:
            return True
        return any(
            first.sets[name] != second.sets[name]
            for name in self.pack.actions[one].sets.keys() & self.pack.actions[other].sets.keys()
            for first, second in product(self.steps[one], self.steps[other])
        )

    def _limits(self) -> Iterator[Limit]:
        for action in self.steps:
            yield from (Limit({(other, 0): 1, (action, 0): -1}, 0) for other in self.options.prerequisites(action))
        yield from (Limit({(one, 0): -1, (other, 0): -1}, -1) for one, other in self._rival_pairs())
        yield from (Limit({(action, 0): 1}, 0) for action in self.request.require if action in self.steps)

    def _rival_pairs(self) -> list[tuple[str, str]]:
        setters: dict[str, list[str]] = defaultdict(list)
        pairs = {}
        for name in self.steps:
            action = self.pack.actions[name]
            for other in [*action.excludes, *(other for answer in action.sets for other in setters[answer])]:
                pairs[min(name, other), max(name, other)] = other in self.steps and self.rivals(name, other)
            for answer in action.sets:
                setters[answer].append(name)
        return [pair for pair, rivals in pairs.items() if rivals]

    @cached_property
    def _lawful(self) -> Optimisation:
        """No plan may make a hold point worse, or leave an impossible design."""
        costs = {action: [step.cost for step in steps] for action, steps in self.steps.items()}
        problem = Optimisation(costs, list(self._limits()))
        for term in (*self.tabulator.impossible(), *self.holds.values()):
            problem = problem.keeping(term, term.at({}))
        return problem

    def _remedies(self, hold: Term, state: int, cheapest: Selection) -> Iterator[Selection]:
        """Ways to bring a hold point to `state`, where too many actions reach it to list them all."""
        if not isinstance(hold, WideTerm):
            return
        lawful = self._lawful

        def adding(selection: Selection, action: str, level: int) -> Selection:
            for other in self.options.prerequisites(action):
                selection = adding(selection, other, selection.get(other, 1))
            return {**selection, action: level}

        utmost = cheapest
        for action, levels in hold.levels.items():
            yield from (adding(cheapest, action, level) for level in range(1, levels))
            if lawful.is_lawful(more := adding(utmost, action, levels - 1)):
                utmost = more
        for action in sorted(utmost, key=lambda name: -lawful.cost({name: utmost[name]})):
            if action not in cheapest and hold.at(fewer := self.without(utmost, action)) <= state:
                utmost = fewer
        yield utmost

    @cached_property
    def unbounded(self) -> Baseline:
        return self._baseline(np.inf)

    @cached_property
    def baseline(self) -> Baseline:
        return self.within(self.request.budget)

    def within(self, budget: float | None) -> Baseline:
        unbounded = self.unbounded
        if budget is None or unbounded.problem.cost(unbounded.cheapest) <= budget:
            return unbounded
        return self._baseline(budget)

    def _baseline(self, budget: float) -> Baseline:
        """A rescue, the accepted actions and the remedy for a broken hold point are taken whatever the budget.

        Then, as far as it allows: the open hold points, the faults, what else is called for, and the near misses.
        """
        problem = self._lawful
        if (cheapest := Solution({}, True) if problem.allows({}) else solve(problem)) is None:
            raise refusal(
                Argument("require"), "These actions cannot all be in one plan, or one would break a hold point."
            )
        called_for = [name for name in self.steps if calls_for(self.case, self.pack.actions[name])]
        for action in self.rescues:
            problem, cheapest = self._with_action(problem, cheapest, action) or (problem, cheapest)
        for action in (action for action in self.accepted if action in self.steps):
            problem, cheapest = self._with_accepted(problem, cheapest, action) or (problem, cheapest)
        unaffordable = []
        for name, table in sorted(self.holds.items(), key=lambda hold: -hold[1].at({})):
            if table.at({}) == OPEN and (
                self.pack.graph.quantities_read(name) or self.pack.facts[name].stage == "site"
            ):
                # It waits for a calculation's inputs, or for word from the site. Those are to be found out, not bought.
                continue
            for state in (state for state in (FALSE, OPEN) if state < table.at({})):
                if not (stricter := self._with_state(problem, cheapest, table, state)):
                    continue
                if table.at({}) == TRUE or _cost(stricter) <= max(budget, problem.cost(cheapest.selection)):
                    problem, cheapest = stricter
                else:
                    unaffordable.append(name)
                break
        least_cost = problem.cost(cheapest.selection)
        for name in (*self.faults, *called_for) if not unaffordable and least_cost <= budget else ():
            stricter = (
                self._with_state(problem, cheapest, self.faults[name], OPEN)
                if name in self.faults
                else self._with_action(problem, cheapest, name)
            )
            if stricter and _cost(stricter) <= budget:
                problem, cheapest = stricter
        for table in self._near_misses(cheapest.selection) if not unaffordable and least_cost <= budget else ():
            if (stricter := self._with_state(problem, cheapest, table, FALSE)) and _cost(stricter) <= budget:
                problem, cheapest = stricter
        problem = replace(problem, terms=self.tabulator.loss)
        return Baseline(problem, cheapest.selection, tuple(unaffordable), least_cost)

    def _near_misses(self, selection: Selection) -> Iterator[Term]:
        """For each input whose scatter fails something under this selection: TRUE where it still does."""
        pack, subjects = self.pack, defaultdict(list)
        if not any(varies(pack, self.case.given, target) for target in pack.scatters):
            return
        for miss in self.headline(selection).rule_misses:
            ends = tuple((target, float(np.sign(at).item())) for target, at in miss.positions.items())
            subjects[ends].append(miss.subject)
        for ends, failing in subjects.items():
            name = pack.scatters[ends[0][0]].id
            if self.tabulator.combinations(failing) > 1:
                if name not in self.scatters:
                    self.scatters[name] = self.tabulator.failing_at(
                        failing, {target: np.array([end]) for target, end in ends}
                    )
                yield self.scatters[name]

    def _with_state(self, problem: Optimisation, cheapest: Solution, table: Term, state: int) -> _Solved | None:
        """The problem with a hold point or a fault held to `state`. None if no plan can do that."""
        if not isinstance(table, WideTerm) and table.values.min() > state:
            return None
        stricter, starts = problem.keeping(table, state), self._remedies(table, state, cheapest.selection)
        found = cheapest if table.at(cheapest.selection) <= state else solve(stricter, [cheapest.selection, *starts])
        return (stricter, found) if found else None

    def _with_action(self, problem: Optimisation, cheapest: Solution, action: str) -> _Solved | None:
        stricter = problem.with_limits(Limit({(action, 0): 1}, 0))
        found = cheapest if action in cheapest.selection else solve(stricter, [{**cheapest.selection, action: 1}])
        return (stricter, found) if found else None

    def _with_accepted(self, problem: Optimisation, cheapest: Solution, action: str) -> _Solved | None:
        """At the size that was accepted, if one was."""
        size, sizes = self.case.project.decisions[action].size, [step.size for step in self.steps[action]]
        if size is None or size not in sizes:
            return self._with_action(problem, cheapest, action)
        step = {action: sizes.index(size) + 1}
        found = solve(stricter := problem.taking(step), [{**cheapest.selection, **step}])
        return (stricter, found) if found else None


def _cost(solved: _Solved) -> float:
    problem, cheapest = solved
    return problem.cost(cheapest.selection)
