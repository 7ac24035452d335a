"""How a quantity gets its formula's inputs, and how the formula's other results are read."""

import borewise
import pytest
from borewise.knowledge.loader import load_pack
from borewise.knowledge.problems import InputError

ITEMS = """
defaults: {source: judgement, grade: judgement}
attributes:
- {id: overburden, label: Depth, unit: m, range: [1, 3000], typical: [100, 900], ASKED}
- {id: k_ratio, label: Stress ratio, range: [0.3, 4], typical: [0.5, 2], ASKED}
- {id: unit_weight, label: Weight, unit: kN/m^3, range: [15, 35], typical: [20, 30], ASKED}
events:
- id: burst
  label: Burst
  description: The wall fails.
  drivers: {wall: 1.01}
  rate: {value: 0.2}
  consequence: {cost: {fixed: 1000}}
quantities:
- id: wall
  label: Wall stress
  unit: MPa
  formula: kirsch-wall-stress
  grade: calculated
""".replace("ASKED", "question: What is it, help: As measured, role: site")
RATIO = "  inputs: {stress_ratio: k_ratio}\n"
SIDE = "  results:\n  - {id: side, result: horizontal_stress, label: Side stress, unit: MPa}\n"
HOLD = """
parameters: [{id: high, value: 20e6, unit: Pa, label: a high stress}]
facts: [{id: squeezed, kind: hold_point, says: The sides are squeezed, remedy: Move it.}]
rules:
- id: sides_squeezed
  when: {wall.horizontal_stress: {above: high}}
  then: squeezed
  because: It is high.
  examples: {fires: {wall.horizontal_stress: 30 MPa}, silent: {wall.horizontal_stress: 10 MPa}}
"""
# By hand, with the formula's own 27 kN/m³: 13.5 MPa down, 27 MPa across, and 3 × 27 − 13.5 at the wall.
ANSWERS = {"overburden": 500, "k_ratio": 2, "unit_weight": 20}


@pytest.fixture
def tunnel(write):
    def tunnel(rest):
        write(ITEMS + rest, "tunnel/items.yaml")
        return str(write("{id: tunnel, title: A tunnel, basis: a test}", "tunnel/pack.yaml").parent)

    return tunnel


def value(folder, name):
    return borewise.load(ANSWERS, pack=folder).known.scalar(name)


def test_a_required_input_is_bound_by_name_and_an_optional_one_only_if_listed(tunnel):
    assert value(tunnel(RATIO), "wall") == pytest.approx(67.5)
    assert "unit_weight" not in load_pack(tunnel(RATIO)).graph.upstream("wall")
    assert value(tunnel(RATIO + "  with: [unit_weight]\n"), "wall") == pytest.approx(50)


def test_a_listed_input_outranks_the_item_of_its_name(tunnel):
    other = (
        "  inputs: {stress_ratio: k_ratio, overburden: deep}\nparameters: [{id: deep, value: 1, unit: km, label: deep}]"
    )
    assert value(tunnel(other), "wall") == pytest.approx(135)


def test_an_input_set_may_name_optional_inputs(tunnel):
    rest = "  uses: [rock]\ninput_sets: [{id: rock, label: Rock, inputs: {stress_ratio: k_ratio}, with: [unit_weight]}]"
    assert value(tunnel(rest), "wall") == pytest.approx(50)


def test_a_declared_result_is_the_quantity_that_from_gives(tunnel):
    written_out = (
        "- {id: side, from: wall, result: horizontal_stress, label: Side stress, unit: MPa, grade: calculated}"
    )
    assert load_pack(tunnel(RATIO + SIDE)).items["side"] == load_pack(tunnel(RATIO + written_out)).items["side"]
    assert value(tunnel(RATIO + SIDE), "side") == pytest.approx(27)
    by_id = "  results: [{id: vertical_stress, label: Down, unit: MPa}]"
    assert value(tunnel(RATIO + by_id), "vertical_stress") == pytest.approx(13.5)


@pytest.mark.parametrize(("k_ratio", "stops"), [(2, True), (1, False)])
def test_a_rule_reads_a_result_directly(tunnel, k_ratio, stops):
    case = borewise.load(ANSWERS | {"k_ratio": k_ratio}, pack=tunnel(RATIO + HOLD))
    assert (borewise.assess(case).verdict == "stop") == stops


def test_why_explains_a_result_that_is_read_directly(cli, write, tunnel):
    folder = tunnel(RATIO + "  with: [unit_weight]\n" + HOLD)
    assert cli("knowledge", "check", "--pack", folder).code == 0
    job = write(f"pack: {folder}\nanswers: {{overburden: 500 m, k_ratio: 2, unit_weight: 27 kN/m^3}}")
    said = cli("why", job, "wall.horizontal_stress").text
    assert "Wall stress: horizontal stress" in said and "Stress ratio" in said
    assert "Found in the course of calculating “Wall stress”" in said
    assert "formula" not in said.lower()
    assert "Formula:" in cli("why", job, "wall").text


def test_a_direct_read_takes_the_label_and_unit_that_are_declared(tunnel):
    reader = (
        "- {id: share, label: Share, formula: ratio, inputs: {numerator: wall.horizontal_stress, denominator: wall}}"
    )
    folder = tunnel(RATIO + SIDE + reader)
    direct = load_pack(folder).quantities["wall.horizontal_stress"]
    assert (direct.label, direct.unit) == ("Side stress", "MPa")
    assert value(folder, "share") == pytest.approx(0.4)


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("", "items.yaml:15.*'stress_ratio' is missing"),
        (RATIO + "  with: [density]", "'density' is not an input"),
        (RATIO + "  with: [stress_ratio]", "both 'with' and 'inputs'"),
        (RATIO + SIDE.replace("horizontal_", "side_"), "items.yaml:22.*'side_stress' is not a result"),
        (RATIO + SIDE.replace("label:", "lable:"), "items.yaml:22.*'lable' is not a key"),
        (RATIO + SIDE.replace("id: side", "id: wall"), "Duplicate id 'wall'"),
        (RATIO + SIDE.replace("MPa", "MPa, results: [{id: more}]"), "go beside a 'formula'"),
        (RATIO + HOLD.replace("horizontal_", "side_"), "'wall.side_stress' is not"),
    ],
)
def test_a_mistake_is_named_where_it_stands(tunnel, rest, said):
    with pytest.raises(InputError, match=said):
        load_pack(tunnel(rest))
