"""A job reassessed from its log."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...data.evidence import LogRows, Remark
from ...data.logs.files import LogFile
from ...data.logs.runs import Joining
from ...data.unread import Unread, distinct, renewed
from ...knowledge.arrays import NOT_APPLICABLE
from ...knowledge.catalogue import PHASE, observed
from ...knowledge.evaluation.calculation import ON_REQUEST, DesignCalculation, NotRun
from ...knowledge.evaluation.columns import Columns
from ...knowledge.formulas import OutOfRangeError
from ...knowledge.logs import RunReading
from ...knowledge.problems import refusal
from ...knowledge.schema import Monitor
from ..actions import Step, calls_for, options_for
from ..assessing.assessment import Assessment, assess
from ..case import Case
from .answers import Answering, is_from_log
from .findings import Finding, findings_of
from .remarks import told_answers, told_findings, untold_answers
from .rivals import read_passes


@dataclass(frozen=True, eq=False)
class LogReview:
    files: Sequence[LogFile]
    readings: Sequence[RunReading]
    findings: list[Finding]
    # With the phase, if the log has moved it on. NaN takes an answer back.
    sets: dict[str, float]
    evidence: dict[str, LogRows | Remark]
    before: Assessment
    after: Assessment
    notes: list[str]
    # Of these logs. What earlier ones left unread is in the project.
    unread: tuple[Unread, ...]
    # Of the project's unread items, those whose rows these logs hold.
    origins: set[str]

    @property
    def now(self) -> RunReading:
        return self.readings[-1]

    @cached_property
    def actions(self) -> list[Step]:
        """What the alarms and the broken hold points call for. `plan` weighs all else that can still be done."""
        case = self.after.case
        holds = [hold.id for hold in self.after.holds("broken") if hold.stage == "site"]
        remedies = {
            name for hold in holds for name in case.pack.graph.actions_deciding(hold) or case.pack.graph.remedies(hold)
        }
        steps = (steps[0] for steps in options_for(case).steps.values())
        return [
            step
            for step in steps
            if step.action.id in remedies or any(fact.kind == "alarm" for fact in calls_for(case, step.action))
        ]


def monitor_of(case: Case) -> Monitor:
    if case.pack.monitor is None:
        raise refusal(case.project.path or case.project.name, f"The {case.pack.header.id} pack reads no log.")
    return case.pack.monitor


def _outcome(known: Columns, name: str) -> Any:
    call = known.calculation(name)
    outcome = call.outcomes.item() if isinstance(call, DesignCalculation) else None
    return None if isinstance(outcome, NotRun | OutOfRangeError) else outcome


def pass_under_way(case: Case) -> str:
    passes, phases = monitor_of(case).passes, case.pack.header.phases
    begun = (kind for kind in reversed(passes) if phases.index(passes[kind].phase) <= case.project.phase)
    return next(begun, next(iter(passes)))


def review_log(case: Case, files: Sequence[LogFile]) -> LogReview:
    monitor, project, pack = monitor_of(case), case.project, case.adviser.pack
    # The log is set beside the design itself, and not beside what an earlier log made of it.
    known = Columns(
        pack,
        {name: value for name, value in case.given.items() if name not in monitor.numbers.values()} | {ON_REQUEST: 1.0},
    )
    reader, design = (
        _outcome(known, monitor.reader),
        {key: _outcome(known, name) for key, name in monitor.reads.items()},
    )
    if reader is None:
        raise refusal(
            project.path or project.name, "The project is outside what a log can be set beside.", "Run borewise assess."
        )
    length = known.scalar(monitor.whole_length) if monitor.whole_length else math.nan
    joining = Joining(monitor, known.scalar(monitor.reader), length)
    readings, notes, unread = read_passes(files, joining, lambda run: reader.read(run, **design), pack)
    answering = Answering(project, monitor, readings)
    origins = {item.origin for item in project.stored_unread if any(item.origin in file.marks.all for file in files)}
    stored = renewed(project.stored_unread, unread, origins)
    keys = {item.key for item in stored}
    withdrawn = (item for item in project.stored_unread if item.key not in keys)
    gauged = list(answering.answers())
    standing = (answer for answer in gauged if answer[1] == 1)
    answers = (*gauged, *untold_answers(case, monitor, withdrawn), *standing, *told_answers(case, monitor, files))
    given = {name: (value, evidence) for name, value, evidence in answers}
    if monitor.in_doubt and answering.is_current:
        given[monitor.in_doubt] = answering.doubt()
    phase = max(project.phase, pack.header.phases.index(monitor.passes[readings[-1].run.kind].phase))
    later = replace(project, phase=phase, phase_given=True, stored_unread=stored)
    events = {observed(event): event for event in pack.events}

    def applied(names: Sequence[str]) -> Case:
        answered = [name for name in names if name not in events]
        evidence = {**project.evidence, **{name: given[name][1] for name in answered}}
        changed = replace(
            later.with_answers({name: given[name][0] for name in answered}),
            observed={**project.observed, **{events[name]: bool(given[name][0]) for name in names if name in events}},
            evidence={name: source for name, source in evidence.items() if source},
        )
        return Case(case.adviser, changed)

    # A sign of the pilot does not apply once the hole is being reamed.
    trial = applied(list(given)).known
    kept = [name for name in given if trial.scalar(name) != NOT_APPLICABLE or math.isnan(given[name][0])]
    sets = {PHASE: float(later.phase)} if later.phase != project.phase else {}
    sets |= {name: given[name][0] for name in kept}
    notes += [case.display.prose(note) for reading in readings for note in reading.notes]
    notes += _on_answers(case, monitor, answering, sets)
    evidence = {name: source for name in kept if (source := given[name][1]) and name not in events}
    return LogReview(
        files,
        readings,
        [*findings_of(case, answering, sets), *told_findings(case, monitor, files, readings, sets)],
        sets,
        evidence,
        assess(case),
        assess(applied(kept)),
        list(dict.fromkeys(notes)),
        distinct(unread),
        origins,
    )


def _on_answers(case: Case, monitor: Monitor, answering: Answering, sets: dict[str, float]) -> Iterator[str]:
    project, now = case.project, answering.now
    if not answering.is_current:
        phase = case.pack.header.phases[project.phase]
        yield (
            f"The project is at {phase}, and this log ends in the {now.run.name}. "
            "Only what that left in the hole is counted."
        )
    for name, sign in monitor.signs.items():
        label = case.pack.label(sign.answer)
        if (
            project.answers.get(sign.answer) == 1
            and now.standing.get(name) is False
            and sign.answer not in sets
            and not is_from_log(project, sign.answer)
        ):
            yield f"{label}: you said yes, and the log does not show it. Your answer stands until you change it."
        elif project.answers.get(sign.answer) == 1 and now.standing.get(name) is False and sign.answer not in sets:
            yield f"{label}: an earlier log showed it, and it stands. Give every day's file."
        elif (
            name in now.standing
            and now.standing[name] is None
            and sign.warning
            and not math.isfinite(sets.get(sign.answer, math.nan))
        ):
            yield f"{label}: the last readings do not rule it out."
