"""What was found, as data: a kind and its typed values. `Measures.say` words it, last, for one reader."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Figure:
    """A measure, or with `to` a range of it. `unit` is that of the value, and the one that an SI reader sees."""

    value: float
    unit: str = ""
    digits: int = 3
    to: float | None = None


@dataclass(frozen=True)
class Length(Figure):
    unit: str = "m"


@dataclass(frozen=True)
class Chainage(Length):
    """A place along the line, shown to a whole metre or foot."""


@dataclass(frozen=True)
class Pressure(Figure):
    """In Pa, and shown in kPa, MPa or psi."""

    unit: str = "Pa"


@dataclass(frozen=True)
class Force(Figure):
    """In N, and shown in kN or lbf."""

    unit: str = "N"


@dataclass(frozen=True)
class Share:
    """From 0 to 1, and shown as a percentage."""

    value: float


@dataclass(frozen=True)
class Count:
    value: float
    noun: str


@dataclass(frozen=True)
class Named:
    """An answer or other item of a pack. A screen shows the id that is typed, and a document its label."""

    id: str


@dataclass(frozen=True)
class ValueOf:
    """A value of one of a pack's items, which is shown as that item's values are."""

    id: str
    value: float


@dataclass(frozen=True, init=False)
class Finding:
    """`kind` is FILE.KEY of a sentence in knowledge/wording. The value `at`, if there is one, is its place."""

    kind: str
    pairs: tuple[tuple[str, "Value"], ...]

    def __init__(self, kind: str, /, **values: "Value") -> None:
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "pairs", tuple(values.items()))

    @property
    def values(self) -> Mapping[str, "Value"]:
        return dict(self.pairs)

    def __str__(self) -> str:
        """For a log or a traceback. A view has a reader, and calls `say`."""
        from .writing.display import Measures

        return Measures().say(self)


# A string is a name or a user's own words, and is shown as it stands. A tuple is shown as a list.
Value: TypeAlias = "str | float | Figure | Share | Count | Named | ValueOf | Finding | tuple[Value, ...]"


def first_few(values: Sequence[Value], most: int) -> tuple[Value, ...]:
    """At most so many, and a count of the rest."""
    if len(values) <= most:
        return tuple(values)
    return (*values[:most], Finding("formulas.more", count=len(values) - most))
