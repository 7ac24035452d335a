"""Where a job or a route stands, and what an entry moved, on screen."""

import shlex
from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text

from ...data.projects.decisions import ACCEPTED, DECLINED, DONE, Decision
from ...data.projects.finished import is_finished
from ...data.projects.project import added_to
from ...engine.assessing.assessment import Assessment
from ...engine.case import Case
from ...engine.tracking.moves import Moves, seen_on
from ...engine.tracking.standing import Standing, TrackedAction
from ...knowledge.catalogue import PHASE
from ...knowledge.writing.display import Measures, counted
from ..wording.tracking import lateness, outlook_rows, outlook_text, record_gaps, signature, tally
from ..wording.verdict import cleared_text
from .assessment import change_table, title
from .screen import badge, bullets, faint, hanging, heading, listing
from .unread import review_lines
from .verdict import alarm_lines, broken_lines

if TYPE_CHECKING:
    from ...data.tables.table import Table

MOST_LISTED = 40
MOST_MOVED = 4
_STYLES = {ACCEPTED: "cyan", DECLINED: "dim", DONE: "green"}


def _status(decision: Decision, today: date) -> Text:
    if decision.is_overdue(today):
        return Text("overdue", "bold red")
    return Text(decision.status, _STYLES[decision.status])


def _described(standing: Standing, action: TrackedAction, brief: bool) -> Text:
    decision = action.decision
    details = ", ".join(filter(None, (signature(decision), lateness(decision, standing.today))))
    lines = [Text(action.title)]
    if not brief:
        lines.append(faint(f"{action.id}: {details}" if details else action.id))
    if decision.note and not brief:
        lines.append(faint(f"“{decision.note}”"))
    lines += (Text(standing.case.display.say(warning), "yellow") for warning in action.warnings)
    return Text("\n").join(lines)


def _action_list(standing: Standing, actions: Sequence[TrackedAction], brief: bool = False) -> RenderableType:
    ordered = sorted(actions, key=lambda action: (not action.overdue, list(_STYLES).index(action.decision.status)))
    return hanging(
        (_status(action.decision, standing.today), _described(standing, action, brief)) for action in ordered
    )


def _outranked_hint(standing: Standing) -> Iterator[RenderableType]:
    # One that adds to an answer cannot be recorded over a later measurement.
    pack = standing.case.pack
    adding = {
        name
        for name, action in pack.actions.items()
        if added_to(action) or any(pack.attributes[answer].adds_to for answer in action.sets)
    }
    outranked = [action.id for action in standing.with_status(DONE) if not (action.counts or action.id in adding)]
    if outranked and (path := standing.case.project.path):
        yield faint("If the answer is out of date, record the action, which writes it:")
        yield faint(f"borewise track {shlex.quote(str(path))} --done {','.join(outranked)}")


def progress_lines(standing: Standing) -> Iterator[RenderableType]:
    """For an assessment: the outlook, and only the actions that need attention."""
    yield heading(f"Actions: {tally(standing)}")
    if text := outlook_text(standing):
        yield text
    wanting = [action for action in standing.actions if action.overdue or action.leaves_standing or not action.counts]
    yield _action_list(standing, wanting)
    yield from _outranked_hint(standing)


def _outlook_table(standing: Standing) -> RenderableType:
    table = listing("", ">Now", *([">Once the accepted are done"] if standing.once_accepted else []))
    verdicts, *rows = outlook_rows(standing)
    table.add_row(verdicts[0], *map(badge, verdicts[1:]))
    for row in rows:
        table.add_row(*row)
    return table


def _record_lines(case: Case) -> Iterator[RenderableType]:
    if is_finished(case.project) and case.project.path:
        yield heading("As a record")
        yield bullets(list(record_gaps(case.project)) or ["It is ready for `borewise gather`."])


def standing_screen(standing: Standing) -> Iterator[RenderableType]:
    case = standing.case
    yield from (title(case), "", _outlook_table(standing))
    yield from (broken_lines(standing.now.hold_points), alarm_lines(standing.now))
    if standing.actions:
        yield heading(f"Actions: {tally(standing)}")
        yield _action_list(standing, standing.actions)
        yield from _outranked_hint(standing)
    else:
        yield "\nNo action has been decided. `borewise plan` proposes some; then give --accept, --decline or --done."
    if seen := seen_on(case.project):
        yield heading("Seen")
        yield bullets(
            Text.assemble(case.pack.label(name), (f"  {signature(by)}" + (f" “{by.note}”" if by.note else ""), "dim"))
            for name, by in seen.items()
        )
    yield from _record_lines(case)
    yield from review_lines(case.project.unread, case.project.reviews)


def moves_screen(
    moves: Moves, before: Assessment, standing: Standing, reviewed: Sequence[str] = (), brief: bool = False
) -> Iterator[RenderableType]:
    """What was just recorded, and what it moved. `brief` leaves the figures to a consultation's status line."""
    case, now = standing.case, standing.now
    if not brief:
        yield title(case)
    if moves.decided or moves.taken_back:
        yield from () if brief else [heading("Recorded")]
        decided = [action for action in standing.actions if action.id in moves.decided]
        yield _action_list(standing, decided, brief and len(decided) > 2)
        yield hanging((faint("taken back"), case.pack.label(name)) for name in moves.taken_back)
        for name, old in moves.overturned.items():
            said = ", ".join(filter(None, (old.status, signature(old), old.note and f"“{old.note}”")))
            yield Text(f"{case.pack.label(name)} was {said}. This takes its place.", "yellow")
    if moves.answers or moves.outcomes:
        yield from () if brief else [heading("Answers")]
        texts = [f"{case.pack.label(name)}: {old} → {new}" for name, (old, new) in moves.answers.items()]
        texts += [f"{case.pack.label(name)}: has happened" for name, seen in moves.outcomes.items() if seen]
        if unseen := [name for name, seen in moves.outcomes.items() if not seen]:
            texts.append(
                f"{case.pack.label(unseen[0]) if len(unseen) == 1 else counted(len(unseen), 'event')}: did not happen"
            )
        yield bullets(texts)
    if moves.answers or moves.outcomes or before.verdict != now.verdict:
        yield from () if brief else ("", change_table(before, now, MOST_MOVED))
        # One that only lapses with its phase has not been cleared by anybody.
        stood = [] if PHASE in moves.answers else [hold.id for hold in (*before.holds("broken"), *before.holds("open"))]
        cleared = (hold for hold in now.holds("cleared") if hold.id in stood)
        yield bullets((f"Hold point cleared. {cleared_text(case, hold)}" for hold in cleared), "✓", "green")
    elif not (brief and moves.decided):
        said = "No answer has changed" if moves.decided or moves.taken_back or reviewed else "Nothing new was recorded"
        yield Text.assemble(f"\n{said}. The verdict is still ", badge(now.verdict))
    yield from (broken_lines(now.hold_points), alarm_lines(now))
    if text := outlook_text(standing):
        yield f"\n{text}"
    yield from _record_lines(case)
    if reviewed or case.project.awaiting_review:
        yield from review_lines(case.project.unread, case.project.reviews, reviewed)


def route_standing_screen(
    table: "Table", today: date, changed: Sequence[Moves] = (), reviewed: Sequence[str] = (), detail: bool = False
) -> Iterator[RenderableType]:
    """The overdue first, and then what is still to be done."""
    yield Text(table.source, "bold")
    if count := sum(len(moves.decided) + len(moves.taken_back) for moves in changed):
        answers = counted(sum(len(moves.answers) for moves in changed), "answer")
        yield f"Recorded {counted(count, 'decision')}, which changed {answers}."
    entries = [(row, name, decision) for row, decided in table.decisions.items() for name, decision in decided.items()]
    entries.sort(key=lambda entry: (list(_STYLES).index(entry[2].status), entry[2].due or date.max, entry[0]))
    if entries:
        overdue = sum(decision.is_overdue(today) for _, _, decision in entries)
        yield heading(f"{counted(len(entries), 'decision')}, {overdue or 'none'} overdue")
        shown, reader = listing("Crossing", "Action", "Status", "Who and when"), Measures(table.units)
        for row, name, decision in entries[: None if detail else MOST_LISTED]:
            size = f" {reader.measure(decision.size, table.pack.actions[name].size_unit, 3)}" if decision.size else ""
            shown.add_row(table.names[row], name + size, _status(decision, today), signature(decision))
        yield shown
        more = (
            f"{len(entries) - MOST_LISTED:,} more: see --detail. " if len(entries) > MOST_LISTED and not detail else ""
        )
        yield faint(f"{more}--row NAME shows one crossing's risk, now and once its actions are done.")
    else:
        yield "\nNo action has been decided. Give --row NAME with --accept, --decline or --done; or --register."
    yield from review_lines(table.unread, table.reviews, reviewed)
