"""Recording decisions for the crossings of a route."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path

from ...data.projects.decisions import DONE, Decision
from ...data.projects.editing import locked
from ...data.projects.project import write
from ...data.register import read_register
from ...data.tables.decisions import Decisions, read_tracked, tracked_path, write_tracked
from ...data.tables.table import Table
from ...knowledge.problems import Argument, InputError, Problem, quoted, refusal
from ..case import Adviser, Case
from .draft import Draft
from .entries import Entries, record_entries
from .register import apply_edits


class RowDraft(Draft):
    def __init__(self, case: Case) -> None:
        project, self.before = case.project, case
        texts = {name: write(project.pack, name, answer, project.units) for name, answer in project.answers.items()}
        super().__init__(case, texts, {})

    def evidence_of(self, name: str) -> None:
        """A table holds none."""


class RouteDraft:
    def __init__(self, adviser: Adviser, table: Table) -> None:
        self._adviser, self._table = adviser, table
        # By position in the table.
        self.drafts: dict[int, RowDraft] = {}

    def record(self, entries: Entries, row: str | None, encoding: str | None) -> list[Problem]:
        if entries.has_outcomes:
            cause = "What was seen on a route goes in its table, in a column for the event, the sign or the phase."
            raise refusal(self._table.source, cause, "Head an event's column like EVENT.observed.")
        if entries.has_decisions and row is None:
            raise refusal(Argument("row"), "It is missing.", "Give the crossing's name, or its row number.")
        notes = self._read_back(entries.register, encoding) if entries.register else []
        if row is not None:
            record_entries(self._draft(row), entries)
        return notes

    def _draft(self, name: str) -> RowDraft:
        if (position := self._table.position(name)) not in self.drafts:
            self.drafts[position] = RowDraft(Case(self._adviser, self._table.project(position)))
        return self.drafts[position]

    def _read_back(self, path: Path, encoding: str | None) -> list[Problem]:
        dialect = replace(self._adviser.company.dialect, bare="either" if self._table.units == "us" else None)
        register = read_register(path, self._table.pack, "", dialect, encoding)
        if unread := [item for item in register.unread if item.holds]:
            remedy = "Move it to the Note column, or into the route's table."
            raise InputError(*(Problem(item.place, f"{quoted(item.text)}: {item.why}", remedy) for item in unread))
        notes = [Problem(item.place, f"{quoted(item.text)} is not used.") for item in register.unread]
        for crossing, group in groupby(
            sorted(register.edits, key=lambda edit: edit.crossing), lambda edit: edit.crossing
        ):
            edits = list(group)
            try:
                draft = self._draft(crossing)
            except InputError as error:
                raise InputError(*(replace(problem, place=edits[0].place) for problem in error.problems)) from None
            notes += apply_edits(draft, edits)
        return notes

    def save(self) -> Table:
        """The table with its new decisions. Its answers are as they were read."""
        table, path = self._table, Path(self._table.source)
        drafts = {
            at: draft for at, draft in self.drafts.items() if draft.project.decisions != draft.before.project.decisions
        }
        if not drafts:
            return table
        with locked(tracked_path(path)):
            tracked = read_tracked(path, table.pack)
            for position, draft in drafts.items():
                name = draft.project.name
                if any(
                    draft.before.project.decisions.get(action) != decision and decision.status == DONE
                    for action, decision in tracked.get(name, {}).items()
                ):
                    raise refusal(
                        tracked_path(path),
                        "Another program changed it meanwhile. Nothing was recorded.",
                        "Run this again.",
                    )
                tracked[name] = self._to_keep(position, draft, tracked.get(name, {}))
            write_tracked(path, table.pack, tracked, table.units)
        decisions = {int(table.names.index[at]): draft.project.decisions for at, draft in drafts.items()}
        return replace(table, decisions={**table.decisions, **decisions})

    def _to_keep(self, position: int, draft: RowDraft, saved: Decisions) -> Decisions:
        """The decisions that the row's own cells do not give, with any that were saved meanwhile."""
        table, project = self._table, draft.project
        row = int(table.names.index[position])
        place, typed = f"{table.source}, row {row}", table.typed_decisions.get(row, {})
        if project.name == f"Row {row}" or (table.names == project.name).sum() > 1:
            raise refusal(
                place, "Decisions are kept by the crossing's name, and it has none of its own.", "Give it one."
            )
        if problems := project.contradictions():
            raise InputError(*(replace(problem, place=place) for problem in problems))
        for action, decision in typed.items():
            if not _follows(project.decisions.get(action), decision):
                raise refusal(place, f"The table itself has {action} as {decision.status}.", "Change that cell.")
        before = draft.before.project.decisions
        meanwhile = {action: decision for action, decision in saved.items() if action not in before}
        return meanwhile | {action: made for action, made in project.decisions.items() if made != typed.get(action)}


def _follows(decision: Decision | None, typed: Decision) -> bool:
    return decision is not None and decision.status in (DONE, typed.status)
