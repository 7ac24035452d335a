"""One file of a log, as a frame of SI numbers, and an account of all else that it holds."""

import hashlib
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from ...knowledge.formulas import Array
from ...knowledge.problems import listed, quoted, refusal
from ...knowledge.reading.dialect import Dialect
from ...knowledge.reading.files import decoded, encoding_of, is_table, read_bytes
from ...knowledge.reading.measures import NO_UNIT
from ...knowledge.reading.units import factor, si_factor
from ...knowledge.schema import Monitor
from ..tables.asides import is_only_a_total
from ..tables.cells import CellReader
from ..tables.faults import Fault, refusal_of
from ..tables.grid import MAX_FILE, Grid, as_text, csv_grid, read_grid
from ..tables.guessing import guess_columns
from ..tables.headings import TableMap, as_key
from ..tables.paperwork import has_words
from ..unread import Unread
from .accounting import Account, Marks, Told
from .headings import DATE, JOINT, PASS, TIME, LogHeadings, mapped
from .leftovers import account_for_columns, account_for_rows
from .passes import passes_of
from .remarks import Remarks
from .times import times_of

MAX_LINES = 5_000_000
MOST_NOTES = 12


@dataclass(frozen=True, eq=False)
class LogFile:
    path: Path
    digest: str
    # Indexed by row: a column for each of the log's, the pass by name, and the time.
    rows: pd.DataFrame
    # The rows with a place and nothing in any cell for a reading.
    empty: "pd.Index[int]"
    notes: list[str]
    unread: tuple[Unread, ...]
    told: list[Told]
    # The rows whose remarks speak of a trip back.
    trips: set[int]
    marks: Marks


@dataclass(frozen=True)
class Reading:
    """How the files are to be read."""

    monitor: Monitor
    remarks: Remarks
    headings: LogHeadings
    dialect: Dialect
    # For rows that name no pass, and whose columns do not show it.
    usual_pass: str
    encoding: str | None = None
    sheet: str | None = None
    # A file that is still being written may end in half a line.
    growing: bool = False


def file_and_sheet(path: Path) -> tuple[Path, str | None]:
    """As in log.xlsx#Monday."""
    book, mark, sheet = path.name.rpartition("#")
    return (path.with_name(book), sheet) if mark and book and not path.exists() else (path, None)


def read_log_file(named: Path, how: Reading, others: Collection[Path] = ()) -> LogFile:
    """`others` are the logs that are read with it, which may be sheets of the same workbook."""
    path, sheet = file_and_sheet(named)
    if not is_table(path):
        raise refusal(path, "A log is a CSV or XLSX table.", "Save it as one of those.")
    content = read_bytes(path, MAX_FILE)
    grid, half_line = _grid(path, content, sheet or how.sheet, how)
    grid, monitor = _with_remarks_past_the_end(grid), how.monitor
    totals = _totals(grid)
    reader = CellReader(grid.without(totals), _by_cells(grid, how), how.dialect, sorts_rows=False)
    guesses = guess_columns(grid, reader.headings, how.dialect)
    guesses = {at: name for at, name in guesses.items() if name in reader.headings.scales}
    values = _values(reader, how, guesses)

    index, places = reader.grid.cells.index, [JOINT, monitor.distance, monitor.length]
    rows = pd.DataFrame({name: values[name] * si_factor(reader.scales[name].unit) for name in values}, index)
    is_empty = pd.Series(np.all([reader.column(name).blank for name in values if name not in places], axis=0), index)
    # A label with one figure after it is a note, wherever that figure stands.
    is_labelled = np.any([np.isnan(values[name]) & ~reader.column(name).blank for name in places if name in values], 0)
    rows = rows[rows.filter(places).notna().any(axis=1) & ~(is_empty & is_labelled)]
    if is_empty[rows.index].all():
        raise refusal(path, "The log has no readings below its header.", "Check the file.")
    cells = pd.Series(reader.texts(PASS), index, object)
    passes, wordy = passes_of(cells, rows, monitor, how.remarks, how.usual_pass, str(path))
    times = pd.Series(times_of(*(_texts(reader, name, rows.index) for name in (TIME, DATE))), rows.index)
    rows = rows.assign(**{PASS: passes[rows.index]}).assign(**{TIME: times})

    account = Account(Marks(named.name, rows, [JOINT, *monitor.columns], places), how.remarks)
    sheets = [name for book, name in map(file_and_sheet, others) if book == path and name]
    account_for_rows(account, grid, reader, rows.index, totals, sheets)
    account_for_columns(account, reader, rows.index, wordy, guesses)
    if half_line.strip():
        why = "It may be half written, and is not read until its line is ended."
        account.hold("the last line", half_line, [int(rows.index[-1]) + 1], why)
    notes = _notes(reader, rows.index)
    empty, digest = rows.index[is_empty[rows.index]], hashlib.sha256(content).hexdigest()
    return LogFile(named, digest, rows, empty, notes, account.unread(), account.told, account.trips, account.marks)


def _grid(path: Path, content: bytes, sheet: str | None, how: Reading) -> tuple[Grid, str]:
    """With any last line that is held back."""
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        chooser = f"its name after a #. Name each day's sheet in turn, as in {path.name}#Mon {path.name}#Tue"
        return read_grid(path, how.headings.recognises, sheet=sheet, chooser=chooser), ""
    plain = "ascii" if content.isascii() and b"\0" not in content else None
    text = decoded(content, how.encoding or plain or encoding_of(content), path)
    if text.count("\n") > MAX_LINES:
        raise refusal(path, f"The log passes the limit of {MAX_LINES:,} rows.", "Split it by day.")
    end = max(text.rfind("\n"), text.rfind("\r")) + 1 if how.growing else len(text)
    return csv_grid(path, text[:end], how.headings.recognises, MAX_LINES + 1), text[end:]


def _with_remarks_past_the_end(grid: Grid) -> Grid:
    """A row that only runs on in words is whole: a remark has a comma in it, or has no heading."""
    width = len(grid.header)
    ends = {row: [cell for cell in cells[width:] if cell.strip()] for row, cells in grid.overflow.items()}
    is_worded = any(map(has_words, map(as_text, grid.cells[width - 1].unique()))) if ends else False
    whole = [
        row
        for row, end in ends.items()
        # Under a column of remarks, a figure shows that the cells have slipped.
        if end and has_words(end[0]) and not (is_worded and grid.overflow[row][width - 1][:1].isdigit())
    ]
    if not whole:
        return grid
    cells = grid.cells.copy()
    cells[width] = pd.Series({row: ", ".join(ends[row]) for row in whole}).reindex(cells.index, fill_value="")
    for row in (row for row in whole if has_words(grid.overflow[row][width - 1]) and is_worded):
        cells.loc[row, [width - 1, width]] = [f"{grid.overflow[row][width - 1]}, {cells.loc[row, width]}", ""]
    ragged = {row: fault for row, fault in grid.ragged.items() if row not in whole}
    titles = {row: [*texts, ""] for row, texts in grid.titles.items()}
    return replace(grid, header=[*grid.header, ""], cells=cells, ragged=ragged, titles=titles)


def _totals(grid: Grid) -> list[int]:
    """The rows that open with a word such as Total or Average, or that add up their columns."""
    opening = grid.cells.iloc[:, :3]
    labels = {cell for at in opening for cell in opening[at].unique() if isinstance(cell, str) and cell[:1].isalpha()}
    is_total = opening.isin([label for label in labels if is_only_a_total(label)]).any(axis=1)
    is_last_sum = grid.cells.index.isin(grid.summing) & (grid.cells.index > grid.cells.index.max() - 3)
    return list(grid.cells.index[is_total | (is_last_sum & (len(grid.summing) < 4))])


def _texts(reader: CellReader, name: str, rows: "pd.Index[int]") -> list[str]:
    return pd.Series(reader.texts(name), reader.grid.cells.index, object)[rows].tolist()


def _notes(reader: CellReader, used: "pd.Index[int]") -> list[str]:
    file = Path(reader.grid.name).name
    notes = [f"{file}: {note}" for note in reader.notes if note not in reader.grid.notes]
    rows = set(used)
    faults = [replace(fault, rows=[row for row in fault.rows if row in rows]) for fault in reader.faults]
    problems = refusal_of(file, [fault for fault in faults if fault.rows]).problems
    notes += [
        f"{problem.place}: {problem.cause} It is taken as not read. {problem.remedy}".strip() for problem in problems
    ]
    return notes[:MOST_NOTES] + ([f"{file}: {len(notes) - MOST_NOTES} more such notes."] if notes[MOST_NOTES:] else [])


def _by_cells(grid: Grid, how: Reading) -> LogHeadings:
    """Under a heading that two columns share and that names no unit, the cells' own unit tells which is meant."""
    headings, columns = how.headings, dict(how.headings.map.columns)
    for at, heading in enumerate(grid.header):
        names = headings.shared.get(as_key(heading), [])
        if len(names) > 1 and headings.target(heading) is None:
            units = [row[at] for row in grid.titles.values() if row[at]][-1:] + [
                str(cell) for cell in grid.cells[at][:30] if str(cell).strip()
            ]
            fitting = [
                name
                for name in names
                if any(_has_unit(text, how.monitor.columns[name].unit) for text in units)
                or any("%" in getattr(cell, "text", "") for cell in grid.cells[at][:30])
                * (how.monitor.columns[name].unit == "percent")
            ]
            if not fitting and how.monitor.columns[names[0]].needs_unit:
                units = [how.monitor.columns[name].unit for name in names]
                raise refusal(
                    f"{grid.name}, row {grid.header_row}",
                    f"{quoted(heading)} could be in {listed(units, 'or')}.",
                    "Write its unit in the heading.",
                )
            columns[heading] = (fitting or names)[0]
    return mapped(headings, TableMap(columns))


def _has_unit(text: str, unit: str) -> bool:
    written = text.strip("()[] ").lstrip("+-−0123456789., ")
    try:
        return bool(written and factor(written, unit))
    except ValueError:
        return False


def _values(reader: CellReader, how: Reading, guesses: dict[int, str]) -> dict[str, Array]:
    """A bad cell is left blank. A doubt about a whole column is refused."""
    grid, monitor = reader.grid, how.monitor
    places = [JOINT, monitor.distance, monitor.length]
    hints = " ".join(
        f"If {quoted(grid.header[at])} is {name}, head it so, or say so with --map." for at, name in guesses.items()
    )
    if reader.columns.keys().isdisjoint(places):
        cause = f"There is no column for {listed(places, 'or')}, so the rows have no place."
        raise refusal(grid.name, cause, hints or "Add one, or say which it is with --map.")
    if reader.scales.keys() <= {*places}:
        raise refusal(
            grid.name, "None of its columns is a reading.", hints or f"They may be {listed(monitor.columns)}."
        )
    values = reader.values()
    # Returns that never pass 1 or so may be shares. A slope of under 1% is usual.
    shares = (name for name in values if reader.scales[name].unit == "percent" and not monitor.columns[name].needs_unit)
    for name in shares:
        if 0 < np.nanmax(values[name], initial=0) <= 1.5 and reader.column(name).has_bare_numbers:
            cause = "These numbers could be percentages, or shares of which 1 is all."
            reader.blame([grid.header_row], reader.columns[name], cause, "Write them as percentages, such as 95.")
    doubtful = _mostly_bad(reader, values)
    if doubts := [fault for fault in reader.faults if fault.position in doubtful or _is_of_heading(fault, grid)]:
        raise refusal_of(grid.name, doubts)
    return values


def _is_of_heading(fault: Fault, grid: Grid) -> bool:
    return grid.header_row in fault.rows or fault.kind == NO_UNIT


def _mostly_bad(reader: CellReader, values: dict[str, Array]) -> set[int]:
    """Such a column is in the wrong unit, or is not what its heading says."""
    bad = Counter[int]()
    for fault in reader.faults:
        bad[fault.position] += len(fault.rows)
    return {
        reader.columns[name]
        for name, column in values.items()
        if bad[reader.columns[name]] > max(np.isfinite(column).sum(), 2)
    }
