"""Where a job stands."""

import datetime as dates
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Unpack

from typer import Option

from ...engine import workflows
from ...engine.workflows.options import TableOptions
from ...knowledge.problems import refusal
from ...knowledge.reading.files import is_table
from .. import json, terminal
from .options import TABLE, AsJson, Detail, FileOrTable, reads
from .output import emit
from .reading import open_project, open_table

if TYPE_CHECKING:
    from ...engine.workflows.tracking import Tracked

SIZED, DAY = "ACTION[=SIZE]", ["%Y-%m-%d"]
Names = list[str] | None


@reads(*TABLE)
def track(
    file: FileOrTable,
    accept: Annotated[Names, Option(metavar=SIZED, help="Agree to an action. It changes no answer.")] = None,
    done: Annotated[Names, Option(metavar=SIZED, help="Record it as carried out, and write its answers.")] = None,
    decline: Annotated[Names, Option(metavar="ACTION", help="Decide against it.")] = None,
    take_back: Annotated[Names, Option(metavar="ACTION", help="Forget a decision, and restore the answers.")] = None,
    saw: Annotated[Names, Option(metavar="EVENT", help="An event or a warning sign seen on site.")] = None,
    not_seen: Annotated[Names, Option(metavar="EVENT", help="One that did not happen; or rest.")] = None,
    finish: Annotated[bool, Option("--finish", help="The job is finished.")] = False,
    register: Annotated[Path | None, Option(metavar="BOOK", help="Read back a workbook's Actions sheet.")] = None,
    reviewed: Annotated[
        Names, Option(metavar="KEY", help="Mark an unread item as reviewed; or several; or all.")
    ] = None,
    row: Annotated[str | None, Option(metavar="NAME", help="Which crossing of a table.")] = None,
    by: Annotated[str | None, Option(metavar="WHO", help="Who did it, or is to; your login name by default.")] = None,
    date: Annotated[dates.datetime | None, Option(formats=DAY, help="When; today by default.")] = None,
    due: Annotated[dates.datetime | None, Option(formats=DAY, help="When an accepted action is due.")] = None,
    note: Annotated[str, Option(metavar="TEXT", help="What was found or done.")] = "",
    today: Annotated[
        dates.datetime | None, Option(formats=DAY, help="The day by which to tell what is overdue.")
    ] = None,
    detail: Detail = False,
    as_json: AsJson = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Record what was decided, done, seen or reviewed; with no option, list where things stand."""
    entries = workflows.Entries(
        accept=accept or (),
        decline=decline or (),
        done=done or (),
        take_back=take_back or (),
        saw=saw or (),
        not_seen=not_seen or (),
        finish=finish,
        register=register,
        reviewed=reviewed or (),
        by=by,
        on=date.date() if date else None,
        due=due.date() if due else None,
        note=note,
    )
    day = today.date() if today else dates.date.today()
    if not is_table(file):
        if row is not None:
            raise refusal("--row", "This option is for a CSV or XLSX table.", "Leave it out.")
        tracked = workflows.track_crossing(open_project(file, None, reading), entries, reading["encoding"])
        terminal.complain(tracked.notes)
        _show_crossing(tracked, entries.is_empty, day, as_json)
        return
    route = workflows.track_route(*open_table(file, reading), entries, row, reading["encoding"])
    terminal.complain(route.notes)
    if row is not None and not (register or reviewed):
        _show_crossing(route.crossings[0], entries.is_empty, day, as_json)
        return
    moves = [crossing.moves for crossing in route.crossings]
    emit(
        as_json,
        lambda: json.route_standing_json(file.name, route.table, day),
        lambda: terminal.route_standing_screen(route.table, day, moves, route.reviewed, detail),
    )


def _show_crossing(tracked: "Tracked", is_listing: bool, today: dates.date, as_json: bool) -> None:
    standing = workflows.standing(tracked.after, today)
    if is_listing:
        emit(as_json, lambda: json.standing_json(standing), lambda: terminal.standing_screen(standing))
        return
    moves, before = tracked.moves, workflows.assess_crossing(tracked.before)
    emit(
        as_json,
        lambda: json.standing_json(standing) | json.moves_json(moves, before),
        lambda: terminal.moves_screen(moves, before, standing, tracked.reviewed),
    )
