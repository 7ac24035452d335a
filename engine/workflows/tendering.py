"""A questionnaire for bidders, and the award."""

from collections.abc import Sequence
from pathlib import Path

from ...data.bids import Bid, read_bid
from ...knowledge.problems import Argument, InputError, Problem, refusal
from ..case import Case
from ..tender.award import Award, award
from ..tender.questionnaire import Questionnaire, questionnaire
from ..tender.site import tender_of

MOST_BIDS = 30


def draft_questionnaire(case: Case) -> Questionnaire:
    return questionnaire(case.for_document())


def weigh_bids(case: Case, paths: Sequence[str | Path], encoding: str | None = None) -> Award:
    tender, bids, problems = tender_of(case), dict[Path, Bid](), list[Problem]()
    if not 0 < len(paths) <= MOST_BIDS:
        raise refusal(Argument("bids"), f"A tender takes from 1 to {MOST_BIDS} bids, and {len(paths)} are given.")
    for path in map(Path, paths):
        try:
            if path.resolve() in bids:
                raise refusal(path, "This bid is given twice.", "Give it once.")
            bids[path.resolve()] = read_bid(path, case.project.pack, tender, case.adviser.company.dialect, encoding)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return award(case, list(bids.values()))
