"""The names that a pack's items may read, and the checks that every kind of item shares."""

import re
from collections.abc import Collection, Iterator

from ..catalogue import PHASE, observed
from ..conditions import Condition, Test, tests_in
from ..pack import Pack
from ..problems import did_you_mean
from ..reading.units import si_factor
from ..reading.values import is_unknown
from ..schema import (
    PLACEHOLDER,
    Basic,
    Outline,
)

OR_FACT = "an attribute, quantity or fact"
Faults = Iterator[str]


def among(name: str | None, known: Collection[str], what: str) -> Faults:
    if name is not None and name not in known:
        yield f"'{name}' is not {what}. {did_you_mean(name, known)}".strip()


class Checker:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.answers = {*pack.attributes, PHASE, *map(observed, pack.events)}
        self.measured = self.answers | pack.quantities.keys()
        self.numbers = {name for name in self.measured if pack.scales[name].type in ("number", "count")}
        self.numbers |= pack.parameters.keys()
        self.booleans = [name for name, item in pack.attributes.items() if item.type == "boolean"]

    def unit(self, unit: str) -> Faults:
        try:
            si_factor(unit)
        except ValueError as error:
            yield f"{error}."

    def condition(self, condition: Condition, readable: Collection[str], what: str) -> Faults:
        for test in tests_in(condition):
            yield from self.test(test) if test.name in readable else among(test.name, readable, what)

    def test(self, test: Test) -> Faults:
        scale = self.pack.scales[test.name]
        if test.operator == "is":
            if scale.type in ("number", "table"):
                yield f"Compare '{test.name}' with a named parameter."
            else:
                for operand in test.operands:
                    yield from self.values({test.name: operand}, self.pack.scales, "")
        elif scale.type not in ("number", "count"):
            yield f"'{test.name}' is not a number."
        elif parameter := self.pack.parameters.get(test.operands[0]):
            if parameter.unit != scale.unit:
                yield f"'{test.name}' is in '{scale.unit}', but '{parameter.id}' is in '{parameter.unit}'."
        else:
            yield from among(test.operands[0], self.pack.parameters, "a parameter")

    def values(self, values: dict[str, str], known: Collection[str], what: str) -> Faults:
        for name, text in values.items():
            yield from among(name, known, what)
            if name in known and name in self.pack.scales:
                try:
                    self.pack.scales[name].read(text)
                except ValueError as error:
                    yield f"{name}: {error}."
                if is_unknown(text):
                    yield f"{name}: give a known value."

    def outline(self, outline: Outline) -> Faults:
        yield from among(outline.event or None, self.pack.events, "an event")
        for part in outline.parts:
            for name in part.answers:
                yield from among(name, self.measured, "an attribute or quantity")
            yield from among(part.tables_of or None, self.pack.quantities, "a quantity")
            for line in part.lines:
                yield from self.condition(line.when, self.measured | self.pack.facts.keys(), OR_FACT)
                for name in re.findall(PLACEHOLDER, line.text + line.response):
                    yield from among(name, self.numbers, "a number")

    def basic(self, basic: Basic) -> Faults:
        for name in basic.needs:
            yield from among(name, self.measured, "an attribute or quantity")
        for condition in (basic.when, basic.holds):
            yield from self.condition(condition, self.measured | self.pack.facts.keys(), OR_FACT)
