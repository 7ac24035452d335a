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
from ...knowledge.findings import Finding
from ...knowledge.formulas import OutOfRangeError
from ...knowledge.logs import LogReader, RunReading
from ...knowledge.problems import refusal
from ...knowledge.reading.units import si_factor
from ...knowledge.schema import Monitor
from ..actions import Step, calls_for, options_for
from ..assessing.assessment import Assessment, assess
from ..case import Case
from .answers import Answering, is_from_log
from .remarks import signs_told, told_answers, untold_answers
from .rivals import read_passes
from .sightings import SignSeen, signs_seen


@dataclass(frozen=True, eq=False)
class LogReview:
    files: Sequence[LogFile]
    readings: Sequence[RunReading]
    findings: list[SignSeen]
    # With the phase, if the log has moved it on. NaN takes an answer back.
    sets: dict[str, float]
    evidence: dict[str, LogRows | Remark]
    before: Assessment
    after: Assessment
    # Text is a note of the table reader's.
    notes: list[Finding | str]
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
    if parameter := known.pack.parameters.get(name):
        return known.scalar(name) * si_factor(parameter.unit)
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
    reader = _outcome(known, monitor.reader)
    if reader is None:
        raise refusal(
            project.path or project.name, "The project is outside what a log can be set beside.", "Run borewise assess."
        )
    if not isinstance(reader, LogReader):
        raise refusal(pack.places[monitor.id], f"{monitor.reader} reads no log.", "Name another `reader`.")
    design = {key: _outcome(known, name) for key, name in monitor.reads.items()}
    length = known.scalar(monitor.whole_length) if monitor.whole_length else math.nan
    joining = Joining(monitor, known.scalar(monitor.reader), length)
    readings, notes, unread = read_passes(files, joining, lambda run: reader.read(run, design), pack)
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
        return case.with_project(changed)

    # A sign of the pilot does not apply once the hole is being reamed.
    trial = applied(list(given)).known
    kept = [name for name in given if trial.scalar(name) != NOT_APPLICABLE or math.isnan(given[name][0])]
    sets = {PHASE: float(later.phase)} if later.phase != project.phase else {}
    sets |= {name: given[name][0] for name in kept}
    notes += [note for reading in readings for note in reading.notes]
    notes += _on_answers(case, monitor, answering, sets)
    evidence = {name: source for name in kept if (source := given[name][1]) and name not in events}
    return LogReview(
        files,
        readings,
        [*signs_seen(answering, sets), *signs_told(case, monitor, files, readings, sets)],
        sets,
        evidence,
        assess(case),
        assess(applied(kept)),
        list(dict.fromkeys(notes)),
        distinct(unread),
        origins,
    )


def _on_answers(case: Case, monitor: Monitor, answering: Answering, sets: dict[str, float]) -> Iterator[Finding]:
    project, now = case.project, answering.now
    if not answering.is_current:
        phase = case.pack.header.phases[project.phase]
        yield Finding("log_notes.earlier_pass", phase=phase, run=now.run.name)
    for name, sign in monitor.signs.items():
        label = case.pack.label(sign.answer)
        if project.answers.get(sign.answer) == 1 and now.standing.get(name) is False and sign.answer not in sets:
            is_logged = is_from_log(project, sign.answer)
            yield Finding("log_notes.earlier_log_stands" if is_logged else "log_notes.own_answer_stands", label=label)
        elif (
            name in now.standing
            and now.standing[name] is None
            and sign.warning
            and not math.isfinite(sets.get(sign.answer, math.nan))
        ):
            yield Finding("log_notes.not_ruled_out", label=label)
