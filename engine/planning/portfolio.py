"""One budget spread over a route of crossings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import NamedTuple

import numpy as np
import pandas as pd

from ...data.progress import Progress
from ...data.projects.decisions import DONE
from ...data.tables.table import Table
from ...knowledge.arrays import TRUE, UNKNOWN, over_sample
from ...knowledge.evaluation.implications import with_implications
from ...knowledge.findings import Finding
from ...knowledge.problems import Argument, refusal
from ...knowledge.writing.display import Measures
from ...models.joint import Joint
from ..actions import accepted_actions, is_rescue, options_for, titled
from ..assessing.route import CHUNK
from ..case import Adviser, Case
from ..rules.due import is_early, is_finished
from ..rules.headline import Headline
from ..rules.suggesting import uncleared_holds
from ..rules.verdict import VERDICTS
from .offers import (
    ALL_RATES,
    PAYING_RATES,
    CrossingOffers,
    Offer,
    by_next_return,
    likely_rates,
    offer_of,
    offers_for,
    share_out,
    spans_budget,
)
from .request import Request
from .search import THRIFT, Choices, Search
from .shortfalls import accepted_left_out, amount, blocked_by_declining, left_undone
from .solver import solve

MAX_CROSSINGS = 2_000
# How many crossings are planned again, exactly, to use what the first sharing leaves over.
TOP_UPS = 8
# So many crossings are planned at every rate of return, to find the few rates at which to plan the others.
SAMPLED = 10


@dataclass(frozen=True)
class CrossingRisk:
    verdict: str
    trouble: float
    expected_loss: float


@dataclass(frozen=True)
class RouteAction:
    id: str
    title: str
    cost: float
    mandatory: bool
    confirm: bool
    rescue: bool
    sets: dict[str, float]
    size: float | None


@dataclass(frozen=True)
class CrossingPlan:
    name: str
    row: int
    cost: float
    before: CrossingRisk
    after: CrossingRisk
    actions: tuple[RouteAction, ...]
    # Hold points to be cleared before work starts. They take none of the budget.
    not_yet_due: tuple[str, ...] = ()
    # What will clear them.
    later: tuple[RouteAction, ...] = ()
    # The hold points that stay broken and the accepted actions that are left out, each with the reason.
    shortfalls: tuple[str, ...] = ()

    @property
    def changes(self) -> list[RouteAction]:
        return sorted((action for action in self.actions if not action.confirm), key=lambda action: not action.rescue)

    @property
    def confirmations(self) -> list[RouteAction]:
        return [action for action in self.actions if action.confirm]


@dataclass(frozen=True)
class Portfolio:
    adviser: Adviser
    table: Table
    budget: float | None
    optimal: bool
    findings: tuple[Finding, ...]
    crossings: tuple[CrossingPlan, ...]

    @property
    def shortfalls(self) -> tuple[str, ...]:
        return tuple(map(Measures(currency=self.adviser.settings.currency).say, self.findings))

    @property
    def crossing_shortfalls(self) -> list[str]:
        """Each with its crossing's name, the largest risk first."""
        ranked = sorted(self.crossings, key=lambda crossing: -crossing.before.expected_loss)
        return [f"{crossing.name}: {text}" for crossing in ranked for text in crossing.shortfalls]

    @property
    def left(self) -> float | None:
        """What is not spent of the budget."""
        return None if self.budget is None else max(self.budget - self.cost, 0)

    @property
    def cost(self) -> float:
        return sum(crossing.cost for crossing in self.crossings)

    def frame(self) -> pd.DataFrame:
        rows = [
            {"name": crossing.name, "row": crossing.row, "spend": crossing.cost}
            | {
                f"{key}_{when}": round(value, 4) if isinstance(value, float) else value
                for when in ("before", "after")
                for key, value in asdict(getattr(crossing, when)).items()
            }
            | {"actions": "; ".join(action.title for action in crossing.changes)}
            | {"to_confirm": "; ".join(action.title for action in crossing.confirmations)}
            | {"not_yet_due": "; ".join(map(self.adviser.pack.label, crossing.not_yet_due))}
            | {"shortfalls": " ".join(crossing.shortfalls)}
            for crossing in self.crossings
        ]
        frame = pd.DataFrame(rows).assign(**self.table.decision_columns())
        own = self.table.carried.reset_index(drop=True).rename(
            columns=lambda name: f"{name} (yours)" if name in frame else name
        )
        return pd.concat([frame, own], axis=1).sort_values("expected_loss_before", ascending=False, kind="stable")


class _ToCome(NamedTuple):
    holds: tuple[str, ...]
    answers: dict[str, float]


def plan_route(adviser: Adviser, table: Table, request: Request, progress: Progress | None = None) -> Portfolio:
    if request.target:
        raise refusal(
            Argument("target"), "A target is for one crossing.", "Give a table a budget, or plan one of its rows."
        )
    if len(table) > MAX_CROSSINGS:
        cause = f"A plan covers at most {MAX_CROSSINGS:,} crossings, and this table has {len(table):,}."
        raise refusal(table.source, cause, "Rank them with `assess`, and plan the top of the list.")
    budget, judged = request.budget, list(_risks(adviser, table, [{}] * len(table)))
    before, intolerable = [risk for risk, _ in judged], [is_above for _, is_above in judged]
    by_risk = sorted(range(len(table)), key=lambda row: -before[row].expected_loss)
    to_come: dict[int, _ToCome] = {}

    def search(row: int) -> Search:
        case = Case(adviser, table.project(row))
        if _why_idle(case, table, row):
            idle = (name for name, action in case.pack.actions.items() if not is_rescue(case, action))
            return Search(case, Request(forbid=tuple(idle)), with_reasons=False)
        to_come[row] = _checks_to_come(case, request)
        return Search(case.with_answers(to_come[row].answers), replace(request, budget=None), with_reasons=False)

    by_crossing = _offers_by_crossing(search, [risk.expected_loss for risk in before], intolerable, request, progress)
    shortfalls = []
    if budget is None:
        picked = [crossing.best for crossing in by_crossing]
    elif (needed := sum(crossing.cleared.cost for crossing in by_crossing)) > budget:
        picked = _hold_points_within(search, by_crossing, by_risk, budget)
        shortfalls.append(Finding("plan.route_over_budget", budget=amount(budget, 9), needed=amount(needed, 9)))
    else:
        picked = _shared(search, by_crossing, by_risk, budget, THRIFT if request.spends_all else 1)
    choices = [crossing.choices for crossing in by_crossing]
    crossings = tuple(_crossing_plans(adviser, table, search, choices, picked, before, to_come))
    return Portfolio(adviser, table, budget, all(offer.proved for offer in picked), tuple(shortfalls), crossings)


def _why_idle(case: Case, table: Table, row: int) -> Finding | None:
    """Why nothing but a rescue is planned for a row. None if it is planned in full."""
    # A row with no answers may be a stray note, and nothing can be chosen for it in any case.
    if table.unanswered[row]:
        return Finding("plan.unanswered")
    return Finding("plan.finished") if is_finished(case.pack, case.project.phase) else None


def _checks_to_come(case: Case, request: Request) -> _ToCome:
    """The uncleared hold points that are not yet due, and the answers that will clear them when they are.

    The crossing is planned with those answers, so that nothing is bought to make up for a check that will be made.
    """
    pack, project = case.pack, case.project
    holds = tuple(hold for hold, _ in uncleared_holds(case) if is_early(pack, hold, project.phase))
    decided = (name for name, decision in project.decisions.items() if decision.status != DONE)
    chosen = {name for action in (*request.require, *decided) for name in pack.actions[action].sets}
    read = pack.graph.deciding(*holds) - chosen
    return _ToCome(holds, {name: value for name, value in pack.mobilised.items() if name in read})


def _offers_by_crossing(
    search: Callable[[int], Search],
    losses: list[float],
    intolerable: list[bool],
    request: Request,
    progress: Progress | None,
) -> list[CrossingOffers]:
    by_crossing: dict[int, CrossingOffers] = {}
    budget, rates = request.budget, ALL_RATES if request.spends_all else PAYING_RATES

    def fill(rows: Iterable[int], rates: Sequence[float]) -> None:
        for row in rows:
            by_crossing[row] = offers_for(search(row), rates, request.spends_all, intolerable[row])
            if progress:
                progress(len(by_crossing), len(losses))

    by_size = sorted(range(len(losses)), key=losses.__getitem__)
    if budget is None or len(losses) <= 2 * SAMPLED:
        fill(by_size, () if budget is None else rates)
    else:
        sampled = [by_size[int((place + 0.5) * len(losses) / SAMPLED)] for place in range(SAMPLED)]
        others = [row for row in by_size if row not in sampled]
        fill(sampled, rates)
        share = sum(losses[row] for row in sampled) / max(sum(losses), 1e-9)
        fill(others, likely := likely_rates([*by_crossing.values()], rates, share * budget))
        short = sum(crossing.cleared.cost for crossing in by_crossing.values()) > budget
        if not (short or spans_budget([*by_crossing.values()], likely, rates, budget)):
            fill(others, rates)
    return [by_crossing[row] for row in range(len(losses))]


def _hold_points_within(
    search: Callable[[int], Search], by_crossing: list[CrossingOffers], by_risk: list[int], budget: float
) -> list[Offer]:
    """Remedies every broken hold point, and spends the rest on open ones, the largest risk first."""
    picked = [crossing.remedied for crossing in by_crossing]
    spare, in_part = budget - sum(offer.cost for offer in picked), 0
    for row in by_risk:
        offer, allowance = by_crossing[row].cleared, picked[row].cost + spare
        if offer.cost > allowance and spare > 0 and (in_part := in_part + 1) <= TOP_UPS:
            baseline = search(row).within(allowance)
            offer = offer_of(baseline.problem, baseline.cheapest)
        if offer.cost <= allowance:
            spare, picked[row] = allowance - offer.cost, offer
    return picked


def _shared(
    search: Callable[[int], Search], by_crossing: list[CrossingOffers], by_risk: list[int], budget: float, rate: float
) -> list[Offer]:
    """Brings crossings within tolerance, the largest risk first, and spends the rest where a unit saves most."""
    offers, held = [crossing.offers for crossing in by_crossing], {}
    spare = budget - sum(crossing.cleared.cost for crossing in by_crossing)
    for row in by_risk:
        crossing = by_crossing[row]
        if crossing.tolerable and (extra := crossing.tolerable[0].cost - crossing.cleared.cost) <= spare:
            spare, offers[row], held[row] = spare - extra, list(crossing.tolerable), crossing.tolerable[0].selection
        elif crossing.tolerable:
            # Tolerance is out of its reach, but what pays here still comes before a lesser risk.
            fitting = [offer for offer in offers[row] if offer.cost - crossing.cleared.cost <= spare]
            best = min(fitting, key=lambda offer: offer.cost + offer.expected_loss)
            spare -= best.cost - crossing.cleared.cost
            offers[row] = [offer for offer in offers[row] if offer.cost >= best.cost]
    picked = share_out(offers, budget, rate)
    for row in islice(by_next_return(offers, picked), TOP_UPS):
        allowance = picked[row].cost + budget - sum(offer.cost for offer in picked)
        problem = replace(search(row).unbounded.problem, cost_weight=rate, budget=allowance).taking(held.get(row, {}))
        if problem.allows(picked[row].selection) and (better := solve(problem, [picked[row].selection])):
            picked[row] = offer_of(problem, better.selection, better.proved and len(picked) == 1 and not held)
    return picked


def _crossing_plans(
    adviser: Adviser,
    table: Table,
    search: Callable[[int], Search],
    choices: list[Choices],
    picked: list[Offer],
    before: list[CrossingRisk],
    to_come: Mapping[int, _ToCome],
) -> Iterator[CrossingPlan]:
    steps = [choice.chosen(offer.selection) for choice, offer in zip(choices, picked, strict=True)]
    changes = [{name: value for step in taken for name, value in step.sets.items()} for taken in steps]
    after = [risk for risk, _ in _risks(adviser, table, changes)]
    for row, offer in enumerate(picked):
        case = Case(adviser, table.project(row))
        actions = tuple(
            RouteAction(
                step.action.id,
                titled(case, step),
                step.cost,
                bool(choices[row].cleared_by(offer.selection, step.action.id)) or is_rescue(case, step.action),
                step.confirm,
                is_rescue(case, step.action),
                dict(step.sets),
                step.size,
            )
            for step in steps[row]
        )
        holds, answers = to_come.get(row, _ToCome((), {}))
        if holds and not case.pack.graph.deciding(*holds).isdisjoint(changes[row]):
            standing = {hold for hold, _ in uncleared_holds(case.with_answers(changes[row]))}
            holds = tuple(hold for hold in holds if hold in standing)
        remedies = [
            name
            for name, action in case.pack.actions.items()
            if answers.keys() & action.sets and action.sets.keys() <= case.pack.mobilised.keys()
        ]
        later = tuple(
            RouteAction(
                step.action.id, titled(case, step), step.cost, True, step.confirm, False, dict(step.sets), step.size
            )
            for step, *_ in options_for(case, among=remedies).steps.values()
        )
        shortfalls: Iterable[Finding] = ()
        if why := _why_idle(case, table, row):
            left_out = (name for name in accepted_actions(case) if name not in offer.selection)
            shortfalls = [accepted_left_out(case, name, why) for name in left_out]
        # The search is slow to set up again, so that is done only where there may be something to explain.
        elif case.project.decisions or any(hold.at(offer.selection) == TRUE for hold in choices[row].holds.values()):
            again = search(row)
            shortfalls = left_undone(again, offer.selection, blocked_by_declining(again, offer.selection))
        yield CrossingPlan(
            case.project.name,
            int(table.names.index[row]),
            offer.cost,
            before[row],
            after[row],
            actions,
            holds,
            later,
            tuple(map(case.display.say, shortfalls)),
        )


def joints_of(
    adviser: Adviser, table: Table, changes: Sequence[Mapping[str, float]], chunk: int = CHUNK
) -> Iterator[tuple[Joint, int]]:
    """The table in chunks, with each row's changes applied: a joint model for each chunk, and its number of rows."""
    for start in range(0, len(table), chunk):
        rows = slice(start, start + chunk)
        stated, count = table.stated(rows), len(changes[rows])
        for row, sets in enumerate(changes[rows]):
            for name, value in sets.items():
                stated[name] = stated[name].copy() if name in stated else np.full((count, 1), UNKNOWN)
                stated[name][row] = value
        yield adviser.joint(with_implications(adviser.pack, stated)[0]), count


def _risks(
    adviser: Adviser, table: Table, changes: Sequence[Mapping[str, float]]
) -> Iterator[tuple[CrossingRisk, bool]]:
    """For each crossing, with whether any of its risks is above tolerance."""
    for joint, count in joints_of(adviser, table, changes):
        seen = Headline(joint, adviser.settings)
        columns = (seen.verdict_rank, over_sample(joint.trouble()), seen.expected_loss, seen.above_tolerance)
        for rank, trouble, loss, is_above in zip(*(np.broadcast_to(column, count) for column in columns), strict=True):
            yield CrossingRisk(VERDICTS[rank], float(trouble), float(loss)), bool(is_above)
