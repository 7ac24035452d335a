"""Frames as workbooks and CSV. Text stays text: nothing that a user typed can become a formula."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Any

import pandas as pd
import xlsxwriter

from .blocks import TONES
from .printable import printable

PERCENT, MONEY = "0.0%", "#,##0"
_WIDEST = 55


class Book:
    def __init__(self) -> None:
        self._content = io.BytesIO()
        options = {
            "in_memory": True,
            "nan_inf_to_errors": True,
            "strings_to_formulas": False,
            "strings_to_urls": False,
            "remove_timezone": True,
        }
        self.workbook: Any = xlsxwriter.Workbook(self._content, options)
        self.workbook.set_properties({"created": datetime(2000, 1, 1)})
        self._formats: dict[str, Any] = {}
        # What each sheet holds, for a workbook that is to be read back.
        self.rows: dict[str, Iterable[Sequence[Any]]] = {}

    def style(self, **properties: Any) -> Any:
        if repr(properties) not in self._formats:
            self._formats[repr(properties)] = self.workbook.add_format({"valign": "top", **properties})
        return self._formats[repr(properties)]

    def add(
        self,
        name: str,
        frame: pd.DataFrame,
        numbers: Mapping[str, str] | None = None,
        frozen: int = 1,
        filters: bool = True,
    ) -> Any:
        """`numbers` gives the number format of each column that has one."""
        sheet = self.workbook.add_worksheet(name)
        self.rows[name] = _rows_of(frame)
        head = self.style(bold=True, font_color="white", bg_color="#1F3A4D", text_wrap=True)
        for column, (heading, values) in enumerate(frame.items()):
            cells, number = values.tolist(), (numbers or {}).get(str(heading), "General")
            longest = max((len(cell) if isinstance(cell, str) else 10 for cell in cells[:500]), default=0)
            width = min(max(longest, max(map(len, str(heading).split() or [""])) + 3, 8) + 1, _WIDEST)
            plain = self.style(num_format=number, text_wrap=longest >= _WIDEST and len(frame) < 2000)
            sheet.set_column(column, column, width)
            sheet.write_string(0, column, str(heading), head)
            coloured = any(word in str(heading).lower() for word in ("verdict", "rating"))
            for row, cell in enumerate(cells, 1):
                if isinstance(cell, str):
                    if cell:
                        style = self.style(bg_color=f"#{TONES[cell]}") if coloured and cell in TONES else plain
                        sheet.write_string(row, column, cell, style)
                elif isinstance(cell, date) and not pd.isna(cell):
                    sheet.write_datetime(row, column, cell, self.style(num_format="yyyy-mm-dd"))
                elif not pd.isna(cell):
                    sheet.write(row, column, cell, plain)
        sheet.freeze_panes(1, frozen)
        if filters:
            sheet.autofilter(0, 0, max(len(frame), 1), frame.shape[1] - 1)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.repeat_rows(0)
        return sheet

    def bytes(self) -> bytes:
        self.workbook.close()
        return self._content.getvalue()


def _rows_of(frame: pd.DataFrame) -> Iterator[Sequence[Any]]:
    yield list(frame.columns)
    yield from frame.astype(object).where(frame.notna(), "").to_numpy().tolist()


def _inert(cell: Any) -> Any:
    """A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe marks it as text."""
    if not isinstance(cell, str):
        return cell
    cell = printable(cell)
    if not (cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))):
        return cell
    return cell if cell.lstrip("+-").replace(".", "", 1).isdecimal() and cell[1:2] not in "+-" else f"'{cell}"


def csv_bytes(frame: pd.DataFrame) -> bytes:
    """Starts with a byte order mark, which Excel needs to read UTF-8."""
    frame = frame.rename(columns=_inert)
    for position, kind in enumerate(frame.dtypes):
        if pd.api.types.is_string_dtype(kind):
            frame.isetitem(position, frame.iloc[:, position].map(_inert).to_numpy())
    return frame.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig")


def table_bytes(
    out: Path, name: str, frame: pd.DataFrame, numbers: Mapping[str, str] | None = None, frozen: int = 1
) -> bytes:
    if out.suffix.lower() == ".csv":
        return csv_bytes(frame)
    book = Book()
    book.add(name, frame, numbers, frozen)
    return book.bytes()
