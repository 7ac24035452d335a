"""The cheapest plan that brings one event, or trouble, down to a target."""

from dataclasses import dataclass, replace

import numpy as np

from ...knowledge.formulas import Array
from ...models.joint import strain
from .problem import Optimisation, Solution
from .request import Target
from .search import THRIFT, Search
from .solver import solve
from .terms import Selection, Term, value_of

MAX_ENUMERATED = 2**14
ROUNDS = 5


@dataclass(frozen=True)
class Attempt:
    solution: Solution
    # What was minimised, or kept under its ceiling, to find it.
    problem: Optimisation
    met: bool
    gap: float


def chance_under(search: Search, target: Target, selection: Selection) -> float:
    joint = search.applied(selection).joint
    return float((joint.chance(target.event) if target.event else joint.trouble()).mean())


def reach_target(search: Search, target: Target, problem: Optimisation, cheapest: Selection) -> Attempt:
    """If the target is out of reach within the problem's budget, the plan that comes nearest."""
    tabulator = search.tabulator
    if target.event:
        return _reach_sum(problem, cheapest, tabulator.chance(target.event), target.probability)
    if tabulator.combinations(search.pack.events) <= MAX_ENUMERATED:
        return _reach_sum(problem, cheapest, [tabulator.trouble()], target.probability)
    if all(np.ptp(search.applied(selection).joint.strain()) == 0 for selection in ({}, dict.fromkeys(search.steps, 1))):
        exact = _reach_sum(
            problem, cheapest, tabulator.strain(np.ones(1)), float(strain(search.pack, target.probability))
        )
        if exact.met == (chance_under(search, target, exact.solution.selection) <= target.probability):
            return exact
    return _reach_trouble(search, target, problem, cheapest)


def _minimising(problem: Optimisation, tables: list[Term], start: Selection) -> Optimisation:
    dearest = sum(map(max, problem.costs.values()))
    return replace(problem, terms=tables, cost_weight=THRIFT * value_of(tables, start) / max(dearest, 1))


def lowest(problem: Optimisation, tables: list[Term], start: Selection, prove: bool) -> Solution:
    """The plan that the problem allows with the least sum of these tables, whatever it costs."""
    return solve(_minimising(problem, tables, start), [start], prove) or Solution(start, False)


def _reach_sum(problem: Optimisation, cheapest: Selection, tables: list[Term], ceiling: float) -> Attempt:
    capped = replace(problem, terms=tables, loss_weight=0, ceiling=ceiling)
    if capped.allows(cheapest):
        return Attempt(Solution(cheapest, True), capped, True, 0)
    nearest = lowest(problem, tables, cheapest, prove=True)
    if not capped.allows(nearest.selection):
        return Attempt(
            nearest, capped, False, _minimising(problem, tables, cheapest).gap(nearest.selection, nearest.bound)
        )
    found = solve(capped, [nearest.selection, cheapest]) or Solution(nearest.selection, False)
    return Attempt(found, capped, True, capped.gap(found.selection, found.bound))


def _reach_trouble(search: Search, target: Target, problem: Optimisation, cheapest: Selection) -> Attempt:
    """Trouble is concave in the events' summed strain, so a tangent bounds it from above.

    Each round solves under the tangent at the last plan. That finds a good plan, but proves nothing.
    """

    def tangent(selection: Selection) -> tuple[list[Term], float]:
        tables = search.tabulator.strain(
            _slope(search.applied(selection).joint.strain(), search.pack.header.dependence)
        )
        return tables, value_of(tables, selection) + target.probability - chance_under(search, target, selection)

    def meets(selection: Selection) -> bool:
        return chance_under(search, target, selection) <= target.probability

    best = cheapest
    for _ in range(ROUNDS):
        tables, ceiling = tangent(best)
        if meets(best) or (lower := lowest(problem, tables, best, prove=False).selection) == best:
            break
        best = lower
    met = meets(best)
    for _ in range(ROUNDS if met and best != cheapest else 0):
        tables, ceiling = tangent(best)
        found = solve(replace(problem, terms=tables, loss_weight=0, ceiling=ceiling), [best, cheapest], prove=False)
        if found is None or problem.cost(found.selection) >= problem.cost(best) or not meets(found.selection):
            break
        best = found.selection
    capped = replace(problem, terms=tables, loss_weight=0, ceiling=ceiling)
    return Attempt(
        Solution(best, met and best == cheapest), capped, met, capped.gap(best, problem.cost(cheapest)) if met else 1
    )


def _slope(total_strain: Array, dependence: float) -> Array:
    hazard = np.maximum(total_strain, 1e-12) ** (1 / dependence)
    return np.asarray(np.exp(-hazard) * hazard ** (1 - dependence) / dependence)
