"""The full report: the summary, and then everything behind it."""

from collections.abc import Iterator
from itertools import zip_longest

import numpy as np

from ....engine.actions import CONFIRM
from ....engine.assessing.assessment import Risk
from ....engine.case import Case
from ....engine.explaining.firings import because_text, conclusion_text, read_texts
from ....engine.handover.dossier import Dossier
from ....engine.planning.planner import Plan, PlannedAction
from ....engine.planning.reasons import purpose
from ....engine.planning.register import Entry, outline_matters
from ....engine.rules.trace import Firing
from ....engine.workflows.histories import AuditTrail
from ....knowledge.charts import Chart, Line
from ....knowledge.writing.display import figures, percent, span
from ....knowledge.writing.phrases import in_sentence
from ...wording import plan as words
from ...wording.assessment import answer_rows, basis_of, starred
from ...wording.design import redesign_text
from ...wording.matrix import KEY, matrix_rows
from ...wording.trail import Accounts, verdict_summary
from ...wording.verdict import cleared_text
from ..blocks import Block, BowTie, Bullets, Cell, Document, Figure, Heading, Signatures, Table, Text
from .award import award_blocks
from .common import document, findings
from .decided import decided_blocks
from .feasibility import ROLES, checks, gaps, other_methods
from .on_site import release_blocks
from .summary import summary_blocks

BOW_TIES = 4


def full(dossier: Dossier) -> Document:
    return document(dossier, "Risk report", _blocks(dossier))


def _blocks(dossier: Dossier) -> Iterator[Block]:
    plan, case = dossier.plan, dossier.case
    yield from summary_blocks(dossier, in_full=True)
    yield Heading("Risk register", new_page=True)
    yield _register(case, dossier.entries)
    yield Heading("Risk matrix")
    yield from _matrix(case, dossier.entries)
    yield Heading("Hold points")
    yield from _hold_points(plan)
    yield from decided_blocks(dossier.standing)
    yield Heading("Mitigation plan")
    yield from _plan(plan)
    yield Heading("Contingency")
    yield from _contingency(plan)
    if dossier.award:
        yield Heading("Tender award")
        yield from award_blocks(dossier.award, minor=True)
    yield Heading("The top risks as bow-ties")
    yield from (_bow_tie(case, entry) for entry in dossier.entries[:BOW_TIES])
    yield from checks(dossier)
    yield from other_methods(dossier)
    yield from gaps(dossier)
    if case.project.notes:
        yield Text(case.project.notes, "The engineer's notes:")
    if outline_matters(plan) and (outline := case.pack.handover.release_plan):
        yield Heading(outline.title)
        yield from release_blocks(dossier, minor=True)
    yield Heading("Sign-off")
    yield Signatures(ROLES)
    yield Heading("Audit trail")
    yield from _audit_trail(plan)


def _rating(risk: Risk) -> Cell:
    rating = starred(risk.rating, risk) if risk.rating else risk.status
    return Cell(percent(risk.chance.probability), rating, risk.rating or "", bold=True)


def _and_more(texts: list[str], most: int) -> str:
    if len(texts) > most:
        texts = [*texts[:most], f"and {len(texts) - most} more"]
    return "; ".join(texts)


def _register(case: Case, entries: list[Entry]) -> Table:
    display, rows = case.display, []
    for entry in entries:
        risk, titles = entry.before, [action.title for action in entry.responses]
        notes = [entry.status.capitalize(), f"range {span(risk.chance.low, risk.chance.high)}"]
        if risk.basis == "records":
            notes.append(f"from {basis_of(risk)}")
        if risk.override:
            notes.append(f"* rated by {risk.override.by}: {risk.override.reason}")
        harm = f"{display.measure(risk.delay, 'day', 2)}; safety {risk.safety}, environment {risk.environment}"
        no_cause = f"None known; {len(entry.doubts)} not ruled out" if entry.doubts else "None known"
        if titles:
            response = Cell(titles[0], f"{_and_more(titles[1:], 1)} ({', '.join(entry.owners)})".strip())
        else:
            response = Cell(note=words.no_response(entry, display))
        rows.append(
            (
                str(entry.number),
                Cell(", ".join(filter(None, (risk.label, risk.severity))), "; ".join(notes), bold=True),
                _and_more(entry.causes, 3) or Cell(note=no_cause),
                Cell(display.money(risk.cost, 2), harm),
                _rating(risk),
                response,
                _rating(entry.after),
            )
        )
    headings = (">No.", "Event", "Known causes", ">If it happens", "^Now", "Responses and owner", "^With the plan")
    return Table(headings, rows, (0.65, 2.5, 3.2, 2, 1.05, 3.1, 1.05))


def _matrix(case: Case, entries: list[Entry]) -> Iterator[Block]:
    settings, classes = case.adviser.settings, [f"^{number}" for number in range(1, 6)]
    sides = (matrix_rows(settings.matrix, entries, when) for when in ("before", "after"))
    rows = [
        [cell for label, cells in pair for cell in (label, *(Cell(text, tone=tone, bold=True) for tone, text in cells))]
        for pair in zip(*sides, strict=True)
    ]
    yield Table([">Now", *classes, ">With the plan", *classes], rows, [1.2, *[1] * 5, 1.7, *[1] * 5])
    colours = "Green is low, yellow medium, orange high and red critical"
    yield Text(f"{KEY} {colours}, and the tolerance is {settings.tolerance}.", style="soft")


def _hold_points(plan: Plan) -> Iterator[Block]:
    now = plan.before
    rows = [
        (Cell(hold.says, hold.remedy), Cell(state, tone=state), Cell(later.state, tone=later.state))
        for state in ("broken", "open")
        for hold, later in zip(now.hold_points, plan.after.hold_points, strict=True)
        if hold.state == state
    ]
    if rows:
        yield Table(("Work must not start or go on if", "^Now", "^With the plan"), rows, (8, 1, 1.4))
    if holds := now.holds("not checked"):
        yield Text(f"{'; '.join(hold.says for hold in holds)}.", "Not checked, and not required of this job:", "soft")
    if holds := now.holds("cleared"):
        yield Text(" ".join(cleared_text(now.case, hold) for hold in holds), "Cleared:", "soft")
    if len(against := findings(now)) > 1:
        yield Heading("Findings against the job", minor=True)
        yield Bullets(against)


def _action_row(plan: Plan, number: int, planned: PlannedAction) -> tuple[str | Cell, ...]:
    action, display = planned.step.action, plan.before.case.display
    title = f"{CONFIRM}: {planned.title}" if planned.step.confirm else planned.title
    why = "Clears a hold point" if planned.clears else purpose(plan, planned)
    effects = "".join(f" Side effect: {text}" for text in action.side_effects.values())
    return (
        str(number),
        Cell(title, f"{why}. {action.description}{effects}", bold=True),
        Cell(f"{action.owner}, {action.stage}", f"lead {display.measure(action.lead_days, 'day')}"),
        Cell(note=f"{action.trigger} Fallback: {action.fallback}"),
        figures(planned.step.cost),
        figures(round(planned.saves), 2),
        "must" if planned.mandatory else percent(plan.robustness[planned.id]),
    )


def _plan(plan: Plan) -> Iterator[Block]:
    display = plan.before.case.display
    yield Text(words.summary(plan), f"{words.aim(plan)}.")
    yield from (Text(text, style="caution") for text in words.cautions(plan))
    if plan.redesign:
        yield Text(redesign_text(plan.redesign), "Or redesign.")
    if rows := [_action_row(plan, number, planned) for number, planned in enumerate(plan.actions, 1)]:
        headings = (">No.", "Action and why", "Owner, stage", "Trigger and fallback", ">Cost", ">Saves", ">Robust")
        yield Table(headings, rows, (0.65, 5.6, 1.4, 3.1, 1.05, 1.05, 1.1))
        yield Text(f"Amounts are in {display.currency}. {words.LEGEND}", style="soft")
    if plan.runners_up:
        yield Heading("Runners-up", minor=True)
        yield Bullets(words.runner_up_texts(plan))
    spend, loss = (f"{label}, {display.currency}" for label in ("Spend", "Expected loss"))
    yield Figure(
        Chart("Spend against the loss that is left", spend, "", loss, "", "", tuple(words.frontier_lines(plan))), 2.3
    )
    if advice := plan.before.said("advice"):
        yield Heading("Advice", minor=True)
        yield Bullets([fact.says for fact in advice])


def _contingency(plan: Plan) -> Iterator[Block]:
    display, confidence = plan.before.case.display, np.arange(0.0, 98.0)
    yield Text(words.reserve_text(plan.reserve, display))
    yield Table(
        ("Not exceeded on this share of jobs", ">50%", ">80%", ">95%"), words.contingency_rows(plan), (3, 1, 1, 1)
    )
    lines = tuple(
        Line(when, np.percentile(run.costs, confidence), confidence)
        for when, run in zip(("now", "with the plan"), plan.contingency, strict=True)
    )
    yield Figure(
        Chart(
            "The chance that a contingency is enough", f"Extra cost, {display.currency}", "", "Chance, %", "", "", lines
        ),
        2.1,
    )
    yield Text(
        "From a seeded simulation in which events share causes. Delays are added as if none overlapped.", style="soft"
    )


def _bow_tie(case: Case, entry: Entry) -> BowTie:
    risk, display = entry.before, case.display
    doubts = [f"Not ruled out: {doubt}" for doubt in entry.doubts[: max(4 - len(entry.causes), 0)]]
    prevention, recovery = (
        [action.title for action in entry.of_kind(kind)[:4]] or ["None in this plan"] for kind in ("prevent", "limit")
    )
    chances = f"{percent(risk.chance.probability)} → {percent(entry.after.chance.probability)}"
    effects = [
        f"{display.money(risk.cost, 2)} and {display.measure(risk.delay, 'day', 2)}",
        f"Safety class {risk.safety}, environment class {risk.environment}, of 5",
        *(f"Can lead to {in_sentence(effect)}" for effect in entry.effects),
    ]
    causes = [*entry.causes[:5], *doubts] or ["The usual risk of such work"]
    return BowTie(
        f"Risk {entry.number}",
        Cell(risk.label, chances, risk.rating or "", True),
        causes,
        prevention,
        recovery,
        effects,
    )


def _audit_trail(plan: Plan) -> Iterator[Block]:
    now, case = plan.before, plan.before.case
    pack, accounts, grounds = case.pack, Accounts(now, briefly=True), AuditTrail(now, []).grounds
    yield Heading("What decided the verdict", minor=True)
    yield Text(verdict_summary(now, grounds))
    decisive = [
        (Cell(account.finding, " ".join(account.reasons)), Cell(note=" ".join(account.answers)))
        for account in map(accounts.of, grounds)
    ]
    if decisive and now.verdict != "go":
        yield Table(("Finding and reason", "Answers, and who gave them"), decisive, (8, 5))
    yield Heading("Answers", minor=True)
    cells = [(label, Cell(text, "" if origin == "answered" else origin)) for _, label, text, origin in answer_rows(now)]
    half = (len(cells) + 1) // 2
    rows = [(*left, *right) for left, right in zip_longest(cells[:half], cells[half:], fillvalue=("", Cell()))]
    yield Table(("Question", "Answer") * 2, rows, (3, 2) * 2)
    yield Heading("What the rules concluded", minor=True)
    yield Text(
        "The numbers are the order of firing. Ratings and suggested actions are in the register and the plan, and the "
        "workbook lists every firing.",
        style="soft",
    )
    firings = [
        (str(number), *_firing(accounts, firing))
        for number, firing in enumerate(now.firings, 1)
        if firing.rule in pack.items
    ]
    yield Table((">No.", "Conclusion and reason", "From"), firings, (0.65, 7.5, 5))
    yield Heading("Sources", minor=True)
    yield Table(
        ("", ""),
        [
            (str(number), f"{source.title} {source.link}".strip())
            for number, source in enumerate(pack.sources.values(), 1)
        ],
        (0.55, 12.5),
    )


def _firing(accounts: Accounts, firing: Firing) -> tuple[Cell, Cell]:
    pack, plain = accounts.pack, accounts.words
    source, comma, place = firing.source.partition(",")
    cited = f": source {list(pack.sources).index(source) + 1}{comma}{place}" if source in pack.sources else ""
    reason = f"{because_text(plain, firing)} ({firing.grade}{cited})"
    conclusion = conclusion_text(plain, accounts.assessment, firing)
    return Cell(conclusion, reason), Cell(note="; ".join(read_texts(plain, firing)))
