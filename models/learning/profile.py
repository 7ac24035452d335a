"""A first look at a set of records: what is there, what is missing, and what would mislead a model."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA

from ...knowledge.arrays import NOT_APPLICABLE
from ...knowledge.catalogue import PHASE
from ...knowledge.conditions import names_in
from ...knowledge.formulas import Array
from ..published.paper import HIGH_CORRELATION, PaperPreprocessing
from .records import Records

MIN_PAIRS = 10
LEAK = 0.98  # as an AUC
FEW = 8  # kinds of value
OUTLIER = 3.5  # standard deviations from the centre, over the three components


@dataclass(frozen=True)
class Correlation:
    first: str
    second: str
    r: float
    rows: int
    likely_chance: bool


@dataclass(frozen=True)
class Leak:
    column: str
    event: str
    how: str


@dataclass(frozen=True, eq=False)
class Profile:
    records: Records
    # Occurred, did not, and blank.
    counts: dict[str, tuple[int, int, int]]
    missing: dict[str, float]
    absent: list[str]
    correlations: list[Correlation]
    components: Array
    explained: list[float]
    outliers: list[int]
    leaks: list[Leak]


def profile(records: Records) -> Profile:
    pack, answers = records.pack, records.answers
    outcomes = {event: records.outcome(event) for event in records.events}
    components, explained = _principal_components(records)
    distance = np.linalg.norm(components / (components.std(axis=0) + 1e-9), axis=1)
    blank = (answers.isna().sum() / (answers != NOT_APPLICABLE).sum().clip(lower=1)).sort_values(
        ascending=False, kind="stable"
    )
    return Profile(
        records,
        counts={
            event: (int((seen == 1).sum()), int((seen == 0).sum()), int(np.isnan(seen).sum()))
            for event, seen in outcomes.items()
        },
        missing={str(name): round(share, 4) for name, share in blank.items() if share},
        absent=[name for name, item in pack.attributes.items() if item.asked and name not in answers],
        correlations=sorted(_correlations(records), key=lambda found: -abs(found.r)),
        components=components,
        explained=explained,
        outliers=[int(row) for row in np.argsort(-distance, kind="stable") if distance[row] > OUTLIER],
        leaks=list(_leaks(records)),
    )


def _principal_components(records: Records) -> tuple[Array, list[float]]:
    inputs = PaperPreprocessing(records.pack).fit(records.answers).transform(records.answers)
    components = np.zeros((len(records), 3))
    if not np.ptp(inputs, axis=0).any():
        return components, []
    pca = PCA(min(3, *inputs.shape), svd_solver="full").fit(inputs)
    components[:, : pca.n_components_] = pca.transform(inputs)
    return components, pca.explained_variance_ratio_.round(4).tolist()


def _correlations(records: Records) -> Iterator[Correlation]:
    pack = records.pack
    columns: dict[str, Any] = {}
    for name, values in records.answers.where(np.isfinite(records.answers)).items():
        choices = pack.attributes[str(name)].choices
        columns |= {f"{name}={choice}": (values == at).where(values.notna()) for at, choice in enumerate(choices)} or {
            str(name): values
        }
    frame = pd.DataFrame(columns | {event: pd.Series(records.outcome(event)) for event in records.events}).astype(float)
    matrix = frame.corr(min_periods=min(MIN_PAIRS, max(len(frame), 3))).to_numpy()
    for one, other in np.argwhere(np.triu(np.abs(np.nan_to_num(matrix)) > HIGH_CORRELATION, 1)):
        first, second = frame.columns[one], frame.columns[other]
        start, end = first.partition("=")[0], second.partition("=")[0]
        if start != end:
            linked = end in pack.graph.affects(start) or start in pack.graph.affects(end)
            rows = int((frame[first].notna() & frame[second].notna()).sum())
            yield Correlation(first, second, round(float(matrix[one, other]), 3), rows, not linked)


def _leaks(records: Records) -> Iterator[Leak]:
    pack, table = records.pack, records.table
    own = table.carried.loc[:, table.carried.columns.isin(list(table.unrecognised))]
    columns = [(str(name), _as_numbers(values)) for name, values in own.items()]
    columns += [(str(name), values.to_numpy()) for name, values in records.answers.items()]
    for name, values in columns:
        for event in records.events:
            outcome = records.outcome(event)
            # Whether an answer applies follows from other answers, so that is no leak.
            rows = np.isfinite(outcome) & (values != NOT_APPLICABLE)
            if how := gives_away(values[rows], outcome[rows]):
                yield Leak(name, event, how)
    for name in (
        name for name in map(str, table.answers) if name in pack.attributes and table.answers[name].notna().any()
    ):
        if PHASE in names_in(pack.attributes[name].applies):
            moved = [event for event in pack.graph.events_moved(name) if event in records.events]
            yield from (Leak(name, event, "it is known only once work has begun") for event in moved[:1])


def _as_numbers(cells: "pd.Series[Any]") -> Array:
    """Numbers as they are, and any other text by a code of its own."""
    texts = cells.astype(str).str.strip().str.lower()
    numbers = pd.to_numeric(texts, errors="coerce")
    if numbers.notna().sum() == (texts != "").sum():
        return np.asarray(numbers, float)
    return np.where(texts == "", np.nan, pd.factorize(texts)[0] if texts.nunique() <= FEW else 0)


def gives_away(values: Array, outcome: Array) -> str:
    given = ~np.isnan(values)
    if _separates(given.astype(float), outcome):
        return "it is filled in for only one outcome"
    codes: Any
    kinds, codes = np.unique(values[given], return_inverse=True)
    if kinds.size <= min(FEW, given.sum() // 4):
        codes = (np.bincount(codes, outcome[given]) / np.bincount(codes))[codes] if kinds.size else codes
    return "its value all but gives the outcome" if _separates(codes, outcome[given]) else ""


def _separates(scores: Any, outcome: Array) -> bool:
    hits, misses = scores[outcome == 1], np.sort(scores[outcome == 0])
    if len(outcome) < 2 * MIN_PAIRS or min(hits.size, misses.size) < 4:
        return False
    auc = (np.searchsorted(misses, hits, "left") + np.searchsorted(misses, hits, "right")).mean() / 2 / misses.size
    return bool(max(auc, 1 - auc) >= LEAK)
