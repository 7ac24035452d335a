"""The sheet of actions in a workbook that was handed out, read back after people have filled it in.

The workbook carries a stamp of all that it held when it was issued. So only what was edited since is taken, and an
old copy undoes nothing that has been recorded meanwhile.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..knowledge.pack import Pack
from ..knowledge.problems import InputError, Problem, cause_of, listed, quoted, refusal
from ..knowledge.reading.dialect import Dialect
from ..knowledge.reading.files import is_table, read_bytes
from .projects.decisions import ACCEPTED, DECLINED, DONE, STATUSES, Decision, Status, read_size
from .tables.dates import read_date
from .tables.decisions import find_action
from .tables.grid import MAX_FILE, Grid, Leftover, column_letters, read_grid, row_text
from .tables.headings import as_key, without_unit
from .tables.leftovers import as_unread, cell_text, file_name, outside
from .tables.number_formats import UNCALCULATED, Shown
from .unread import Unread

SHEET, STAMPS = "Actions", "Issued"
CROSSING, ID, ACTION, COST = "Crossing", "Id", "Action", "Cost"
EDITABLE = STATUS, OWNER, DUE, DONE_ON, SIZE, NOTE = "Status", "Owner", "Due", "Done on", "Size", "Note"
PROPOSED = "proposed"
_HEADINGS = {as_key(heading): heading for heading in (CROSSING, ID, ACTION, COST, *EDITABLE)}
_HEADINGS |= {"by": OWNER, "due_date": DUE, "date": DONE_ON, "date_done": DONE_ON, "notes": NOTE}
_STATUSES: dict[str, Status | None] = {
    **dict.fromkeys(("accepted", "accept", "agreed"), ACCEPTED),
    **dict.fromkeys(("declined", "decline", "rejected"), DECLINED),
    **dict.fromkeys(("done", "complete", "completed"), DONE),
    **dict.fromkeys(("", PROPOSED, "open"), None),
}
_DECIMAL = re.compile(r"\d+\.\d+(?:e[-+]\d+)?")


@dataclass(frozen=True)
class Edit:
    place: str
    # Blank in the register of one crossing.
    crossing: str
    action: str
    # None if the row shows no decision.
    decision: Decision | None
    # What the row showed when it was issued, where that is known.
    issued_as: str | None
    # The headings of the cells that are still as they were issued.
    untouched: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Register:
    name: str
    edits: tuple[Edit, ...]
    unread: tuple[Unread, ...]


def stamp(*parts: Any) -> str:
    """A spreadsheet may change the last digits of a number when it saves."""
    text = "\n".join(_DECIMAL.sub(lambda number: f"{float(number[0]):.6g}", row_text([part])) for part in parts)
    return "s" + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def stamps_of(job: str, rows: Iterable[Mapping[str, Any]], sheets: Mapping[str, Iterable[Sequence[Any]]]) -> list[str]:
    """For the name of the job, the rows of its sheet of actions, and the rows of its other sheets."""
    stamps = [stamp("job", job)]
    for row in rows:
        subject = row.get(CROSSING, ""), row[ID]
        stamps.append(stamp(*subject, *(row[heading] for heading in EDITABLE)))
        stamps += (
            stamp(*subject, heading, cell) for heading, cell in row.items() if heading in (*EDITABLE, ACTION, COST)
        )
    stamps += (stamp(name, row_text(cells)) for name, written in sheets.items() for cells in written)
    return list(dict.fromkeys(stamps))


def _heading(text: str) -> str | None:
    return _HEADINGS.get(as_key(without_unit(text.rstrip(" *:"))[0]))


def read_register(path: Path, pack: Pack, job: str, dialect: Dialect, encoding: str | None = None) -> Register:
    """`job` is the name of the crossing, or blank for a route."""
    if not is_table(path):
        raise refusal(path, "This is not a workbook or a CSV file.", "Give the one that `borewise report` wrote.")
    grid = read_grid(path, lambda text: bool(_heading(text)), encoding, _sheet_in(path), "its name, Actions")
    around = list(outside(grid))
    stamps = {leftover.text for leftover in around if leftover.sheet == STAMPS and leftover.kind == "sheet"}
    if stamps and stamp("job", job) not in stamps:
        cause = f"It was not issued for {quoted(job) if job else 'a route'}."
        raise refusal(path, cause, f"If the job has been renamed, save the sheet {SHEET} as CSV, and give that.")
    reader = _RowReader(grid, pack, dialect, stamps, is_route=not job)
    edits = reader.edits()
    added = (leftover for leftover in around if stamp(leftover.sheet, leftover.text) not in stamps)
    found = [*reader.leftovers, *(leftover for leftover in added if not _is_furniture(leftover))]
    unread = (replace(item, subject="work") for item in as_unread(file_name(grid), found))
    return Register(file_name(grid), edits, tuple(unread))


def _is_furniture(leftover: Leftover) -> bool:
    return leftover.sheet == STAMPS or (leftover.kind == "tab" and len(leftover.text.split()) == 1)


def _sheet_in(path: Path) -> str | None:
    if path.suffix.lower() not in (".xlsx", ".xlsm"):
        return None
    from .tables.xlsx import Workbook

    names = Workbook(path, read_bytes(path, MAX_FILE)).names
    if SHEET not in names and len(names) > 1 and {"Register", "Plan"} <= {*names}:
        raise refusal(path, f"It has no sheet {SHEET}.", "Write the register again, and fill in that sheet.")
    return SHEET if SHEET in names else None


class _RowReader:
    def __init__(self, grid: Grid, pack: Pack, dialect: Dialect, stamps: set[str], is_route: bool) -> None:
        self.grid, self.pack, self.dialect, self.stamps = grid, pack, dialect, stamps
        self.leftovers: list[Leftover] = []
        self.columns: dict[str, int] = {}
        place = f"{grid.name}, row {grid.header_row}"
        for position, text in enumerate(grid.header):
            if (heading := _heading(text)) and self.columns.setdefault(heading, position) != position:
                raise refusal(place, f"Two columns give the {heading.lower()}.", "Keep one of them.")
        needed = [STATUS, *([] if ACTION in self.columns else [ID]), *([CROSSING] if is_route else [])]
        if missing := [heading for heading in needed if heading not in self.columns]:
            raise refusal(place, f"No column is headed {listed(missing, 'or')}.", "Add it.")
        if CROSSING in self.columns and not is_route:
            raise refusal(place, "This is the register of a route.", "Read it back into the route's table.")

    def edits(self) -> tuple[Edit, ...]:
        grid, edits, rows = self.grid, [], dict[tuple[str, str], int]()
        problems = [Problem(f"{grid.name}, row {row}", *fault) for row, fault in grid.ragged.items()]
        for row, *cells in grid.without(list(grid.ragged)).cells.itertuples():
            named = {heading: cells[position] for heading, position in self.columns.items()}
            place = f"{grid.name}, row {row}"
            try:
                if not any(cell_text(named.get(heading, "")) for heading in (ID, STATUS, DUE, DONE_ON)):
                    self.leftovers.append(Leftover("row", f"row {row}", row_text(cells), row))
                    continue
                subject = cell_text(named.get(CROSSING, "")), self._action(named)
                if (first := rows.setdefault(subject, row)) != row:
                    raise ValueError(f"{subject[1]} is in row {first} too. Keep one of them")
                self.leftovers += self._unused(row, cells, subject)
                if stamp(*subject, *(named.get(heading, "") for heading in EDITABLE)) not in self.stamps:
                    same = (name for name in EDITABLE if stamp(*subject, name, named.get(name, "")) in self.stamps)
                    decision = self._decision(named, subject)
                    edits.append(Edit(place, *subject, decision, self._issued_as(subject), frozenset(same)))
            except ValueError as error:
                problems.append(Problem(place, cause_of(error)))
        if problems:
            raise InputError(*problems)
        return tuple(edits)

    def _action(self, cells: Mapping[str, Any]) -> str:
        if any(cell is UNCALCULATED for cell in cells.values()):
            raise ValueError("A formula in this row has no saved result. Open the workbook, and save it again")
        return find_action(self.pack, cell_text(cells.get(ID, "")) or cell_text(cells.get(ACTION, "")))

    def _issued_as(self, subject: tuple[str, str]) -> str | None:
        return next((word for word in (PROPOSED, *STATUSES) if stamp(*subject, STATUS, word) in self.stamps), None)

    def _decision(self, cells: Mapping[str, Any], subject: tuple[str, str]) -> Decision | None:
        word, owner, note = (cell_text(cells.get(heading, "")) for heading in (STATUS, OWNER, NOTE))
        if (key := as_key(word).rstrip(".")) not in _STATUSES:
            raise ValueError(f"{quoted(word)} is not a status. Choose {listed((PROPOSED, *STATUSES), 'or')}")
        due, done_on = (read_date(cells.get(heading, "")) for heading in (DUE, DONE_ON))
        if (status := _STATUSES[key]) is None:
            has_new_owner = owner and self.stamps and stamp(*subject, OWNER, owner) not in self.stamps
            if self._issued_as(subject) not in STATUSES and (due or done_on or note or has_new_owner):
                raise ValueError(f"{subject[1]} is filled in, but has no status. Choose {listed(STATUSES, 'or')}")
            return None
        if done_on and status != DONE and self._issued_as(subject) != DONE:
            raise ValueError(f"{subject[1]} is {status}, but has a date under {DONE_ON}. Correct one of them")
        size = self._size(subject[1], cells.get(SIZE, ""))
        return Decision(status, owner, done_on if status == DONE else None, due, size, note)

    def _size(self, action: str, cell: Any) -> float | None:
        text = str(cell) if isinstance(cell, Shown) else cell_text(cell)
        if SIZE in self.columns and re.fullmatch(r"[\d.,]+", text):
            text = f"{text} {without_unit(self.grid.header[self.columns[SIZE]])[1]}".strip()
        try:
            return read_size(self.pack.actions[action], text, self.dialect)
        except ValueError as error:
            raise ValueError(f"{action}: {error}") from None

    def _unused(self, row: int, cells: Sequence[Any], subject: tuple[str, str]) -> Iterator[Leftover]:
        """Cells in columns that were added, and edits to those that only describe the action."""
        for position, (text, cell) in enumerate(zip(self.grid.header, cells, strict=True)):
            heading = _heading(text)
            is_reworded = (
                heading in (ACTION, COST)
                and self._issued_as(subject)
                and stamp(*subject, heading, cell) not in self.stamps
            )
            if cell_text(cell) and (heading is None or is_reworded):
                place = f"row {row}, column {column_letters(position)} ({text})"
                yield Leftover("cell", place, cell_text(cell), row, heading=text)
