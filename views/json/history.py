"""The audit trail, and what verifying a history found."""

from ...engine.history.snapshot import Json, firing_json
from ...engine.history.verification import RevisionCheck, Verification
from ...engine.workflows.histories import AuditTrail


def audit_json(trail: AuditTrail) -> Json:
    assessment, firings, recorded = trail.assessment, trail.firings, trail.recorded
    fired = [{"number": number, **firing_json(assessment.case.pack, firing)} for number, firing in firings]
    revision = {"revision": recorded.number, "hash": recorded.content["hash"]} if recorded else {}
    return {"name": assessment.name, "verdict": assessment.verdict, **revision, "fired": fired}


def verification_json(checked: Verification) -> Json:
    return {
        "ok": checked.ok,
        "current": checked.current,
        "chain_only": checked.chain_only,
        "notes": list(checked.notes),
        "revisions": [*map(finding_json, checked.findings)],
    }


def finding_json(finding: RevisionCheck) -> Json:
    content = finding.revision.content
    return {
        "revision": finding.revision.number,
        **{key: content.get(key) for key in ("time", "author", "note", "hash")},
        "verdict": content.get("result", {}).get("verdict"),
        "status": finding.status,
        "chain_only": finding.chain_only,
        "differences": list(finding.differences),
    }
