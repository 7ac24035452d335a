"""One file of a log, as a frame of SI numbers. A bad cell is named and left blank; a doubtful column is refused."""

import hashlib
import io
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from ...knowledge.formulas import Array
from ...knowledge.problems import listed, quoted, refusal, some
from ...knowledge.reading.dialect import Dialect
from ...knowledge.reading.files import decoded, encoding_of, is_table, read_bytes
from ...knowledge.reading.units import factor, si_factor
from ...knowledge.schema import Monitor
from ..tables.cells import CellReader
from ..tables.faults import Fault, refusal_of, rows_named
from ..tables.grid import MAX_FILE, Grid, csv_grid, read_grid
from ..tables.guessing import guess_columns
from ..tables.headings import TableMap, as_key
from .headings import JOINT, PASS, TIME, LogHeadings, mapped

# So many lines are read cell by cell. They settle the units of the rest, which are read in bulk.
HEAD_LINES, MAX_LINES = 3_000, 5_000_000
MOST_ODD_CELLS = 20_000
REMARKED_ROWS = 6
MOST_NOTES = 12


@dataclass(frozen=True, eq=False)
class LogFile:
    path: Path
    digest: str
    # Indexed by row, with a column for each of the log's, and the pass as text.
    rows: pd.DataFrame
    notes: list[str]
    # Remarks in its last rows that speak of trouble.
    worries: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    """How the files are to be read."""

    monitor: Monitor
    headings: LogHeadings
    dialect: Dialect
    encoding: str | None = None
    sheet: str | None = None
    # A file that is still being written may end in half a line.
    growing: bool = False


def read_log_file(path: Path, how: Reading) -> LogFile:
    named, (book, mark, sheet) = path, path.name.rpartition("#")
    if mark and not path.exists():
        path, how = path.with_name(book), replace(how, sheet=sheet)
    if not is_table(path):
        raise refusal(path, "A log is a CSV or XLSX table.", "Save it as one of those.")
    content, rest = read_bytes(path, MAX_FILE), ""
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        grid = read_grid(path, how.headings.recognises, sheet=how.sheet)
    else:
        text = decoded(
            content,
            how.encoding or ("ascii" if content.isascii() and b"\0" not in content else encoding_of(content[: 2**20])),
            path,
        )
        text = text[: text.rfind("\n") + 1] if how.growing else text
        if text.count("\n") > MAX_LINES:
            raise refusal(path, f"The log passes the limit of {MAX_LINES:,} rows.", "Split it by day.")
        *head, rest = text.split("\n", HEAD_LINES) if text.count("\n") > HEAD_LINES else (text, "")
        grid = csv_grid(path, "\n".join(head), how.headings.recognises)
    reader = CellReader(grid, _by_cells(grid, how), how.dialect, totals_by_sums=False, in_project=False)
    values, notes = _values(reader, how)
    rows = pd.DataFrame(values, index=reader.grid.cells.index).assign(**{PASS: reader.texts(PASS)})
    if rest.strip():
        rows = pd.concat([rows, _in_bulk(rest, reader, notes)])
    rows = rows.dropna(how="all", subset=list(values))
    if rows.empty:
        raise refusal(path, "The log has no readings below its header.", "Check the file.")
    rows = rows.assign(**{name: rows[name] * si_factor(reader.scales[name].unit) for name in values})
    more = [f"{path.name}: {len(notes) - MOST_NOTES} more such notes."] * (len(notes) > MOST_NOTES)
    worries = () if rest.strip() else tuple(_worries(grid, reader, how.monitor.worrying))
    return LogFile(named, hashlib.sha256(content).hexdigest(), rows, [*notes[:MOST_NOTES], *more], worries)


def _worries(grid: Grid, reader: CellReader, words: Sequence[str]) -> Iterator[str]:
    """What the crew wrote beside the newest readings or under them, where no rule reads it."""
    pattern = re.compile(rf"(?<!\bno )\b(?:{'|'.join(map(re.escape, words))})", re.IGNORECASE)
    for row, cells in grid.cells.tail(REMARKED_ROWS).iterrows() if words else ():
        is_aside = row not in reader.grid.cells.index
        texts = (str(cell) for at, cell in enumerate(cells) if is_aside or at not in reader.columns.values())
        yield from (f"{Path(grid.name).name}, row {row}: {quoted(text)}" for text in texts if pattern.search(text))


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


def _values(reader: CellReader, how: Reading) -> tuple[dict[str, Array], list[str]]:
    grid, monitor = reader.grid, how.monitor
    guesses = {
        at: name for at, name in guess_columns(grid, reader.headings, how.dialect).items() if name not in (PASS, TIME)
    }
    hints = [
        f"If {quoted(grid.header[at])} is {name}, head it so, or say so with --map." for at, name in guesses.items()
    ]
    if reader.columns.keys().isdisjoint([JOINT, monitor.distance, monitor.length]):
        cause = (
            f"There is no column for {listed([JOINT, monitor.distance, monitor.length], 'or')}, "
            "so the rows have no place."
        )
        raise refusal(grid.name, cause, " ".join(hints) or "Add one, or say which it is with --map.")
    if reader.scales.keys() <= {JOINT, monitor.distance, monitor.length}:
        raise refusal(
            grid.name, "None of its columns is a reading.", " ".join(hints) or f"They may be {listed(monitor.columns)}."
        )
    values = reader.values()
    # Returns that never pass 1 or so may be shares. A slope of under 1% is usual.
    for name in (
        name for name in values if reader.scales[name].unit == "percent" and not monitor.columns[name].needs_unit
    ):
        if 0 < np.nanmax(values[name], initial=0) <= 1.5 and reader.column(name).has_bare_numbers:
            cause = "These numbers could be percentages, or shares of which 1 is all."
            reader.blame([grid.header_row], reader.columns[name], cause, "Write them as percentages, such as 95.")
    if doubts := [fault for fault in reader.faults if _is_of_column(fault, reader, values)]:
        raise refusal_of(grid.name, doubts)
    problems = refusal_of(Path(grid.name).name, reader.faults).problems
    notes = [
        f"{problem.place}: {problem.cause} It is taken as not read. {problem.remedy}".strip() for problem in problems
    ]
    notes += [f"{Path(grid.name).name}: {note}" for note in reader.notes]
    if unused := [
        quoted(heading) for at, heading in enumerate(grid.header) if heading and at not in reader.columns.values()
    ]:
        notes.append(" ".join([f"{Path(grid.name).name}: not used: {some(unused, 10)}.", *hints]))
    return values, notes


def _is_of_column(fault: Fault, reader: CellReader, values: dict[str, Array]) -> bool:
    """A column that is mostly bad is in the wrong unit, or is not what its heading says."""
    if reader.grid.header_row in fault.rows or fault.remedy.startswith("Write the unit"):
        return True
    bad = sum(len(each.rows) for each in reader.faults if each.position == fault.position)
    return any(
        at == fault.position and name in values and bad > max(np.isfinite(values[name]).sum(), 2)
        for name, at in reader.columns.items()
    )


def _in_bulk(text: str, reader: CellReader, notes: list[str]) -> pd.DataFrame:
    """Plain numbers are converted a column at a time. Any other cell is read as those of the first rows were."""
    grid, wanted = reader.grid, {at: name for name, at in reader.columns.items() if name != TIME}
    try:
        cells = pd.read_csv(
            io.StringIO(text), sep=grid.delimiter, header=None, names=range(len(grid.header) + 1), dtype=object,
            keep_default_na=False, skip_blank_lines=False, skipinitialspace=True,
        ).fillna("")  # fmt: skip
    except ValueError as error:
        cause = f"Below row {HEAD_LINES:,}, a row cannot be read: {str(error).rpartition('error: ')[2].strip()}."
        raise refusal(grid.name, cause, "Give each row the header's columns.") from None
    cells.index += HEAD_LINES + 1
    if (ragged := cells[len(grid.header)] != "").any():
        notes.append(
            f"{Path(grid.name).name}, {rows_named(cells.index[ragged].tolist())}: too many cells, and not read."
        )
        cells = cells[~ragged]
    rows = pd.DataFrame({PASS: cells[reader.columns[PASS]] if PASS in reader.columns else ""}, index=cells.index)
    dialect = replace(reader.dialect, decimal=reader.decimal_mark())
    for at, name in ((at, name) for at, name in wanted.items() if name != PASS):
        scale, unit = reader.scales[name], reader.units[name] or reader.assumed.get(name, reader.scales[name].unit)
        written = cells[at].str.replace(",", ".", regex=False) if dialect.decimal == "," else cells[at]
        values = pd.to_numeric(written, errors="coerce").to_numpy(float) * factor(unit, scale.unit)
        low, high = scale.range or (-math.inf, math.inf)
        odd = ~((values >= low) & (values <= high)) & (cells[at] != "").to_numpy()
        if len(distinct := cells[at][odd].unique()) > MOST_ODD_CELLS:
            raise refusal(
                f"{grid.name}, column {reader.named(at)}",
                "Too many of its cells are not plain numbers in range.",
                "Put the unit in the heading, and check it.",
            )
        read, bad, words = {}, set(), reader.headings.words(name)
        for cell in distinct:
            try:
                read[cell] = scale.read(words.get(as_key(cell), cell), dialect, unit)
            except ValueError:
                bad.add(cell)
        values[odd] = cells[at][odd].map(read).to_numpy(float)
        if bad:
            named = cells[at][cells[at].isin(bad)]
            place = f"{Path(grid.name).name}, {rows_named(named.index.tolist())}, column {reader.named(at)}"
            notes.append(f"{place}: {quoted(named.iloc[0])} is not a possible reading. It is taken as not read.")
        rows[name] = values
    return rows
