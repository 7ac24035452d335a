"""The commands that only look: why, show, audit and changes."""

from collections.abc import Iterator
from functools import partial

from rich.console import RenderableType

from ...engine import workflows
from ...engine.explaining.reason import SUBJECT, Reason, subjects_of
from ...engine.naming import find
from ...knowledge.problems import refusal
from .. import terminal
from ..terminal.explanation import branch_lines, explanation_screen
from .consultation import Consultation, Numbered
from .typed import Typed, unquoted


def why(consultation: Consultation, typed: Typed) -> None:
    target, numbered = unquoted(typed.rest).rstrip("?") or "verdict", consultation.numbered
    if (item := consultation.listed(target)) and item.opens and not typed.options:
        return item.opens()
    pack = consultation.case.pack
    [name] = find(pack, target, pack.events) or [consultation.meant(target, subjects_of(pack), SUBJECT, numbered).id]
    return explain(consultation, name, typed.flag("detail"))


def explain(consultation: Consultation, name: str, detail: bool = False) -> None:
    case = consultation.case
    if name in case.pack.actions and not case.shows_money:
        action = case.pack.actions[name]
        return consultation.show([case.pack.label(name), action.description, size_first(consultation)])
    if name in case.pack.actions:
        consultation.plan = consultation.plan or workflows.plan_crossing(case, **consultation.wanted)
    reason = workflows.explain(consultation.plan or case, name, detail)
    return consultation.show(explanation_screen(case, reason)) if detail else _open(consultation, (reason,))


def size_first(consultation: Consultation) -> str:
    case = consultation.case
    wanted = " and ".join(case.pack.label(name).lower() for name in case.lacks_for_size)
    return f"Costs and savings wait for the job's size: {wanted}."


def _open(consultation: Consultation, path: tuple[Reason, ...]) -> None:
    """The last of these reasons, one level deep. Each came from opening the one before."""
    reason, subjects = path[-1], subjects_of(consultation.case.pack)
    branches = [child for child in reason.reasons if child.reasons or child.id in subjects]

    def open_branch(branch: Reason) -> None:
        is_own = branch.id in {above.id for above in path}
        whole = branch if branch.reasons or is_own else workflows.explain(consultation.case, branch.id)
        _open(consultation, (*path, whole))

    numbered = [Numbered(branch.id, opens=partial(open_branch, branch)) for branch in branches]
    if len(path) > 1:
        numbered.append(Numbered(path[-2].id, opens=partial(_open, consultation, path[:-1])))
    lines = branch_lines(consultation.case, reason, branches, path[-2] if len(path) > 1 else None)
    consultation.show(lines, numbered, "A number opens a branch" if numbered else "")


def show(consultation: Consultation, typed: Typed) -> None:
    assessment = consultation.interview.assessment()
    risks = [Numbered(risk.id, opens=partial(explain, consultation, risk.id)) for risk in assessment.ranked]
    consultation.show(terminal.assessment_screen(assessment, typed.flag("detail")), risks, "A number explains a risk")


def audit(consultation: Consultation, typed: Typed) -> None:
    pack, event, rule = consultation.case.pack, None, None
    if (target := unquoted(typed.rest)) not in ("", "verdict"):
        name = consultation.meant(target, [*pack.events, *pack.rules], "a risk or a rule", consultation.numbered).id
        event, rule = (name, None) if name in pack.events else (None, name)
    trail = workflows.audit_trail(consultation.case, event, rule)
    consultation.show(terminal.audit_screen(trail, typed.flag("detail")))


def changes(consultation: Consultation, typed: Typed) -> None:
    if typed.rest:
        raise refusal(typed.word, "It takes nothing after it.")
    consultation.show(_changes(consultation))


def _changes(consultation: Consultation) -> Iterator[RenderableType]:
    if last := workflows.last_recorded(consultation.case):
        earlier = workflows.at_revision(f"{consultation.path}@{last.number}", **consultation.reading)
        since = f"Since revision {last.number}"
    else:
        earlier, since = consultation.opened_with, "Since this consultation began"
    pack, then, now = earlier.pack, earlier.project.decisions, consultation.case.project.decisions
    statuses = {
        name: [made[name].status if name in made else "open" for made in (then, now)] for name in {**then, **now}
    }
    decided = [f"{pack.label(name)}: {old} → {new}" for name, (old, new) in statuses.items() if old != new]
    return terminal.change_summary(workflows.compare_crossings([earlier, consultation.case]), since, decided)
