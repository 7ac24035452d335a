"""One page for a manager."""

from collections.abc import Iterator

from ....engine.assessing.assessment import Assessment
from ....engine.handover.dossier import Dossier
from ....engine.planning.planner import Plan
from ....knowledge.problems import some
from ....knowledge.writing.display import counted, figures, percent, span
from ....knowledge.writing.phrases import in_sentence
from ...wording import plan as plan_words
from ...wording.methods import alternative_text
from ..blocks import Block, Bullets, Cell, Document, Heading, Table, Text, Tiles
from .common import banners, basis, clipped, description, document, findings, first_of, screening, section
from .decided import decided_in_brief

RISKS, FINDINGS, ACTIONS = 3, 4, 3


def summary(dossier: Dossier) -> Document:
    return document(dossier, "Summary", summary_blocks(dossier))


def summary_blocks(dossier: Dossier, in_full: bool = False) -> Iterator[Block]:
    """`in_full` is for the first page of the full report, which points to its own chapters."""
    plan, now, money = dossier.plan, dossier.now, dossier.case.display.money
    yield description(dossier.now, 380)
    yield from section(dossier, 2.4)
    yield from banners(now)
    yield from screening(now)
    yield Text(recommendation(dossier), "Recommendation:")
    if against := findings(now, with_remedies=False):
        yield Bullets(first_of(against, FINDINGS, 700, "‘Hold points’" if in_full else "the full report"))
    yield Tiles(list(_tiles(plan)))
    if dossier.case.pack.header.job_value:
        worth = f"The amounts are for a job worth about {money(dossier.job_value, 2)}."
        if dossier.value_is_vague:
            caution = "So little is known that they are only those of a typical job, and not for a budget."
            yield Text(f"{worth} {caution}", style="caution")
        else:
            yield Text(worth, style="soft")
    yield Heading("The largest risks", minor=True)
    rows = [
        (
            Cell(entry.before.label, bold=True),
            Cell(entry.before.rating or "", tone=entry.before.rating or ""),
            f"{percent(entry.before.chance.probability)} → {percent(entry.after.chance.probability)}",
            money(entry.before.cost, 2),
            clipped(entry.responses[0].title, 90) if entry.responses else "None in this plan",
        )
        for entry in dossier.entries[:RISKS]
    ]
    yield Table(("Risk", "^Rating", ">Chance", ">If it happens", "First response"), rows, (2.6, 1.1, 1.5, 1.8, 4.6))
    yield Text(_plan_text(plan, "‘Mitigation plan’" if in_full else "the full report"), "The plan:")
    yield Text(plan_words.reserve_text(plan.reserve, dossier.case.display), "Contingency:")
    yield from decided_in_brief(dossier.standing)
    yield basis(dossier.case)


def recommendation(dossier: Dossier) -> str:
    plan = dossier.plan
    needed = [action.title for action in plan.actions if action.group != "confirm" and not action.is_optional]
    first = f" First: {'; '.join(needed[:2])}." if needed else ""
    if dossier.now.is_planning:
        return _planning_advice(dossier, first)
    return f"{_site_advice(dossier.now)}{first} With the plan carried out, the verdict would be ‘{plan.after.verdict}’."


def _site_advice(now: Assessment) -> str:
    if now.said("alarm"):
        advice = "Deal first with what is happening on site, as set out below."
        if now.verdict in ("stop", "incomplete"):
            advice += " Do not go on until the hold points are cleared."
        return advice
    if now.verdict == "incomplete" and now.unread:
        return "Do not start or go on until what is unread has been reviewed, and every hold point is cleared."
    return {
        "stop": "Do not start or go on until the hold points are cleared.",
        "incomplete": "Do not start or go on until the open hold points are answered.",
        "conditions": "Work may go on only once the conditions below are met, or their risk is accepted.",
        "go": "Work may go on.",
    }[now.verdict]


def _planning_advice(dossier: Dossier, first: str) -> str:
    """`first` is the sentence that names the first actions to take, or is empty."""
    plan, now, after = dossier.plan, dossier.now, dossier.plan.after
    other = f" {alternative_text(dossier.other_ways)}" if dossier.other_ways else ""
    left = [in_sentence(risk.label) for risk in after.ranked if risk.limits_feasibility]
    if now.feasibility == "not feasible":
        if after.feasibility != "not feasible" and not after.failed_checks:
            but = f", but leaves {some(left, 2)} above tolerance" if left else ""
            return f"Do not build it as drawn. The plan corrects the design{but}.{first}{other}"
        redrawn = plan.redesign and plan.redesign.best and not plan.redesign.conditions
        way = (
            "Redesign it: another path on this site passes every check."
            if redrawn
            else "No action in the plan corrects it."
        )
        return f"Do not build it as drawn. {way}{other}"
    if now.feasibility == "not known":
        return (
            f"Do not commit to it yet. Fill the gaps in the ground and the design, and assess it again.{first}{other}"
        )
    holds = " Clear the hold points before work starts." if now.verdict in ("stop", "incomplete") else ""
    if now.feasibility == "feasible":
        opening = "Go ahead as drawn, with the plan." if plan.actions else "Go ahead as drawn."
        return f"{opening}{holds}{other}"
    if after.feasibility == "feasible":
        return f"Go ahead, provided that the plan is carried out.{first}{holds}{other}"
    rest = f"the owner accepts what stays above tolerance: {some(left, 3)}" if left else "the conditions below are met"
    return f"Go ahead only if the plan is carried out, and {rest}.{first}{other}"


def _tiles(plan: Plan) -> Iterator[tuple[str, str, str]]:
    before, after, case = plan.before, plan.after, plan.before.case
    currency, ruin = case.display.currency, case.pack.header.ruin
    if before.serious_loss and after.serious_loss:
        chances = f"{percent(before.serious_loss.probability)} → {percent(after.serious_loss.probability)}"
        yield "Serious loss", chances, f"over {percent(case.adviser.settings.serious_loss)} of the job's value"
    if ruin and before.risks[ruin].applicable:
        label, old, new = before.risks[ruin].label, before.risks[ruin].chance, after.risks[ruin].chance
    else:
        label, old, new = "Chance of trouble", before.trouble, after.trouble
    yield label, f"{percent(old.probability)} → {percent(new.probability)}", f"range {span(old.low, old.high)} now"
    losses = " → ".join(figures(round(assessment.expected_loss)) for assessment in (before, after))
    yield f"Expected loss, {currency}", losses, "now → with the plan"
    yield f"The plan, {currency}", figures(plan.cost), counted(len(plan.actions), "action")
    yield f"Contingency, {currency}", figures(round(plan.reserve.amount), 2), "with the plan, and besides its cost"


def _plan_text(plan: Plan, rest_in: str) -> str:
    money, saved = plan.before.case.display.money, plan.before.expected_loss - plan.after.expected_loss
    if not plan.actions:
        return plan_words.summary(plan)
    cost = f"It costs {money(plan.cost)}"
    if to_confirm := sum(action.step.cost for action in plan.actions if action.step.confirm):
        cost += f", of which {money(to_confirm)} may be in place already"
    effect = f"takes {money(saved, 2)} off" if saved >= 0 else f"adds {money(-saved, 2)} to"
    texts = [f"{cost}, and {effect} the expected loss."]
    if saved < plan.cost and not all(action.is_optional for action in plan.actions):
        texts.append("It holds what safety and the design need, whether or not that pays.")
    if plan.shortfalls:
        texts.append(f"It falls short of what was asked: see {rest_in}.")
    best = sorted(plan.actions, key=lambda action: -action.saves)[:ACTIONS]
    if titles := [action.title for action in best if action.saves > 0]:
        texts.append(f"The most is saved by: {clipped('; '.join(titles), 210)}.")
    return " ".join(texts)
