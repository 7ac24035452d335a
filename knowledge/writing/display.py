"""Numbers in words: in the user's units and currency, and no finer than they are known."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ..charts import Band, Chart, Line, Mark
from ..conditions import AllOf, Condition, Test
from ..evaluation.calculation import unit_of
from ..findings import Chainage, Count, Figure, Finding, Force, Named, Pressure, Share, Value, ValueOf
from ..formulas import Rows
from ..pack import Pack
from ..problems import listed
from ..reading.ranges import Between, last_number
from ..reading.typed import Typed, is_in_us_units
from ..reading.units import factor, us_unit
from ..reading.values import SIZE, Scale
from ..schema import Action
from .phrases import in_sentence
from .rounding import beside, converted_digits, digits_clear_of, rounded_towards, significant
from .sentences import BLANK, figure_in, wording_of

# A document is read by someone who has no borewise, so it shows no ids and no commands.
Medium = Literal["screen", "document"]
_HANDY = {"Pa": ("MPa", "kPa"), "N": ("kN",), "rad": ("deg",), "s": ("year", "day")}
# Below one of the first unit, US practice changes to the second: a wall is in inches, and a mud pump in gpm.
_SMALL_IN_US = {"m": "in", "m^3/s": "gpm", "m^2": "in^2", "Pa*s": "cP"}
_OPPOSITE = {"above": "at_most", "below": "at_least", "at_least": "below", "at_most": "above"}
_SEPARATORS = {"commas": ", ", "semicolons": "; ", "sentences": " "}
_SIGNS = {"percent": "%", "deg": "°"}


def figures(value: float, digits: int = 3) -> str:
    """To so many significant figures, with thousands parted and no exponent."""
    if not math.isfinite(value):
        return "unknown"
    rounded = significant(value, digits)
    if rounded and not 1e-6 <= abs(rounded) < 1e15:
        return f"{rounded:g}"
    return f"{rounded:,.9f}".rstrip("0").rstrip(".") if abs(rounded) < 1e4 else f"{rounded:,.0f}"


def percent(probability: float) -> str:
    if 0 < probability < 0.001:
        return "<0.1%"
    if 0.995 <= probability < 1:
        return ">99%"
    return f"{probability:.1%}" if 0 < probability < 0.0095 else f"{probability:.0%}"


def span(low: float, high: float) -> str:
    return f"{percent(low).rstrip('%').replace('<0.1', '0')}-{percent(high).replace('>99', '100')}"


def ranged(probability: float, low: float, high: float) -> str:
    return f"{percent(probability)} ({span(low, high)})"


def counted(number: float, noun: str) -> str:
    return f"{figures(number, 6)} {noun}{'' if number == 1 else 's'}"


@dataclass(frozen=True)
class Measures:
    units: Literal["si", "us"] = "si"
    currency: str = "USD"
    medium: Medium = "screen"

    def say(self, value: Value, how: str = "") -> str:
        """A finding, or one of its values, in words.

        `how` is a number's format, such as .1f; or for a list, its conjunction or one of _SEPARATORS.
        """
        match value:
            case str():
                return value
            case Finding():
                wording = wording_of(value.kind)
                return self.filled(f"{wording.says} {self.on_screen(wording.hint)}".rstrip(), value.values)
            case Figure():
                return percent(value.value) if how == "%" else self._figure(value, how)
            case Share():
                return percent(value.value)
            case Count():
                return counted(value.value, value.noun)
            case Named():
                return self.named(value.id)
            case ValueOf():
                return self.value(value.id, value.value)
            case tuple() if how in _SEPARATORS:
                return _SEPARATORS[how].join(map(self.say, value))
            case tuple():
                return listed(map(self.say, value), how or "and")
        return format(value, how) if how else f"{value:g}"

    def filled(self, sentence: str, values: Mapping[str, Value]) -> str:
        """With its blanks filled. Braces round anything else are the writer's own, and stay."""

        def fill(blank: re.Match[str]) -> str:
            name, how = blank["name"], blank["how"] or ""
            if not name:
                return self._figure(figure_in(blank))
            if name in values:
                return self.say(values[name], how)
            return self.named(name) if how == "name" else blank[0]

        return BLANK.sub(fill, sentence)

    def named(self, name: str) -> str:
        return name if self.medium == "screen" else name.replace("_", " ")

    def value(self, name: str, value: float) -> str:
        """With no pack to say what it is, a plain number."""
        return figures(value, 4)

    def on_screen(self, hint: str) -> str:
        """What to type next, which a document leaves out."""
        return hint if self.medium == "screen" else ""

    def _figure(self, figure: Figure, how: str = "") -> str:
        if figure.unit == "money":
            return self.money(figure.value, figure.digits)
        shown = self.unit(figure.unit)
        if isinstance(figure, Pressure | Force):
            is_large = isinstance(figure, Pressure) and abs(figure.value) >= 1e7
            shown = self.unit("MPa" if is_large else "kPa" if isinstance(figure, Pressure) else "kN")
        ends = [end / factor(shown, figure.unit) for end in (figure.value, figure.to) if end is not None]
        how = how or (".0f" if isinstance(figure, Chainage) else "")
        numbers = [format(end, f"z,{how}") if how else figures(end, figure.digits) for end in ends]
        return self._with_unit(" to ".join(numbers), shown)

    def _with_unit(self, number: str, unit: str) -> str:
        if unit in ("day", "hour", "year"):
            return f"{number} {unit}{'' if number == '1' else 's'}"
        return number + _SIGNS[unit] if unit in _SIGNS else f"{number} {self.spelt(unit)}".strip()

    def spelt(self, unit: str) -> str:
        """A screen shows a unit as it is typed, and a document as it is printed."""
        return unit if self.medium == "screen" else unit.replace("^2", "²").replace("^3", "³")

    def money(self, amount: float, digits: int = 3) -> str:
        return f"{self.currency} {figures(round(amount), digits)}"

    def unit(self, unit: str) -> str:
        return us_unit(unit) if self.units == "us" else unit

    def unit_for(self, scale: Scale) -> str:
        """A pack may quote an answer otherwise than its unit suggests, such as cohesion in psf."""
        return scale.us_unit if self.units == "us" else scale.unit

    def converted(self, value: float, unit: str) -> float:
        return value / factor(self.unit(unit), unit)

    def measure(self, value: float, unit: str, digits: int = 4, shown: str = "") -> str:
        if unit == "money":
            return self.money(value, digits)
        shown = shown or self.unit(unit)
        return self._with_unit(figures(value / factor(shown, unit), digits), shown)

    def beside(self, value: float, limit: float, unit: str) -> tuple[str, str]:
        """A result and its limit, with as many digits as tell them apart."""
        result, required = beside(self.converted(value, unit), self.converted(limit, unit))
        return self._with_unit(result, self.unit(unit)), self._with_unit(required, self.unit(unit))

    def size(self, action: Action, size: float) -> str:
        """A size of the pack's own is rounded to two figures in other units, and never so that it falls short."""
        unit = action.size_unit
        if self.unit(unit) == unit or size not in action.sizes:
            return self.measure(size, unit)
        is_ceiling = {"at_most": "size"} in action.sets.values()
        return self._with_unit(figures(rounded_towards(self.converted(size, unit), 2, not is_ceiling)), self.unit(unit))

    def title(self, action: Action, size: float | None) -> str:
        return self.filled(action.label, {"size": self.size(action, size) if size else "…"})

    def as_typed(self, value: float, scale: Scale) -> str:
        """Blank if nobody typed it, or if it is in units that this reader does not use."""
        if not isinstance(value, Typed):
            return ""
        in_us = is_in_us_units(last_number(value.text))
        if scale.us_unit == scale.unit and not isinstance(value, Between) and value.text.endswith(scale.unit):
            return self.measure(value, scale.unit, 9)
        # Pipe is sold in inches worldwide.
        is_familiar = (
            in_us in (None, self.units == "us") or scale.us_unit == scale.unit or (in_us and scale.kind == SIZE)
        )
        return self.spelt(value.text) if is_familiar else ""

    def result(self, value: float, si_unit: str) -> str:
        """A formula's result, in the unit that an engineer would quote."""
        if self.units == "us" and si_unit in _SMALL_IN_US and 0 < abs(value) < 1:
            return self.measure(value, si_unit, shown=_SMALL_IN_US[si_unit])
        for unit in _HANDY.get(si_unit, ()):
            if abs(value * factor(si_unit, unit)) >= 1 or unit == "deg":
                return self.measure(value * factor(si_unit, unit), unit)
        return self.measure(value, si_unit)

    def chart(self, chart: Chart) -> Chart:
        """In the user's units, which its labels then name."""
        x_unit, y_unit = self.unit(chart.x_unit), self.unit(chart.y_shown_in)
        across, up = 1 / factor(x_unit, chart.x_unit), 1 / factor(y_unit, chart.y_unit)
        return replace(
            chart,
            x_label=", ".join(filter(None, (chart.x_label, self.spelt(x_unit)))),
            y_label=", ".join(filter(None, (chart.y_label, self.spelt(y_unit)))),
            lines=tuple(Line(line.label, line.x * across, line.y * up) for line in chart.lines),
            bands=tuple(Band(band.label, band.x * across, band.low * up, band.high * up) for band in chart.bands),
            marks=tuple(Mark(mark.label, mark.start * across, mark.end * across) for mark in chart.marks),
        )


@dataclass(frozen=True, kw_only=True)
class Display(Measures):
    pack: Pack
    # The project's answers, which remember how they were typed.
    answers: Mapping[str, float | Rows] = field(default_factory=dict, compare=False, repr=False)

    def named(self, name: str) -> str:
        if self.medium == "screen" or name not in self.pack.scales:
            return super().named(name)
        return f"‘{in_sentence(self.pack.label(name))}’"

    def phrase(self, name: str) -> str:
        """Its label within a sentence. A screen adds the id that is typed."""
        return in_sentence(self.pack.label(name)) + self.on_screen(f" ({name})")

    def value(self, name: str, value: float | Rows | str, digits: int = 4) -> str:
        if isinstance(value, str | tuple):
            return value if isinstance(value, str) else counted(len(value), "row")
        scale = self.pack.scales.get(name)
        if scale and scale.type == "table" and math.isfinite(value):
            return "given"
        if scale and (scale.type in ("boolean", "choice") or not math.isfinite(value)):
            return scale.write(value).replace("_", " ")
        if name.endswith(".chance"):
            near = [limit for limit in self._limits(name) if limit != value and percent(limit) == percent(value)]
            return f"{figures(100 * value, digits_clear_of(value, near, 2))}%" if near else percent(value)
        if name in self.pack.attributes and (words := self._as_given(name, value)):
            return words
        unit, shown = unit_of(self.pack, name), self._unit_shown(name)
        ends = (value.low, value.high) if isinstance(value, Between) else (value,)
        return " to ".join(self.measure(end, unit, self._digits(name, end, digits), shown) for end in ends)

    def _as_given(self, name: str, value: float) -> str:
        """As it was typed, or else as it is sold. Blank if neither applies."""
        attribute, answer = self.pack.attributes[name], self.answers.get(name)
        if not isinstance(value, Typed) and isinstance(answer, Typed) and not isinstance(answer, Between):
            value = answer if answer == value else value
        return self.as_typed(value, attribute) or attribute.trade_name(value)

    def _unit_shown(self, name: str) -> str:
        attribute = self.pack.attributes.get(name)
        return self.unit_for(attribute) if attribute else self.unit(unit_of(self.pack, name))

    def _digits(self, name: str, value: float, most: int) -> int:
        """No more than the value has, unless it would then seem to lie on the wrong side of a limit."""
        per_unit = factor(self._unit_shown(name), unit_of(self.pack, name))
        usual = min(most, 3) if name in self.pack.quantities else converted_digits(value, per_unit, most)
        limits = (limit / per_unit for limit in self._limits(name))
        return digits_clear_of(value / per_unit, limits, usual) if math.isfinite(value) else usual

    def _limits(self, name: str) -> list[float]:
        return [self.pack.parameters[limit].value for limit in self.pack.limits.get(name, ())]

    def _limit_text(self, name: str, limit: float, value: float) -> str:
        if name.endswith(".chance"):
            return percent(limit)
        unit, shown, digits = unit_of(self.pack, name), self._unit_shown(name), 3
        if math.isfinite(value):
            per_unit = factor(shown, unit)
            seen = (value / per_unit, significant(value / per_unit, self._digits(name, value, 4)))
            digits = digits_clear_of(limit / per_unit, seen, digits)
        return self.measure(limit, unit, digits, shown)

    def wanted(self, test: Test, value: float = math.nan) -> str:
        """What a test asks. Its limit has enough digits to be told from the `value` that is shown beside it."""
        scale = self.pack.scales[test.name]
        if test.operator != "is":
            words = (_OPPOSITE[test.operator] if test.negated else test.operator).replace("_", " ")
            return f"{words} {self._limit_text(test.name, self.pack.parameters[test.operands[0]].value, value)}"
        if scale.type == "boolean":
            return "yes" if self.pack.matcher(test)(1.0) else "no"
        return ("not " if test.negated else "") + listed([choice.replace("_", " ") for choice in test.operands], "or")

    def condition_in_words(self, condition: Condition, nested: bool = False) -> str:
        """By labels, where `condition` is by ids."""
        if isinstance(condition, Test):
            attribute = self.pack.attributes.get(condition.name)
            label = (attribute.plain_label if attribute else "") or self.pack.label(condition.name)
            return f"‘{in_sentence(label)}’ is {self.wanted(condition)}"
        joined = (" and " if isinstance(condition, AllOf) else " or ").join(
            self.condition_in_words(part, True) for part in condition.parts
        )
        return f"({joined})" if nested else joined

    def condition(self, condition: Condition, nested: bool = False) -> str:
        if isinstance(condition, Test):
            if self.pack.scales[condition.name].type == "boolean":
                return ("not " if self.wanted(condition) == "no" else "") + condition.name
            return f"{condition.name} is {self.wanted(condition)}"
        joined = (" and " if isinstance(condition, AllOf) else " or ").join(
            self.condition(part, True) for part in condition.parts
        )
        return f"({joined})" if nested else joined or "always"
