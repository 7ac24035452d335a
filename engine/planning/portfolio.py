"""One budget spread over a route of crossings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice

import numpy as np
import pandas as pd

from ...data.progress import Progress
from ...data.tables.table import Table
from ...knowledge.arrays import UNKNOWN, over_sample
from ...knowledge.evaluation.implications import with_implications
from ...knowledge.problems import Argument, refusal
from ...models.joint import Joint
from ..actions import is_rescue, titled
from ..assessing.route import CHUNK
from ..case import Adviser, Case
from ..rules.headline import Headline
from ..rules.verdict import VERDICTS
from .offers import (
    RATES,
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
    shortfalls: tuple[str, ...]
    crossings: tuple[CrossingPlan, ...]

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
            for crossing in self.crossings
        ]
        frame = pd.DataFrame(rows).assign(**self.table.decision_columns())
        own = self.table.carried.reset_index(drop=True).rename(
            columns=lambda name: f"{name} (yours)" if name in frame else name
        )
        return pd.concat([frame, own], axis=1).sort_values("spend", ascending=False, kind="stable")


def plan_route(adviser: Adviser, table: Table, request: Request, progress: Progress | None = None) -> Portfolio:
    if request.target:
        raise refusal(
            Argument("target"), "A target is for one crossing.", "Give a table a budget, or plan one of its rows."
        )
    if len(table) > MAX_CROSSINGS:
        cause = f"A plan covers at most {MAX_CROSSINGS:,} crossings, and this table has {len(table):,}."
        raise refusal(table.source, cause, "Rank them with `assess`, and plan the top of the list.")
    budget, before = request.budget, list(_risks(adviser, table, [{}] * len(table)))

    # A row with no answers may be a stray note, and nothing can be chosen for it in any case.
    asked = [
        Request(forbid=tuple(adviser.pack.actions)) if blank else replace(request, budget=None)
        for blank in table.unanswered
    ]

    def search(row: int) -> Search:
        return Search(Case(adviser, table.project(row)), asked[row], with_reasons=False)

    by_crossing = _offers_by_crossing(search, [risk.expected_loss for risk in before], budget, progress)
    picked, shortfalls = [crossing.by_rate[1] if budget is None else crossing.cleared for crossing in by_crossing], []
    if budget is not None and (needed := sum(offer.cost for offer in picked)) > budget:
        picked = _hold_points_within(search, by_crossing, budget)
        money = Case(adviser, table.project(0)).display.money
        shortfalls.append(
            f"The budget of {money(budget, 9)} does not cover the hold points and faults, which take "
            f"{money(needed, 9)}. This plan remedies the broken hold points, and then as many of the rest as it can. "
            "Answer the open ones to see what they really need."
        )
    elif budget is not None:
        offers = [crossing.offers for crossing in by_crossing]
        picked = share_out(offers, budget)
        for row in islice(by_next_return(offers, picked), TOP_UPS):
            allowance = picked[row].cost + budget - sum(offer.cost for offer in picked)
            problem = replace(search(row).unbounded.problem, cost_weight=THRIFT, budget=allowance)
            if better := solve(problem, [picked[row].selection]):
                picked[row] = offer_of(problem, better.selection, better.proved and len(table) == 1)
    crossings = tuple(_crossing_plans(adviser, table, [crossing.choices for crossing in by_crossing], picked, before))
    return Portfolio(adviser, table, budget, all(offer.proved for offer in picked), tuple(shortfalls), crossings)


def _offers_by_crossing(
    search: Callable[[int], Search], losses: list[float], budget: float | None, progress: Progress | None
) -> list[CrossingOffers]:
    by_crossing: dict[int, CrossingOffers] = {}

    def fill(rows: Iterable[int], rates: Sequence[float] | None) -> None:
        for row in rows:
            by_crossing[row] = offers_for(search(row), rates)
            if progress:
                progress(len(by_crossing), len(losses))

    by_size = sorted(range(len(losses)), key=losses.__getitem__)
    if budget is None or len(losses) <= 2 * SAMPLED:
        fill(by_size, None if budget is None else RATES)
    else:
        sampled = [by_size[int((place + 0.5) * len(losses) / SAMPLED)] for place in range(SAMPLED)]
        others = [row for row in by_size if row not in sampled]
        fill(sampled, RATES)
        share = sum(losses[row] for row in sampled) / max(sum(losses), 1e-9)
        fill(others, rates := likely_rates([*by_crossing.values()], share * budget))
        short = sum(crossing.cleared.cost for crossing in by_crossing.values()) > budget
        if not (short or spans_budget([*by_crossing.values()], rates, budget)):
            fill(others, RATES)
    return [by_crossing[row] for row in range(len(losses))]


def _hold_points_within(
    search: Callable[[int], Search], by_crossing: list[CrossingOffers], budget: float
) -> list[Offer]:
    """Remedies every broken hold point, and spends the rest on open ones, the cheapest crossing first."""
    picked = [crossing.remedied for crossing in by_crossing]
    spare, in_part = budget - sum(offer.cost for offer in picked), 0
    for row in sorted(range(len(by_crossing)), key=lambda row: by_crossing[row].cleared.cost - picked[row].cost):
        offer, allowance = by_crossing[row].cleared, picked[row].cost + spare
        if offer.cost > allowance:
            if spare <= 0 or (in_part := in_part + 1) > TOP_UPS:
                break
            baseline = search(row).within(allowance)
            offer = offer_of(baseline.problem, baseline.cheapest)
        if offer.cost <= allowance:
            spare, picked[row] = allowance - offer.cost, offer
    return picked


def _crossing_plans(
    adviser: Adviser, table: Table, choices: list[Choices], picked: list[Offer], before: list[CrossingRisk]
) -> Iterator[CrossingPlan]:
    steps = [choice.chosen(offer.selection) for choice, offer in zip(choices, picked, strict=True)]
    changes = [{name: value for step in taken for name, value in step.sets.items()} for taken in steps]
    after = list(_risks(adviser, table, changes))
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
        yield CrossingPlan(case.project.name, int(table.names.index[row]), offer.cost, before[row], after[row], actions)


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


def _risks(adviser: Adviser, table: Table, changes: Sequence[Mapping[str, float]]) -> Iterator[CrossingRisk]:
    for joint, count in joints_of(adviser, table, changes):
        seen = Headline(joint, adviser.settings)
        columns = (seen.verdict_rank, over_sample(joint.trouble()), seen.expected_loss)
        for rank, trouble, loss in zip(*(np.broadcast_to(column, count) for column in columns), strict=True):
            yield CrossingRisk(VERDICTS[rank], float(trouble), float(loss))
