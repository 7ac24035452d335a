"""A job reassessed from its log."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...data.logs.files import LogFile
from ...data.logs.runs import runs_of
from ...knowledge.arrays import NOT_APPLICABLE
from ...knowledge.catalogue import PHASE
from ...knowledge.evaluation.calculation import ON_REQUEST, DesignCalculation, NotRun
from ...knowledge.evaluation.columns import Columns
from ...knowledge.formulas import OutOfRangeError
from ...knowledge.logs import RunReading
from ...knowledge.problems import refusal
from ...knowledge.schema import Monitor
from ..actions import Step, calls_for, options_for
from ..assessing.assessment import Assessment, assess
from ..case import Case
from .answers import Answering, is_from_log, rows_behind


@dataclass(frozen=True)
class Finding:
    # The answer that it bears on.
    id: str
    is_warning: bool
    run: str
    joint: int
    last_joint: int
    # The joint at which there was enough to be sure.
    known_at: int
    says: str
    evidence: str
    stands: bool
    is_new: bool


@dataclass(frozen=True, eq=False)
class Watch:
    files: Sequence[LogFile]
    readings: Sequence[RunReading]
    findings: list[Finding]
    # With the phase, if the log has moved it on. NaN takes an answer back.
    sets: dict[str, float]
    evidence: dict[str, str]
    before: Assessment
    after: Assessment
    notes: list[str]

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


def watch(case: Case, files: Sequence[LogFile], usual_pass: str | None = None) -> Watch:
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
    phases = {kind: pack.header.phases.index(each.phase) for kind, each in monitor.passes.items()}
    usual = usual_pass or next((kind for kind in reversed(phases) if phases[kind] <= project.phase), next(iter(phases)))
    notes = [note for file in files for note in file.notes]
    runs = runs_of(files, monitor, usual, known.scalar(monitor.reader), notes)
    readings: list[RunReading] = [reader.read(run, **design) for run in runs]
    answering = Answering(project, monitor, readings)
    given = {name: (value, evidence) for name, value, evidence in answering.answers()}
    if monitor.in_doubt and answering.is_current:
        given[monitor.in_doubt] = answering.doubt(files[-1].worries)
        notes += [f"A remark speaks of trouble, and no rule reads it. {text}" for text in files[-1].worries]
    later = replace(project, phase=max(project.phase, phases[runs[-1].kind]), phase_given=True)

    def applied(names: Sequence[str]) -> Case:
        evidence = {**project.evidence, **{name: given[name][1] for name in names}}
        changed = later.with_answers({name: given[name][0] for name in names})
        return Case(case.adviser, replace(changed, evidence={name: text for name, text in evidence.items() if text}))

    # A sign of the pilot does not apply once the hole is being reamed.
    trial = applied(list(given)).known
    kept = [name for name in given if trial.scalar(name) != NOT_APPLICABLE]
    sets = {PHASE: float(later.phase)} if later.phase != project.phase else {}
    sets |= {name: given[name][0] for name in kept}
    notes += [case.display.prose(note) for reading in readings for note in reading.notes]
    notes += _on_answers(case, monitor, answering, sets)
    evidence = {name: given[name][1] for name in kept if given[name][1]}
    return Watch(
        files,
        readings,
        list(_findings(case, answering, sets)),
        sets,
        evidence,
        assess(case),
        assess(applied(kept)),
        list(dict.fromkeys(notes)),
    )


def _findings(case: Case, answering: Answering, sets: dict[str, float]) -> Iterator[Finding]:
    for reading in answering.readings:
        run, latest = reading.run, {each.sign: each for each in sorted(reading.episodes, key=lambda each: each.last)}
        for episode in sorted(reading.episodes, key=lambda each: each.first):
            sign = answering.monitor.signs[episode.sign]
            stands = sets.get(sign.answer) == 1 and (
                episode is latest[episode.sign] or (bool(sign.dealt_with) and not sign.lingers)
            )
            yield Finding(
                id=sign.answer,
                is_warning=sign.warning,
                run=run.name,
                joint=run.joints[episode.first],
                last_joint=run.joints[episode.last],
                known_at=run.joints[episode.known_at],
                says=case.display.prose(episode.says),
                evidence=rows_behind(run, episode.first, episode.last),
                stands=stands,
                is_new=answering.is_new(reading, episode),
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
