"""What a plan cannot do."""

from collections.abc import Iterator

from ...knowledge.arrays import FALSE, TRUE
from ...knowledge.evaluation.orders import as_ordered
from ...knowledge.findings import Figure, Finding, Named, Share
from ..actions import accepted_actions, calls_for, is_rescue, label_of, open_steps
from ..assessing.breaches import breaches_of
from ..case import Case
from .outcome import headline_after
from .search import Search
from .targets import chance_under
from .terms import Selection


def amount(money: float, digits: int = 3) -> Figure:
    return Figure(money, "money", digits)


def over_budget(search: Search) -> Finding:
    request = search.request
    parts = {
        Finding("plan.the_rescue"): search.rescues,
        Finding("plan.the_holds"): True,
        Finding("plan.the_required"): request.require,
        Finding("plan.the_accepted"): search.accepted,
    }
    return Finding(
        "plan.over_budget",
        budget=amount(request.budget or 0, 9),
        essentials=tuple(part for part, present in parts.items() if present),
        needed=amount(search.unbounded.least_cost, 9),
    )


def target_missed(search: Search, selection: Selection, proved: bool) -> Finding:
    budget, target = search.request.budget, search.request.target
    assert target is not None
    return Finding(
        "plan.target_out_of_reach" if proved else "plan.target_not_found",
        within="" if budget is None else Finding("plan.within", budget=amount(budget, 9)),
        target=target.described(search.pack),
        reached=Share(chance_under(search, target, selection)),
        remains=_remaining_risk(search, selection, target.event),
    )


def _remaining_risk(search: Search, selection: Selection, event: str | None) -> Finding:
    """What keeps the chance above the target."""
    joint, pack = search.applied(selection).joint, search.pack
    if event:
        drivers = pack.events[event].drivers
        raising = [name for name in drivers if name in pack.facts and pack.weight(drivers[name])[1] > 0]
        left = [pack.label(name).lower() for name in raising if joint.columns.known.state(name).item() == TRUE]
        return Finding("plan.remaining_causes", causes="; ".join(left[:3])) if left else Finding("plan.remaining_usual")
    likeliest = sorted(pack.events, key=lambda name: -joint.chance(name).mean())[:3]
    return Finding("plan.remaining_events", events=tuple(pack.label(name).lower() for name in likeliest))


def blocked_by_declining(search: Search, selection: Selection) -> dict[str, list[str]]:
    """The hold points that stay uncleared for want of a declined action, each with those actions."""
    uncleared = [name for name, table in search.holds.items() if table.at(selection) != FALSE]
    if not (search.declined and uncleared):
        return {}
    steps, chosen, blocked = open_steps(search.case), search.chosen(selection), {}
    for hold in uncleared:
        # The remedy may be closed only because it requires the declined action.
        closed = [name for name in search.pack.graph.remedies(hold) if name in steps and name not in search.steps]
        causes = {name: search.declined_behind(name) for name in closed}
        remedies = [name for name in closed if causes[name]]
        if remedies and headline_after(search.case, [*chosen, *(steps[name][-1] for name in remedies)]).holds[
            hold
        ] < search.holds[hold].at(selection):
            blocked[hold] = list(dict.fromkeys(cause for name in remedies for cause in causes[name]))
    return blocked


def left_undone(search: Search, selection: Selection, blocked: dict[str, list[str]]) -> Iterator[Finding]:
    pack = search.pack
    for name in search.declined:
        if is_rescue(search.case, pack.actions[name]):
            yield Finding("plan.rescue_declined", action=label_of(pack.actions[name]))
    for name, table in search.holds.items():
        fact = as_ordered(search.case.known, pack.facts[name]) or pack.facts[name]
        if name in blocked:
            labels = tuple(f"'{label_of(pack.actions[action])}'" for action in blocked[name])
            yield Finding("plan.hold_declined", hold=fact.says, actions=labels, id=tuple(map(Named, blocked[name])))
        elif table.at(selection) == TRUE:
            breaches = map(search.case.display.say, breaches_of(search.applied(selection), name))
            yield Finding("plan.stays_broken", hold=fact.says, remedy=" ".join([*breaches, fact.remedy]))
        elif table.at(selection) != FALSE and name in search.baseline.unaffordable:
            yield Finding("plan.stays_open", hold=fact.says, remedy=fact.remedy)
    for name, steps in search.steps.items():
        if name not in selection and name in search.unbounded.cheapest and calls_for(search.case, pack.actions[name]):
            yield Finding("plan.call_unaffordable", action=label_of(pack.actions[name]), cost=amount(steps[0].cost))
    for name in accepted_actions(search.case):
        if name not in selection:
            yield accepted_left_out(search.case, name, search.options.closed.get(name) or Finding("plan.clashes"))
    for name, reason in search.late.items():
        if name in selection:
            yield Finding("plan.start_must_move", action=label_of(pack.actions[name]), why=reason)


def accepted_left_out(case: Case, name: str, why: Finding) -> Finding:
    action, size = case.pack.actions[name], case.project.decisions[name].size
    title = case.display.title(action, size) if size else label_of(action)
    return Finding("plan.accepted_left_out", action=title, why=why)
