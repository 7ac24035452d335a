"""A plan in words and rows."""

import math
from collections.abc import Iterator

import numpy as np

from ...engine.planning.planner import Plan, PlannedAction
from ...engine.planning.register import Entry
from ...engine.risk.contingency import CONFIDENCES, Reserve
from ...knowledge.charts import Line
from ...knowledge.problems import listed, some
from ...knowledge.writing.display import Measures, counted, figures, percent
from .checks import failed_check_texts

# Without --detail: the most actions that a plan lists, and the most of those that are only to confirm.
FIRST_LINES, CONFIRM_LINES = 10, 3
GROUP_TITLES = {"now": "Now", "change": "Change or buy", "confirm": "Confirm, or else do"}
LEGEND = (
    "Saves: the rise in expected loss if that action alone were dropped. Robust: the share of plausible variations "
    "in effects and costs under which it stays in the plan. Effects and costs are judgement."
)


def aim(plan: Plan) -> str:
    request, case = plan.request, plan.search.case
    within = "" if request.budget is None else case.display.money(request.budget, 9)
    if request.target:
        which = "cheapest plan for" if plan.feasible else "nearest plan to"
        text = f"The {which} a {request.target.described(case.pack)}"
        return f"{text}, within {within}" if within else text
    return (
        f"The best plan for {within}" if within else "What the crossing needs, and every action that is worth its cost"
    )


def _how_close(plan: Plan) -> str:
    if plan.gap > 0.5:
        return "The best found. It is not proved optimal, and a much better one may exist."
    gap = f"{max(math.ceil(plan.gap * 1000), 1) / 10:g}%"
    margin = (
        f"cost more than {gap} less"
        if plan.request.target
        else f"do better by more than {gap} of the loss that it leaves"
    )
    return f"The best found, though not proved optimal: no plan can {margin}."


def summary(plan: Plan) -> str:
    money = plan.search.case.display.money
    if not plan.actions:
        return "No action that is open is worth taking." if plan.feasible else "No action is planned."
    proof = ""
    if plan.optimal:
        proof = "Proved optimal."
    elif plan.feasible:
        proof = _how_close(plan)
    saved = plan.before.expected_loss - plan.after.expected_loss
    to_do = [action.step.cost for action in plan.actions if not action.step.confirm]
    to_confirm = [action.step.cost for action in plan.actions if action.step.confirm]
    spends = [f"{counted(len(to_do), 'action')} for {money(sum(to_do))}" if to_do else "Nothing to change or buy"]
    if to_confirm:
        spends.append(f"{len(to_confirm)} to confirm, at up to {money(sum(to_confirm))} if none is in place")
    effect = f"saves {money(saved)} of" if saved >= 0 else f"adds {money(-saved)} to the"
    return f"{'; '.join(spends)}. The plan {effect} expected loss. {proof}".strip()


def cautions(plan: Plan) -> list[str]:
    """What the plan cannot do, and what it should not be trusted for."""
    texts, after = list(plan.shortfalls), plan.after
    losing = [action for action in plan.actions if action.saves < action.step.cost and action.is_optional]
    if losing and plan.request.budget is not None and not plan.request.target:
        texts.append(
            f"{len(losing)} of these actions cost more than they save. "
            "Leave out the budget to stop where spending stops paying."
        )
    if above := [risk.label.lower() for risk in after.ranked if risk.above_tolerance and risk not in plan.intractable]:
        texts.append(f"Still above tolerance after this plan: {listed(above)}.")
    texts += [f"A check still fails: {text}" for text in failed_check_texts(after)]
    texts += _remaining_conditions(plan)
    if later := plan.with_more_time:
        slow = [action.title for action in later.actions if action.id not in plan.search.steps]
        money = plan.search.case.display.money
        texts.append(
            f"There is no time before the start for: {some(slow, 3)}. With a later start, "
            f"{money(later.cost)} would leave {money(later.expected_loss)} of expected loss."
        )
    if plan.intractable:
        texts.append(_intractable_text(plan))
    return texts


def _remaining_conditions(plan: Plan) -> Iterator[str]:
    pack = plan.search.pack
    for fact in (*plan.after.said("condition"), *plan.after.said("unassessed")):
        text = f"Still a condition: {fact.says.rstrip('.')}. {fact.remedy}"
        deciding = pack.graph.actions_deciding(fact.id) if fact.id in pack.facts else []
        if untaken := [name for name in deciding if name in plan.search.steps and name not in plan.selection]:
            options = " ".join(f"--require {name}" for name in untaken)
            text += plan.search.case.display.on_screen(f" To price it, add {options}.")
        yield text


def _intractable_text(plan: Plan) -> str:
    after, pack = plan.after, plan.search.pack
    which = listed([risk.label.lower() for risk in plan.intractable])
    sentences = [f"Above tolerance however much is spent: {which}."]
    # Once work has begun, it is too late to choose another way.
    if after.is_planning or not set(pack.header.planning_phases) & set(pack.header.phases):
        sentences += [pack.header.last_resort, *(fact.says for fact in after.said("method"))]
        if pack.choice and after.case.medium == "screen":
            sentences.append("`borewise methods` compares the other ways across.")
    if after.next_questions:
        sentences.append("Unanswered questions count as typical, so answer them before you decide.")
    return " ".join(sentences)


def contingency_rows(plan: Plan) -> list[list[str]]:
    currency = plan.search.case.display.currency
    runs = list(zip(("before", "after"), plan.contingency, strict=True))
    costs = [
        [f"Extra cost {when}, {currency}", *(figures(round(run.cost_at(level)), 2) for level in CONFIDENCES)]
        for when, run in runs
    ]
    delays = [
        [f"Delay {when}, days", *(figures(round(run.delay_at(level), 1), 2) for level in CONFIDENCES)]
        for when, run in runs
    ]
    return costs + delays


def reserve_text(
    reserve: Reserve, display: Measures, after: str = "once the plan is carried out", of: str = "jobs"
) -> str:
    held = (
        f"Hold {display.money(reserve.amount, 2)} {after}, which is enough on {percent(reserve.covers)} of such {of}."
    )
    worst = f"One in 20 would need over {display.money(reserve.runs.cost_at(95), 2)}."
    if reserve.at_confidence >= reserve.expected_loss:
        return f"{held} {worst}"
    return (
        f"{held} That is the expected loss. {display.money(reserve.at_confidence, 2)} would do on "
        f"{reserve.CONFIDENCE}%, but leaves out the rare, costly events that make up much of the loss. {worst}"
    )


def no_response(entry: Entry, display: Measures) -> str:
    title, cost = entry.untaken or ("", 0)
    if not title:
        return "None in this plan"
    return f"None in this plan. Most would be done by: {title} ({display.money(cost, 2)})"


def runner_up_texts(plan: Plan, most: int = 3) -> list[str]:
    money = plan.search.case.display.money

    def named(verb: str, titles: tuple[str, ...]) -> str:
        shown = [*titles[:most], *([f"{len(titles) - most} more"] if len(titles) > most else [])]
        return f" {verb}: {'; '.join(shown)}." if titles else ""

    return [
        f"{money(other.cost)} leaves {money(other.expected_loss)}."
        f"{named('Drops', other.drops)}{named('Adds', other.adds)}"
        for other in plan.runners_up
    ]


def when_to(plan: Plan, planned: PlannedAction) -> str:
    stage = planned.step.action.stage
    return "now" if plan.search.pack.header.phases.index(stage) < plan.search.case.project.phase else f"at {stage}"


def frontier_lines(plan: Plan) -> list[Line]:
    def line(label: str, points: list[tuple[float, float]]) -> Line:
        return Line(label, *np.array(points).T)

    points = [(point.cost, point.expected_loss) for point in plan.frontier]
    knee = [(point.cost, point.expected_loss) for point in plan.frontier if point.stops_paying]
    this = [(plan.cost, plan.expected_loss)]
    return [
        line("best plans", points),
        *([line("this plan", this)] if this != knee else []),
        line("spending stops paying", knee),
    ]
