"""Recording an event or a warning sign that has been seen."""

from dataclasses import replace

from ...data.projects.decisions import Sighting, written_sighting
from ...data.projects.editing import as_texts
from ...knowledge.arrays import FALSE
from ...knowledge.catalogue import PHASE, observed
from ...knowledge.pack import Pack
from ...knowledge.problems import refusal
from ..case import Case
from .draft import Draft


def can_be_seen(pack: Pack) -> list[str]:
    """The events, and the yes/no questions about the site to which yes is bad news."""
    signs = (
        item for item in pack.attributes.values() if (item.type, item.role, item.better) == ("boolean", "site", "no")
    )
    return [*pack.events, *(sign.id for sign in signs)]


def record_sighting(draft: Draft, name: str, sighting: Sighting) -> None:
    pack = draft.project.pack
    if name in pack.events:
        draft.write(observed(name), as_texts(written_sighting(sighting)))
        return
    if (phase := _first_phase_for(draft.case, name)) > draft.project.phase:
        draft.project = replace(draft.project, phase=phase)
        draft.write(PHASE, pack.header.phases[phase])
    draft.answer(name, "yes", f"seen by {sighting.by} on {sighting.date}")


def _first_phase_for(case: Case, sign: str) -> int:
    """A sign that only the work can give shows that the work has begun. It would be set aside until then."""
    applies = case.pack.attributes[sign].applies
    for phase in range(case.project.phase, len(case.pack.header.phases)):
        if Case(case.adviser, replace(case.project, phase=phase)).known.truth(applies).item() != FALSE:
            return phase
    cause = f"It is only for jobs where {case.display.condition(applies)}."
    raise refusal(sign, cause, "Correct that first, or record the event that it led to.")
