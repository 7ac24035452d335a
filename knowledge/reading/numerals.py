"""Numbers as the trade writes them: with either decimal mark, as fractions, in feet and inches, or as stations."""
# ruff: noqa: RUF001

import math
import re
import unicodedata
from dataclasses import dataclass, replace

_DIGITS = r"(?:\d{1,3}(?:[ '’_]\d{3}(?!\d))+|\d|(?=[.,]\d))[\d.,]*"
_PLAIN = re.compile(r"\d+(?:\.\d+)?", re.ASCII)
_NUMBER = re.compile(rf"({_DIGITS})([eE][+-]?\d+)?(.*)", re.ASCII)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:([.,])\d{3})(?:\1\d{3})*")
_FRACTION = re.compile(r"(?:(\d+)(?: ?- ?| ))?(\d{1,2})/(\d{1,2})(?![\d/.,])(.*)", re.ASCII)
_FEET = re.compile(r"(\d+|\d{1,3},\d{3}) ?(?:ft\.?|feet|foot|['′’])(?: ?[-,] ?| ?)(\d.*)", re.ASCII | re.IGNORECASE)
_INCHES = re.compile(r"""in\.?|inch(?:es)?|["″”]|''|’’""", re.IGNORECASE)
_STATION = re.compile(r"(\d+) ?\+ ?((\d{2,3})(?:[.,]\d+)?)(?![\d.,])(.*)", re.ASCII)
_STATION_NAME = re.compile(r"^(?:sta(?:tion)?|ch(?:ainage)?|km|pk)\.? ?(?=-?\d+ ?\+)", re.IGNORECASE)
_DEGREES = re.compile(r"(\d{1,2}) ?° ?([0-5]?\d) ?['′’]", re.ASCII)
_UNIT_FIRST = re.compile(r"(s\.?g\.?) ?=? ?([\d.,]+)", re.IGNORECASE)
_VULGAR = re.compile("[¼-¾⅐-⅞]")
RANGE = "is a range"
_VAGUE = [
    (re.compile(pattern, re.IGNORECASE), cause)
    for pattern, cause in (
        (
            r"^(?:~|≈|±|(?:approx\w*|about|around|roughly|circa|ca?(?![$])|est\w*|say)\b)|±|\+/-|approx|\?$",
            "is an estimate",
        ),
        (r"^(?:[<>≤≥]|(?:up to|over|under|at least|at most|min\w*|max\w*)\b)|\+$|\b(?:max|minimum)\b", "is a limit"),
        (r"\d[^\d/]{0,8}?(?:[-–—]|\bto\b|\bor\b|\.\.) ?\D?\d(?!\d?/)", RANGE),
    )
]


@dataclass(frozen=True)
class Numeral:
    """`number` is the value with a lone mark as the decimal one, and `thousands` with it parting thousands."""

    number: float
    unit: str = ""
    thousands: float | None = None
    mark: str = ""
    # For a station: how many digits follow the plus sign, and those before it.
    station: tuple[int, int] | None = None

    def negated(self) -> "Numeral":
        return replace(self, number=-self.number, thousands=self.thousands and -self.thousands)


def parse_numeral(text: str) -> Numeral | None:
    """The number that `text` begins with. Whatever follows is taken for its unit."""
    if len(text) >= 100:
        return None
    # Most of a large table's cells are of this kind, which no other notation can claim.
    if _PLAIN.fullmatch(text) and not looks_grouped(text):
        return Numeral(float(text))
    text = _VULGAR.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    text = _STATION_NAME.sub("", " ".join(text.replace("⁄", "/").replace("−", "-").lstrip("Øø⌀∅Φφ").split()))
    text = re.sub(r"(?i)^o\.?d\.? ?(?=\d)", "", text)
    if found := _DEGREES.fullmatch(text):
        return Numeral(int(found[1]) + int(found[2]) / 60, "deg")
    if found := _UNIT_FIRST.fullmatch(text):
        text = f"{found[2]} {found[1]}"
    unsigned = text[1:] if text.startswith(("+", "-")) else text
    numeral = _station(unsigned) or _feet_and_inches(unsigned) or _fraction(unsigned) or _decimal(unsigned)
    return numeral.negated() if numeral and text.startswith("-") else numeral


def vagueness(text: str) -> str:
    """Why this is not one number, where it is a range, a limit or an estimate."""
    return next((cause for pattern, cause in _VAGUE if pattern.search(text[:100])), "")


def looks_grouped(digits: str) -> bool:
    return bool(_GROUPED.fullmatch(digits))


def plainly(number: float) -> str:
    """To twelve figures, and never so that its decimal point could be taken to part thousands."""
    digits = f"{number:.12g}"
    return digits + ("0" if looks_grouped(digits) else "")


def _unit(rest: str) -> str:
    return re.sub("^-(?=[A-Za-z])", "", rest).strip()


def _station(text: str) -> Numeral | None:
    if not (found := _STATION.fullmatch(text)):
        return None
    whole, places = int(found[1]), len(found[3])
    return Numeral(whole * 10**places + float(found[2].replace(",", ".")), _unit(found[4]), station=(places, whole))


def _feet_and_inches(text: str) -> Numeral | None:
    found = _FEET.fullmatch(text)
    inches = found and (_fraction(found[2]) or _decimal(found[2]))
    if not (found and inches and inches.number < 12 and _INCHES.fullmatch(inches.unit)):
        return None
    return Numeral(int(found[1].replace(",", "")) + inches.number / 12, "ft")


def _fraction(text: str) -> Numeral | None:
    if not (found := _FRACTION.fullmatch(text)):
        return None
    above, below = int(found[2]), int(found[3])
    # 12/15 is two sizes or a date, not a fraction that a rule or a gauge has.
    if below not in (2, 3, 4, 8, 16, 32, 64) or above >= below or math.gcd(above, below) > 1:
        return None
    return Numeral(int(found[1] or 0) + above / below, _unit(found[4]))


def _decimal(text: str) -> Numeral | None:
    if not (found := _NUMBER.fullmatch(text)):
        return None
    digits, exponent, unit = re.sub("['’_ ]", "", found[1]), found[2] or "", _unit(found[3])
    marks, ungrouped = re.findall("[.,]", digits), re.sub("[.,]", "", digits)
    if len(set(marks)) == 2:
        whole, _, part = digits.rpartition(marks[-1])
        grouped = looks_grouped(whole) and marks[-1] not in whole
        return Numeral(float(f"{whole.replace(marks[0], '')}.{part}{exponent}"), unit) if grouped else None
    if len(marks) > 1:
        return Numeral(float(ungrouped + exponent), unit) if looks_grouped(digits) else None
    number = float(digits.replace(",", ".") + exponent)
    if looks_grouped(digits) and not exponent:
        return Numeral(number, unit, float(ungrouped), marks[0])
    return Numeral(number, unit)
