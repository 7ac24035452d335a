"""What is handed over: the questions for bidders, the award, and the documents."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal, Unpack

from typer import Argument, Option

from ...data.outputs import claim
from ...engine import workflows
from ...engine.workflows.options import ProjectOptions, TableOptions, as_path
from ...knowledge.problems import refusal
from ...knowledge.reading.files import is_table
from .. import documents, json, terminal
from .options import (
    PROJECT,
    TABLE,
    AsJson,
    Budget,
    Detail,
    File,
    FileOrTable,
    Forbid,
    Force,
    Require,
    SpendAll,
    Target,
    Today,
    plan_options,
    reads,
)
from .output import deliver, emit
from .reading import open_project, open_table

Kind = Literal["full", "summary", "feasibility", "release-plan", "pre-bore"]


@reads(*PROJECT)
def questionnaire(
    file: File,
    out: Annotated[Path, Option("-o", "--output", help="The .xlsx workbook to send.")],
    force: Force = False,
    as_json: AsJson = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Write the questions that matter for this crossing, for bidders to fill in."""
    with claim(out, "questionnaire", force, [file, as_path(reading["settings"])]) as output:
        form = workflows.draft_questionnaire(workflows.load(file, **reading))
        deliver(output, documents.questionnaire_bytes(form))
    emit(as_json, lambda: json.questionnaire_json(form), list)


@reads(*PROJECT)
def tender(
    file: File,
    bids: Annotated[list[Path], Argument(metavar="BID...", help="Returned questionnaires, or project files.")],
    out: Annotated[Path | None, Option("-o", "--output", help="The award, as a .html page or a .docx file.")] = None,
    force: Force = False,
    detail: Detail = False,
    as_json: AsJson = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Rank bids by price plus expected loss, and say what to verify."""
    with claim(out, "award", force, [file, *bids, as_path(reading["settings"])]) as output:
        case = workflows.load(file, **reading)
        award = workflows.weigh_bids(case, bids, reading["encoding"])
        if out:
            dossier = workflows.award_dossier(case, bids, reading["encoding"])
            deliver(output, documents.report_bytes(dossier, "award", out))
    emit(as_json, lambda: json.tender_json(award), lambda: terminal.tender_screen(award, detail))


@reads(*TABLE)
def report(
    file: FileOrTable,
    out: Annotated[Path, Option("-o", "--output", help="A .html page, a .docx Word file or a .xlsx workbook.")],
    kind: Annotated[Kind, Option(help="Which document.")] = "full",
    bid: Annotated[list[Path] | None, Option(help="A bid, for the award in the full report. Give it for each.")] = None,
    force: Force = False,
    budget: Budget = None,
    spend_all: SpendAll = False,
    target: Target = None,
    require: Require = None,
    forbid: Forbid = None,
    today: Today = None,
    as_json: AsJson = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Write a summary, feasibility report, release plan, pre-bore sheet or full report."""
    wanted, bids = plan_options(budget, target, require, forbid, today, spend_all), bid or []
    if is_table(file) and (kind != "full" or bids):
        option = "--bid" if bids else "--kind"
        raise refusal(option, "This is for one crossing.", "Leave it out, or open a row with `borewise row`.")
    with claim(out, "report", force, [file, *bids, as_path(reading["settings"])]) as output:
        if is_table(file):
            adviser, table = open_table(file, reading)
            with terminal.progress("Planning") as advance:
                review = workflows.review_route(adviser, table, advance, **wanted)
            deliver(output, documents.route_report_bytes(review, wanted["today"] or date.today(), out))
            emit(as_json, lambda: json.review_json(review), list)
            return
        dossier = workflows.gather_dossier(open_project(file, None, reading), kind, bids, **wanted)
        deliver(output, documents.report_bytes(dossier, kind, out))
    emit(
        as_json,
        lambda: json.plan_json(dossier.plan) | ({"tender": json.tender_json(dossier.award)} if dossier.award else {}),
        list,
    )
