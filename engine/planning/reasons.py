"""Why an action is in a plan, or is not."""

from collections.abc import Iterator

from ...knowledge.evaluation.scatter import scale_of
from ...knowledge.findings import Finding, Share
from ...knowledge.problems import some
from ..actions import calls_for, label_of, titled
from ..explaining.reason import Reason
from ..explaining.words import Words
from .planner import Plan, PlannedAction
from .shortfalls import amount
from .terms import Selection


def purposes(plan: Plan, action: PlannedAction) -> list[Finding]:
    """What the action is for."""
    pack = plan.search.pack
    if action.clears:
        return [Finding("plan.clears_hold", holds=tuple(map(pack.label, action.clears)))]
    if action.group == "now":
        return [Finding("plan.rescue")]
    if faults := action.mends or action.called_for_by:
        return [_fault(plan, faults[0])]
    found = [Finding("plan.required")] if action.required else []
    helped = [pack.label(event).lower() for event, saved in action.saves_on.items() if saved > 0.15 * abs(action.saves)]
    if action.tolerates:
        events = tuple(pack.label(event).lower() for event in action.tolerates)
        found.append(Finding("plan.brings_within_tolerance", events=events))
    elif helped:
        found.append(
            Finding("plan.limits" if action.step.action.kind == "limit" else "plan.guards", events=(*helped[:3],))
        )
    if action.needed_by:
        others = tuple(label_of(pack.actions[other]).lower() for other in action.needed_by)
        found.append(Finding("plan.needed_before", actions=others))
    if found:
        return found
    if action.accepted:
        return [Finding("plan.was_accepted")]
    return [Finding("plan.for_target" if plan.request.target else "plan.lowers_loss")]


def _fault(plan: Plan, name: str) -> Finding:
    pack = plan.search.pack
    if name in pack.facts:
        return Finding("plan.mends_fact", fact=pack.label(name).rstrip("."))
    if name in pack.quantities:
        return Finding("plan.mends_check", check=pack.label(name).lower())
    target = next(target for target, scatter in pack.scatters.items() if scatter.id == name)
    return Finding("plan.mends_scatter", input=scale_of(pack, target).label.lower() or target.partition(".")[2])


def purpose(plan: Plan, action: PlannedAction) -> str:
    """Its purposes, in one line."""
    return ". ".join(map(plan.search.case.display.say, purposes(plan, action)))


def considered(plan: Plan, name: str) -> Finding:
    """Why an open action was put to the planner."""
    search, pack = plan.search, plan.search.pack
    if not (concerns := search.suggested.get(name)):
        if calls := calls_for(search.case, pack.actions[name]):
            return Finding("plan.called_for", fact=calls[0].says.rstrip("."))
        if name in plan.request.require:
            return Finding("plan.considered_required")
        return Finding("plan.considered_accepted" if name in search.accepted else "plan.considered_needed")
    served = [
        f"'{label_of(pack.actions[concern])}' ({standing})"
        if concern in pack.actions
        else f"{pack.label(concern).lower()} ({standing})"
        for concern, standing in sorted(concerns.items(), key=lambda item: item[1] not in ("broken", "above tolerance"))
    ]
    return Finding("plan.suggested", concerns=some(served, 4))


def why_action(plan: Plan, name: str) -> Reason:
    search, action, say = plan.search, plan.search.pack.actions[name], Words(plan.search.case).display.say
    planned = next((planned for planned in plan.actions if planned.id == name), None)
    if planned:
        reasons = [*_present(plan, planned), Reason(say(considered(plan, name))), Reason(action.description)]
        return Reason(say(Finding("plan.in_plan", action=planned.title)), name, "true", reasons=reasons)
    reasons = list(_absent(plan, name)) if name in search.steps else [Reason(say(search.options.closed[name]))]
    return Reason(say(Finding("plan.not_in_plan", action=label_of(action))), name, "false", reasons=reasons)


def _by_event(plan: Plan, worse: Selection, better: Selection) -> list[Reason]:
    search, say = plan.search, Words(plan.search.case).display.say
    saved = search.tabulator.savings(worse, better)
    largest = sorted((event for event in saved if abs(saved[event]) >= 0.5), key=lambda event: -abs(saved[event]))
    reasons = []
    for place, event in enumerate(largest):
        if place < 5 or saved[event] < 0:
            detail = say(Finding("plan.saves" if saved[event] > 0 else "plan.adds", amount=amount(abs(saved[event]))))
            reasons.append(Reason(search.pack.label(event), event, detail=detail))
    return reasons


def _present(plan: Plan, planned: PlannedAction) -> Iterator[Reason]:
    search, action = plan.search, planned.step.action
    words = Words(search.case)
    display, pack, say = words.display, search.pack, words.display.say
    yield Reason(purpose(plan, planned), state="true")
    if planned.step.confirm:
        yield Reason(say(Finding("plan.to_confirm")), state="unknown")
    without = {name: level for name, level in plan.selection.items() if name != planned.id}
    trade = say(Finding("plan.trade", cost=amount(planned.step.cost), saves=amount(planned.saves)))
    yield Reason(trade, reasons=_by_event(plan, without, plan.selection))
    for name, value in planned.sets.items():
        yield Reason(say(Finding("plan.sets", label=words.label(name), value=display.value(name, value))), name)
    for event, effect in action.side_effects.items():
        yield Reason(say(Finding("plan.side_effect", event=pack.label(event).lower(), effect=effect)))
    yield Reason(say(Finding("plan.robust", share=Share(plan.robustness[planned.id]))))
    yield Reason(
        say(Finding("plan.carrying_out", **action.model_dump(include={"owner", "stage", "trigger", "fallback"})))
    )


def _absent(plan: Plan, name: str) -> Iterator[Reason]:
    search, selection, say = plan.search, plan.selection, Words(plan.search.case).display.say
    needed = search.lacking_for(selection, name)
    rivals = [other for other in selection if any(search.rivals(other, wanted) for wanted in (name, *needed))]
    kept = selection
    for rival in rivals:
        kept = search.without(kept, rival)
    trials = [{**kept, **needed, name: level} for level in range(1, len(search.steps[name]) + 1)]
    trial = min(trials, key=lambda trial: plan.loss_under(trial) + plan.problem.cost(trial))
    saves, costs = plan.expected_loss - plan.loss_under(trial), plan.problem.cost(trial) - plan.cost

    def labels(actions: list[str]) -> tuple[str, ...]:
        return tuple(f"'{label_of(search.pack.actions[action])}'" for action in actions)

    if search.pack.actions[name].sizes:
        yield Reason(say(Finding("plan.best_size", action=titled(search.case, search.steps[name][trial[name] - 1]))))
    if needed:
        yield Reason(say(Finding("plan.first_requires", actions=labels(list(needed)))))
    if rivals:
        yield Reason(say(Finding("plan.would_replace", actions=labels(rivals))))
    effect = Finding("plan.would_save" if saves >= 0 else "plan.would_add", amount=amount(abs(saves)))
    price = Finding("plan.would_cost" if costs >= 0 else "plan.would_free", amount=amount(abs(costs)))
    yield Reason(
        say(Finding("plan.would_trade", price=price, effect=effect)), reasons=_by_event(plan, selection, trial)
    )
    yield Reason(say(considered(plan, name)))
    yield Reason(say(_grounds(plan, trial, saves, costs)), state="false")


def _grounds(plan: Plan, trial: Selection, saves: float, costs: float) -> Finding:
    search, request = plan.search, plan.request
    if worse := [hold for hold, table in search.holds.items() if table.at(trial) > table.at(plan.selection)]:
        return Finding("plan.leaves_hold", hold=search.pack.label(worse[0]))
    if not plan.problem.is_lawful(trial):
        return Finding("plan.unlawful")
    if abs(saves) < 0.5 and not request.target:
        return Finding("plan.idle")
    if plan.cost + costs > plan.problem.budget and (saves > costs or request.spends_all or request.target):
        return Finding("plan.no_room")
    return Finding("plan.target_cheaper" if request.target else "plan.not_worth_it")
