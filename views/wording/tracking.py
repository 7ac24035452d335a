"""Decisions, what is overdue, and what a record still lacks, in words."""

from collections.abc import Iterator
from datetime import date

from ...data.projects.decisions import ACCEPTED, STATUSES, Decision, Sighting
from ...data.projects.finished import is_finished, without_outcome
from ...data.projects.project import Project
from ...engine.assessing.assessment import Assessment
from ...engine.tracking.standing import Standing
from ...knowledge.problems import listed, some
from ...knowledge.writing.display import counted, percent


def signature(entry: Decision | Sighting) -> str:
    """Who and when: for an accepted action, when it is due."""
    if isinstance(entry, Decision) and entry.status == ACCEPTED:
        when = f"due {entry.due}" if entry.due else "no due date"
    else:
        when = str(entry.date or "")
    return ", ".join(filter(None, (entry.by, when)))


def lateness(decision: Decision, today: date) -> str:
    return (
        f"{counted((today - decision.due).days, 'day')} overdue" if decision.due and decision.is_overdue(today) else ""
    )


def tally(standing: Standing) -> str:
    counts = {status: len(standing.with_status(status)) for status in STATUSES}
    return listed(f"{count} {status}" for status, count in counts.items() if count)


def outlook_rows(standing: Standing) -> list[tuple[str, ...]]:
    """Each figure now, and once the accepted actions are done if there are any."""
    assessments = [standing.now, *([standing.once_accepted] if standing.once_accepted else [])]
    return [(label, *(figures_of(one)[label] for one in assessments)) for label in figures_of(standing.now)]


def figures_of(assessment: Assessment) -> dict[str, str]:
    figures: dict[str, str] = {
        "Verdict": assessment.verdict,
        **({"Feasibility": assessment.feasibility} if assessment.is_planning else {}),
    }
    if assessment.serious_loss:
        figures["Serious loss"] = percent(assessment.serious_loss.probability)
    figures["Chance of trouble"] = percent(assessment.trouble.probability)
    if assessment.case.shows_money:
        figures["Expected loss"] = assessment.case.display.money(assessment.expected_loss, 2)
    return figures


def outlook_text(standing: Standing) -> str:
    """Empty if no accepted action is still to be done."""
    if not standing.once_accepted:
        return ""
    now, then = figures_of(standing.now), figures_of(standing.once_accepted)
    labels = ("Verdict", "Serious loss" if "Serious loss" in now else "Chance of trouble", "Expected loss")
    changes = "; ".join(f"{label.lower()} {now[label]} → {then[label]}" for label in labels if label in now)
    return f"Once the accepted actions are done: {changes}."


def overdue_text(standing: Standing) -> str:
    late = [f"{action.title} ({signature(action.decision)})" for action in standing.overdue]
    return f"Overdue: {'; '.join(late)}." if late else ""


def record_gaps(project: Project) -> Iterator[str]:
    """What `gather` will leave out of a finished job's record."""
    if not is_finished(project):
        return
    if events := without_outcome(project):
        blank = f"No outcome is recorded for {counted(len(events), 'event')}: {some(events, 3)}."
        yield f"{blank} Give `borewise track` --saw for any that happened, and then --not-seen rest."
    if accepted := [name for name, decision in project.decisions.items() if decision.status == ACCEPTED]:
        yield f"Accepted, but never recorded as done, and so not in the record: {some(accepted, 4)}."
    if outranked := [name for name in project.done if project.outranking(name)]:
        yield f"Marked as done, but the record has the answers that say otherwise: {some(outranked, 4)}."
