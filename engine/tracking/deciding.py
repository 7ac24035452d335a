"""Accepting, declining and doing actions, and taking a decision back."""

import getpass
import math
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from ...data.evidence import ActionDone
from ...data.projects.decisions import ACCEPTED, DECLINED, DONE, Decision
from ...data.projects.project import Project, added_to, settings_of
from ...knowledge.arrays import UNKNOWN
from ...knowledge.problems import refusal
from ...knowledge.reading.dialect import EXACT
from ..actions import exclusive
from ..case import Case
from .clean_ups import refuse_earlier_remedy
from .draft import Draft


def record_decisions(draft: Draft, wanted: Mapping[str, Decision | None]) -> None:
    """None takes a decision back. What is given up goes first, so that one call can swap two rival actions."""
    to_make = {}
    for action, decision in wanted.items():
        if decision and decision.status == DONE and decision.date and decision.date > date.today():
            raise refusal(
                action,
                f"It cannot be done on {decision.date}, which has not come yet.",
                "Accept it, with that as its due date.",
            )
        earlier = draft.project.decisions.get(action)
        decision = decision and _signed(draft.project, action, _completed(draft.case, action, decision, earlier))
        if decision and decision.status == DONE and not (earlier and _only_amends(draft.project, action, decision)):
            refuse_earlier_remedy(draft.project, action, decision.date)
        if earlier and decision and _only_amends(draft.project, action, decision):
            _amend(draft, action, decision)
            continue
        if decision and decision.status == DONE:
            _refuse_adding_again(draft.project, action)
        _take_back(draft, action)
        if decision:
            to_make[action] = decision, earlier
    for action in prerequisites_first(draft.project, sorted(to_make, key=lambda name: to_make[name][0].status != DONE)):
        decision, earlier = to_make[action]
        if decision.status != DECLINED:
            _refuse_rivals(draft.case, action, decision)
        if decision.status == DONE:
            _do(draft, action, decision)
        else:
            if decision.status == ACCEPTED and not (earlier and earlier.status != DECLINED):
                _refuse_to_accept(draft.case, action, decision)
            draft.decide(action, decision)


def prerequisites_first(project: Project, actions: list[str]) -> list[str]:
    def depth(action: str) -> int:
        return max((1 + depth(other) for other in project.pack.actions[action].requires), default=0)

    return sorted(actions, key=depth)


def _completed(case: Case, name: str, decision: Decision, earlier: Decision | None) -> Decision:
    """With the size and due date that were decided before, unless it has its own."""
    action = case.pack.actions[name]
    if decision.size is not None and not action.sizes:
        raise refusal(name, "This action has no size.", "Leave the size out.")
    if decision.size is not None and not 0 < decision.size < math.inf:
        raise refusal(name, "Its size must be more than nothing.")
    if decision.status == DECLINED:
        return decision
    size = decision.size or (earlier and earlier.size) or (action.sizes[0] if len(action.sizes) == 1 else None)
    if action.sizes and not size:
        example = case.display.measure(action.sizes[0], action.size_unit, 2).replace(" ", "").replace(",", "")
        raise refusal(name, "This action needs a size.", f"Give one, as in {name}={example}.")
    return replace(decision, size=size or None, due=decision.due or (earlier.due if earlier else None))


def _signed(project: Project, action: str, decision: Decision) -> Decision:
    """A decision that is repeated keeps its name, date and note, unless it is given new ones."""
    earlier = project.decisions.get(action)
    if not earlier or earlier.status != decision.status or (action in project.done and project.outranking(action)):
        earlier = Decision(decision.status)
    by, on = decision.by or earlier.by or getpass.getuser(), decision.date or earlier.date or date.today()
    return replace(decision, by=by, date=on, note=decision.note or earlier.note)


def _only_amends(project: Project, action: str, decision: Decision) -> bool:
    """Whether it is done already, at this size, and its answers stand."""
    earlier = project.decisions[action]
    is_same = earlier.status == decision.status == DONE and math.isclose(earlier.size or 0, decision.size or 0)
    return is_same and not earlier.is_tick and not project.outranking(action)


def _refuse_rivals(case: Case, action: str, decision: Decision) -> None:
    for rival, other in case.project.decisions.items():
        if other.status in (DONE, decision.status) and exclusive(case, action, rival):
            raise refusal(action, f"It cannot go with {rival}, which is {other.status}.", "Take that back first.")


def _refuse_adding_again(project: Project, action: str) -> None:
    changed = (project.decisions[action].changed if action in project.done else None) or {}
    for name in added_to(project.pack.actions[action]).keys() & changed.keys():
        if action not in _chain(project, name):
            cause = f"{name} has been answered since this was done, so its size would be added to it twice."
            raise refusal(action, cause, "Correct that answer. If the work was done again, take the action back first.")


def _refuse_to_accept(case: Case, name: str, decision: Decision) -> None:
    action = case.pack.actions[name]
    if case.project.phase > case.pack.header.phases.index(action.until):
        raise refusal(
            name, f"It is too late: it has to be done by the {action.until} phase.", "If it was, record it as done."
        )
    outcome_of(case, name, decision.size)


def outcome_of(case: Case, action: str, size: float | None) -> dict[str, float]:
    """The answers that doing an action now would leave. Raises InputError if it cannot be done."""
    pack = case.pack
    now = {name: case.known.scalar(name) for name in pack.actions[action].sets}
    values = settings_of(pack, action, now, size or UNKNOWN)
    for name, value in values.items():
        low, high = pack.attributes[name].range or (0, math.inf)
        if math.isnan(value):
            raise refusal(action, f"It changes {name}, which is not known.", "Answer that first.")
        if not low <= value <= high:
            raise refusal(action, f"It would put {name} out of its range, at {case.display.value(name, value)}.")
    return values


def _do(draft: Draft, action: str, decision: Decision) -> None:
    draft.write_ticks(action)
    changed = {}
    for name, value in outcome_of(draft.case, action, decision.size).items():
        changed[name] = draft.change(name, draft.as_text(name, value))
        is_number = draft.project.pack.attributes[name].type in ("number", "count")
        # An answer that was there already keeps its evidence, and a number its wording too.
        if draft.project.answers.get(name) != value or not (is_number or draft.evidence_of(name)):
            draft.answer(name, changed[name].to, _evidence(action, decision))
    draft.decide(action, replace(decision, changed=changed))


def _amend(draft: Draft, action: str, decision: Decision) -> None:
    changed = draft.project.decisions[action].changed
    for name in changed or ():
        if isinstance(evidence := draft.evidence_of(name), ActionDone) and evidence.action == action:
            draft.write(name, draft.text_of(name), _evidence(action, decision))
    draft.decide(action, replace(decision, changed=changed))


def _evidence(action: str, decision: Decision) -> ActionDone:
    return ActionDone(action=action, by=decision.by, date=decision.date, note=decision.note)


def _chain(project: Project, name: str) -> list[str]:
    """The done actions that made an answer what it is, earliest first. An answer given since ends the chain."""
    attribute, value, chain = project.pack.attributes[name], project.answers.get(name), list[str]()
    changes = {
        action: made.changed[name]
        for action, made in project.decisions.items()
        if made.changed and name in made.changed
    }
    while isinstance(value, float):
        left = (
            action for action in reversed(changes) if math.isclose(attribute.read(changes[action].to, EXACT), value)
        )
        if not (action := next(left, None)):
            break
        chain.insert(0, action)
        before = changes.pop(action).before
        try:
            value = project.with_typed(name, before, EXACT).answers[name] if before else None
        except ValueError:
            break
    return chain


def _take_back(draft: Draft, action: str) -> None:
    """Restores each answer that it wrote, unless that has been answered since. Later actions are applied afresh."""
    decision = draft.project.decisions.get(action)
    for name, change in ((decision and decision.changed) or {}).items():
        if action not in (chain := _chain(draft.project, name)):
            continue
        draft.restore(name, change)
        for later in chain[chain.index(action) + 1 :]:
            _apply_again(draft, later, name)
    draft.decide(action, None)


def _apply_again(draft: Draft, action: str, name: str) -> None:
    decision = draft.project.decisions[action]
    value = draft.project.set_by(action, {name: draft.case.known.scalar(name)})[name]
    change = draft.change(name, draft.as_text(name, value))
    draft.decide(action, replace(decision, changed={**(decision.changed or {}), name: change}))
    if draft.project.answers.get(name) != value:
        draft.answer(name, draft.as_text(name, value), _evidence(action, decision))
