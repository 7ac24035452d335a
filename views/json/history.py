"""The audit trail, and what verifying a history found."""

from ...engine.explaining.grounds import Ground
from ...engine.history.snapshot import Json, firing_json
from ...engine.history.verification import RevisionCheck, Verification
from ...engine.workflows.histories import AuditTrail
from ..wording.trail import Accounts


def audit_json(trail: AuditTrail) -> Json:
    assessment, firings, recorded = trail.assessment, trail.firings, trail.recorded
    fired = [{"number": number, **firing_json(assessment.case.pack, firing)} for number, firing in firings]
    revision = {"revision": recorded.number, "hash": recorded.content["hash"]} if recorded else {}
    accounts = Accounts(assessment)
    return {
        "name": assessment.name,
        "verdict": assessment.verdict,
        **revision,
        "decided_by": trail.decided_by,
        "grounds": [_ground_json(accounts, ground) for ground in trail.grounds],
        "fired": fired,
    }


def _ground_json(accounts: Accounts, ground: Ground) -> Json:
    return {
        "kind": ground.kind,
        "id": ground.subject,
        "text": accounts.finding(ground),
        "rules": list(dict.fromkeys([*(rule for rule, _ in ground.firings), *ground.rules, *ground.adjusted_by])),
        "read": [
            {
                "id": reading.id,
                "origin": reading.origin,
                "given": accounts.origin(reading),
                "revision": reading.revision and reading.revision.number,
            }
            for reading in ground.readings
        ],
    }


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
