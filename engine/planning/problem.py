"""What is to be minimised, and within which limits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from .terms import ActionTable, Selection, Term, WideTerm, value_of


@dataclass(frozen=True)
class Limit:
    """A sum over (action, level) pairs, where level 0 leaves the action out, that must not pass `most`."""

    weights: Mapping[tuple[str, int], float]
    most: float

    def allows(self, selection: Selection) -> bool:
        taken = (weight for (action, level), weight in self.weights.items() if selection.get(action, 0) == level)
        return sum(taken) <= self.most + 1e-9


@dataclass(frozen=True)
class Cap:
    """A sum of terms other than the objective's, such as one event's chance, that must not pass `most`."""

    terms: Sequence[Term]
    most: float

    @property
    def is_tabulated(self) -> bool:
        return all(isinstance(term, ActionTable) for term in self.terms)

    def allows(self, selection: Selection) -> bool:
        return value_of(self.terms, selection) <= self.most


@dataclass(frozen=True)
class Solution:
    selection: Selection
    proved: bool
    # No selection that is allowed has a lower objective.
    bound: float = 0


@dataclass(frozen=True)
class Optimisation:
    """Minimise the terms' sum and the cost, each by its weight, within a `ceiling` on that sum and a `budget`."""

    costs: Mapping[str, Sequence[float]]
    limits: Sequence[Limit] = ()
    terms: Sequence[Term] = ()
    loss_weight: float = 1
    cost_weight: float = 1
    ceiling: float | None = None
    budget: float = np.inf
    # Each term and the most that it may be, where too many actions reach it to list the limits.
    checks: Sequence[tuple[WideTerm, float]] = ()
    caps: Sequence[Cap] = ()

    @property
    def wide_terms(self) -> list[WideTerm]:
        return [term for term in self.terms if isinstance(term, WideTerm)]

    @property
    def tables(self) -> list[ActionTable]:
        return [term for term in self.terms if isinstance(term, ActionTable)]

    def cost(self, selection: Selection) -> float:
        return sum(self.costs[action][level - 1] for action, level in selection.items())

    def objective(self, selection: Selection) -> float:
        return self.loss_weight * value_of(self.terms, selection) + self.cost_weight * self.cost(selection)

    def gap(self, selection: Selection, bound: float) -> float:
        """How far the objective is above a bound, as a share of the loss, or of the cost if only that counts."""
        whole = self.loss_weight * value_of(self.terms, selection) or self.objective(selection)
        return max(self.objective(selection) - max(bound, 0), 0) / whole if whole else 0

    def is_lawful(self, selection: Selection) -> bool:
        """Whether it keeps the limits, checks and caps, whatever the budget and the ceiling."""
        within = all(limit.allows(selection) for limit in self.limits)
        within = within and all(cap.allows(selection) for cap in self.caps)
        return within and all(term.at(selection) <= most for term, most in self.checks)

    def allows(self, selection: Selection) -> bool:
        if self.cost(selection) > self.budget or not self.is_lawful(selection):
            return False
        return self.ceiling is None or value_of(self.terms, selection) <= self.ceiling

    def with_limits(self, *limits: Limit) -> "Optimisation":
        return replace(self, limits=[*self.limits, *limits])

    def taking(self, selection: Selection) -> "Optimisation":
        """The same problem, in which these actions must be taken at these sizes."""
        return self.with_limits(*(Limit({pair: -1}, -1) for pair in selection.items()))

    def with_cap(self, cap: Cap) -> "Optimisation":
        return replace(self, caps=[*self.caps, cap])

    def keeping(self, term: Term, most: float) -> "Optimisation":
        """The same problem, forbidding any selection that would take the term above `most`."""
        if isinstance(term, WideTerm):
            return replace(self, checks=[*self.checks, (term, most)])
        if not (above := term.values > most).any():
            return self
        limits = []
        while above.any():
            # One limit forbids a whole block of combinations: an action that makes no difference in it is left out.
            block: list[int | slice] = [*map(int, np.unravel_index(above.argmax(), above.shape))]
            for axis in range(len(block)):
                wider = [*block[:axis], slice(None), *block[axis + 1 :]]
                block = wider if (term.values[tuple(wider)] > most).all() else block
            pairs = [(name, level) for name, level in zip(term.actions, block, strict=True) if isinstance(level, int)]
            limits.append(Limit(dict.fromkeys(pairs, 1.0), len(pairs) - 1))
            above = np.array(above)
            above[tuple(block)] = False
        return self.with_limits(*limits)
