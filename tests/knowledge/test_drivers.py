"""Numeric drivers, blurred thresholds and floors, in a pack small enough to work by hand."""

import borewise
import pytest

PACK = """
attributes:
- {id: depth, label: Depth, question: "How deep?", help: Measure., unit: m, range: [0.1, 50], role: site, typical: [4]}
- {id: cracked, label: Cracked, question: "Cracked?", help: Look., type: boolean, role: site, typical: 0}
parameters: [{id: deep, value: 10, unit: m, blur: 2, label: deep, source: judgement, grade: judgement}]
drivers:
- {id: deepness, label: Depth, of: depth, reference: 2, CURVE, because: Deep sides fall.,
   source: judgement, grade: judgement}
facts: [{id: is_deep, kind: hazard, says: It is deep}]
rules:
- {id: past_deep, when: {depth: {above: deep}}, then: is_deep, because: It is., source: judgement, grade: judgement,
   examples: {fires: {depth: 11}, silent: {depth: 9}}}
events:
- {id: fall, label: Fall, description: It falls., baseline: {value: 0.2, source: judgement, grade: judgement},
   drivers: {deepness: 2, is_deep: 1}, floors: {cracked: 0.5},
   consequence: {cost: {fixed: 100}, source: judgement, grade: judgement}}
- {id: flood, label: Flood, description: It floods., baseline: {value: 0.2, source: judgement, grade: judgement},
   drivers: {is_deep: 4}, consequence: {cost: {fixed: 100}, source: judgement, grade: judgement}}
"""
DOUBLINGS = "curve: doublings, within: [1, 16], unknown: filled"


@pytest.fixture
def pit(write):
    def job(answers, curve=DOUBLINGS):
        write("id: pit\ntitle: Pit\nbasis: invented\n", "pit/pack.yaml")
        write(PACK.replace("CURVE", curve), "pit/pit.yaml")
        return write(f"pack: pit\nanswers: {answers}\n")

    return job


def chance(path, event="fall"):
    return borewise.assess(borewise.load(path)).risks[event].chance.probability


@pytest.mark.parametrize(
    ("curve", "answers", "odds"),
    [
        (DOUBLINGS, "{depth: 2}", 1 / 4),
        (DOUBLINGS, "{depth: 8}", 1),
        (DOUBLINGS, "{depth: 40}", 2),
        (DOUBLINGS, "{depth: 0.2}", 1 / 8),
        (DOUBLINGS, "{}", 1 / 2),
        (DOUBLINGS.replace("filled", "reference"), "{}", 1 / 4),
        (DOUBLINGS.replace("filled", "reference"), "{depth: 4}", 1 / 2),
        ("curve: 3, unknown: filled", "{depth: 8}", 1),
        ("curve: {1: 0, 3: 2, 7: 4}, unknown: filled", "{depth: 5}", 1),
        ("curve: {1: 0, 3: 2, 7: 4}, unknown: filled", "{depth: 30}", 2),
    ],
)
def test_each_step_along_the_curve_doubles_the_odds(pit, curve, answers, odds):
    assert chance(pit(answers, curve)) == pytest.approx(odds / (1 + odds))


@pytest.mark.parametrize(("depth", "share"), [(5, 0), (10, 0.5), (14.14, 0.75), (20, 1)])
def test_a_blurred_threshold_is_crisp_in_the_rule_and_passed_by_degrees_in_the_probability(pit, depth, share):
    path = pit(f"{{depth: {depth}}}")
    assert chance(path, "flood") == pytest.approx(0.2 + 0.3 * share, abs=0.002)
    assert borewise.load(path).known.scalar("is_deep") == (depth > 10)


def test_a_floor_takes_its_share_and_leaves_the_rest_to_the_drivers(pit, cli):
    path = pit("{depth: 2, cracked: yes}")
    assert chance(path) == pytest.approx(0.5 + 0.5 * 0.2)
    assert "+40 You said: Cracked: yes while this stands, the chance is at least 50%" in cli("why", path, "fall").text


def test_why_gives_the_number_its_reason_and_the_rule_that_puts_it_in_words(pit, cli):
    number = cli("why", pit("{depth: 16}"), "fall", "--json").json["reasons"][0]
    assert (number["text"], round(number["change"], 3)) == ("Depth: 16 m", 0.333)
    assert [reason["text"] for reason in number["reasons"]] == ["Deep sides fall.", "It is deep"]


@pytest.mark.parametrize(
    ("curve", "fault"),
    [
        ("curve: doublings, unknown: filled", "above zero"),
        ("curve: {3: 1, 1: 0}, unknown: filled", "from least to most"),
        ("curve: 3", "unknown"),
    ],
)
def test_a_driver_that_is_not_fully_stated_is_refused(pit, cli, curve, fault):
    assert fault in cli("assess", pit("{}", curve)).refusal
