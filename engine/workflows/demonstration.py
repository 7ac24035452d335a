"""An example from its answers to an explained plan, and a tour of a whole job."""

from dataclasses import dataclass
from functools import cached_property

from ...data.examples import example
from ..case import Case
from ..design.designer import Outcome
from ..explaining.explanation import explain
from ..explaining.reason import Reason
from ..methods.comparison import Methods
from ..monitoring.monitoring import LogReview
from ..planning.planner import Plan
from ..planning.reasons import why_action
from ..tender.award import Award
from .crossings import load
from .designing import design_crossing
from .methods import compare_methods
from .monitoring import monitor_crossing
from .planning import plan_crossing, plan_in_full
from .tendering import weigh_bids


@dataclass(frozen=True)
class Demo:
    example: str
    plan: Plan
    worst_risk: Reason
    best_action: Reason | None


def demo(name: str) -> Demo:
    plan = plan_in_full(load(example(name)), detail=False)
    best = next((why_action(plan, action.id) for action in plan.actions if not action.mandatory), None)
    return Demo(name, plan, explain(plan.before, plan.before.ranked[0].id), best)


class Tour:
    """One invented crossing, from its site to a day of drilling. Each step is worked out when it is first shown."""

    SITE, BIDS, LOG = "river-and-levee", ("bid-cheap", "bid-careful"), "pilot-log"

    @cached_property
    def design(self) -> Outcome:
        return design_crossing(load(example(self.SITE)))

    @property
    def designed(self) -> Case:
        assert self.design.best is not None
        return self.design.best.case

    @cached_property
    def methods(self) -> Methods:
        return compare_methods(self.designed)

    @cached_property
    def plan(self) -> Plan:
        return plan_crossing(self.designed)

    @cached_property
    def award(self) -> Award:
        return weigh_bids(self.designed, [example(name) for name in self.BIDS])

    @cached_property
    def log_review(self) -> LogReview:
        return monitor_crossing(self.designed, [example(self.LOG)])
