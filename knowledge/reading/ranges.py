"""A ground parameter that is given as a range, such as 35-45 or 20 to 30 MPa."""

import math
import re
from collections.abc import Callable
from typing import Self

from ..problems import BadValueError, quoted
from .numerals import parse_numeral
from .typed import Typed

# Each end has a digit of its own, and the minus of an exponent parts nothing.
_FROM_TO = re.compile(
    r"(?:from )?(?P<low>[-+−]?[.,]?\d.*?)(?<!\d[eE]) ?(?:[-–—−~]|to|\.{2,3}|…) ?(?P<high>[-+−]?[.,]?\d.*)",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r"between (?P<low>.+?) and (?P<high>.+)", re.IGNORECASE)
_EITHER_WAY = re.compile(r"(?P<middle>.+?) ?(?:±|\+/?-) ?(?P<margin>[.,]?\d.*)")
_LONGEST = 100


class Between(Typed):
    """A number that stands at the middle of a range, and remembers the range."""

    low: float
    high: float

    def __new__(cls, middle: float, low: float, high: float, text: str) -> Self:
        between = super().__new__(cls, middle, text)
        between.low, between.high = low, high
        return between

    def __getnewargs__(self) -> tuple[float, float, float, str]:  # type: ignore[override]
        return float(self), self.low, self.high, self.text

    def __repr__(self) -> str:
        return f"Between({self.low!r}, {self.high!r})"

    def __str__(self) -> str:
        return self.text


def ends_of(value: object) -> tuple[float, float, float]:
    """The middle, the low end and the high end. They are unknown for anything but a range."""
    return (value, value.low, value.high) if isinstance(value, Between) else (math.nan, math.nan, math.nan)


def scaled(value: float, factor: float) -> float:
    """The same value in another unit. A range stays one, and what was typed is remembered."""
    if isinstance(value, Between):
        return Between(value * factor, value.low * factor, value.high * factor, value.text)
    return Typed(value * factor, value.text) if isinstance(value, Typed) else value * factor


def middle_of(low: float, high: float, by_factors: bool) -> float:
    """The middle of Q from 0.1 to 10 is 1."""
    return float(f"{math.sqrt(low * high) if by_factors and low > 0 else (low + high) / 2:.12g}")


def last_number(text: str) -> str:
    """Of a range, the part that carries the unit. Any other text comes back whole."""
    if len(text) < _LONGEST and (found := _BETWEEN.fullmatch(text) or _FROM_TO.fullmatch(text)):
        whole = parse_numeral(text)
        # 1-1/2 in and 5'-6" are single numbers.
        if whole is None or re.search(r"\d", re.sub(r"\^?[23]\b(?<=[a-z^][23])", "", whole.unit)):
            return _with_shared_unit(found["low"], found["high"])[1]
    if len(text) < _LONGEST and (found := _EITHER_WAY.fullmatch(text)):
        return _with_shared_unit(found["middle"], found["margin"])[0]
    return text


def read_ends(text: str, read: Callable[[str], float]) -> tuple[float, float] | None:
    """The two ends, or None if the text is not written as a range. Raises ValueError."""
    if len(text) >= _LONGEST:
        return None
    if found := _EITHER_WAY.fullmatch(text):
        if found["margin"].endswith("%"):
            raise BadValueError(
                "share or points",
                f"{quoted(text)} could mean a share of the value, or so many points",
                "Write its two ends",
            )
        middle, margin = _with_shared_unit(found["middle"], found["margin"])
        centre, reach = read(middle), read(margin)
        return float(f"{centre - reach:.12g}"), float(f"{centre + reach:.12g}")
    if not (found := _BETWEEN.fullmatch(text) or _FROM_TO.fullmatch(text)):
        return None
    low, high = map(read, _with_shared_unit(found["low"], found["high"]))
    if low > high:
        raise BadValueError("reversed range", f"{quoted(text)} runs from high to low", "Write the lower end first")
    return low, high


def _with_shared_unit(first: str, second: str) -> tuple[str, str]:
    """In 20-30 MPa, the 20 is in MPa too."""
    one, other = parse_numeral(first), parse_numeral(second)
    if one and other and bool(one.unit) != bool(other.unit):
        return (first, f"{second} {one.unit}") if one.unit else (f"{first} {other.unit}", second)
    return first, second
