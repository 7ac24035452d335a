"""The decisions in spite of which a hold point stands."""

import math
from collections.abc import Iterable, Iterator

from ...data.projects.decisions import DECLINED
from ...data.projects.project import settings_of
from ...knowledge.arrays import UNKNOWN
from ...knowledge.evaluation.holds import hold_state
from ...knowledge.findings import Finding, Named
from ..case import Case


def title_of(case: Case, action: str, size: float | None) -> str:
    return case.display.title(case.pack.actions[action], size)


def answers_against(case: Case, action: str) -> tuple[Finding, ...]:
    """The answers that outrank a done action."""
    answers = case.project.answers
    return tuple(
        Finding("tracking.answer_is", name=Named(name), value=case.display.value(name, answers.get(name, UNKNOWN)))
        for name in case.project.outranking(action)
    )


def stands_in_spite_of(case: Case, hold: str) -> Iterator[Finding]:
    """For a hold point that is not cleared."""
    for action, decision in case.project.decisions.items():
        if decision.status == DECLINED and is_needed_for(case, action, hold):
            yield Finding("tracking.still_declined", action=title_of(case, action, decision.size))
        elif action in case.project.done and case.pack.graph.deciding(hold) & {*case.project.outranking(action)}:
            title = title_of(case, action, decision.size)
            yield Finding("tracking.still_against", action=title, answers=answers_against(case, action))


def is_needed_for(case: Case, action: str, hold: str) -> bool:
    """Whether the action would bring the hold point nearer to being cleared, alone or with its other remedies."""
    deciding = case.pack.graph.deciding(hold)
    bearing = {name: item for name, item in case.pack.actions.items() if not deciding.isdisjoint(item.sets)}
    if action not in bearing:
        return False
    others = [name for name, item in bearing.items() if name != action and not item.sizes]
    return any(_state(case, hold, [*taken, action]) < _state(case, hold, taken) for taken in ([], others))


def _state(case: Case, hold: str, actions: Iterable[str]) -> int:
    pack, changes = case.pack, dict[str, float]()
    for action in actions:
        item = pack.actions[action]
        now = {name: changes.get(name, case.known.scalar(name)) for name in item.sets}
        # The last size is the one that goes furthest.
        values = settings_of(pack, action, now, item.sizes[-1] if item.sizes else UNKNOWN)
        changes |= {name: value for name, value in values.items() if math.isfinite(value)}
    return int(hold_state((case.with_answers(changes) if changes else case).known, hold).item())
