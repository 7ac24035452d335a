"""The actions that a plan may choose among: those that the rules suggest, and those required or accepted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ...data.projects.decisions import ACCEPTED, DECLINED
from ...knowledge.arrays import FALSE
from ...knowledge.evaluation.holds import hold_state
from ...knowledge.findings import Finding
from ...knowledge.problems import Argument, refusal
from ..actions import Options, calls_for, is_rescue, options_for
from ..case import Case
from ..rules.inference import infer
from ..rules.suggesting import suggestions
from .request import Request


@dataclass(frozen=True)
class Candidates:
    options: Options
    # For each suggested action: the events, hold points and other actions that it serves, each with its state.
    suggested: Mapping[str, Mapping[str, str]]
    # Closed because they cannot be arranged before the start.
    too_slow: list[str]
    # Too slow, but kept open as remedies, or as required or accepted, so the start must move. Each has its reason.
    late: dict[str, Finding]
    # The decisions that the request does not override.
    accepted: list[str]
    declined: list[str]


def candidates_for(case: Case, request: Request, with_reasons: bool = True) -> Candidates:
    options = options_for(case)
    suggested = (
        infer(case).findings.suggested if with_reasons else {name: {} for name in suggestions(case, options.steps)}
    )
    decided = {name: decision.status for name, decision in case.project.decisions.items()}
    accepted = [name for name in decided if decided[name] == ACCEPTED and name not in request.forbid]
    required = _with_prerequisites(options, request.require)
    declined = [name for name in decided if decided[name] == DECLINED and name in options.steps.keys() - required]
    for actions, reason in ((declined, Finding("actions.declined")), (request.forbid, Finding("actions.forbidden"))):
        for action in actions:
            if action in options.steps:
                options.close(action, reason)
    called_for = [name for name in options.steps if calls_for(case, case.pack.actions[name])]
    wanted = _with_prerequisites(options, [*suggested, *request.require, *accepted, *called_for])
    # An action goes before its prerequisites, so that each is closed for its own reason.
    while unwanted := [action for action in options.steps if action not in wanted]:
        needed = {other for action in unwanted for other in options.prerequisites(action)}
        for action in unwanted:
            if action not in needed:
                options.close(action, Finding("actions.not_suggested"))
    too_slow, late = _close_slow(case, request, options, accepted)
    for action in request.require:
        if action not in options.steps and (action not in options.needless or case.pack.actions[action].sizes):
            cause = f"{action} cannot be in the plan. {case.display.say(options.closed[action])}"
            raise refusal(Argument("require"), cause, "Leave it out.")
    return Candidates(options, suggested, too_slow, late, accepted, declined)


def _with_prerequisites(options: Options, actions: Iterable[str]) -> set[str]:
    """Those of the actions that are open, and all that they require."""
    found = options.steps.keys() & set(actions)
    while needed := {other for action in found for other in options.prerequisites(action)} - found:
        found |= needed
    return found


def _close_slow(
    case: Case, request: Request, options: Options, accepted: list[str]
) -> tuple[list[str], dict[str, Finding]]:
    """Closes the actions that take too long to arrange. Returns their ids, and the slow ones that stay open."""
    pack, start = case.pack, case.project.start
    if start is None or start < request.today:
        return [], {}
    slow = options.too_slow((start - request.today).days)
    uncleared = [name for name in pack.hold_points if hold_state(case.known, name).item() != FALSE]
    rescues = [name for name in options.steps if is_rescue(case, pack.actions[name])]
    spared = _with_prerequisites(
        options, [*request.require, *accepted, *rescues, *pack.graph.actions_upstream(uncleared)]
    )
    closed = []
    for action, reason in slow.items():
        if action not in spared and action in options.steps:
            options.close(action, reason)
            closed.append(action)
    return closed, {action: reason for action, reason in slow.items() if action in spared}
