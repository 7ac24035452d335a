"""Brings within tolerance the risks that a plan would leave above it, the worst first, as far as the budget allows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ...data.settings import RATINGS
from ..rules.headline import Headline
from .problem import Cap, Optimisation, Solution
from .search import Search
from .solver import solve
from .targets import lowest
from .terms import ActionTable, Selection

# A chance on the edge of a band takes the higher band, so a cap stays this share under it.
_UNDER_EDGE = 1 - 1e-5
ROUNDS = 4
# The most combinations of actions under which a risk is rated outright. With more, its chance is capped instead.
MAX_RATED = 2**11


@dataclass(frozen=True)
class Tolerated:
    # With a cap on each risk that is held within tolerance.
    problem: Optimisation
    solution: Solution
    # What each of those risks is held to.
    held: Mapping[str, Cap] = field(default_factory=dict)


def rated_above(headline: Headline) -> list[str]:
    """The worst first."""
    return [event for event in headline.top(len(headline.events)) if headline.events[event].is_rated_above]


def _tolerable_chance(headline: Headline, event: str) -> float:
    """The most that the matrix tolerates, at the event's class of impact. It is 0 if it tolerates none."""
    settings, column = headline.settings, int(headline.forecast(event).impact.worst_class) - 1
    edges = (0, *settings.matrix.likelihood)
    for edge, ratings in zip(edges, settings.matrix.ratings, strict=True):
        if RATINGS.index(ratings[column]) > RATINGS.index(settings.tolerance):
            return edge * _UNDER_EDGE
    return 1


def within_tolerance(
    search: Search, problem: Optimisation, paying: Solution, prove: bool = True, also: Sequence[str] = ()
) -> Tolerated:
    """`paying` is the best plan with no regard to tolerance. `also` are risks to hold though it deals with them."""
    if not (above := list(dict.fromkeys([*also, *rated_above(search.headline(paying.selection))]))):
        return Tolerated(problem, paying)
    if problem.budget < np.inf and problem.cost(search.utmost) > problem.budget:
        # A risk that the paying plan has dealt with must not lose its actions to a lesser one.
        above = list(dict.fromkeys([*rated_above(search.headline({})), *above]))
    treatment, solution = _Treatment(search, problem, paying.selection, prove), paying
    tried: list[str] = []
    for _ in range(ROUNDS):
        for event in above:
            treatment.hold(event, solution.selection)
        tried += above
        solution = treatment.best(solution)
        # Dropping an action can leave another risk above tolerance, or move a held one into a worse class.
        left = rated_above(search.headline(solution.selection))
        if not (above := [event for event in left if event in treatment.held or event not in tried]):
            break
    if not treatment.keeps(solution.selection):
        solution = Solution(treatment.witness, False, solution.bound)
    if not treatment.is_exact:
        solution = Solution(solution.selection, False, paying.bound)
    return Tolerated(treatment.problem, solution, treatment.held)


def can_be_tolerated(search: Search, event: str) -> bool:
    """Whether some plan, at any price, has the event within tolerance."""
    treatment = _Treatment(search, search.unbounded.problem, search.utmost, prove=False)
    if treatment.keeps(search.utmost, event):
        return True
    treatment.hold(event, search.utmost)
    return event in treatment.held


class _Treatment:
    """The caps so far, and a plan that shows that they can all be kept."""

    def __init__(self, search: Search, problem: Optimisation, witness: Selection, prove: bool) -> None:
        self.search, self.problem, self.witness, self.prove = search, problem, witness, prove
        self.held: dict[str, Cap] = {}
        # False once a risk's class of impact has moved, since only one way of moving it is tried.
        self.is_exact = True

    def keeps(self, selection: Selection, *events: str) -> bool:
        return {*self.held, *events}.isdisjoint(rated_above(self.search.headline(selection)))

    def best(self, so_far: Solution) -> Solution:
        if self.problem.allows(so_far.selection):
            return so_far
        found = solve(self.problem, [self.witness, so_far.selection], self.prove)
        return found or Solution(self.witness, False, so_far.bound)

    def hold(self, event: str, selection: Selection) -> None:
        """Keeps the event within tolerance from now on, if some plan can do that beside those already held."""
        for problem, cap, is_exact in self._ways(event, selection):
            witnesses = self._witnesses(problem, cap, selection)
            witness = next((plan for plan in witnesses if self.keeps(plan, event)), None)
            if witness is not None:
                self.is_exact &= is_exact and event not in self.held
                self.problem, self.witness = problem, witness
                self.held[event] = cap
                return

    def _ways(self, event: str, selection: Selection) -> Iterator[tuple[Optimisation, Cap, bool]]:
        """The problem with the event held, what it is held to, and whether it rules out no good plan.

        A cap is for the event's class of impact as it stands. Failing that, actions that lower the class loosen it.
        """
        search, graph = self.search, self.search.pack.graph
        if rated := search.tabulator.above_tolerance(event, MAX_RATED):
            yield self.problem.keeping(rated, 0), Cap([rated], 0), True
            return
        chance, most = search.tabulator.chance(event), _tolerable_chance(search.headline(selection), event)
        if most:
            yield self.problem.with_cap(Cap(chance, most)), Cap(chance, most), True
        if (looser := _tolerable_chance(search.headline(search.utmost), event)) <= most:
            return
        limiting = graph.actions_upstream(graph.consequence_inputs(event))
        limited = {name: level for name, level in search.utmost.items() if name in limiting}
        for name in sorted(limited, key=lambda name: -self.problem.cost({name: limited[name]})):
            fewer = {other: level for other, level in limited.items() if other != name}
            if _tolerable_chance(search.headline({**selection, **fewer}), event) >= looser:
                limited = fewer
        yield self.problem.taking(limited).with_cap(Cap(chance, looser)), Cap(chance, looser), False

    def _witnesses(self, problem: Optimisation, cap: Cap, selection: Selection) -> Iterator[Selection]:
        """Plans that the problem allows, the quickest to find first."""
        yield from filter(problem.allows, (selection, self.witness))
        if sum(term.values.min() for term in cap.terms if isinstance(term, ActionTable)) > cap.most:
            return
        yield from filter(problem.allows, [self.search.utmost])
        if problem.allows(found := lowest(self.problem, list(cap.terms), self.witness, self.prove).selection):
            yield found
