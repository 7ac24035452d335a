"""A number that remembers how it was typed, so that it can be shown and saved in the same words."""

import re
from contextlib import suppress
from typing import Self

from .numerals import parse_numeral
from .units import is_us

# People do not type so many figures. A program that converted the number wrote them.
_MACHINE_WRITTEN = re.compile(r"\d\.\d{6}|\de[-+]\d")


class Typed(float):
    """`text` names its unit, or is a trade name such as X60. Arithmetic gives a plain float, so it cannot go stale."""

    text: str

    def __new__(cls, value: float, text: str) -> Self:
        typed = super().__new__(cls, value)
        typed.text = text
        return typed

    def __getnewargs__(self) -> tuple[float, str]:  # type: ignore[override]
        return float(self), self.text


def is_machine_written(text: str) -> bool:
    return bool(_MACHINE_WRITTEN.search(text))


def is_in_us_units(text: str) -> bool | None:
    """None if it names no unit."""
    numeral = parse_numeral(text)
    with suppress(ValueError):
        return is_us(numeral.unit) if numeral and numeral.unit else None
    return None
