"""A day on site in words."""

from collections.abc import Iterable, Iterator

from ...data.history import Revision
from ...engine.actions import must_wait, titled
from ...engine.history.snapshot import assessment_json
from ...engine.monitoring.monitoring import LogReview
from ...engine.monitoring.sightings import SignSeen
from ...knowledge.findings import Finding
from ...knowledge.writing.display import Measures, percent
from ...knowledge.writing.sentences import sentence

# A chance that moves by fewer points is not worth a line.
MOVED, MOST_MOVED = 0.03, 4


def sentences(review: LogReview, findings: Iterable[Finding]) -> list[str]:
    return [sentence(review.after.case.display.say(finding)) for finding in findings]


def note_texts(review: LogReview) -> list[str]:
    return [review.after.case.display.say(note) for note in review.notes]


def finding_text(finding: SignSeen, with_pass: bool, reader: Measures) -> str:
    place = f"Joint {finding.joint}"
    if finding.last_joint != finding.joint:
        place = f"Joints {finding.joint} to {finding.last_joint}"
    if with_pass:
        place += f" of the {finding.run}"
    return f"{place}: {reader.say(finding.says)}."


def finding_texts(review: LogReview, standing: bool) -> list[str]:
    """The findings that still stand, or those that have passed. Any that the forecast gives are left out."""
    return [
        finding_text(finding, len(review.readings) > 1, review.after.case.display)
        for finding in review.findings
        if finding.stands == standing and finding.says not in review.now.ahead
    ]


def condition_texts(review: LogReview) -> list[str]:
    """The conditions that keep the job from `go`. Empty if a warning or a broken hold point is shown instead."""
    if review.after.holds("broken") or finding_texts(review, standing=True):
        return []
    before = {fact.id for fact in review.before.said("condition")}
    is_all = review.after.verdict == "conditions"
    return [f"{fact.says}. {fact.remedy}" for fact in review.after.said("condition") if is_all or fact.id not in before]


def changes(review: LogReview, last: Revision | None) -> tuple[str, list[str]]:
    """A heading, and the changes since the last revision. With no revision, the changes that the log makes."""
    then = last.content["result"] if last else assessment_json(review.before)
    since = (
        f"Since revision {last.number}, of {last.content['time'][:16].replace('T', ' ')} UTC"
        if last
        else "Against the project as it stands"
    )
    return since, list(_changes(review, then)) or ["Nothing of note has changed."]


def _changes(review: LogReview, then: dict[str, object]) -> Iterator[str]:
    after, display = review.after, review.after.case.display
    if then["verdict"] != after.verdict:
        yield f"Verdict: {then['verdict']} → {after.verdict}"
    events = then["events"]
    assert isinstance(events, list)
    old = {event["id"]: event["probability"] for event in events}
    moved = [
        (risk.chance.probability - old[name], risk)
        for name, risk in after.risks.items()
        if name in old and risk.applicable
    ]
    for change, risk in sorted(moved, key=lambda pair: -abs(pair[0]))[:MOST_MOVED]:
        if abs(change) >= MOVED:
            yield f"{risk.label}: {percent(old[risk.id])} → {percent(risk.chance.probability)}"
    loss = then["expected_loss"]
    if isinstance(loss, int | float) and display.money(loss, 2) != display.money(after.expected_loss, 2):
        yield f"Expected loss: {display.money(loss, 2)} → {display.money(after.expected_loss, 2)}"


def action_texts(review: LogReview) -> list[str]:
    case = review.after.case
    texts = [
        (must_wait(case, step.action), f"{titled(case, step)} ({case.display.money(step.cost, 2)})")
        for step in review.actions
    ]
    return [text for waits, text in texts if not waits] + [f"After that: {text}" for waits, text in texts if waits]
