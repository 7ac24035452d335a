"""Formulas: plain functions in SI units, with the units, valid ranges and source that a pack and `calc` need."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cache, cached_property
from typing import Any, TypeAlias, TypeVar, get_type_hints

import numpy as np
from numpy.typing import NDArray

from . import calculators
from .findings import Figure, Finding, Named, Value

Array: TypeAlias = NDArray[np.float64]
Number: TypeAlias = Array | float
# A table's rows, each as (column, value) pairs in SI units, so that it can be a cache key.
Rows: TypeAlias = tuple[tuple[tuple[str, float | str], ...], ...]
Function = TypeVar("Function", bound=Callable[..., Any])


class OutOfRangeError(ValueError):
    """The method does not cover these inputs. The result is "not checked", never "safe".

    The reason is worded with no full stop, since it is shown within other sentences.
    """

    def __init__(self, reason: Finding) -> None:
        super().__init__(reason)
        self.reason = reason


class ImpossibleError(OutOfRangeError):
    """No real job has these inputs. The message says which to change."""


def waits_for(check: str, *answers: str) -> Finding:
    """A check that is not made until these answers are given."""
    return Finding("formulas.waits_for", check=check, missing=tuple(map(Named, answers)))


def typical(answer: str, value: Value) -> Finding:
    """A value that a formula takes for an answer that was left out."""
    return Finding("formulas.typical", name=Named(answer), value=value)


@dataclass(frozen=True)
class Measure:
    """Annotates a number with its SI unit and, on an input, the range in which the formula holds."""

    unit: str = ""
    low: float = -np.inf
    high: float = np.inf

    def exceeded_by(self, name: str, value: float) -> Finding:
        given = Figure(value, self.unit, 4)
        if value < self.low:
            return Finding("formulas.under_range", name=Named(name), given=given, least=Figure(self.low, self.unit, 4))
        return Finding("formulas.over_range", name=Named(name), given=given, most=Figure(self.high, self.unit, 4))


@dataclass(frozen=True)
class Formula:
    name: str
    function: Callable[..., Any]
    equation: str
    source: str
    grade: str
    on_columns: bool

    @cached_property
    def summary(self) -> str:
        return (inspect.getdoc(self.function) or "").partition("\n")[0]

    @property
    def title(self) -> str:
        return self.summary.removesuffix(".")

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def _groups(self) -> dict[str, Any]:
        """The parameters that are named tuples. Each of their fields is an input of the formula."""
        return {name: hint for name, hint in self._hints.items() if name != "return" and hasattr(hint, "_fields")}

    @cached_property
    def types(self) -> dict[str, Any]:
        """Of each input."""
        types: dict[str, Any] = {}
        for name, hint in self._hints.items():
            types |= get_type_hints(hint, include_extras=True) if name in self._groups else {name: hint}
        del types["return"]
        return types

    @cached_property
    def inputs(self) -> dict[str, Measure | None]:
        """A measure for each number; None for a choice or a table."""
        return {name: _measure(hint) for name, hint in self.types.items()}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        signatures = map(inspect.signature, (self.function, *self._groups.values()))
        parameters = (item for signature in signatures for item in signature.parameters.values())
        return {item.name: item.default for item in parameters if item.default is not item.empty}

    @cached_property
    def required(self) -> list[str]:
        return [name for name in self.inputs if name not in self.defaults]

    @cached_property
    def results(self) -> dict[str, Measure]:
        returned = self._hints["return"]
        if not is_dataclass(returned):
            return {self.name.replace("-", "_"): _measure(returned) or Measure()}
        hints = get_type_hints(returned, include_extras=True)
        return {item.name: measure for item in fields(returned) if (measure := _measure(hints[item.name]))}

    def pick(self, outcome: Any, result: str | None) -> Any:
        return getattr(outcome, result or next(iter(self.results))) if is_dataclass(outcome) else outcome

    def in_range(self, arguments: Mapping[str, Any]) -> Any:
        """Whether the formula holds, for each row of the arguments."""
        holds: Any = True
        for name, value in arguments.items():
            if measure := self.inputs[name]:
                holds = holds & (value >= measure.low) & (value <= measure.high)
        return holds

    def __call__(self, **arguments: Any) -> Any:
        """One calculation. Raises OutOfRangeError, where a column would hold an unknown."""
        for name, value in arguments.items():
            if (measure := self.inputs[name]) and not measure.low <= value <= measure.high:
                raise OutOfRangeError(measure.exceeded_by(name, value))
        for name, group in self._groups.items():
            arguments[name] = group(**{key: arguments.pop(key) for key in group._fields if key in arguments})
        try:
            with np.errstate(all="ignore"):
                outcome = self.function(**arguments)
        except ArithmeticError:
            raise OutOfRangeError(Finding("formulas.no_result")) from None
        if self.on_columns and not all(np.isfinite(self.pick(outcome, result)) for result in self.results):
            raise OutOfRangeError(Finding("formulas.no_result"))
        return outcome


_registry: dict[str, Formula] = {}


def formula(
    name: str, *, equation: str, source: str = "judgement", grade: str = "calculated", on_columns: bool = True
) -> Callable[[Function], Function]:
    """Registers a function for packs and `calc`.

    A formula `on_columns` takes numpy arrays, and runs on filled answers too. Any other takes one crossing's
    numbers, choices and tables, and runs only on what was given. It may take related inputs as one named tuple.
    """

    def register(function: Function) -> Function:
        _registry[name] = Formula(name, function, equation, source, grade, on_columns)
        return function

    return register


@cache
def _calculator_modules() -> list[str]:
    """Those that any pack uses, and then each pack's own."""
    modules = pkgutil.walk_packages(calculators.__path__, f"{calculators.__name__}.")
    names = [module.name for module in modules if not module.ispkg]
    return sorted(names, key=lambda name: name.rpartition(".")[0] != calculators.__name__)


def _load_calculators() -> Iterator[None]:
    """One module at a time."""
    for name in _calculator_modules():
        importlib.import_module(name)
        yield


@cache
def formulas() -> dict[str, Formula]:
    for _ in _load_calculators():
        pass
    return dict(sorted(_registry.items()))


@cache
def find_formula(name: str) -> Formula | None:
    """Imports no more calculators than it must, since together they slow a cold start."""
    return _registry.get(name) or next((_registry[name] for _ in _load_calculators() if name in _registry), None)


def formula_named(name: str) -> Formula:
    return find_formula(name) or formulas()[name]


def _measure(hint: Any) -> Measure | None:
    return next((note for note in getattr(hint, "__metadata__", ()) if isinstance(note, Measure)), None)
