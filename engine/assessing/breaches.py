"""Where a calculation breaks a hold point, and by how much."""

from collections.abc import Iterator

from ...knowledge.evaluation.calculation import DesignCalculation
from ...knowledge.findings import Finding
from ..case import Case


def breaches_of(case: Case, hold: str) -> Iterator[Finding]:
    """What the formulas behind a hold point say, in their `breaches`, of the results that it checks."""
    for name in case.pack.hold_checks[hold].results:
        if not (quantity := case.pack.quantities.get(name)) or not (quantity.formula or quantity.same_call):
            continue
        if isinstance(calculation := case.known.calculation(quantity.same_call or name), DesignCalculation):
            yield from getattr(calculation.outcomes.item(), "breaches", {}).get(quantity.result or name, ())


def remedy_for(case: Case, hold: str) -> str:
    """For a broken hold point. It opens with any breach that is measured."""
    return " ".join([*map(case.display.say, breaches_of(case, hold)), case.pack.facts[hold].remedy])
