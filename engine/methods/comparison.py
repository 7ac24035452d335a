"""The methods side by side, and the one to choose."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...knowledge.formulas import Array
from ..case import Adviser, Case
from ..risk.forecasts import RANGE
from ..rules.verdict import Feasibility
from .candidates import Candidate, advisers_for, candidates, choice_of
from .doubt import Doubt, Swing
from .totals import basis_of, measured, stacked, totals, winners

Outcome = Literal["recommended", "too close to call", "none is feasible"]


@dataclass(frozen=True, eq=False)
class Option:
    candidate: Candidate
    # The cost covers the works, the plan and the approach, which is the trench that makes up the length.
    cost: float
    approach: float
    cost_range: tuple[float, float]
    # In days.
    duration: float
    duration_range: tuple[float, float]
    not_completed: float
    # The expected loss includes the fallback, and the allowance for common risks that its pack lacks.
    expected_loss: float
    allowance: float
    fallback: float
    fallback_method: str
    is_eligible: bool
    # The shares of the draws in which it proves infeasible, and in which it is best.
    ruled_out: float
    wins: float

    @property
    def id(self) -> str:
        return self.candidate.method.pack

    @property
    def called(self) -> str:
        return self.candidate.method.called

    @property
    def total(self) -> float:
        return self.cost + self.expected_loss

    @property
    def feasibility(self) -> Feasibility:
        return "not feasible" if self.candidate.against else self.candidate.after.feasibility


@dataclass(frozen=True, eq=False)
class Methods:
    case: Case
    # In the pack's order.
    options: list[Option]
    length: float
    # A method that the recommended one does not clearly beat, or that is best in more of the draws.
    close_second: Option | None
    swing: Swing | None

    @property
    def ranked(self) -> list[Option]:
        return sorted(
            self.options,
            key=lambda option: (option.feasibility == "not feasible", not option.is_eligible, option.total),
        )

    @property
    def recommended(self) -> Option | None:
        return next((option for option in self.ranked if option.is_eligible), None)

    @property
    def outcome(self) -> Outcome:
        if not self.recommended:
            return "none is feasible"
        return "too close to call" if self.close_second else "recommended"

    @property
    def alternative(self) -> Option | None:
        """The best eligible method other than the pack's own."""
        return next((option for option in self.ranked if option.is_eligible and option is not self.options[0]), None)


def compare_methods(case: Case, advisers: list[Adviser] | None = None) -> Methods:
    choice, parameters = choice_of(case), case.pack.parameters
    found = candidates(case, advisers or advisers_for(case))
    measures = stacked([measured(candidate, candidate.after.case.joint) for candidate in found], 1)
    length = case.known.scalar(choice.methods[0].length)
    basis = basis_of(choice, found, length if math.isfinite(length) else float(measures.length.min()))
    doubt = Doubt(case if math.isfinite(length) else found[0].plan.search.case, choice, found)
    passed_over = doubt.ruled_out[:, None] > parameters[choice.most_ruled_out].value
    point = totals(measures, basis, passed_over)
    draws, durations = doubt.draws(basis)
    best = winners(draws.total, draws.eligible)
    options = [
        Option(
            candidate,
            cost=(cost := float(point.cost[row, 0])),
            approach=float(point.approach[row, 0]),
            cost_range=_range(draws.cost[row], cost),
            duration=(days := float(measures.duration[row, 0])),
            duration_range=_range(durations[row], days),
            not_completed=float(measures.not_completed[row, 0]),
            expected_loss=float(point.expected_loss[row, 0]),
            allowance=float(point.allowance[row, 0]),
            fallback=float(point.fallback[row, 0]),
            fallback_method=choice.methods[int(point.fallback_method[row, 0])].pack,
            is_eligible=bool(point.eligible[row, 0] and doubt.ruled_out[row] <= parameters[choice.hopeless].value),
            ruled_out=float(doubt.ruled_out[row]),
            wins=float((best == row).mean()),
        )
        for row, candidate in enumerate(found)
    ]
    order = sorted(
        (row for row, option in enumerate(options) if option.is_eligible), key=lambda row: options[row].total
    )
    close = None
    if len(order) > 1 and (both := draws.eligible[order[0]] & draws.eligible[order[1]]).any():
        lead = (draws.total[order[0]] < draws.total[order[1]])[both].mean()
        close = options[order[1]] if lead < parameters[choice.clear_lead].value else None
    if order and not close:
        commonest = max(
            (option for option in options if option.feasibility != "not feasible"), key=lambda option: option.wins
        )
        close = commonest if commonest.wins > options[order[0]].wins else None
    return Methods(case, options, basis.length, close, doubt.swing(basis, order[0] if order else -1, passed_over))


def _range(draws: Array, middle: float) -> tuple[float, float]:
    low, high = np.quantile(draws, RANGE)
    return min(float(low), middle), max(float(high), middle)
