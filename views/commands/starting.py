"""For a first look, and for starting a project or a settings file."""

import sys
from pathlib import Path
from typing import Annotated, Literal, Unpack

from typer import Argument, Option

from ...data.examples import example, examples, job_examples
from ...data.outputs import claim
from ...engine import workflows
from ...engine.workflows.options import ProjectOptions
from .. import consulting, documents, json, terminal
from .options import PROJECT, AsJson, Author, Detail, File, Force, Note, Out, Pack, reads
from .output import deliver, emit


def demo(
    name: Annotated[str | None, Argument(help="An example to assess and plan, in place of the tour.")] = None,
    as_json: AsJson = False,
) -> None:
    """Watch a consultation, and then a whole job: design, method, tender and a day on site."""
    if name:
        shown = workflows.demo(name)
        emit(as_json, lambda: json.plan_json(shown.plan), lambda: terminal.demo_screen(shown))
    elif as_json:
        emit(as_json, lambda: json.tour_json(workflows.Tour()), list)
    else:
        consulting.demonstrate()
        # Step by step, so that the reader is not kept waiting for the whole.
        for part in terminal.tour_screen(workflows.Tour()):
            terminal.show([part])


def copy_example(
    name: Annotated[str | None, Argument(help="Leave out to list them.")] = None, out: Out = None, force: Force = False
) -> None:
    """List the example projects, or copy one."""
    source = example(name) if name else None
    with claim(out, "example", force, [source]) as output:
        deliver(
            output, source.read_bytes() if source else "\n".join([*examples(), *examples(".csv"), *job_examples(), ""])
        )


@reads(*PROJECT)
def consult(
    file: Annotated[Path | None, Argument(help="A project file. Leave it out to be asked for a name.")] = None,
    units: Annotated[Literal["si", "us"] | None, Option(help="The units of a new file.")] = None,
    author: Author = None,
    note: Note = "consultation",
    as_json: AsJson = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Describe a crossing, ask why, plan, and track what is done. Creates FILE, or resumes it."""
    lines = consulting.Lines(on_stderr=as_json)
    if not (file := file or consulting.choose_project(lines)):
        lines.say(*consulting.first_steps())
        return
    interview = workflows.start_interview(file, units, **reading)
    finished = consulting.Loop(consulting.Consultation(interview, lines, author, reading)).run()
    result = interview.assessment()
    try:
        emit(as_json, lambda: json.assessment_json(result), lambda: consulting.closing_screen(result, finished))
    finally:
        terminal.complain(workflows.record_revision(result, author, note).notes)


def welcome() -> None:
    """What `borewise` does with no command."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        consult()
    else:
        terminal.show(consulting.first_steps())


def write_settings(out: Out = None, force: Force = False, pack: Pack = None) -> None:
    """Write a commented settings file to start from."""
    with claim(out, "settings", force) as output:
        deliver(output, documents.settings_text(workflows.open_pack(pack)))


@reads("model", "settings", "encoding")
def import_boreholes(
    file: File,
    sources: Annotated[
        list[Path], Argument(help="AGS4, AGS3, GEF or BRO-XML files, or CSV or XLSX logs and positions.")
    ],
    hole: Annotated[str | None, Option(help="The only borehole to take the layers from.")] = None,
    at: Annotated[list[str] | None, Option(metavar="HOLE=CHAINAGE", help="Where a hole stands on the line.")] = None,
    overwrite: Annotated[bool, Option("--replace", help="Replace what you typed or edited, and name it.")] = False,
    detail: Detail = False,
    as_json: AsJson = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Fill a project's soil layers, and the answers that they settle, from boreholes and soundings."""
    saved, imported = workflows.import_boreholes(file, sources, hole, at or (), overwrite, **reading)
    emit(as_json, lambda: json.import_json(saved, imported), lambda: terminal.import_screen(saved, imported, detail))
