"""A plan in words and rows."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from ...engine.actions import label_of, must_wait, titled
from ...engine.planning.combination import Path, Relation
from ...engine.planning.planner import Plan, PlannedAction
from ...engine.planning.register import Entry
from ...engine.risk.contingency import CONFIDENCES, Reserve
from ...knowledge.charts import Line
from ...knowledge.findings import Finding
from ...knowledge.problems import listed, some
from ...knowledge.writing.display import Measures, counted, figures, percent
from .checks import failed_check_texts

if TYPE_CHECKING:
    from ...engine.methods.comparison import Methods

# Without --detail: the most actions that a plan lists, and the most points to confirm on a route.
FIRST_LINES, CONFIRM_LINES = 10, 3
GROUP_TITLES = {"now": "Now", "change": "Change or buy", "confirm": "Confirm, or else do"}
LEGEND = (
    "Saves: the rise in expected loss if that action alone were dropped. Robust: the share of plausible variations "
    "in effects and costs under which it stays in the plan. Effects and costs are judgement."
)


def aim(plan: Plan) -> str:
    request, case = plan.request, plan.search.case
    within = "" if request.budget is None else case.display.money(request.budget, 9)
    if request.spends_all:
        return f"The least expected loss for {within}"
    text = "What the crossing needs, and what pays"
    if request.target:
        which = "cheapest plan for" if plan.feasible else "nearest plan to"
        text = f"The {which} a {request.target.described(case.pack)}"
    return f"{text}, within {within}" if within else text


def _how_close(plan: Plan) -> str:
    if plan.gap > 0.5:
        return "The best found. It is not proved optimal, and a much better one may exist."
    gap = f"{max(math.ceil(plan.gap * 1000), 1) / 10:g}%"
    return f"Not proved optimal, but within {gap} of the {'least cost' if plan.request.target else 'best'}."


def proof(plan: Plan) -> str:
    if plan.optimal:
        return "Proved optimal."
    return _how_close(plan) if plan.feasible else ""


def spending(plan: Plan) -> str:
    """What it costs, and what is left of the budget."""
    money = plan.search.case.display.money
    to_confirm = [action.step.cost for action in plan.actions if action.step.confirm]
    text = f"{counted(len(plan.actions), 'action')} for {money(plan.cost, 9)}"
    if not plan.actions:
        text = "No action that is open is worth taking" if plan.feasible else "No action is planned"
    elif len(to_confirm) == len(plan.actions):
        text += ", if none is in place already" if to_confirm[1:] else ", unless it is in place already"
    elif to_confirm:
        text += f", of which {len(to_confirm)} ({money(sum(to_confirm), 9)}) may be in place already"
    return f"{text}. {money(plan.left, 9)} is left." if plan.left else f"{text}."


def summary(plan: Plan) -> str:
    if not plan.actions:
        return spending(plan)
    money, saved = plan.search.case.display.money, plan.before.expected_loss - plan.after.expected_loss
    effect = f"saves {money(saved)} of" if saved >= 0 else f"adds {money(-saved)} to the"
    return f"{spending(plan)} The plan {effect} expected loss. {proof(plan)}".strip()


def in_brief(plan: Plan, action: PlannedAction) -> str:
    """Why it is in the plan, in a word or two."""
    reasons = {
        "next": must_wait(plan.search.case, action.step.action),
        "now": action.group == "now",
        "accepted": action.accepted,
        "hold point": action.clears,
        "needed": action.mends or action.called_for_by,
        "required": action.required,
        "pays": action.saves >= action.step.cost,
        "tolerance": action.tolerates,
    }
    if word := next((word for word, holds in reasons.items() if holds), ""):
        return word
    if action.needed_by:
        return f"for {numbers_of(plan)[action.needed_by[0]]}"
    return "target" if plan.request.target else "helps"


def numbers_of(plan: Plan) -> dict[str, int]:
    return {action.id: number for number, action in enumerate(plan.actions, 1)}


def path_text(plan: Plan, path: Path, most: int = 99) -> str:
    """With no more than `most` links between its two ends."""
    texts = [plan.search.case.display.say(link.finding) for link in path.links]
    if len(texts) > most + 2:
        texts[most + 1 : -1] = ["…"]
    text = " → ".join(texts)
    return text[0].upper() + text[1:]


def relation_text(plan: Plan, relation: Relation, by_number: bool = True) -> str:
    numbers, actions = numbers_of(plan), plan.search.pack.actions
    action, other = (
        str(numbers[name]) if by_number and name in numbers else f"'{label_of(actions[name])}'"
        for name in (relation.action, relation.other)
    )
    if relation.kind != "stands in for":
        return f"{action} {relation.kind} {other}"
    if relation.instead:
        return f"'{titled(plan.search.case, relation.instead)}' could stand in for {other}"
    return f"{action} and {other} partly stand in for each other"


def changes_title(plan: Plan) -> str:
    revision = plan.earlier and plan.earlier.revision
    return f"Since revision {revision}" if revision else "Since the plan before any decision"


def cautions(plan: Plan, others: "Methods | None" = None) -> list[str]:
    """What the plan cannot do, and what it should not be trusted for."""
    texts, after, display = list(plan.shortfalls), plan.after, plan.search.case.display
    losing = [action for action in plan.actions if action.saves < action.step.cost and action.is_optional]
    if losing and plan.request.spends_all:
        texts.append(display.say(Finding("plan.not_all_pay", count=len(losing))))
    if above := [risk.label.lower() for risk in after.ranked if risk.above_tolerance and risk not in plan.intractable]:
        texts.append(f"Still above tolerance after this plan: {listed(above)}.")
    texts += [f"A check still fails: {text}" for text in failed_check_texts(after)]
    texts += _remaining_conditions(plan)
    if later := plan.with_more_time:
        slow = [action.title for action in later.actions if action.id not in plan.search.steps]
        texts.append(
            f"There is no time before the start for: {some(slow, 3)}. With a later start, "
            f"{display.money(later.cost)} would leave {display.money(later.expected_loss)} of expected loss."
        )
    if plan.intractable:
        texts.append(_intractable_text(plan, others))
    return texts


def _remaining_conditions(plan: Plan) -> Iterator[str]:
    pack = plan.search.pack
    for fact in (*plan.after.said("condition"), *plan.after.said("unassessed")):
        text = f"Still a condition: {fact.says.rstrip('.')}. {fact.remedy}"
        deciding = pack.graph.actions_deciding(fact.id) if fact.id in pack.facts else []
        untaken = [name for name in deciding if name in plan.search.steps and name not in plan.selection]
        if untaken:
            options = " ".join(f"--require {name}" for name in untaken)
            text += plan.search.case.display.on_screen(f" To price it, add {options}.")
        yield text


def _intractable_text(plan: Plan, others: "Methods | None") -> str:
    after, pack = plan.after, plan.search.pack
    which = listed([risk.label.lower() for risk in plan.intractable])
    sentences = [f"Above tolerance however much is spent: {which}."]
    # Once work has begun, it is too late to choose another way.
    if after.is_planning or not set(pack.header.planning_phases) & set(pack.header.phases):
        # Where methods can be compared, only that comparison may call this one the wrong one.
        if not pack.choice or (others and others.recommended is not others.options[0]):
            sentences += [pack.header.last_resort, *(fact.says for fact in after.said("method"))]
        elif not others and plan.search.case.display.medium == "screen":
            sentences.append("`borewise methods` shows whether another way across does better.")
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
    high = reserve.runs.cost_at(95)
    worst = f"One in 20 would need over {display.money(high, 2)}." if high else "Fewer than one in 20 would need any."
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
