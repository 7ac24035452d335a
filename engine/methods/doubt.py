"""How uncertainty in the ground and the prices affects the choice of method."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ...knowledge.arrays import NOT_APPLICABLE, UNKNOWN, Flags
from ...knowledge.evaluation.implications import with_implications
from ...knowledge.formulas import Array
from ...knowledge.schema import Choice
from ..case import Case
from .candidates import Candidate
from .totals import Basis, Measures, Totals, measured, stacked, totals, winners

# Simulated sites; and for each site, the draws of the other unknown answers and of the prices.
SITES, FILLS, PRICES = 256, 32, 16
# An answer is ignored if fewer simulated sites than this have it.
FEWEST_SITES = 5


@dataclass(frozen=True)
class Swing:
    """A question, and the chance that its answer changes the choice."""

    question: str
    chance: float
    # Each range of answers that changes the choice, with the row of the method that it favours, or -1 for none.
    answers: tuple[tuple[float, float, int], ...]


class Doubt:
    def __init__(self, case: Case, choice: Choice, found: Sequence[Candidate]) -> None:
        """The unknown answers are drawn once, so that every method meets the same sites."""
        self.case = case
        self.spread = math.log(case.pack.parameters[choice.price_doubt].value) / NormalDist().inv_cdf(0.9)
        cases = [candidate.after.case for candidate in found]
        self.drawn = {
            name: np.broadcast_to(case.filled[name], case.adviser.sample().rows)[:SITES]
            for name in choice.questions
            if math.isnan(case.known.scalar(name))
            and not any(
                name in other.pack.attributes and math.isfinite(other.known.scalar(name)) for other in cases[1:]
            )
        }
        self.measures = stacked([self._on_sites(found[0], choice.assumes), *map(self._on_sites, found[1:])], SITES)

    def _on_sites(self, candidate: Candidate, except_for: Collection[str] = ()) -> Measures:
        """A method's measures on each simulated site, with the answers in `except_for` left unknown.

        The pack's own method was drawn for the real site, so an assumed answer must not rule it out.
        """
        case = candidate.after.case
        sites = {
            name: np.where(values == NOT_APPLICABLE, UNKNOWN, values)[:, None]
            for name, values in self.drawn.items()
            if name in case.pack.attributes and name not in except_for and math.isnan(case.known.scalar(name))
        }
        known = with_implications(case.adviser.pack, case.project.stated | sites)[0]
        return measured(candidate, case.adviser.joint(known, FILLS) if sites else case.joint)

    @property
    def ruled_out(self) -> Array:
        return np.asarray((self.measures.ruled_out > 0).mean(axis=1))

    def factors(self, seed: int) -> Array:
        """Random factors by which each method's estimate may be out."""
        return np.exp(self.spread * np.random.RandomState(seed).normal(size=(len(self.measures.price), SITES * PRICES)))

    def draws(self, basis: Basis) -> tuple[Totals, Array]:
        """The totals and the durations, for every site and draw of the prices."""
        measures = Measures(*(np.tile(part, PRICES) for part in self.measures))
        return totals(measures, basis, prices=self.factors(0)), measures.duration * self.factors(1)

    def swing(self, basis: Basis, chosen: int, passed_over: Flags) -> Swing | None:
        on_sites, swings = totals(self.measures, basis), []
        best_overall = _best_of(totals(self.measures, basis, passed_over), np.full(SITES, True))
        for name, values in self.drawn.items():
            parts = [part for part in self._parts(name, values) if part.sum() >= FEWEST_SITES]
            best = [_best_of(on_sites, part) for part in parts]
            changing = [(part, row) for part, row in zip(parts, best, strict=True) if row != chosen]
            chance = sum(float(part.mean()) for part, _ in changing)
            # Between two methods that are level, the usual answer to any question would tip the choice.
            if changing and len(set(best)) > 1 and (chance < 0.5 or best_overall == chosen):
                answers = tuple((float(values[part].min()), float(values[part].max()), row) for part, row in changing)
                # Ranked by saving, so that of two related questions the cause is preferred to its symptom.
                swings.append((_saving(on_sites, changing, chosen), Swing(name, chance, answers)))
        return max(swings, key=lambda pair: pair[0], default=(0, None))[1]

    def _parts(self, name: str, values: Array) -> Iterator[Flags]:
        applies = values != NOT_APPLICABLE
        if self.case.pack.attributes[name].type != "number":
            yield from (values == answer for answer in np.unique(values[applies]))
        elif applies.any():
            thirds = np.searchsorted(np.quantile(values[applies], (1 / 3, 2 / 3)), values)
            yield from (applies & (thirds == third) for third in range(3))


def _best_of(on_sites: Totals, part: Flags) -> int:
    eligible = on_sites.eligible[:, part]
    mean = (on_sites.total[:, part] * eligible).sum(axis=1) / np.maximum(eligible.sum(axis=1), 1)
    return int(winners(mean[:, None], eligible.mean(axis=1, keepdims=True) > 0.5)[0])


def _saving(on_sites: Totals, changing: list[tuple[Flags, int]], chosen: int) -> float:
    """The share of sites on which the answer would correct a wrong choice, less that on which it would spoil one."""
    best = winners(on_sites.total, on_sites.eligible)
    return sum(float((part & (best != chosen)).mean() - (part & (best == chosen)).mean()) for part, _ in changing)
