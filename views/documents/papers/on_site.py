"""For the regulator and the crew: the release plan, and the sheet to tick before drilling. Neither shows a price."""

from collections.abc import Iterator

from ....engine.handover.dossier import Dossier
from ....knowledge.writing.display import percent, span
from ....knowledge.writing.phrases import in_sentence
from ...wording.checks import failed_check_texts
from ...wording.verdict import cleared_text, verdict_reason
from ..blocks import Banner, Block, Bullets, Document, Figure, Heading, Signatures, Text
from .common import basis, description, document, features, findings, first_of, outline_part, section

FINDINGS, TICKS, OWN_ACTIONS = 4, 14, 4


def release_plan(dossier: Dossier) -> Document:
    outline = dossier.case.pack.handover.release_plan
    assert outline is not None

    def blocks() -> Iterator[Block]:
        now = dossier.now
        broken = [f"{hold.says}." for hold in now.holds("broken") if hold.stage != "mobilisation"]
        if faults := [*broken, *failed_check_texts(now)]:
            yield Banner("Not ready to issue", " ".join(faults), "stop")
        yield Heading("The crossing")
        yield description(dossier.now)
        yield from section(dossier)
        yield from release_blocks(dossier, minor=False)
        yield Heading("Sign-off")
        yield basis(dossier.case)
        yield Signatures(("For the contractor", "For the owner"))

    return document(dossier, outline.title, blocks())


def release_blocks(dossier: Dossier, minor: bool) -> Iterator[Block]:
    now, outline = dossier.now, dossier.case.pack.handover.release_plan
    assert outline is not None
    if (risk := now.risks.get(outline.event)) and risk.status == "observed":
        yield Text(f"{risk.label} has already happened on this job. This plan does not say where.", style="caution")
    elif risk and risk.applicable:
        chance = f"{percent(risk.chance.probability)} (range {span(risk.chance.low, risk.chance.high)})"
        yield Text(
            f"{risk.label} has a chance of {chance}, of any size and anywhere on the line. All figures are for the "
            "design as it now stands. If the path or the mud changes, issue this plan again."
        )
    if not minor:
        yield from features(now)
    for part in outline.parts:
        yield Heading(part.title, minor)
        yield from outline_part(dossier, part)
        if part.tables_of and not minor:
            yield from (Figure(dossier.case.display.chart(chart), 2.6) for chart in dossier.charts(part.tables_of))


def pre_bore(dossier: Dossier) -> Document:
    outline = dossier.case.pack.handover.pre_bore
    return document(dossier, outline.title if outline else "Check before starting", _sheet(dossier))


def _sheet(dossier: Dossier) -> Iterator[Block]:
    now, outline = dossier.now, dossier.case.pack.handover.pre_bore
    yield description(dossier.now, 380)
    unchecked = [hold for hold in now.holds("open") if hold.stage != "mobilisation"]
    if now.verdict != "incomplete":
        reason = verdict_reason(now)
    elif unchecked or now.missing_basics or now.unread:
        reason = "Do not start. The engineer has still to answer for the design and the ground, and these ticks cannot."
    else:
        reason = "Do not start until every box is ticked, and the engineer has recorded it."
    yield Banner(now.verdict, reason, now.verdict)
    if against := [
        *findings(now, with_remedies=False),
        *(f"Not yet checked: whether {in_sentence(hold.says)}." for hold in unchecked),
    ]:
        yield Bullets(first_of(against, FINDINGS, 520))
    first, *others = outline.parts if outline else (None,)
    yield Heading(first.title if first else "Before starting", minor=True)
    if first:
        yield from outline_part(dossier, first)
    else:
        due = [hold for hold in now.hold_points if hold.stage == "mobilisation"]
        due = sorted(due or now.hold_points, key=lambda hold: hold.state in ("cleared", "not checked"))
        yield Bullets(first_of([cleared_text(now.case, hold) for hold in due], TICKS, 1400), to_tick=True)
    # Actions that clear a hold point are among the ticks above.
    for_crew = [
        action
        for action in dossier.plan.actions
        if not action.clears and action.step.action.owner not in ("owner", "designer")
    ]
    if for_crew:
        yield Heading("For this job", minor=True)
        first_few = sorted(for_crew, key=lambda action: (action.is_optional, -action.saves))[:OWN_ACTIONS]
        yield Bullets([f"{action.title}." for action in first_few], to_tick=True)
    for part in filter(None, others):
        yield Heading(part.title, minor=True)
        yield from outline_part(dossier, part)
    yield Signatures(("Operator", "Supervisor"))
    yield basis(dossier.case)
