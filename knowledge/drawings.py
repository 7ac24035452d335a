"""What a calculation hands over, in SI units. The views write it as JSON, as tables and as a DXF file."""

from dataclasses import dataclass

from .charts import Chart
from .findings import Finding, Value
from .formulas import Array


@dataclass(frozen=True, eq=False)
class Series:
    heading: str
    shown_in: str
    decimals: int
    values: Array


@dataclass(frozen=True, eq=False)
class Drawing:
    # By name, in order of chainage.
    stations: dict[str, Array]
    # For the crew, in the order of the work.
    schedule: tuple[Series, ...]
    plan: Chart


@dataclass(frozen=True)
class Words:
    heading: str
    values: tuple[Value, ...]


@dataclass(frozen=True, eq=False)
class Listing:
    """A table for a document. With no rows, only its notes are shown."""

    title: str
    columns: tuple[Series | Words, ...]
    notes: tuple[Finding, ...] = ()
