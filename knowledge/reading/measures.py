"""Reads one number onto its scale. Where the text could mean two things, it names both and takes neither."""

import math
import re
from dataclasses import dataclass, replace
from typing import Protocol

from ..problems import BadValueError, quoted
from .dialect import Dialect
from .notation import Notation
from .numerals import RANGE, Numeral, parse_numeral, plainly, vagueness
from .units import factor, is_us

# The kinds of fault on which a reader of tables acts.
NO_UNIT, NOT_AN_AMOUNT = "no unit", "not an amount"
_PERCENT = ("%", "percent", "per cent", "pct")
_SLOPE = re.compile(r"(?:%|percent)(?: (?:pitch|slope|grade))?")
_MULTIPLES = {"K": 1e3, "THOUSAND": 1e3, "M": 1e6, "MM": 1e6, "MN": 1e6, "MLN": 1e6, "MILLION": 1e6, "BN": 1e9}


class AmbiguousError(BadValueError):
    """The text could mean either of two numbers."""


class BareNumberError(AmbiguousError):
    """The number names no unit, and could be in either system."""


class OutsideRangeError(BadValueError):
    """The text means one number, which the scale cannot take."""


class NumberScale(Protocol):
    """What reading a number needs of a scale."""

    @property
    def type(self) -> str: ...
    @property
    def unit(self) -> str: ...
    @property
    def us_unit(self) -> str: ...
    @property
    def range(self) -> tuple[float, float] | None: ...
    @property
    def notation(self) -> Notation: ...
    @property
    def ranges(self) -> str: ...
    def example_in(self, unit: str) -> str: ...


@dataclass(frozen=True)
class Reading:
    """One text on one scale. `heading_unit` is the unit of its column, if it has one."""

    scale: NumberScale
    text: str
    dialect: Dialect
    heading_unit: str = ""

    def value(self) -> float:
        numeral = self._amount() if self.scale.unit == "money" else self._measurement()
        if numeral.thousands is None:
            return self.possible(self._converted(numeral.number, numeral.unit), numeral.unit)
        return self._either_mark(numeral, numeral.thousands)

    def possible(self, value: float, unit: str = "") -> float:
        """`value`, if the scale can take it. Otherwise the range is given in the system of `unit`."""
        scale, (low, high) = self.scale, self._range
        if not low <= value <= high:
            shown = scale.us_unit if self._is_us(unit) else scale.unit
            low, high = (float(f"{end / factor(shown, scale.unit):.4g}") for end in (low, high))
            span = f"{low:,.12g} to {high:,.12g} {'' if shown == 'money' else shown}".strip()
            remedy = "Check the number and its unit"
            if self._is_share and 1 < value <= 100:
                remedy = f"If it is a percentage, write {value:g}% or {value / 100:g}"
            raise OutsideRangeError(
                "outside range", f"{quoted(self.text)} is outside the possible range, {span}", remedy
            )
        if scale.type == "count" and not value.is_integer():
            raise self._refusal("not whole", "is not a whole number")
        return value + 0.0

    @property
    def _range(self) -> tuple[float, float]:
        return self.scale.range or (-1e300, 1e300)

    @property
    def _is_share(self) -> bool:
        return not self.scale.unit and self.scale.type == "number" and self._range[1] <= 1

    def _is_us(self, unit: str) -> bool:
        if not unit or unit == "money":
            return self.dialect.bare in ("us", "either")
        return unit != self.scale.unit and not _SLOPE.fullmatch(unit) and is_us(unit)

    def _example(self) -> str:
        return self.scale.example_in(self.scale.us_unit if self._is_us(self.heading_unit) else self.scale.unit)

    def _refusal(self, kind: str, cause: str) -> BadValueError:
        if not (vague := vagueness(self.text)):
            return BadValueError(kind, f"{quoted(self.text)} {cause}", f"Write it like {self._example()}")
        cause = f"{quoted(self.text)} {vague}"
        if self.scale.ranges:
            return BadValueError(vague, cause, "Write one figure, or both ends as in 35 to 45, or unknown")
        if vague == RANGE:
            cause += ", which is taken only for a ground parameter whose scatter the pack declares"
        return BadValueError(vague, cause, "Write the one figure to work with, or unknown")

    def _amount(self) -> Numeral:
        signs = "|".join(map(re.escape, self.dialect.currency_signs))
        numeral = parse_numeral(re.sub(f"{signs}|[.,]-$", "", self.text.upper()))
        if numeral is None or numeral.station or numeral.unit not in ("", *_MULTIPLES):
            raise self._refusal(NOT_AN_AMOUNT, f"is not an amount in {self.dialect.currency}")
        multiple = _MULTIPLES.get(numeral.unit, 1)
        if numeral.thousands and multiple == 1 and (self.dialect.exact or self.dialect.decimal != numeral.mark):
            # Nobody writes money to the thousandth.
            return Numeral(numeral.thousands, "money")
        if numeral.thousands and multiple > 1 and not self.dialect.decimal and self.text.startswith(("$", "£")):
            return Numeral((numeral.number if numeral.mark == "." else numeral.thousands) * multiple, "money")
        thousands = numeral.thousands and numeral.thousands * multiple
        return replace(numeral, number=numeral.number * multiple, thousands=thousands, unit="money")

    def _measurement(self) -> Numeral:
        """The numeral, with a unit that the scale can take."""
        numeral = parse_numeral(self.text)
        if numeral is None or (numeral.station and self.scale.unit != "m"):
            raise self._refusal("not a number", "is not a number")
        unit = numeral.unit or self.heading_unit
        try:
            self._converted(1, unit or self.scale.unit)
        except ValueError as error:
            if vagueness(self.text) or re.match(r"[-+/\d]", unit):
                raise self._refusal("not a number", "is not a number") from None
            raise BadValueError("wrong unit", str(error), f"Write it like {self._example()}") from None
        if numeral.station:
            return replace(numeral, unit=self._station_unit(numeral, unit, *numeral.station))
        return replace(numeral, unit=unit or self._bare_unit(numeral.number))

    def _bare_unit(self, number: float) -> str:
        own, us, digits = self.scale.unit, self.scale.us_unit, self.text.lstrip("Øø⌀∅Φφ ")
        if own == "percent" and 0 < number <= 1 and not self.dialect.exact:
            both = f"{number:g}% or, as a share, {100 * number:g}%"
            raise AmbiguousError(
                "share or percentage",
                f"{quoted(self.text)} could mean {both}",
                "Write the one you mean, with its % sign",
            )
        if self.dialect.bare == "either" and own != us and number:
            both = f"{digits} {us} or {digits} {own}"
            raise BareNumberError(NO_UNIT, f"{quoted(self.text)} could mean {both}", "Write its unit")
        return us if self.dialect.bare == "us" else own

    def _station_unit(self, numeral: Numeral, unit: str, places: int, whole: int) -> str:
        """US stations are 100 ft apart, as in 12+50. Metric ones are 1 km apart, as in 1+250, or else 100 m."""
        in_feet, number = self._is_us(unit), plainly(numeral.number)
        if in_feet and (places == 2 or not numeral.number) and factor(unit or "ft", "ft") == 1:
            return "ft"
        if not in_feet and unit in ("", "m", "km") and (places == 3 or (unit == "m" and not whole)):
            return "m"
        if not numeral.number:
            return "m"
        both = f"{number} ft or {number} m"
        if unit and not in_feet:
            both = f"{number} m or {plainly(abs(numeral.number) + 900 * whole)} m"
        raise AmbiguousError("station", f"The station {quoted(self.text)} could mean {both}", "Write the one you mean")

    def _converted(self, number: float, unit: str) -> float:
        scale = self.scale
        if scale.notation.percent == "slope" and _SLOPE.fullmatch(unit.lower()):
            number, unit = math.atan(number / 100), "rad"
        elif unit.lower() in _PERCENT and (self._is_share or scale.notation.percent == "same"):
            number, unit = number / (100 if self._is_share else 1), scale.unit
        # Twelve figures, so that 2 ft and 24 in are the same number on either side of a threshold.
        return float(f"{number * factor(unit, scale.unit):.12g}")

    def _either_mark(self, numeral: Numeral, thousands: float) -> float:
        """For 3,200 or 3.200: the reading that the file's decimal mark gives, or the only one that can be meant."""
        small, large = (self._converted(number, numeral.unit) for number in (numeral.number, thousands))
        decimal = self.dialect.decimal or ("." if self._is_us(numeral.unit) and numeral.mark == "," else None)
        low, high = self._range
        if decimal in (".", ","):
            return self.possible(small if decimal == numeral.mark else large, numeral.unit)
        if (
            self.dialect.converted
            and numeral.mark == "."
            and numeral.unit == "m"
            and round(numeral.number * 1000) % 127 == 0
        ):
            # Five inches are 127 mm, and only their multiples come to exactly three decimals.
            return self.possible(small, numeral.unit)
        if not low <= small <= high or (self.scale.type == "count" and not small.is_integer()):
            return self.possible(large, numeral.unit)
        # A bore of 6.500 m is less likely to be very short than a little too long.
        near_miss = small < 10 * low and large < 2 * high
        if numeral.mark == "." and decimal is None and not (low <= large <= high or near_miss):
            return self.possible(small, numeral.unit)
        whole = f"{thousands:.12g}" + ("" if low <= large <= high else ", which is outside the possible range,")
        cause = f"could mean {whole} or {plainly(numeral.number)}"
        raise AmbiguousError("decimal mark", f"{quoted(self.text)} {cause}", "Write the one you mean")
