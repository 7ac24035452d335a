"""The planner against brute force, greedy choice and fixing the top risks first; and how long it takes."""

import random
import tempfile
import time
from dataclasses import replace
from itertools import product
from statistics import mean, median

import numpy as np
from borewise.engine.actions import options_for
from borewise.engine.planning.planner import plan
from borewise.engine.planning.request import Request
from borewise.engine.planning.terms import value_of
from borewise.engine.risk import forecasts
from borewise.knowledge.arrays import TRUE
from borewise.knowledge.evaluation.implications import conflicts
from borewise.knowledge.findings import Finding
from borewise.views.json.plan import plan_json
from simulated import ADVISER, PACK, cases, seconds
from wide_pack import wide_case

CASES, MOST_ACTIONS, WHOLE_PACK, WIDE_PACKS = 200, 14, 20, 6


def brute_force(case, steps, prerequisites, budget):
    """Every lawful combination within the budget, assessed as a row of a table. It uses none of the planner."""
    rows = []
    for taken in product((False, True), repeat=len(steps)):
        chosen = {step.action.id: step for step, take in zip(steps, taken, strict=True) if take}
        sets = [pair for step in chosen.values() for pair in step.sets.items()]
        lawful = all(
            set(prerequisites(name)) <= chosen.keys() and chosen.keys().isdisjoint(step.action.excludes)
            for name, step in chosen.items()
        )
        if lawful and len(set(sets)) == len(dict(sets)) and sum(step.cost for step in chosen.values()) <= budget:
            rows.append(dict(sets))
    best, names = np.inf, {name for step in steps for name in step.sets}
    forecasts.expected_loss(case.joint)
    for start in range(0, len(rows), 256):
        changes = {
            name: np.array(
                [[row.get(name, np.asarray(case.given.get(name, np.nan)).item())] for row in rows[start : start + 256]]
            )
            for name in names
        }
        loss = forecasts.expected_loss(case.joint.changed(changes))
        for _, truth in conflicts(PACK, case.project.stated | changes):
            loss = np.where(truth[..., 0] == TRUE, np.inf, loss)
        best = min(best, loss.min())
    return best


def against_brute_force():
    rng, equal, sizes = random.Random(0), 0, []
    remedies = set(PACK.graph.actions_upstream(PACK.hold_points))
    for case in cases(CASES, np.linspace(0.1, 1, CASES)):
        options = options_for(case)
        events = rng.sample(["stuck_pipe", "fluid_release", "legal_trouble", "equipment_downtime"], 2)
        near = [name for name in PACK.graph.actions_upstream(events) if name in options.steps and name not in remedies]
        for name in set(options.steps) - set(rng.sample(near, min(len(near), rng.randint(8, MOST_ACTIONS)))):
            if name in options.steps:
                options.close(name, Finding("actions.forbidden"))
        steps = [found[0] for found in options.steps.values()]
        budget = rng.uniform(0.1, 0.6) * sum(step.cost for step in steps)
        found = plan(case, Request(budget, spend_all=True, forbid=tuple(PACK.actions.keys() - options.steps.keys())))
        equal += bool(
            found.optimal
            and np.isclose(found.expected_loss, brute_force(case, steps, options.prerequisites, budget), rtol=1e-6)
        )
        sizes.append(len(steps))
    print(f"equal to brute force in {equal} of {CASES} cases, of {min(sizes)} to {max(sizes)} actions", flush=True)


def greedy(best, tables, choice):
    """Adds the action, with its prerequisites, that saves the most of `tables` for its cost, while any fits."""
    problem, options = best.problem, best.search.options

    def with_prerequisites(choice, name):
        for other in options.prerequisites(name):
            choice = with_prerequisites(choice, other)
        return {name: 1} | choice

    while True:
        now = value_of(tables, choice)
        trials = [with_prerequisites(choice, name) for name in options.steps if name not in choice]
        returns = [
            ((now - value_of(tables, trial)) / (problem.cost(trial) - problem.cost(choice) + 1e-9), trial)
            for trial in trials
        ]
        useful = (
            trial for gain, trial in sorted(returns, key=lambda found: -found[0]) if gain > 0 and problem.allows(trial)
        )
        if (better := next(useful, None)) is None:
            return choice
        choice = better


def on_the_whole_pack():
    times, gains, proved = (
        {"plan": [], "plan with runners-up, robustness and contingency": [], "frontier": []},
        {"greedy": [], "top risks first": []},
        0,
    )
    for case in cases(WHOLE_PACK, np.linspace(0.1, 1, WHOLE_PACK), seed=8):
        free = plan(case)
        least = free.problem.cost(free.search.baseline.cheapest)
        request = Request(least + max(0.6 * (free.cost - least), 0.02 * free.before.expected_loss), spend_all=True)
        for name, work in zip(times, (lambda best: best.after, plan_json, lambda best: best.frontier), strict=True):
            times[name].append(
                seconds(
                    lambda work=work, case=case, request=request: work(plan(replace(case, adviser=ADVISER), request))
                )
            )
        best = plan(case, request)
        proved += best.optimal
        start = top_first = best.search.baseline.cheapest
        for risk in best.before.ranked:
            top_first = greedy(best, best.search.tabulator.losses[risk.id], top_first)
        for name, choice in zip(gains, (greedy(best, best.problem.terms, start), top_first), strict=True):
            saved = best.loss_under(start) - best.expected_loss
            gains[name].append((best.loss_under(choice) - best.expected_loss) / saved if saved else 0)
    for name, found in times.items():
        print(f"{name}: median {median(found):.2f} s, longest {max(found):.2f} s")
    print(f"proved optimal in {proved} of {WHOLE_PACK}")
    for name, found in gains.items():
        print(f"{name} misses {mean(found):.1%} of the optimum's saving on average, and {max(found):.1%} at worst")


def on_a_wide_pack():
    """200 actions, 30 of them on one event: with no budget, and with half of what that plan spends."""
    alone, whole, gaps = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(WIDE_PACKS):
            case, request = wide_case(folder, seed, answered=(1, 0.6)[seed % 2]), Request()
            for _ in range(2):
                start = time.perf_counter()
                best = plan(case, request)
                alone.append(time.perf_counter() - start)
                whole.append(alone[-1] + seconds(best.finish))
                gaps.append(best.gap)
                request = Request(best.cost / 2, spend_all=True)
    print(f"200 actions: median {median(alone):.1f} s, or {median(whole):.1f} s with runners-up and robustness")
    print(f"their gap: median {median(gaps):.2%}, widest {max(gaps):.2%}")


def main():
    on_a_wide_pack()
    against_brute_force()
    on_the_whole_pack()
