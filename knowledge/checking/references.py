"""Checks that a pack's items refer to each other rightly. A pack that passes can be evaluated."""

import re

from ..catalogue import PHASE
from ..conditions import Test, names_in
from ..evaluation.calculation import unit_of
from ..formulas import formulas
from ..hazards import HazardRule
from ..pack import Pack
from ..presumptions import Presumption
from ..problems import Problem
from ..reading.units import factor
from ..schema import (
    PLACEHOLDER,
    Action,
    Addition,
    Adjustment,
    Amount,
    Attribute,
    Basic,
    Conflict,
    Driver,
    Event,
    Fact,
    Implication,
    Item,
    Parameter,
    Quantity,
    Rule,
    Screening,
    Settlement,
    Sourced,
    Study,
)
from .dimensions import RELEASED, mismatch
from .names import OR_FACT, Checker, Faults, among
from .tasks import TaskChecker

MAX_KNOCK_ON = 0.5


def check_references(pack: Pack) -> list[Problem]:
    checker = _ItemChecker(pack)
    problems = [Problem(pack.places.get("pack.yaml", ""), fault) for fault in checker.header()]
    for name, item in pack.items.items():
        problems += [Problem(pack.places.get(name, ""), f"{name}: {fault}") for fault in checker.item(item)]
    for name, row in pack.hazards.items():
        faults = checker.condition(row.shown, pack.scales, OR_FACT)
        problems += [Problem(row.declared_at, f"{name}: {fault}") for fault in faults]
    if problems:
        return problems
    for cycle in pack.graph.cycles():
        place = next(pack.places.get(name, "") for name in cycle if name in pack.items)
        problems.append(Problem(place, f"Cycle: {' -> '.join([*cycle, cycle[0]])}.", "Break it."))
    if problems:
        return problems
    return [
        Problem(pack.places.get(name, ""), f"{name}: this must not depend on an event's chance.")
        for name, item in pack.items.items()
        if name in pack.graph.judging
        and (
            name in pack.hold_points
            or name in pack.basics
            or isinstance(getattr(item, "then", None), Adjustment)
            or _drives(pack, name)
        )
    ]


def _drives(pack: Pack, name: str) -> bool:
    return any(name in (*event.drivers, *event.floors) for event in pack.events.values())


class _ItemChecker(Checker):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.settable = {name for action in pack.actions.values() for name in action.sets}
        self.tasks = TaskChecker(pack)

    def header(self) -> Faults:
        header = self.pack.header
        questions = {*self.pack.attributes, *header.checklists}
        for name in header.framing:
            yield from among(name, {*questions, PHASE}, "an attribute or checklist")
        for name in (name for checklist in header.checklists.values() for name in checklist.asks):
            yield from among(name, self.booleans, "a yes/no attribute")
        for phase, names in header.asked_from.items():
            yield from among(phase, header.phases, "a phase")
            for name in names:
                yield from among(name, {*questions, *header.traits, *header.topics}, "a trait, topic or question")
        yield from self.values(header.rates_for, self.pack.attributes, "an attribute")
        for name in filter(None, (header.job_value, header.day_rate)):
            yield from among(name, self.numbers, "a number")
        yield from among(header.extent or None, self.numbers & self.pack.attributes.keys(), "a number attribute")
        yield from among(header.size_class or None, self.pack.attributes.keys(), "an attribute")
        yield from among(header.ruin or None, self.pack.events, "an event")
        for name in (name for family in header.families.values() for name in family):
            yield from among(name, self.pack.events, "an event")
        if header.outline:
            yield from self.outline(header.outline)
        if not self.pack.events:
            yield "The pack has no events."

    def item(self, item: Item) -> Faults:
        symbol = getattr(item, "symbol", None)
        if symbol and (self.pack.names[symbol.lower()] != item.id or symbol in self.pack.items.keys() - {item.id}):
            yield f"Duplicate symbol '{symbol}'."
        for part in (item, *(value for _, value in item)):
            if isinstance(part, Sourced):
                yield from among(part.source_id, {*self.pack.sources, "judgement"}, "a listed source")
                if part.grade == "published" and part.source_id == "judgement":
                    yield "Graded published, but has no published source."
        if isinstance(item, Parameter | Attribute | Quantity):
            yield from self.unit(item.unit)
        match item:
            case Attribute():
                yield from self.attribute(item)
            case Basic():
                yield from self.basic(item)
            case Fact(check=check) if check:
                yield from self.condition(check.needed, self.pack.scales, OR_FACT)
                for name in (*check.results, *check.begun_by):
                    yield from among(name, self.measured, "an attribute or quantity")
            case Presumption() | HazardRule():
                pass  # It only repeats part of a rule, or a hazard's signs, and those are checked.
            case Implication():
                yield from self.condition(item.when, self.measured, "an attribute or quantity")
                yield from self.values(item.then, self.answers - {PHASE}, "an attribute")
                for name in self.settable.intersection(names_in(item.when)):
                    yield f"An implication may not read '{name}', which an action sets."
            case Conflict():
                yield from self.condition(item.when, self.measured, "an attribute or quantity")
            case Quantity():
                yield from self.quantity(item)
            case Driver():
                yield from among(item.of, self.numbers, "a number")
            case Settlement():
                yield from self.settlement(item)
            case Rule():
                yield from self.rule(item)
            case Event():
                yield from self.event(item)
            case Addition():
                yield from self.drivers(item.drivers)
            case Action():
                yield from self.action(item)
            case Screening():
                for name in (*item.extent, *item.reads):
                    yield from among(name, self.measured, "an attribute or quantity")
                for limit in item.limits:
                    yield from self.condition(limit.when, self.measured | self.pack.facts.keys(), OR_FACT)
                    yield from among(limit.source_id, {*self.pack.sources, "judgement"}, "a listed source")
            case Study():
                for name in (*item.inputs, *item.outputs):
                    yield from among(name, self.numbers, "a number")
                yield from self.values(item.fixed, self.pack.attributes, "an attribute")
            case _:
                yield from self.tasks.item(item)

    def attribute(self, attribute: Attribute) -> Faults:
        for condition in (attribute.applies, attribute.asked_if, *(case.when for case in attribute.typical_if)):
            yield from self.condition(condition, self.measured, "an attribute or quantity")
        for name in attribute.adds_to:
            yield from among(name, self.pack.attributes.keys(), "an attribute")
        yield from among(attribute.topic or None, self.pack.header.topics, "a topic in pack.yaml")
        yield from among(attribute.follows, self.pack.header.traits, "a trait in pack.yaml")
        yield from among(attribute.typical_times, self.numbers, "a number")
        for share in attribute.shares.values():
            yield from among(share, self.pack.quantities, "a quantity")
        for column in attribute.columns.values():
            yield from self.unit(column.unit)
            for other in filter(None, (column.instead_of, *column.found_in)):
                yield from among(other, attribute.columns, "one of its columns")
            yield from among(column.if_unknown or None, column.choices, "one of the column's choices")

    def quantity(self, quantity: Quantity) -> Faults:
        pack = self.pack
        for other in filter(None, (quantity.given, quantity.at_least)):
            yield from among(other, self.numbers, "a number")
            if other in self.numbers and unit_of(pack, other) != quantity.unit:
                yield f"'{other}' is in another unit."
        if quantity.check:
            yield from self.test(Test(quantity.id, "below", (quantity.check.least,)))
            yield from among(quantity.check.event, pack.events, "an event")
            compared = quantity.check.compares or ()
            for name in compared:
                yield from among(name, self.numbers, "a number")
            if len({unit_of(pack, name) for name in compared if name in self.numbers}) > 1:
                yield "The two numbers under 'compares' are in different units."
            for name in re.findall(PLACEHOLDER, quantity.check.says):
                yield from among(name, self.measured | self.numbers, "an attribute, quantity or parameter")
        if quantity.by:
            if quantity.by not in pack.attributes or set(pack.attributes[quantity.by].choices) != set(quantity.lookup):
                yield f"'lookup' needs one number for each choice of the attribute '{quantity.by}'."
            table, _, key = quantity.also_by.partition(".")
            column = pack.attributes[table].columns.get(key) if table in pack.attributes else None
            if table and not (
                column and column.required and column.choices and set(column.choices) <= set(quantity.lookup)
            ):
                yield f"'{quantity.also_by}' is not a table's required column of these choices."
            return
        calls = {name: item for name, item in pack.quantities.items() if item.formula}
        call = calls.get(quantity.same_call or quantity.id)
        if call is None:
            yield from among(quantity.same_call, calls, "a quantity with a formula")
        elif formula := formulas().get(call.formula or ""):
            yield from among(quantity.result, formula.results, f"a result of {formula.name}")
            if result := formula.results.get(quantity.result or next(iter(formula.results))):
                yield from self.convertible(quantity.id, result.unit)
            for key, name in quantity.inputs.items():
                yield from among(key, formula.inputs, f"an input of {formula.name}")
                yield from among(name, self.measured | self.numbers, "an attribute, quantity or parameter")
                if name in self.numbers and (measure := formula.inputs.get(key)):
                    yield from self.convertible(name, measure.unit)
            for key in sorted(formula.required - call.inputs.keys()) if call is quantity else ():
                yield f"The input '{key}' is missing. No item has that id, so name one under 'inputs'."
            if formula.name not in RELEASED and set(call.inputs.values()) <= self.numbers:
                yield from filter(None, [mismatch(pack, quantity)])
        else:
            yield from among(call.formula, formulas(), "a formula")

    def convertible(self, name: str, unit: str) -> Faults:
        try:
            if unit:
                factor(unit_of(self.pack, name), unit)
        except ValueError as error:
            yield f"{name}: {error}."

    def settlement(self, settlement: Settlement) -> Faults:
        attribute = self.pack.attributes.get(settlement.attribute)
        if attribute is None:
            yield from among(settlement.attribute, self.pack.attributes, "an attribute")
        elif attribute.type == "boolean":
            yield from self.condition(settlement.to, self.measured, "an attribute or quantity")
        elif getattr(self.pack.quantities.get(names_in(settlement.to)[0]), "unit", None) != attribute.unit:
            yield f"'to' must name a quantity in '{attribute.unit}'."

    def rule(self, rule: Rule) -> Faults:
        yield from self.condition(rule.when, self.pack.scales, OR_FACT)
        if isinstance(rule.then, Adjustment):
            yield from among(rule.then.event, self.pack.events, "an event")
        else:
            yield from among(rule.then, self.pack.facts, "a declared fact")
        for example in (rule.examples.fires, rule.examples.silent):
            yield from self.values(example, names_in(rule.when), "read by this rule")

    def amount(self, amount: Amount, *extra: str) -> Faults:
        for name in amount:
            yield from among(name, {*self.numbers, "fixed", *extra}, "a number")

    def event(self, event: Event) -> Faults:
        for name in event.dealt_with:
            yield from among(name, self.pack.attributes.keys(), "an attribute")
        pack = self.pack
        yield from self.condition(event.applies, self.measured, "an attribute or quantity")
        # One that is added is checked where it is written.
        additions = (item for item in pack.items.values() if isinstance(item, Addition) and item.event == event.id)
        added = {driver for item in additions for driver in item.drivers}
        yield from self.drivers({name: strength for name, strength in event.drivers.items() if name not in added})
        for name, floor in event.floors.items():
            yield from among(name, {*pack.facts, *self.booleans}, "a fact or yes/no answer")
            if floor > (span := 1 - sum(pack.caused_by[event.id].values())):
                yield f"The floor for '{name}' is more than the {span:g} that the event's causes leave."
        for name in event.causes:
            yield from among(name, pack.events, "an event")
        for phase in event.phases:
            yield from among(phase, pack.header.phases, "a phase")
        yield from among(event.severity, pack.quantities, "a quantity")
        if sum(pack.caused_by[event.id].values()) > MAX_KNOCK_ON + 1e-9:
            yield f"Its causes add more than {MAX_KNOCK_ON} in all."
        yield from self.amount(event.consequence.cost)
        yield from self.amount(event.consequence.delay)

    def drivers(self, strengths: dict[str, str]) -> Faults:
        pack = self.pack
        readable = {*pack.facts, *pack.drivers, *pack.quantities, *self.booleans}
        for driver, strength in strengths.items():
            yield from among(driver, readable, "a fact, driver, quantity or yes/no answer")
            try:
                pack.weight(strength)
            except ValueError:
                yield f"'{strength}' is not a strength: use {', '.join(pack.header.strengths)} or an odds ratio."

    def action(self, action: Action) -> Faults:
        pack = self.pack
        changeable = {name for name, attribute in pack.attributes.items() if attribute.role != "site"}
        for name, change in action.sets.items():
            yield from among(name, changeable, "a design or control attribute")
            if name in changeable:
                yield from self.change(action, name, change)
        fixed = self.measured - self.settable
        yield from self.condition(action.when, fixed, "an attribute that no action sets, or a quantity")
        for other in (*action.requires, *action.excludes):
            yield from among(other, pack.actions, "an action")
        for name in action.called_for_by:
            yield from among(name, pack.facts, "a declared fact")
        for name in action.side_effects:
            yield from among(name, pack.events, "an event")
        for phase in (action.stage, action.until):
            yield from among(phase, pack.header.phases, "a phase")
        for name in action.where or ():
            yield from among(name, pack.quantities, "a quantity")
        yield from self.unit(action.size_unit)
        yield from self.amount(
            action.cost, *(["size"] if action.sizes else []), *(f"more {name}" for name in self.numbers)
        )

    def change(self, action: Action, name: str, change: str | dict[str, str] | object) -> Faults:
        [(how, text), *more] = change.items() if isinstance(change, dict) and change else [("to", change)]
        if more or (how != "to" and name not in self.numbers):
            yield f"'{name}' takes one value; a number may take one of at_least, at_most, plus and minus."
        elif text == "size":
            yield from self.convertible(name, action.size_unit) if action.sizes else ["'size' needs 'sizes'."]
        elif how in ("plus", "minus"):
            yield f"'{how}' takes 'size'."
        else:
            yield from self.values({name: str(text)}, self.pack.attributes, "an attribute")
