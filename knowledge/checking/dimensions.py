"""Plain arithmetic takes any units, so whether they agree is worked out apart."""

from collections.abc import Mapping
from contextlib import suppress

from ..evaluation.calculation import unit_of
from ..pack import Pack
from ..reading.units import powers
from ..schema import Quantity

# The formulas whose inputs must be alike, and whether the result is like them or a plain number.
_ALIKE = dict.fromkeys(("sum", "difference", "excess", "least", "greatest", "same-as"), True)
_ALIKE["log-ratio"] = False
_OF_PLAIN_NUMBERS = ("exponential", "arctangent")
_POWERS: dict[str, dict[str, float]] = {"product": {}, "ratio": {"denominator": -1.0}, "square-root": {"value": 0.5}}
# Users' stored packs may have these on any numbers, so a mismatch there is a caution and not a refusal.
RELEASED = ("ratio", "product", "difference", "log-ratio")


def mismatch(pack: Pack, quantity: Quantity) -> str:
    """What is wrong with the units of its inputs and its result, if anything."""
    if quantity.formula not in (*_ALIKE, *_POWERS, *_OF_PLAIN_NUMBERS) or {*quantity.inputs.values()} - {*pack.items}:
        return ""
    # A unit that cannot be read is reported where it is written.
    with suppress(ValueError):
        inputs = {key: unit_of(pack, name) for key, name in quantity.inputs.items()}
        return _mismatch(quantity.formula or "", inputs, quantity.unit) if inputs else ""
    return ""


def _mismatch(formula: str, inputs: Mapping[str, str], unit: str) -> str:
    given, named = list(inputs.values()), [measured or "a plain number" for measured in inputs.values()]
    if formula in _ALIKE:
        if any(powers(measured) != powers(given[0]) for measured in given):
            return f"Its inputs measure unlike things: {' and '.join(named)}."
        result = powers(given[0]) if _ALIKE[formula] else {}
    elif formula in _POWERS:
        result = {}
        for key, measured in inputs.items():
            for base, power in powers(measured).items():
                result[base] = result.get(base, 0) + power * _POWERS[formula].get(key, 1)
    else:
        return f"It needs a plain number, and is given {given[0]}." if powers(given[0]) else ""
    if {base: power for base, power in result.items() if power} == powers(unit):
        return ""
    declared = f"in {unit}" if unit else "a plain number"
    return f"The {formula} of {' and '.join(named)} cannot be {declared}. Correct its 'unit'."
