"""Finds the best selection of actions, by the method that the problem's terms allow."""

from collections.abc import Iterable
from dataclasses import replace

from .branching import branch_and_bound
from .capped import solve_capped
from .problem import Limit, Optimisation, Solution
from .program import solve_tables
from .terms import Selection


def solve(problem: Optimisation, starts: Iterable[Selection] = (), prove: bool = True) -> Solution | None:
    """None if nothing is found that is allowed. One of the `starts` must be under any ceiling and caps."""
    # A cap that the integer program cannot hold is checked afterwards, like a wide hold point.
    caps = [cap for cap in problem.caps if cap.is_tabulated and not problem.wide_terms]
    starts, unchecked = list(starts), replace(problem, checks=(), caps=caps)
    if caps:
        found = solve_capped(unchecked, starts, prove)
    elif not problem.wide_terms:
        found = solve_tables(unchecked, starts, prove)
    elif allowed := [start for start in starts if unchecked.allows(start)]:
        found = branch_and_bound(unchecked, allowed, prove)
    else:
        cheapest = solve_tables(Optimisation(problem.costs, problem.limits, budget=problem.budget))
        found = cheapest and branch_and_bound(unchecked, [cheapest.selection], prove)
    if found is None or problem.is_lawful(found.selection):
        return found
    allowed = [start for start in starts if problem.allows(start)]
    # A start that passes the checks may break a limit, which the actions that no check reads can mend.
    passing = (start for start in starts if all(term.at(start) <= most for term, most in problem.checks))
    if not allowed and (start := next(passing, None)) is not None:
        pins = (Limit({(name, start.get(name, 0)): -1}, -1) for term, _ in problem.checks for name in term.actions)
        if pinned := solve(unchecked.with_limits(*pins), starts, prove=False):
            allowed = [pinned.selection] if problem.allows(pinned.selection) else []
    if not allowed:
        return None
    return Solution(_towards(problem, min(allowed, key=problem.objective), found.selection), False, found.bound)


def _towards(problem: Optimisation, selection: Selection, goal: Selection) -> Selection:
    """Moves towards a `goal` that fails a check, one action at a time, while each move is allowed and helps."""
    while True:
        trials = [
            {name: level for name, level in {**selection, action: goal.get(action, 0)}.items() if level}
            for action in problem.costs
            if selection.get(action) != goal.get(action)
        ]
        now = problem.objective(selection)
        better = sorted((trial for trial in trials if problem.objective(trial) < now), key=problem.objective)
        if (step := next(filter(problem.allows, better), None)) is None:
            return selection
        selection = step
