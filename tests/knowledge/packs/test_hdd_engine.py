"""What the design checks do to an assessment and a plan."""

import math
import random

import borewise
import pytest
from borewise.engine.actions import options_for

SIZED = {"go_deeper", "widen_radius", "thicken_wall", "ballast_pipe", "hire_larger_rig", "drive_entry_casing"}
ASKED = {
    "size": "MAXI",
    "obstacle": "river",
    "ground": "sand",
    "bore_length": 700,
    "max_depth": 18,
    "bend_radius": 600,
    "pipe_material": "steel",
    "pipe_diameter": 400,
    "cover_under_obstacle": 11,
    "ballasting_used": "no",
}
DRAWN = ASKED | {"entry_angle": 12, "exit_angle": 10}
DENSE = {"soil_layers": [{"top": 0, "bottom": 30, "soil": "sand", "friction_angle": 38, "shear_modulus": "50 MPa"}]}
PULLED = DRAWN | {"wall_thickness": 12, "steel_yield": 359, "rig_pull": 2000}


def assess(answers):
    return borewise.assess(borewise.load(answers))


def chance(answers, event):
    return float(borewise.load(answers).joint.chance(event).mean())


def hold(answers, name="hold_pipe_overstressed"):
    return next(hold_point.state for hold_point in assess(answers).hold_points if hold_point.id == name)


@pytest.fixture(scope="module")
def creek():
    return borewise.load(borewise.example("illustrative-creek"))


def test_the_questionnaire_alone_starts_no_check():
    case = borewise.load(ASKED)
    assert [note.about for note in borewise.assess(case).notes] == ["job_value"]
    assert hold(ASKED) == "open"
    steps = options_for(case).steps.keys()
    assert steps & SIZED == {"go_deeper"}
    assert "case_the_entry" in steps


@pytest.mark.parametrize("typed", [{"x93": "no"}, {"x93": "yes", "x94": "no"}, {"x93": "yes", "x94": "yes"}])
def test_a_calculated_pass_lowers_a_release_and_a_fail_raises_it(typed):
    passing, failing = typed | DENSE | {"mud_yield_point": 6}, typed | DENSE | {"mud_yield_point": 30}
    chances = [chance(answers, "fluid_release") for answers in (DRAWN | passing, ASKED | typed, DRAWN | failing)]
    assert chances[0] < chances[1] < chances[2]


@pytest.mark.parametrize(
    ("event", "fails"),
    [
        ("load_miscalculation", {"wall_thickness": 3}),
        ("stuck_pipe", {"rig_pull": 300}),
        ("bend_radius_violation", {"rod_bend_limit": 800}),
    ],
)
def test_a_calculated_fail_raises_its_event_and_a_pass_does_not(event, fails):
    assert chance(PULLED, event) <= chance(ASKED, event) < chance(PULLED | fails, event)


def test_margin_counts_until_it_is_sound():
    chances = [chance(DRAWN | DENSE | {"mud_yield_point": point}, "fluid_release") for point in (10, 8, 2, 1.5)]
    assert chances[0] > chances[1] > chances[2] == chances[3]


def test_a_calculation_silences_the_rules_of_thumb_and_the_unsized_actions(creek):
    facts = ("fracture_margin_short", "cover_too_thin", "pressure_margin_unproven", "pull_is_heavy")
    assert [creek.known.scalar(name) for name in facts] == [1, 0, 0, 0]
    assert not options_for(creek).steps.keys() & {"lower_the_path", "redraw_tight_curves", "case_the_entry"}


def test_a_contradicted_answer_is_pointed_out(creek):
    typed = {"shallow_cover": 0.0, "seepage_predicted": 0.0, "cover_under_obstacle": 9.0, "hazardous_utility_near": 0.0}
    notes = borewise.assess(creek.with_answers(typed)).notes
    assert {note.about for note in notes if note.kind == "contradicted"} == typed.keys()


def test_overstress_is_a_hold_point_that_stays_open_out_of_range():
    assert hold(PULLED) == "cleared"
    assert assess(PULLED | {"wall_thickness": 3}).verdict == "stop"
    assert hold(PULLED | {"pipe_material": "other"}) == "open"


@pytest.mark.parametrize("seed", range(25))
def test_leaving_answers_out_never_turns_a_fail_into_a_pass_or_a_pass_into_a_fail(seed):
    draw = random.Random(seed)
    material, diameter = draw.choice(["steel", "polyethylene", "pvc", "ductile_iron"]), draw.uniform(200, 600)
    ratio = draw.uniform(20, 70) if material in ("steel", "ductile_iron") else draw.uniform(13, 25)
    job = {"pipe_material": material, "pipe_diameter": diameter, "wall_thickness": diameter / ratio, "rig_pull": 500}
    job |= {"bore_length": draw.uniform(650, 1500), "max_depth": draw.uniform(18, 35), "allowable_pull": 900}
    job |= {
        "entry_angle": draw.uniform(8, 14),
        "exit_angle": draw.uniform(7, 12),
        "bend_radius": draw.uniform(350, 600),
    }
    job |= {"ballasting_used": draw.choice(["yes", "no"])}
    whole = borewise.load(job).known
    optional = ["wall_thickness", "entry_angle", "exit_angle", "bend_radius", "max_depth", "ballasting_used"]
    left_out = {draw.choice(optional[:5]), *draw.sample(optional, 2)}
    part = borewise.load({name: answer for name, answer in job.items() if name not in left_out}).known
    assert (
        0.98 * part.scalar("least_pull_load") <= whole.scalar("pull_load") <= 1.02 * part.scalar("greatest_pull_load")
    )
    if math.isfinite(margin := part.scalar("settled_pipe_margin")):
        assert (margin < 1) == (whole.scalar("pipe_margin") < 1)


def test_an_open_rig_check_names_what_would_settle_it():
    [rig] = [
        hold_point
        for hold_point in assess(DRAWN | {"rig_pull": 300}).hold_points
        if hold_point.id == "hold_rig_too_weak"
    ]
    assert (rig.state, rig.waiting_for) == ("open", ("wall_thickness",))


def test_rock_is_checked_on_a_cautious_strength_until_one_is_given():
    assumed, strong = (borewise.load(DRAWN | {"ground": "rock"} | more) for more in ({}, {"rock_strength": 120}))
    assert any("jointed, with a strength of 10 MPa" in note.text for note in borewise.assess(assumed).notes)
    assert assumed.known.scalar("fracture_margin") < 1 < strong.known.scalar("fracture_margin")


def test_us_and_si_units_give_the_same_results():
    us = {"bore_length": "2000 ft", "max_depth": "60 ft", "bend_radius": "2000 ft", "cover_under_obstacle": "40 ft"}
    us |= {"pipe_diameter": "16 in", "wall_thickness": "0.5 in", "steel_yield": "52 ksi", "rig_pull": "300 kip"}
    us |= {"pump_rate": "300 gpm", "mud_density": "10 ppg", "mud_yield_point": "0.2 psf", "water_depth": "5 ft"}
    si = {"bore_length": 609.6, "max_depth": 18.288, "bend_radius": 609.6, "cover_under_obstacle": 12.192}
    si |= {"pipe_diameter": 406.4, "wall_thickness": 12.7, "steel_yield": 358.5274, "rig_pull": 1334.466}
    si |= {"pump_rate": 1135.624, "mud_density": 1198.264, "mud_yield_point": 9.576052, "water_depth": 1.524}
    names = ("fracture_safety_factor", "pull_load", "pipe_margin", "rig_margin", "radius_margin")
    one, other = ([borewise.load(DRAWN | units).known.scalar(name) for name in names] for units in (us, si))
    assert all(map(math.isfinite, one))
    assert one == pytest.approx(other, rel=1e-5)


def test_an_impossible_geometry_is_refused():
    with pytest.raises(borewise.InputError, match="Reduce bend_radius"):
        borewise.load(DRAWN | {"bend_radius": 2000})


def test_the_plan_mends_the_example_by_going_deeper(creek):
    plan = borewise.plan(creek)
    [deeper] = [action for action in plan.actions if action.id == "go_deeper"]
    assert deeper.title == "Go 2 m deeper"
    before, after = creek.known, plan.after.case.known
    assert before.scalar("fracture_margin") < 1 < after.scalar("fracture_margin")
    assert after.scalar("pull_load") > before.scalar("pull_load")
    costs = [step.cost for step in options_for(creek).steps["go_deeper"]]
    assert costs[0] < costs[1] < costs[2]


def test_the_plan_clears_an_overstressed_pipe(creek):
    thin = creek.with_answers({"wall_thickness": 3.0})
    assert thin.known.scalar("hold_pipe_overstressed") == 1
    assert borewise.plan(thin).after.case.known.scalar("hold_pipe_overstressed") == 0


def test_an_optional_input_answered_as_unknown_begins_no_check():
    unknown = dict.fromkeys(("soil_layers", "entry_angle", "pipes_in_bundle", "wall_thickness"))
    assert [note.about for note in assess(ASKED | unknown).notes] == ["job_value"]


def test_missing_a_service_by_less_than_anyone_can_steer_is_no_miss():
    def case(depth):
        main = {"chainage": "42 m", "depth_below_ground": depth, "kind": "gas", "diameter": "150 mm"}
        path = {"bore_length": 85, "max_depth": 2, "entry_angle": 12, "exit_angle": 12, "bend_radius": 40}
        return borewise.assess(borewise.load(path | {"pipe_diameter": "125 mm", "known_utilities": [main]}))

    grazing, clear = case("1.8 m"), case("1.1 m")
    assert (grazing.feasibility, clear.feasibility != "not feasible") == ("not feasible", True)
    assert grazing.risks["utility_strike"].chance.probability > 0.25


@pytest.mark.parametrize(
    ("words", "top", "named"),
    [("with cobbles", 2, True), ("no cobbles or boulders", 2, False), ("boulders", 30, False)],
)
def test_stones_in_a_typed_layer_answer_the_question(words, top, named):
    layers = [
        {"top": 0, "bottom": top, "soil": "sand"},
        {"top": top, "bottom": 40, "soil": "gravel", "description": words},
    ]
    known = borewise.load({"max_depth": 12, "soil_layers": layers}).known
    assert (known.scalar("cobbles_or_boulders") == 1) == named


def test_a_gas_line_in_a_town_is_allowed_less_stress():
    line = {"pipe_material": "steel", "pipe_diameter": "24 in", "wall_thickness": "0.375 in", "steel_yield": "65 ksi"}
    line |= {"pipe_product": "gas", "operating_pressure": "1440 psi", "bend_radius": "1500 m", "obstacle": "river"}
    # By hand: the hoop stress is 1440 × 24 / 0.75 = 46.08 ksi, or 0.709 of yield.
    margins = [borewise.load(line | {"urban": urban}).known.scalar("operating_margin") for urban in ("no", "yes")]
    assert margins == pytest.approx([0.72 / 0.709, 0.5 / 0.709], rel=0.002)
