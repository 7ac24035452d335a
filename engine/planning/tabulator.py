"""Works a case out under combinations of actions, through the same rules and classifiers as an assessment.

Each action gets an axis, and the answers that it sets vary along it. Values broadcast, so each has only the axes of
the actions that reach it. Actions that never meet share an axis, which lets one pass over the pack fill every table.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, reduce
from itertools import count
from math import prod
from typing import Any

import numpy as np

from ...knowledge.arrays import EVERY_CROSSING, NO_CROSSING, TRUE, UNKNOWN, over_sample
from ...knowledge.catalogue import observed
from ...knowledge.conditions import Test, names_in
from ...knowledge.evaluation.columns import Columns, Given
from ...knowledge.evaluation.holds import hold_state
from ...knowledge.formulas import Array
from ...knowledge.pack import Pack
from ...models.classifiers import Classifier, feature, inputs_of
from ...models.joint import Joint, strain
from ..actions import Step
from ..case import Case
from ..risk import consequences
from ..risk.forecasts import Forecast, impact, is_live
from ..rules.judging import judge
from ..rules.near_misses import failures
from .terms import ActionTable, Product, Selection, Term, WideTerm, merged, trimmed, value_of

# The most combinations in a table with a value for each row of the sample, and in one of means. More make a wide term.
MAX_BY_ROW, MAX_MEANS = 2**14, 2**19
_MAX_AXES = 28  # numpy broadcasts over at most 32
_NO_CHANCE = -50.0  # in log-odds


@dataclass(frozen=True)
class _Value:
    """Something that is worked out from `names`, in each row of the sample."""

    names: tuple[str, ...]
    compute: Callable[[Joint], Any]


@lru_cache(maxsize=4096)
def _actions_upstream(pack: Pack, names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(pack.graph.actions_upstream(names))


@lru_cache(maxsize=8)
def _knock_ons(pack: Pack) -> dict[str, dict[str, tuple[str, ...]]]:
    """For each event, the events in which it can start, and what decides whether they reach it."""

    def gates(source: str, event: str) -> tuple[str, ...]:
        path = pack.graph.downstream(source) & pack.graph.upstream(event) & (pack.events.keys() - {source})
        return tuple(name for passed in sorted(path) for name in names_in(pack.events[passed].applies))

    return {
        event: {source: gates(source, event) for source in pack.events if source in pack.graph.upstream(event)}
        for event in pack.events
    }


class Tabulator:
    def __init__(self, case: Case, steps: Mapping[str, Sequence[Step]]) -> None:
        self.case, self.steps, self.pack, self.graph = case, steps, case.pack, case.pack.graph
        self._order = {action: position for position, action in enumerate(steps)}
        self._reached: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._own_tables: dict[str, ActionTable] = {}

    def _in_order(self, actions: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(actions, key=self._order.__getitem__))

    def _reaching(self, names: tuple[str, ...]) -> tuple[str, ...]:
        if names not in self._reached:
            self._reached[names] = self._in_order(self.steps.keys() & _actions_upstream(self.pack, names))
        return self._reached[names]

    def combinations(self, names: Iterable[str]) -> int:
        return prod(len(self.steps[action]) + 1 for action in self._reaching(tuple(names)))

    def _answers(self, axes: Mapping[str, int], given: Given, fixed: Selection | None = None) -> dict[str, Any]:
        """The answers at each level of the actions that have `axes`, which count back from the sample's."""
        answers: dict[str, Any] = {}
        for action in self._in_order({*axes, *(fixed or ())}):
            steps = self.steps[action]
            if action not in axes:
                answers |= steps[(fixed or {})[action] - 1].sets
                continue
            level = np.arange(len(steps) + 1).reshape([-1] + [1] * axes[action])
            for number, step in enumerate(steps, 1):
                for name, value in step.sets.items():
                    answers[name] = np.where(level == number, value, answers.get(name, given.get(name, UNKNOWN)))
        return answers

    @cached_property
    def _shared_axes(self) -> dict[str, int]:
        """An axis for each action, which differs from those of all the actions that it meets in a table."""
        values = [*map(self._own, self.pack.events), *map(self._hold, self.pack.hold_points)]
        values += [
            self._weight(source, event) for event, sources in _knock_ons(self.pack).items() for source in sources
        ]
        meets: dict[str, set[str]] = defaultdict(set)
        for names in {*(value.names for value in values), *((name,) for name in self.pack.quantities)}:
            if self.combinations(names) <= MAX_BY_ROW:
                for action in self._reaching(names):
                    meets[action].update(self._reaching(names))
        axes: dict[str, int] = {}
        for action in sorted(self._in_order(meets), key=lambda action: -len(meets[action])):
            taken = {axes.get(other) for other in meets[action]}
            if (axis := next(axis for axis in count(1) if axis not in taken)) <= _MAX_AXES:
                axes[action] = axis
        return axes

    @cached_property
    def _shared(self) -> Joint:
        return self.case.joint.changed(self._answers(self._shared_axes, self.case.given))

    def _table(self, value: _Value) -> ActionTable:
        """The value in each row of the sample, under every combination of the actions that reach it."""
        actions = self._reaching(value.names)
        axes = [self._shared_axes.get(action, 0) for action in actions]
        if 0 in axes or len(set(axes)) < len(axes):
            return self._tables_over(actions, {}, value)[0]
        return _gathered(actions, axes, value.compute(self._shared))

    def _tables_over(self, actions: Sequence[str], selection: Selection, *values: _Value) -> list[ActionTable]:
        """The values in each row, under every combination of `actions`, with the others as in the selection."""
        reaching = {action for value in values for action in self._reaching(value.names)}
        fixed = {action: level for action, level in selection.items() if action in reaching}
        axes = _own_axes(self._in_order(actions))
        joint = self.case.joint.changed(self._answers(axes, self.case.given, fixed))
        return [_gathered(list(axes), list(axes.values()), value.compute(joint)) for value in values]

    def _mean_product(self, first: ActionTable, second: ActionTable | None = None) -> ActionTable:
        if second is None:
            return ActionTable(first.actions, np.asarray(first.values.mean(axis=-1), order="C"))
        actions = self._in_order({*first.actions, *second.actions})
        one, other = first.spread_over(actions), second.spread_over(actions)
        if 1 in (one.shape[-1], other.shape[-1]):
            return ActionTable(actions, np.asarray(one.mean(axis=-1) * other.mean(axis=-1), order="C"))
        return ActionTable(actions, np.asarray(np.einsum("...r,...r->...", one, other) / one.shape[-1], order="C"))

    def _fits(self, *values: _Value) -> bool:
        together = self.combinations(name for value in values for name in value.names)
        return together <= MAX_MEANS and all(self.combinations(value.names) <= MAX_BY_ROW for value in values)

    def _wide(self, *values: _Value, products: Callable[[], list[Product]] = list) -> WideTerm:
        """The mean product of one or two values."""
        actions = self._reaching(tuple(name for value in values for name in value.names))
        return WideTerm(
            {action: len(self.steps[action]) + 1 for action in actions},
            lambda some, selection: self._mean_product(*self._tables_over(some, selection, *values)),
            products,
        )

    def _term(self, value: _Value) -> Term:
        return self._mean_product(self._table(value)) if self._fits(value) else self._wide(value)

    def _own(self, event: str) -> _Value:
        return _Value(tuple(self.graph.likelihood_inputs(event)), lambda joint: joint.own(event))

    def _own_table(self, event: str) -> ActionTable:
        if event not in self._own_tables:
            self._own_tables[event] = self._table(self._own(event))
        return self._own_tables[event]

    def _reach(self, source: str, event: str) -> _Value:
        return _Value(_knock_ons(self.pack)[event][source], lambda joint: joint.reach(source, event))

    def _weight(self, source: str, event: str) -> _Value:
        """What each unit of the source's own chance adds to the event's expected loss."""
        names = (*self._reach(source, event).names, *self.graph.consequence_inputs(event))
        return _Value(names, lambda joint: joint.reach(source, event) * consequences.cost(joint.columns, event))

    def _terms(self, event: str, costed: bool) -> Iterator[Term]:
        for source in _knock_ons(self.pack)[event]:
            own, weight = self._own(source), (self._weight if costed else self._reach)(source, event)
            if not self._fits(own, weight):
                yield self._wide(own, weight, products=partial(self._loss_products, source, event, weight))
            elif self._own_table(source).values.any():
                yield self._mean_product(self._own_table(source), self._table(weight))

    def _factor(self, value: _Value, least: float = 0) -> ActionTable:
        """The value's table or, if too many actions reach it, the least that it can be."""
        return self._table(value) if self._fits(value) else ActionTable((), np.array([least]))

    def _loss_products(self, source: str, event: str, weight: _Value) -> list[Product]:
        if self._fits(weight):
            return self._products(source, [self._table(weight)])
        reach = self._reach(source, event)
        if weight.names == reach.names:
            return []
        products = []
        for factors in consequences.cost_factors(self.pack, event):
            tables = [self._factor(_Value(names, partial(_of_columns, read))) for names, read in factors]
            products += self._products(source, [self._factor(reach), *tables])
        return products

    def _products(self, source: str, factors: list[ActionTable], power: float = 1) -> list[Product]:
        """The source's own chance times the factors, split along the graph into parts that few actions reach."""
        joint, own = self.case.joint, self._own(source)
        if joint.columns[observed(source)].all():
            return [Product(source, [], factors, 0)]
        if self._fits(own):
            return [
                Product(
                    source,
                    [],
                    [*factors, ActionTable(self._own_table(source).actions, self._own_table(source).values ** power)],
                    0,
                )
            ]
        gates = tuple(names_in(self.pack.events[source].applies))
        exposed = self._factor(_Value(gates, lambda joint: (joint.span(source) * joint.exposed(source)) ** power))
        return [Product(source, list(self._log_odds(joint.classifiers[source])), [*factors, exposed], power)]

    def _log_odds(self, classifier: Classifier) -> Iterator[ActionTable]:
        yield ActionTable((), np.array([classifier.intercept]))
        for driver, weight in classifier.weights.items():
            least = min(weight, 0) if driver in self.pack.facts else _NO_CHANCE
            yield self._factor(_Value((driver,), partial(_driver_log_odds, driver, weight)), least)
        drivers = classifier.inputs
        for tree in classifier.trees:
            alone = Classifier(intercept=0, weights=dict.fromkeys(drivers, 0), trees=(tree,))
            read = tuple(drivers[position] for position in sorted(inputs_of(tree)))
            yield self._factor(_Value(read, partial(_tree_log_odds, alone, read)), _NO_CHANCE)

    @cached_property
    def losses(self) -> dict[str, list[Term]]:
        """The terms of each event's expected loss."""
        return {event: list(self._terms(event, costed=True)) for event in self.pack.events}

    @cached_property
    def loss(self) -> list[Term]:
        return merged(term for terms in self.losses.values() for term in terms)

    def savings(self, worse: Selection, better: Selection) -> dict[str, float]:
        """How much lower each event's expected loss is under the second selection."""
        return {event: value_of(terms, worse) - value_of(terms, better) for event, terms in self.losses.items()}

    def chance(self, event: str) -> list[Term]:
        return merged(self._terms(event, costed=False))

    def strain(self, weights: Array) -> list[Term]:
        """The terms that add up to trouble, with a weight on each row of the sample."""
        weighed = ActionTable((), weights)

        def term(event: str) -> Term:
            if self._fits(own := self._own(event)):
                table = self._own_table(event)
                return self._mean_product(ActionTable(table.actions, strain(self.pack, table.values)), weighed)
            value = _Value(own.names, lambda joint: strain(self.pack, joint.own(event)) * weights)
            return self._wide(value, products=partial(self._products, event, [weighed], self.pack.header.dependence))

        return merged(map(term, self.pack.events))

    def trouble(self) -> Term:
        return self._term(_Value(tuple(self.pack.events), Joint.trouble))

    def _hold(self, name: str) -> _Value:
        check = self.pack.hold_checks[name]
        names = (name, *names_in(check.needed), *check.results, *check.begun_by)
        return _Value(names, lambda joint: hold_state(joint.columns.known, name))

    def hold_point(self, name: str) -> Term:
        """FALSE where it is cleared, OPEN where it cannot be, and TRUE where it is broken."""
        return self._term(self._hold(name))

    def holding(self, test: Test) -> Term:
        """FALSE, OPEN or TRUE, on what is known."""
        return self._term(_Value((test.name,), lambda joint: joint.columns.known.truth(test)))

    def failing_at(self, subjects: Sequence[str], positions: Mapping[str, Array]) -> Term:
        """TRUE where one of these passes as given, and fails with some inputs at these positions in their scatter."""

        def fails(joint: Joint) -> Any:
            live = dict.fromkeys(self.pack.events, EVERY_CROSSING)
            found = failures(joint.columns.known, live, positions, subjects).values()
            return TRUE * reduce(np.logical_or, (at.any(axis=-1) for at in found), NO_CROSSING)[..., None]

        return self._term(_Value(tuple(subjects), fails))

    def above_tolerance(self, event: str, most: int) -> ActionTable | None:
        """1 where the matrix rates the event above tolerance. None if that takes more than `most` combinations."""
        settings, override = self.case.adviser.settings, self.case.project.overrides.get(event)
        names = (event, *self.graph.consequence_inputs(event), *filter(None, [self.pack.header.job_value]))

        def is_above(joint: Joint) -> Any:
            # Not the event's checks: other actions reach them, and those may share these axes.
            rated = Forecast(
                over_sample(joint.chance(event)),
                impact(joint, event, settings.matrix),
                is_live(joint, event),
                NO_CROSSING,
            )
            return judge(rated, settings, override).is_rated_above[..., None]

        if self.combinations(names) > min(most, MAX_BY_ROW):
            return None
        return self._mean_product(self._table(_Value(names, is_above)))

    def impossible(self) -> Iterator[Term]:
        """1 where a combination would leave answers that contradict each other, or a design that cannot exist."""
        stated = self.case.project.stated

        def contradicts(name: str, actions: Sequence[str], selection: Selection) -> ActionTable:
            axes = _own_axes(self._in_order(actions))
            as_given = Columns(self.pack, {**stated, **self._answers(axes, stated, selection)}, literal=True)
            truth = as_given.truth(self.pack.conflicts[name].when) == TRUE
            return self._mean_product(_gathered(list(axes), list(axes.values()), truth))

        for name in self.pack.conflicts:
            if actions := self._reaching((name,)):
                term = WideTerm({action: len(self.steps[action]) + 1 for action in actions}, partial(contradicts, name))
                yield term.over(actions, {}) if self.combinations([name]) <= MAX_BY_ROW else term
        # Leaving a calculation's range would hide a risk, not treat it.
        for name in self.pack.quantities:
            if self._reaching((name,)) and np.isfinite(self.case.known.scalar(name)):
                yield self._term(_Value((name,), partial(_is_unknown, name)))


def _own_axes(actions: Sequence[str]) -> dict[str, int]:
    return {action: len(actions) - position for position, action in enumerate(actions)}


def _gathered(actions: Sequence[str], axes: Sequence[int], values: Any) -> ActionTable:
    """Values on axes that count back from the sample's, as a table by row."""
    values = np.asarray(values, float)
    varying = {
        action: values.ndim - 1 - axis
        for action, axis in zip(actions, axes, strict=True)
        if axis < values.ndim and values.shape[-1 - axis] > 1
    }
    present = sorted(varying.values())
    values = values.reshape([*(values.shape[axis] for axis in present), values.shape[-1]])
    return trimmed(list(varying), values.transpose([*map(present.index, varying.values()), len(present)]))


def _of_columns(read: Callable[[Columns], Array], joint: Joint) -> Array:
    return read(joint.columns)


def _is_unknown(name: str, joint: Joint) -> Any:
    return np.isnan(joint.columns.known[name])


def _driver_log_odds(driver: str, weight: float, joint: Joint) -> Array:
    return weight * feature(joint.columns, driver)


def _tree_log_odds(tree: Classifier, read: Sequence[str], joint: Joint) -> Array:
    return tree.log_odds([feature(joint.columns, name) if name in read else np.zeros(1) for name in tree.weights])
