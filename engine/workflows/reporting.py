"""What a document for one crossing, or for a route, is written from."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

import pandas as pd

from ...data.progress import Progress
from ...data.tables.table import Table
from ...knowledge.problems import Argument, listed, quoted, refusal
from ..assessing.route import assess_route
from ..case import Adviser, Case
from ..handover.dossier import KINDS, Dossier
from ..handover.route_review import RouteReview
from .alternatives import other_ways
from .options import PlanOptions
from .planning import plan_crossing
from .route_planning import share_budget
from .tendering import weigh_bids

# A longer route is reported without a plan, unless a budget is given.
MOST_PLANNED = 200
MOST_REPORTED = 20_000


def gather_dossier(
    case: Case, kind: str = "full", bids: Sequence[str | Path] = (), **options: Unpack[PlanOptions]
) -> Dossier:
    if kind not in KINDS:
        raise refusal(Argument("kind"), f"{quoted(kind)} is not a kind of report.", f"Choose {listed(KINDS, 'or')}.")
    if kind == "release-plan" and not case.pack.handover.release_plan:
        raise refusal(Argument("kind"), f"The {case.pack.header.id} pack has no release plan.", "Choose another kind.")
    if bids and kind != "full":
        raise refusal(Argument("bid"), "Only the full report holds the award.", "Leave out the kind, or the bids.")
    case = case.for_document()
    award = weigh_bids(case, bids) if bids else None
    plan = plan_crossing(case, **options)
    return Dossier(plan, award, None if kind in ("release-plan", "pre-bore") else other_ways(plan.before))


def award_dossier(case: Case, bids: Sequence[str | Path], encoding: str | None = None) -> Dossier:
    case = case.for_document()
    return Dossier(plan_crossing(case), weigh_bids(case, bids, encoding))


def review_route(
    adviser: Adviser, table: Table, progress: Progress | None = None, **options: Unpack[PlanOptions]
) -> RouteReview:
    if len(table) > MOST_REPORTED:
        cause = f"A report covers at most {MOST_REPORTED:,} crossings, and this table has {len(table):,}."
        raise refusal(table.source, cause, "Split the route, or rank it with `assess`.")
    is_planned = len(table) <= MOST_PLANNED or any(options.get(name) for name in ("budget", "target", "require"))
    portfolio = share_budget(adviser, table, progress, **options) if is_planned else None
    answers = pd.concat([table.names.reset_index(drop=True), table.readable()], axis=1).to_csv()
    route = replace(assess_route(adviser, table), medium="document")
    return RouteReview(route, portfolio, hashlib.sha256(answers.encode()).hexdigest()[:8])
