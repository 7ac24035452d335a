"""Borings from a CSV or XLSX table: a log with a stratum a row, or a table of positions with a hole a row."""

import math
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from ...knowledge.formulas import Array
from ...knowledge.problems import listed, quoted, refusal
from ...knowledge.reading.descriptions import Vocabulary, plain
from ...knowledge.reading.dialect import Dialect
from ...knowledge.reading.measures import NO_UNIT
from ...knowledge.reading.phrases import finder
from ...knowledge.reading.values import is_unknown
from ...knowledge.schema import Attribute
from ..projects.table_files import sole_grid
from ..tables.cells import CellReader
from ..tables.faults import Fault, refusal_of
from ..tables.grid import Grid, as_text, row_text
from ..tables.headings import Headings, without_unit
from ..tables.leftovers import as_unread, could_matter, leftovers, other_columns
from .blows import blow_count
from .holes import HEADER, NAN, SIGNED_WATER, Hole, Stratum
from .log_headings import FINAL_DEPTH, POSITION, fitted, is_unitless, log_headings
from .notes import Notes
from .passages import Kind, Passage
from .row_tests import LIMITS, STRENGTHS, RowTests

_OF_THE_HOLE = (*HEADER, *POSITION, FINAL_DEPTH)
_TEXTS = ("boring", "soil", "description", "consistency")
# In words. More in a cell make a remark, whatever its column is called.
_LONGEST_NAME = 2
_FOR_REMARKS = re.compile(r"(?i)remark|comment|note|observation|descri|^$")


class Table(NamedTuple):
    path: Path
    sheet: str | None
    encoding: str | None
    # All the sheets of its workbook that this import reads.
    sheets: Collection[str] = ()


def read_log_table(
    table: Table, layers: Attribute, vocabulary: Vocabulary, dialect: Dialect, notes: Notes
) -> list[Hole]:
    grid, reader = _open(table, layers, vocabulary, dialect)
    log = _Log(table.path, reader, vocabulary, notes)
    log.read_rows()
    log.read_faults(grid)
    log.read_other_columns(grid, log_headings(layers, vocabulary.importer))
    log.read_leftovers(grid, table.sheets)
    return list(log.holes.values())


def _open(table: Table, layers: Attribute, vocabulary: Vocabulary, dialect: Dialect) -> tuple[Grid, CellReader]:
    headings = log_headings(layers, vocabulary.importer)
    grid = sole_grid(table.path, layers, headings, table.sheet, table.encoding)
    named = {headings.split(heading)[0] for heading in grid.header}
    if "cone_resistance" in named and named.isdisjoint(("bottom", "soil", "description")):
        remedy = (
            "Ask for the sounding as GEF, BRO-XML or AGS. Or give its layers a row each, with top, bottom, soil and qc."
        )
        raise refusal(
            table.path, "This looks like a cone sounding's readings, which are not read from a table.", remedy
        )
    headings = fitted(headings, grid.header)
    for at, heading in enumerate(grid.header):
        grid.cells[at] = _without_dittos(grid.cells[at], vocabulary.importer.words.ditto)
        if as_figure := _AS_FIGURE.get(headings.split(heading)[0] or ""):
            cells = [as_figure(cell) if isinstance(cell, str) else cell for cell in grid.cells[at]]
            grid.cells[at] = pd.Series(cells, grid.cells.index, object)
    doubtful = is_unitless(grid.header, vocabulary.importer) or any(
        scale.kind in dialect.doubtful for scale in headings.scales.values()
    )
    dialect = replace(dialect, bare=dialect.bare or ("either" if doubtful else None))
    reader = CellReader(grid, headings, dialect, totals_by_sums=False, in_project=True)
    needed = [["top"], ["bottom"], ["soil", "description"]]
    missing = [" or ".join(either) for either in needed if reader.columns.keys().isdisjoint(either)]
    has_positions = "boring" in reader.columns and not reader.columns.keys().isdisjoint(_OF_THE_HOLE)
    if missing and not (len(missing) == len(needed) and has_positions):
        remedy = "Head the columns top, bottom, and soil or description, with the units in brackets."
        raise refusal(table.path, f"This log has no column for {listed(missing)}.", remedy)
    return grid, reader


def _without_dittos(cells: "pd.Series[Any]", marks: Collection[str]) -> "pd.Series[Any]":
    filled, above = [], ""
    for cell in cells:
        is_ditto = isinstance(cell, str) and cell.strip().lower() in marks and above != ""
        filled.append(above if is_ditto else cell)
        above = filled[-1] if as_text(cell).strip() else above
    return pd.Series(filled, cells.index, object)


def _signed_offset(cell: str) -> str:
    """Surveyors write the side: 25 RT, L 7.5 m. The right is positive."""
    side, size = r"(?P<side>[LR]T?|left|right)\.?", r"(?P<size>\d[\d.,]*\s*(?:m|ft|feet|')?)"
    found = re.fullmatch(rf"(?i){size}\s*{side}", cell.strip()) or re.fullmatch(rf"(?i){side}\s*{size}", cell.strip())
    if not found:
        return "0" if cell.strip().upper() in ("CL", "C/L") else cell
    return ("-" if found["side"][0] in "Ll" else "") + found["size"].strip()


def _limit(cell: str) -> str:
    """A soil that is not plastic has none."""
    return "" if cell.strip().upper() in ("NP", "N.P.", "NV") else cell


def _strength(cell: str) -> str:
    """A reading past the end of the gauge, 4.5+, is at least that."""
    return cell.strip().removeprefix(">").removesuffix("+")


_AS_FIGURE: dict[str, Callable[[str], str]] = {
    "spt_n": blow_count,
    "offset": _signed_offset,
    **dict.fromkeys(LIMITS, _limit),
    **dict.fromkeys(STRENGTHS, _strength),
}


def _is_of_column(fault: Fault, reader: CellReader, values: Mapping[str, Array]) -> bool:
    if reader.grid.header_row in fault.rows or fault.kind == NO_UNIT:
        return True
    # Without its depths or its positions, most of the log would be lost or misplaced.
    return any(
        reader.columns[name] == fault.position
        and sum(len(other.rows) for other in reader.faults if other.position == fault.position)
        > sum(not math.isnan(value) for value in values[name])
        for name in ("top", "bottom", "chainage", *POSITION)
        if name in values
    )


class _Log:
    def __init__(self, path: Path, reader: CellReader, vocabulary: Vocabulary, notes: Notes) -> None:
        self.path, self.reader, self.vocabulary, self.notes = path, reader, vocabulary, notes
        self.tests = RowTests(vocabulary.importer, notes)
        self.holes: dict[str, Hole] = {}
        # The hole and the depth of each row that was read.
        self.rows: dict[int, tuple[Hole, float]] = {}

    def place(self, row: int) -> str:
        return f"{self.path.name}, row {row}"

    def values(self) -> Mapping[str, Array]:
        """A bad cell is left unread. A doubt about a whole column, such as its unit, is for the user to settle."""
        values = self.reader.values()
        if doubts := [fault for fault in self.reader.faults if _is_of_column(fault, self.reader, values)]:
            raise refusal_of(str(self.path), doubts)
        for note in self.reader.notes:
            self.notes.add(f"{self.path.name}: {note}")
        for at, heading in enumerate(self.reader.grid.header):
            if heading and at not in self.reader.columns.values():
                self.notes.add(f"Columns of {self.path.name} that give no layer or test", quoted(heading))
        return values

    def read_rows(self) -> None:
        reader, values = self.reader, self.values()
        texts, name = {name: reader.texts(name) for name in _TEXTS}, self.path.stem
        for at, row in enumerate(reader.grid.cells.index):
            cells = {key: " ".join(column[at].split()) for key, column in texts.items()}
            figures = {key: float(column[at]) for key, column in values.items() if not math.isnan(column[at])}
            if not (figures or cells["soil"] or cells["description"]):
                continue
            # A name may stand on a boring's first row only. With no names, each chainage is a boring.
            if "boring" not in reader.columns and "chainage" in figures:
                name = f"{self.path.stem} at {self.notes.measures.measure(figures['chainage'], 'm', 7)}"
            name = name if is_unknown(cells["boring"]) else cells["boring"]
            if (hole := self.holes.get(name.upper())) is None:
                is_log = "top" in reader.columns
                hole = Hole(name, self.path.name, is_log and self.vocabulary.is_bored(name), is_only_listed=not is_log)
                self.holes[name.upper()] = hole
            self.rows[row] = hole, figures.get("top", NAN)
            if "water_strike" in figures:
                water = as_text(reader.grid.cells.loc[row, reader.columns["water_strike"]]).strip()
                if water.startswith("+"):
                    del figures["water_strike"]
                    hole.leave_out(self.place(row), f"Water at {water}", SIGNED_WATER)
            self.read_header(hole, figures, row)
            if not hole.is_only_listed:
                self.read_stratum(hole, cells, figures, row)
        for hole in self.holes.values():
            _fill_bases(hole)

    def read_header(self, hole: Hole, figures: dict[str, float], row: int) -> None:
        for key in filter(figures.__contains__, _OF_THE_HOLE):
            first, value = getattr(hole, key), figures.pop(key)
            if key != "water_strike" and abs(first - value) > 0.01:
                cause = f"{quoted(hole.name)} has another {key} here than in an earlier row."
                raise refusal(f"{self.path}, row {row}", cause, "Give it one, or give each boring its own name.")
            setattr(hole, key, min(value, first))

    def read_stratum(self, hole: Hole, cells: Mapping[str, str], figures: dict[str, float], row: int) -> None:
        """The soil's own cell outranks the description, and may be a symbol such as CH."""
        vocabulary, place = self.vocabulary, self.place(row)
        top, bottom = figures.pop("top", NAN), figures.pop("bottom", NAN)
        if top == 0 and "boring" not in self.reader.columns and any(above.top == 0 for above in hole.strata):
            remedy = "Head the column that names each boring 'boring', or give each its chainage."
            raise refusal(
                f"{self.path}, row {row}", "The depths start again here, and no column names the boring.", remedy
            )
        soil, consistency = vocabulary.read(cells["soil"])
        scale = vocabulary.columns["soil"]
        with suppress(ValueError):
            if not soil and not math.isnan(choice := scale.read(cells["soil"])):
                soil = scale.write(choice)
        described, firmness = vocabulary.read(cells["description"])
        if not described:
            firmness = vocabulary.consistency(vocabulary.affirmed(cells["description"]))
        stated = vocabulary.consistency(cells["consistency"])
        consistency = stated or vocabulary.consistency(f"{consistency}, {firmness}")
        words = cells["description"] or cells["soil"]
        stratum = Stratum(top, bottom, words, place, soil or described, consistency, figures)
        hole.strata.append(self.tests.taken(stratum, hole))
        if cells["consistency"]:
            hole.remarks.append(Passage(self.path.name, place, cells["consistency"], top))
        if cells["soil"] and cells["description"]:
            kind: Kind = "description" if cells["soil"].split()[1:] else "code"
            hole.remarks.append(Passage(self.path.name, place, cells["soil"], top, kind))
            if soil and described not in ("", soil) and vocabulary.importer.kinds.get("made") not in (soil, described):
                hole.leave_out(
                    place, cells["description"], f"The row's soil is given as {soil}, and that is taken.", top
                )

    def attach(self, row: int, passage: Passage) -> None:
        if row in self.rows:
            hole, depth = self.rows[row]
            hole.remarks.append(replace(passage, depth=depth))
        else:
            self.notes.passages.append(passage)

    def read_faults(self, grid: Grid) -> None:
        for fault in self.reader.faults:
            why = f"{fault.cause} {fault.remedy} Until then it is left out."
            for row in fault.rows:
                if fault.position < 0:
                    text, place = row_text(grid.overflow.get(row) or grid.cells.loc[row]), self.place(row)
                else:
                    text = f"{grid.header[fault.position]}: {as_text(grid.cells.loc[row, fault.position])}"
                    place = f"{self.place(row)}, column {fault.column}"
                self.attach(row, Passage(self.path.name, place, text, why=" ".join(why.split())))

    def read_other_columns(self, grid: Grid, known: Headings) -> None:
        """A column is harmless only if its heading says so. One of remarks is read cell by cell."""
        harmless = set(self.vocabulary.importer.harmless.columns)
        phrases = finder(self.vocabulary.importer.harmless.column_phrases)
        for column in other_columns(
            grid.without(grid.cells.index.difference([*self.rows]).tolist()), self.reader.columns.values()
        ):
            heading, cells = column.heading, [*dict.fromkeys(column.words), *column.figures]
            title = plain(without_unit(heading)[0]).replace("_", " ")
            words = {word.lower() for word in re.findall(r"[^\W\d_]+", phrases.sub(" ", title))}
            is_harmless = words <= harmless and bool(words or phrases.search(title))
            is_second = known.split(heading)[0] in self.reader.columns
            is_read = _FOR_REMARKS.search(heading) and not column.figures
            if cells and not (is_read or is_second or is_harmless):
                why = "No rule reads this column. If it is one that borewise knows, give it that heading."
                text = f"{heading or 'No heading'}: {', '.join(cells)}"
                self.notes.passages.append(Passage(self.path.name, f"{self.path.name}, {column.place}", text, why=why))

    def read_leftovers(self, grid: Grid, sheets: Collection[str]) -> None:
        """Words on the log's own rows are read as remarks. The rest of a workbook is judged as any table's is."""
        file, around = self.path.name, []
        accounted = [*self.rows, *self.reader.unit_rows, *grid.ragged]
        for leftover in leftovers(grid, self.reader.columns.values(), accounted, sheets):
            passage = Passage(file, f"{file}, {leftover.place}", leftover.text)
            if leftover.kind == "column":
                self.notes.passages.append(passage if could_matter(leftover) else replace(passage, kind="code"))
            elif leftover.kind == "cell":
                is_short = len(leftover.text.split()) <= _LONGEST_NAME and not _FOR_REMARKS.search(leftover.heading)
                kind: Kind = "code" if is_short else "remark" if could_matter(leftover) else "label"
                self.attach(leftover.row, replace(passage, kind=kind, of_ground=kind != "label"))
            elif leftover.kind == "row" or (leftover.kind == "comment" and leftover.row):
                self.attach(leftover.row, passage if could_matter(leftover) else replace(passage, kind="aside"))
            else:
                around.append(leftover)
        self.notes.unread += as_unread(file, around)


def _fill_bases(hole: Hole) -> None:
    """A stratum with no base ends where the next begins, or else where the hole does."""
    tops = [stratum.top for stratum in hole.strata]
    for at, stratum in enumerate(hole.strata):
        if math.isnan(stratum.bottom):
            base = min((top for top in tops if top > stratum.top), default=hole.final_depth)
            hole.strata[at] = replace(stratum, bottom=base)
