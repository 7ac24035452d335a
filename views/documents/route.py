"""A route's results as a table to hand on."""

from pathlib import Path

import pandas as pd

from ...data.register import CROSSING
from ...engine.assessing.route import Route
from ...engine.handover.route_review import RouteReview
from ...engine.planning.portfolio import Portfolio
from ...knowledge.writing.display import Measures
from ..wording.plan import reserve_text
from .actions_sheet import Proposal, action_rows, add_actions, stamp_book
from .sheets import MONEY, PERCENT, Book, csv_bytes, table_bytes

_PLAN_FORMATS = {
    f"{key}_{when}": kind
    for when in ("before", "after")
    for key, kind in (("trouble", PERCENT), ("expected_loss", MONEY))
} | {"spend": MONEY}


def _ranking_formats(route: Route) -> dict[str, str]:
    chances = ["trouble", "trouble_low", "trouble_high", "serious_loss"]
    chances += (f"p_{event}" for event in route.adviser.pack.events)
    return dict.fromkeys(chances, PERCENT) | {"expected_loss": MONEY}


def route_bytes(route: Route, out: Path) -> bytes:
    return table_bytes(out, "Crossings", route.frame(), _ranking_formats(route), frozen=2)


def portfolio_bytes(portfolio: Portfolio, out: Path) -> bytes:
    if out.suffix.lower() == ".csv":
        return csv_bytes(portfolio.frame())
    book = Book()
    _add_plan(book, portfolio)
    return book.bytes()


def _add_plan(book: Book, portfolio: Portfolio) -> None:
    """As the last sheets of the workbook."""
    table, rows = portfolio.table, []
    for crossing in portfolio.crossings:
        proposals = {
            action.id: Proposal(action.title, action.cost, action.size)
            for action in (*crossing.actions, *crossing.later)
        }
        decided = table.decisions.get(crossing.row, {})
        rows += [
            {CROSSING: crossing.name} | row
            for row in action_rows(portfolio.adviser.pack, proposals, decided, table.units)
        ]
    book.add("Plan", portfolio.frame(), _PLAN_FORMATS)
    add_actions(book, rows, is_route=True)
    stamp_book(book, "", rows)


def review_workbook(review: RouteReview) -> bytes:
    route, plan, reserve, book = review.route, review.portfolio, review.reserve.together, Book()
    display = Measures(currency=route.adviser.settings.currency)
    rows = [
        ("Crossings", len(route.table)),
        ("Revision", f"That of the table (answers {review.fingerprint})"),
        (f"Expected loss, {display.currency}", round(review.expected_loss)),
        *([(f"Cost of the plan, {display.currency}", plan.cost)] if plan else []),
        (f"Contingency, {display.currency}", round(reserve.amount)),
        (
            "Contingency",
            reserve_text(reserve, display, "once the plan is carried out" if plan else "with no plan", "routes"),
        ),
        ("Basis", f"Probabilities rest on {route.adviser.model.basis}. Effects and costs are judgement."),
    ]
    book.add("Summary", pd.DataFrame(rows, columns=["Item", "Value"], dtype=object))
    book.add("Crossings", route.frame(), _ranking_formats(route), frozen=2)
    if plan:
        _add_plan(book, plan)
    return book.bytes()
