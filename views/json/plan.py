"""A plan."""

import math
from dataclasses import asdict

from ...engine.history.snapshot import DAY, Json, money
from ...engine.planning.planner import Plan, PlannedAction
from ...engine.planning.reasons import purpose
from ...engine.risk.contingency import CONFIDENCES, Contingency
from ...knowledge.reading.units import si_factor
from ..wording.plan import path_text, relation_text
from .assessment import change_json, setting
from .design import offer_json


def action_json(plan: Plan, planned: PlannedAction) -> Json:
    step, action, pack = planned.step, planned.step.action, plan.search.pack
    return {
        "id": action.id,
        "label": planned.title,
        "size": step.size and step.size * si_factor(action.size_unit),
        "cost": money(step.cost),
        "mandatory": planned.mandatory,
        "confirm": step.confirm,
        "sets": {name: setting(pack, name, value) for name, value in planned.sets.items()},
        "why": purpose(plan, planned),
        "clears": list(planned.clears),
        "mends": list(planned.mends),
        "brings_within_tolerance": list(planned.tolerates),
        "accepted": planned.accepted,
        "group": planned.group,
        "saves": money(planned.saves),
        "saves_on": {event: money(saved) for event, saved in planned.saves_on.items()},
        "paths": [
            {
                "event": path.event,
                "saves": money(path.saves),
                "through": [link.id for link in path.links],
                "says": path_text(plan, path),
            }
            for path in plan.paths_of(planned)
        ],
        "lead_time": round(action.lead_days * DAY),
        **action.model_dump(include={"kind", "owner", "stage", "trigger", "fallback", "side_effects"}),
    }


def _contingency(contingency: Contingency) -> Json:
    return {
        "cost": {f"p{level}": round(contingency.cost_at(level)) for level in CONFIDENCES},
        "delay": {f"p{level}": round(contingency.delay_at(level) * DAY) for level in CONFIDENCES},
    }


def plan_json(plan: Plan, with_frontier: bool = False) -> Json:
    request = plan.request
    document = {
        "budget": request.budget,
        "target": request.target and asdict(request.target),
        "spend_all": request.spends_all,
        "cost": money(plan.cost),
        "left": plan.left and money(plan.left),
        "optimal": plan.optimal,
        "gap": math.ceil(plan.gap * 1e6) / 1e6,
        "feasible": plan.feasible,
        "shortfalls": list(plan.shortfalls),
        "actions": [action_json(plan, action) | {"firmness": plan.robustness[action.id]} for action in plan.actions],
        "relations": [
            {
                "kind": relation.kind,
                "action": relation.action,
                "other": relation.other,
                "says": relation_text(plan, relation, by_number=False),
            }
            for relation in plan.relations
        ],
        "declined": plan.search.declined,
        "since_revision": plan.earlier and plan.earlier.revision,
        "changes": [
            {"id": change.action, "kind": change.kind, "says": plan.search.case.display.say(change.finding)}
            for change in plan.changes
        ],
        "considered": [
            {"id": name, "chosen": name in plan.selection, "suggested_for": plan.search.suggested.get(name, {})}
            for name in plan.search.steps
        ],
        "runners_up": [asdict(other) | {"expected_loss": money(other.expected_loss)} for other in plan.runners_up],
        "contingency": dict(zip(("before", "after"), map(_contingency, plan.contingency), strict=True))
        | {"amount": round(plan.reserve.amount)},
        "redesign": plan.redesign and offer_json(plan.redesign),
        "intractable": [risk.id for risk in plan.intractable],
        **change_json(plan.before, plan.after),
    }
    if with_frontier:
        document["frontier"] = [
            asdict(point) | {"expected_loss": money(point.expected_loss)} for point in plan.frontier
        ]
    return document
