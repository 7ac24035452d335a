"""The sheet of a workbook in which people accept, decline and sign off actions. `data/register.py` reads it back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from ...data import register as columns
from ...data.projects.decisions import DONE, STATUSES, Decision, size_scale
from ...data.projects.project import Units
from ...knowledge.pack import Pack
from ...knowledge.schema import Action
from ...knowledge.writing.display import Measures
from .sheets import MONEY, Book

_WIDTHS = {columns.STATUS: 12, columns.OWNER: 20, columns.DUE: 12, columns.DONE_ON: 12, columns.NOTE: 45}
_HEADINGS = [columns.ACTION, columns.COST, *columns.EDITABLE, columns.ID]


class Proposal(NamedTuple):
    title: str
    cost: float | None
    size: float | None


def action_rows(
    pack: Pack, proposals: Mapping[str, Proposal], decisions: Mapping[str, Decision], units: Units
) -> Iterator[dict[str, Any]]:
    """The plan's actions, and then the others that have been decided."""
    for name in {**proposals, **decisions}:
        action, decision = pack.actions[name], decisions.get(name)
        size = decision.size if decision else proposals[name].size
        title = Measures(units, medium="document").title(action, size)
        proposal = proposals.get(name, Proposal(title, None, size))
        yield {
            columns.ACTION: proposal.title if proposal.size == size else title,
            columns.COST: proposal.cost if proposal.size == size and proposal.cost is not None else "",
            columns.STATUS: decision.status if decision else columns.PROPOSED,
            columns.OWNER: (decision and decision.by) or action.owner,
            columns.DUE: (decision and decision.due) or "",
            columns.DONE_ON: (decision and decision.status == DONE and decision.date) or "",
            columns.SIZE: _size_text(action, size, units, is_decided=bool(decision)) if size else "",
            columns.NOTE: decision.note if decision else "",
            columns.ID: name,
        }


def _size_text(action: Action, size: float, units: Units, is_decided: bool) -> str:
    """A proposal has the round size of its title. A decision has to read back as it was recorded."""
    reader = Measures(units, medium="document")
    if reader.unit(action.size_unit) != action.size_unit and not is_decided:
        return reader.size(action, size)
    return reader.spelt(size_scale(action).write(size, units))


def add_actions(book: Book, rows: Sequence[Mapping[str, Any]], is_route: bool = False) -> None:
    headings = [*([columns.CROSSING] if is_route else []), *_HEADINGS]
    sheet = book.add(columns.SHEET, pd.DataFrame(rows, columns=headings, dtype=object), {columns.COST: MONEY})
    for heading, width in _WIDTHS.items():
        is_date = heading in (columns.DUE, columns.DONE_ON)
        sheet.set_column(
            at := headings.index(heading), at, width, book.style(num_format="yyyy-mm-dd") if is_date else None
        )
    status = headings.index(columns.STATUS)
    choices = {"validate": "list", "source": [columns.PROPOSED, *STATUSES]}
    sheet.data_validation(1, status, len(rows) + 50, status, choices)


def stamp_book(book: Book, job: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Called last, since it covers every sheet."""
    others = {name: written for name, written in book.rows.items() if name != columns.SHEET}
    sheet = book.workbook.add_worksheet(columns.STAMPS)
    sheet.write_column(0, 0, columns.stamps_of(job, rows, others))
    sheet.hide()
