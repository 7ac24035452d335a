"""The rows of a register that someone has filled in, recorded as decisions."""

import math
from collections.abc import Sequence
from dataclasses import replace

from ...data.projects.decisions import DONE, STATUSES, Decision
from ...data.projects.project import Project
from ...data.register import DONE_ON, DUE, NOTE, OWNER, SIZE, STATUS, Edit
from ...knowledge.problems import InputError, Problem, quoted
from .deciding import record_decisions
from .draft import Draft


def apply_edits(draft: Draft, edits: Sequence[Edit]) -> list[Problem]:
    """Gives a note on each edit that was passed over because the job has moved on."""
    notes, wanted = [], dict[str, Edit]()
    for edit in edits:
        if cause := _overtaken(draft.project, edit):
            notes.append(Problem(edit.place, cause, f"The row is passed over{_kept_note(draft, edit)}."))
        elif edit.decision or (edit.issued_as in STATUSES and edit.action in draft.project.decisions):
            wanted[edit.action] = _merged(draft.project, edit)
    try:
        record_decisions(draft, {action: edit.decision for action, edit in wanted.items()})
    except InputError as error:
        raise InputError(*(_in_its_row(problem, wanted) for problem in error.problems)) from None
    for action, edit in wanted.items():
        if edit.decision and edit.issued_as in STATUSES:
            # The row showed the due date and the note, so a blank there was cleared.
            draft.decide(
                action, replace(draft.project.decisions[action], due=edit.decision.due, note=edit.decision.note)
            )
    return notes


def _merged(project: Project, edit: Edit) -> Edit:
    """A cell that nobody touched does not undo what has been decided since the register was issued."""
    recorded = project.decisions.get(edit.action)
    if not (recorded and edit.decision):
        return edit
    fields = {DUE: "due", SIZE: "size", NOTE: "note"}
    if recorded.status == edit.decision.status:
        fields |= {OWNER: "by", DONE_ON: "date"}
    kept = {field: getattr(recorded, field) for heading, field in fields.items() if heading in edit.untouched}
    if not recorded.size:
        kept.pop("size", None)
    return replace(edit, decision=replace(edit.decision, **kept))


def _kept_note(draft: Draft, edit: Edit) -> str:
    """Adds what someone wrote in the row to the action's record, and says so."""
    recorded, note = draft.project.decisions.get(edit.action), edit.decision.note if edit.decision else ""
    if not note or NOTE in edit.untouched or (recorded and note in recorded.note):
        return ""
    if recorded is None:
        return f", and so is its note {quoted(note)}"
    draft.decide(edit.action, replace(recorded, note=" / ".join(filter(None, (recorded.note, note)))))
    return f", but for its note {quoted(note)}"


def _in_its_row(problem: Problem, edits: dict[str, Edit]) -> Problem:
    if problem.place not in edits:
        return problem
    return replace(problem, place=f"{edits[problem.place].place} ({problem.place})")


def _overtaken(project: Project, edit: Edit) -> str:
    """An old register neither undoes what has been decided since, nor does again what an answer has outranked."""
    now = project.decisions[edit.action].status if edit.action in project.decisions else "undecided"
    if STATUS in edit.untouched and edit.issued_as in STATUSES and now != edit.issued_as:
        return f"{edit.action} was {edit.issued_as} when this register was issued, and is now {now}."
    if edit.action not in project.done:
        return ""
    done, wanted = project.decisions[edit.action], edit.decision
    if wanted and wanted.status == DONE:
        against = project.outranking(edit.action)
        is_new = _is_later(wanted, done) or (done.is_tick and edit.issued_as != DONE)
        if against and not is_new:
            outranked = f"{edit.action} is recorded already, and the answer to {against[0]} outranks it."
            return f"{outranked} Give a later date if it was done again."
        is_resized = wanted.size and not math.isclose(wanted.size, done.size or 0)
        if is_resized and edit.issued_as != DONE and not _is_later(wanted, done):
            return f"{edit.action} is recorded as done already, at another size."
    elif edit.issued_as != DONE and (wanted or edit.issued_as in STATUSES):
        return f"{edit.action} is recorded as done already."
    return ""


def _is_later(one: Decision, other: Decision) -> bool:
    return bool(one.date and (other.date is None or one.date > other.date))
