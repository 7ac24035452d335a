"""A route of crossings, ranked or with one budget spread over it."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from ...engine.assessing.route import SERIOUS, WHOLE, Route
from ...engine.handover.route_review import RouteReview
from ...engine.history.snapshot import Json, margin_json, money, share, unread_json
from ...engine.planning.portfolio import Portfolio
from ...engine.risk.contingency import CONFIDENCES
from ...knowledge.arrays import OPEN, TRUE
from ...knowledge.reading.units import si_factor
from .assessment import setting


def route_json(route: Route) -> Iterator[str]:
    """The lines of a JSON list, one crossing to a line, so that a long route is never all in memory as text."""
    adviser, table = route.adviser, route.table
    own = table.carried.to_numpy()
    for row, name in enumerate(table.names):

        def chance(key: str, row: int = row) -> dict[str, float]:
            return {end: share(route[key, end][row]) for end in ("probability", "low", "high")}

        document = {
            "name": name,
            "row": int(table.names.index[row]),
            "verdict": route.verdicts[row],
            "feasibility": route.feasibilities[row],
            "screening": _screening_json(route, row),
            "basis": adviser.model.basis,
            "trouble": chance(WHOLE),
            "serious_loss": chance(SERIOUS) if adviser.pack.header.job_value else None,
            "expected_loss": money(route[WHOLE, "expected_loss"][row]),
            "events": [
                {"id": event, "symbol": item.symbol, "applicable": bool(route[event, "live"][row]), **chance(event)}
                | {"basis": "observed" if route[event, "observed"][row] else adviser.classifiers[event].basis}
                | {"expected_loss": money(route[event, "expected_loss"][row]), "rating": route.rating(event, row)}
                for event, item in adviser.pack.events.items()
            ],
            "broken_hold_points": route.holds(row, TRUE),
            "due_now": route.due(row),
            "open_hold_points": route.holds(row, OPEN),
            "missing_basics": route.missing(row),
            "fails_within_scatter": [margin_json(adviser.pack, margin) for margin in route[WHOLE, "margins"][row]],
            "unread": unread_json(table.unread_of(row), table.reviews),
            "top_drivers": route.drivers(row),
            "next_questions": [route.next_questions[row]] if route.next_questions[row] else [],
            "columns": dict(zip(table.carried.columns, own[row], strict=True)),
        }
        yield ("," if row else "[") + json.dumps(document, default=str, allow_nan=False)
    yield "]"


def _screening_json(route: Route, row: int) -> Json | None:
    if (screened := route.screening(row)) is None:
        return None
    level, limits = screened
    return {"level": level, "reasons": [{"id": limit.id, "says": limit.says} for limit in limits]}


def portfolio_json(portfolio: Portfolio) -> Json:
    pack = portfolio.adviser.pack
    crossings = [asdict(crossing) for crossing in portfolio.crossings]
    for crossing in crossings:
        for headline in (crossing["before"], crossing["after"]):
            headline |= {
                "trouble": {"probability": share(headline["trouble"])},
                "expected_loss": money(headline["expected_loss"]),
            }
        for action in (*crossing["actions"], *crossing["later"]):
            action["label"] = action.pop("title")
            action["size"] = action["size"] and action["size"] * si_factor(pack.actions[action["id"]].size_unit)
            action["sets"] = {name: setting(pack, name, value) for name, value in action["sets"].items()}
    totals = {
        when: {"expected_loss": money(sum(crossing[when]["expected_loss"] for crossing in crossings))}
        for when in ("before", "after")
    }
    outcome = {
        "budget": portfolio.budget,
        "cost": portfolio.cost,
        "left": portfolio.left,
        "optimal": portfolio.optimal,
        "feasible": not portfolio.shortfalls,
    }
    return outcome | {
        "shortfalls": list(portfolio.shortfalls),
        "basis": portfolio.adviser.model.basis,
        **totals,
        "crossings": crossings,
    }


def review_json(review: RouteReview) -> Json:
    route, plan, reserve = review.route, review.portfolio, review.reserve
    return {
        "crossings": len(route.table),
        "basis": route.adviser.model.basis,
        "expected_loss": money(review.expected_loss),
        "cost": plan and plan.cost,
        "expected_loss_after": money(reserve.together.expected_loss),
        "that_matter": [route.table.names.iloc[row] for row in review.that_matter],
        "shared": [{"id": risk.event, "expected_loss": money(risk.expected_loss)} for risk in review.shared_risks],
        "contingency": {
            "amount": round(reserve.together.amount),
            **{f"p{level}": round(reserve.together.runs.cost_at(level)) for level in CONFIDENCES},
            "p80_if_independent": round(reserve.independent),
            "p80_summed": round(reserve.apart),
        },
    }
