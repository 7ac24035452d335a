"""A table of crossings or of records: one job a row, with every bad cell reported and no row skipped unsaid."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ...knowledge.arrays import FALSE, TRUE, Flags
from ...knowledge.catalogue import PHASE, UNREAD, observed
from ...knowledge.conditions import names_in
from ...knowledge.evaluation.columns import Columns
from ...knowledge.evaluation.implications import conflicts, impossibilities, with_implications
from ...knowledge.evaluation.scatter import range_of
from ...knowledge.formulas import Array
from ...knowledge.pack import Pack
from ...knowledge.problems import Problem, UnknownWordsError, did_you_mean, listed, quoted, refusal
from ...knowledge.reading.dialect import PLAIN, Dialect
from ...knowledge.reading.ranges import Between, ends_of
from ...knowledge.reading.units import factor
from ...knowledge.reading.values import BOOLEAN, Scale
from ...knowledge.writing.display import Measures
from ..projects.project import Project, Units
from ..unread import Review, Unread, awaiting_review, distinct
from .cells import BARE_OPTION, CellReader
from .decided import with_decisions
from .decisions import DecisionColumns, Decisions, decision_columns
from .defaults import Defaults, read_defaults
from .faults import Fault
from .grid import Grid, as_stored, column_letters, grid_of, read_grid
from .guessing import guess_columns
from .headings import NAME, Headings, TableMap, as_key, without_unit
from .maps import MappingOffer, offer_for, read_map
from .number_formats import UNCALCULATED
from .reviews import WHOLE_TABLE, read_reviews, unread_by_row

GROUP = "group"
# The columns for what all of a job's events came to.
TOTALS = {"cost": "extra_cost", "delay": "delay_days"}
# Where the pack's typical percentages reach so low, one under 1 is nothing strange.
_SMALL_PERCENTAGE = 2


def heading_of(name: str, scale: Scale, units: Units = "si") -> str:
    return f"{name} ({scale.us_unit if units == 'us' else scale.unit})" if scale.unit not in ("", "money") else name


def severity_of(event: str) -> str:
    return f"{event}_class"


def amount_of(event: str, aspect: str) -> str:
    """The column for what an event came to, in `cost` or `delay`."""
    return f"{event}_{aspect}"


def _amounts(pack: Pack) -> dict[str, Scale]:
    """The columns in which records say what their events came to."""
    kinds = {"cost": Scale(unit="money", range=(0, 1e12)), "delay": Scale(unit="day", range=(0, 10_000))}
    named = {amount_of(event, aspect): scale for event in pack.events for aspect, scale in kinds.items()}
    named |= {TOTALS[aspect]: scale for aspect, scale in kinds.items()}
    return {name: scale for name, scale in named.items() if name not in pack.attributes}


@dataclass(frozen=True, eq=False)
class Table:
    """Each frame is indexed by row number. NaN is unknown."""

    pack: Pack
    source: str
    names: "pd.Series[str]"
    answers: pd.DataFrame
    outcomes: pd.DataFrame
    groups: "pd.Series[str] | None" = None
    # The user's own columns, and any outcomes, as they were written.
    carried: pd.DataFrame = field(default_factory=pd.DataFrame)
    unrecognised: Mapping[str, str] = field(default_factory=dict)
    units: Units = "si"
    # How it was read: the units taken, the rows passed over, the defaults used.
    notes: tuple[str, ...] = ()
    # The answers that are ranges, by attribute and row number. `answers` holds their middles.
    ranges: Mapping[str, Mapping[int, Between]] = field(default_factory=dict)
    # By row number, and under WHOLE_TABLE for what belongs to no row.
    unread_by_row: Mapping[int, Sequence[Unread]] = field(default_factory=dict)
    reviews: Mapping[str, Review] = field(default_factory=dict)
    # By row number: every decision, and those in the table's own columns. `answers` has the done actions applied.
    decisions: Mapping[int, Decisions] = field(default_factory=dict)
    typed_decisions: Mapping[int, Decisions] = field(default_factory=dict)

    @cached_property
    def unread(self) -> tuple[Unread, ...]:
        return distinct(item for items in self.unread_by_row.values() for item in items)

    @property
    def awaiting_review(self) -> list[Unread]:
        return awaiting_review(self.unread, self.reviews)

    def unread_of(self, position: int) -> tuple[Unread, ...]:
        """What bears on one crossing."""
        rows = (int(self.names.index[position]), WHOLE_TABLE)
        return tuple(item for row in rows for item in self.unread_by_row.get(row, ()) if item.holds)

    @cached_property
    def _is_held(self) -> Flags:
        held = [row for row, items in self.unread_by_row.items() if awaiting_review(items, self.reviews)]
        return np.asarray(self.names.index.isin(held) | (WHOLE_TABLE in held))

    def __len__(self) -> int:
        return len(self.names)

    @property
    def unanswered(self) -> Flags:
        """The rows that say nothing of their crossing."""
        return self.answers[self.answers.columns.intersection(list(self.pack.attributes))].isna().all(axis=1).to_numpy()

    def stated(self, rows: Any = slice(None)) -> dict[str, Array]:
        """These rows' answers as columns, with room for the sample on the last axis."""
        values = self.answers.to_numpy(float)[rows]
        stated = {name: np.ascontiguousarray(values[:, at, None]) for at, name in enumerate(self.answers.columns)}
        for name, ranges in self.ranges.items():
            stated[range_of(name)] = np.array([ends_of(ranges.get(row)) for row in self.answers.index[rows].tolist()])
        if self._is_held.any():
            stated[UNREAD["work"]] = self._is_held[rows][:, None].astype(float)
        return stated

    def readable(self) -> pd.DataFrame:
        """The answers as a file would hold them, in the table's system of units."""
        columns: dict[str, Any] = {}
        for name in self.answers:
            values = self.answers[name]
            scale = self.pack.scales[str(name)]
            words = scale.choices or (("no", "yes") if scale.type == "boolean" else ())
            if self.units == "us" and scale.us_unit != scale.unit:
                values = (values / factor(scale.us_unit, scale.unit)).map(lambda number: float(f"{number:.11g}"))
            if ranges := self.ranges.get(str(name)):
                values = pd.Series(
                    [ranges[row].text if row in ranges else values[row] for row in values.index], dtype=object
                )
            columns[heading_of(str(name), scale, self.units)] = (
                pd.Categorical.from_codes(values.fillna(-1).astype(int).tolist(), pd.Index(words))
                if words
                else values.to_numpy()
            )
        return pd.DataFrame(columns, index=range(len(self)))

    def project(self, position: int) -> Project:
        row = {str(name): float(value) for name, value in self.answers.iloc[position].items() if not math.isnan(value)}
        number = self.answers.index[position]
        answers = {
            name: self.ranges.get(name, {}).get(number, row[name]) for name in self.pack.attributes if name in row
        }
        seen = {event: True for event in self.pack.events if row.get(observed(event))}
        project = Project(self.pack, self.names.iloc[position], answers, int(row.get(PHASE, 0)), seen, units=self.units)
        unread = self.unread_of(position)
        reviews = {item.key: self.reviews[item.key] for item in unread if item.key in self.reviews}
        return replace(project, stored_unread=unread, reviews=reviews, decisions=self.decisions.get(number, {}))

    def decision_columns(self) -> dict[str, list[str]]:
        rows = self.names.index.tolist() if self.decisions else []
        return decision_columns(self.pack, [self.decisions.get(row, {}) for row in rows], self.units)

    def position(self, wanted: str) -> int:
        """Of the row with this name, or else with this row number."""
        named = np.flatnonzero(self.names.str.lower() == wanted.strip().lower())
        if named.size > 1:
            rows = listed(map(str, self.names.index[named[:9]]))
            raise refusal(self.source, f"Rows {rows} are all named {quoted(wanted)}.", "Give the row number.")
        numbered = np.flatnonzero(self.names.index.astype(str) == wanted)
        if not (named.size or numbered.size):
            hint = did_you_mean(wanted, self.names[:2000], "Give a name or a row number.")
            raise refusal(self.source, f"There is no crossing {quoted(wanted)}.", hint)
        return int([*named, *numbered][0])


class _Severity(Scale):
    """A class by its name, or by its number from 1."""

    def read(self, text: str, dialect: Dialect = PLAIN, unit: str = "") -> float:
        numbers = [str(number) for number in range(1, len(self.choices) + 1)]
        return float(numbers.index(text.strip())) if text.strip() in numbers else super().read(text)


def _headings(pack: Pack, amounts: Mapping[str, Scale]) -> Headings:
    scales: dict[str, Scale] = {name: item for name, item in pack.attributes.items() if item.type != "table"}
    ids = {as_key(scale.label): name for name, scale in scales.items()}
    scales |= {PHASE: pack.scales[PHASE]} | dict.fromkeys([*pack.events, *map(observed, pack.events)], BOOLEAN)
    scales |= {
        severity_of(name): _Severity(type="choice", choices=item.classes)
        for name, item in pack.events.items()
        if item.classes
    }
    scales |= amounts
    ids |= {name: name for name in (NAME, GROUP, *scales)}
    for spelling, name in pack.names.items():
        if name in scales:
            ids[spelling] = name
        if name in pack.events:
            ids |= dict.fromkeys([observed(spelling), f"observed_{spelling}"], observed(name))
            spelt = {amount_of(spelling, aspect): amount_of(name, aspect) for aspect in TOTALS}
            ids |= {key: column for key, column in spelt.items() if column in amounts}
    return Headings(scales, ids, f"an attribute of the {pack.header.id} pack")


def _opened(
    source: Path | pd.DataFrame,
    pack: Pack,
    encoding: str | None,
    sheet: str | None,
    mapping: Path | TableMap | None,
    of_records: bool = False,
) -> tuple[Grid, Headings]:
    headings = _headings(pack, _amounts(pack) if of_records else {})
    if mapping:
        headings = replace(headings, map=read_map(mapping, headings) if isinstance(mapping, Path) else mapping)
    grid = read_grid(source, headings.recognises, encoding, sheet) if isinstance(source, Path) else grid_of(source)
    return grid, headings


def offer_map(
    source: Path | pd.DataFrame,
    pack: Pack,
    encoding: str | None = None,
    dialect: Dialect = PLAIN,
    sheet: str | None = None,
    mapping: Path | TableMap | None = None,
) -> MappingOffer:
    return offer_for(*_opened(source, pack, encoding, sheet, mapping), dialect)


def read_table(
    source: Path | pd.DataFrame,
    pack: Pack,
    encoding: str | None = None,
    dialect: Dialect = PLAIN,
    sheet: str | None = None,
    mapping: Path | TableMap | None = None,
    defaults: Path | Mapping[str, object] | None = None,
    of_records: bool = False,
) -> Table:
    """A DataFrame is headed as a file would be, and its rows are numbered from 1 in messages."""
    grid, headings = _opened(source, pack, encoding, sheet, mapping, of_records)
    reader = CellReader(grid, headings, dialect)
    _refuse_if_empty(reader, pack)
    rows, values = reader.grid.cells.index, reader.values()
    results = (*(name for event in pack.events for name in (event, severity_of(event))), *_amounts(pack))
    outcomes = {name: values.pop(name) for name in results if name in values}
    units: Units = "us" if reader.is_in_us_units else "si"
    filled: dict[str, Any] = {}
    found = reader.found_in_words(values)
    if defaults:
        bare = dialect.bare or ("either" if units == "us" else None)
        filled = _fill(reader, values, read_defaults(defaults, pack, replace(dialect, decimal=None, bare=bare)))
    values |= {name: np.where(np.isnan(own), values.get(name, np.nan), own) for name, own in found.items()}
    values |= {name: np.nan_to_num(values[name]) for name in (PHASE, *map(observed, pack.events)) if name in values}
    decided = DecisionColumns(
        reader, pack, replace(dialect, bare=dialect.bare or ("either" if units == "us" else None))
    )
    carried, unrecognised = _own_columns(reader, [GROUP, *outcomes], decided.used)
    table = Table(
        pack,
        reader.grid.name,
        names=pd.Series(
            [name or f"Row {row}" for row, name in zip(rows, reader.texts(NAME), strict=True)], rows, object
        ),
        answers=pd.DataFrame(np.reshape([*values.values()], (len(values), len(rows))).T, rows, list(values)),
        outcomes=pd.DataFrame(outcomes, rows),
        groups=pd.Series(reader.texts(GROUP), rows, object) if GROUP in reader.columns else None,
        carried=carried,
        unrecognised=unrecognised,
        units=units,
        ranges=reader.ranges,
    )
    reader.question_shares(values, _small_percentages(table))
    table, notes = with_decisions(table, decided.by_row(), source if isinstance(source, Path) else None)
    _blame_contradictions(reader, table, filled)
    reader.raise_problems()
    if not of_records:
        reviews = read_reviews(source) if isinstance(source, Path) else {}
        table = replace(
            table, unread_by_row=unread_by_row(grid, reader, table.names, decided.positions), reviews=reviews
        )
    return replace(table, notes=(*reader.notes, *notes))


def _refuse_if_empty(reader: CellReader, pack: Pack) -> None:
    grid = reader.grid
    if not reader.scales:
        cause = f"No column is an attribute of the {pack.header.id} pack."
        raise UnknownWordsError(Problem(grid.name, cause, "Check the header and --pack, or map its columns."))
    if grid.cells.empty:
        reader.raise_problems()
        remedy = " ".join(["Add one row for each crossing.", *(note[0].upper() + note[1:] for note in reader.notes)])
        raise refusal(grid.name, "The table has no rows below its header.", remedy)


def _own_columns(reader: CellReader, also: list[str], used: list[int]) -> tuple[pd.DataFrame, dict[str, str]]:
    """The columns to carry through; and for each that is not recognised, what it may have been meant for."""
    grid, headings = reader.grid, reader.headings
    titles = [heading or f"column {column_letters(at)}" for at, heading in enumerate(grid.header)]
    own = [
        at
        for at, heading in enumerate(grid.header)
        if at not in (*reader.columns.values(), *used) and (heading or grid.cells[at].ne("").any())
    ]
    guesses = guess_columns(grid, headings, reader.dialect)

    def hint(at: int) -> str:
        if headings.target(grid.header[at]) is not None:
            return ""
        near = did_you_mean(as_key(without_unit(grid.header[at])[0]), {*headings.ids.values()} - {*reader.columns})
        return f"Did you mean {guesses[at]}?" if at in guesses else near

    kept = sorted([*own, *(reader.columns[name] for name in also if name in reader.columns)])
    cells = np.frompyfunc(lambda cell: "" if cell is UNCALCULATED else as_stored(cell), 1, 1)(
        grid.cells[kept].to_numpy()
    )
    return pd.DataFrame(cells, grid.cells.index, [titles[at] for at in kept], object), {
        titles[at]: hint(at) for at in own
    }


def _fill(reader: CellReader, values: dict[str, Array], defaults: Defaults) -> dict[str, Any]:
    """Gives the rows that each default filled. A cell that says unknown stays unknown."""
    rows, filled = reader.grid.cells.index, {}
    for name in (*defaults.values, *defaults.ratios):
        blank = reader.column(name).blank if name in reader.columns else np.ones(len(rows), bool)
        values[name] = np.where(blank, defaults.values.get(name, np.nan), values.get(name, np.nan))
        if isinstance(default := defaults.values.get(name), Between):
            reader.ranges.setdefault(name, {}).update(dict.fromkeys(rows[blank].tolist(), default))
        scale = reader.headings.scales[name]
        wholes = values.get(scale.notation.ratio_of, np.full(len(rows), np.nan))
        for whole in np.unique(wholes[blank & np.isfinite(wholes)]) if name in defaults.ratios else ():
            where = blank & (wholes == whole)
            try:
                values[name][where] = scale.read_ratio(defaults.ratios[name], whole)
            except ValueError as error:
                reader.faults.append(Fault(rows[where].tolist(), -1, "", f"The default {name}: {error}."))
        if (used := blank & ~np.isnan(values[name])).any():
            filled[name] = used
    counts = [f"{name} in {used.sum():,} of {len(rows):,} rows" for name, used in filled.items()]
    reader.notes.append(f"taken from {defaults.source}: {', '.join(counts) or 'nothing, since no cell is blank'}.")
    return filled


def _small_percentages(table: Table) -> dict[str, Any]:
    """For each column of percentages, the rows in which a very small one is typical."""
    known, usual = Columns(table.pack, table.stated()), {}
    for name, item in table.pack.attributes.items():
        if item.unit == "percent" and name in table.answers and isinstance(item.typical, list):
            least: Any = min(item.typical)
            for case in reversed(item.typical_if):
                least = np.where(np.ravel(known.truth(case.when) == TRUE), np.min(np.asarray(case.typical)), least)
            usual[name] = least <= _SMALL_PERCENTAGE
    return usual


def _blame_contradictions(reader: CellReader, table: Table, filled: Mapping[str, Any]) -> None:
    pack, rows = table.pack, table.names.index
    for where, names, cause in _contradictions(table):
        if not (where := np.broadcast_to(np.ravel(where), len(rows))).any():
            continue
        behind = {*names, *pack.graph.deciding(*(name for name in names if name in pack.quantities))}
        places = [f"column {reader.named(at)}" for name, at in reader.columns.items() if name in behind]
        places += [f"the default {name}" for name, used in filled.items() if name in behind and used[where].any()]
        remedy = f"Correct {listed(places, 'or')}."
        if taken := [f"{name} in {unit}" for name, unit in reader.assumed.items() if name in behind]:
            remedy += f" Numbers with no unit were taken as {listed(taken)}."
            if not reader.dialect.bare:
                remedy += f" If they are in US units, give {BARE_OPTION} us."
        reader.faults.append(Fault(rows[where].tolist(), -1, "", cause, remedy))


def _contradictions(table: Table) -> Iterator[tuple[Any, list[str], str]]:
    """The rows, the values and the cause."""
    pack, stated = table.pack, table.stated()
    for conflict, truth in conflicts(pack, stated, in_table=True):
        opening = "These dimensions cannot be right." if conflict.unit_slip else "These answers contradict each other."
        yield truth == TRUE, names_in(conflict.when), f"{opening} {conflict.because}"
    known = with_implications(pack, stated)[0]
    for name, event in pack.events.items():
        happened = np.ravel(known[observed(name)] == 1) | np.asarray(table.outcomes.get(name, 0) == 1)
        if (where := happened & np.ravel(known.truth(event.applies) == FALSE)).any():
            yield (
                where,
                [name, observed(name), *names_in(event.applies)],
                f"{event.label} has happened, but cannot happen on this job.",
            )
        if severity_of(name) in table.outcomes and name in table.outcomes:
            grade, outcome = (table.outcomes[column].to_numpy() for column in (severity_of(name), name))
            clash = np.where(outcome == 1, grade == 0, (outcome == 0) & (grade == len(event.classes) - 1))
            yield clash, [name, severity_of(name)], "The outcome and its class of severity contradict each other."
    for quantity, row, error in impossibilities(known):
        yield np.arange(len(table)) == row, [quantity.id], f"{Measures(table.units).say(error.reason)}."
