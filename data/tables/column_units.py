"""The units that a table gives for whole columns: in headings, in a row of their own, or in titles and notes."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ...knowledge.problems import bad_value
from ...knowledge.reading.dialect import EXACT
from ...knowledge.reading.measures import OutsideRangeError
from ...knowledge.reading.notation import words_of
from ...knowledge.reading.units import si_factor
from ...knowledge.reading.values import Scale, is_unknown

_CURRENCY = re.compile(r"[A-Z]{3}|usd|eur|gbp|pln|cad|aud|\w{0,2}[$€£¥₹]\w{0,3}|zł|Kč|kr")
_NAMES_THE_ROW = re.compile(r"(?i)\W*(?:units?(?: of measure\w*)?|uom)\W*")
_THOUSANDS = re.compile(r"(?i)\b(?:thousands?|millions?)\b|[$€£] ?(?:[km]|['’]?000s?)\b|\bk ?(?:[$€£]|usd|eur|gbp)")
# CAD is left out, since in a title it is more often a drawing.
_NAMED_CURRENCY = re.compile(
    r"\b(?:USD|EUR|GBP|PLN|AUD|NZD|CHF|SEK|NOK|DKK|CZK|INR|ZAR|BRL|MXN|[Ee]uros?|sterling)\b|(?<=\bin )CAD\b|[€£¥₹]|zł"
)
_CURRENCY_WORDS = {"euro": "EUR", "sterling": "GBP"}
_US_WORDS = re.compile(
    r"(?i)(?<![^\W\d_])(?:feet|footage|ft|lf|inch(?:es)?|imperial|us (?:units|customary))(?![^\W\d_])|[(\[]in\.?[)\]]"
)
_SI_WORDS = re.compile(r"(?i)\b(?:(?:milli|centi)?met(?:re|er)s|metric|si units|in mm?)\b|[(\[]mm?[)\]]")
_MULTIPLE = r"(?:thousands|millions|(?:1,?|['’])?000s)"
_MULTIPLIES = re.compile(rf"(?i)\bin {_MULTIPLE}|{_MULTIPLE} of\b|[x×] ?1,?000\b")
_MULTIPLIES_ALL = re.compile(rf"(?i)\W*+(?:all )?(?:values|figures|numbers)?\W*(?:are )?in {_MULTIPLE}\W*")
# A bracket at the start, or round a number, is the mark of a footnote.
_STATED_UNIT = re.compile(r"(?i)\bin ([^\s\d,;()][^\s,;()]*)|(?<=.)[(\[]([^\d()\[\]][^()\[\]]*)[)\]]")


def is_unit(text: str) -> bool:
    try:
        return bool(text and si_factor(text))
    except ValueError:
        return False


def looks_like_currency(text: str) -> bool:
    return bool(_CURRENCY.fullmatch(text))


def unit_fault(unit: str, scale: Scale) -> str:
    """Why the scale cannot be given in this unit, if it cannot."""
    try:
        scale.read("0", EXACT, unit)
    except OutsideRangeError:
        pass
    except ValueError as error:
        return bad_value(error).cause
    return ""


def speaks_of_us_units(text: str) -> bool:
    return bool(_US_WORDS.search(text))


def speaks_of_si_units(text: str) -> bool:
    return bool(_SI_WORDS.search(text))


def mentions(remark: str, heading: str) -> bool:
    ours, said = ({word.rstrip("s") for word in words_of(text) if len(word) > 1} for text in (heading, remark))
    return bool((ours & said) - {"in", "of", "the", "and", "at", "to", "for", "on", "by"})


def multiplies(remark: str, heading: str) -> bool:
    """Whether a title or note gives this column in thousands or millions, by its name, its unit or as one of all."""
    return bool(_MULTIPLIES_ALL.fullmatch(remark) or (_MULTIPLIES.search(remark) and mentions(remark, heading)))


def units_stated(remark: str) -> Iterator[tuple[str, str]]:
    """Each unit that a title or note states, after the words that lead up to it: "Depths" and "m" of "Depths in m"."""
    start = 0
    for found in _STATED_UNIT.finditer(remark[:500]):
        if is_unit(unit := (found[1] or found[2]).strip(" .:")):
            yield remark[start : found.start()], unit
            start = found.end()


def speaks_of_thousands(text: str) -> bool:
    return bool(_THOUSANDS.search(text))


def currencies_in(text: str) -> list[str]:
    return [_CURRENCY_WORDS.get(found.lower().rstrip("s"), found) for found in _NAMED_CURRENCY.findall(text)]


def units_in(row: Sequence[str], header: Sequence[str], scales: Mapping[int, Scale | None]) -> dict[int, str]:
    """By column, if this is a row of units; else nothing. `scales` has each known column, with None for one of text.

    One sure unit makes it such a row, so that an unknown unit beside it is refused and not dropped.
    """
    units, sure = {}, False
    for at, scale in scales.items():
        text = row[at].strip()
        unit = text[1:-1].strip() if text[:1] + text[-1:] in ("()", "[]") else text
        if _NAMES_THE_ROW.fullmatch(text):
            sure = True
        elif is_unknown(unit) or text == header[at]:
            continue
        elif re.match(r"[-+.,$€£]?\d", unit) and not is_unit(unit) and not re.fullmatch(r"\$?'?000s?", unit):
            return {}
        elif scale and scale.type == "number":
            units[at] = unit
            sure |= is_unit(unit) or unit != text or (scale.unit == "money" and looks_like_currency(unit))
    return units if sure else {}


def looks_like_units(row: Sequence[str], scales: Mapping[int, Scale | None]) -> dict[int, str]:
    """Above a header, short words in lower case that stand only over measurements, such as `fath`."""
    units = {at: text for at, text in enumerate(row) if text}
    measured = {at for at, scale in scales.items() if scale and scale.unit}
    return (
        units
        if units.keys() <= measured and all(re.fullmatch(r"[a-z/]{1,8}\.?", text) for text in units.values())
        else {}
    )
