"""A plan on screen."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from ...engine.actions import CONFIRM
from ...engine.methods.comparison import Methods
from ...engine.planning.planner import Plan, PlannedAction
from ...engine.planning.reasons import considered, purpose
from ...engine.risk.contingency import CONFIDENCES
from ...knowledge.writing.display import counted, figures, percent
from ..wording.assessment import note_texts
from ..wording.design import redesign_text
from ..wording.plan import (
    FIRST_LINES,
    LEGEND,
    aim,
    cautions,
    changes_title,
    contingency_rows,
    frontier_lines,
    in_brief,
    numbers_of,
    path_text,
    proof,
    relation_text,
    reserve_text,
    runner_up_texts,
    spending,
    when_to,
)
from .assessment import change_table, override_lines, title
from .methods import alternative_lines
from .screen import badge, basis_line, bullets, faint, hanging, heading, listing, terminal
from .verdict import alarm_lines

# Without --detail: the most paths, relations, changes and risks that are shown.
FIRST_PATHS, FIRST_RELATIONS, FIRST_CHANGES, FIRST_RISKS = 3, 4, 5, 2


def plan_screen(
    plan: Plan, detail: bool = False, with_frontier: bool = False, others: Methods | None = None
) -> Iterator[RenderableType]:
    case, shown = plan.search.case, plan.actions if detail else _short_list(plan)
    yield title(case)
    yield alarm_lines(plan.before)
    yield heading(aim(plan))
    yield f"{spending(plan)} {proof(plan) if plan.actions else ''}".strip()
    if shown:
        yield _actions(plan, shown, detail)
        yield from _footnotes(plan, shown, detail)
    if how := list(_combination(plan, shown, detail)):
        yield from ("", hanging(how))
    yield ""
    yield from _in_full_effect(plan) if detail else [hanging(_effect(plan))]
    yield override_lines(plan.after)
    yield from _changes(plan, detail)
    if plan.redesign:
        yield heading("Or redesign")
        yield redesign_text(plan.redesign)
    yield from alternative_lines(others)
    if detail and plan.runners_up:
        yield heading("Runners-up")
        yield hanging((f"{place}.", text) for place, text in enumerate(runner_up_texts(plan, 99), 2))
    if with_frontier:
        yield from _frontier(plan)
    if texts := cautions(plan, others):
        yield heading("Take note")
        yield bullets(texts, "!", "yellow")
    yield ""
    yield bullets(note_texts(plan.after, detail))
    yield basis_line(case.adviser.model.basis)


def plan_remarks(plan: Plan) -> Iterator[RenderableType]:
    """What a checklist of the actions does not show: alarms, what has changed, and what the plan cannot do."""
    yield alarm_lines(plan.before)
    yield from _changes(plan, detail=False)
    yield bullets(cautions(plan, None), "!", "yellow")


def _short_list(plan: Plan) -> Sequence[PlannedAction]:
    """The first actions. A rescue and the remedies for broken hold points, which lead, are never cut off."""
    broken = {hold.id for hold in plan.before.holds("broken")}
    urgent = sum(action.group == "now" or not broken.isdisjoint(action.clears) for action in plan.actions)
    # A line that says "1 more" would take the room of the action itself.
    return plan.actions if len(plan.actions) <= FIRST_LINES + 1 else plan.actions[: max(FIRST_LINES, urgent)]


def _actions(plan: Plan, actions: Sequence[PlannedAction], detail: bool) -> Table:
    is_wide = terminal().width >= 60
    columns = {
        "": True,
        "Action": True,
        ">Cost": True,
        ">Saves": is_wide,
        "Why": not detail,
        ">Robust": is_wide and detail,
    }
    table = listing(*(header for header, shown in columns.items() if shown))
    table.expand = detail
    for number, planned in enumerate(actions, 1):
        why = in_brief(plan, planned)
        cells: list[RenderableType] = [
            faint(f"{number:>2}{'?' if planned.step.confirm else ''}"),
            _in_full(plan, planned) if detail else Text(planned.title, "" if planned.is_optional else "bold"),
            figures(planned.step.cost),
            figures(round(planned.saves), 2),
            Text(why, "bold red" if planned.group == "now" else ""),
            "must" if planned.mandatory or not detail else f"{plan.robustness[planned.id]:.0%}",
        ]
        table.add_row(*(cell for cell, shown in zip(cells, columns.values(), strict=True) if shown))
    return table


def _in_full(plan: Plan, planned: PlannedAction) -> Text:
    action, say = planned.step.action, plan.search.case.display.say
    text = Text.assemble((planned.title, "bold"), "\nAccepted." if planned.accepted else "")
    text.append(f"\n{purpose(plan, planned)}. {action.owner.capitalize()}, {when_to(plan, planned)}.", "dim")
    text.append(f"\n{action.description}\nTrigger: {action.trigger}\nFallback: {action.fallback}")
    text.append(f"\n{say(considered(plan, action.id))}.")
    for event, effect in action.side_effects.items():
        text.append(f"\nSide effect on {plan.search.pack.label(event).lower()}: {effect}", "yellow")
    return text.append(f"\n{action.id}; {counted(action.lead_days, 'day')} to arrange\n", "dim")


def _footnotes(plan: Plan, shown: Sequence[PlannedAction], detail: bool) -> Iterator[Text]:
    if hidden := plan.actions[len(shown) :]:
        cost = plan.search.case.display.money(sum(action.step.cost for action in hidden))
        holds = sum(action.mandatory for action in hidden)
        must = f", {holds} of them for hold points" if holds else ""
        yield faint(f"{len(hidden)} more for {cost}{must}. --detail lists them.")
    if any(action.step.confirm for action in shown):
        yield faint(f"? {CONFIRM}.")
    if detail:
        yield faint(LEGEND)


def _combination(plan: Plan, shown: Sequence[PlannedAction], detail: bool) -> Iterator[tuple[Text, str]]:
    """The paths of the actions that save most, and how the actions that are shown bear on each other."""
    numbers = numbers_of(plan)
    chief = shown if detail else sorted(shown, key=lambda action: -action.saves)[:FIRST_PATHS]
    for action in (action for action in shown if action in chief):
        for path in plan.paths_of(action)[: None if detail else 1]:
            yield faint(f"How {numbers[action.id]}"), path_text(plan, path, 99 if detail else 1)
    relations = [
        relation
        for relation in plan.relations
        if max(numbers.get(relation.action, 0), numbers[relation.other]) <= len(shown)
    ]
    if texts := [relation_text(plan, relation) for relation in relations[: None if detail else FIRST_RELATIONS]]:
        yield faint("Links"), ("\n" if detail else "; ").join(texts) + ("" if detail else ".")


def _effect(plan: Plan) -> Iterator[tuple[Text, RenderableType]]:
    before, after, money = plan.before, plan.after, plan.search.case.display.money
    verdict = Text.assemble(badge(before.verdict), " → ", badge(after.verdict))
    if before.feasibility != after.feasibility:
        verdict.append(f"  as drawn, {before.feasibility} → {after.feasibility}")
    yield faint("Verdict"), verdict
    if before.serious_loss and after.serious_loss:
        chances = (percent(chance.probability) for chance in (before.serious_loss, after.serious_loss))
        yield faint("Serious loss"), " → ".join(chances)
    held = f"hold {money(plan.reserve.amount, 2)} as contingency"
    yield faint("Expected loss"), f"{money(before.expected_loss)} → {money(after.expected_loss)}; {held}"
    rerated = [(risk, after.risks[risk.id]) for risk in before.ranked if risk.rating != after.risks[risk.id].rating]
    for old, new in rerated[:FIRST_RISKS]:
        chance = f"{percent(old.chance.probability)} → {percent(new.chance.probability)}"
        yield faint(old.label), f"{chance}, {old.rating} → {new.rating or new.status}"


def _in_full_effect(plan: Plan) -> Iterator[RenderableType]:
    yield change_table(plan.before, plan.after, None)
    yield heading("Contingency, by simulation")
    table = listing("", *(f">P{level}" for level in CONFIDENCES))
    for row in contingency_rows(plan):
        table.add_row(*row)
    yield table
    yield reserve_text(plan.reserve, plan.before.case.display)


def _changes(plan: Plan, detail: bool) -> Iterator[RenderableType]:
    texts = [plan.search.case.display.say(change.finding) for change in plan.changes]
    if not detail and len(texts) > FIRST_CHANGES + 1:
        texts[FIRST_CHANGES:] = [f"{len(texts) - FIRST_CHANGES} more: see --detail."]
    if texts:
        yield from (heading(changes_title(plan)), bullets(texts))
    elif plan.recorded:
        yield faint(f"{changes_title(plan)}, the actions are the same.")


def _frontier(plan: Plan) -> Iterator[RenderableType]:
    from .plots import line_plot

    currency = plan.search.case.display.currency
    yield line_plot(
        "Spend against residual loss", f"Spend, {currency}", f"Expected loss, {currency}", frontier_lines(plan)
    )
    table = listing(">Spend", ">Expected loss", ">Together", ">Actions", "")
    for point in plan.frontier:
        amounts = (
            figures(round(amount)) for amount in (point.cost, point.expected_loss, point.cost + point.expected_loss)
        )
        remark = "← past here, spending stops paying" if point.stops_paying else ""
        table.add_row(*amounts, str(len(point.actions)), remark)
    yield ""
    yield table
