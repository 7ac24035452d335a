"""The audit: what decided the verdict, who gave the answers, and a screen of 40 lines."""

import io
import re
from dataclasses import replace
from functools import cache

import borewise
import numpy as np
import pytest
from borewise.data.projects.project import Project
from borewise.data.unread import Unread
from borewise.engine.case import Adviser, Case
from borewise.engine.rules.verdict import VERDICTS, verdict_rank
from borewise.knowledge.conditions import NEVER
from borewise.knowledge.evaluation.columns import Columns
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.views.terminal.audit import audit_screen
from borewise.views.terminal.screen import printable, terminal
from jobs import simulated
from plain_english import faults_in
from scenario_book import SCENARIOS, case_of, ditch, project_content


def screen(case, detail=False, width=80):
    console = terminal(file=io.StringIO(), width=width)
    console.print(printable(*audit_screen(borewise.audit(case), detail)))
    return console.file.getvalue().splitlines()


def text_of(case, detail=False):
    return " ".join(" ".join(screen(case, detail)).split())


@cache
def jobs(name):
    """A blank job, random ones, and the first scenario that expects each verdict."""
    adviser = Adviser(load_pack(name))
    scenarios = {}
    for scenario in SCENARIOS:
        content, verdict = project_content(scenario), scenario["expect"].get("verdict")
        if content.get("pack", "hdd") == name and verdict in VERDICTS:
            scenarios.setdefault(verdict, content)
    random = [next(simulated(adviser, 20, answered=share)) for share in (0.5, 1.0)]
    return [Case(adviser, Project(adviser.pack)), *random, *map(case_of, scenarios.values())]


@pytest.mark.parametrize("name", shipped_packs())
def test_the_audit_of_any_job_fits_forty_lines_and_counts_what_it_leaves_out(name):
    for case in jobs(name):
        lines, grounds = screen(case), borewise.audit(case).grounds
        assert len(lines) <= 40 and max(map(len, lines)) <= 80
        deciding = "\n".join(lines).partition("Behind the largest risks")[0]
        named = deciding.count("\n• ")
        assert named == len(grounds) or f"And {len(grounds) - named} more" in deciding
        assert named or not grounds
        assert not [fault for line in lines for fault in faults_in(line)]


def verdict_without(assessment, silenced):
    """The verdict under a pack in which these rules never fire, with the same answers and chances."""
    pack = assessment.case.adviser.pack
    items = {name: pack.rules[name].model_copy(update={"when": NEVER}) for name in silenced if name in pack.rules}
    chances = {f"{event}.chance": risk.chance.probability for event, risk in assessment.risks.items()}
    known = Columns(replace(pack, items={**pack.items, **items}), {**assessment.case.given, **chances})
    fired = {firing.rule for firing in assessment.firings} - set(silenced)
    intolerable = not fired.isdisjoint({"above_tolerance", *(scatter.id for scatter in pack.scatters.values())})
    return VERDICTS[verdict_rank(known, np.array(intolerable)).item()]


@pytest.mark.parametrize("name", shipped_packs())
def test_each_deciding_rule_holds_the_verdict_and_no_other_does(name):
    for case in jobs(name):
        trail, pack = borewise.audit(case), case.pack
        assessment, deciding = trail.assessment, set(trail.decided_by)
        assert deciding <= {firing.rule for firing in assessment.firings}
        if assessment.verdict not in ("stop", "conditions"):
            assert not deciding
            assert trail.grounds or assessment.verdict == "go"
            continue
        assert VERDICTS.index(verdict_without(assessment, deciding)) > VERDICTS.index(assessment.verdict)
        for rule in trail.decided_by[:: max(1, len(deciding) // 3)]:
            # It may read what another deciding rule concludes.
            needed = pack.graph.deciding(rule) if rule in pack.rules else {rule}
            assert verdict_without(assessment, deciding - needed) == assessment.verdict, rule


def test_a_cause_that_is_rarer_than_usual_is_not_called_a_knock_on():
    said = text_of(ditch(sandy="no", shored="yes", by_road="yes"), detail=True)
    assert "Lowered most by: a lower chance than usual of cave-in, which can lead to it." in said


def test_a_stop_names_its_rule_with_the_reason_source_and_answer():
    case = ditch(permitted="no", sandy="yes")
    assert borewise.audit(case).decided_by == ["permit_missing"]
    said = text_of(case)
    assert (
        "STOP Decided by 1 broken hold point. What decided the verdict • Hold point broken: There is no permit "
        "It is the law. (source and grade: judgement) Typed by the user: permitted = no." in said
    )
    assert "Raised most by: the walls are loose. Sand runs." in said
    assert "Typed by the user: sandy = yes; shored = no." in said
    assert text_of(case, detail=True).count("Decides the verdict.") == 1


@pytest.mark.parametrize(
    ("case", "decided_by", "said"),
    [
        (ditch(sandy="unknown"), [], "INCOMPLETE Decided by 1 missing basic."),
        (ditch(permitted="unknown"), [], "Not known: permitted."),
        (ditch(), [], "It rests on 1 cleared hold point."),
        (
            ditch({"done": ["get_permit"]}, permitted="unknown"),
            [],
            "From the action ‘Get a permit’, done: permitted = yes",
        ),
        (ditch(sandy="yes", entered="yes"), ["above_tolerance"], "the company tolerates up to medium"),
        (ditch(sandy="yes", entered="yes"), ["above_tolerance"], "If it happens: It can bury them."),
        (
            ditch(prop_strength="10", prop_load="20"),
            ["above_tolerance"],
            "A check fails: prop margin is 0.5; 1 is required It guards against cave-in. (source: judgement; grade: "
            "calculated) Calculated: prop margin = 0.5. Typed by the user: prop strength = 10 kN; prop load = 20 kN.",
        ),
        (
            ditch({"overrides": {"cave_in": {"rating": "high", "by": "The engineer", "reason": "It is wet"}}}),
            ["above_tolerance", "override_rating"],
            "The engineer set its rating: “It is wet”",
        ),
    ],
)
def test_each_verdict_gives_an_account_of_itself(case, decided_by, said):
    assert borewise.audit(case).decided_by == decided_by
    assert said in text_of(case)


def test_hundreds_of_long_unread_items_are_counted():
    case = ditch()
    unread = tuple(
        Unread(f"log.csv row {row}", f"{row} " + "漢字 " * 300, "It is not understood.") for row in range(300)
    )
    case = replace(case, project=replace(case.project, name="long " * 200, stored_unread=unread))
    assert len(screen(case)) <= 40
    assert "Decided by 300 unread items" in text_of(case)


def test_an_answer_is_credited_to_the_revision_since_which_it_has_stood(cli, write):
    job = write("answers: {hazardous_utility_near: yes, utilities_exposed: yes}\n")
    cli("audit", job, "--record", "--author", "Designer")
    write("answers: {hazardous_utility_near: yes, utilities_exposed: no}\n")
    assert "Typed by the user: services exposed first = no" in cli("audit", job).text
    cli("audit", job, "--record", "--author", "Checker")
    said, found = cli("audit", job).text, cli("audit", job, "--json").json
    assert "recorded by Designer in revision 1: live gas, fuel or power line near = yes" in said
    assert "recorded by Checker in revision 2: services exposed first = no" in said
    assert "live_line_must_be_seen" in found["decided_by"]
    history = job.with_name("job.history.jsonl")
    history.write_text(history.read_text().replace("Designer", "Nobody"))
    said = cli("audit", job).text
    assert "The history is damaged" in said and "recorded by" not in said


@pytest.mark.parametrize("name", shipped_packs())
def test_detail_gives_every_firing_in_words(name):
    case = jobs(name)[2]
    lines = screen(case, detail=True, width=10_000)
    listed = lines[next(at for at, line in enumerate(lines) if line.endswith("firings, in order")) + 1 :]
    numbers = [int(line[:3]) for line in listed if line[:3].strip().isdecimal()]
    assert numbers == list(range(1, len(borewise.assess(case).firings) + 1))
    assert not list(faults_in(re.sub(r"\[\w+\]", "", "\n".join(lines))))
