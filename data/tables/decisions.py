"""What has been decided for each crossing of a route: in the table's own columns, and in a file beside it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from ...knowledge.pack import Pack
from ...knowledge.problems import InputError, Problem, cause_of
from ...knowledge.reading.dialect import EXACT, Dialect
from ...knowledge.reading.files import write_atomically
from ..projects.decisions import ACCEPTED, DECLINED, DONE, STATUSES, Decision, Status, read_size, size_scale
from ..projects.editing import decision_entry, to_yaml
from ..projects.project import FORMAT, Units
from ..projects.project_file import Stored, read_document
from ..projects.stored_decisions import DecisionReader
from .cells import CellReader
from .dates import read_date
from .headings import as_key
from .leftovers import cell_text

Decisions: TypeAlias = Mapping[str, Decision]
OWNER, DUE = "owner", "due"
_HEADINGS = {key: status for status in STATUSES for key in (status, f"actions_{status}", f"{status}_actions")}
_DETAILS = {"owner": OWNER, "action_owner": OWNER, "due": DUE, "due_date": DUE}
_LIKE_AN_ID = re.compile(r"[a-z]+_[a-z]+")
_NOTHING = ("", "-", "none", "n/a")


@lru_cache(maxsize=8)
def _spellings(pack: Pack) -> dict[str, str]:
    return {as_key(text): name for name, action in pack.actions.items() for text in (action.label, name)}


def find_action(pack: Pack, text: str) -> str:
    """By its id or its label. Raises ValueError."""
    return _spellings(pack).get(as_key(text)) or pack.find(text, pack.actions, "an action")


def _names_an_action(pack: Pack, text: str) -> bool:
    return as_key(text.partition("=")[0]) in _spellings(pack)


def _items(pack: Pack, cell: str) -> Iterator[str]:
    """A label or a size may hold commas and spaces, so those divide only what is no single action."""
    for part in (part.strip() for part in re.split(r"[;|\n]", cell.strip("[]"))):
        if part.lower() in _NOTHING:
            continue
        if _names_an_action(pack, part) and not re.search(r", *[a-zA-Z]", part.partition("=")[2]):
            yield part
        else:
            pieces = re.split(r"\s*,\s*(?=[a-zA-Z])|\s+(?=[a-z]+_)", part)
            yield from (piece for piece in pieces if piece)


class DecisionColumns:
    """The columns `accepted`, `declined` and `done` list actions. `owner` and `due` go with those accepted.

    A column so headed that names no action, such as a `done` of yes and no, is the user's own.
    """

    def __init__(self, reader: CellReader, pack: Pack, dialect: Dialect) -> None:
        self._reader, self._pack, self._dialect = reader, pack, dialect
        grid = reader.grid
        keys = {at: as_key(heading) for at, heading in enumerate(grid.header) if at not in reader.columns.values()}
        self._lists = {at: _HEADINGS[key] for at, key in keys.items() if key in _HEADINGS and self._lists_actions(at)}
        self._details = {
            _DETAILS[key]: at for at, key in keys.items() if key in _DETAILS and ACCEPTED in self._lists.values()
        }
        self.positions = [*self._lists, *self._details.values()]

    def _lists_actions(self, position: int) -> bool:
        cells = map(cell_text, self._reader.grid.cells[position].unique())
        items = (item for cell in cells for item in _items(self._pack, cell))
        return any(_LIKE_AN_ID.match(item) or _names_an_action(self._pack, item) for item in items)

    @property
    def used(self) -> list[int]:
        """Owners and dates in rows that accept nothing are the user's own, and their columns are carried through."""
        cells = self._reader.grid.cells
        accepting = [at for at, status in self._lists.items() if status == ACCEPTED]
        is_idle = (cells[accepting].to_numpy() == "").all(axis=1)
        return [*self._lists, *(at for at in self._details.values() if cells[at][is_idle].eq("").all())]

    def by_row(self) -> dict[int, Decisions]:
        """Rows whose cells are alike are read once, and share their decisions."""
        cells = self._reader.grid.cells[self.positions]
        alike: dict[tuple[Any, ...], list[int]] = {}
        for row, *texts in cells.itertuples() if self.positions else ():
            alike.setdefault(tuple(texts), []).append(row)
        read = (
            (rows, self._read(dict(zip(self.positions, texts, strict=True)), rows)) for texts, rows in alike.items()
        )
        return {row: decisions for rows, decisions in read if decisions for row in rows}

    def _read(self, cells: Mapping[int, Any], rows: list[int]) -> Decisions:
        decisions: dict[str, Decision] = {}
        position = 0
        try:
            for position in sorted(self._lists, key=lambda at: self._lists[at] == DONE):
                status, items = self._lists[position], list(_items(self._pack, cell_text(cells[position])))
                details = self._details_of(cells, len(items), rows) if status == ACCEPTED and items else []
                for number, item in enumerate(items):
                    name, decision = self._decision(item, status, decisions)
                    decisions[name] = (
                        replace(decision, by=details[number][0], due=details[number][1]) if details else decision
                    )
        except ValueError as error:
            self._reader.blame(rows, position, cause_of(error))
        return decisions

    def _decision(self, item: str, status: Status, earlier: Decisions) -> tuple[str, Decision]:
        text, _, size = item.partition("=")
        name = find_action(self._pack, text.strip())
        if (before := earlier.get(name)) and (before.status, status) not in ((ACCEPTED, DONE), (status, status)):
            raise ValueError(f"{name} is both {before.status} and {status}")
        is_needed = status != DECLINED and not (before and before.size)
        try:
            found = read_size(self._pack.actions[name], size, self._dialect, is_needed=is_needed)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
        return name, replace(before or Decision(status), status=status, size=found or (before.size if before else None))

    def _details_of(self, cells: Mapping[int, Any], count: int, rows: list[int]) -> list[tuple[str, date | None]]:
        """One owner or date serves all of a row's accepted actions. Otherwise each has its own, in their order."""
        found: dict[str, list[Any]] = {OWNER: [""] * count, DUE: [None] * count}
        for detail, position in self._details.items():
            texts = [text.strip() for text in cell_text(cells[position]).split(";")]
            try:
                if len(texts) not in (1, count):
                    raise ValueError(f"It lists {len(texts)}, and {count} actions are accepted. Give one, or one each")
                texts = ["" if text.lower() in _NOTHING else text for text in texts]
                found[detail] = [read_date(text) if detail == DUE else text for text in texts] * (count // len(texts))
            except ValueError as error:
                self._reader.blame(rows, position, f"{error}.")
        return list(zip(found[OWNER], found[DUE], strict=True))


def decision_columns(pack: Pack, rows: Sequence[Decisions], units: Units) -> dict[str, list[str]]:
    """As `DecisionColumns` reads them. A column with nothing in it is left out."""
    cells = [_cells(pack, decisions, units) if decisions else {} for decisions in rows]
    columns = {name: [row.get(name, "") for row in cells] for name in (ACCEPTED, OWNER, DUE, DECLINED, DONE)}
    return {name: texts for name, texts in columns.items() if any(texts)}


def _cells(pack: Pack, decisions: Decisions, units: Units) -> dict[str, str]:
    def item(name: str) -> str:
        size = decisions[name].size
        return f"{name}={size_scale(pack.actions[name]).write(size, units)}" if size else name

    def one_or_each(texts: list[str]) -> str:
        return texts[0] if len(set(texts)) == 1 else "; ".join(text or "-" for text in texts)

    names = {status: [name for name in decisions if decisions[name].status == status] for status in STATUSES}
    accepted = [decisions[name] for name in names[ACCEPTED]]
    return {
        OWNER: one_or_each([decision.by.replace(";", ",") for decision in accepted]),
        DUE: one_or_each([str(decision.due or "") for decision in accepted]),
        **{status: "; ".join(map(item, names[status])) for status in STATUSES},
    }


class _Tracked(Stored):
    crossings: dict[str, dict[str, Any]] = {}


def tracked_path(table: Path) -> Path:
    return table.with_name(f"{table.stem}.actions.yaml")


def read_tracked(table: Path, pack: Pack) -> dict[str, Decisions]:
    """What `track` has recorded, by the crossing's name."""
    if not (path := tracked_path(table)).exists():
        return {}
    document, problems = read_document(path), list[Problem]()
    reader = DecisionReader(document, pack, EXACT, problems)
    crossings = document.validate(_Tracked, document.content).crossings
    tracked: dict[str, Decisions] = {name: reader.decisions(crossings[name], "crossings", name) for name in crossings}
    if problems:
        raise InputError(*problems)
    return tracked


def write_tracked(table: Path, pack: Pack, tracked: Mapping[str, Decisions], units: Units) -> None:
    """The caller holds the lock."""
    crossings = {
        crossing: {name: decision_entry(pack.actions[name], decision, units) for name, decision in decisions.items()}
        for crossing, decisions in tracked.items()
        if decisions
    }
    write_atomically(tracked_path(table), to_yaml({"format": str(FORMAT), "crossings": crossings}), like=table)
