"""Plain arithmetic, for any pack."""

from typing import Annotated

import numpy as np

from ..formulas import Measure, Number, formula
from .measures import Plain

NotNegative = Annotated[Number, Measure("", 0)]
AboveZero = Annotated[Number, Measure("", 1e-300)]
Angle = Annotated[Number, Measure("rad")]


@formula("ratio", equation="numerator / denominator")
def ratio(numerator: Plain, denominator: AboveZero) -> Plain:
    """One number over another."""
    return numerator / denominator


@formula("product", equation="first × second × third × fourth")
def product(first: Plain, second: Plain, third: Plain = 1.0, fourth: Plain = 1.0) -> Plain:
    """Two to four numbers, multiplied."""
    return first * second * third * fourth


@formula("difference", equation="first − second")
def difference(first: Plain, second: Plain) -> Plain:
    """One number less another."""
    return first - second


@formula("log-ratio", equation="ln(numerator / denominator)")
def log_ratio(numerator: AboveZero, denominator: AboveZero = 1.0) -> Plain:
    """The natural logarithm of a ratio, as a driver that is zero at the threshold."""
    return np.log(numerator / denominator)


@formula("shifted-log-ratio", equation="ln((value + shift) / (centre + shift))")
def shifted_log_ratio(value: NotNegative, shift: AboveZero, centre: NotNegative = 0.0) -> Plain:
    """A logarithmic driver for an amount that may be zero."""
    return np.log((value + shift) / (centre + shift))


@formula("sum", equation="first + second + third + fourth")
def total(first: Plain, second: Plain = 0.0, third: Plain = 0.0, fourth: Plain = 0.0) -> Plain:
    """Up to four numbers, added."""
    return first + second + third + fourth


@formula("power", equation="base ^ exponent")
def power(base: Plain, exponent: Plain) -> Plain:
    """A number raised to a power."""
    return np.float_power(base, exponent)


@formula("square-root", equation="√value")
def square_root(value: NotNegative) -> Plain:
    """A number's square root."""
    return np.sqrt(value)


@formula("exponential", equation="e ^ value")
def exponential(value: Plain) -> Plain:
    """The inverse of the natural logarithm."""
    return np.exp(value)


@formula("sine", equation="sin(angle)")
def sine(angle: Angle) -> Plain:
    """An angle's sine."""
    return np.sin(angle)


@formula("cosine", equation="cos(angle)")
def cosine(angle: Angle) -> Plain:
    """An angle's cosine."""
    return np.cos(angle)


@formula("tangent", equation="tan(angle)")
def tangent(angle: Angle) -> Plain:
    """An angle's tangent."""
    return np.where(np.abs(np.cos(angle)) < 1e-9, np.nan, np.tan(angle))[()]


@formula("arctangent", equation="atan(value)")
def arctangent(value: Plain) -> Angle:
    """The angle of a gradient."""
    return np.arctan(value)


@formula("least", equation="min(first, second)")
def least(first: Plain, second: Plain) -> Plain:
    """The lesser of two numbers."""
    return np.minimum(first, second)


@formula("greatest", equation="max(first, second)")
def greatest(first: Plain, second: Plain) -> Plain:
    """The greater of two numbers."""
    return np.maximum(first, second)


@formula("excess", equation="max(first − second, 0)")
def excess(first: Plain, second: Plain) -> Plain:
    """How far one number is above another."""
    return np.maximum(first - second, 0)


@formula("same-as", equation="the value")
def same_as(value: Plain) -> Plain:
    """A value as it stands, for a quantity that an answer may replace or a floor may raise."""
    return value


@formula("as-known", equation="the value, if it is known", on_columns=False)
def as_known(value: Annotated[float, Measure()]) -> Plain:
    """A value that is never filled: where it is not known, it does not apply."""
    return value


@formula("share-of-least", equation="load / the lesser of two limits, of those that are known", on_columns=False)
def share_of_least(
    load: Annotated[float, Measure()],
    first: Annotated[float | None, Measure()] = None,
    second: Annotated[float | None, Measure()] = None,
) -> Annotated[float | None, Measure()]:
    """A load against whichever limit it would reach first."""
    return max((load / limit for limit in (first, second) if limit), default=None)
