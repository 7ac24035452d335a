"""The borings in a project's table of layers: those that it holds already, and the rows for new ones."""

import hashlib
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ...knowledge.formulas import Rows
from ...knowledge.reading.descriptions import Vocabulary
from ...knowledge.reading.numerals import plainly
from ...knowledge.reading.units import factor
from ...knowledge.reading.values import is_unknown
from ...knowledge.schema import Attribute
from ...knowledge.writing.display import Measures
from ..evidence import STAMP, Imported
from ..projects.editing import as_written, table_row
from ..projects.project import Project, Units, write
from ..projects.rows import Row, column_names, read_row
from .holes import HEADER, NAN, UNITS, Hole, Stratum

# A boring's place is not in its digest, since it follows the line.
_NOT_IN_DIGEST = ("boring", "chainage", "offset", STAMP)
_LONGEST_DESCRIPTION = 70


class Summary(NamedTuple):
    """In metres, and NaN where it is not known."""

    name: str
    chainage: float
    offset: float
    ground_level: float
    depth: float
    water_strike: float
    soils: tuple[str, ...]


@dataclass(eq=False)
class Boring:
    hole: Hole
    # As the project file holds them.
    rows: list[dict[str, str]]
    made: Literal["imported", "edited", "typed"] = "imported"
    # Of its rows as they were imported. It is blank if they were typed, or imported by an earlier release.
    stamp: str = ""
    # Of its rows as they stand.
    digest: str = ""
    # A boring that the user typed or edited is written back as it stands, with its comments.
    own_rows: list[Any] = field(default_factory=list)
    is_named: bool = True

    @property
    def is_own(self) -> bool:
        return self.made != "imported"

    @property
    def is_boring(self) -> bool:
        """Level layers that were typed with no name may be only a guess."""
        return self.is_named or self.hole.is_placed or not self.is_own

    def move(self, chainage: float, table: Attribute, vocabulary: Vocabulary, units: Units) -> None:
        self.hole.chainage, names = chainage, column_names(table)
        for row in self.own_rows:
            for key in [key for key in row if names.get(key) == "chainage"]:
                del row[key]
        for row in self.own_rows[:1]:
            row["chainage"] = _length("chainage", chainage, vocabulary, units)

    def summary(self) -> Summary:
        hole, soils = self.hole, tuple(dict.fromkeys(row["soil"] for row in self.rows))
        lengths = (hole.chainage, hole.offset, hole.ground_level, hole.depth, hole.water_strike)
        chainage, offset, level, depth, water = (round(length, 3) + 0.0 for length in lengths)
        return Summary(hole.name, chainage, offset, level, depth, water, soils)

    def written(self, vocabulary: Vocabulary, units: Units) -> list[dict[str, str]]:
        """A row a line. What is true of the whole boring stands on its first."""
        if self.own_rows:
            return self.own_rows
        hole, columns = self.hole, vocabulary.columns
        name = {"boring": hole.name} if "boring" in columns else {}
        # An offset means nothing without a chainage.
        keys = [key for key in HEADER if key in columns and (hole.is_placed or key != "offset")]
        header = {
            key: _length(key, value, vocabulary, units) for key in keys if not math.isnan(value := vars(hole)[key])
        }
        if not self.rows:
            return []
        first, *others = (name | row for row in self.rows)
        stamp = {STAMP: f"{hole.file} {self.stamp}"} if self.stamp and STAMP in columns else {}
        return [table_row(row) for row in (name | header | first | stamp, *others)]


def held_borings(project: Project, table: str) -> list[Boring]:
    """A row that names no boring goes on from the one above, unless it gives another chainage."""
    answer, evidence = project.answers.get(table), project.evidence.get(table)
    stored: Rows = answer if isinstance(answer, tuple) else ()
    groups: dict[object, list[int]] = {}
    key: object = None
    for at, cells in enumerate(map(dict, stored)):
        if "boring" in cells:
            key = cells["boring"]
        elif "chainage" in cells and (key is None or cells["chainage"] != dict(stored[groups[key][0]]).get("chainage")):
            key = cells["chainage"]
        groups.setdefault(key, []).append(at)
    texts: Any = write(project.pack, table, stored, project.units)
    borings = [_held([stored[at] for at in rows], [texts[at] for at in rows]) for rows in groups.values()]
    # Earlier releases stamped nothing, and marked only the table as a whole.
    is_stamped = any(boring.stamp for boring in borings)
    named = evidence.hole if isinstance(evidence, Imported) else ""
    for boring in borings:
        if not isinstance(evidence, Imported) or (is_stamped and not boring.stamp):
            boring.made = "typed"
        elif boring.stamp not in ("", boring.digest):
            boring.made = "edited"
        if not boring.is_named:
            name = _unnamed(boring, project) if boring.is_own or boring.hole.is_placed else named
            boring.hole.name = boring.hole.logged_as = name or "Earlier"
    if any(boring.is_own for boring in borings) and isinstance(written := as_written(project, table), list):
        for boring, rows in zip(borings, groups.values(), strict=True):
            boring.own_rows = [written[at] for at in rows] if boring.is_own else []
    return borings


def _unnamed(boring: Boring, project: Project) -> str:
    where = Measures(project.units).measure(boring.hole.chainage, "m", 7) if boring.hole.is_placed else ""
    return f"The boring at {where}" if where else "The level layers"


def _held(stored: Sequence[Row], texts: Sequence[dict[str, str]]) -> Boring:
    whole: dict[str, Any] = {key: cell for row in reversed(stored) for key, cell in row}
    file, _, stamp = whole.get(STAMP, "").rpartition(" ")
    hole = Hole(whole.get("boring", ""), file, **{key: whole[key] for key in HEADER if key in whole})
    cells: Any
    for cells, written in zip(map(dict, stored), texts, strict=True):
        words = f"{cells.get('consistency', '')} {cells['soil']}".replace("_", " ").strip()
        if tests := ", ".join(f"{name} {written[name]}" for name in UNITS if name in written):
            words = f"{words} ({tests})"
        hole.strata.append(Stratum(cells.get("top", NAN), cells.get("bottom", NAN), words, soil=cells["soil"]))
    rows = [{key: text for key, text in row.items() if key not in ("boring", STAMP, *HEADER)} for row in texts]
    return Boring(hole, rows, stamp=stamp, digest=_digest(stored), is_named="boring" in whole)


def _digest(rows: Iterable[Row]) -> str:
    """Of values and not of their spelling, so that the same log in other units is no edit."""
    cells = [
        [
            (key, cell if isinstance(cell, str) else f"{cell + 0.0:.7g}")
            for key, cell in sorted(row)
            if key not in _NOT_IN_DIGEST
        ]
        for row in rows
    ]
    return hashlib.sha256(repr(cells).encode()).hexdigest()[:6]


def new_boring(hole: Hole, layers: Sequence[Stratum], table: Attribute, vocabulary: Vocabulary, units: Units) -> Boring:
    columns, rows = vocabulary.columns, []
    for layer in layers:
        # In a pack that has no word for an unknown soil, it leaves a gap.
        if not (soil := layer.soil or columns["soil"].if_unknown):
            continue
        row = {end: _length(end, vars(layer)[end], vocabulary, units) for end in ("top", "bottom")} | {"soil": soil}
        if layer.consistency:
            row["consistency"] = layer.consistency
        for name in filter(layer.values.__contains__, columns):
            row[name] = _figure(name, layer.values[name], vocabulary, units)
        description = _shortened(layer.description)
        # A blank consistency would be looked up in the description, where it may be that of a lesser soil.
        is_safe = layer.consistency or not vocabulary.consistency(description)
        if "description" in columns and is_safe and not is_unknown(description) and description.lower() != soil:
            row["description"] = description
        rows.append(row)
    boring = Boring(hole, rows)
    boring.stamp = boring.digest = _digest(read_row(table, row) for row in boring.written(vocabulary, units))
    return boring


def _length(column: str, metres: float, vocabulary: Vocabulary, units: Units) -> str:
    return _figure(column, metres / factor(vocabulary.columns[column].unit, "m"), vocabulary, units, fine=False)


def _figure(column: str, value: float, vocabulary: Vocabulary, units: Units, fine: bool = True) -> str:
    """To two decimals, or if `fine` and small to three; unless that would take it outside the column's range."""
    scale = vocabulary.columns[column]
    unit = scale.us_unit if units == "us" else scale.unit
    shown = value / factor(unit, scale.unit)
    rounded = round(shown, 3 if fine and shown < 1 else 2) + 0.0
    low, high = scale.range or (-math.inf, math.inf)
    fits = low <= rounded * factor(unit, scale.unit) <= high
    return f"{plainly(rounded)} {unit}".strip() if fits else scale.write(value)


def _shortened(description: str) -> str:
    text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", description).split())
    if len(text) <= _LONGEST_DESCRIPTION:
        return text
    return text[:_LONGEST_DESCRIPTION].rsplit(" ", 1)[0].rstrip(".,") + "..."
