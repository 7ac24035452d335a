"""Where a job stands after each step of a consultation, and what the step moved."""

from dataclasses import dataclass
from functools import cached_property

from ...knowledge.arrays import over_sample
from ..case import Case
from ..explaining.comparison import NOTICEABLE
from ..risk.serious_loss import serious_loss
from ..rules.headline import Headline
from .questions import Question, ranked_questions


@dataclass(frozen=True, eq=False)
class State:
    case: Case

    @cached_property
    def questions(self) -> list[Question]:
        return ranked_questions(self.case)

    @cached_property
    def headline(self) -> Headline:
        return Headline(self.case.joint, self.case.adviser.settings, self.case.project.overrides)

    @property
    def trouble(self) -> float:
        return float(over_sample(self.case.joint.trouble()))

    @cached_property
    def serious_loss(self) -> float | None:
        """None in a pack with no job value to weigh a loss against."""
        if not self.case.pack.header.job_value:
            return None
        chance, _, _ = serious_loss(self.case.joint, self.headline.forecast, self.case.adviser.settings.serious_loss)
        return float(chance)

    def moves_since(self, earlier: "State") -> list[tuple[str, float, float]]:
        """Events with their probabilities then and now, the largest move first."""
        before, after = earlier.headline.chances, self.headline.chances
        moves = [(event, float(before[event]), float(after[event])) for event in after]
        noticed = (move for move in moves if abs(move[2] - move[1]) >= NOTICEABLE)
        return sorted(noticed, key=lambda move: -abs(move[2] - move[1]))
