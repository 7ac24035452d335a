"""A retrained published model, as sections."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...knowledge.evaluation.calculation import unit_of
from ...knowledge.pack import Pack
from ...knowledge.problems import listed
from ...knowledge.writing.display import figures, percent
from ...knowledge.writing.phrases import in_sentence
from ...models.published.studies import NetworkStudy
from .evaluation import UNDEFINED
from .sections import Plot, Section

if TYPE_CHECKING:
    from ...models.published.bayes import BayesStudy


def study_sections(pack: Pack, result: "NetworkStudy | BayesStudy", source: object) -> Iterator[Section]:
    origin = (
        f"Trained on {result.runs:,} of your runs, in {source}."
        if source
        else f"Trained on {result.runs:,} simulated runs. {result.study.note}"
    )
    yield Section(result.study.label, [origin, "No assessment uses this model."])
    yield from _network(pack, result) if isinstance(result, NetworkStudy) else _bayes(pack, result)


def _share(value: float) -> str:
    return f"{value:.1%}" if math.isfinite(value) else UNDEFINED


def _network(pack: Pack, result: NetworkStudy) -> Iterator[Section]:
    rows = [
        [
            f"{pack.label(str(name))}, {unit_of(pack, str(name))}".rstrip(", "),
            f"{row.r2:.3f}",
            figures(row.rmse),
            figures(row.mae),
            _share(row.median_relative),
        ]
        for name, row in result.errors.iterrows()
    ]
    yield Section(
        f"Errors on {result.tested_on:,} runs held out",
        headers=["Output", ">R²", ">RMSE", ">MAE", ">Median relative"],
        rows=rows,
    )
    tables = {">Olden": result.olden, ">Permutation": result.permutation}
    tables |= {} if result.published is None else {">The paper's Olden": result.published}
    for output in result.study.outputs:
        rows = [
            [pack.label(name), *(_share(table[output].get(name, math.nan)) for table in tables.values())]
            for name in result.permutation[output].sort_values(ascending=False).index
        ]
        yield Section(f"Importance for {in_sentence(pack.label(output))}", headers=["Input", *tables], rows=rows)


def _bayes(pack: Pack, result: "BayesStudy") -> Iterator[Section]:
    about = f"Accuracy {percent(result.accuracy)}, against {percent(result.majority)} for the commonest class alone."
    rows = [[name, UNDEFINED if auc is None else f"{auc:.3f}"] for name, auc in result.auc.items()]
    yield Section(
        "10-fold cross-validation",
        [about],
        ["Class", ">AUC"],
        rows,
        [Plot("ROC", "False alarms", "Recall", result.roc, diagonal=True)],
    )
    yield Section("Arcs added to naive Bayes", [listed([f"{parent} → {child}" for parent, child in result.arcs]) + "."])
    rows = [
        [f"and {in_sentence(pack.label(name))}" if name else "No evidence", *map(percent, belief)]
        for name, belief in result.beliefs.items()
    ]
    outside = [f"Outside what the model was fitted on: {listed(result.outside)}."] if result.outside else []
    hint = ["Add evidence with --given KEY=VALUE, for any of the inputs."] if len(rows) == 1 else []
    yield Section("Belief", outside + hint, ["Given", *(f">{name}" for name in result.study.classes)], rows)
