"""Making tables, and taking them apart."""

from pathlib import Path
from typing import Annotated, Unpack

from typer import Argument, Option

from ...data.outputs import claim
from ...engine import workflows
from ...engine.workflows.options import ProjectOptions, TableOptions, as_path
from .. import documents, terminal, wording
from .options import RECORDS, Force, NeededOut, Out, Pack, reads
from .output import deliver
from .reading import open_table


@reads(*RECORDS, "defaults")
def row(
    file: Annotated[Path, Argument(metavar="TABLE", help="A CSV or XLSX table of crossings.")],
    name: Annotated[str, Argument(help="The crossing's name, or its row number.")],
    out: Out = None,
    force: Force = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Open one row of a table as a project file."""
    with claim(out, "project", force, [file, as_path(reading["settings"])]) as output:
        _, table = open_table(file, reading)
        deliver(output, workflows.row_as_project(table, name, reading["pack"], out))


@reads("pack", "encoding", "sheet")
def write_map(
    file: Annotated[Path, Argument(metavar="TABLE", help="A CSV or XLSX table with headings or words of its own.")],
    out: Out = None,
    force: Force = False,
    earlier: Annotated[Path | None, Option("--map", help="An earlier mapping, to add to.")] = None,
    **reading: Unpack[TableOptions],
) -> None:
    """Guess what a table's headings and words stand for. Check the file, and then give it to --map."""
    with claim(out, "mapping", force, [file, earlier]) as output:
        deliver(output, workflows.guess_map(file, **reading | TableOptions(map=earlier)).text())


def template(
    out: NeededOut,
    force: Force = False,
    simulated: Annotated[int, Option(min=0, max=5000, help="Fill in so many simulated jobs, to try things with.")] = 0,
    pack: Pack = None,
) -> None:
    """Write a blank workbook for crossings or records."""
    with claim(out, "records", force) as output:
        knowledge = workflows.open_pack(pack)
        deliver(output, documents.template_bytes(knowledge, workflows.records_template(knowledge, simulated), out))


@reads("pack", "settings", "encoding")
def gather(
    files: Annotated[list[Path], Argument(help="Finished project files.")],
    out: NeededOut,
    force: Force = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Gather finished projects into one table of records."""
    with claim(out, "records", force, [*files, as_path(reading["settings"])]) as output:
        records, jobs = workflows.gather_records(files, **reading)
        deliver(output, documents.table_bytes(out, "Records", records))
    terminal.complain(f"{job.path}: {text}" for job in jobs for text in wording.record_gaps(job))
