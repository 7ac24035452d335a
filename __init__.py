"""borewise: an expert system for risk in underground crossings.

    >>> import borewise
    >>> crossing = borewise.load(borewise.example("canton"))
    >>> borewise.assess(crossing).verdict
    'stop'

Bad input raises `InputError`.
"""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from .data.examples import example, examples
from .data.outputs import claim
from .engine import workflows
from .engine.workflows.options import LogOptions, PlanOptions, ProjectOptions, TableOptions, as_list
from .knowledge.problems import InputError

if TYPE_CHECKING:
    import pandas as pd

    from .data.importers.findings import Import
    from .data.tables.maps import MappingOffer
    from .data.tables.table import Table
    from .engine.assessing.assessment import Assessment
    from .engine.case import Adviser, Case
    from .engine.design.designer import Outcome
    from .engine.explaining.reason import Reason
    from .engine.handover.route_review import RouteReview
    from .engine.methods.comparison import Methods
    from .engine.monitoring.monitoring import LogReview
    from .engine.planning.planner import Plan
    from .engine.tender.award import Award
    from .engine.tender.questionnaire import Questionnaire
    from .engine.tracking.standing import Standing
    from .engine.workflows.histories import AuditTrail

__all__ = [
    "InputError",
    "assess",
    "assess_table",
    "audit",
    "design",
    "example",
    "examples",
    "explain",
    "import_boreholes",
    "load",
    "load_table",
    "methods",
    "monitor",
    "offer_map",
    "plan",
    "plan_table",
    "questionnaire",
    "report",
    "report_table",
    "standing",
    "tender",
    "track",
    "whatif",
]


def load(source: str | Path | Mapping[str, object], **options: Unpack[ProjectOptions]) -> Case:
    """A crossing, from a project file or from a mapping of answers such as `{"x3": "4300 ft"}`.

    The options are `pack`, `model`, `settings` and `encoding`.
    """
    return workflows.load(source, **options)


def assess(crossing: Case) -> Assessment:
    """The verdict, each event's probability and rating, and the rules that fired."""
    return workflows.assess_crossing(_loaded(crossing))


def plan(crossing: Case, **options: Unpack[PlanOptions]) -> Plan:
    """What is required, what brings a risk within tolerance, and what pays, within any `budget`.

    With `spend_all`, the least loss that the budget buys. With a `target` such as `0.3` or `"fluid_release=10%"`, the
    cheapest way there. The other options are `require`, `forbid` and `today`.
    """
    return workflows.plan_crossing(_loaded(crossing), **options)


def design(crossing: Case, *, free: Sequence[str] = ()) -> Outcome:
    """The path, pipe, mud and rig with the least cost and expected loss. `best` is None if nothing passes.

    What the project gives stays as it is, unless `free` names it or is `"all"`.
    """
    return workflows.design_crossing(_loaded(crossing), as_list(free))


def methods(crossing: Case) -> Methods:
    """HDD beside the other ways across. `recommended` is None if none is feasible."""
    return workflows.compare_methods(_loaded(crossing))


def questionnaire(crossing: Case, out: str | Path, *, force: bool = False) -> Questionnaire:
    """Writes the workbook for bidders to fill in, and gives its `questions`."""
    from .views import documents

    with claim(Path(out), "questionnaire", force, [_loaded(crossing).project.path]) as output:
        form = workflows.draft_questionnaire(crossing)
        output.write(documents.questionnaire_bytes(form))
    return form


def tender(crossing: Case, bids: Sequence[str | Path]) -> Award:
    """The `offers`, by price plus expected loss. `recommended` is None if every bid is set aside."""
    return workflows.weigh_bids(_loaded(crossing), [bids] if isinstance(bids, str | Path) else bids)


def report(
    crossing: Case,
    out: str | Path,
    *,
    kind: str = "full",
    bids: Sequence[str | Path] = (),
    force: bool = False,
    **options: Unpack[PlanOptions],
) -> Plan:
    """Writes a document as .html, .docx or .xlsx, and gives the plan that it holds. The options are those of `plan`."""
    from .views import documents

    with claim(Path(out), "report", force, [_loaded(crossing).project.path, *map(Path, bids)]) as output:
        dossier = workflows.gather_dossier(crossing, kind, bids, **options)
        output.write(documents.report_bytes(dossier, kind, Path(out)))
    return dossier.plan


def monitor(
    crossing: Case, logs: str | Path | Sequence[str | Path], *, record: bool = False, **options: Unpack[LogOptions]
) -> LogReview:
    """The crossing reassessed from the driller's log. Nothing is written unless `record` is true.

    The options are `map`, `sheet`, `encoding`, `decimal`, `bare_numbers` and `usual_pass`.
    """
    found = workflows.monitor_crossing(_loaded(crossing), [logs] if isinstance(logs, str | Path) else logs, **options)
    if record:
        workflows.record_log_review(found)
    return found


def track(
    crossing: Case,
    *,
    accept: Sequence[str] = (),
    decline: Sequence[str] = (),
    done: Sequence[str] = (),
    take_back: Sequence[str] = (),
    saw: Sequence[str] = (),
    not_seen: Sequence[str] = (),
    finish: bool = False,
    register: str | Path | None = None,
    reviewed: Sequence[str] = (),
    by: str | None = None,
    date: date | None = None,
    due: date | None = None,
    note: str = "",
) -> Case:
    """Saves what was decided, done, seen or reviewed, and gives the crossing as it then stands.

    An action is `ACTION` or `ACTION=SIZE`. `register` is a workbook from `report`, with its Actions filled in.
    """
    entries = workflows.Entries(
        accept=as_list(accept),
        decline=as_list(decline),
        done=as_list(done),
        take_back=as_list(take_back),
        saw=as_list(saw),
        not_seen=as_list(not_seen),
        finish=finish,
        register=Path(register) if register else None,
        reviewed=as_list(reviewed),
        by=by,
        on=date,
        due=due,
        note=note,
    )
    tracked = workflows.track_crossing(_loaded(crossing), entries)
    for problem in tracked.notes:
        logging.getLogger("borewise").warning("%s", problem)
    return tracked.after


def standing(crossing: Case, *, today: date | None = None) -> Standing:
    """The `actions` that were decided, those `overdue`, and the assessments `now` and `once_accepted`."""
    return workflows.standing(_loaded(crossing), today)


def whatif(crossing: Case, *, apply: Sequence[str] = (), sets: Sequence[str] | Mapping[str, object] = ()) -> Case:
    """The crossing with actions applied (`ACTION` or `ACTION=SIZE`) and answers changed (`KEY=VALUE`, or a mapping)."""
    return workflows.suppose(_loaded(crossing), as_list(apply), _pairs(sets))


def explain(subject: Case | Plan, target: str, *, full: bool = False) -> Reason:
    """Why, or why not: an event, rule, fact, answer or action, or "verdict" or "trouble".

    An action is explained within the plan that is given, or else within the plan that has no budget.
    """
    return workflows.explain(subject if hasattr(subject, "search") else _loaded(subject), target, full)


def audit(case: Case, *, event: str | None = None, rule: str | None = None) -> AuditTrail:
    """What decided the verdict (`decided_by`, `grounds`), and the `firings`: all, or an event's or a rule's."""
    return workflows.audit_trail(_loaded(case), event, rule)


def import_boreholes(
    file: str | Path,
    sources: str | Path | Sequence[str | Path],
    *,
    hole: str | None = None,
    at: Sequence[str] | Mapping[str, object] = (),
    replace: bool = False,
    **options: Unpack[ProjectOptions],
) -> Import:
    """Saves boreholes and soundings in a project file, and gives the `answers`, `borings`, `unread` and `notes`.

    `at` places holes by hand, as in `{"BH1": "120 m"}`. Here `encoding` is that of the sources.
    """
    paths = [Path(sources)] if isinstance(sources, str | Path) else [*map(Path, sources)]
    return workflows.import_boreholes(Path(file), paths, hole, _pairs(at), replace, **options)[1]


def load_table(source: pd.DataFrame | str | Path, **options: Unpack[TableOptions]) -> tuple[Adviser, Table]:
    """Crossings or records, one a row, from a DataFrame or a CSV or XLSX file; and the adviser for them."""
    return workflows.load_table(source, **options)


def offer_map(source: pd.DataFrame | str | Path, **options: Unpack[TableOptions]) -> MappingOffer:
    """Guesses at a table's own headings and words. Check its `text()`, and then pass its `map` as `map=`."""
    return workflows.guess_map(source, **options)


def assess_table(crossings: pd.DataFrame | str | Path, **options: Unpack[TableOptions]) -> pd.DataFrame:
    """The crossings ranked, stops first, with your own columns carried through."""
    adviser, table = workflows.load_table(crossings, **options)
    return workflows.aligned(crossings, table, workflows.rank_table(adviser, table).frame())


def plan_table(
    crossings: pd.DataFrame | str | Path,
    *,
    budget: float | None = None,
    spend_all: bool = False,
    **options: Unpack[TableOptions],
) -> pd.DataFrame:
    """One budget spread over the crossings: what each gets, and what that does."""
    adviser, table = workflows.load_table(crossings, **options)
    return workflows.aligned(
        crossings, table, workflows.share_budget(adviser, table, budget=budget, spend_all=spend_all).frame()
    )


def report_table(
    crossings: pd.DataFrame | str | Path,
    out: str | Path,
    *,
    budget: float | None = None,
    spend_all: bool = False,
    force: bool = False,
    **options: Unpack[TableOptions],
) -> RouteReview:
    """Writes the report on a route, and gives its `reserve` and `shared_risks`."""
    from .views import documents

    with claim(Path(out), "report", force) as output:
        review = workflows.review_route(*workflows.load_table(crossings, **options), budget=budget, spend_all=spend_all)
        output.write(documents.route_report_bytes(review, date.today(), Path(out)))
    return review


def _pairs(given: Sequence[str] | Mapping[str, object]) -> Sequence[str]:
    if not isinstance(given, Mapping):
        return as_list(given)
    # The two ends of a range.
    return [
        f"{key}={' to '.join(map(str, value)) if isinstance(value, tuple | list) else value}"
        for key, value in given.items()
    ]


def _loaded(crossing: object) -> Case:
    from .engine.case import Case

    if not isinstance(crossing, Case):
        raise TypeError(f"expected a crossing from borewise.load, not {type(crossing).__name__}")
    return crossing
