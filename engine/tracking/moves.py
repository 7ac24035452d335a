"""What differs between a job before an entry was recorded and after it."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...data.evidence import Seen
from ...data.projects.decisions import ACCEPTED, Decision, Sighting
from ...data.projects.project import Project
from ...knowledge.arrays import UNKNOWN
from ...knowledge.catalogue import PHASE
from ..case import Case


@dataclass(frozen=True)
class Moves:
    decided: tuple[str, ...]
    taken_back: tuple[str, ...]
    # The refusals and the records of work done that a decision of another kind has replaced.
    overturned: Mapping[str, Decision]
    # As they are shown, before and after. The phase is among them.
    answers: Mapping[str, tuple[str, str]]
    outcomes: Mapping[str, bool]


def moves_between(before: Case, after: Case) -> Moves:
    old, new, display = before.project, after.project, after.display
    then, now = old.stated, new.stated
    shown = {
        name: (display.value(name, then.get(name, UNKNOWN)), display.value(name, now.get(name, UNKNOWN)))
        for name in (PHASE, *after.pack.attributes)
        if name in then or name in now
    }
    return Moves(
        decided=tuple(name for name, decision in new.decisions.items() if old.decisions.get(name) != decision),
        taken_back=tuple(name for name in old.decisions if name not in new.decisions),
        overturned={
            name: made
            for name, made in old.decisions.items()
            if made.status != ACCEPTED and new.decisions.get(name, made).status != made.status
        },
        answers={name: pair for name, pair in shown.items() if pair[0] != pair[1]},
        outcomes={name: seen for name, seen in new.observed.items() if old.observed.get(name) != seen},
    )


def seen_on(project: Project) -> dict[str, Sighting]:
    """The events that have happened, and the signs that someone recorded."""
    events = {event: project.sightings.get(event, Sighting()) for event, seen in project.observed.items() if seen}
    signs = {
        name: by for name, by in project.evidence.items() if isinstance(by, Seen) and project.answers.get(name) == 1
    }
    return events | {name: Sighting(**by.model_dump(exclude_none=True)) for name, by in signs.items()}
