"""All that the documents for one crossing draw on."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args

from ...data.history import Revision, read_history
from ...data.migrations import migrated
from ...knowledge.charts import Chart
from ...knowledge.drawings import Listing
from ...knowledge.evaluation.calculation import DesignCalculation
from ...knowledge.evaluation.columns import Columns
from ..assessing.assessment import Assessment
from ..assessing.likely import likely_range
from ..case import Case
from ..methods.candidates import on_request, unmet_needs
from ..methods.comparison import Methods, compare_methods
from ..planning.planner import Plan
from ..planning.register import Entry, register
from ..tender.award import Award
from ..tracking.standing import Standing, standing_of

Kind = Literal["full", "summary", "feasibility", "release-plan", "pre-bore"]
KINDS: tuple[Kind, ...] = get_args(Kind)
# A job's value is vague if its likely range spans this factor.
VAGUE_RATIO = 4


@dataclass(frozen=True, eq=False)
class Dossier:
    plan: Plan
    award: Award | None = None
    # The comparison of methods, where the assessment itself calls for one.
    other_ways: Methods | None = None

    @property
    def now(self) -> Assessment:
        return self.plan.before

    @property
    def case(self) -> Case:
        return self.plan.search.case

    @cached_property
    def entries(self) -> list[Entry]:
        return register(self.plan)

    @cached_property
    def standing(self) -> Standing:
        return standing_of(self.now, self.plan.request.today)

    @property
    def job_value(self) -> float:
        return float(self.case.filled[self.case.pack.header.job_value].mean())

    @property
    def value_is_vague(self) -> bool:
        low, high = likely_range(self.case, self.case.pack.header.job_value) or (0, 1)
        return high > VAGUE_RATIO * low

    @cached_property
    def last_revision(self) -> Revision | None:
        revisions = read_history(self.case.project.path).revisions if self.case.project.path else []
        return revisions[-1] if revisions else None

    @cached_property
    def is_recorded(self) -> bool:
        """Whether the last revision is whole, and holds the project as it now stands."""
        last = self.last_revision
        return bool(last and not last.fault and migrated(last.content["project"]) == self._content)

    @cached_property
    def _content(self) -> Any:
        return json.loads(json.dumps(self.case.project.content()))

    @property
    def fingerprint(self) -> str:
        """A short hash of the project, which shows whether two documents rest on the same answers."""
        return hashlib.sha256(json.dumps(self._content, sort_keys=True).encode()).hexdigest()[:8]

    @cached_property
    def methods(self) -> Methods | None:
        """None once work has begun, or if too little is known to compare them."""
        case = self.case
        if not (case.pack.choice and self.now.is_planning) or unmet_needs(case):
            return None
        return self.other_ways or compare_methods(case)

    @cached_property
    def section(self) -> Chart | None:
        return next(iter(self.now.charts or self.charts(self.case.pack.handover.sketch)), None)

    def charts(self, quantity: str) -> tuple[Chart, ...]:
        outcome = self._outcome(quantity)
        return tuple(outcome.charts()) if hasattr(outcome, "charts") else ()

    def listings(self, quantity: str) -> tuple[Listing, ...]:
        outcome = self._outcome(quantity)
        return tuple(outcome.listings(self.case.project.units)) if hasattr(outcome, "listings") else ()

    @cached_property
    def _requested(self) -> Columns:
        return on_request(self.case)

    def _outcome(self, quantity: str) -> Any:
        call = self._requested.calculation(quantity) if quantity else None
        return call.outcomes.item() if isinstance(call, DesignCalculation) else None
