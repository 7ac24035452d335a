"""A value is shown as it was typed or is sold, and a failed check never rounds to a pass."""

import re
from pathlib import Path

import borewise
import pytest
from borewise.data.projects.editing import project_text
from borewise.data.projects.project_file import project_from
from borewise.engine.case import Case
from borewise.knowledge.conditions import tests_in as comparisons_in
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.knowledge.reading.document import parse_yaml
from borewise.knowledge.reading.units import factor
from borewise.knowledge.writing.display import Display, Measures
from borewise.knowledge.writing.rounding import beside
from borewise.views.documents.report import report_bytes
from borewise.views.wording.checks import failed_check_texts, results
from hypothesis import assume, given, settings
from hypothesis import strategies as st

HDD = load_pack("hdd")
MEASURES = [item for item in HDD.attributes.values() if item.type == "number" and item.us_unit != item.unit]


def read(text):
    return project_from(parse_yaml(text, "job.yaml"), HDD)


def number_in(text):
    return float(re.search(r"-?\d[\d,]*(?:\.\d+)?(?:e-\d+)?", text)[0].replace(",", ""))


@settings(max_examples=60)
@given(
    st.sampled_from(MEASURES), st.sampled_from(["si", "us"]), st.floats(0.02, 0.98), st.integers(1, 5), st.booleans()
)
def test_a_typed_measure_is_shown_and_saved_as_it_was_typed(adviser, item, units, share, digits, is_bare):
    unit, (low, high) = item.us_unit if units == "us" else item.unit, item.range
    number = f"{float(f'{(low + share * (high - low)) / factor(unit, item.unit):.{digits}g}'):.12g}"
    heading = f"units: {units}\nbare_numbers: {units}\n"
    try:
        project = read(f"{heading}answers:\n  {item.id}: {number} {'' if is_bare else unit}\n")
    except borewise.InputError:
        assume(False)
    # 12.345 could be thousands in another file, so it gains a zero.
    assume(not re.fullmatch(r"-?\d{1,3}\.\d{3}", number))
    typed, screen, value = f"{number} {unit}", Case(adviser, project), float(project.answers[item.id])
    assert screen.display.value(item.id, value) == typed
    assert screen.for_document().display.value(item.id, value) == typed.replace("^2", "²").replace("^3", "³")
    saved = project_text(project, None, None)
    assert f"{item.id}: {typed}\n" in saved and read(saved).answers == project.answers


TRADE = {
    "pipe_diameter": "12 in NPS",
    "wall_thickness": "SDR 11",
    "steel_yield": "X60",
    "rig_pull": "330,000 lb",
    "max_depth": "28 ft",
    "cover_under_obstacle": "8'-6\"",
    "bore_length": "1,234.5 ft",
}


def test_the_trades_own_words_reach_the_screen_the_report_and_a_saved_file(cli, write):
    job = write("units: us\nphase: pilot\nanswers:\n" + "".join(f"  {name}: {text}\n" for name, text in TRADE.items()))
    case = borewise.load(job)
    screens = " ".join(case.display.value(name, case.known.scalar(name)) for name in TRADE)
    assert "X60" in cli("why", job, "steel_yield").text
    page = report_bytes(borewise.engine.workflows.gather_dossier(case), "full", Path("out.html")).decode()
    saved = project_text(case.project, None, None)
    for text in (screens, page.replace("&#39;", "'").replace("&#34;", '"'), saved):
        assert [typed for typed in TRADE.values() if typed not in text] == []
    assert read(saved).answers == case.project.answers


@pytest.mark.parametrize(
    ("units", "name", "typed", "shown", "saved"),
    [
        ("us", "max_depth", "2.4380 m", "8 ft", "2.4380 m"),
        ("us", "pipe_diameter", "323.85 mm", "12.75 in", "323.85 mm"),
        ("si", "max_depth", "8 ft", "2.438 m", "8 ft"),
        ("si", "pipe_diameter", "12 in", "12 in", "12 in"),
        ("si", "max_depth", "2,5 m", "2.5 m", "2.5 m"),
        ("si", "steel_yield", "413.68543759 MPa", "X60", "X60"),
        ("us", "steel_yield", "413.68543759 MPa", "X60", "X60"),
    ],
)
def test_a_value_in_the_other_system_or_written_by_a_program_is_shown_round(adviser, units, name, typed, shown, saved):
    project = read(f"units: {units}\nanswers:\n  {name}: {typed}\n")
    assert Case(adviser, project).display.value(name, float(project.answers[name])) == shown
    assert f"{name}: {saved}\n" in project_text(project, None, None)


def test_a_changed_answer_loses_its_old_words_and_a_history_never_holds_them():
    case = borewise.load({"max_depth": "8 ft", "steel_yield": "X60"})
    assert case.with_answers({"max_depth": 3.048}).display.value("max_depth", 3.048) == "10 ft"
    assert case.project.content()["answers"] == {"max_depth": "2.4384 m", "steel_yield": "413.68543759 MPa"}


@pytest.mark.thorough
def test_a_design_for_a_us_job_names_a_rig_as_it_is_sold(cli, write):
    job = write("units: us\n" + borewise.example("river-and-levee").read_text())
    assert re.search(r"\d0,000 lb\b", cli("design", job, "-o", "designed.yaml").text)
    saved = Path("designed.yaml").read_text()
    assert re.search(r"rig_pull: \d+0,000 lb\n", saved) and "steel_yield: X60" in saved
    assert re.findall(r".*\.\d{5}.*", saved) == []


@pytest.mark.parametrize("name", shipped_packs())
def test_an_actions_size_is_round_in_us_units_and_never_falls_short(name):
    reader = Measures("us")
    for action in load_pack(name).actions.values():
        for size in action.sizes if reader.unit(action.size_unit) != action.size_unit else ():
            shown, exact = number_in(reader.size(action, size)), reader.converted(size, action.size_unit)
            assert shown == float(f"{shown:.2g}") == pytest.approx(exact, rel=0.1)
            assert shown <= exact if "at_most" in str(action.sets) else shown >= exact
    assert reader.title(HDD.actions["go_deeper"], 2) == "Go 6.6 ft deeper"
    assert reader.title(HDD.actions["go_deeper"], 12.5 * 0.3048) == "Go 12.5 ft deeper"


@given(st.floats(1e-3, 1e7), st.sampled_from([-1, 1]), st.floats(-16, 0))
def test_a_result_beside_its_limit_is_seen_to_pass_or_fail_as_it_does(limit, side, exponent):
    value = limit * (1 + side * 10**exponent)
    result, required = map(number_in, beside(value, limit))
    assert (result < required) == (value < limit)
    assert (result, required) == pytest.approx((value, limit), abs=0.0051 * limit)


def test_the_digits_are_no_more_than_tell_them_apart():
    assert beside(1.4912, 1.5) == ("1.49", "1.50")
    assert beside(1.4996, 1.5) == ("1.4996", "1.5000")
    assert beside(17.333, 1) == ("17.3", "1.00")
    assert beside(1.5, 1.5) == ("1.50", "1.50")
    assert beside(329_960, 330_000) == ("329,960", "330,000")
    assert beside(-0.0004, 0) == ("-0.000400", "0.000000")


@pytest.mark.parametrize("units", ["si", "us"])
@pytest.mark.parametrize("name", shipped_packs())
def test_no_number_rounds_onto_or_across_a_limit_that_a_rule_sets(name, units):
    pack = load_pack(name)
    display = Display(units, pack=pack)
    comparisons = {test for rule in pack.rules.values() for test in comparisons_in(rule.when) if test.operator != "is"}
    checked = 0
    for test in comparisons:
        limit = pack.parameters[test.operands[0]].value
        if not limit or pack.scales[test.name].type != "number" or pack.scales[test.name].unit == "money":
            continue
        for value in (limit * (1 + step) for step in (-4e-3, -3e-4, -2e-6, 2e-6, 3e-4, 4e-3)):
            shown = number_in(display.value(test.name, value)), number_in(display.wanted(test, value))
            assert shown[0] != shown[1] and (shown[0] < shown[1]) == (value < limit), (test, value, shown)
            checked += 1
    assert checked


def test_a_check_that_just_fails_says_so_with_the_numbers_behind_it():
    case = borewise.load(borewise.example("illustrative-creek"))
    found = case.known.scalar("fracture_safety_factor")
    assessment = borewise.assess(case.with_answers({"required_fracture_factor": found + 2e-4}))
    [result] = [result for result in results(assessment) if result.label == "Hydrofracture safety factor"]
    shown, required = re.fullmatch(r"([\d.]+); ([\d.]+) is required\. Fails\.", result.text).groups()
    assert result.fails and float(shown) < float(required)
    assert f"the safety factor is {shown}, and {required} is required." in " ".join(failed_check_texts(assessment))
