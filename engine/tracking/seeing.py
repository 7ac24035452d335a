"""Recording an event or a warning sign that has been seen."""

from dataclasses import replace
from datetime import date

from ...data.evidence import Seen
from ...data.projects.decisions import Sighting, written_sighting
from ...data.projects.editing import as_texts
from ...data.projects.finished import outcomes
from ...data.projects.project import Project
from ...knowledge.arrays import FALSE
from ...knowledge.catalogue import PHASE, observed
from ...knowledge.pack import Pack
from ...knowledge.problems import refusal
from ..case import Case
from ..monitoring.answers import outdated_by
from .clean_ups import dealing_with
from .draft import Draft
from .moves import seen_on


def can_be_seen(pack: Pack) -> list[str]:
    """The events, and the yes/no questions about the site to which yes is bad news."""
    signs = (
        item for item in pack.attributes.values() if (item.type, item.role, item.better) == ("boolean", "site", "no")
    )
    return [*pack.events, *(sign.id for sign in signs)]


def record_sighting(draft: Draft, name: str, sighting: Sighting) -> None:
    pack = draft.project.pack
    for answer in dealing_with(pack, name):
        if draft.project.stated.get(answer) == 1 and not _is_later(draft.project, answer, sighting):
            draft.answer(answer, "no", Seen(**dict(sighting)))
    for sign in pack.monitor.signs.values() if pack.monitor else ():
        if sign.answer in (name, observed(name)) and not _is_later(draft.project, sign.dealt_with, sighting):
            for answer in outdated_by(sign, draft.project):
                draft.answer(answer, None)
    if (phase := _first_phase_for(draft.case, name)) > draft.project.phase:
        draft.project = replace(draft.project, phase=phase)
        draft.write(PHASE, pack.header.phases[phase])
    sighting = _with_earlier(seen_on(draft.project).get(name), sighting)
    if name in pack.events:
        draft.project = replace(draft.project, observed={**draft.project.observed, name: True})
        draft.write(observed(name), as_texts(written_sighting(sighting)))
    else:
        draft.answer(name, "yes", Seen(**dict(sighting)))


def _with_earlier(earlier: Sighting | None, sighting: Sighting) -> Sighting:
    """One record stands for both. It has the later date, and the other in its note."""
    if earlier is None or earlier == sighting or not (earlier.by or earlier.date or earlier.note):
        return sighting
    first, last = sorted((earlier, sighting), key=lambda seen: seen.date or date.min)
    also = ", ".join(str(part) for part in (first.by, first.date, first.note) if part)
    return last.model_copy(update={"note": " / ".join(filter(None, (last.note, f"Also seen: {also}")))})


def record_not_seen(draft: Draft, name: str) -> None:
    if name in draft.project.pack.events:
        draft.project = replace(draft.project, observed={**draft.project.observed, name: False})
        if outcomes(draft.project)[name]:
            raise refusal(name, "Other answers show that it did happen.", "Correct those first.")
        draft.write(observed(name), "no")
    else:
        draft.answer(name, "no")


def record_finish(draft: Draft) -> None:
    phases = draft.project.pack.header.phases
    draft.project = replace(draft.project, phase=len(phases) - 1)
    draft.write(PHASE, phases[-1])


def _is_later(project: Project, answer: str, sighting: Sighting) -> bool:
    dates = (project.decisions[action].date for action in project.done if answer in project.pack.actions[action].sets)
    return any(day and sighting.date and day > sighting.date for day in dates)


def _first_phase_for(case: Case, sign: str) -> int:
    """What only the work can bring about shows that the work has begun. Until then it would be set aside."""
    if event := case.pack.events.get(sign):
        return min(map(case.pack.header.phases.index, event.phases))
    applies = case.pack.attributes[sign].applies
    for phase in range(case.project.phase, len(case.pack.header.phases)):
        if Case(case.adviser, replace(case.project, phase=phase)).known.truth(applies).item() != FALSE:
            return phase
    cause = f"It is only for jobs where {case.display.condition(applies)}."
    raise refusal(sign, cause, "Correct that first, or record the event that it led to.")
