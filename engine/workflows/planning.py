"""A plan for one crossing."""

from typing import Unpack

from ...data.history import read_history
from ...knowledge.problems import InputError
from ..case import Case
from ..history.revisions import replay
from ..planning import planner
from ..planning.changes import Earlier
from ..planning.planner import Plan
from .options import PlanOptions
from .requests import read_request


def plan_crossing(case: Case, **options: Unpack[PlanOptions]) -> Plan:
    return planner.plan(case, read_request(case.adviser, **options), recorded=_last_recorded(case))


def plan_in_full(case: Case, with_frontier: bool = False, detail: bool = True, **options: Unpack[PlanOptions]) -> Plan:
    return plan_crossing(case, **options).finish(with_frontier, detail)


def _last_recorded(case: Case) -> Earlier | None:
    """The job at its last revision, if that differs. A history that cannot be read is for `history` to report."""
    project = case.project
    try:
        revisions = read_history(project.path).revisions if project.path else ()
        if not project.path or not revisions or (last := revisions[-1]).fault:
            return None
        if last.content["knowledge"]["pack"] != case.pack.header.id or last.content["project"] == project.content():
            return None
        return Earlier(case.with_project(replay(last, case.adviser.source_pack, project.path).project), last.number)
    except InputError:
        return None
