"""Calculators on screen."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from ...engine.workflows.calculators import FormulaResult, choices_of
from ...knowledge.formulas import Formula
from ...knowledge.writing.display import Measures, counted
from .screen import bullets, faint, hanging, heading, listing


def formulas_screen(formulas: Mapping[str, Formula]) -> Iterator[RenderableType]:
    yield hanging((Text(name, "bold"), formula.summary) for name, formula in formulas.items())
    yield faint("\n`borewise calc NAME` lists a calculator's inputs.")


def _about(formula: Formula) -> Iterator[RenderableType]:
    yield Text.assemble((formula.name, "bold"), f"  {formula.summary}")
    yield faint(f"{formula.equation}\nSource: {formula.source}. Grade: {formula.grade}.")


def _default_text(default: object) -> str:
    if default in (None, ()):
        return "optional"
    return f"{default:g}" if isinstance(default, float) else str(default)


def formula_screen(formula: Formula) -> Iterator[RenderableType]:
    yield from _about(formula)
    table = listing("Input", "Unit", "Valid", "Default")
    for name, measure in formula.inputs.items():
        valid = f"{measure.low:g} to {measure.high:g}" if measure else ", ".join(choices_of(formula, name))
        default = _default_text(formula.defaults.get(name, "required"))
        table.add_row(name, measure.unit if measure else "", valid, default)
    yield ""
    yield table
    yield faint(f"\nResults: {', '.join(formula.results)}. A bare number is in the unit shown.")


def result_screen(result: FormulaResult) -> Iterator[RenderableType]:
    formula, display = result.formula, Measures(result.units)

    def shown(name: str, value: Any) -> str:
        if measure := formula.inputs[name]:
            return display.result(value, measure.unit)
        return counted(len(value), "row") if isinstance(value, tuple) else str(value)

    yield from _about(formula)
    yield heading("Inputs")
    inputs = {
        name: value
        for name in formula.inputs
        if (value := result.arguments.get(name, formula.defaults.get(name))) not in (None, ())
    }
    yield hanging(
        (faint(name), shown(name, value) + (" (assumed)" if name not in result.arguments else ""))
        for name, value in inputs.items()
    )
    yield heading("Results")
    yield hanging(
        (faint(name), display.result(value, formula.results[name].unit))
        for name, value in result.results.items()
        if value is not None
    )
    if hasattr(result.outcome, "charts"):
        from .plots import chart_plot

        yield from (chart_plot(chart, display) for chart in result.outcome.charts())
    notes = [
        f"{label}: {display.say(finding)}"
        for label, key in (("Assumed", "assumptions"), ("Not checked", "unchecked"))
        for finding in getattr(result.outcome, key, ())
    ]
    if notes:
        yield heading("Notes")
        yield bullets(notes)
