"""The actions that have been accepted, declined or done, in a report."""

from collections.abc import Iterator

from ....engine.tracking.standing import Standing, TrackedAction
from ...wording.tracking import lateness, outlook_rows, outlook_text, overdue_text, tally
from ..blocks import Block, Cell, Heading, Table, Text
from .common import clipped


def decided_in_brief(standing: Standing) -> Iterator[Block]:
    if standing.actions:
        sentences = (f"{tally(standing)}.", outlook_text(standing), clipped(overdue_text(standing), 200))
        yield Text(" ".join(filter(None, sentences)), "Actions so far:")


def decided_blocks(standing: Standing) -> Iterator[Block]:
    if not standing.actions:
        return
    yield Heading("Actions decided")
    rows = [_row(standing, action) for action in standing.actions]
    yield Table(("Action", "^Status", "Owner", "Date", "Due", "Note"), rows, (4.6, 1.4, 1.8, 1.4, 1.4, 2.6))
    if standing.once_accepted:
        yield Table(("", ">Now", ">Once the accepted actions are done"), outlook_rows(standing), (3, 3, 4))


def _row(standing: Standing, action: TrackedAction) -> list[str | Cell]:
    decision = action.decision
    is_troubled = action.overdue or action.leaves_standing or not action.counts
    return [
        Cell(action.title, " ".join(map(standing.case.display.say, action.warnings))),
        Cell(decision.status, lateness(decision, standing.today), "open" if is_troubled else ""),
        decision.by,
        str(decision.date or ""),
        str(decision.due or ""),
        decision.note,
    ]
