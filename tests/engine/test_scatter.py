"""A go survives the scatter of its inputs, and a ground parameter may be a range."""

import copy
import io
import json

import borewise
import numpy as np
import pandas as pd
import pytest
from borewise.engine.assessing.route import assess_route
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.knowledge.problems import InputError
from borewise.knowledge.reading.dialect import EXACT, PLAIN, Dialect
from borewise.knowledge.reading.ranges import Between

DITCH = """
attributes:
- {id: cohesion, label: Cohesion, question: How strong?, help: Undrained., unit: kPa, range: [0, 500], role: site,
   typical: [20, 60]}
- {id: slope, label: Slope, question: How steep?, help: Of the land., unit: deg, range: [0, 60], role: site,
   typical: [0, 10]}
parameters:
- {id: soft, value: 30, unit: kPa, label: soft clay, source: judgement, grade: judgement}
- {id: one, value: 1, label: one, source: judgement, grade: judgement}
- {id: steep, value: 20, unit: deg, label: steep land, source: judgement, grade: judgement}
- {id: firm, value: 60, unit: kPa, label: firm clay, source: judgement, grade: judgement}
sources:
- {id: judgement, title: Judgement}
quantities:
- {id: margin, label: Margin on the wall, formula: ratio, inputs: {numerator: cohesion, denominator: soft},
   check: {least: one, event: slip}, source: judgement, grade: judgement}
facts:
- {id: may_slide, kind: condition, says: The land may slide}
rules:
- {id: soft_and_steep, when: {all: [{cohesion: {below: firm}}, {slope: {above: steep}}]}, then: may_slide,
   because: It does., source: judgement, grade: judgement,
   examples: {fires: {cohesion: 10, slope: 30}, silent: {cohesion: 90, slope: 30}}}
events:
- {id: slip, label: Slip, description: It slips., baseline: {value: 0.001, source: judgement, grade: judgement},
   drivers: {may_slide: slight}, consequence: {cost: {fixed: 10}, source: judgement, grade: judgement}}
"""
EDGE = {
    "tunnel_diameter": "7.2 m",
    "tunnel_length": "6000 m",
    "depth": "400 m",
    "greatest_cover": "400 m",
    "ucs": "45 MPa",
    "gsi": 40,
    "mi": 9,
    "intact_modulus": "9 GPa",
    "section_length": "300 m",
    "gsi_gain": 0,
    "shield_length": "11 m",
    "overcut": "50 mm",
    "available_thrust": "35 MN",
    "boring_force": "8 MN",
    "lining_thrust_limit": "75 MN",
    "lubricated_share": "0 percent",
    "contract_value": 90_000_000,
    **dict.fromkeys(["continuous_working", "early_backfill", "ground_tested", "lining_for_squeezing"], "yes"),
    **dict.fromkeys(["probe_drilling", "release_plan"], "yes"),
    **dict.fromkeys(["creeping_rock", "fault_zones", "gassy_ground", "water_under_pressure"], "no"),
}
SECTION = ("depth", "ucs", "gsi", "mi", "intact_modulus")


def tunnel(**changes):
    return borewise.load(EDGE | changes, pack="tbm")


def in_sections(**changes):
    weak = {name: (EDGE | changes)[name] for name in SECTION}
    good = weak | {"gsi": 70}
    rows = [good | {"start": 0, "end": 3000}, weak | {"start": 3000, "end": 3300}, good | {"start": 3300, "end": 6000}]
    others = {name: value for name, value in EDGE.items() if name not in (*SECTION, "section_length")}
    return borewise.load(others | {"sections": rows}, pack="tbm")


def jamming(case):
    return float(case.joint.chance("shield_jamming").mean())


@pytest.fixture
def ditch(tmp_path):
    def assessed(scatter, **answers):
        (tmp_path / "pack.yaml").write_text("{id: ditch, title: A ditch, basis: judgement}")
        item = f"{{id: known_to, {scatter}, because: It varies., source: judgement, grade: judgement}}"
        (tmp_path / "all.yaml").write_text(f"{DITCH}scatter:\n- {item}\n")
        return borewise.assess(borewise.load({"slope": 0} | answers, pack=str(tmp_path)))

    return assessed


def failing(assessment):
    return {(margin.subject, *(round(at.value, 1) for at in margin.settings)) for margin in assessment.margins}


@pytest.mark.parametrize(
    "text",
    ["20-30", "20 to 30", "20-30 MPa", "20 MPa - 30 MPa", "20–30MPa", "between 20 and 30 MPa", "25 ± 5 MPa",
     "25+/-5", "20000 kPa to 30 MPa", "from 20 to 30", "2e1-3e1", "20..30"],
)  # fmt: skip
def test_a_range_is_read_as_people_write_it_and_reads_back_in_any_file(text):
    ucs = load_pack("tbm").attributes["ucs"]
    value = copy.deepcopy(ucs.read(text, PLAIN))
    assert (value, value.low, value.high) == (25, 20, 30)
    assert ucs.write(value).startswith(text)
    assert all(repr(ucs.read(ucs.write(value), other)) == repr(value) for other in (EXACT, Dialect(bare="us")))


def test_a_bare_range_is_in_the_files_units_and_feet_and_inches_are_no_range():
    pack = load_pack("hdd")
    water = pack.attributes["water_depth"]
    assert repr(water.read("-10 to 10", Dialect(bare="us"))) == "Between(-3.048, 3.048)"
    assert not isinstance(water.read("5'-6\"", PLAIN), Between)
    assert borewise.load({"q": "0.1-10"}, pack="rock").project.answers["q"] == 1


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"gsi": "45-35"}, "runs from high to low"),
        ({"gsi": "90-120"}, "outside the possible range"),
        ({"gsi": "98 ± 5"}, "outside the possible range"),
        ({"ucs": "40 ± 10%"}, "could mean a share"),
        ({"gsi": "> 40"}, "is a limit"),
        ({"overcut": "40-60 mm"}, "only for a ground parameter whose scatter the pack declares"),
    ],
)
def test_a_range_that_cannot_be_taken_says_why(answers, cause):
    with pytest.raises(InputError, match=cause):
        tunnel(**answers)


@pytest.mark.parametrize("name", shipped_packs())
def test_every_parameter_that_scatters_takes_a_range(name):
    pack = load_pack(name)
    assert pack.scatters
    for target in (target for target in pack.scatters if "." not in target):
        low, high = pack.attributes[target].range
        value = pack.attributes[target].read(f"{low} to {high}")
        assert (value.low, value.high) == (low, high)


def test_a_pass_that_fails_within_the_scatter_names_the_nearest_value(ditch):
    # 35 kPa less 20% is 28, in steps of 0.7, and the check needs 30.
    assessment = ditch("of: cohesion, share: 0.2", cohesion=35)
    assert (assessment.verdict, assessment.feasibility) == ("conditions", "with conditions")
    assert failing(assessment) == {("margin", 29.4)}
    assert "cohesion (cohesion) at 29.4 kPa" in assessment.said("condition")[0].says
    assert assessment.firings[-1].facts == {"cohesion": pytest.approx(29.4)}
    assert ditch("of: cohesion, share: 0.2", cohesion=38).verdict == "go"


def test_a_range_replaces_the_packs_scatter(ditch):
    assert ditch("of: cohesion, share: 0.2", cohesion="33-37").verdict == "go"
    assert failing(ditch("of: cohesion, share: 0.2", cohesion="20-80")) == {("margin", 29.0)}


def test_a_safety_factor_is_not_asked_for_twice_but_excuses_no_end_of_a_range(ditch):
    covered = "of: cohesion, plus_or_minus: 10, covered: [margin]"
    assert [ditch(covered, cohesion=text).verdict for text in ("31", "31-60", "29-60")] == ["go", "go", "conditions"]


def test_the_ends_of_two_ranges_are_tried_together(ditch):
    both = "of: [cohesion, slope], share: 0.3"
    assert failing(ditch(both, cohesion="50-90", slope="10-25")) == {("may_slide", 50, 25)}
    assert ditch(both, cohesion=70, slope=17.5).verdict == "go"


def test_a_pack_that_names_no_such_parameter_is_refused(ditch):
    with pytest.raises(InputError, match="Did you mean cohesion"):
        ditch("of: cohesian, share: 0.2")


@pytest.mark.parametrize("described", [tunnel, in_sections])
def test_the_chance_of_jamming_has_no_cliff(described):
    chances = np.array([jamming(described(gsi=gsi)) for gsi in range(37, 46)])
    assert chances[0] > 0.3 > 0.1 > chances[-1]
    assert np.all((np.diff(chances) < 0) & (np.diff(chances) > -0.15))
    assert jamming(described(gsi="44-46")) < jamming(described(gsi="30-60"))


def test_a_table_of_sections_names_the_row_that_fails():
    assessment = borewise.assess(in_sections(gsi=42))
    margins = assessment.margins
    assert assessment.firings[-1].facts["sections"].endswith("in row 2")
    assert {swing.verdict for swing in assessment.swings} <= {"stop", "incomplete", "go"}
    assert {(at.target, at.row) for margin in margins for at in margin.settings} >= {("sections.gsi", 2)}
    assert {at.row for margin in margins for at in margin.settings} == {2}


def test_a_fit_to_logged_values_is_widened_only_by_a_range():
    def squeezing(q):
        answers = {"opening": "tunnel", "tunnel_diameter": 6, "overburden": 200, "weak_rock": "yes", "q": q}
        return borewise.load(answers | {"support_stiffness": 100}, pack="rock").joint.chance("squeezing")

    assert np.ptp(squeezing(1)) == 0
    assert squeezing("0.1-10").mean() > 1.5 * squeezing(1).mean()


def test_a_row_a_project_and_a_plan_agree():
    rows = [{"gsi": gsi} for gsi in ("40", "50", "44-46", "36-60", "")] + [{"gsi": "42-48", "ucs": "20000-60000 kPa"}]
    route = assess_route(*borewise.load_table(pd.DataFrame([EDGE | row for row in rows]), pack="tbm"))
    for at, row in enumerate(rows):
        alone = borewise.assess(tunnel(**row))
        assert (route.verdicts[at], route.feasibilities[at]) == (alone.verdict, alone.feasibility)
        assert route["shield_jamming", "probability"][at] == pytest.approx(jamming(alone.case))
        assert route.conditions(at) == [f"{fact.says}." for fact in alone.said("condition")]
        assert repr(route.table.project(at).answers.get("gsi", np.nan)) == repr(alone.case.project.answers["gsi"])
    assert "36-60" in route.frame()["gsi"].tolist()
    plan = borewise.plan(tunnel(gsi="36-60"), budget=0)
    assert plan.after.margins == plan.before.margins != ()


def test_a_range_is_kept_as_typed_through_saving_and_the_history(tmp_path, cli, monkeypatch):
    path = tmp_path / "drive.yaml"
    path.write_text(json.dumps({"pack": "tbm", "answers": {name: str(value) for name, value in EDGE.items()}}))
    monkeypatch.setattr("sys.stdin", io.StringIO("gsi=36 to 48\nucs=40-50\nintact_modulus=8-10 GPa\n"))
    assert cli("consult", path).code == 0
    assert cli("audit", path, "--record").code == 0
    assert "36 to 48" in path.read_text()
    assert "Intact rock modulus: 8-10 GPa" in cli("why", path, "intact_modulus").text
    assert "You said: Geological strength index: 36 to 48" in cli("why", path, "gsi").text
    assert "geological strength index at" in cli("why", path, "verdict").text
    assert "reproduced" in cli("audit", path, "--verify").text
    assert "44-46" in cli("whatif", path, "--set", "gsi=44-46").text
    found = cli("assess", path, "--json").json["fails_within_scatter"][0]["inputs"][0]
    assert found["low"] <= found["fails_at"] < found["given"]
