"""Reads a grid's columns onto their scales, with units, decimal marks and every bad cell named.

It knows nothing of crossings: routes, records, a project's tables and a model's runs all come through it.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, time, timedelta
from typing import Any, Literal

import numpy as np

from ...knowledge.arrays import UNKNOWN
from ...knowledge.formulas import Array
from ...knowledge.problems import BadValueError, bad_value, listed, quoted, some
from ...knowledge.reading.dialect import PLAIN, Dialect
from ...knowledge.reading.measures import NOT_AN_AMOUNT, BareNumberError, OutsideRangeError
from ...knowledge.reading.ranges import Between
from ...knowledge.reading.units import dimension, is_us
from ...knowledge.reading.values import LENGTH, Scale
from .asides import Sorter
from .column import Column, gather_evidence
from .column_units import (
    is_unit,
    looks_like_currency,
    looks_like_units,
    speaks_of_si_units,
    speaks_of_thousands,
    speaks_of_us_units,
    unit_fault,
    units_in,
)
from .faults import Fault, refusal_of, rows_named
from .grid import Grid, as_stored, as_text, column_letters
from .headings import NAME, Headings, as_key
from .number_formats import UNCALCULATED, Shown
from .plain_figures import plain_figures
from .remarks import OTHER_CURRENCY, Remarks

BARE_OPTION = "--bare-numbers"
# Numbers that can be read only with this decimal mark: 1,5 and 0,125 and 1.200,5 and 1.200.000 show a comma.
_SHOWS = {
    mark: re.compile(
        rf"[-+]?(?:\d*[{mark}](?:\d{{1,2}}|\d{{4,}})|(?:0|\d{{4,}})[{mark}]\d+"
        rf"|\d+(?:[{other}]\d{{3}})+[{mark}]\d+|\d+(?:[{other}]\d{{3}}){{2,}})(?![\d.,]|e[-+])"
    )
    for mark, other in ((".", ","), (",", "."))
}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"(?i)\d{{1,2}}[-. ]{_MONTH}(?:[-. ]\d+)?|{_MONTH}[-. ]\d+|\d{{4}}-\d\d-\d\d.*|\d\d?([/.])\d\d?\1\d{{4}}"
)


class CellReader:
    """`notes` gathers what the user should know of how the table was read.

    With `totals_by_sums` off, a row is a total only by its wording or its formula. That suits a series such as
    chainages, in which one number is often the sum of others. With `in_project`, the system of bare numbers is the
    project's and was not chosen for this table, so it gives way to what the table says. With `sorts_rows`
    off, no row is passed over as a total or a note, and the caller tells them apart.
    """

    def __init__(
        self,
        grid: Grid,
        headings: Headings,
        dialect: Dialect = PLAIN,
        *,
        totals_by_sums: bool = True,
        in_project: bool = False,
        sorts_rows: bool = True,
    ) -> None:
        self.grid, self.headings, self.dialect, self.in_project = grid, headings, dialect, in_project
        self.faults: list[Fault] = []
        self.notes = list(grid.notes)
        # The position of each known column; the unit that its heading gives; and the unit taken where it gives none.
        self.columns: dict[str, int] = {}
        self.units: dict[str, str] = {}
        self.assumed: dict[str, str] = {}
        # What its heading puts before each bare number, such as SDR.
        self.prefixes: dict[str, str] = {}
        self.unit_rows: list[int] = []
        # The cells that hold a range, by column and row number. `values` gives their middles.
        self.ranges: dict[str, dict[int, Between]] = {}
        for position, heading in enumerate(grid.header):
            self._read_heading(position, *headings.split(heading))
        self.scales = {name: headings.scales[name] for name in self.columns if name in headings.scales}
        self._read_unit_rows()
        self.raise_problems()
        self._cells = {at: Column.of(self.grid.cells[at]) for at in range(len(self.grid.header))}
        self._asides = self._pass_over_asides(totals_by_sums) if self.scales and sorts_rows else []
        if ragged := self.grid.ragged:
            # Their cells are out of place, so nothing more can be said of them.
            self.faults += [Fault([row], -1, "", *fault) for row, fault in ragged.items()]
            self._drop([row for row in ragged if row in self.grid.cells.index])
        self._note_what_is_hidden()

    def blame(
        self, rows: Sequence[int], position: int, cause: str, remedy: str = "", word: bool = False, kind: str = ""
    ) -> None:
        if len(rows):
            self.faults.append(Fault(list(rows), position, self.named(position), cause, remedy, word, kind))

    def named(self, position: int) -> str:
        return f"{column_letters(position)} ({self.grid.header[position]})"

    def raise_problems(self) -> None:
        if self.faults:
            raise refusal_of(self.grid.name, self.faults)

    def column(self, name: str) -> Column:
        return self._cells[self.columns[name]]

    def texts(self, name: str) -> list[str]:
        return self.column(name).texts() if name in self.columns else [""] * len(self.grid.cells)

    def _read_heading(self, position: int, name: str | None, unit: str) -> None:
        if name in self.columns:
            cause = f"This is a duplicate of column {self.named(self.columns[name])}."
            self.blame([self.grid.header_row], position, cause, "Keep one of them.")
        elif name:
            self.columns[name], self.units[name] = position, ""
            scale = self.headings.scales.get(name)
            if scale and scale.unit and (prefix := scale.notation.prefix_in(self.grid.header[position])):
                self.prefixes[name] = prefix
            self._take_unit(name, unit, self.grid.header_row)

    def _take_unit(self, name: str, unit: str, row: int) -> None:
        scale, position = self.headings.scales.get(name), self.columns[name]
        if not (unit and scale and scale.type == "number"):
            return
        if prefix := scale.notation.prefix_in(unit):
            self.prefixes[name] = prefix
            return
        if scale.unit == "money":
            if unit != "money" and not self.dialect.is_currency(unit):
                is_foreign = looks_like_currency(unit) and not speaks_of_thousands(unit)
                remedy = OTHER_CURRENCY if is_foreign else "Write whole amounts, or put k or M after each."
                self.blame([row], position, f"{quoted(unit)} is not {self.dialect.currency}.", remedy)
        elif fault := unit_fault(unit, scale):
            wanted = listed(dict.fromkeys((scale.unit, scale.us_unit)), "or")
            self.blame([row], position, f"{fault}.", f"Use {wanted or 'no unit'}.")
        elif (first := self.units[name]) and not _is_same_unit(first, unit, scale):
            self.blame([row], position, f"This column is given both in {first} and in {unit}.", "Keep one of them.")
        self.units[name] = unit

    def _read_unit_rows(self) -> None:
        grid = self.grid
        scales = {at: self.scales.get(name) for name, at in self.columns.items()}
        for row, texts in list(grid.titles.items())[-1:]:
            # A label such as "Driller:" shows a title block.
            if not any(text.endswith(":") and "unit" not in text.lower() for text in texts):
                self._take_units(units_in(texts, grid.header, scales) or looks_like_units(texts, scales), row)
        for row in grid.cells.index[:1]:
            texts = [as_text(cell) for cell in grid.cells.loc[row]]
            named = NAME in self.columns and texts[self.columns[NAME]].strip() not in (
                "",
                grid.header[self.columns[NAME]],
            )
            units = units_in(texts, grid.header, scales)
            if units and (
                not named or all(map(is_unit, units.values())) or "unit" in texts[self.columns[NAME]].lower()
            ):
                self._take_units(units, row)
                # Printed tables repeat it on each page.
                self.unit_rows = grid.cells.index[(grid.cells == grid.cells.loc[row]).all(axis=1)].tolist()
                self.grid = grid.without(self.unit_rows)

    def _take_units(self, units: Mapping[int, str], row: int) -> None:
        for name, position in self.columns.items():
            self._take_unit(name, units.get(position, ""), row)

    def _pass_over_asides(self, by_sums: bool) -> list[str]:
        """Takes totals and notes out of the grid, and gives their words."""
        rows = self.grid.cells.index
        scales = {self.columns[name]: (scale, self.headings.words(name)) for name, scale in self.scales.items()}
        evidence = gather_evidence(
            self.grid, self._cells, scales, self.columns.get(NAME), self.decimal_mark(), self.headings.scales.values()
        )
        if evidence is None:
            return []
        sorter = Sorter(evidence, by_sums)

        def described(positions: Sequence[int]) -> str:
            labels = evidence.labels
            return some(
                [f"row {rows[at]}" + (f" ({quoted(labels[at])})" if labels[at] else "") for at in positions], 20
            )

        for kind, one, many in (("total", "a total", "totals"), ("note", "a note or heading", "notes or headings")):
            if found := sorted(at for at, taken_for in sorter.asides.items() if taken_for == kind):
                self.notes.append(f"passed over as {many if found[1:] else one}: {described(found)}.")
        if sorter.doubtful:
            self.notes.append(f"kept, though like a total: {described(sorter.doubtful)}. Remove it if it is one.")
        self._drop(rows[list(sorter.asides)].tolist())
        return [evidence.labels[at] for at in sorter.asides]

    def _drop(self, rows: list[int]) -> None:
        if rows:
            self.grid = self.grid.without(rows)
            self._cells = {at: Column.of(self.grid.cells[at]) for at in self._cells}

    def _note_what_is_hidden(self) -> None:
        grid = self.grid
        if rows := sorted(grid.hidden_rows.intersection(grid.cells.index)):
            self.notes.append(f"hidden, and read like the rest: {rows_named(rows, 20)}.")
        if columns := [self.named(at) for at in self.columns.values() if at in grid.hidden_columns]:
            self.notes.append(f"hidden, and read like the rest: column {some(columns, 20)}.")

    def read(self) -> dict[str, Array]:
        """Each known column's values, NaN where unknown. Raises InputError with everything that is wrong."""
        values = self.values()
        self.question_shares(values)
        self.raise_problems()
        return values

    def values(self) -> dict[str, Array]:
        """As `read`, for a caller that has checks of its own to add, and then calls the other two."""
        dialect = replace(self.dialect, decimal=self.decimal_mark())
        values: dict[str, Array] = {}
        for name in sorted(self.scales, key=lambda name: self.scales[name].notation.turn):
            values[name] = self._column(name, replace(dialect, bare=self._bare_system(name)), values)
        headed = {name: f"{name} {self.grid.header[self.columns[name]]} {self.units[name]}" for name in self.scales}
        remarks = Remarks(self._remarks, headed, self.dialect)
        for name, scale in self.scales.items():
            above = [row[self.columns[name]] for row in list(self.grid.titles.values())[-1:] if any(row[1:])]
            for doubt in remarks.doubts(name, scale, self.assumed.get(name, ""), values[name], above):
                self.blame([self.grid.header_row], self.columns[name], *doubt)
        if self.assumed:
            taken = ", ".join(
                f"{self.grid.header[self.columns[name]]} in {unit}" for name, unit in self.assumed.items()
            )
            self.notes.append(f"numbers with no unit are taken as: {taken}.")
        return {name: values[name] for name in self.scales}

    def found_in_words(self, values: Mapping[str, Array]) -> dict[str, Array]:
        """The columns that others' words give, as a material of PE100 gives the grade. A filled cell must agree."""
        found = {}
        for name, scale in self.headings.scales.items():
            if (source := scale.notation.found_in) in self.scales:
                column = self.column(source)
                named = np.array([scale.notation.mentioned(str(cell)) for cell in column.distinct], float)
                if np.isfinite(named).any():
                    own = values.get(name, UNKNOWN)
                    found[name] = np.where(np.isnan(own), named[column.codes], own)
                    if name in values:
                        self._blame_contradictions(name, source, values[name])
        return found

    def _blame_contradictions(self, name: str, source: str, own: Array) -> None:
        column, notation = self.column(source), self.scales[name].notation
        for code, cell in enumerate(column.distinct):
            alike = column.codes == code
            wrong = [value for value in np.unique(own[alike]) if notation.contradicts(str(cell), value)]
            cause = f"This contradicts {quoted(str(cell))} in column {self.named(self.columns[source])}."
            rows = self.grid.cells.index[alike & np.isin(own, wrong)]
            self.blame(rows.tolist(), self.columns[name], cause, "Correct one of them.")

    @property
    def _remarks(self) -> list[str]:
        """Titles, totals and notes, and the name of the sheet."""
        return [*self._asides, *(text for row in self.grid.titles.values() for text in row if text), self.grid.sheet]

    def decimal_mark(self) -> Literal[".", ",", "either"] | None:
        if self.dialect.decimal:
            return self.dialect.decimal
        numeric = (name for name, scale in self.scales.items() if scale.type in ("number", "count"))
        texts = [cell.strip() for name in numeric for cell in self.column(name).distinct if isinstance(cell, str)]
        point, comma = (any(map(_SHOWS[mark].match, texts)) for mark in ".,")
        if point != comma:
            return "." if point else ","
        return "either" if point or self.grid.delimiter == ";" else None

    def units_given(self, name: str) -> Counter[bool]:
        """How many cells of a column are said to be in US units, and how many in others."""
        scale, column, heading = self.scales[name], self.column(name), self.units[name]
        votes: Counter[bool] = Counter()
        for unit, count in zip(column.units, column.counts, strict=True) if scale.unit != scale.us_unit else ():
            if unit is not None and is_unit(unit := unit or heading):
                votes[is_us(unit)] += count
        return votes

    @property
    def is_in_us_units(self) -> bool:
        """Whether most of its columns are."""
        votes = (self.units_given(name) for name in self.scales)
        balance = sum(np.sign(vote[True] - vote[False]) for vote in votes)
        balance += sum(is_us(unit) - (not is_us(unit)) for name, unit in self.assumed.items() if self._differs(name))
        return bool(balance > 0)

    def _differs(self, name: str) -> bool:
        return self.scales[name].unit != self.scales[name].us_unit

    def _bare_system(self, name: str) -> Literal["si", "us", "either"] | None:
        """Bare numbers are in doubt wherever anything suggests that the table's writer thinks in another system."""
        given, column = self.dialect.bare, self.column(name)
        if self.units[name] or not self._differs(name) or not column.has_bare_numbers:
            return given
        votes = {other: self.units_given(other) for other in self.scales if self._differs(other)}
        if given in ("si", "us"):
            return "either" if self.in_project and self._hints_at(name, us=given == "si") else given
        lengths = sum((vote for other, vote in votes.items() if self.scales[other].kind == LENGTH), Counter[bool]())
        if column.has_only_stations and lengths[False] and not lengths[True]:
            # A size in inches does not put the stations of a metric table 100 ft apart.
            return None
        like = dimension(self.scales[name].unit)
        in_doubt = (
            any(vote[True] and dimension(self.scales[other].unit) == like for other, vote in votes.items())
            or sum(np.sign(vote[True] - vote[False]) for vote in votes.values()) > 0
            or self._hints_at(name, us=True)
        )
        return "either" if in_doubt else given

    def _hints_at(self, name: str, us: bool) -> bool:
        """Whether its heading, or anything in the table that is not read, speaks of this system."""
        unread = [at for at in self._cells if at not in self.columns.values()]
        words = [*(self.grid.header[at] for at in (self.columns[name], *unread)), *self._remarks]
        # A column of its own may hold the unit of each row.
        few = (distinct for at in unread if len(distinct := self._cells[at].distinct) < 6)
        beside = [str(cell) for distinct in few for cell in distinct if is_unit(str(cell))]
        return any(map(speaks_of_us_units if us else speaks_of_si_units, [*words, *(f"({unit})" for unit in beside)]))

    def _column(self, name: str, dialect: Dialect, others: Mapping[str, Array]) -> Array:
        """Each distinct cell is read once."""
        scale, column, words = self.scales[name], self.column(name), self.headings.words(name)
        typed = replace(dialect, decimal=".")
        # Whether small numbers are shares is judged on the whole column, by `question_shares`.
        unit = "" if scale.unit == "money" else self.units[name] or ("percent" if scale.unit == "percent" else "")
        faults: dict[int, ValueError] = {}
        ratios, literals, ranges = {}, {}, {}
        is_converted = not words and name not in self.prefixes
        distinct = plain_figures(column.distinct, scale, unit if is_converted else "", dialect.decimal)
        for code in np.flatnonzero(np.isnan(distinct)).tolist():
            text = text_for(scale, cell := column.distinct[code])
            text = words.get(as_key(text), text) if words else text
            if name in self.prefixes and column.units[code] == "":
                text = f"{self.prefixes[name]} {text}"
            if size := scale.notation.literal(text):
                literals[code] = size
            if scale.notation.ratio_of and scale.notation.ratio(text) is not None:
                ratios[code] = text
                continue
            try:
                distinct[code] = value = read_cell(scale, cell, text, dialect if isinstance(cell, str) else typed, unit)
                if isinstance(value, Between):
                    ranges[code] = value
            except ValueError as error:
                faults[code] = error
        if ranges:
            numbered = zip(self.grid.cells.index.tolist(), column.codes.tolist(), strict=True)
            self.ranges[name] = {row: ranges[code] for row, code in numbered if code in ranges}
        values = np.asarray(distinct[column.codes])
        literally = np.isin(column.codes, list(literals))
        literally &= np.isin(others.get(scale.notation.literal_if, UNKNOWN), scale.notation.literal_choices)
        for at in np.flatnonzero(literally).tolist():
            try:
                values[at] = scale.read(literals[column.codes[at]])
            except ValueError as error:
                self._report(name, [at], literals[column.codes[at]], error)
        for code, positions in column.positions(faults).items():
            self._report(name, [at for at in positions if not literally[at]], column.distinct[code], faults[code])
        wholes = others.get(scale.notation.ratio_of, np.broadcast_to(UNKNOWN, len(values)))
        for code, positions in column.positions(ratios).items():
            for at in positions:
                try:
                    values[at] = scale.read_ratio(ratios[code], wholes[at])
                except ValueError as error:
                    self._report(name, [at], ratios[code], error)
        if scale.unit and not (self.units[name] or name in self.prefixes) and column.has_bare_numbers:
            taken = scale.us_unit if dialect.bare in ("us", "either") else scale.unit
            self.assumed[name] = dialect.currency if taken == "money" else taken
        return values

    def _report(self, name: str, positions: Sequence[int], cell: Any, error: ValueError) -> None:
        scale, rows = self.scales[name], self.grid.cells.index[list(positions)].tolist()
        fault = bad_value(error)
        remedy = fault.remedy and f"{fault.remedy}."
        if isinstance(error, BareNumberError):
            setting = "'bare_numbers: si' or 'us' in the project" if self.in_project else f"{BARE_OPTION} si or us"
            is_set = self.dialect.bare in ("si", "us")
            remedy = f"Write the unit in the cell or the heading{'' if is_set else f', or give {setting}'}."
        elif (
            isinstance(error, OutsideRangeError) and not (self.units[name] or self.dialect.bare) and self._differs(name)
        ):
            remedy += f" A number with no unit is taken in {scale.unit}."
        elif fault.kind == NOT_AN_AMOUNT and re.search(r"\d", str(cell)):
            remedy += f" {OTHER_CURRENCY}"
        is_word = scale.type in ("boolean", "choice") and isinstance(cell, str) and not cell.startswith("#")
        self.blame(rows, self.columns[name], f"{fault.cause}.", remedy, is_word, fault.kind)

    def question_shares(self, values: Mapping[str, Array], usual: Mapping[str, Any] | None = None) -> None:
        """Refuses percentages of 1 or less, since those may be shares.

        `usual` marks the rows in which so small a percentage is nothing strange. There it stands if the column has
        greater numbers too; and if it is the column's only number, it stands with a note.
        """
        for name in (name for name, scale in self.scales.items() if scale.unit == "percent" and not self.dialect.exact):
            bare, column = self.column(name).bare, values[name]
            small = bare & (column > 0) & ((column < 1) if self.units[name] else (column <= 1))
            strange = small & ~np.asarray((usual or {}).get(name, (column[bare] > 1).any()))
            if (column[bare] > 1).any():
                small = strange
            if not small.any():
                continue
            rows, first = self.grid.cells.index[small].tolist(), column[small][0]
            both = f"{first:g}% or, as a share, {100 * first:g}%"
            if (column[small] == first).all() and not strange.any():
                place = f"{rows_named(rows)}, column {self.named(self.columns[name])}"
                self.notes.append(f"{place}: {first:g} could mean {both}. It is taken as {first:g}%.")
            else:
                remedy = "Write the one you mean with its % sign, or format the cells as percentages."
                self.blame(rows, self.columns[name], f"'{first:g}' is ambiguous: it could mean {both}.", remedy)


def _is_same_unit(first: str, second: str, scale: Scale) -> bool:
    unbounded = scale.model_copy(update={"range": None})
    return bool(unit_fault(first, scale)) or unbounded.read(f"1 {first}") == unbounded.read(f"1 {second}")


def text_for(scale: Scale, cell: Any) -> str:
    if isinstance(cell, Shown) and scale.type in ("number", "count"):
        return cell.in_full if cell.in_full and scale.unit == "money" else cell.text
    return as_text(as_stored(cell))


def read_cell(scale: Scale, cell: Any, text: str, dialect: Dialect, unit: str) -> float:
    if cell is UNCALCULATED:
        raise BadValueError(
            "uncalculated", "This formula has no saved result", "Open the workbook, recalculate and save"
        )
    if isinstance(cell, date | time | timedelta) or (len(text) > 4 and _DATE.fullmatch(text.strip())):
        kind = "time" if isinstance(cell, time | timedelta) else "date"
        raise BadValueError(
            kind, f"Excel turned this into a {kind}, {text}", "Format the column as text, and type it again"
        )
    try:
        return scale.read(text, dialect, unit)
    except BareNumberError:
        # Ø610 is how a metric drawing gives a diameter, and no pipe is 610 in.
        if text.lstrip().startswith(tuple("Øø⌀")) and not _is_possible(scale, text, replace(dialect, bare="us")):
            return scale.read(text, replace(dialect, bare="si"))
        raise


def _is_possible(scale: Scale, text: str, dialect: Dialect) -> bool:
    try:
        scale.read(text, dialect)
    except OutsideRangeError:
        return False
    return True
