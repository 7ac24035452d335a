"""Where a job or a route stands."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING

from ...data.projects.decisions import Decision
from ...data.projects.finished import is_finished, without_outcome
from ...data.unread import Review, Unread
from ...engine.assessing.assessment import Assessment
from ...engine.history.snapshot import Json, money, share, unread_json
from ...engine.tracking.moves import Moves, seen_on
from ...engine.tracking.standing import Standing
from ...knowledge.reading.units import si_factor
from ...knowledge.schema import Action

if TYPE_CHECKING:
    from ...data.tables.table import Table


def _decision(action: Action, decision: Decision, today: date) -> Json:
    return {
        "id": action.id,
        "status": decision.status,
        "by": decision.by or None,
        "date": decision.date and decision.date.isoformat(),
        "due": decision.due and decision.due.isoformat(),
        "size": decision.size and float(f"{decision.size * si_factor(action.size_unit):.10g}"),
        "note": decision.note,
        "overdue": decision.is_overdue(today),
    }


def _headline(assessment: Assessment) -> Json:
    return {
        "verdict": assessment.verdict,
        "feasibility": assessment.feasibility,
        "trouble": {"probability": share(assessment.trouble.probability)},
        "serious_loss": assessment.serious_loss and {"probability": share(assessment.serious_loss.probability)},
        "expected_loss": money(assessment.expected_loss),
        "broken_hold_points": [hold.id for hold in assessment.holds("broken")],
        "open_hold_points": [hold.id for hold in assessment.holds("open")],
    }


def progress_json(standing: Standing | None) -> Json:
    """What an assessment adds. A history does not store it, since it depends on the day."""
    if standing is None:
        return {"actions": [], "overdue": [], "once_accepted": None}
    case = standing.case
    return {
        "actions": [
            _decision(case.pack.actions[action.id], action.decision, standing.today)
            | {"label": action.title, "counts": action.counts, "leaves_standing": list(action.leaves_standing)}
            | {"warnings": [case.display.say(warning) for warning in action.warnings]}
            for action in standing.actions
        ],
        "overdue": [action.id for action in standing.overdue],
        "once_accepted": standing.once_accepted and _headline(standing.once_accepted),
    }


def _reviews(unread: Sequence[Unread], reviews: Mapping[str, Review]) -> Json:
    return {
        "unread": unread_json(unread, reviews),
        "reviewed": [{"key": key, **review.model_dump(mode="json")} for key, review in reviews.items()],
    }


def standing_json(standing: Standing) -> Json:
    project = standing.case.project
    return {
        "name": project.name,
        **_headline(standing.now),
        **progress_json(standing),
        "seen": [{"id": name, **by.model_dump(mode="json")} for name, by in seen_on(project).items()],
        "finished": is_finished(project),
        "without_outcome": without_outcome(project),
        **_reviews(project.unread, project.reviews),
    }


def moves_json(moves: Moves, before: Assessment) -> Json:
    return {
        "moved": {
            "decided": list(moves.decided),
            "taken_back": list(moves.taken_back),
            "answers": {name: list(pair) for name, pair in moves.answers.items()},
            "observed": dict(moves.outcomes),
            "before": _headline(before),
        }
    }


def route_standing_json(name: str, table: "Table", today: date) -> Json:
    actions = [
        {"crossing": table.names[row], "row": row} | _decision(table.pack.actions[action], decision, today)
        for row in sorted(table.decisions)
        for action, decision in table.decisions[row].items()
    ]
    return {"name": name, "actions": actions, **_reviews(table.unread, table.reviews)}
