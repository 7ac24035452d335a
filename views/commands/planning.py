"""Plans."""

from typing import Annotated, Unpack

from typer import Option

from ...data.outputs import claim
from ...engine import workflows
from ...engine.workflows.options import TableOptions, as_path
from ...knowledge.problems import refusal
from ...knowledge.reading.files import is_table
from .. import documents, json, terminal
from .options import (
    TABLE,
    AsJson,
    Budget,
    Detail,
    FileOrTable,
    Forbid,
    Force,
    Out,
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
def plan(
    file: FileOrTable,
    budget: Budget = None,
    spend_all: SpendAll = False,
    target: Target = None,
    frontier: Annotated[bool, Option("--frontier", help="Draw spend against residual loss.")] = False,
    require: Require = None,
    forbid: Forbid = None,
    today: Today = None,
    detail: Detail = False,
    out: Out = None,
    force: Force = False,
    as_json: AsJson = False,
    **reading: Unpack[TableOptions],
) -> None:
    """Choose mitigations: what is required, what brings a risk within tolerance, and what pays."""
    wanted = plan_options(budget, target, require, forbid, today, spend_all)
    if not is_table(file):
        best = workflows.plan_in_full(open_project(file, out, reading), frontier, detail or as_json, **wanted)
        others = workflows.other_ways(best.before)
        emit(
            as_json,
            lambda: json.plan_json(best, frontier) | (json.alternative_json(others) if others else {}),
            lambda: terminal.plan_screen(best, detail, frontier, others),
        )
        return
    if frontier:
        raise refusal("--frontier", "A frontier is for one crossing.", "Open a row with `borewise row`.")
    with claim(out, "plan", force, [file, as_path(reading["settings"])]) as output:
        adviser, table = open_table(file, reading)
        with terminal.progress("Planning") as advance:
            shared = workflows.share_budget(adviser, table, advance, **wanted)
        if out:
            deliver(output, documents.portfolio_bytes(shared, out))
    emit(as_json, lambda: json.portfolio_json(shared), lambda: terminal.portfolio_screen(shared, detail))
