"""What a finished job still lacks as a record."""

from ...knowledge.arrays import FALSE
from ...knowledge.catalogue import observed
from .project import Project


def is_finished(project: Project) -> bool:
    return project.phase == len(project.pack.header.phases) - 1


def outcomes(project: Project) -> dict[str, bool]:
    """What is recorded of each event, with any that a warning sign proves to have happened."""
    known = project.known()
    return {**project.observed, **{event: True for event in project.pack.events if known.scalar(observed(event)) == 1}}


def without_outcome(project: Project) -> list[str]:
    """The events that could have happened on this job, of which nothing is recorded."""
    known, recorded = project.known(), outcomes(project)
    unsaid = (event for name, event in project.pack.events.items() if name not in recorded)
    return [event.id for event in unsaid if known.truth(event.applies).item() != FALSE]
