"""One crossing: load it, assess it, change it, and set it beside others."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

from ...data.projects.project import Project
from ...data.projects.project_file import project_of, read_project
from ...data.settings import read_settings
from ...knowledge.loader import load_pack
from ...knowledge.pack import Pack
from ...knowledge.problems import Argument
from ...knowledge.reading.pairs import split_pairs
from ..assessing import assessment
from ..assessing.assessment import Assessment
from ..assessing.whatif import supposing
from ..case import Adviser, Case
from ..explaining import comparison
from ..explaining.comparison import Comparison
from ..history.revisions import pack_of
from .numbers import numbered
from .options import ProjectOptions, as_path, refuse_unknown


def load(source: str | Path | Mapping[str, object], **options: Unpack[ProjectOptions]) -> Case:
    refuse_unknown(options, ProjectOptions)
    company, pack = read_settings(as_path(options.get("settings"))), options.get("pack")
    encoding, folder = options.get("encoding"), as_path(options.get("model"))

    def read(knowledge: str | Pack | None) -> Project:
        if isinstance(source, Mapping):
            return project_of(source, knowledge, company.dialect)
        return read_project(Path(source), knowledge, encoding, company.dialect)

    if not folder:
        project = read(pack)
        return Case(Adviser(project.pack, company=company), project)
    # A model may bring questions of its own, which the project can then answer.
    named = load_pack(pack) if isinstance(source, Mapping) else pack_of(Path(source), pack, encoding)
    adviser = Adviser(named, folder, company)
    return Case(adviser, read(adviser.source_pack))


def assess_crossing(case: Case) -> Assessment:
    return assessment.assess(case)


def suppose(case: Case, apply: Sequence[str] = (), sets: Sequence[str] = (), budget: float | str | None = None) -> Case:
    """A number in `apply` is that action of the plan for `budget`, at the plan's size unless one is given."""
    actions = list(split_pairs(apply, Argument("apply"), bare=True))
    if any(name.isdecimal() for name, _ in actions):
        from .planning import plan_crossing

        steps = plan_crossing(case, budget=budget).listed
        for at, (name, size) in enumerate(actions):
            if name.isdecimal():
                step = numbered(name, steps, "plan", Argument("apply"))
                actions[at] = step.action.id, size or (f"{step.size:g} {step.action.size_unit}" if step.size else "")
    return supposing(case, actions, split_pairs(sets, Argument("set")))


def what_if(
    case: Case, apply: Sequence[str] = (), sets: Sequence[str] = (), budget: float | str | None = None
) -> Comparison:
    return compare_crossings([case, suppose(case, apply, sets, budget)])


def compare_crossings(cases: Sequence[Case]) -> Comparison:
    return comparison.compare([assessment.assess(case) for case in cases])
