"""Assessing, explaining and comparing crossings."""

import sys
from pathlib import Path
from typing import Annotated, Unpack

from typer import Argument, Option

from ...data.outputs import claim
from ...engine import workflows
from ...engine.workflows.options import ProjectOptions, TableOptions, as_path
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
    Out,
    Pack,
    Require,
    SpendAll,
    Target,
    Today,
    plan_options,
    reads,
)
from .output import deliver, emit
from .reading import open_project, open_table


@reads(*TABLE)
def assess(
    file: FileOrTable,
    out: Out = None,
    force: Force = False,
    detail: Detail = False,
    as_json: AsJson = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Say what is likely to go wrong, and whether it is safe to start."""
    if not is_table(file):
        result = workflows.assess_crossing(open_project(file, out, reading))
        others, progress = workflows.other_ways(result), workflows.progress_of(result)
        emit(
            as_json,
            lambda: (
                json.assessment_json(result)
                | json.progress_json(progress)
                | (json.alternative_json(others) if others else {})
            ),
            lambda: terminal.assessment_screen(result, detail, others, progress),
        )
        return
    with claim(out, "ranking", force, [file, as_path(reading["settings"])]) as output:
        adviser, table = open_table(file, reading)
        with terminal.progress("Assessing") as advance:
            route = workflows.rank_table(adviser, table, advance)
        if out:
            deliver(output, documents.route_bytes(route, out))
    if as_json:
        sys.stdout.writelines(f"{line}\n" for line in json.route_json(route))
    else:
        terminal.show(terminal.route_screen(route, detail))


@reads(*PROJECT)
def why(
    file: File,
    subject: Annotated[
        str,
        Argument(
            metavar="TARGET", help="verdict; a risk, rule, fact, answer or action, by id or label; or a risk's number."
        ),
    ],
    detail: Detail = False,
    budget: Budget = None,
    spend_all: SpendAll = False,
    target: Target = None,
    require: Require = None,
    forbid: Forbid = None,
    today: Today = None,
    as_json: AsJson = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Explain a conclusion, or why it was not reached. An action is explained within the plan that you describe."""
    case, wanted = workflows.load(file, **reading), plan_options(budget, target, require, forbid, today, spend_all)
    within = workflows.plan_crossing(case, **wanted) if any(wanted.values()) else case
    reason = workflows.explain(within, subject, full=detail)
    emit(as_json, lambda: json.reason_json(reason), lambda: terminal.explanation_screen(case, reason))


@reads(*PROJECT)
def whatif(
    file: File,
    apply: Annotated[
        list[str] | None, Option(metavar="ACTION[=SIZE]", help="An action: its id, label, or number in the plan.")
    ] = None,
    sets: Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="An answer to change.")] = None,
    budget: Annotated[str | None, Option(metavar="AMOUNT", help="That of the plan whose numbers you give.")] = None,
    as_json: AsJson = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Reassess with other answers or with actions taken. The file is not changed."""
    change = workflows.what_if(workflows.load(file, **reading), apply or (), sets or (), budget)
    emit(as_json, lambda: json.change_json(*change.assessments), lambda: terminal.change_screen(change))


@reads(*PROJECT)
def compare(
    files: Annotated[list[str], Argument(metavar="FILE FILE...", help="Project files; FILE@N is a recorded revision.")],
    detail: Detail = False,
    as_json: AsJson = False,
    **reading: Unpack[ProjectOptions],
) -> None:
    """Set revisions, bidders or alignments side by side."""
    result = workflows.compare_crossings([workflows.at_revision(file, **reading) for file in files])
    emit(as_json, lambda: json.comparison_json(result), lambda: terminal.comparison_screen(result, files, detail))


def calc(
    name: Annotated[str | None, Argument(help="Leave out to list the calculators.")] = None,
    inputs: Annotated[list[str] | None, Argument(metavar="KEY=VALUE...", help="Leave out to list its inputs.")] = None,
    project: Annotated[Path | None, Option("--from", help="Take the other inputs from this project file.")] = None,
    pack: Pack = None,
    as_json: AsJson = False,
) -> None:
    """Run one engineering formula."""
    if name is None:
        formulas = workflows.all_formulas()
        emit(as_json, lambda: json.formulas_json(formulas), lambda: terminal.formulas_screen(formulas))
    elif inputs or project or as_json:
        formula = workflows.find_formula(name)
        result = workflows.work_out(formula, inputs or (), workflows.load(project, pack=pack) if project else None)
        emit(as_json, lambda: result.results, lambda: terminal.result_screen(result))
    else:
        terminal.show(terminal.formula_screen(workflows.find_formula(name)))
