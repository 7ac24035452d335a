"""Unit conversion, through pint."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from ..problems import quoted

_SIGNS = {
    **dict.fromkeys(('"', "″", "”", "“", "''", "’’"), "in"),
    **dict.fromkeys(("'", "′", "’", "‘"), "ft"),
    **dict.fromkeys(("°", "º", "˚"), "deg"),
    "%": "percent",
}
# The trade's spellings, as pint's. Millipascals come first, since "mpa" alone is megapascals.
_RESPELT = [
    (re.compile(pattern, re.IGNORECASE), spelt)
    for pattern, spelt in (
        (r"\bmpa[ *.-]?s(?:ec)?\b", "cP"),
        (r"\bpa[.-]s\b", "Pa*s"),
        (r"(?<=\S) (?:o\.?d|dia(?:m(?:eter)?)?|long|deep|b\.?g\.?[sl])\.?$", ""),
        (r"^[\"″”]$", "in"),
        (r"^['′’]$", "ft"),
        (r"\b(bar|psi|kpa|mpa) ?\(g\)", r"\1"),
        (r"^k lb", "klb"),
        (r"^(k?)(?:ft[-. *]?lbf?s?|lbf?s?[-. *]?ft)$", r"ft*\1lbf"),
        (r"^(?:kip|klbf?)[-. ]?ft$|^ft[-. ]?(?:kip|klbf?)s?$", "ft*kip"),
        (r"^(k?)N[-.]?m$", r"\1N*m"),
        (r"\b(?:lin\.?|lineal|linear) ?(?=f|m)", ""),
        (r"\b([ls])\.([fg])\b", r"\1\2"),
        (r" per ", "/"),
        # A Western ³ and a Polish ł are one byte, and a file with no other accent could be either.
        (r"\b(m|cm|dm|ft|in|yd)ł", r"\g<1>3"),
        (r"\b(?:sq\.?|square) ?([a-z]+)", r"\g<1>2"),
        (r"\b(?:cu\.? |cubic )([a-z]+)", r"\g<1>3"),
        (r"/ ?\(?100 ?(?:ft\^?2|sq\.? ?ft|sf)\)?", "/csf"),
        (r"\bmetric ton(?:ne)?", "tonne"),
        (r"\b(?:us|short) ton", "short_ton"),
        (r"\blong ton", "long_ton"),
        (r"\bper cent\b", "percent"),
        (r"(?<=[a-z])([2-4])", r"^\1"),
    )
]
_FACTOR = r"[A-Za-z_]{1,12}(?:\^-?[1-4])?"
# pint evaluates arithmetic, so it is shown nothing but a short product of powers.
_UNIT = re.compile(rf"(?:1|{_FACTOR})(?: ?[*/ ] ?{_FACTOR}){{0,3}}")
_US_NAMES = frozenset(
    {"inch", "foot", "yard", "mile", "hundred_square_feet", "gallon", "barrel", "gpm", "bpm", "cfs", "fps"}
    | {"pound", "short_ton", "ppg", "pcf", "pound_force", "kip", "psi", "ksi", "psf", "ksf", "tsf"}
)
# Packs keep kg/m^3 and Pa for drilling mud. An attribute that is quoted otherwise says so among its synonyms.
CUSTOMARY = {
    "mm": "in",
    "cm": "in",
    "m": "ft",
    "km": "mile",
    "m^2": "ft^2",
    "m^3": "yd^3",
    "L": "gal",
    "1/km": "1/mile",
    "1/m^2": "1/ft^2",
    "m/s": "ft/s",
    "m/min": "ft/min",
    "m/h": "ft/h",
    "m/hour": "ft/hour",
    "m/day": "ft/day",
    "m/yr": "ft/yr",
    "mm/yr": "in/yr",
    "m^3/s": "cfs",
    "L/min": "gpm",
    "kg": "lb",
    "tonne": "short_ton",
    "kg/m": "lb/ft",
    "kg/m^3": "lb/gal",
    "N": "lbf",
    "kN": "lbf",
    "MN": "kip",
    "N/m": "lbf/ft",
    "kN/m": "lbf/ft",
    "N*m": "ft*lbf",
    "kN*m": "ft*lbf",
    "N*m^2": "lbf*ft^2",
    "kN*m^2": "kip*ft^2",
    "N/m^2": "psf",
    "kN/m^2": "psf",
    "N/m^3": "pcf",
    "kN/m^3": "pcf",
    "Pa": "lb/100ft^2",
    "kPa": "psi",
    "MPa": "psi",
    "GPa": "ksi",
    "bar": "psi",
    "Pa/m": "psi/ft",
    "kPa/m": "psi/ft",
    "kJ/m^2": "ft*lbf/ft^2",
    "money/m": "money/ft",
    "money/m^2": "money/ft^2",
    "money/m^3": "money/yd^3",
}


def us_unit(unit: str) -> str:
    """The unit in which US practice quotes this one. It is the same where both systems share it."""
    return CUSTOMARY.get(unit, unit)


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(str(Path(__file__).with_name("units.txt")))


@cache
def _parse(unit: str) -> Any:
    import pint

    spelt = _SIGNS.get(unit, unit).rstrip(".").replace("**", "^").translate(str.maketrans("²³·⋅", "23**"))
    for pattern, replacement in _RESPELT:
        spelt = pattern.sub(replacement, spelt)
    if re.search(r"\btons?\b", spelt, re.IGNORECASE):
        raise ValueError(f"{quoted(unit)} could be short tons of 2,000 lb or tonnes of 1,000 kg, so say which")
    if not spelt or _UNIT.fullmatch(spelt):
        for spelling in (spelt, spelt.lower()):
            try:
                return _registry().Quantity(1.0, _registry().parse_units(spelling))
            except (pint.PintError, ValueError):
                continue
    raise ValueError(f"{quoted(unit)} is not a unit that borewise knows")


@cache
def factor(unit: str, to: str) -> float:
    """How many of `to` make one `unit`."""
    if unit == to:
        return 1.0
    given, wanted = _parse(unit), _parse(to)
    if given.dimensionality != wanted.dimensionality and given.dimensionality["[time]"] == 0:
        # The trade names a force by the mass that weighs as much: pounds of pull, pcf of soil, lb/100ft² of mud.
        given = given * _parse("kgf/kg") if given.dimensionality["[mass]"] == 1 else given
    if given.dimensionality != wanted.dimensionality or not (unit and to):
        raise ValueError(f"{quoted(unit)} cannot be converted to {to or 'a plain number'}")
    return float(given.to(wanted.units).magnitude)


@cache
def si_factor(unit: str) -> float:
    """How many SI base units make one `unit`."""
    return 1.0 if unit in ("", "m", "money") else float(_parse(unit).to_root_units().magnitude)


@cache
def is_us(unit: str) -> bool:
    return bool(unit) and unit not in CUSTOMARY and any(name in _US_NAMES for name, _ in _parse(unit).unit_items())


@cache
def dimension(unit: str) -> str:
    """The same for units that measure the same thing, such as mm and ft."""
    return str(_parse(unit).dimensionality)


def powers(unit: str) -> dict[str, float]:
    """Of each base dimension. An angle counts as a plain number."""
    return {base: float(power) for base, power in _parse(unit).dimensionality.items() if base != "[angle]"}
