"""What any set of steps would come to, quickly enough to follow a checklist as it is ticked."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..actions import Step
from ..case import Case
from ..risk.serious_loss import serious_loss
from ..rules.headline import Headline
from ..rules.verdict import Verdict


@dataclass(frozen=True)
class PlanOutcome:
    cost: float
    expected_loss: float
    # The chance of it. None in a pack with no job value to weigh a loss against.
    serious_loss: float | None
    verdict: Verdict


def headline_after(case: Case, steps: Iterable[Step]) -> Headline:
    """The job once these steps are taken."""
    sets = {name: value for step in steps for name, value in step.sets.items()}
    after = case.with_answers(sets)
    # Unless other answers follow from the new ones, all that they do not reach is kept. That is four times as quick.
    if after.implied_by == case.implied_by and after.given.keys() == {*case.given, *sets}:
        joint = case.joint.changed({name: after.given[name] for name in (*sets, *case.project.ratios)})
    else:
        joint = after.joint
    return Headline(joint, case.adviser.settings, case.project.overrides)


def outcome_of(case: Case, steps: Iterable[Step]) -> PlanOutcome:
    steps = list(steps)
    headline, serious = headline_after(case, steps), None
    if case.pack.header.job_value:
        serious = float(serious_loss(headline.joint, headline.forecast, headline.settings.serious_loss).probability)
    return PlanOutcome(sum(step.cost for step in steps), float(headline.expected_loss), serious, headline.verdict)
