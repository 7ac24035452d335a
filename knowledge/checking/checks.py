"""Finds knowledge that is well formed but wrong: repeated, unused, unreachable or at odds with its examples."""

import re
from collections.abc import Iterator
from itertools import product

import numpy as np

from ..arrays import FALSE, TRUE, UNKNOWN
from ..catalogue import PHASE
from ..conditions import ALWAYS, AllOf, AnyOf, Condition, Test, names_in, tests_in
from ..evaluation.columns import Columns
from ..evaluation.sample import Sample
from ..hazards import HazardRule
from ..loader import HOME, SHARED, load_pack, pack_folders, read_pack, shipped_packs
from ..pack import Pack
from ..problems import InputError, Problem, some
from ..schema import PLACEHOLDER, Basic, Choice, Fact, Rule
from ..writing.negatives import is_negative
from .dimensions import mismatch
from .hazards import false_claims, gaps
from .orders import undeclared_orders, unsound_orders
from .references import check_references

_ENDS = ("hold_point", "alarm", "condition", "unassessed", "advice", "method")
ItemFault = tuple[str, str]


def check_pack(name: str) -> tuple[Pack | None, list[Problem]]:
    folders = pack_folders(name)
    try:
        pack, problems = read_pack(folders)
    except InputError as error:
        return None, list(error.problems)
    return pack, problems or check_references(pack) or check_meaning(pack)


def check_meaning(pack: Pack) -> list[Problem]:
    findings = [
        *_repeated(pack),
        *_unused_of_its_own(pack),
        *_dead(pack),
        *_examples(pack),
        *_unfilled(pack),
        *_actions(pack),
        *unsound_orders(pack),
        *(undeclared_orders(pack) if _is_shipped(pack) else ()),
        *_scores(pack),
        *(_without_opposites(pack) if _is_shipped(pack) else ()),
    ]
    problems = [Problem(pack.places.get(name, ""), f"{name}: {fault}") for name, fault in findings]
    return [*problems, *false_claims(pack), *(gaps(pack) if _is_shipped(pack) else ())]


def _is_shipped(pack: Pack) -> bool:
    return pack.folder in shipped_packs()


def example_values(pack: Pack, example: dict[str, str]) -> dict[str, float]:
    return {name: pack.scales[name].read(text) for name, text in example.items()}


def _canonical(condition: Condition) -> object:
    if isinstance(condition, Test):
        return condition.name, condition.operator, frozenset(condition.operands), condition.negated
    return type(condition), frozenset(map(_canonical, condition.parts))


def _repeated(pack: Pack) -> Iterator[ItemFault]:
    seen: dict[object, str] = {}
    for name, rule in pack.rules.items():
        first = seen.setdefault((_canonical(rule.when), rule.then), name)
        if first != name:
            yield name, f"Duplicate of the rule '{first}'."


def _prerequisites(pack: Pack) -> set[str]:
    return {other for action in pack.actions.values() for other in action.requires}


def _read_by(condition: Condition) -> set[str]:
    return {name for test in tests_in(condition) for name in (test.name, *test.operands)}


def _lent(choice: Choice) -> Iterator[str]:
    """What the other methods' packs take from this one."""
    for pack in (load_pack(method.pack) for method in choice.methods[1:]):
        yield from (origin for item in pack.attributes.values() for origin in item.same_as.values())
        yield from pack.header.borrows.instead.values() if pack.header.borrows else ()


def _unused_of_its_own(pack: Pack) -> Iterator[ItemFault]:
    """What several packs share need not be read by each."""
    is_sharing = pack.header.includes or pack.header.borrows
    others = (str(SHARED), *([str(HOME / pack.header.borrows.pack)] if pack.header.borrows else []))
    return (idle for idle in _unused(pack) if not (is_sharing and pack.places[idle[0]].startswith(others)))


def _unused(pack: Pack) -> Iterator[ItemFault]:
    graph = pack.graph
    ends = {*pack.events, *(name for name, fact in pack.facts.items() if fact.kind in _ENDS)}
    ends |= {name for event in pack.events for name in graph.consequence_inputs(event)}
    ends |= {name for name, quantity in pack.quantities.items() if quantity.shown or quantity.check}
    for check in (quantity.check for quantity in pack.quantities.values() if quantity.check):
        ends |= {check.least, *(check.compares or ()), *re.findall(PLACEHOLDER, check.says)}
    ends |= {pack.header.job_value, *(name for name, item in pack.items.items() if isinstance(item, Basic))}
    ends |= {quantity.score_of for quantity in pack.quantities.values() if quantity.score_of}
    ends |= {event.severity for event in pack.events.values() if event.severity}
    ends |= {name for study in pack.studies.values() for name in study.outputs}
    ends |= {name for action in pack.actions.values() for name in action.called_for_by}
    ends |= {name for action in _prerequisites(pack) for name in pack.actions[action].sets}
    if monitor := pack.monitor:
        ends |= {monitor.reader, monitor.progress, *monitor.reads.values()}
    if choice := pack.choice:
        ends |= {*choice.reads, *choice.questions, *_read_by(choice.refit.unless), *_lent(choice)}
    if tender := pack.tender:
        ends = ends.union(
            {tender.low_price, tender.unbelievable_price, tender.absurd_price},
            *(_read_by(doubt.when) for doubt in tender.doubts),
        )
    ends = ends.union(*(_read_by(row.shown) for row in pack.hazards.values()))
    ends |= {pack.handover.sketch, pack.handover.survey}
    for design in pack.designs.values():
        conditions = [
            *(basic.when for basic in design.needs),
            *(part for choice in design.choices for part in (choice.when, choice.anchored)),
            *(limit.when for limit in design.limits),
        ]
        ends = ends.union(design.reads, *map(_read_by, conditions))
    read_by_imports = set(pack.importer.reads.values() if pack.importer else ())
    for name in (name for name in (*pack.attributes, *pack.facts) if name not in read_by_imports):
        if name not in ends and ends.isdisjoint(graph.affects(name)):
            yield name, "Unused: it reaches no event, consequence, hold point or advice."
    for action in pack.actions.values():
        ends |= {name.removeprefix("more ") for name in action.cost} | set(action.where or ())
        ends |= _read_by(action.when)
    for name in (*pack.parameters, *pack.quantities, *pack.drivers):
        if name not in ends and not graph.affects(name):
            yield name, "Unused: nothing reads it."


def _dead(pack: Pack) -> Iterator[ItemFault]:
    for name in pack.facts:
        if not pack.rules_for[name]:
            yield name, "No rule concludes it."
    for name, rule in pack.rules.items():
        if not _can_hold(pack, [(rule.when, True)], {}):
            yield name, "Can never fire: its conditions contradict each other, or what they read does not apply."


def _can_hold(pack: Pack, goals: list[tuple[Condition, bool]], left: dict[str, frozenset[float]]) -> bool:
    """Searches for values, among those `left`, under which each goal holds or fails as it is asked to."""
    if not goals:
        return True
    (goal, holds), *rest = goals
    if not isinstance(goal, Test):
        parts = [(part, holds) for part in goal.parts]
        if isinstance(goal, AllOf) == holds:
            return _can_hold(pack, [*parts, *rest], left)
        return any(_can_hold(pack, [part, *rest], left) for part in parts)
    attribute = pack.attributes.get(goal.name)
    applies = attribute.applies if attribute else ALWAYS
    values = left.get(goal.name) or _telling_values(pack, goal.name)
    kept = frozenset(value for value in values if pack.matcher(goal)(value) == holds)
    implied: list[tuple[Condition, bool]] = []
    if goal.name not in left and kept:
        implied = [(applies, True)]
        if goal.name in pack.facts:
            implied = [(AnyOf(tuple(rule.when for rule in pack.rules_for[goal.name])), 1.0 in kept)]
    # Facts unfold last, so that a plain contradiction is met before the search widens.
    if kept and _can_hold(pack, [*rest, *implied], left | {goal.name: kept}):
        return True
    return not holds and applies != ALWAYS and _can_hold(pack, [(applies, False), *rest], left)


def _telling_values(pack: Pack, name: str) -> frozenset[float]:
    scale = pack.scales[name]
    if scale.type in ("boolean", "choice"):
        return frozenset(map(float, range(len(scale.choices) or 2)))
    low, high = scale.range or (-1e300, 1e300)
    if scale.type == "count" and high - low < 1000:
        return frozenset(map(float, range(int(low), int(high) + 1)))
    marks = [parameter.value for parameter in pack.parameters.values() if parameter.unit == scale.unit]
    near = (float(np.nextafter(mark, side)) for mark, side in product(marks, (-np.inf, np.inf)))
    return frozenset(value for value in (low, high, *marks, *near) if low <= value <= high)


def _examples(pack: Pack) -> Iterator[ItemFault]:
    def outcome(rule: Rule, example: dict[str, str]) -> int:
        values = dict.fromkeys(names_in(rule.when), UNKNOWN) | example_values(pack, example)
        return int(Columns(pack, values, literal=True).state(rule.id).item())

    for name, rule in pack.rules.items():
        if isinstance(rule, HazardRule):
            continue
        if outcome(rule, rule.examples.fires) != TRUE:
            yield name, "Its 'fires' example does not make the condition true."
        if outcome(rule, rule.examples.silent) != FALSE:
            yield name, "Its 'silent' example does not make the condition false."


def _unfilled(pack: Pack) -> Iterator[ItemFault]:
    blank = Columns(pack, {}, Sample(pack))
    for event in pack.events:
        for name in pack.graph.loss_inputs(event):
            if name not in pack.rules and np.isnan(blank[name]).all():
                yield event, f"'{name}' is unknown for a typical job. Give the attributes behind it a 'typical'."


def _actions(pack: Pack) -> Iterator[ItemFault]:
    graph = pack.graph
    cleared = [name for name, fact in pack.facts.items() if fact.kind in ("hold_point", "condition", "unassessed")]
    for name, action in pack.actions.items():
        reached = {*graph.events_moved(name), *graph.events_adjusted(name)}
        if not reached and graph.affects(name).isdisjoint(cleared) and name not in _prerequisites(pack):
            yield name, "Unused: it changes no event and no hold point."
        for event in sorted(action.side_effects.keys() - reached):
            yield name, f"No rule bears out its side effect on '{event}'."
        if set(action.requires) & set(action.excludes):
            yield name, "It both requires and excludes one action."


def _scores(pack: Pack) -> Iterator[ItemFault]:
    for name, quantity in pack.quantities.items():
        if quantity.score_of and quantity.score_of not in pack.attributes | pack.quantities:
            yield name, f"'score_of' names '{quantity.score_of}', which is not an attribute or a quantity."


def _without_opposites(pack: Pack) -> Iterator[ItemFault]:
    """An explanation could deny these only with a double negative."""
    statements: list[Fact | Basic] = [fact for fact in pack.facts.values() if not fact.is_instruction]
    statements += pack.basics.values()
    for item in statements:
        if is_negative(item.otherwise or item.says):
            yield item.id, "Give 'otherwise': the opposite of its 'says', with no negative in it."
    for name, attribute in pack.attributes.items():
        if attribute.type == "boolean" and is_negative((attribute.plain_label or attribute.label).split()[0]):
            yield name, "Give 'plain_label': its label in positive words."


def cautions(pack: Pack) -> Iterator[str]:
    """What a sound pack leaves out, and how its verdicts make up for that."""
    if not pack.hazards:
        yield "It lists no 'hazards', so a go says nothing of any that its rules leave out."
    for gap in gaps(pack):
        yield f"{gap.cause} {gap.remedy}"
    yield from (f"{name}: {fault}" for name, fault in undeclared_orders(pack))
    if not pack.header.job_value:
        yield (
            "pack.yaml names no 'job_value' to weigh costs against, so any event that costs money is taken as at least "
            "class 3 of 5."
        )
    harms = (event.consequence.model_fields_set & {"safety", "environment"} for event in pack.events.values())
    if not any(harms):
        yield "No event gives its 'safety' or 'environment' class, so none counts as a risk to life or to nature."
    if not any(isinstance(item, Basic) for item in pack.items.values()):
        yield f"It declares no 'basics', so a job is incomplete until it has {some(list(pack.basics), 6)}."
    for name, quantity in pack.quantities.items():
        if fault := mismatch(pack, quantity):
            yield f"{name}: {fault}"
    yield from (f"{name}: {fault}" for name, fault in _without_opposites(pack))
    for name in pack.hold_points:
        rules = (pack.rules[rule] for rule in sorted(pack.graph.deciding(name) & pack.rules.keys()))
        for rule in rules:
            if any(_lapses(pack, test) for test in tests_in(rule.when) if test.name == PHASE):
                yield f"The rule {rule.id} tests the phase, so the hold point {name} can lapse while broken."


def _lapses(pack: Pack, test: Test) -> bool:
    passed = [bool(pack.matcher(test)(float(phase))) for phase in range(len(pack.header.phases))]
    return passed != sorted(passed)
