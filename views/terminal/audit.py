"""The audit trail and the history on screen."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from ...data.history import history_path
from ...engine.history.verification import Verification
from ...engine.workflows.histories import AuditTrail
from ...knowledge.problems import some
from ...knowledge.writing.display import counted
from ..json.history import finding_json
from ..wording.trail import conclusion_text, facts_text
from .assessment import title
from .screen import basis_line, faint, hanging, heading

_STATUS_STYLES = {"reproduced": "green", "knowledge changed": "yellow"}


def audit_screen(trail: AuditTrail) -> Iterator[RenderableType]:
    assessment, firings, recorded = trail.assessment, trail.firings, trail.recorded
    case = assessment.case
    if recorded and case.project.path:
        where, mark = history_path(case.project.path), recorded.content["hash"][:16]
        yield f"Recorded revision {recorded.number} in {where}."
        yield f"Verdict {assessment.verdict}, {counted(len(assessment.firings), 'firing')}, hash {mark}."
        return
    yield title(case)
    whole = len(firings) == len(assessment.firings)
    total = counted(len(assessment.firings), "firing")
    yield heading(f"{total}, in order" if whole else f"{len(firings)} of {total}, in order")
    rows = []
    for number, firing in firings:
        source = firing.grade if firing.source == firing.grade else f"{firing.grade}; {firing.source}"
        text = Text.assemble(
            (firing.rule, "bold"), (f"  {source}", "dim"), ("\nif   ", "dim"), facts_text(case, firing)
        )
        text.append("\nthen ", "dim").append(conclusion_text(case, firing))
        if not whole or firing.rule == "override_rating":
            text.append(f"\n{firing.because}", "dim")
        rows.append((faint(f"{number:>3}"), text))
    yield hanging(rows) if rows else "None. `borewise why` says why a rule did not fire."
    yield ""
    yield basis_line(case.adviser.model.basis)


def verification_screen(checked: Verification) -> Iterator[RenderableType]:
    rows = []
    for finding in checked.findings:
        fields = finding_json(finding)
        text = Text(finding.status, _STATUS_STYLES.get(finding.status, "bold red"))
        if finding.chain_only:
            text.append(", chain only")
        about = ", ".join(str(fields[key]) for key in ("time", "author", "verdict", "note") if fields[key])
        text.append(f"  {about}", "dim")
        for difference in finding.differences:
            text.append(f"\n{difference}")
        rows.append((f"Revision {finding.revision.number}", text))
    yield hanging(rows)
    if not checked.ok:
        return
    yield f"\nThe chain is intact. Its last hash is {checked.findings[-1].revision.content['hash'][:16]}."
    if numbers := [str(number) for number in checked.chain_only]:
        subject, their = ("Revisions", "their") if len(numbers) > 1 else ("Revision", "its")
        yield Text(
            f"{subject} {some(numbers, 20)} could only be checked for {their} chain. The knowledge or program that "
            f"gave {their} results has changed, so those results are not confirmed.",
            "yellow",
        )
    if not checked.current:
        yield Text("The project file has changed since the last revision. Record it with --record.", "yellow")
    yield faint("Keep that hash elsewhere too: only it can show that the last revisions were cut off or rewritten.")


def failures(checked: Verification) -> list[str]:
    failed = (finding for finding in checked.findings if finding.failed)
    return [
        *(f"Verification failed at revision {finding.revision.number}: {finding.status}." for finding in failed),
        *checked.notes,
    ]
