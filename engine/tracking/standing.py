"""Where a job stands: each decision, what is overdue, and the risk once the accepted actions are done."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from ...data.projects.decisions import ACCEPTED, DECLINED, DONE, Decision
from ...data.projects.project import settings_of
from ...knowledge.arrays import FALSE, NOT_APPLICABLE, UNKNOWN
from ...knowledge.findings import Finding, Named
from ...knowledge.problems import InputError
from ..actions import exclusive
from ..assessing.assessment import Assessment, assess
from ..case import Case
from .deciding import outcome_of, prerequisites_first
from .holds import answers_against, is_needed_for, title_of


@dataclass(frozen=True)
class TrackedAction:
    id: str
    title: str
    decision: Decision
    overdue: bool
    # False for a done action that an answer outranks, and for an accepted one that can no longer be done.
    counts: bool
    # For a declined action, the hold points that need it.
    leaves_standing: tuple[str, ...]
    warnings: tuple[Finding, ...]


@dataclass(frozen=True, eq=False)
class Standing:
    now: Assessment
    # None if no accepted action is still to be done.
    once_accepted: Assessment | None
    actions: tuple[TrackedAction, ...]
    today: date

    @property
    def case(self) -> Case:
        return self.now.case

    @property
    def overdue(self) -> list[TrackedAction]:
        return [action for action in self.actions if action.overdue]

    def with_status(self, status: str) -> list[TrackedAction]:
        return [action for action in self.actions if action.decision.status == status]


def standing_of(now: Assessment, today: date | None = None) -> Standing:
    """This is no part of an assessment, so that a recorded revision is replayed the same on any day."""
    case, today = now.case, today or date.today()
    later, obstacles = with_accepted_done(case)
    actions = tuple(_tracked(now, later, name, obstacles.get(name), today) for name in case.project.decisions)
    return Standing(now, None if later is case else assess(later), actions, today)


def with_accepted_done(case: Case) -> tuple[Case, dict[str, Finding]]:
    """The job as it would then be, and why any accepted action is left out."""
    project, obstacles = case.project, {}
    accepted = [name for name, decision in project.decisions.items() if decision.status == ACCEPTED]
    taken = list(project.done)
    for name in prerequisites_first(project, accepted):
        until = case.pack.actions[name].until
        if project.phase > case.pack.header.phases.index(until):
            obstacles[name] = Finding("tracking.too_late", phase=until)
        elif rival := next((other for other in taken if exclusive(case, name, other)), None):
            obstacles[name] = Finding("tracking.has_rival", rival=title_of(case, rival, project.decisions[rival].size))
        else:
            try:
                case = _with_done(case, name)
                taken.append(name)
            except InputError as error:
                obstacles[name] = Finding("tracking.impossible", cause=error.problems[0].cause)
    return case, obstacles


def _with_done(case: Case, action: str) -> Case:
    later = case.with_answers(outcome_of(case, action, case.project.decisions[action].size))
    if problems := later.project.contradictions():
        raise InputError(*problems)
    return later


def _tracked(now: Assessment, later: Case, name: str, obstacle: Finding | None, today: date) -> TrackedAction:
    case = now.case
    decision, holds = case.project.decisions[name], []
    if decision.status == DONE and (answers := answers_against(case, name)):
        obstacle = Finding("tracking.outranked", answers=answers)
    warnings = [obstacle] if obstacle else []
    if decision.status == DECLINED:
        holds = [hold for hold in (*now.holds("broken"), *now.holds("open")) if is_needed_for(case, name, hold.id)]
        warnings += [Finding("tracking.leaves_standing", hold=hold.says) for hold in holds]
    elif not obstacle and (missing := tuple(_missing_prerequisites(later, name))):
        warnings.append(Finding("tracking.needs_first", actions=missing))
    return TrackedAction(
        id=name,
        title=title_of(case, name, decision.size),
        decision=decision,
        overdue=decision.is_overdue(today),
        counts=obstacle is None,
        leaves_standing=tuple(hold.id for hold in holds),
        warnings=tuple(warnings),
    )


def _missing_prerequisites(case: Case, action: str) -> Iterator[Named]:
    pack = case.pack
    for name in pack.actions[action].requires:
        now = {answer: case.known.scalar(answer) for answer in pack.actions[name].sets}
        wanted = settings_of(pack, name, now, UNKNOWN)
        is_in_place = all(value in (NOT_APPLICABLE, wanted[answer]) for answer, value in now.items())
        if not (is_in_place or name in case.project.done or case.known.truth(pack.actions[name].when).item() == FALSE):
            yield Named(name)
