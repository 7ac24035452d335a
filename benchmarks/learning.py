"""Learning from simulated HDD firms; and, given the folder of public records, from real ones.

python benchmarks/learning.py [FOLDER]

Every chance of ours is an assessment's, by a model that training wrote. The seeds were not used in setting anything.
"""

import os
import sys
from dataclasses import replace
from pathlib import Path

import borewise
import numpy as np
import pandas as pd
from borewise.data.tables.table import read_table
from borewise.engine.assessing.route import assess_route
from borewise.engine.case import Adviser, Case
from borewise.knowledge.evaluation.columns import Columns
from borewise.knowledge.loader import load_pack
from borewise.models.cohort import simulate_records
from borewise.models.learning.records import Records
from borewise.models.learning.training import train
from borewise.models.learning.trees import splits
from borewise.models.prior import calibrated, knowledge_model
from lightgbm import LGBMClassifier
from scipy.cluster.hierarchy import fclusterdata
from scipy.optimize import brentq
from scipy.special import expit, logit
from simulated import ADVISER, PACK, seconds, table
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupShuffleSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

FIRST_SEED = int(os.environ.get("FIRST_SEED", 1000))
FIRMS, JOBS, LATER_JOBS, FACTORS = 12, 30, 300, (0.2, 0.5, 1, 2, 3)
# What a firm's old files are likely to say of a job.
SPARSE = ["size", "pipe_diameter", "bore_length", "pipe_material", "obstacle", "ground", "uniform_sand"]
SPARSE += ["loose_granular_layer", "cobbles_or_boulders", "permeable_layer", "collapse_additives", "trial_bore"]
SLOPE_PACK = Path(__file__).parents[1] / "tests" / "scenarios" / "slope"
PLAIN = {
    "logistic": lambda: make_pipeline(
        FunctionTransformer(lambda x: np.log(x + 0.01)),
        SimpleImputer(),
        StandardScaler(),
        LogisticRegression(max_iter=999),
    ),
    "forest": lambda: RandomForestClassifier(300, random_state=0),
    "LightGBM": lambda: LGBMClassifier(verbosity=-1, n_jobs=1),
}


def part(jobs, rows):
    frames = {name: getattr(jobs, name) for name in ("names", "answers", "outcomes", "groups", "carried")}
    return replace(jobs, **{name: frame.iloc[rows] for name, frame in frames.items() if frame is not None})


def assessed(model, jobs):
    route = assess_route(Adviser(jobs.pack, model), jobs)
    return np.column_stack([route[event, "probability"] for event in jobs.outcomes if event in jobs.pack.events])


def firm(factor, scatter, seed):
    """Its true model: each event's rate on a typical job is so many times the shipped one, give or take."""
    rng, usual = np.random.default_rng(seed), ADVISER.typical
    rates, classifiers = {}, ADVISER.classifiers
    for event in sorted(PACK.events, key=PACK.graph.layers.__getitem__):
        own = float(usual.own(event).mean()) * factor * np.exp(rng.normal(-(scatter**2) / 2, scatter))
        added = sum(
            float((share * usual.exposed(event)).mean()) * rates[cause]
            for cause, share in PACK.caused_by[event].items()
        )
        rates[event] = added + min(own, 0.8 * float((usual.span(event) * usual.exposed(event)).mean()))
    return ADVISER.model.model_copy(update={"classifiers": _reaching(classifiers, rates)})


def _reaching(classifiers, rates):
    for event, rate in rates.items():
        try:
            classifiers = calibrated(Columns(PACK, {}), classifiers, {event: rate})
        except borewise.InputError:
            continue
    return classifiers


def sparse(truth, count, seed):
    jobs = simulate_records(PACK, max(count, 256), seed, truth.classifiers)
    return part(replace(jobs, answers=jobs.answers[SPARSE]), np.arange(count))


def on_simulated_firms():
    print(
        "| Firm's rates | Ours ÷ the truth: median, least, most | Within 0.7 to 1.4 | Its own 30 jobs within that | ",
        end="",
    )
    print("Brier over the best possible: shipped, one factor, ours |")
    for scatter, factor in [*((0, item) for item in FACTORS), (0.6, 0.5), (0.6, 2)]:
        found = []
        for seed in range(FIRST_SEED, FIRST_SEED + FIRMS):
            truth = firm(factor, scatter, seed)
            past, later = sparse(truth, JOBS, seed), sparse(truth, LATER_JOBS, seed + 500)
            true, usual, ours = (
                assessed(model, later) for model in (truth, ADVISER.model, train(Records(past), ADVISER.model).model)
            )
            before, cases = logit(assessed(ADVISER.model, past)), past.outcomes.to_numpy().sum()
            shift = brentq(lambda shift: expit(before + shift).sum() - max(cases, 0.5), -9, 9)  # noqa: B023
            # The Brier score to be expected, which has none of the noise of the later jobs' luck.
            briers = [
                ((chance - true) ** 2 + true * (1 - true)).mean()
                for chance in (true, usual, expit(logit(usual) + shift), ours)
            ]
            found.append(
                [ours.sum() / true.sum(), cases / assessed(truth, past).sum(), *np.divide(briers[1:], briers[0]) - 1]
            )
        ratios, raw, *excess = np.transpose(found)
        within = [f"{((ratio >= 0.7) & (ratio <= 1.4)).sum()} of {FIRMS}" for ratio in (ratios, raw)]
        spread = ", ".join(f"{ratio:.2f}" for ratio in (np.median(ratios), ratios.min(), ratios.max()))
        name = f"× {factor}{', differing by event' * bool(scatter)}"
        print(
            "|",
            " | ".join([name, spread, *within, ", ".join(f"{item.mean():+.1%}" for item in excess)]),
            "|",
            flush=True,
        )


def real_records(folder):
    for name in ("slopes", "squeezing", "rockburst", "stopes"):
        pack = load_pack(str(SLOPE_PACK) if name == "slopes" else "rock")
        records = Records(read_table(folder / f"{name}.csv", pack))
        yield name, records, knowledge_model(pack)


def kept_together(name, records):
    """The slopes name no site, and many are variations on one. Those within half a standard deviation are a group."""
    if name != "slopes":
        return records.blocks()
    return fclusterdata(StandardScaler().fit_transform(records.table.answers), 0.5, "distance")


def with_few_records(name, records, prior):
    jobs, blocks, rng = records.table, kept_together(name, records), np.random.default_rng(FIRST_SEED)
    outcome, briers = records.outcome(records.events[0]), []
    for learn, test in GroupShuffleSplit(40, test_size=0.3, random_state=FIRST_SEED).split(blocks, groups=blocks):
        models = [train(Records(part(jobs, rng.permutation(learn)[:count])), prior).model for count in (15, None)]
        briers.append(
            [((assessed(model, part(jobs, test))[:, 0] - outcome[test]) ** 2).mean() for model in (prior, *models)]
        )
    alone, few, every = np.mean(briers, axis=0)
    print(
        f"{name}, Brier: the prior alone {alone:.3f}; 15 records {few:.3f} ({few / alone - 1:+.1%}); "
        f"all {every:.3f} ({every / alone - 1:+.1%})",
        flush=True,
    )


def with_all_records(name, records, prior):
    jobs, blocks, event = records.table, kept_together(name, records), records.events[0]
    inputs, tasks = jobs.answers.to_numpy(float), {"yes or no": records.outcome(event)}
    if np.isfinite(records.severity(event)).all():
        tasks["classes"] = records.severity(event)
    areas = {(task, model): [] for task in tasks for model in ("prior", "borewise", *PLAIN)}
    for seed in range(FIRST_SEED, FIRST_SEED + 5):
        chances = {key: np.zeros((len(jobs), len(set(tasks[key[0]])))) for key in areas}
        for learn, test in splits(blocks, 5, seed):
            model = train(Records(part(jobs, learn)), prior).model
            for key, item in (("prior", prior), ("borewise", model)):
                chance = assessed(item, part(jobs, test))
                chances["yes or no", key][test] = np.hstack([1 - chance, chance])
            if grading := model.classifiers[event].grading:
                adviser = Adviser(jobs.pack, model)
                chances["classes", "borewise"][test] = [
                    grading.chances(Case(adviser, jobs.project(row)).filled) for row in test
                ]
            for (task, outcome), (key, plain) in ((item, other) for item in tasks.items() for other in PLAIN.items()):
                chances[task, key][test] = (
                    plain().fit(pd.DataFrame(inputs[learn]), outcome[learn]).predict_proba(pd.DataFrame(inputs[test]))
                )
        for (task, key), chance in chances.items():
            areas[task, key].append(
                np.mean([roc_auc_score(tasks[task] == at, item) for at, item in enumerate(chance.T)])
            )
    for task in tasks:
        found = (
            f"{key} {np.mean(area):.3f}" for (item, key), area in areas.items() if item == task and np.mean(area) != 0.5
        )
        print(f"{name}, {task}, AUC over {len(set(blocks))} groups: {', '.join(found)}", flush=True)


def main():
    for count in (133, 5000):
        jobs = table(count, 0.9)
        print(f"training on {count:,} records: {seconds(lambda jobs=jobs: train(Records(jobs), ADVISER.model)):.1f} s")
    on_simulated_firms()


if __name__ == "__main__":
    for found in real_records(Path(sys.argv[1])) if sys.argv[1:] else ():
        with_all_records(*found)
        with_few_records(*found)
    if not sys.argv[1:]:
        main()
