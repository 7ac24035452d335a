"""The audit trail, and a project's history."""

from dataclasses import replace
from typing import Annotated, Unpack

import typer
from typer import Option

from ...engine import workflows
from ...engine.workflows.options import ProjectOptions
from .. import json, terminal
from .options import PROJECT, AsJson, Author, File, Note, reads
from .output import emit


@reads(*PROJECT)
def audit(
    file: File,
    detail: Annotated[bool, Option("--detail", help="Every firing, and every answer that was read.")] = False,
    event: Annotated[str | None, Option(help="Only the firings behind this event.")] = None,
    rule: Annotated[str | None, Option(help="Only this rule's firings.")] = None,
    record: Annotated[bool, Option("--record", help="Append a revision to the history.")] = False,
    verify: Annotated[bool, Option("--verify", help="Replay the history; exit 1 if it was altered.")] = False,
    revision: Annotated[int | None, Option(help="Print a revision as it was recorded, as JSON.")] = None,
    author: Author = None,
    note: Note = "",
    as_json: AsJson = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Show the rules that decided the verdict; record or verify the project's history."""
    if revision is not None:
        print(json.dumps(workflows.recorded_revision(file, revision).content))
        return
    if record or not verify:
        case = workflows.load(file, **reading)
        trail = workflows.audit_trail(case, event, rule)
        terminal.complain(workflows.unrecorded_log(case))
        if record:
            recorded = workflows.record_revision(trail.assessment, author, note)
            terminal.complain(recorded.notes)
            trail = replace(trail, recorded=recorded)
        if not verify:
            emit(as_json, lambda: json.audit_json(trail), lambda: terminal.audit_screen(trail, detail))
            return
    checked = workflows.verify_history(file, **reading)
    emit(as_json, lambda: json.verification_json(checked), lambda: terminal.verification_screen(checked))
    terminal.complain(terminal.failures(checked))
    raise typer.Exit(0 if checked.ok else 1)
