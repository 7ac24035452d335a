"""The judgement that the calculators need, from each shipped pack's reference.yaml."""

from functools import cache
from pathlib import Path

from ..defaults import DEFAULTS, Defaults
from ..reading.document import parse_yaml
from ..reading.units import si_factor
from ..schema import ReferenceTable


@cache
def reference(pack: str, table: str) -> dict[str, dict[str, float]]:
    """A reference table's rows, in SI base units."""
    found = _tables(pack)[table]
    factors = {column: si_factor(unit) for column, unit in found.units.items()}
    return {
        row: {column: float(f"{value * factors.get(column, 1):.15g}") for column, value in cells.items()}
        for row, cells in found.rows.items()
    }


def judgement(pack: str, table: str) -> dict[str, float]:
    """The numbers of a table that has the one row, `usual`."""
    return reference(pack, table)["usual"]


@cache
def _tables(pack: str) -> dict[str, ReferenceTable]:
    path = Path(__file__).parents[1] / pack / "reference.yaml"
    content = parse_yaml(path.read_text("utf-8"), str(path)).content
    entries = Defaults.model_validate(content.get(DEFAULTS, {})).fill(ReferenceTable, content["reference_tables"])
    return {table.id: table for table in map(ReferenceTable.model_validate, entries)}
