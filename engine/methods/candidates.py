"""Each method with the geometry that suits it, and its own best plan."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from ...data.projects.project import Project
from ...data.projects.sharing import shared_answers
from ...knowledge.arrays import TRUE
from ...knowledge.evaluation.calculation import ON_REQUEST
from ...knowledge.evaluation.columns import Columns
from ...knowledge.evaluation.holds import any_known
from ...knowledge.loader import load_pack
from ...knowledge.problems import InputError, Problem, listed, refusal
from ...knowledge.schema import Choice, Fact, Method
from ..assessing.assessment import Assessment
from ..case import Adviser, Case
from ..planning.planner import Plan, plan


@dataclass(frozen=True, eq=False)
class Candidate:
    method: Method
    plan: Plan
    # Whether the pack's own method was given another geometry than the project's.
    is_refitted: bool = False

    @property
    def after(self) -> Assessment:
        return self.plan.after

    @cached_property
    def against(self) -> list[Fact]:
        """What rules it out, once its plan is carried out."""
        facts = self.after.case.pack.facts
        holds = [facts[hold.id] for hold in self.after.holds("broken") if hold.stage == "design"]
        return holds + [fact for fact in self.after.concluded if fact.id in self.method.ruled_out_by]


def choice_of(case: Case) -> Choice:
    if case.pack.choice is None:
        cause = f"The {case.pack.header.id} pack has no other methods to compare."
        raise refusal(
            case.project.path or case.project.name, cause, "Describe the crossing in a project of the hdd pack."
        )
    return case.pack.choice


def on_request(case: Case) -> Columns:
    return Columns(case.adviser.pack, {**case.given, ON_REQUEST: 1.0})


def unmet_needs(case: Case) -> list[Problem]:
    known, place = on_request(case), str(case.project.path or case.project.name)
    return [
        Problem(place, f"{need.says}.", need.remedy or f"Give {listed(need.needs, 'or')}.")
        for need in choice_of(case).needs
        if not any_known(known, need.needs).item()
    ]


def advisers_for(case: Case) -> list[Adviser]:
    """An adviser for each of the other methods, with the case's settings."""
    return [Adviser(load_pack(method.pack), company=case.adviser.company) for method in choice_of(case).methods[1:]]


def candidates(case: Case, advisers: list[Adviser]) -> list[Candidate]:
    if problems := unmet_needs(case):
        raise InputError(*problems)
    choice, header = choice_of(case), case.pack.header
    # The choice is made before any work, and before anyone has named a price.
    project = _without(case.project, choice.ignores)
    if header.phases[project.phase] not in header.planning_phases:
        project = replace(project, phase=0, observed={})
    found = [_own(case.with_project(replace(project, start=None)), choice)]
    for method, adviser in zip(choice.methods[1:], advisers, strict=True):
        pack = adviser.source_pack
        answers = {**shared_answers(project, pack), **project.other_answers.get(method.pack, {})}
        view = Project(pack, project.name, answers, units=project.units, path=project.path).with_unread_of(project)
        found.append(Candidate(method, plan(Case(adviser, view, case.medium))))
    return found


def _without(project: Project, names: tuple[str, ...]) -> Project:
    return replace(project, answers={name: value for name, value in project.answers.items() if name not in names})


def _own(case: Case, choice: Choice) -> Candidate:
    """The pack's own method as the project describes it or, if that cannot be built, with its usual geometry."""
    method, known = choice.methods[0], on_request(case)
    described = Candidate(method, plan(case, thorough=False)) if math.isfinite(known.scalar(method.length)) else None
    is_unfit = described and (
        any(hold.stage == "design" for hold in described.after.holds("broken"))
        or any(fact.id in choice.refit.also_for for fact in described.after.concluded)
    )
    if described and (not is_unfit or known.truth(choice.refit.unless).item() == TRUE):
        return described
    sets = {name: known.scalar(origin) for name, origin in choice.refit.sets.items()}
    if described:
        length = next(name for name in sets if name in case.pack.graph.deciding(method.length))
        sets[length] = max(sets[length], known.scalar(method.length))
    project = _without(case.project, (*choice.refit.drops, *sets))
    project = project.with_answers({name: value for name, value in sets.items() if math.isfinite(value)})
    if described and project.contradictions():
        return described
    refitted = Candidate(method, plan(case.with_project(project), thorough=False), is_refitted=True)
    return described if described and refitted.against else refitted
