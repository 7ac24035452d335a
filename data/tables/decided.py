"""A route's answers once its done actions have had their effect."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from ...knowledge.arrays import UNKNOWN
from ...knowledge.formulas import Array
from ...knowledge.problems import quoted, refusal, some
from ...knowledge.reading.dialect import EXACT
from ..projects.decisions import DONE, Decision
from ..projects.project import Project, added_to
from .decisions import Decisions, read_tracked, tracked_path

if TYPE_CHECKING:
    from .table import Table


def with_decisions(table: "Table", typed: Mapping[int, Decisions], source: Path | None) -> tuple["Table", list[str]]:
    """`typed` are those in the table's columns. Also gives notes for the user."""
    tracked = read_tracked(source, table.pack) if source else {}
    if not (typed or tracked):
        return table, []
    answers, decisions = _Answers(table), dict(typed)
    recorded, notes = _by_row(table, tracked, source)
    for row, own in recorded.items():
        decisions[row] = _merged(typed.get(row, {}), own)
    answers.apply_ticks(decisions)
    for row in recorded:
        answers.apply_changes(row, decisions[row])
    notes += [
        f"{action} is marked as done in row {some(list(map(str, rows)), 10)}, but {name} says otherwise, and stands."
        for (action, name), rows in answers.outranked.items()
    ]
    frame = pd.DataFrame(answers.columns, table.answers.index)
    return replace(table, answers=frame, ranges=answers.ranges, decisions=decisions, typed_decisions=typed), notes


def _by_row(
    table: "Table", tracked: Mapping[str, Decisions], source: Path | None
) -> tuple[dict[int, Decisions], list[str]]:
    if not (tracked and source):
        return {}, []
    rows, file = defaultdict[str, list[int]](list), tracked_path(source).name
    for row, name in zip(table.names.index.tolist(), table.names, strict=True):
        if name in tracked:
            rows[name].append(row)
    if twice := next((name for name in rows if len(rows[name]) > 1), None):
        cause = (
            f"Rows {rows[twice][0]} and {rows[twice][1]} are both named {quoted(twice)}, on which {file} has decisions."
        )
        raise refusal(table.source, cause, "Give each its own name.")
    notes = [f"the decisions in {file} are applied."]
    if gone := [quoted(name) for name in tracked if name not in rows]:
        notes.append(f"{file} has decisions on {some(gone, 10)}, but no row has that name.")
    return {found[0]: tracked[name] for name, found in rows.items()}, notes


def _merged(typed: Decisions, tracked: Decisions) -> dict[str, Decision]:
    """`track` records nothing against a cell, so a cell that differs is the later, unless it is only behind."""
    ahead = {
        name: decision
        for name, decision in tracked.items()
        if name not in typed or decision.status in (DONE, typed[name].status)
    }
    return {name: decision for name, decision in typed.items() if name not in ahead} | ahead


class _Answers:
    def __init__(self, table: "Table") -> None:
        self.pack, self.rows = table.pack, table.answers.index
        self.columns = {str(name): table.answers[name].to_numpy(float, copy=True) for name in table.answers}
        self.ranges = {name: dict(ranges) for name, ranges in table.ranges.items()}
        # The rows in which an answer stands against a done action, by the action and the answer.
        self.outranked: dict[tuple[str, str], list[int]] = defaultdict(list)

    def column(self, name: str) -> Array:
        if name not in self.columns:
            self.columns[name] = np.full(len(self.rows), UNKNOWN)
        return self.columns[name]

    def apply_ticks(self, decisions: Mapping[int, Decisions]) -> None:
        """As in a project file, a tick cancels neither a number nor an answer that a hold point reads."""
        alike: dict[tuple[tuple[str, float | None], ...], list[int]] = defaultdict(list)
        for row, decided in decisions.items():
            alike[tuple((name, decision.size) for name, decision in decided.items() if decision.is_tick)].append(row)
        for ticks, rows in alike.items():
            blank = Project(self.pack, decisions={name: Decision(DONE, size=size) for name, size in ticks})
            at, stated = self.rows.get_indexer(pd.Index(rows)), blank.stated
            for action, name in [(tick, answer) for tick, _ in ticks for answer in self.pack.actions[tick].sets]:
                given = self.column(name)[at]
                stands = ~np.isnan(given) & replace(blank, answers={name: 0.0}).outranks_done(name)
                self.column(name)[at] = np.where(stands, given, np.asarray(stated[name]))
                # Nothing shows whether a number holds the size already, so that is no disagreement.
                compared = () if name in added_to(self.pack.actions[action]) else np.unique(given[stands])
                short = [value for value in compared if blank.set_by(action, {name: value})[name] != value]
                if short:
                    self.outranked[action, name] += self.rows[at[np.isin(given, short)]].tolist()

    def apply_changes(self, row: int, decisions: Decisions) -> None:
        """A done action's answer stands in for a cell while that is as it was. A cell edited since outranks it."""
        at = self.rows.get_loc(row)
        for action, decision in decisions.items():
            for name, change in (decision.changed or {}).items():
                read, column = self.pack.attributes[name].read, self.column(name)
                before, now = read(change.before or "unknown", EXACT), float(column[at])
                if math.isclose(before, now) or (math.isnan(before) and math.isnan(now)):
                    column[at] = read(change.to, EXACT)
                    if change.to != change.before:
                        self.ranges.get(name, {}).pop(row, None)
                elif name in Project(self.pack, answers={name: now}, decisions={action: decision}).short_of(action):
                    self.outranked[action, name].append(row)
