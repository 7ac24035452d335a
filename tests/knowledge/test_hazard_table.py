"""A pack answers for each hazard that it lists, and `knowledge check` holds it to its answers."""

import json
from dataclasses import replace

import pytest
from borewise.knowledge.checking.checks import check_meaning
from borewise.knowledge.checking.hazards import gaps
from borewise.knowledge.loader import load_pack

PIT = """\
attributes:
- {id: wet, label: Wet, question: "Wet?", help: Water., type: boolean, role: site, typical: 0.5}
- {id: soil, label: Soil, question: "Soil?", help: Soil., type: choice, choices: [clay, peat],
   role: site, typical: {clay: 1}}
- {id: bog, label: Bog, question: "Bog?", help: Bog., type: boolean, role: site, typical: 0}
events:
- id: flood
  label: Flood
  description: The pit floods.
  baseline: {value: 0.001, source: judgement, grade: judgement}
  drivers: {wet: slight}
  consequence: {cost: {fixed: 100}, source: judgement, grade: judgement}
hazards:
- id: peat
  label: peat
  harm: It squeezes in.
  signs:
  - {when: {soil: peat}, example: {soil: peat}}
  - {when: bog, example: {bog: yes}}
"""
NOT_ASSESSED = "{hazard: peat, not_assessed: Have the sides designed.}"
SHEETING = """\
facts:
- {id: needs_sheets, kind: condition, says: The sides need sheets, remedy: Drive sheets.}
rules:
- {id: soft_sides, when: %s, then: needs_sheets, because: Soft., source: judgement, grade: judgement,
   examples: {fires: {%s: yes}, silent: {%s: no}}}
"""


@pytest.fixture
def pit(write):
    def make(response=None, more="", hazards=PIT):
        write("id: pit\ntitle: Pits\nbasis: judgement\n", "pit/pack.yaml")
        write(hazards, "pit/pit.yaml")
        write(more + (f"hazard_responses:\n- {response}\n" if response else ""), "pit/responses.yaml")

    return make


@pytest.fixture
def assess(cli, write):
    def run(**answers):
        job = {"pack": "pit", "answers": {"wet": "no", "soil": "clay", "bog": "no"} | answers}
        return cli("assess", write(json.dumps(job)), "--json").json

    return run


def problems(cli):
    return " ".join(
        problem["cause"] for problem in json.loads(cli("knowledge", "check", "--pack", "pit", "--json").out)["problems"]
    )


@pytest.mark.parametrize("sign", [{"soil": "peat"}, {"bog": "yes"}])
def test_any_sign_of_a_hazard_that_is_not_assessed_rules_out_go(pit, assess, cli, sign):
    pit(NOT_ASSESSED)
    assert assess()["verdict"] == "go"
    assert assess(**sign)["verdict"] == "conditions"
    assert "The site has peat. Have the sides designed." in cli("assess", "job.yaml").text
    assert "peat_beyond_this_pack" in cli("audit", "job.yaml", "--json").out


def test_a_hazard_that_cannot_matter_leaves_go(pit, assess):
    pit("{hazard: peat, cannot_matter: The pit is lined.}")
    assert assess(bog="yes")["verdict"] == "go"


def test_a_gap_in_a_users_pack_is_a_warning_and_counts_as_not_assessed(pit, assess, cli):
    pit()
    assert "It says nothing of the hazard 'peat'" in cli("knowledge", "check", "--pack", "pit").text
    assert assess(bog="yes")["verdict"] == "conditions"


def test_a_rule_may_read_every_sign_at_once(pit, assess, cli):
    pit("{hazard: peat, treated_by: [needs_sheets]}", SHEETING % (("site_has_peat",) * 3))
    assert problems(cli) == ""
    assert [assess(**sign)["verdict"] for sign in ({}, {"bog": "yes"}, {"soil": "peat"})] == ["go", *["conditions"] * 2]


@pytest.mark.parametrize(
    ("response", "more", "message"),
    [
        ("{hazard: peat, treated_by: [flood]}", "", "'flood' is said to treat it, but reads none of its signs"),
        ("{hazard: peat, treated_by: [needs_sheets]}", SHEETING % (("bog",) * 3), "reads soil, which can show it"),
        ("{hazard: peat, treated_by: [flod]}", "", "Did you mean flood"),
        ("{hazard: pete, cannot_matter: Lined.}", "", "'pete' is not a hazard"),
        (
            "{hazard: peat, treated_by: [needs_sheets], passes_when: It is drained., rests_on: [{measure: bog2}]}",
            SHEETING % (("site_has_peat",) * 3),
            "'bog2' is not an attribute",
        ),
        (
            "{hazard: peat, treated_by: [flood], passes_when: It is dry., rests_on: [{measure: bog}]}",
            "",
            "no condition or hold point that treats it reads that",
        ),
        ("{hazard: peat}", "", "exactly one of"),
        ("{hazard: peat, cannot_matter: Lined., not_assessed: Ask.}", "", "exactly one of"),
    ],
)
def test_check_refuses_a_false_or_unclear_response(pit, cli, response, more, message):
    pit(response, more)
    assert message in problems(cli)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("when: bog", "when: bogg", "'bogg' is not in this pack"),
        ("when: {soil: peat}", "when: {soil: moss}", "moss"),
        ("example: {soil: peat}", "example: {soil: moss}", "In its example"),
    ],
)
def test_check_refuses_a_sign_that_cannot_be_read(pit, cli, old, new, message):
    pit(NOT_ASSESSED, hazards=PIT.replace(old, new))
    assert message in problems(cli)


def test_show_prints_the_table(pit, cli):
    pit(NOT_ASSESSED)
    assert "not assessed Have the sides designed." in cli("knowledge", "show", "hazards", "--pack", "pit").text
    [row] = cli("knowledge", "show", "hazards", "--pack", "pit", "--json").json
    assert (row["id"], row["stance"], len(row["shown_by"])) == ("peat", "not assessed", 2)


def test_a_gap_in_a_shipped_pack_fails_the_check():
    river = load_pack("river")
    silent = replace(river, hazards={**river.hazards, "karst": replace(river.hazards["karst"], response=None)})
    assert [problem.cause for problem in check_meaning(silent)] == ["It says nothing of the hazard 'karst'."]


def test_a_sign_that_is_dropped_between_packs_is_a_gap():
    auger = load_pack("auger_bore")
    deaf = auger.attributes["also_levee"].model_copy(update={"same_as": {}})
    [gap] = gaps(replace(auger, items={**auger.items, "also_levee": deaf}))
    assert "'levee' by levees_listed, which this pack drops" in gap.cause


def test_an_extension_may_treat_what_the_shipped_pack_does_not_assess(cli, write):
    write("extends: hdd\n", "ours/pack.yaml")
    response = "hazard_responses:\n- {hazard: fault, treated_by: [needs_sheets]}\n"
    write(SHEETING % (("site_has_fault",) * 3) + response, "ours/faults.yaml")
    for pack, fact in (("hdd", "fault_not_assessed"), ("ours", "needs_sheets")):
        trail = cli("audit", write(f"pack: {pack}\nanswers: {{fault_or_liquefaction: yes}}\n"), "--json").out
        assert [name for name in ("fault_not_assessed", "needs_sheets") if name in trail] == [fact]
