"""The report as a workbook to hand over."""

import math
from collections.abc import Iterator

import pandas as pd

from ...data.register import PROPOSED
from ...engine.actions import CONFIRM
from ...engine.assessing.assessment import Chance
from ...engine.explaining.firings import because_text, conclusion_text, read_texts
from ...engine.explaining.words import Words
from ...engine.handover.dossier import Dossier
from ...engine.planning.planner import Plan
from ...engine.planning.reasons import purpose
from ...engine.planning.register import owner_of, register
from ...engine.risk.contingency import CONFIDENCES
from ...engine.workflows.histories import AuditTrail
from ...knowledge.reading.units import factor
from ..wording import plan as words
from ..wording.assessment import answer_rows, basis_of, note_texts
from ..wording.matrix import KEY, matrix_rows
from ..wording.screening import screening_text
from ..wording.tender import standing_texts
from ..wording.tracking import outlook_text, overdue_text
from ..wording.verdict import caveats, feasibility_reason, missing_texts, reservations, verdict_reason
from .actions_sheet import Proposal, action_rows, add_actions, stamp_book
from .blocks import TONES
from .papers.common import revision
from .sheets import MONEY, PERCENT, Book

# A row of the summary: the item, its value before the plan, and its value after.
Row = tuple[str, object, object]


def _summary(dossier: Dossier) -> pd.DataFrame:
    plan, case, standing = dossier.plan, dossier.plan.before.case, dossier.standing
    rows: list[Row] = [
        ("Crossing", plan.before.name, None),
        ("Date", plan.request.today.isoformat(), None),
        ("Revision", revision(dossier), None),
        *_verdict_rows(plan),
        *_figure_rows(plan),
        *(("Actions", text, None) for text in (outlook_text(standing), overdue_text(standing)) if text),
    ]
    for old, new in zip(plan.before.hold_points, plan.after.hold_points, strict=True):
        rows.append((f"Hold point: {old.says}", old.state, new.state))
    rows += [("Do now", fact.says, None) for fact in plan.before.said("alarm")]
    rows.append(("Plan", f"{words.aim(plan)}. {words.summary(plan)}", None))
    rows += [("Take note", text, None) for text in (*words.cautions(plan), *note_texts(plan.before))]
    if case.project.notes:
        rows.append(("Take note", case.project.notes, None))
    rows.append(("Basis", f"Probabilities rest on {case.adviser.model.basis}. Effects and costs are judgement.", None))
    return pd.DataFrame(rows, columns=["Item", "Before", "After the plan"], dtype=object)


def _verdict_rows(plan: Plan) -> Iterator[Row]:
    before, after = plan.before, plan.after
    yield "Verdict", before.verdict, after.verdict
    yield "Reason", verdict_reason(before), verdict_reason(after)
    yield "Feasibility", before.feasibility, after.feasibility
    yield "Why", feasibility_reason(before), feasibility_reason(after)
    if screened := screening_text(before):
        yield "Screening", screened, None
    for opening, text in reservations(before):
        yield opening, text, None
    for text in (*missing_texts(before), *caveats(before)):
        yield "Not known", text, None


def _figure_rows(plan: Plan) -> Iterator[Row]:
    before, after, case = plan.before, plan.after, plan.before.case
    currency, (runs_before, runs_after) = case.display.currency, plan.contingency

    def chances(label: str, old: Chance, new: Chance) -> Row:
        return f"{label}, %", round(100 * old.probability, 1), round(100 * new.probability, 1)

    if before.serious_loss and after.serious_loss:
        yield chances("Chance of a serious loss", before.serious_loss, after.serious_loss)
    if ruin := case.pack.header.ruin:
        yield chances(before.risks[ruin].label, before.risks[ruin].chance, after.risks[ruin].chance)
    yield chances("Chance of trouble", before.trouble, after.trouble)
    yield f"Expected loss, {currency}", round(before.expected_loss), round(after.expected_loss)
    yield f"Cost of the plan, {currency}", None, plan.cost
    yield f"Contingency, {currency}", None, round(plan.reserve.amount)
    yield "Contingency", words.reserve_text(plan.reserve, case.display), None
    for level in CONFIDENCES:
        yield f"Extra cost at P{level}, {currency}", round(runs_before.cost_at(level)), round(runs_after.cost_at(level))
    for level in CONFIDENCES:
        yield f"Delay at P{level}, days", round(runs_before.delay_at(level), 1), round(runs_after.delay_at(level), 1)


def _register(plan: Plan) -> pd.DataFrame:
    rows = [
        {
            "No.": entry.number,
            "Event": entry.before.label,
            "Status": entry.status,
            "Cause": "; ".join(entry.causes) or "None known",
            "Consequence": entry.description,
            "Probability before": entry.before.chance.probability,
            "Low": entry.before.chance.low,
            "High": entry.before.chance.high,
            "Cost if it happens": round(entry.before.cost),
            "Delay, days": round(entry.before.delay, 1),
            "Safety class": entry.before.safety,
            "Environment class": entry.before.environment,
            "Expected loss before": round(entry.before.expected_loss),
            "Rating before": entry.before.rating,
            "Response": "; ".join(action.title for action in entry.responses),
            "Owner": ", ".join(entry.owners),
            "Response status": "; ".join(decision.status if decision else PROPOSED for decision in entry.decisions),
            "Due": entry.due,
            "Probability after": entry.after.chance.probability,
            "Expected loss after": round(entry.after.expected_loss),
            "Rating after": entry.after.rating,
            "Override": f"{override.by}: {override.reason}" if (override := entry.before.override) else "",
            "Basis": basis_of(entry.before),
            "Date": plan.request.today,
        }
        for entry in register(plan)
    ]
    return pd.DataFrame(rows or {"No.": []})


def _actions(plan: Plan) -> pd.DataFrame:
    columns = [
        "No.",
        "Action",
        "Instruction",
        "Hold point",
        "Why",
        "Cost",
        "Saves",
        "Robustness",
        "Owner",
        "Stage",
        "Lead time, days",
        "What to do",
        "Trigger",
        "Fallback",
        "Id",
    ]
    rows = []
    for number, planned in enumerate(plan.actions, 1):
        step, action = planned.step, planned.step.action
        rows.append(
            [
                number,
                planned.title,
                CONFIRM if step.confirm else "Do",
                "yes" if planned.mandatory else "no",
                purpose(plan, planned),
                step.cost,
                round(planned.saves),
                plan.robustness[action.id],
                owner_of(plan.before.case, planned),
                action.stage,
                action.lead_days,
                action.description,
                action.trigger,
                action.fallback,
                action.id,
            ]
        )
    return pd.DataFrame(rows, columns=columns)


def _answers(plan: Plan) -> pd.DataFrame:
    case, rows = plan.before.case, []
    for name, _, text, origin in answer_rows(plan.before):
        item, value = case.pack.attributes[name], case.known.scalar(name)
        numeric = item.type in ("number", "count") and math.isfinite(value)
        unit = case.display.currency if item.unit == "money" else case.display.unit_for(item)
        answer = float(f"{value / factor(case.display.unit_for(item), item.unit):.9g}") if numeric else text
        rows.append(
            [name, item.symbol, item.question, answer, case.display.spelt(unit) if numeric else "", origin, text]
        )
    return pd.DataFrame(
        rows, columns=["Id", "Symbol", "Question", "Answer", "Unit", "Origin", "As given"], dtype=object
    )


def _add_matrix(book: Book, dossier: Dossier) -> None:
    sheet, settings = book.workbook.add_worksheet("Matrix"), dossier.case.adviser.settings
    middle = {"align": "center", "valign": "vcenter", "text_wrap": True}
    sheet.set_column(0, 5, 17)
    written = book.rows["Matrix"] = [[KEY]]
    for top, when in ((0, "before"), (8, "after")):
        headings = [f"{when.capitalize()} the plan", *(f"Impact {number}" for number in range(1, 6))]
        written.append(headings)
        sheet.write_row(top, 0, headings, book.style(bold=True, **middle))
        for row, (label, cells) in enumerate(matrix_rows(settings.matrix, dossier.entries, when), top + 1):
            written.append([label, *(f"{rating} {numbers}" for rating, numbers in cells)])
            sheet.set_row(row, 48)
            sheet.write_string(row, 0, label, book.style(**middle))
            for column, (rating, numbers) in enumerate(cells, 1):
                style = book.style(bg_color=f"#{TONES[rating]}", border=1, border_color="white", **middle)
                sheet.write_string(row, column, f"{rating}\n{numbers}".strip(), style)
    sheet.write_string(15, 0, KEY)
    sheet.fit_to_pages(1, 1)


def report_workbook(dossier: Dossier) -> bytes:
    plan, case, book = dossier.plan, dossier.case, Book()
    chances = dict.fromkeys(["Probability before", "Low", "High", "Probability after", "Robustness"], PERCENT)
    numbers = chances | dict.fromkeys(
        ["Cost if it happens", "Expected loss before", "Expected loss after", "Cost", "Saves"], MONEY
    )
    words, trail = Words(case), AuditTrail(plan.before, [])
    firings = [
        [
            number,
            firing.rule,
            "; ".join(read_texts(words, firing)),
            conclusion_text(words, plan.before, firing),
            because_text(words, firing),
            words.source(firing.source),
            firing.grade,
            "yes" if trail.decides(firing) else "",
        ]
        for number, firing in enumerate(plan.before.firings, 1)
    ]
    book.add("Summary", _summary(dossier))
    book.add("Register", _register(plan), numbers, frozen=2)
    book.add("Plan", _actions(plan), numbers, frozen=2)
    proposals = {
        action.step.action.id: Proposal(action.title, action.step.cost, action.step.size) for action in plan.actions
    }
    tracked = list(action_rows(case.pack, proposals, case.project.decisions, case.project.units))
    add_actions(book, tracked)
    book.add("Answers", _answers(plan))
    book.add(
        "Firings",
        pd.DataFrame(
            firings, columns=["No.", "Rule", "Facts", "Conclusion", "Because", "Source", "Grade", "Decides the verdict"]
        ),
        frozen=2,
    )
    _add_matrix(book, dossier)
    if award := dossier.award:
        rows = [
            (
                offer.name,
                offer.price,
                round(offer.expected_loss),
                round(offer.total),
                " ".join(standing_texts(award, offer)),
            )
            for offer in award.offers
        ]
        bids = pd.DataFrame(rows, columns=["Bid", "Price", "Expected loss", "Total", "Standing"])
        book.add("Bids", bids, dict.fromkeys(bids.columns[1:4], MONEY))
    stamp_book(book, case.project.name, tracked)
    return book.bytes()
