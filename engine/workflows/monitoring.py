"""A job and its logs: read them, reassess, and record the result."""

import getpass
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from ...data.evidence import written_evidence
from ...data.history import Revision, read_history
from ...data.logs.files import Reading, read_log_file
from ...data.logs.headings import headings_of, mapped
from ...data.logs.remarks import Remarks
from ...data.migrations import migrated
from ...data.projects.editing import AnsweredElsewhereError, save_answers
from ...data.tables.maps import read_map
from ...knowledge.problems import Argument, InputError, Problem, listed, quoted, refusal
from ...knowledge.schema import Phrasebook
from ...knowledge.writing.sentences import sentence
from ..assessing.assessment import assess
from ..case import Case
from ..history.revisions import record
from ..monitoring.answers import is_from_log
from ..monitoring.monitoring import LogReview, monitor_of, pass_under_way, review_log
from .options import LogOptions, refuse_unknown


def monitor_crossing(
    case: Case, logs: Sequence[str | Path], growing: bool = False, **options: Unpack[LogOptions]
) -> LogReview:
    refuse_unknown(options, LogOptions)
    monitor, usual = monitor_of(case), options.get("usual_pass")
    if not logs:
        raise refusal(Argument("logs"), "No log is given.")
    if usual and usual not in monitor.passes:
        raise refusal(Argument("pass"), f"{quoted(usual)} is not a pass.", f"Choose {listed(monitor.passes, 'or')}.")
    headings, mapping = headings_of(monitor), options.get("map")
    headings = mapped(headings, read_map(Path(mapping), headings)) if mapping else headings
    # Rigs print whatever units they were built with, so a project's own say nothing of a log's.
    decimal = options.get("decimal")
    dialect = replace(
        case.adviser.company.dialect,
        bare=options.get("bare_numbers") or "either",
        decimal=decimal and ("." if decimal == "point" else ","),
    )
    book = case.pack.phrasebooks.get(monitor.phrasebook) or Phrasebook(id="none", label="No words")
    remarks, encoding, sheet = Remarks(book, monitor.worrying), options.get("encoding"), options.get("sheet")
    how = Reading(monitor, remarks, headings, dialect, usual or pass_under_way(case), encoding, sheet, growing)
    paths = [Path(log) for log in logs]
    return review_log(case, [read_log_file(path, how, paths) for path in paths])


def last_recorded(case: Case) -> Revision | None:
    revisions = read_history(case.project.path).revisions if case.project.path else []
    return revisions[-1] if revisions and not revisions[-1].fault else None


def unrecorded_log(case: Case) -> list[Problem]:
    """A problem if the project holds a log's answers that no revision records, as after an interrupted recording."""
    project, progress = case.project, case.pack.monitor.progress if case.pack.monitor else ""
    if project.path is None or not is_from_log(project, progress):
        return []
    recorded = (migrated(revision.content.get("project", {})) for revision in read_history(project.path).revisions)
    evidence = written_evidence(project.evidence[progress])
    if any(then.get("evidence", {}).get(progress) == evidence for then in recorded):
        return []
    cause = "It holds answers from a log, and its history has no revision of them."
    return [Problem(str(project.path), cause, "Run `borewise monitor --record` on that log again.")]


def record_log_review(found: LogReview, author: str | None = None, note: str = "") -> Revision:
    """Saves the log's answers in the project, and a revision with the hash of each file."""
    case = found.before.case
    pack, project = case.pack, case.project
    if project.path is None:
        raise refusal(project.name, "It has no file to record in.", "Load it from a project file.")
    if faulty := next((revision for revision in read_history(project.path).revisions if revision.fault), None):
        raise refusal(
            project.path,
            f"Revision {faulty.number} of its history was altered: {faulty.fault}. Nothing was recorded.",
            "Restore the history.",
        )
    written: dict[str, Any] = {
        name: pack.scales[name].write(value, project.units) if math.isfinite(value) else "unknown"
        for name, value in found.sets.items()
    }
    try:
        saved = save_answers(
            project,
            written,
            found.evidence,
            dialect=case.adviser.company.dialect,
            unread=found.unread,
            origins=found.origins,
        )
    except AnsweredElsewhereError:
        raise refusal(
            project.path, "It was changed while the log was read. Nothing was recorded.", "Run this again."
        ) from None
    logs = [{"name": file.path.name, "sha256": file.digest} for file in found.files]
    try:
        note = note or sentence(case.display.say(found.now.position[0]))
        return record(assess(Case(case.adviser, saved)), author or getpass.getuser(), note, logs)
    except InputError as error:
        cause = "The log's answers are saved in it, but no revision of them is recorded."
        remedy = "Run this again once the history can be written."
        raise InputError(*error.problems, Problem(str(project.path), cause, remedy)) from None
