"""The commands that run a step of the job on this project, and those that record and undo."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

from ...data.outputs import claim
from ...engine import workflows
from ...engine.workflows.options import LogOptions, PlanOptions, as_path
from ...knowledge.problems import refusal
from ...knowledge.writing.display import counted
from .. import documents, terminal
from ..terminal.screen import faint
from .consultation import Consultation
from .typed import Typed, unquoted

if TYPE_CHECKING:
    from ...engine.case import Case


def _files(typed: Typed) -> list[Path]:
    if not typed.rest:
        raise refusal(typed.word, "It needs a file.", f"Type {typed.word} and its name. Tab completes it.")
    return typed.paths()


def import_boreholes(consultation: Consultation, typed: Typed) -> None:
    sources, at = _files(typed), typed.options.get("at", ())
    with consultation.saving(f"import {typed.rest}"):
        saved, found = workflows.import_boreholes(
            consultation.path, sources, typed.option("hole"), at, typed.flag("replace"), **consultation.reading
        )
    consultation.interview.take_up(saved)
    consultation.show(terminal.import_screen(saved, found, typed.flag("detail")))


def monitor(consultation: Consultation, typed: Typed) -> None:
    """A consultation saves as it goes, so the log is recorded."""
    case, options = consultation.case, LogOptions(usual_pass=typed.option("pass"), sheet=typed.option("sheet"))
    if mapping := typed.option("map"):
        options["map"] = Path(mapping)
    if (units := typed.option("bare-numbers")) is not None:
        if units not in ("si", "us"):
            raise refusal("--bare-numbers", "It is si or us.")
        options["bare_numbers"] = "si" if units == "si" else "us"
    review, last = workflows.monitor_crossing(case, _files(typed), **options), workflows.last_recorded(case)
    with consultation.saving(f"monitor {typed.rest}"):
        recorded = workflows.record_log_review(review, consultation.author, typed.option("note") or "")
    consultation.refresh()
    consultation.show(
        [*terminal.log_review_screen(review, last, recorded, typed.flag("detail")), *map(str, recorded.notes)]
    )


def design(consultation: Consultation, typed: Typed) -> None:
    case, consultation.keep = consultation.case, None
    outcome = workflows.design_crossing(case, [*typed.rest.split(), *typed.options.get("free", ())])
    lines = list(terminal.design_screen(outcome, typed.flag("detail")))
    if outcome.best:
        consultation.keep = partial(_keep_design, consultation, case, outcome.best.case)
        lines.append(faint("Nothing is saved. Type keep to take this design."))
    consultation.show(lines)


def _keep_design(consultation: Consultation, site: "Case", designed: "Case", typed: Typed) -> None:
    if consultation.case.project.content() != site.project.content():
        raise refusal("keep", "The job has changed since that design.", "Type design again.")
    consultation.interview.take_up(workflows.keep_design(consultation.case, designed).project)
    consultation.show(["The design is now the job's own."])


def methods(consultation: Consultation, typed: Typed) -> None:
    consultation.show(terminal.methods_screen(workflows.compare_methods(consultation.case), typed.flag("detail")))


def report(consultation: Consultation, typed: Typed) -> None:
    from ...engine.handover.dossier import KINDS

    first, _, rest = typed.rest.replace(" -o ", " ").removeprefix("-o ").partition(" ")
    names_kind = first.lower() in KINDS or (rest and not Path(first).suffix and first[0] not in "'\"")
    kind, name = (first.lower(), rest) if names_kind else (typed.option("kind") or "full", f"{first} {rest}")
    out = Path(unquoted(name) or f"{consultation.path.stem}-{kind}.html").expanduser()
    wanted = PlanOptions(budget=typed.option("budget")) if typed.option("budget") else consultation.wanted
    inputs = [consultation.path, as_path(consultation.reading.get("settings"))]
    with claim(out, "report", typed.flag("force"), inputs) as output:
        dossier = workflows.gather_dossier(consultation.case, kind, **wanted)
        content = documents.report_bytes(dossier, kind, out)
        with consultation.steps.taking(f"report {kind} {out}", out):
            output.write(content)
    consultation.show([f"Wrote {out}."])


def record(consultation: Consultation, typed: Typed) -> None:
    assessment = consultation.interview.assessment()
    revision = workflows.record_revision(assessment, consultation.author, unquoted(typed.rest))
    said = f"Recorded revision {revision.number}: {assessment.verdict}, {counted(len(assessment.firings), 'firing')}."
    consultation.show([said, *map(str, revision.notes)])


def undo(consultation: Consultation, typed: Typed) -> None:
    if typed.rest:
        raise refusal(typed.word, "It takes back one step, the last.", "Type undo alone, as often as you need.")
    step = consultation.steps.undo()
    if step.path == consultation.path:
        consultation.plan = None
        consultation.refresh()
    consultation.show([Text.assemble(("Taken back: ", "yellow"), step.name)])
