"""A route for its owner: the crossings that matter, what they share, and one contingency."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from ....engine.assessing.route import SERIOUS, WHOLE, Route
from ....engine.case import Case
from ....engine.handover.route_review import MOST_OF_THE_LOSS, RouteReview
from ....engine.rules.verdict import VERDICTS
from ....knowledge.arrays import TRUE
from ....knowledge.problems import listed, some
from ....knowledge.writing.display import counted, figures, percent
from ....knowledge.writing.phrases import sentences
from ....version import VERSION
from ...wording.plan import reserve_text
from ...wording.screening import level_text
from ...wording.unread import LONGEST_QUOTED, unread_text
from ..blocks import Banner, Block, Bullets, Cell, Document, Heading, Signatures, Table, Text, Tiles
from .feasibility import ROLES

LISTED, SHARED = 30, 6


def route_document(review: RouteReview, today: date) -> Document:
    route = review.route
    first = Case(route.adviser, route.table.project(0), "document")
    subtitle = f"{first.pack.header.title} · {today} · Revision: that of the table (answers {review.fingerprint})"
    name = Path(route.table.source).stem
    return Document(name, "Route report", subtitle, list(_blocks(review, first)), first.project.units)


def _blocks(review: RouteReview, first: Case) -> Iterator[Block]:
    route, plan = review.route, review.portfolio
    yield _banner(route)
    if unread := [unread_text(item, LONGEST_QUOTED) for item in route.table.awaiting_review]:
        yield Text(some(unread, 5), style="caution")
    yield Tiles(list(_tiles(review, first.display.currency)))
    if plan:
        yield from (Text(text, style="caution") for text in plan.shortfalls)
        if notes := plan.crossing_shortfalls:
            yield Text(some(notes, 5), style="caution")
    yield from _crossings(review, first)
    yield from _shared(review, first)
    yield from _contingency(review, first)
    if not plan:
        yield Text("The route is too long to be planned here without a budget.", style="soft")
    yield _basis(route)
    yield Signatures(ROLES)


def _banner(route: Route) -> Banner:
    counts = Counter(route.verdicts)
    worst = next(verdict for verdict in VERDICTS if counts[verdict])
    standing = listed([f"{counts[verdict]:,} ‘{verdict}’" for verdict in VERDICTS if counts[verdict]])
    text = f"May work start? {standing}."
    if unfeasible := int((route.feasibilities == "not feasible").sum()):
        text += f" {unfeasible:,} cannot be built as drawn."
    return Banner(counted(len(route.table), "crossing"), text, worst)


def _tiles(review: RouteReview, currency: str) -> Iterator[tuple[str, str, str]]:
    reserve, loss = review.reserve.together, figures(round(review.expected_loss), 2)
    if plan := review.portfolio:
        loss_after = figures(round(reserve.expected_loss), 2)
        yield f"Expected loss, {currency}", f"{loss} → {loss_after}", "now → with the plan"
        yield f"The plan, {currency}", figures(plan.cost), "with all that may be in place already"
    else:
        yield f"Expected loss, {currency}", loss, ""
    yield f"Contingency, {currency}", figures(round(reserve.amount), 2), "for the whole route"


def _contingency(review: RouteReview, first: Case) -> Iterator[Block]:
    plan, reserve, display = review.portfolio, review.reserve, first.display
    yield Heading("Contingency")
    causes = [f"{cause.called} (a correlation of {cause.correlation:g})" for cause in first.pack.handover.shared_causes]
    yield Text(
        reserve_text(reserve.together, display, "once the plan is carried out" if plan else "with no plan", "routes")
    )
    allows = (
        f"It allows for {listed(causes)}, which are judgement. Crossings with nothing in common would need "
        f"{display.money(reserve.independent, 2)} at {reserve.together.CONFIDENCE}%."
        if causes
        else "It takes the crossings to have nothing in common."
    )
    apart = display.money(reserve.apart, 2)
    yield Text(f"{allows} A separate contingency for each crossing at that confidence would add up to {apart}.")
    if causes and reserve.together.at_confidence < 1.05 * reserve.independent:
        yield Text(
            "Common causes add little here, since a few crossings carry most of the loss. Their rare, "
            "large events are also why separate contingencies can add up to less.",
            style="soft",
        )


def _basis(route: Route) -> Text:
    text = "The answers in the table. The rest count as they would on a typical job, and never clear a hold point."
    if blank := int(route.table.unanswered.sum()):
        text += f" {blank:,} of the rows give no answer at all."
    text += f" Probabilities rest on {route.adviser.model.basis}. Effects and costs are judgement."
    return Text(f"{text} Written by borewise {VERSION}.", "Basis:", "soft")


def _crossings(review: RouteReview, first: Case) -> Iterator[Block]:
    route, pack, rows = review.route, first.pack, []
    for row in review.that_matter[:LISTED]:
        broken, missing = route.holds(row, TRUE), route.missing(row)
        reasons = [*map(pack.label, broken), *route.conditions(row), *(pack.basics[name].says for name in missing)]
        if route.feasibilities[row] == "not known" and (screened := route.screening(row)):
            reasons.insert(len(broken), f"Screening: {level_text(pack, screened[0])}, on what is known")
        drivers = "; ".join(pack.label(name) for name in route.drivers(row))
        actions = review.portfolio.crossings[row].changes if review.portfolio else []
        to_confirm = len(review.portfolio.crossings[row].confirmations) if review.portfolio else 0
        serious = percent(route[SERIOUS, "probability"][row]) if pack.header.job_value else "–"
        rows.append(
            (
                Cell(route.table.names.iloc[row], bold=True),
                Cell(route.verdicts[row], route.feasibilities[row], route.verdicts[row]),
                serious,
                figures(round(route[WHOLE, "expected_loss"][row]), 2),
                Cell(
                    sentences(*reasons[:2]),
                    f"Raised by: {drivers}" if drivers else "",
                ),
                Cell(
                    "; ".join(action.title for action in actions[:2]), f"{to_confirm} to confirm" if to_confirm else ""
                ),
            )
        )
    yield Heading("Priority crossings")
    more = f" The first {LISTED} are listed." if len(review.that_matter) > LISTED else ""
    yield Text(
        f"{len(review.that_matter):,} of the {len(route.table):,} are stopped, or are among those that hold "
        f"{percent(MOST_OF_THE_LOSS)} of the expected loss.{more}"
    )
    headings = (
        "Crossing",
        "^Verdict",
        ">Serious loss",
        f">Expected loss, {first.display.currency}",
        "Why",
        "To change or buy",
    )
    yield Table(headings, rows, (2, 1.4, 1.1, 1.3, 4.2, 2.6))


def _shared(review: RouteReview, first: Case) -> Iterator[Block]:
    pack, whole, least = first.pack, max(review.expected_loss, 1), min(len(review.route.table), 2)
    yield Heading("Common risks")
    rows = [
        (
            pack.label(risk.event),
            figures(risk.count, 2),
            figures(round(risk.expected_loss), 2),
            percent(risk.expected_loss / whole),
        )
        for risk in review.shared_risks[:SHARED]
    ]
    yield Table(
        ("Risk", ">Expected on so many crossings", f">Expected loss, {first.display.currency}", ">Share"),
        rows,
        (3, 2.5, 2, 1),
    )
    crossings = review.portfolio.crossings if review.portfolio else ()
    actions = Counter(action.title for crossing in crossings for action in crossing.actions)
    common = {
        "Hold points that are broken": Counter({pack.label(name): count for name, count in review.holds(True).items()}),
        "Hold points that are not ruled out": Counter(
            {pack.label(name): count for name, count in review.holds(False).items()}
        ),
        "What raises the risk": Counter({pack.label(name): count for name, count in review.shared_drivers.items()}),
        "To arrange or confirm once, for the route": actions,
    }
    for title, counts in common.items():
        if texts := [
            f"{label}: {counted(count, 'crossing')}" for label, count in counts.most_common(SHARED) if count >= least
        ]:
            yield Heading(title, minor=True)
            yield Bullets(texts)
