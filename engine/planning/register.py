"""The risk register: each event with its causes, its responses, and its rating before and after them."""

import math
from dataclasses import dataclass
from datetime import date

from ...data.projects.decisions import ACCEPTED, Decision
from ...data.settings import RATINGS
from ...knowledge.arrays import OPEN
from ...models.classifiers import feature
from ..actions import Step, titled
from ..assessing.assessment import Risk
from ..assessing.likely import described_value
from ..case import Case
from .planner import Plan, PlannedAction

# An action is a response to an event if it takes this share off the event's expected loss, or does most for that event.
RESPONSE = 0.05
# A number is named as a cause if it raises the log odds by this much.
CAUSE = 0.15


@dataclass(frozen=True)
class Entry:
    number: int
    before: Risk
    after: Risk
    description: str
    causes: list[str]
    doubts: list[str]
    effects: list[str]
    # First the one that does most for this event.
    responses: list[PlannedAction]
    # Where the plan has no response: the open action that would do most, and its cost.
    untaken: tuple[str, float] | None
    # On each response; None if it is only proposed.
    decisions: list[Decision | None]
    owners: list[str]

    def of_kind(self, kind: str) -> list[PlannedAction]:
        return [action for action in self.responses if action.step.action.kind == kind]

    @property
    def due(self) -> date | None:
        return min((decision.due for decision in self.decisions if decision and decision.due), default=None)

    @property
    def status(self) -> str:
        if self.before.status == "observed":
            return "occurred"
        if self.after.above_tolerance:
            return "above tolerance"
        return "treated by the plan" if self.responses else "tolerated"


def register(plan: Plan) -> list[Entry]:
    search, selection = plan.search, plan.selection
    trials = ({**selection, name: 1} for name in search.steps if name not in selection)
    untaken = [
        (search.steps[next(reversed(trial))][0], search.tabulator.savings(selection, trial))
        for trial in trials
        if plan.problem.is_lawful(trial)
    ]
    return [_entry(plan, number, risk, untaken) for number, risk in enumerate(plan.before.ranked, 1)]


def _entry(plan: Plan, number: int, risk: Risk, untaken: list[tuple[Step, dict[str, float]]]) -> Entry:
    case = plan.before.case
    pack, event, weights = case.pack, case.pack.events[risk.id], case.adviser.classifiers[risk.id].weights
    by_weight = sorted(weights, key=lambda name: -abs(weights[name]))
    states = {name: case.known.state(name).item() for name in by_weight if name in pack.facts and weights[name] > 0}
    causes = [_cause(case, name) for name in event.floors if case.known.scalar(name) == 1]
    causes += [
        _cause(case, name) for name in by_weight if name not in event.floors and _raises(case, name, weights[name])
    ]
    causes += [
        f"Knock-on from {pack.label(cause).lower()}"
        for cause in pack.caused_by[risk.id]
        if _is_serious(plan.before.risks[cause])
    ]
    least = RESPONSE * risk.expected_loss
    responses = [
        action
        for action in plan.actions
        if (saved := action.saves_on.get(risk.id, 0)) > least or (saved > 0 and saved == max(action.saves_on.values()))
    ]
    best, saves = max(
        ((step, saved.get(risk.id, 0)) for step, saved in untaken), key=lambda pair: pair[1], default=(None, 0)
    )
    responses.sort(key=lambda action: -action.saves_on[risk.id])
    return Entry(
        number,
        risk,
        plan.after.risks[risk.id],
        event.description,
        causes,
        doubts=[pack.label(name) for name, state in states.items() if state == OPEN],
        effects=[pack.label(effect) for effect in event.causes if plan.before.risks[effect].applicable],
        responses=responses,
        untaken=(titled(case, best), best.cost) if best and saves > least and not responses else None,
        decisions=[case.project.decisions.get(action.step.action.id) for action in responses],
        owners=list(dict.fromkeys(owner_of(case, action) for action in responses)),
    )


def owner_of(case: Case, planned: PlannedAction) -> str:
    """Whoever has accepted it, or else the role that the pack gives it to."""
    decision = case.project.decisions.get(planned.step.action.id)
    return decision.by if decision and decision.status == ACCEPTED and decision.by else planned.step.action.owner


def _raises(case: Case, driver: str, weight: float) -> bool:
    if driver in case.pack.drivers:
        is_known = math.isfinite(case.known.scalar(case.pack.drivers[driver].of))
        return bool(weight * feature(case.filled, driver).mean() > CAUSE * (1 if is_known else 3))
    return weight > 0 and case.known.scalar(driver) > 0


def _cause(case: Case, name: str) -> str:
    pack = case.pack
    if name in pack.facts:
        return pack.label(name)
    return f"{pack.label(name)}: {described_value(case, pack.drivers[name].of if name in pack.drivers else name)}"


def _is_serious(risk: Risk) -> bool:
    return risk.status == "observed" or risk.chance.probability > risk.typical


def outline_matters(plan: Plan) -> bool:
    """Whether the pack's response plan is called for: its event is rated above low, or could do real harm."""
    outline = plan.search.pack.handover.release_plan
    risk = plan.before.risks.get(outline.event) if outline else None
    return bool(risk and risk.rating and (RATINGS.index(risk.rating) > 0 or risk.environment >= 3))
