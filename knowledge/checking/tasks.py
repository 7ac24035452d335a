"""Checks the references of a pack's importers, designs, monitors, choices, tenders and handovers."""

from ..catalogue import observed
from ..problems import listed
from ..reading.units import factor
from ..schema import (
    Choice,
    Design,
    Handover,
    Importer,
    Item,
    Monitor,
    Tender,
)
from .names import OR_FACT, Checker, Faults, among

# What a table of strata may give besides the columns of the layers.
_ALSO_IN_A_LOG = ["easting", "northing", "final_depth", "plasticity_index", "liquid_limit", "plastic_limit"]
_ALSO_IN_A_LOG += ["compressive_strength", "pocket_penetrometer"]


class TaskChecker(Checker):
    def item(self, item: Item) -> Faults:
        match item:
            case Importer():
                yield from self.importer(item)
            case Design():
                yield from self.design(item)
            case Monitor():
                yield from self.monitor(item)
            case Choice():
                yield from self.choice(item)
            case Tender():
                yield from self.tender(item)
            case Handover():
                yield from self.handover(item)

    def importer(self, item: Importer) -> Faults:
        attributes = self.pack.attributes
        lengths = [name for name, attribute in attributes.items() if attribute.unit and _is_length(attribute.unit)]
        yield from among(item.depth, lengths, "an attribute that is a length")
        yield from among(item.confined or None, self.booleans, "a yes/no attribute")
        tables = {"curves": ("from", "to", "radius")} | dict.fromkeys(("path", "surface"), ("chainage", "depth"))
        for part, name in item.reads.items():
            if needed := tables.get(part):
                fit = [key for key, table in attributes.items() if table.columns.keys() >= set(needed)]
                yield from among(name, fit, f"a table with {listed(needed)}")
            else:
                yield from among(name, self.numbers, "a number")
        yes_or_no = ("reach_depth", "stones", "voids", "inflow", "gravel")
        kinds = {"layers": ("table",)} | dict.fromkeys(yes_or_no, ("boolean",))
        for finding, name in item.sets.items():
            fitting = kinds.get(finding, ("number", "count", "choice"))
            if name not in attributes or attributes[name].type not in fitting:
                yield f"'{name}' is not a {fitting[0]} attribute, as {finding} needs."
            elif finding == "stone_amount":
                for amount in item.stone_amounts.values():
                    yield from self.values({name: amount}, attributes, "an attribute")
            elif finding == "layers" and not {"top", "bottom", "soil"} <= attributes[name].columns.keys():
                yield f"'{name}' needs the columns top, bottom and soil."
            elif finding == "layers":
                columns, tested = (
                    attributes[name].columns,
                    [soil for soils in item.tested_in.values() for soil in soils],
                )
                coded = (*item.soil_codes.values(), *item.symbols, *item.cone_soils)
                for soil in (*item.soils, *coded, *item.kinds.values(), *tested):
                    yield from among(soil, columns["soil"].choices, f"a soil of {name}")
                for column in (*item.tested_in, *item.headings):
                    yield from among(column, [*columns, *_ALSO_IN_A_LOG], f"a column of {name}")

    def design(self, design: Design) -> Faults:
        pack = self.pack
        for name in design.reads:
            yield from among(name, self.numbers, "a number")
        for name in design.clears:
            yield from among(name, pack.hold_points, "a hold point")
        for basic in design.needs:
            yield from self.basic(basic)
        for limit in design.limits:
            yield from self.condition(limit.when, self.measured, "an attribute or quantity")
        yield from among(design.nudge, [choice.of for choice in design.choices], "one of its choices")
        changeable = {name for name, attribute in pack.attributes.items() if attribute.type != "table"}
        for choice in design.choices:
            yield from among(choice.of, {*changeable, *pack.parameters}, "an attribute or parameter")
            for condition in (choice.when, choice.anchored):
                yield from self.condition(condition, self.measured, "an attribute or quantity")
            for name in (*choice.held_by, *choice.bounded_by, *design.drops):
                yield from among(name, pack.attributes, "an attribute")
            for text in (*choice.among, *choice.among_us) if choice.of in changeable and not choice.over else ():
                yield from self.values({choice.of: text}, changeable, "")

    def choice(self, choice: Choice) -> Faults:
        pack = self.pack
        for name in choice.reads:
            yield from among(name, self.numbers, "a number")
        for name in (*choice.questions, *choice.ignores, *choice.refit.drops, *choice.refit.sets):
            yield from among(name, pack.attributes, "an attribute")
        for name in choice.common_events:
            yield from among(name, pack.events, "an event")
        for name in (*choice.methods[0].ruled_out_by, *choice.methods[0].passed_over_by):
            yield from among(name, pack.facts, "a fact")
        yield from self.condition(choice.refit.unless, self.measured, "an attribute or quantity")
        for basic in choice.needs:
            yield from self.basic(basic)

    def tender(self, tender: Tender) -> Faults:
        pack = self.pack
        yield from among(tender.phase, pack.header.phases, "a phase")
        yield from among(tender.trait, pack.header.traits, "a trait")
        for name in (
            *tender.offers,
            *tender.unasked,
            *tender.always_asked,
            *tender.describes,
            tender.quoted_as,
            tender.price,
        ):
            yield from among(name, pack.attributes, "an attribute")
        for name in filter(None, (tender.low_price, tender.unbelievable_price, tender.absurd_price)):
            yield from among(name, pack.parameters, "a parameter")
        for doubt in tender.doubts:
            yield from self.condition(doubt.when, self.measured | pack.facts.keys(), OR_FACT)
        if not pack.header.job_value:
            yield "Bids are weighed on the job's value, and pack.yaml names no 'job_value'."

    def handover(self, handover: Handover) -> Faults:
        for name in (*handover.describes, *handover.of_one_feature):
            yield from among(name, self.measured, "an attribute or quantity")
        for name in filter(None, (handover.sketch, handover.survey)):
            yield from among(name, self.pack.quantities, "a quantity")
        for name in (name for cause in handover.shared_causes for name in cause.events):
            yield from among(name, self.pack.events, "an event")
        for outline in handover.outlines:
            yield from self.outline(outline)

    def monitor(self, monitor: Monitor) -> Faults:
        pack = self.pack
        for name in (name for sign in monitor.signs.values() for name in (sign.answer, sign.dealt_with) if name):
            yield from among(name, {*self.booleans, *map(observed, pack.events)}, "a yes/no attribute")
        for name in (name for sign in monitor.signs.values() for name in sign.asks_again):
            yield from among(name, self.booleans, "a yes/no attribute")
        yield from among(monitor.whole_length or None, self.numbers, "a number")
        yield from among(monitor.phrasebook or None, pack.phrasebooks, "a phrasebook")
        for sign in pack.phrasebooks[monitor.phrasebook].tells if monitor.phrasebook in pack.phrasebooks else ():
            yield from among(sign, monitor.signs, "one of its signs")
        yield from among(monitor.in_doubt or None, self.booleans, "a yes/no attribute")
        for name in (*monitor.numbers.values(), monitor.progress):
            yield from among(name, self.numbers & pack.attributes.keys(), "an attribute that is a number")
        yield from among(monitor.reader, pack.quantities, "a quantity")
        for name in monitor.reads.values():
            yield from among(name, {*pack.quantities, *pack.parameters}, "a quantity or a parameter")
        for name in (monitor.distance, monitor.length, monitor.running):
            yield from among(name, monitor.columns, "one of its columns")
        for kind_of_pass in monitor.passes.values():
            yield from among(kind_of_pass.phase, pack.header.phases, "a phase")


def _is_length(unit: str) -> bool:
    try:
        return bool(factor(unit, "m"))
    except ValueError:
        return False
