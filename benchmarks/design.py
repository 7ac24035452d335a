"""`design` on seeded sites, against a grid search and against a path drawn by rule of thumb."""

import statistics
import sys
import time
from collections.abc import Iterable, Mapping
from itertools import product

import borewise
import numpy as np
from borewise.engine.design.designer import Outcome, design
from borewise.engine.design.site import Site
from borewise.engine.design.trials import Tester, Trial
from borewise.knowledge.designs import Space
from sites import site

# The search was tuned on seeds below 110.
SEEDS = range(110, 140)
WITHIN, SECONDS = 0.01, 10
PATH = {"entry_chainage": 5, "trial_exit": 5, "max_depth": 12, "trial_entry_slope": 3, "trial_exit_slope": 3}
CURVES = ("trial_entry_width", "trial_exit_width")


def spread(values: np.ndarray, count: int) -> list[float]:
    return sorted({float(values[at]) for at in np.linspace(0, values.size - 1, count).round().astype(int)})


def near(values: np.ndarray, centre: float, share: float, count: int) -> list[float]:
    at, reach = int(np.abs(values - centre).argmin()), max(round(share * values.size), 1)
    return spread(values[max(at - reach, 0) : at + reach + 1], count)


def best_on(test: Tester, base: Mapping[str, float], grid: Mapping[str, Iterable[float]]) -> Trial:
    points = [{**base, **dict(zip(grid, values, strict=True))} for values in product(*grid.values())]
    trials = [trial for at in range(0, len(points), 400) for trial in test(points[at : at + 400])]
    return min(trials, key=lambda trial: (trial.unpassed, trial.shortfall, sum(trial.short.values()), trial.total))


def grid_search(at: Site) -> tuple[Trial, int]:
    """The whole grid is too large, so it is taken by turns: every path, all pipes, muds and rigs, nearby paths."""
    test = Tester(at, at.spaces())

    def coarse(space: Space) -> Trial:
        values = {axis.name: axis.values for axis in space.axes}
        base = space.mode | {name: float(item[0]) for name, item in values.items()}
        base |= {"mud_yield_point": 7.0, "rig_pull": float(values["rig_pull"][-1])}
        base["wall_thickness"] = float(values["wall_thickness"][:4][-1])
        return best_on(test, base, {name: spread(values[name], count) for name, count in PATH.items()})

    best = None
    for found in sorted(map(coarse, test.spaces), key=lambda trial: (len(trial.short), trial.total))[:2]:
        values = {axis.name: axis.values for axis in test.space_of(found).axes}
        plant = {name: item[:5].tolist() for name, item in values.items() if name not in (*PATH, *CURVES)}
        plant |= {"casing_length": plant["casing_length"][:2]} if "casing_length" in plant else {}
        for share in (0.15, 0.04):
            found = best_on(test, found.values, plant)
            grid = {
                name: near(values[name], found.values[name], share, 7 if name == "max_depth" else 3) for name in PATH
            }
            found = best_on(test, found.values, grid | dict.fromkeys(CURVES, (0.0, 0.9)))
        best = min(best or found, found, key=lambda trial: (len(trial.short), trial.total))
    assert best
    return best, len(test.tried)


def rule_of_thumb(answers: dict, outcome: Outcome) -> float | None:
    """12° and 10°, the customary radius, and 3 m more than the usual cover. The rest is left to design."""
    assert outcome.best
    bed = max(row["depth"] for row in answers["ground_surface"])
    depth = bed + max(feature.wanted_cover or 0 for feature in outcome.best.after.features) + 3
    radius = outcome.site.known.scalar("tightest_tried")
    # Its curves have to fit, with some straight before them.
    depth = max(depth, radius * (1 - np.cos(np.radians(12))) + 4.5)
    path = {"max_depth": depth, "bend_radius": radius}
    found = design(borewise.load(answers | path | {"entry_angle": 12, "exit_angle": 10}), alternatives=False)
    return found.best.trial.total if found.best and not found.conditions else None


def main(seeds: Iterable[int] = SEEDS) -> None:
    borewise.assess(borewise.load({}))
    times, excesses, savings, counts, failed = [], [], [], [], 0
    for seed in seeds:
        case, start = borewise.load(answers := site(seed)), time.perf_counter()
        outcome = borewise.design(case)
        times.append(time.perf_counter() - start)
        grid, count = grid_search(outcome.site)
        counts.append(count)
        if not outcome.best or not grid.passes:
            print(f"site {seed}: design passes: {outcome.feasible}; the grid passes: {grid.passes}", flush=True)
            continue
        found = outcome.best.trial
        # One that gives up a preferred limit is not to be set beside one that keeps it.
        excess = (
            found.total / grid.total - 1
            if len(found.short) == len(grid.short)
            else np.inf * (len(found.short) - len(grid.short))
        )
        excesses.append(excess)
        if thumb := rule_of_thumb(answers, outcome):
            savings.append(1 - found.total / thumb)
        failed += not thumb
        print(f"site {seed}: {times[-1]:.1f} s, {excess:+.2%} on the grid", end="")
        print(f", {savings[-1]:.1%} under the rule of thumb" if thumb else ", and the rule of thumb fails", flush=True)
    within, median = sum(excess <= WITHIN for excess in excesses), statistics.median(times)
    print(f"Within {WITHIN:.0%} of the grid on {within} of {len(excesses)} sites: ", end="")
    print(f"median {statistics.median(excesses):+.2%}, worst {max(excesses):+.2%}")
    print(f"The grid tried a median of {statistics.median(counts):,.0f} designs.")
    met = "met" if median < SECONDS else "missed"
    print(f"Time: median {median:.1f} s (target {SECONDS} s: {met}), worst {max(times):.1f} s")
    print(f"The rule of thumb fails a limit on {failed} sites. On the other {len(savings)}, design saves ", end="")
    print(f"a median of {statistics.median(savings):.0%} ({min(savings):.0%} to {max(savings):.0%}).")


if __name__ == "__main__":
    main(range(*map(int, sys.argv[1:])) if sys.argv[1:] else SEEDS)
