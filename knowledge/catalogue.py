"""A pack's items by id and by kind, and the look-ups that need no graph."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from . import schema
from .conditions import Test
from .hazards import HazardRow
from .problems import UnknownNameError, quoted, refusal, spelt_like
from .reading.values import BOOLEAN, Scale

PHASE = "phase"
# Given as 1 while input that could bear on the design, or only on the work, is unread.
UNREAD = {"design": "unread on the design", "work": "unread on the work"}
Kind = TypeVar("Kind", bound=schema.Item)
_COMPARE = {"above": operator.gt, "below": operator.lt, "at_least": operator.ge, "at_most": operator.le}


def chance_of(event: str) -> str:
    return f"{event}.chance"


def observed(event: str) -> str:
    return f"{event}.observed"


@dataclass(frozen=True, eq=False)
class Catalogue:
    header: schema.Header
    items: Mapping[str, schema.Item]
    places: Mapping[str, str] = field(default_factory=dict)
    digest: str = ""
    # What a project names to use it: a shipped pack's id, or the user's folder.
    folder: str = ""
    # For each event, the answers that a trained model reads besides the event's drivers.
    learnt_reads: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    hazards: Mapping[str, HazardRow] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_matchers", {})

    def _all(self, kind: type[Kind]) -> dict[str, Kind]:
        return {name: item for name, item in self.items.items() if isinstance(item, kind)}

    @cached_property
    def sources(self) -> dict[str, schema.Source]:
        return self._all(schema.Source)

    @cached_property
    def parameters(self) -> dict[str, schema.Parameter]:
        return self._all(schema.Parameter)

    @cached_property
    def attributes(self) -> dict[str, schema.Attribute]:
        return _by_symbol(self._all(schema.Attribute))

    @cached_property
    def scatters(self) -> dict[str, schema.Scatter]:
        """By attribute or TABLE.COLUMN. The last one declared stands, so that an extension can replace the pack's."""
        return {target: item for item in self._all(schema.Scatter).values() for target in item.of}

    @cached_property
    def implications(self) -> dict[str, schema.Implication]:
        return self._all(schema.Implication)

    @cached_property
    def conflicts(self) -> dict[str, schema.Conflict]:
        return self._all(schema.Conflict)

    @cached_property
    def quantities(self) -> dict[str, schema.Quantity]:
        return self._all(schema.Quantity)

    @cached_property
    def drivers(self) -> dict[str, schema.Driver]:
        return self._all(schema.Driver)

    def is_numeric(self, driver: str) -> bool:
        return driver in self.drivers or driver in self.quantities

    @cached_property
    def settlements(self) -> dict[str, schema.Settlement]:
        """By the attribute that each settles."""
        return {settlement.attribute: settlement for settlement in self._all(schema.Settlement).values()}

    @cached_property
    def facts(self) -> dict[str, schema.Fact]:
        return self._all(schema.Fact)

    @cached_property
    def rules(self) -> dict[str, schema.Rule]:
        return self._all(schema.Rule)

    @cached_property
    def events(self) -> dict[str, schema.Event]:
        return _by_symbol(self._all(schema.Event))

    @cached_property
    def actions(self) -> dict[str, schema.Action]:
        return self._all(schema.Action)

    @cached_property
    def studies(self) -> dict[str, schema.Study]:
        return self._all(schema.Study)

    @cached_property
    def designs(self) -> dict[str, schema.Design]:
        return self._all(schema.Design)

    @cached_property
    def monitor(self) -> schema.Monitor | None:
        return next(reversed(self._all(schema.Monitor).values()), None)

    @cached_property
    def phrasebooks(self) -> dict[str, schema.Phrasebook]:
        return self._all(schema.Phrasebook)

    @cached_property
    def choice(self) -> schema.Choice | None:
        return next(reversed(self._all(schema.Choice).values()), None)

    @cached_property
    def screening(self) -> schema.Screening | None:
        return next(reversed(self._all(schema.Screening).values()), None)

    @cached_property
    def tender(self) -> schema.Tender | None:
        return next(reversed(self._all(schema.Tender).values()), None)

    @cached_property
    def handover(self) -> schema.Handover:
        bare = schema.Handover(id="handover", label="Documents", release_plan=self.header.outline)
        return next(reversed(self._all(schema.Handover).values()), bare)

    @cached_property
    def importer(self) -> schema.Importer | None:
        """The last one declared, so that a pack which extends another can replace its own."""
        return next(reversed(self._all(schema.Importer).values()), None)

    @cached_property
    def hold_points(self) -> list[str]:
        """The most urgent first."""
        holds = [name for name, fact in self.facts.items() if fact.kind == "hold_point"]
        return sorted(holds, key=lambda name: -self.facts[name].urgency)

    @cached_property
    def framing(self) -> list[str]:
        """The attributes that are asked first."""
        return [name for entry in self.header.framing for name in self._members(entry) if name in self.attributes]

    def _members(self, entry: str) -> tuple[str, ...]:
        return self.header.checklists[entry].asks if entry in self.header.checklists else (entry,)

    @cached_property
    def first_phases(self) -> dict[str, int]:
        """The position of the first phase in which each question is asked, where that is not the first of all."""
        return {
            name: self.header.phases.index(phase)
            for phase, entries in self.header.asked_from.items()
            for named in [{name for entry in entries for name in self._members(entry)}]
            for name, item in self.attributes.items()
            if named & {name, item.topic, item.follows}
        }

    @cached_property
    def basics(self) -> dict[str, schema.Basic]:
        """A pack that declares none needs its framing answers, or failing those all that describes the site."""
        site = [name for name, item in self.attributes.items() if item.role == "site" and item.asked]
        attributes = (self.attributes[name] for name in self.framing or site)
        return self._all(schema.Basic) or {
            item.id: schema.Basic.model_construct(
                id=item.id,
                says=f"{item.label} is not known",
                otherwise=f"{item.label} is known",
                needs=(item.id,),
                when=item.applies,
            )
            for item in attributes
        }

    @cached_property
    def overall_judgements(self) -> dict[str, schema.Attribute]:
        """For each attribute, the overall judgement that its fills follow, if there is one."""
        of_trait = {item.follows: item for item in self.attributes.values() if item.sums_up}
        followers = (item for item in self.attributes.values() if item.follows in of_trait and not item.sums_up)
        return {item.id: of_trait[item.follows] for item in followers}

    @cached_property
    def rules_for(self) -> dict[str, list[schema.Rule]]:
        """The rules that conclude each fact, or that adjust each event's consequences."""
        found = defaultdict(list)
        for rule in self.rules.values():
            found[rule.then if isinstance(rule.then, str) else rule.then.event].append(rule)
        return {name: found[name] for name in (*self.facts, *self.events)}

    @cached_property
    def caused_by(self) -> dict[str, dict[str, float]]:
        """What each event's causes add to its probability when they happen."""
        return {
            name: {cause.id: cause.causes[name] for cause in self.events.values() if name in cause.causes}
            for name in self.events
        }

    @cached_property
    def scales(self) -> dict[str, Scale]:
        """Everything that a condition can read."""
        scales: dict[str, Scale] = {PHASE: Scale(label="Phase", type="choice", choices=self.header.phases)}
        scales |= self.attributes
        scales |= {name: Scale(label=item.label, unit=item.unit) for name, item in self.quantities.items()}
        scales |= {name: Scale(label=item.label) for name, item in self.drivers.items()}
        scales |= {name: BOOLEAN.model_copy(update={"label": fact.says}) for name, fact in self.facts.items()}
        for name, event in self.events.items():
            scales[chance_of(name)] = Scale(label=f"Chance of {event.label.lower()}", range=(0, 1))
            scales[observed(name)] = Scale(label=f"{event.label} observed", type="boolean")
        return scales

    @cached_property
    def names(self) -> dict[str, str]:
        """The id behind each id and symbol, in lower case."""
        symbols = {getattr(item, "symbol", None): name for name, item in self.items.items()}
        return {name: name for name in self.items} | {key.lower(): name for key, name in symbols.items() if key}

    def id_of(self, name: str) -> str:
        """The id behind a user's spelling of an id or symbol; blank if there is none."""
        return self.names.get("_".join(name.lower().replace("-", " ").split()), "")

    def find(self, name: str, among: Mapping[str, object], what: str) -> str:
        """The id that a user's `name` stands for. Raises ValueError."""
        found = name if name in among else self.id_of(name)
        if found not in among:
            spellings = [spelling for spelling, target in self.names.items() if target in among]
            cause = f"{quoted(name)} is not {what} of the {self.header.id} pack."
            raise UnknownNameError(cause, spelt_like(name, spellings), "`borewise knowledge show` lists what there is.")
        return found

    def require(self, name: str, among: Mapping[str, object], what: str, place: str) -> str:
        try:
            return self.find(name, among, what)
        except ValueError as error:
            raise refusal(place, str(error)) from None

    def last_phase(self, event: str) -> int:
        """The position of the last phase in which the event can happen."""
        return max(map(self.header.phases.index, self.events[event].phases))

    def label(self, name: str) -> str:
        return str(getattr(self.scales.get(name) or self.items[name], "label", name)).replace("{size}", "…")

    def weight(self, strength: str) -> tuple[float, int]:
        """A driver's log-odds and its direction. A driver of strength 1 has a direction but no weight yet."""
        size = strength.removeprefix("lowers ")
        direction = 1 if size == strength else -1
        ratio = self.header.strengths.get(size) or float(size)
        if not 1 <= ratio < math.inf:
            raise ValueError(strength)
        return direction * math.log(ratio), direction

    def matcher(self, test: Test) -> Callable[[Any], Any]:
        """Whether a known value, or each of a column, passes `test`."""
        matchers: dict[Test, Callable[[Any], Any]] = self.__dict__["_matchers"]
        if test not in matchers:
            matchers[test] = self._compile(test)
        return matchers[test]

    def _compile(self, test: Test) -> Callable[[Any], Any]:
        negated = test.negated
        if test.operator != "is":
            compare, threshold = _COMPARE[test.operator], self.parameters[test.operands[0]].value
            return lambda value: compare(value, threshold) != negated
        first, *others = (self.scales[test.name].read(operand) for operand in test.operands)

        def one_of(value: Any) -> Any:
            found = value == first
            for other in others:
                found = found | (value == other)
            return found != negated

        return one_of


Symbolled = TypeVar("Symbolled", schema.Attribute, schema.Event)


def _by_symbol(items: dict[str, Symbolled]) -> dict[str, Symbolled]:
    """In the order of their source's numbering, and then as written."""

    def position(name: str) -> float:
        digits = "".join(filter(str.isdecimal, items[name].symbol or ""))
        return int(digits) if digits else math.inf

    return {name: items[name] for name in sorted(items, key=position)}
