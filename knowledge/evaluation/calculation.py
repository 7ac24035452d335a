"""Runs a quantity's formula on columns, converting units on the way in and out."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from operator import mul
from typing import Any, Protocol

import numpy as np

from ..arrays import NOT_APPLICABLE, UNKNOWN
from ..findings import Finding, Named
from ..formulas import Array, Formula, Number, OutOfRangeError, Rows, formula_named
from ..pack import Pack
from ..reading.units import si_factor
from ..schema import Parameter, Quantity
from .scatter import TableVariants

# Among the given values while a design is sought or a log is read.
ON_REQUEST = "on request"


@dataclass(frozen=True)
class NotRun:
    """A check of the design that lacks these inputs. The questionnaire's answers stand in for it."""

    missing: tuple[str, ...]

    @property
    def reason(self) -> Finding:
        return Finding("formulas.give", missing=tuple(map(Named, self.missing)))


@dataclass(frozen=True)
class ColumnCalculation:
    formula: Formula
    outcome: Any
    valid: Any
    ruled_out: Any

    def column(self, quantity: Quantity) -> Array:
        value = self.formula.pick(self.outcome, quantity.result) / si_factor(quantity.unit)
        value = np.where(self.valid & np.isfinite(value), value, UNKNOWN)
        return np.atleast_1d(np.where(self.ruled_out, NOT_APPLICABLE, value))


@dataclass(frozen=True)
class DesignCalculation:
    formula: Formula
    outcomes: Any  # an array of results, each of which may be NotRun or an OutOfRangeError
    arguments: Any

    def column(self, quantity: Quantity) -> Array:
        def number(outcome: Any) -> float:
            if isinstance(outcome, OutOfRangeError):
                return UNKNOWN
            value = None if isinstance(outcome, NotRun) else self.formula.pick(outcome, quantity.result)
            return NOT_APPLICABLE if value is None else float(value) / si_factor(quantity.unit)

        # Rows with the same inputs share one outcome.
        outcomes = self.outcomes.ravel().tolist()
        keys = list(map(id, outcomes))
        numbers = {key: number(outcome) for key, outcome in dict(zip(keys, outcomes, strict=True)).items()}
        return np.fromiter(map(numbers.__getitem__, keys), float, len(keys)).reshape(self.outcomes.shape)


Calculation = ColumnCalculation | DesignCalculation


def unit_of(pack: Pack, name: str) -> str:
    item = pack.items[name]
    return item.unit if isinstance(item, Parameter) else pack.scales[name].unit


class Inputs(Protocol):
    """The columns that a formula reads."""

    pack: Pack
    given: Mapping[str, Number | Rows]

    def __getitem__(self, name: str) -> Array: ...


def formula_of(quantity: Quantity) -> Formula:
    return formula_named(quantity.formula or "")


def is_optional(pack: Pack, name: str) -> bool:
    """An answer that is neither asked for nor filled. Where it is left out, a formula's own default stands."""
    return name in pack.attributes and not pack.attributes[name].asked and pack.attributes[name].typical is None


def calculate(quantity: Quantity, columns: Inputs) -> Calculation:
    """Give a formula that is not `on_columns` only what is known."""
    formula = formula_of(quantity)
    if not formula.on_columns:
        return _check_design(formula, quantity, columns)
    arguments = {}
    for key, name in quantity.inputs.items():
        value = columns[name] * si_factor(unit_of(columns.pack, name))
        if key in formula.defaults:
            absent = ~np.isfinite(value) if is_optional(columns.pack, name) else value == NOT_APPLICABLE
            value = np.where(absent, formula.defaults[key], value) if absent.any() else value
        arguments[key] = value
    with np.errstate(all="ignore"):
        outcome = formula.function(**arguments)
    ruled_out = reduce(np.logical_or, (value == NOT_APPLICABLE for value in arguments.values()), np.False_)
    return ColumnCalculation(formula, outcome, formula.in_range(arguments), ruled_out)


def _check_design(formula: Formula, quantity: Quantity, known: Inputs) -> DesignCalculation:
    if quantity.on_request and ON_REQUEST not in known.given:
        return DesignCalculation(formula, np.array([NotRun(())]), np.array([{}]))
    pack, names = known.pack, quantity.inputs
    extras = {key: name for key, name in names.items() if name in pack.attributes and not pack.attributes[name].asked}
    # Any of them begins an optional check, and an interview can ask for a number but not for a table.
    opener = tuple(sorted(extras.values(), key=lambda name: pack.attributes[name].type == "table"))[:1]
    if quantity.optional and not any(np.isfinite(known[name]).any() for name in extras.values()):
        return DesignCalculation(formula, np.array([NotRun(opener)]), np.array([{}]))
    required = {key: name for key, name in names.items() if key not in formula.defaults}
    is_table = any(known[name].size > 1 for name in names.values())
    if is_table and not quantity.optional and not all(np.isfinite(known[name]).any() for name in required.values()):
        # No row can be checked, which is the usual case in a table.
        return DesignCalculation(formula, np.array([NotRun(tuple(required.values()))]), np.array([{}]))
    grid = np.stack(np.broadcast_arrays(*(known[name] for name in names.values())), axis=-1)
    rows = np.where(np.isfinite(grid), grid, np.inf).reshape(-1, len(names))
    distinct, same_as = _distinct_rows(rows) if len(rows) > 1 else (rows, np.zeros(1, int))
    outcomes, inputs = np.empty(len(distinct), object), np.empty(len(distinct), object)
    readers = [(key, _reader(known, name)) for key, name in names.items()]
    for position, values in enumerate(distinct.tolist()):
        arguments = {key: read(value) for (key, read), value in zip(readers, values, strict=True) if value < math.inf}
        inputs[position], missing = arguments, tuple(name for key, name in required.items() if key not in arguments)
        if quantity.optional and arguments.keys().isdisjoint(extras):
            missing = opener
        outcomes[position] = NotRun(missing) if missing else _outcome(formula.name, tuple(arguments.items()))
    return DesignCalculation(formula, *(array[same_as].reshape(grid.shape[:-1]) for array in (outcomes, inputs)))


def _distinct_rows(rows: Array) -> tuple[Array, Any]:
    """Compared as bytes, which is many times quicker than np.unique along an axis."""
    as_bytes = np.ascontiguousarray(rows).view(f"V{rows.itemsize * rows.shape[1]}").ravel()
    _, first, same_as = np.unique(as_bytes, return_index=True, return_inverse=True)
    return rows[first], same_as


def _reader(known: Inputs, name: str) -> Callable[[float], object]:
    """From a value in a column to what a formula takes."""
    scale = known.pack.scales.get(name)
    match scale and scale.type:
        case "table":
            table = known.given.get(name)
            return lambda value: table.versions[int(value) - 1] if isinstance(table, TableVariants) else table
        case "choice":
            return lambda value: known.pack.scales[name].choices[int(value)]
        case "boolean":
            return bool
    return partial(mul, si_factor(unit_of(known.pack, name)))


@lru_cache(maxsize=4096)
def _outcome(name: str, arguments: tuple[tuple[str, Any], ...]) -> Any:
    try:
        return formula_named(name)(**dict(arguments))
    except OutOfRangeError as error:
        return error.with_traceback(None)
