"""Why, or why not."""

from typing import TYPE_CHECKING

from ..assessing.assessment import assess
from ..case import Case
from ..explaining import explanation
from ..explaining.reason import Reason, folded, subject_of
from .numbers import numbered

if TYPE_CHECKING:
    from ..planning.planner import Plan


def explain(subject: "Case | Plan", target: str, full: bool = False) -> Reason:
    """`target` is an id or a label. A number is that of a risk, or in a plan that of an action."""
    case = subject if isinstance(subject, Case) else subject.search.case
    if target.isdecimal():
        items = assess(case).ranked if isinstance(subject, Case) else subject.actions
        target = numbered(target, [item.id for item in items], "assess" if subject is case else "plan", "why")
    name = subject_of(case.pack, target)
    if name not in case.pack.actions:
        return explanation.explain(assess(case), name, full)
    # The solver is slow to import, and only an action needs it.
    from ..planning.planner import plan
    from ..planning.reasons import why_action

    return folded(why_action(plan(subject) if isinstance(subject, Case) else subject, name))
