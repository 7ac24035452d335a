"""A job reassessed from its log."""

import math

from ...data.evidence import evidence_text
from ...data.unread import distinct
from ...engine.history.snapshot import Json, money, unread_json
from ...engine.monitoring.monitoring import LogReview
from ...engine.monitoring.sightings import SignSeen
from ...knowledge.catalogue import PHASE
from ...knowledge.writing.display import Measures
from ...knowledge.writing.sentences import sentence
from ..wording.monitoring import note_texts, sentences
from .assessment import change_json, setting

_ALWAYS = ("measured_depth", "depth", "north", "east", "radius")


def _finding(finding: SignSeen, reader: Measures) -> Json:
    return {
        "id": finding.id,
        "joint": finding.joint,
        "says": sentence(reader.say(finding.says)),
        "last_joint": finding.last_joint,
        "known_at": finding.known_at,
        "stands": finding.stands,
        "is_new": finding.is_new,
        "evidence": evidence_text(finding.evidence, reader),
        "pass": finding.run,
    }


def _joints(review: LogReview) -> list[Json]:
    return [
        {"joint": joint, "pass": reading.run.name}
        | dict.fromkeys(_ALWAYS)
        | {
            name: round(value, 4) + 0.0 if math.isfinite(value := float(series.values[at])) else None
            for name, series in reading.series.items()
        }
        for reading in review.readings
        for at, joint in enumerate(reading.run.joints)
    ]


def log_review_json(review: LogReview) -> Json:
    pack, project, reader = review.after.case.pack, review.after.case.project, review.after.case.display
    return {
        "joints": _joints(review),
        "warnings": [_finding(finding, reader) for finding in review.findings if finding.is_warning],
        "findings": [_finding(finding, reader) for finding in review.findings if not finding.is_warning],
        "position": sentences(review, review.now.position),
        "ahead": sentences(review, review.now.ahead),
        "phase": pack.header.phases[review.after.case.project.phase],
        "sets": {
            name: setting(pack, name, value) if math.isfinite(value) else "unknown"
            for name, value in review.sets.items()
            if name != PHASE
        },
        "evidence": {name: evidence_text(evidence, reader) for name, evidence in review.evidence.items()},
        "actions": [{"id": step.action.id, "cost": money(step.cost)} for step in review.actions],
        "notes": note_texts(review),
        "unread": unread_json(distinct([*review.unread, *project.unread]), project.reviews),
        "logs": [{"name": file.path.name, "sha256": file.digest} for file in review.files],
        **change_json(review.before, review.after),
    }
