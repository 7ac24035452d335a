"""Completes a pack's calls of formulas: the inputs that go by name, and the results that are read directly."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from .formulas import Formula, find_formula
from .problems import Problem, did_you_mean, quoted
from .schema import InputSet, Item, Quantity

# QUANTITY.RESULT as a whole key or value, in the repr of a file's content.
_DOTTED = re.compile(r"'([a-z]\w*+)\.([a-z]\w*+)'")


def result_entries(call: Quantity) -> Iterator[dict[str, Any]]:
    """Each entry under `results`, written out as a quantity of its own."""
    for entry in call.results:
        yield {"result": entry.get("id"), "source": call.source, "grade": call.grade} | entry | {"from": call.id}


def bind_inputs(items: dict[str, Item], places: Mapping[str, str]) -> Iterator[Problem]:
    """Gives each call all its inputs. An optional one is never bound unasked, whatever ids the pack has."""
    sets = {name: item for name, item in items.items() if isinstance(item, InputSet)}
    for name, item in items.items():
        if isinstance(item, InputSet | Quantity):
            for twice in (key for key in item.named if key in item.inputs):
                yield Problem(places[name], f"{quoted(twice)} is under both 'with' and 'inputs'.", "Keep one of them.")
        if not isinstance(item, Quantity):
            continue
        for unknown in (used for used in item.uses if used not in sets):
            yield Problem(places[name], f"{quoted(unknown)} is not an input set.", did_you_mean(unknown, sets))
        if item.formula and (formula := find_formula(item.formula)):
            inputs: dict[str, str] = {}
            for shared in (sets[used] for used in item.uses if used in sets):
                inputs |= _merged(formula, shared.inputs, shared.named)
            unlisted = [key for key in formula.required if key in items and key not in inputs | item.inputs]
            inputs |= _merged(formula, item.inputs, [*item.named, *unlisted])
            items[name] = item.model_copy(update={"inputs": inputs, "named": (), "results": ()})


def _merged(formula: Formula, written: dict[str, str], named: Sequence[str]) -> dict[str, str]:
    """In the formula's order. Those written in full keep theirs, on which stored models' fingerprints rest."""
    if not named:
        return written
    inputs = written | {name: name for name in named}
    return {key: inputs[key] for key in formula.inputs if key in inputs} | inputs


def dotted_names(content: str) -> list[tuple[str, str]]:
    """What may be a QUANTITY.RESULT, from the repr of a file's content. Walking the content would slow each start."""
    return _DOTTED.findall(content)


def add_direct_results(items: dict[str, Item], places: dict[str, str], reads: Iterable[tuple[str, str]]) -> None:
    """Makes a quantity of each result that is read as QUANTITY.RESULT. The checks report any other such name."""
    for name, result in reads:
        call = items.get(name)
        formula = find_formula(call.formula) if isinstance(call, Quantity) and call.formula else None
        if isinstance(call, Quantity) and formula and result in formula.results:
            quantity = _direct_result(call, formula, result, items.values())
            items[quantity.id], places[quantity.id] = quantity, places[name]


def _direct_result(call: Quantity, formula: Formula, result: str, items: Iterable[Item]) -> Quantity:
    """It takes its label and unit from the quantity that declares this result, or else from the formula."""
    label, unit = f"{call.label}: {result.replace('_', ' ')}", formula.results[result].unit
    first = next(iter(formula.results))
    for item in items:
        if isinstance(item, Quantity) and (item.same_call or item.id, item.result or first) == (call.id, result):
            label, unit = item.label, item.unit
            break
    return Quantity.model_construct(
        id=f"{call.id}.{result}",
        label=label,
        unit=unit,
        same_call=call.id,
        result=result,
        source=call.source,
        grade=call.grade,
    )
