"""The site as every bidder gets it, and what another answer would do to its loss."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ...knowledge.arrays import UNKNOWN
from ...knowledge.evaluation.implications import with_implications
from ...knowledge.pack import Pack
from ...knowledge.problems import refusal
from ...knowledge.schema import Tender
from ..case import Case
from ..interview.questions import likely_answers
from ..risk import forecasts

Trial = tuple[str, float]


def tender_of(case: Case) -> Tender:
    if case.pack.tender is None:
        cause = f"The {case.pack.header.id} pack does not say what a bidder answers for."
        raise refusal(case.project.path or case.project.name, cause, "Use a project of the hdd pack.")
    return case.pack.tender


def bidders_own(pack: Pack, tender: Tender) -> list[str]:
    return [name for name, item in pack.attributes.items() if item.follows == tender.trait or name in tender.offers]


def as_tendered(case: Case) -> Case:
    """The site without any one firm's answers or price. Safeguards that hold points read stay, as terms."""
    pack, tender = case.pack, tender_of(case)
    stated = case.project.stated
    terms = [name for name in pack.guarded if stated.get(name) == pack.attributes[name].higher_is_better]
    firms = (name for name in bidders_own(pack, tender) if name not in tender.offers and name not in terms)
    project = without(case, [*firms, tender.price]).project
    return case.with_project(replace(project, phase=max(project.phase, pack.header.phases.index(tender.phase))))


def without(case: Case, names: Sequence[str]) -> Case:
    project = case.project.with_answers(dict.fromkeys(names, UNKNOWN))
    kept = {name: value for name, value in project.answers.items() if name not in names}
    return case.with_project(replace(project, answers=kept))


def plausible_answers(case: Case, name: str) -> list[float]:
    """For a question that the case leaves unanswered: every choice, or a spread of numbers."""
    attribute = case.pack.attributes[name]
    if attribute.type in ("boolean", "choice"):
        return [*map(float, range(len(attribute.choices) or 2))]
    return sorted({float(f"{value:.3g}") for value in likely_answers(case, attribute)[0]})


def rises(case: Case, trials: Sequence[Trial]) -> Mapping[Trial, float]:
    """What each answer alone would add to the expected loss. All are tried in one evaluation."""
    given, count = dict(case.project.stated), len(trials) + 1
    columns = {name: np.full((count, 1), given.get(name, math.nan)) for name, _ in trials}
    for row, (name, value) in enumerate(trials):
        columns[name][row] = value
    joint = case.adviser.joint(with_implications(case.adviser.pack, {**given, **columns})[0])
    losses = np.broadcast_to(forecasts.expected_loss(joint), count)
    return {trial: float(loss - losses[-1]) for trial, loss in zip(trials, losses[:-1], strict=True)}
