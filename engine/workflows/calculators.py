"""One formula, run on typed inputs or on a project's answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args, get_origin

import numpy as np

from ...data.projects.conventions import doubtful_kinds, tally, units_of
from ...data.projects.project import Units
from ...knowledge.evaluation.calculation import DesignCalculation, unit_of
from ...knowledge.findings import Finding
from ...knowledge.formulas import Formula, Measure, OutOfRangeError, formulas
from ...knowledge.problems import Argument, InputError, Problem, did_you_mean, listed, quoted, refusal
from ...knowledge.reading.dialect import Dialect
from ...knowledge.reading.measures import OutsideRangeError
from ...knowledge.reading.pairs import Pairs, split_pairs
from ...knowledge.reading.units import si_factor
from ...knowledge.reading.values import BOOLEAN, Scale
from ...knowledge.writing.display import Measures
from ..case import Case


@dataclass(frozen=True)
class FormulaResult:
    formula: Formula
    arguments: dict[str, Any]
    outcome: Any
    units: Units

    @property
    def results(self) -> dict[str, float | None]:
        """In SI base units."""
        picked = {name: self.formula.pick(self.outcome, name) for name in self.formula.results}
        return {
            name: float(value) if value is not None and np.isfinite(value) else None for name, value in picked.items()
        }


def find_formula(name: str) -> Formula:
    if formula := formulas().get(name.lower().replace("_", "-")):
        return formula
    raise refusal(
        "calc", f"There is no calculator {quoted(name)}.", did_you_mean(name, formulas(), "`borewise calc` lists them.")
    )


def work_out(formula: Formula, inputs: Sequence[str], case: Case | None = None) -> FormulaResult:
    texts = split_pairs(inputs, formula.name)
    typed: dict[str, Any] = {}
    problems = []
    dialect = _dialect(formula, texts, case)
    for key, text in texts:
        try:
            if key not in formula.inputs:
                raise ValueError(
                    f"not an input. {did_you_mean(key, formula.inputs)} The inputs are {listed(formula.inputs)}"
                )
            if key in typed:
                raise ValueError("given twice. Keep one")
            typed[key] = _read(formula, key, text, dialect)
        except ValueError as error:
            typed[key] = None
            problems.append(Problem(formula.name, f"{key}: {error}."))
    arguments = (_from_project(formula, case) if case else {}) | typed
    if missing := [key for key in formula.inputs if key not in arguments and key not in formula.defaults]:
        problems.append(
            Problem(formula.name, f"Missing: {listed(missing)}.", "Give each a value, or take them from a project.")
        )
    units = case.project.units if case else units_of(text for _, text in texts)
    if problems:
        raise InputError(*problems)
    try:
        return FormulaResult(formula, arguments, formula(**arguments), units)
    except OutOfRangeError as error:
        cause = Measures(units).say(Finding("formulas.refused", reason=error.reason))
        raise refusal(formula.name, cause, "Check the inputs and their units.") from None


def choices_of(formula: Formula, key: str) -> tuple[str, ...]:
    hints = (formula.types[key], *get_args(formula.types[key]))
    return next((get_args(hint) for hint in hints if get_origin(hint) is Literal), ())


def _dialect(formula: Formula, texts: Pairs, case: Case | None) -> Dialect:
    """A bare number is in SI base units, or refused. It is never in US units: a length could be inches or feet."""
    counts = tally((Scale(unit=measure.unit), text) for key, text in texts if (measure := formula.inputs.get(key)))
    own = case.project.dialect(case.adviser.company.dialect) if case else Dialect()
    if own.bare == "si":
        return own
    return replace(own, bare="either" if own.bare else None, doubtful=own.doubtful | doubtful_kinds(counts))


def _number(measure: Measure, text: str, dialect: Dialect) -> float:
    """Reads a number, using the formula's range to tell 1.067 from 1,067. The formula refuses one out of range."""
    try:
        return Scale(unit=measure.unit, range=(max(measure.low, -1e15), min(measure.high, 1e15))).read(text, dialect)
    except OutsideRangeError:
        return Scale(unit=measure.unit).read(text, dialect)


def _read(formula: Formula, key: str, text: str, dialect: Dialect) -> Any:
    hints = (formula.types[key], *get_args(formula.types[key]))
    if measure := formula.inputs[key]:
        value = _number(measure, text, dialect)
    elif choices := choices_of(formula, key):
        return choices[int(_known(Scale(type="choice", choices=choices).read(text)))]
    elif bool in hints:
        return bool(_known(BOOLEAN.read(text)))
    elif str in hints:
        return text.strip().lower()
    else:
        raise ValueError("this is a table. Put it in a project file, and take the inputs from that")
    return _known(value)


def _known(value: float) -> float:
    if math.isnan(value):
        raise ValueError("a calculation needs a known value")
    return value


def _from_project(formula: Formula, case: Case) -> dict[str, Any]:
    pack, known = case.pack, case.known
    call = next((item for item in pack.quantities.values() if item.formula == formula.name), None)
    if call is None:
        raise refusal(
            Argument("from"), f"The {pack.header.id} pack does not call {formula.name}.", "Give its inputs by name."
        )
    if isinstance(calculation := known.calculation(call.id), DesignCalculation):
        return dict(calculation.arguments.item())
    values = {key: known.scalar(name) * si_factor(unit_of(pack, name)) for key, name in call.inputs.items()}
    return {key: value for key, value in values.items() if math.isfinite(value)}


def all_formulas() -> dict[str, Formula]:
    return formulas()
