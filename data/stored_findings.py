"""A finding as a file holds it, such as {finding: log.pull_rose, measured: {force: 633000 N}}. Every part is text."""

import math
from typing import Any

from ..knowledge.findings import Chainage, Count, Figure, Finding, Force, Length, Named, Pressure, Share, Value, ValueOf
from ..knowledge.problems import quoted
from ..knowledge.reading.units import factor

_FIGURES = {kind.__name__.lower(): kind for kind in (Figure, Length, Chainage, Pressure, Force)}


def written_value(value: Value, digits: int = 6) -> Any:
    def number(amount: float) -> str:
        return f"{float(f'{amount:.{digits}g}'):.15g}"

    match value:
        case str():
            return value
        case Finding():
            return {"finding": value.kind, **{name: written_value(part, digits) for name, part in value.pairs}}
        case Figure():
            ends = " to ".join(number(end) for end in (value.value, value.to) if end is not None)
            shown = {} if value.digits == Figure.digits else {"digits": str(value.digits)}
            return {type(value).__name__.lower(): f"{ends} {value.unit}".strip(), **shown}
        case Share():
            return {"share": number(value.value)}
        case Count():
            return {"count": f"{number(value.value)} {value.noun}"}
        case Named():
            return {"name": value.id}
        case ValueOf():
            return {"of": value.id, "value": number(value.value)}
        case tuple():
            return [written_value(part, digits) for part in value]
    return {"number": number(value)}


def read_finding(written: object) -> Finding | str:
    """Raises ValueError."""
    found = written if isinstance(written, Finding) else _value(written)
    if not isinstance(found, Finding | str):
        raise ValueError(f"{quoted(written)} is not a finding")
    return found


def _value(written: object) -> Value:
    match written:
        case str():
            return written
        case list():
            return tuple(map(_value, written))
        case {"finding": str(kind), **values}:
            return Finding(kind, **{str(name): _value(part) for name, part in values.items()})
        case {"number": str(number)}:
            return _number(number)
        case {"share": str(number)}:
            return Share(_number(number))
        case {"count": str(counted)}:
            number, _, noun = counted.partition(" ")
            return Count(_number(number), noun)
        case {"name": str(name)}:
            return Named(name)
        case {"of": str(name), "value": str(number)}:
            return ValueOf(name, _number(number))
        case dict() if key := next((key for key in written if key in _FIGURES), None):
            return _figure(_FIGURES[key], str(written[key]), int(str(written.get("digits", Figure.digits))))
    raise ValueError(f"{quoted(written)} is not a value of a finding")


def _figure(kind: type[Figure], text: str, digits: int) -> Figure:
    low, _, rest = text.partition(" ")
    high, _, unit = rest[3:].partition(" ") if rest.startswith("to ") else ("", "", rest)
    ends = [_number(end) for end in (low, high) if end]
    is_nowhere = kind is Chainage and not all(map(math.isfinite, ends))
    if not low or is_nowhere or not 0 < digits < 18:
        raise ValueError(f"{quoted(text)} is not a {kind.__name__.lower()}")
    if kind is not Figure:
        factor(unit, kind.unit)
    return kind(ends[0], unit, digits, ends[1] if high else None)


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise ValueError(f"{quoted(text)} is not a number") from None
