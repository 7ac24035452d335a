"""Every subject of every shipped pack is explained on a few jobs, and each line is held to plain English."""

import re
import shutil
from dataclasses import replace
from functools import cache

import borewise
import pytest
from borewise.data.projects.project import Project
from borewise.engine.case import Adviser, Case
from borewise.engine.explaining import events
from borewise.engine.explaining.explanation import explain
from borewise.engine.explaining.reason import MOST_BRANCHES, subjects_of
from borewise.knowledge.checking.checks import cautions, check_meaning
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.knowledge.writing.negatives import is_negative
from jobs import example, sampled, simulated
from plain_english import faults_in
from scenario_book import FOLDER, case_of


def walk(reason):
    yield reason
    for part in reason.reasons:
        yield from walk(part)


def faults_of(reason):
    for part in walk(reason):
        yield from faults_in(part.text)
        yield from faults_in(part.detail)
        if len(part.reasons) > MOST_BRANCHES:
            yield f"{len(part.reasons)} branches: {part.text}"


@cache
def job(name, kind):
    adviser = Adviser(load_pack(name))
    if kind == "blank":
        return Case(adviser, Project(adviser.pack))
    return next(simulated(adviser, 20, seed=5, answered=1.0 if kind == "answered" else 0.6))


JOBS = [(name, kind) for name in shipped_packs() for kind in ("answered", "partly answered", "blank")]


@pytest.mark.parametrize("which", sampled(JOBS, lambda which: which[1] == "answered"), ids=" ".join)
def test_nothing_in_any_pack_is_explained_with_an_id_a_double_negative_or_log_odds(which, monkeypatch):
    # Trying each answer against each event is slow, and adds only figures.
    monkeypatch.setattr(events, "outcomes", lambda case, attribute, event: [(0.0, 0.1), (1.0, 0.2)])
    case = job(*which)
    assessment, names = (
        borewise.assess(case),
        [name for name in subjects_of(case.pack) if name not in case.pack.actions],
    )
    faults = {fault for name in names for fault in faults_of(explain(assessment, name, name in case.pack.facts))}
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("name", sampled(shipped_packs(), lambda name: name in ("rock", "open_cut")))
def test_nor_is_any_action(name):
    plan = borewise.plan(job(name, "partly answered"))
    faults = {fault for action in plan.search.pack.actions for fault in faults_of(borewise.explain(plan, action))}
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize(
    "text",
    [
        "Not so: Nothing shows that the design was checked",
        "Hold point cleared: A live line will not be exposed",
        "Hold point cleared. Ruled out: The crew is unproven",
        "Not known: No long stops",
        "You said: No long stops: no",
        "Rule bare_sand fired",
        "Log-odds of an uncovered span cracking: -3",
        "Log of overburden over 500 m: 0.2",
    ],
)
def test_the_test_knows_a_fault(text):
    assert list(faults_in(text))


def test_a_cleared_hold_point_says_what_is_so():
    case = case_of({"answers": {"hazardous_utility_near": "yes", "utilities_exposed": "yes"}})
    said = borewise.explain(case, "hold_live_line_unexposed").text
    assert said == "Hold point cleared. Any live line near the path will be exposed first"


def test_no_level_says_a_thing_twice_or_shows_a_share_of_nothing():
    reason = borewise.explain(example("canton"), "utility_strike")
    assert len({part.text for part in reason.reasons}) == len(reason.reasons)
    assert all(abs(part.change) > 1e-4 for part in reason.reasons if part.change and part.id)


def test_no_sum_of_money_is_explained_until_the_size_is_known(monkeypatch):
    monkeypatch.setattr(events, "outcomes", lambda case, attribute, event: [])
    adviser = Adviser(load_pack("hdd"))
    adviser.in_consultation = True
    case = Case(adviser, Project(adviser.pack))
    assessment = borewise.assess(case)
    priced = [name for name, item in (case.pack.quantities | case.pack.parameters).items() if "money" in item.unit]
    assert priced and not case.shows_money
    for name in [*priced, assessment.ranked[0].id]:
        assert not [part for part in walk(explain(assessment, name)) if re.search(r"USD", part.text + part.detail)]


def test_a_shipped_pack_must_give_the_opposite_of_a_negative_and_a_users_is_only_told(tmp_path):
    pack = load_pack("rock")
    fact = pack.facts["hold_no_ground_control_plan"]
    assert is_negative(fact.says)
    lacking = replace(pack, items={**pack.items, fact.id: fact.model_copy(update={"otherwise": ""})})
    assert [problem.cause.partition(": Give 'otherwise'")[0] for problem in check_meaning(lacking)] == [fact.id]
    own = load_pack(str(shutil.copytree(FOLDER / "ditch", tmp_path / "ditch")))
    assert not [problem for problem in check_meaning(own) if "otherwise" in problem.cause]
    assert any(caution.startswith("no_permit: Give 'otherwise'") for caution in cautions(own))
