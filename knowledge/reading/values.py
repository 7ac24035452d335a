"""Values as people type them, and as the evaluators hold them.

Every value is held as a float: yes is 1, no is 0, a choice is its position, and a number is in its own unit.
"""

import math
import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, InstanceOf

from ..arrays import UNKNOWN
from ..problems import BadValueError, did_you_mean, listed, quoted
from .dialect import EXACT, PLAIN, Dialect
from .measures import Reading
from .notation import Notation
from .numerals import looks_grouped, parse_numeral, plainly
from .ranges import Between, middle_of, read_ends
from .typed import Typed, is_machine_written
from .units import dimension, factor, us_unit

LENGTH, SIZE = "[length]", "size"

_YES = {"yes", "y", "true", "1", "1.0", "✓", "✔", "☑", "ja", "tak", "oui", "sí", "sì", "sim", "wahr", "prawda", "vrai"}
_NO = {"no", "n", "false", "0", "0.0", "nein", "nee", "nie", "non", "não", "falsch", "fałsz", "faux"}
_UNKNOWN = {"", "?", "unknown", "not known", "don't know", "don’t know", "dont know", "null", "~", "-", "–", "—"}
_UNKNOWN |= {"n/a", "na", "n.a.", "n.a", "tbc", "tbd", "tba", "unk", "not sure"}
_REMARKED = re.compile(r"(yes|no)(?: [-–—]|[,;:]| ?\().+")
_DECIMAL_COMMA = re.compile(r"\d,(?!\d{3}\b)\d|\.\d+,\d")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def plain_letters(text: str) -> str:
    """Full-width forms as ordinary ones. Nothing else is folded, since 10² is not 102."""
    return text.translate(_FULL_WIDTH)


def is_unknown(text: str) -> bool:
    return text.strip().lower() in _UNKNOWN


class Scale(BaseModel):
    """The values that something can take."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    label: str = ""
    type: Literal["boolean", "choice", "number", "count", "table", "text"] = "number"
    choices: tuple[str, ...] = ()
    unit: str = ""
    range: tuple[float, float] | None = None
    # From the pack's synonyms. It changes how a value is typed, and nothing that a result rests on.
    notation: InstanceOf[Notation] = Field(Notation(), repr=False, exclude=True)
    # From the pack's scatter: whether a range may be given, and how its middle is found.
    ranges: Literal["", "even", "by factors"] = Field("", repr=False, exclude=True)

    @property
    def headings(self) -> tuple[str, ...]:
        return self.notation.headings

    @property
    def us_unit(self) -> str:
        return self.notation.us_unit or us_unit(self.unit)

    @property
    def kind(self) -> str:
        """The same for like values. Pipe is sold in inches worldwide, so a size is not like a length."""
        return SIZE if self.unit == "mm" else dimension(self.unit)

    def read(self, text: str, dialect: Dialect = EXACT, unit: str = "") -> float:
        """The value of `text`; a bare number is in `unit`, or else as the dialect says. Raises ValueError.

        The default dialect is for text in packs. Pass PLAIN, or the file's own, for what a user typed.
        """
        text = " ".join(plain_letters(text).split())
        if is_unknown(text):
            return UNKNOWN
        if self.type == "boolean":
            return self._read_boolean(text)
        if self.type == "choice":
            return self._read_choice(text)
        return self._read_number(text, dialect, unit)

    def read_typed(self, text: str, dialect: Dialect) -> float:
        """As `read`, but a measure remembers its words, unless they would read otherwise in another file."""
        value, text = self.read(text, dialect), " ".join(plain_letters(text).split())
        if self.unit in ("", "money") or isinstance(value, Typed) or math.isnan(value) or is_machine_written(text):
            return value
        if self.notation.meaning(text) is not None:
            return Typed(value, text)
        numeral = parse_numeral(text)
        unit = numeral.unit if numeral and numeral.unit else self.us_unit if dialect.bare == "us" else self.unit
        spellings = [text] if numeral and numeral.unit else [f"{text} {unit}".replace(" percent", "%")]
        with suppress(ValueError):
            spellings.append(f"{plainly(float(f'{value / factor(unit, self.unit):.9g}'))} {unit}")
        # A decimal comma would be misread beside the points and thousands that borewise writes.
        plain = (words for words in spellings if not _DECIMAL_COMMA.search(words) and self._means(words, value))
        return next((Typed(value, words) for words in plain), value)

    def _means(self, text: str, value: float) -> bool:
        """Whether it does so whatever the units of the file that holds it."""
        try:
            return all(self.read(text, dialect) == value for dialect in (PLAIN, replace(PLAIN, bare="either")))
        except ValueError:
            return False

    def trade_name(self, value: float) -> str:
        """Such as X60, for a value that has one and is no round number in the scale's own unit."""
        return self.notation.names.get(value, "") if float(f"{value:.5g}") != value else ""

    def write_as_typed(self, value: float, units: Literal["si", "us"]) -> str:
        """For a file that people read: as it was typed or is sold, and else in the units in which it is round."""
        if isinstance(value, Typed) and self._means(value.text, float(f"{value:.12g}")):
            return value.text
        written = (self.write(value, units), self.write(value, "us" if units == "si" else "si"))
        rounder = (text for text in written if not is_machine_written(text))
        return self.trade_name(value) or next(rounder, written[0])

    def read_ratio(self, text: str, whole: float) -> float:
        """The value of a ratio such as SDR 11, where `whole` is the answer to `notation.ratio_of`."""
        ratio = self.notation.ratio(text)
        if ratio is None or not math.isfinite(whole):
            raise BadValueError("lone ratio", f"{quoted(text)} needs {self.notation.ratio_of}", "Give that too")
        if ratio <= 2:
            raise BadValueError("no bore", f"{quoted(text)} leaves no bore in the pipe", "Check the number")
        return Typed(Reading(self, text, PLAIN).possible(float(f"{whole / ratio:.12g}")), text.strip())

    def _read_boolean(self, text: str) -> float:
        word = text.lower()
        if word in _YES or word in _NO:
            return float(word in _YES)
        if (known := self.notation.meaning(text)) is not None:
            return known
        # A cross may be a tick, and a remark may take the answer back, so neither is taken for good news.
        found = _REMARKED.fullmatch(word)
        if meant := "yes" if word == "x" else found and found[1]:
            if getattr(self, "better", None) not in (None, meant):
                return float(meant == "yes")
            raise BadValueError("hedged", f"{quoted(text)} may not mean a plain {meant}", "Write yes, no or unknown")
        raise BadValueError("unknown word", f"{quoted(text)} is not yes or no", "Write yes, no or unknown")

    def _read_choice(self, text: str) -> float:
        spellings = [choice.lower() for choice in self.choices]
        if (wanted := re.sub("[ -]", "_", text.lower())) in spellings:
            return float(spellings.index(wanted))
        if (meant := self.notation.meaning(text)) is not None:
            return meant
        if self.notation.takes_prose and (find := self.notation.found_in_prose) and (meant := find(text)) is not None:
            return meant
        choose = f"Choose {listed(self.choices, 'or')}"
        if doubt := self.notation.doubt(text):
            raise BadValueError(doubt, f"{quoted(text)} {doubt}", choose)
        hint = f"{did_you_mean(text, self.choices)} {choose}".strip()
        raise BadValueError("unknown word", f"{quoted(text)} is not one of the choices", hint)

    def _read_number(self, text: str, dialect: Dialect, unit: str) -> float:
        notation = self.notation
        if (meant := notation.meaning(text)) is not None:
            return meant
        if notation.ratio_names and notation.ratio(text) is not None:
            return self.read_ratio(text, UNKNOWN)
        if text.lower() in ("none", "nil"):
            if self.range and self.range[0] > 0:
                return UNKNOWN
            raise BadValueError("none", f"{quoted(text)} could mean 0 or unknown", "Write the one you mean")
        if dialect.doubtful and not dialect.bare and self.kind in dialect.doubtful:
            dialect = replace(dialect, bare="either")
        if notation.vague and (doubt := notation.doubt(text)):
            example = self.example_in(self.us_unit if dialect.bare in ("us", "either") else self.unit)
            raise BadValueError(doubt, f"{quoted(text)} {doubt}", f"Write it like {example}")
        try:
            return Reading(self, text, dialect, unit).value()
        except ValueError:
            if self.ranges and (between := self._read_range(text, dialect, unit)) is not None:
                return between
            raise

    def _read_range(self, text: str, dialect: Dialect, unit: str) -> Between | None:
        """Its text is as it was typed, unless that would read otherwise in another file."""
        if (found := self._read_ends(text, dialect, unit)) is None:
            return None
        bare_unit = unit or (self.us_unit if dialect.bare == "us" else self.unit)
        elsewhere = (EXACT, PLAIN, replace(PLAIN, bare="either"))
        for written in (text, f"{text} {bare_unit}".replace(" percent", "%")):
            with suppress(ValueError):
                if all(self._read_ends(written, other) == found for other in elsewhere):
                    break
        else:
            written = f"{plainly(found[0])} to {plainly(found[1])} {self.unit}".strip()
        return Between(middle_of(*found, self.ranges == "by factors"), *found, written)

    def _read_ends(self, text: str, dialect: Dialect, unit: str = "") -> tuple[float, float] | None:
        unbounded = self.model_copy(update={"range": None}) if "±" in text or "+" in text else self
        found = read_ends(text, lambda end: Reading(unbounded, end, dialect, unit).value())
        if found:
            for end in found:
                Reading(self, text, dialect, unit).possible(end)
        return found

    def example_in(self, unit: str) -> str:
        if unit == "money":
            return "250000"
        low, high = self.range or (0, 100)
        number = float(f"{math.sqrt(max(low, high / 100, 0) * max(high, 0)) / factor(unit, self.unit):.1g}")
        return f"{round(number) if self.type == 'count' else number:.12g} {unit}".strip()

    def write(self, value: float, units: Literal["si", "us"] = "si") -> str:
        """The inverse of `read`. It keeps to the scale's own unit where the US one would not read back the same."""
        if isinstance(value, Between):
            return value.text
        if not math.isfinite(value):
            return "unknown" if math.isnan(value) else "not applicable"
        if self.type == "boolean":
            return "yes" if value else "no"
        if self.type == "choice":
            return self.choices[int(value)]
        if self.unit == "money":
            return f"{round(value, 2):.12g}"
        if units == "us" and self.us_unit != self.unit:
            text = f"{value / factor(self.us_unit, self.unit):.9g} {self.us_unit}"
            with suppress(ValueError):
                if self.read(text, PLAIN) == float(f"{value:.12g}"):
                    return text
        text = f"{value:.12g} {self.unit}".strip()
        if looks_grouped(f"{value:.12g}") and not self._reads_back(text, value):
            return f"{plainly(value)} {self.unit}".strip()
        return text

    def _reads_back(self, text: str, value: float) -> bool:
        try:
            return math.isclose(self.read(text, PLAIN), value)
        except ValueError:
            return False


BOOLEAN = Scale(type="boolean")
