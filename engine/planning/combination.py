"""How a plan's actions work: the path from each to the risks that it lowers, and what they do for each other."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Literal

import numpy as np

from ...knowledge.arrays import FALSE, TRUE
from ...knowledge.findings import Finding
from ...models.joint import Joint
from ..actions import Step
from .search import Search
from .terms import ActionTable, Selection, tables_near, value_of

# One action strengthens another if the other saves this share more beside it.
STRONGER = 0.2
# One stands in for another if it does this share of the other's work when the other is left out.
MOST_OF = 0.5
# Savings under this share of the plan's expected loss are too small to relate.
TRIFLE = 0.002


@dataclass(frozen=True)
class Link:
    """An answer, quantity, fact or event, and how the plan moves it."""

    id: str
    finding: Finding


@dataclass(frozen=True)
class Path:
    """From an answer that an action sets to an event, which is the last link."""

    event: str
    saves: float
    links: tuple[Link, ...]


@dataclass(frozen=True)
class Relation:
    """`action` is in the plan, unless it stands in for `other`."""

    kind: Literal["needs", "strengthens", "stands in for"]
    action: str
    other: str
    # The action at the size that would serve, if it is not in the plan.
    instead: Step | None = None


class Tracer:
    """Follows the graph through only what a plan really moves, so that a rule which stays silent is on no path."""

    def __init__(self, search: Search, selection: Selection) -> None:
        self.pack, self.display = search.pack, search.case.display
        self.before, self.after = search.case.joint, search.headline(selection).joint
        self._shift = cache(self._mean_shift)

    def _level(self, joint: Joint, name: str) -> np.ndarray:
        if name in self.pack.events:
            return joint.chance(name)
        return joint.columns.degree(name) if name in self.pack.rules or name in self.pack.facts else joint.columns[name]

    def _mean_shift(self, name: str) -> float:
        pack = self.pack
        if not any(name in items for items in (pack.events, pack.rules, pack.facts, pack.scales, pack.drivers)):
            # It has no value of its own, and only passes one on.
            return 1
        if name not in pack.events and name.partition(".")[0] in pack.events:
            return 0
        with np.errstate(invalid="ignore"):
            shifts = self._level(self.after, name) - self._level(self.before, name)
        return float(np.nan_to_num(shifts, nan=0, posinf=1, neginf=-1).mean())

    def paths(self, step: Step, saves_on: Mapping[str, float]) -> Iterator[Path]:
        """One for each event, from the first of the step's answers that reaches it."""
        reaches = [self._reached(name) for name in step.sets if self._shift(name)]
        for event, saved in saves_on.items():
            paths = (self._path(step, came_from, event, saved) for came_from in reaches if saved > 0)
            if path := next(filter(None, paths), None):
                yield path

    def _path(self, step: Step, came_from: Mapping[str, str | None], event: str, saved: float) -> Path | None:
        likelier = [event] if event in came_from and self._shift(event) < 0 else []
        costlier = [name for name in self.pack.graph.consequence_inputs(event) if name in came_from]
        ends = [*costlier, *likelier] if step.action.kind == "limit" else [*likelier, *costlier]
        if not ends:
            return None
        chain = [ends[0]]
        while (earlier := came_from[chain[-1]]) is not None:
            chain.append(earlier)
        links = [link for name in reversed(chain) if (link := self._link(name, step))]
        if ends[0] != event:
            links.append(Link(event, Finding("plan.link_cheaper", label=_lower(self.pack.label(event)))))
        return Path(event, saved, tuple(links))

    def _reached(self, answer: str) -> dict[str, str | None]:
        """All that moves downstream of an answer, each with what comes before it on a shortest path."""
        came_from: dict[str, str | None] = {answer: None}
        waiting = deque([answer])
        while waiting:
            name = waiting.popleft()
            for other in self.pack.graph.flow.successors(name):
                if other not in came_from and abs(self._shift(other)) > 1e-12:
                    came_from[other] = name
                    waiting.append(other)
        return came_from

    def _link(self, name: str, step: Step) -> Link | None:
        """None for a rule, and for whatever else only joins the links."""
        pack = self.pack
        if name in step.sets:
            value = self.display.value(name, step.sets[name], 3)
            return Link(name, Finding("plan.link_answer", label=_lower(pack.label(name)), value=value))
        is_shown = name in pack.quantities and pack.quantities[name].shown
        if not (is_shown or name in pack.events or name in pack.facts or name in pack.attributes):
            return None
        label, rises = _lower(pack.label(name).rstrip(".")), self._shift(name) > 0
        if name in pack.events:
            return Link(name, Finding("plan.link_rarer", label=label))
        if name not in pack.facts:
            return Link(name, Finding("plan.link_higher" if rises else "plan.link_lower", label=label))
        if rises:
            return Link(name, Finding("plan.link_holds", label=label))
        states = tuple(joint.columns.known.state(name).item() for joint in (self.before, self.after))
        return Link(
            name, Finding("plan.link_lifted" if states == (TRUE, FALSE) else "plan.link_less_likely", label=label)
        )


def _lower(label: str) -> str:
    """Without its capital, unless it begins with a name such as Q or GSI."""
    first = label.partition(" ")[0]
    return label[0].lower() + label[1:] if first[1:].islower() or first == "A" else label


class _Savings:
    """What an action saves beside others, from the tables that it is in."""

    def __init__(self, search: Search, selection: Selection) -> None:
        self.tables: dict[str, list[ActionTable]] = defaultdict(list)
        for table in tables_near(search.tabulator.loss, selection):
            for action in table.actions:
                self.tables[action].append(table)

    def of(self, action: str, level: int, beside: Selection) -> float:
        tables = self.tables[action]
        return value_of(tables, {**beside, action: 0}) - value_of(tables, {**beside, action: level})

    def meeting(self, action: str) -> set[str]:
        return {other for table in self.tables[action] for other in table.actions} - {action}


def relations(search: Search, selection: Selection) -> Iterator[Relation]:
    needs = [(action, other) for action in selection for other in search.options.prerequisites(action)]
    yield from (Relation("needs", *pair) for pair in needs)
    savings, least = _Savings(search, selection), TRIFLE * value_of(search.tabulator.loss, selection)
    saves = {action: savings.of(action, level, selection) for action, level in selection.items()}
    for pair in combinations(sorted(selection, key=saves.__getitem__), 2):
        lesser, greater = pair
        if greater not in savings.meeting(lesser) or pair in needs or pair[::-1] in needs:
            continue
        # What they save together over what they save apart. It is the same whichever is taken first.
        extra = saves[lesser] - savings.of(lesser, selection[lesser], {**selection, greater: 0})
        if extra > max(least, STRONGER * (saves[lesser] - extra)):
            yield Relation("strengthens", greater, lesser)
        elif -extra > max(least, MOST_OF * (saves[greater] - extra)):
            yield Relation("stands in for", lesser, greater)
    for action in selection:
        if step := _stand_in(search, selection, savings, action, max(saves[action], least)):
            yield Relation("stands in for", step.action.id, action, step)


def _stand_in(search: Search, selection: Selection, savings: _Savings, action: str, saves: float) -> Step | None:
    """The cheapest action outside the plan that clears what this one clears, or else makes up most of its saving."""
    rest = search.without(selection, action)
    needs = [search.holds[name] for name in search.cleared_by(selection, action)]
    needs += [search.fault(name) for name in search.mended_by(selection, action)]
    others = {other for table in needs for other in table.actions} or savings.meeting(action)
    found = []
    for other in (name for name in search.steps if name in others and name not in selection):
        if action in search.lacking_for(rest, other):
            continue
        for level, step in enumerate(search.steps[other], 1):
            if needs:
                serves = all(table.at({**rest, other: level}) <= table.at(selection) for table in needs)
            else:
                beside = 0 if search.rivals(action, other) else savings.of(other, level, selection)
                serves = savings.of(other, level, rest) - max(beside, 0) >= MOST_OF * saves
            if serves:
                found.append(step)
                break
    return min(found, key=lambda step: step.cost, default=None)
