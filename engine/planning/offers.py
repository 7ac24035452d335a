"""The plans that each crossing of a route offers, at falling rates of return, and the choice among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...knowledge.arrays import TRUE
from .frontier import RETURNS
from .problem import Optimisation, Solution
from .program import relaxed_shares
from .search import THRIFT, Choices, Search
from .solver import solve
from .terms import ActionTable, Selection, value_of
from .tolerance import rated_above, within_tolerance

# Rates of return: what each unit spent must save. The last of each is the worth of money that is not spent.
PAYING_RATES = tuple(rate for rate in RETURNS if rate >= 1)
ALL_RATES = (*RETURNS, 0.05, THRIFT)


@dataclass(frozen=True)
class Offer:
    """One plan for one crossing."""

    selection: Selection
    cost: float
    expected_loss: float
    proved: bool = False


def offer_of(problem: Optimisation, selection: Selection, proved: bool = False) -> Offer:
    return Offer(selection, problem.cost(selection), value_of(problem.terms, selection), proved)


@dataclass(frozen=True)
class CrossingOffers:
    """The plans open to one crossing. Its search holds megabytes of tables, so only this is kept."""

    choices: Choices
    # The cheapest plan that remedies its broken hold points, and the cheapest that also clears the open ones.
    remedied: Offer
    cleared: Offer
    # The best plan at each rate that was tried.
    by_rate: dict[float, Offer]
    # Where `cleared` leaves a risk above tolerance that need not be: a lean plan that does not, and the best.
    tolerable: tuple[Offer, ...] = ()

    @property
    def offers(self) -> list[Offer]:
        """The cheapest first."""
        by_cost = {offer.cost: offer for offer in (self.cleared, *self.by_rate.values())}
        return [by_cost[cost] for cost in sorted(by_cost)]

    @property
    def best(self) -> Offer:
        """With no budget."""
        return self.tolerable[-1] if self.tolerable else self.by_rate[1]

    def spend_at(self, rate: float) -> float:
        return self.by_rate.get(rate, self.cleared).cost


def offers_for(search: Search, rates: Sequence[float], spend_all: bool, is_intolerable: bool) -> CrossingOffers:
    """A crossing's best plan at each rate and, unless all is to be spent, at the rate that just pays."""
    problem, cheapest = search.unbounded.problem, search.unbounded.cheapest
    choices, cleared = Choices(search.options, search.holds), offer_of(problem, cheapest)
    by_rate = dict(_relaxed_offers(problem, cheapest, rates if spend_all or not rates else sorted({*rates, 1})[::-1]))
    remedied = cleared
    if rates:
        needs = search.request.require or search.rescues or search.accepted
        is_needed = needs or any(table.at({}) == TRUE for table in search.holds.values())
        remedied = offer_of(problem, search.within(0).cheapest if is_needed else {})
    if spend_all:
        return CrossingOffers(choices, remedied, cleared, by_rate)
    if not (1 in by_rate and by_rate[1].proved):
        best = solve(problem, [cheapest]) or Solution(cheapest, False)
        by_rate[1] = offer_of(problem, best.selection, best.proved)
    tolerable = _tolerable(search, problem, cleared, by_rate[1]) if is_intolerable else ()
    return CrossingOffers(choices, remedied, cleared, by_rate, tolerable)


def _relaxed_offers(
    problem: Optimisation, cheapest: Selection, rates: Sequence[float]
) -> Iterator[tuple[float, Offer]]:
    if not rates:
        return
    near = replace(problem, terms=problem.tables)
    variations = [replace(near, cost_weight=rate) for rate in rates]
    for rate, shares in zip(rates, relaxed_shares(near, cheapest, variations), strict=False):
        selection = {action: level for (action, level), share in shares.items() if level and share > 0.5}
        is_whole = all(min(share, 1 - share) < 1e-7 for share in shares.values())
        if problem.allows(selection):
            yield rate, offer_of(problem, selection, rate == 1 and is_whole and not problem.wide_terms)


def _tolerable(search: Search, problem: Optimisation, cleared: Offer, paying: Offer) -> tuple[Offer, ...]:
    above = rated_above(search.headline(cleared.selection))
    if not above:
        return ()
    found = within_tolerance(search, problem, Solution(paying.selection, paying.proved), prove=False, also=above)
    if not found.held:
        return ()
    best = lean = found.solution.selection

    def worth(action: str) -> float:
        return problem.objective(search.without(best, action)) - problem.objective(best)

    for action in sorted(best, key=worth):
        if found.problem.allows(fewer := search.without(lean, action)):
            lean = fewer
    if not found.held.keys().isdisjoint(rated_above(search.headline(lean))):
        lean = best
    offers = offer_of(problem, lean), offer_of(problem, best, found.solution.proved)
    return offers if offers[0].cost < offers[1].cost else offers[1:]


def likely_rates(sampled: Sequence[CrossingOffers], rates: Sequence[float], budget: float) -> Sequence[float]:
    """Those near the rate at which the sampled crossings would spend their share of the budget."""
    place = next((at for at, rate in enumerate(rates) if _spend(sampled, rate) > budget), len(rates) - 1)
    return rates[max(place - 2, 0) : place + 2]


def spans_budget(
    crossings: Sequence[CrossingOffers], tried: Sequence[float], rates: Sequence[float], budget: float
) -> bool:
    """Whether the rate at which the route spends its budget lies among those that were tried."""
    low = tried[0] == rates[0] or _spend(crossings, tried[0]) <= budget
    return low and (tried[-1] == rates[-1] or _spend(crossings, tried[-1]) >= budget)


def _spend(crossings: Sequence[CrossingOffers], rate: float) -> float:
    return sum(crossing.spend_at(rate) for crossing in crossings)


def share_out(offers: list[list[Offer]], budget: float, rate: float) -> list[Offer]:
    """Picks one offer for each crossing within the budget, as a knapsack whose sizes are the offers.

    Each unit that it spends must save `rate`.
    """
    costs = {
        str(row): [offer.cost - options[0].cost for offer in options[1:]]
        for row, options in enumerate(offers)
        if options[1:]
    }
    losses = [ActionTable((row,), np.array([offer.expected_loss for offer in offers[int(row)]])) for row in costs]
    spare = budget - sum(options[0].cost for options in offers)
    best = solve(Optimisation(costs, terms=losses, cost_weight=rate, budget=spare), [{}])
    return [options[best.selection.get(str(row), 0) if best else 0] for row, options in enumerate(offers)]


def by_next_return(offers: list[list[Offer]], picked: list[Offer]) -> Iterator[int]:
    """The crossings that have a dearer offer, starting with the one whose extra spend would save most per unit."""
    returns = {
        row: max(
            (now.expected_loss - offer.expected_loss) / (offer.cost - now.cost)
            for offer in options
            if offer.cost > now.cost
        )
        for row, (options, now) in enumerate(zip(offers, picked, strict=True))
        if options[-1].cost > now.cost
    }
    yield from sorted(returns, key=lambda row: -returns[row])
