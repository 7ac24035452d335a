"""A bid applied to the site: its own answers, with each blank filled by the answer that is worst for it."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...data.bids import Bid
from ...data.projects.project import Answer
from ...knowledge.arrays import NOT_APPLICABLE
from ...knowledge.problems import InputError
from ..assessing.assessment import Assessment, assess
from ..case import Case
from .site import Trial, bidders_own, plausible_answers, rises, tender_of, without


@dataclass(frozen=True, eq=False)
class AppliedBid:
    bid: Bid
    # Its answers to the questions that are the bidder's to answer.
    answers: Mapping[str, float]
    # The answers that stand in for its blanks.
    assumed: Mapping[str, float]
    # With its own answers alone. Hold points are judged on this.
    stated: Assessment
    # With the blanks filled. The bid is priced on this.
    priced: Assessment
    # Its statements about the site that differ from the project's, and so are not used.
    ignored: Mapping[str, Answer]

    @cached_property
    def unanswered(self) -> list[str]:
        return [name for name in self.assumed if self.stated.case.known.scalar(name) != NOT_APPLICABLE]


def own_answers(site: Case, bid: Bid) -> dict[str, float]:
    own = bidders_own(site.pack, tender_of(site))
    return {name: value for name in own if isinstance(value := bid.answers.get(name), float) and not math.isnan(value)}


def alternatives(site: Case, bids: Sequence[Bid], put: Collection[str]) -> dict[str, list[float]]:
    """The answers that a bid might have given to each question, including those that its rivals gave."""
    blank, stated, given = without(site, list(put)), site.project.stated, [own_answers(site, bid) for bid in bids]
    found = {}
    for name in put:
        specified = stated.get(name)
        is_specified = name in tender_of(site).offers and isinstance(specified, float) and not math.isnan(specified)
        usual = [float(site.known.scalar(name))] if is_specified else plausible_answers(blank, name)
        values = (*usual, *(answers[name] for answers in given if name in answers))
        found[name] = sorted(set(filter(math.isfinite, values)))
    return {name: values for name, values in found.items() if values}


def apply_bid(site: Case, bid: Bid, choices: Mapping[str, list[float]]) -> AppliedBid:
    pack, tender, answers = site.pack, tender_of(site), own_answers(site, bid)
    project = site.project.with_answers({**answers, tender.price: bid.price})
    stated = site.with_project(replace(project, stored_unread=(*project.stored_unread, *bid.unread)))
    if problems := stated.project.contradictions():
        cause = "It does not fit the site."
        raise InputError(
            *(replace(problem, place=str(bid.path), cause=f"{cause} {problem.cause}") for problem in problems)
        )
    blanks = {name: values for name, values in choices.items() if name not in answers}
    assumed = {
        name: values[0] if pack.attributes[name].higher_is_better else values[-1] for name, values in blanks.items()
    }
    # One answer can open another question, or change which answer to it is worst, so search twice.
    if blanks:
        for _ in range(2):
            rise = rises(stated.with_answers(assumed), trials_of(blanks))
            assumed = {name: worst(name, [assumed[name], *values], rise) for name, values in blanks.items()}
    theirs, ours = bidders_own(pack, tender), site.project.stated
    ignored = {
        name: value
        for name, value in bid.answers.items()
        if name not in theirs and value == value and not _is_same(value, ours.get(name, site.known.scalar(name)))
    }
    return AppliedBid(bid, answers, assumed, assess(stated), assess(stated.with_answers(assumed)), ignored)


def trials_of(choices: Mapping[str, list[float]]) -> list[Trial]:
    return [(name, value) for name, values in choices.items() for value in values]


def worst(name: str, values: Sequence[float], rise: Mapping[Trial, float]) -> float:
    """The value that adds most to the expected loss; the first, if several tie."""
    return max(values, key=lambda value: round(rise[name, value], 2))


def _is_same(first: Answer, second: Answer) -> bool:
    if isinstance(first, tuple) or isinstance(second, tuple):
        return first == second
    return math.isclose(first, second, rel_tol=1e-3)
