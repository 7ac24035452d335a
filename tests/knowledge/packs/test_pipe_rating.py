"""One pipe has one rating, whichever pack judges it. Each pack reads the pipe from a drilled crossing's file."""

import borewise
import pytest
from borewise.data.projects.editing import save_answers
from borewise.data.projects.sharing import shared_answers
from borewise.data.tables.table import read_table
from borewise.engine.assessing.assessment import assess
from borewise.engine.rules.headline import Headline
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.knowledge.problems import InputError
from scenario_book import case_of, project_content
from sound_crossings import sound_jobs

PACKS = [name for name in shipped_packs() if "pipe_material" in load_pack(name).attributes]
STEEL = {"pipe_material": "steel", "wall_thickness": "8 mm", "steel_yield": "360 MPa", "design_code": "us"}
# Each pipe is 320 mm wide, and is given with its rating in MPa, worked by hand.
PIPES = {
    # 2 × 360 × 8 / 320 is 18 MPa at yield.
    "steel gas in open country": (STEEL | {"pipe_product": "gas", "location_class": "1"}, 18 * 0.72),
    "steel gas in a town": (STEEL | {"pipe_product": "gas", "urban": "yes"}, 18 * 0.5),
    "steel gas by ISO": (STEEL | {"pipe_product": "gas", "location_class": "4", "design_code": "iso"}, 18 * 0.45),
    "steel LPG": (STEEL | {"pipe_product": "LPG", "location_class": "3"}, 18 * 0.5),
    "steel oil": (STEEL | {"pipe_product": "fuel"}, 18 * 0.72),
    "steel at its own factor": (STEEL | {"pipe_product": "fuel", "design_factor": "0.6"}, 18 * 0.6),
    # 2 S / (DR − 1), with S of 5 MPa for what burns and 8 MPa for water.
    "PE100 gas": ({"pipe_material": "PE100", "wall_thickness": "SDR 17", "pipe_product": "gas"}, 0.625),
    "PE100 oil": ({"pipe_material": "PE100", "wall_thickness": "SDR 17", "pipe_product": "fuel"}, 0.625),
    "PE100 water": ({"pipe_material": "PE100", "wall_thickness": "SDR 11", "pipe_product": "water"}, 1.6),
    "warm PE80": (
        {"pipe_material": "PE80", "wall_thickness": "SDR 11", "pipe_product": "sewer", "temperature_rise": "15 K"},
        1.28 * 0.87,
    ),
    # 235 psi.
    "PVC water": ({"pipe_material": "pvc", "wall_thickness": "DR 18", "pipe_product": "water"}, 1.622),
}
# The name of the margin and of the hold point, in a pack that is not a method's.
MARGINS = {"hdd": ("operating_margin", "hoop_margin"), "river": ("operating_margin", "hoop_margin")}
HOLDS = {"hdd": "hold_overstressed_in_service", "river": "overpressured"}


def carrying(name, pipe, **more):
    """The pack's sound job, with this pipe in place of its own."""
    pipe = {"pipe_diameter": "320 mm"} | pipe
    if name != "hdd":
        pack = load_pack(name)
        shared = shared_answers(case_of({"answers": pipe}).project, pack)
        pipe = {key: pack.attributes[key].write(value) for key, value in shared.items()}
    own = {
        key: answer for key, answer in sound_jobs(name)[0].items() if key not in ("wall_thickness", "yield_strength")
    }
    return case_of({"pack": name, "answers": own | pipe | more})


def verdict(case):
    return Headline(case.joint, case.adviser.settings).verdict


def at(pipe, share):
    answers, rating = PIPES[pipe]
    return answers | {"operating_pressure": f"{rating * share} MPa"}


@pytest.mark.parametrize("name", PACKS)
@pytest.mark.parametrize("pipe", PIPES)
def test_a_sound_pipe_is_rated_alike_and_an_over_pressured_one_stops_the_job(name, pipe):
    hold = HOLDS.get(name, "hold_pipe_underrated")
    # The bends of a bore take a little from steel, so this one is all but straight.
    straight = {"bend_radius": "10000 m"}
    sound, burst = (carrying(name, at(pipe, share) | straight) for share in (0.8, 1.05))
    assert max(map(sound.known.scalar, MARGINS.get(name, ["rating_margin"]))) == pytest.approx(1.25, rel=0.005)
    assert (sound.known.scalar(hold), burst.known.scalar(hold)) == (0, 1)
    assert verdict(burst) == "stop"


@pytest.mark.parametrize("name", PACKS)
@pytest.mark.parametrize(
    "pipe",
    [
        {
            "pipe_material": "ductile_iron",
            "wall_thickness": "6 mm",
            "pipe_product": "water",
            "operating_pressure": "20 MPa",
        },
        {"pipe_material": "polyethylene", "pipe_product": "water", "operating_pressure": "8 MPa"},
        STEEL | {"pipe_product": "gas", "operating_pressure": f"{18 * 0.79} MPa"},
    ],
    ids=["iron", "plastic of any wall", "steel in any class"],
)
def test_a_pipe_that_fails_whatever_is_left_out_stops_the_job(name, pipe):
    assert carrying(name, pipe).known.scalar(HOLDS.get(name, "hold_pipe_underrated")) == 1


def unrated(name, phase="design", **changes):
    answers = sound_jobs(name)[0] | {"pipe_product": "gas", "rating_checked": "unknown"} | changes
    if name == "river":
        # It has no product of other: any chemical is oil.
        answers["contents"] = answers.pop("pipe_product").replace("other", "chemical")
        answers = {key: answers[key] for key in answers.keys() - {"operating_pressure", "wall_thickness"}}
    return case_of({"pack": name, "phase": phase, "answers": project_content({"answers": answers})["answers"]})


@pytest.mark.parametrize("name", PACKS)
@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "incomplete"),
        ({"pipe_product": "fuel"}, "incomplete"),
        ({"pipe_product": "other"}, "incomplete"),
        ({"pipe_product": "propane"}, "incomplete"),
        ({"pipe_product": "LPG"}, "incomplete"),
        ({"pipe_product": "water"}, "go"),
        ({"rating_checked": "yes"}, "go"),
        ({"rating_checked": "no"}, "stop"),
    ],
    ids=str,
)
def test_a_hazardous_line_is_no_go_until_someone_has_rated_it(name, changes, expected):
    assert verdict(unrated(name, **changes)) == expected


@pytest.mark.parametrize("name", PACKS)
def test_a_pressure_takes_the_place_of_that_answer_and_outranks_it(name):
    said = {"rating_checked": "yes"}
    assert carrying(name, at("steel oil", 0.5)).known.scalar("hold_pipe_not_rated") == 0
    assert verdict(carrying(name, at("steel oil", 1.05) | said)) == "stop"


@pytest.mark.parametrize("name", ["hdd", "auger_bore"])
def test_a_product_that_is_not_known_is_named_as_able_to_change_a_go(name):
    result = assess(unrated(name, pipe_product="unknown"))
    assert (result.verdict, "pipe_product" in result.could_change) == ("go", True)


def rating_hold(case):
    return next(hold.state for hold in assess(case).hold_points if hold.id == "hold_pipe_not_rated")


@pytest.mark.parametrize("name", PACKS)
@pytest.mark.parametrize(
    "pipe",
    [
        {"pipe_material": "other", "pipe_product": "gas", "operating_pressure": "3000 psi"},
        {"pipe_material": "other", "pipe_product": "water", "operating_pressure": "3000 psi"},
        STEEL | {"pipe_product": "gas", "operating_pressure": "0 psi"},
        STEEL | {"pipe_product": "fuel", "operating_pressure": "0 psi"},
    ],
    ids=["gas in composite", "water in composite", "gas at no pressure", "oil at no pressure"],
)
def test_a_pressure_that_rates_nothing_leaves_the_answer_to_be_given(name, pipe):
    states = [rating_hold(carrying(name, pipe, rating_checked=said)) for said in ("unknown", "yes", "no")]
    assert states == ["open", "cleared", "broken"]


@pytest.mark.parametrize("phase", ["design", "service"])
@pytest.mark.parametrize("left_out", [["operating_pressure"], ["operating_pressure", "wall_thickness"]], ids=str)
def test_deleting_an_answer_earns_a_line_under_a_river_no_go(phase, left_out):
    answers = {key: answer for key, answer in sound_jobs("river")[0].items() if key not in left_out}
    jobs = [{"pack": "river", "phase": phase, "answers": answers | said} for said in ({}, {"rating_checked": "yes"})]
    assert [verdict(case_of(job)) for job in jobs] == ["incomplete", "go"]


@pytest.mark.parametrize("name", PACKS)
@pytest.mark.parametrize(
    ("pipe", "factor"),
    [
        # The US allows 0.5, 0.72 and 0.63; ISO allows 0.55, 0.8 and 0.8.
        ({"pipe_product": "gas", "location_class": "3"}, "0.55"),
        ({"pipe_product": "fuel"}, "0.8"),
        ({"pipe_product": "water", "pipe_material": "HDPE", "wall_thickness": "SDR 11"}, "0.8"),
    ],
    ids=["steel gas", "steel oil", "plastic water"],
)
def test_a_factor_above_the_more_cautious_code_is_a_condition_until_the_code_is_given(name, pipe, factor):
    line = STEEL | {"steel_yield": "X42", "operating_pressure": "5 bar", "design_factor": factor} | pipe
    cases = [carrying(name, line | {"design_code": code}) for code in ("unknown", "us", "iso")]
    assert [case.known.scalar("factor_above_code") for case in cases] == [1, 1, 0]
    assert "design_code" in str(load_pack(name).facts["factor_above_code"].remedy)


@pytest.mark.parametrize("name", [name for name in PACKS if name != "river"])
@pytest.mark.parametrize("pipe", ["steel gas in a town", "PE100 gas"])
def test_a_product_that_is_not_listed_is_rated_as_gas(name, pipe):
    cases = [carrying(name, at(pipe, share) | {"pipe_product": "other"}) for share in (0.5, 1.05)]
    assert [case.known.scalar(HOLDS.get(name, "hold_pipe_underrated")) for case in cases] == [0, 1]


@pytest.mark.parametrize("name", PACKS)
def test_no_more_is_allowed_past_a_rating_than_its_rounding(name):
    cases = [carrying(name, at("PE100 water", share)) for share in (1.0009, 1.0011)]
    assert [case.known.scalar(HOLDS.get(name, "hold_pipe_underrated")) for case in cases] == [0, 1]


def test_drilling_that_has_begun_goes_on_with_a_warning_unless_the_answer_is_no():
    begun = assess(unrated("hdd", "pilot", fluid_at_surface="no"))
    assert (begun.verdict, "advise_pipe_rating" in {fact.id for fact in begun.concluded}) == ("go", True)
    assert verdict(unrated("hdd", "pilot", rating_checked="no")) == "stop"


YIELDS = {"hdd": "steel_yield", "river": "yield_strength"}
# A pack, a material that names a grade, and the answer that gives a stronger one.
CLASHES = [(name, "X42 steel", key, "X70") for name, key in YIELDS.items()]
CLASHES += [(name, "PE2708", "polyethylene_grade", "PE4710") for name in YIELDS]


@pytest.mark.parametrize("name", YIELDS)
@pytest.mark.parametrize(
    ("material", "own", "strength"),
    [
        ("X42 steel", "unknown", 289.6),
        ("API 5L grade B", "unknown", 241.3),
        ("X42/X52", "unknown", 289.6),
        ("X42/X52", "X52", 358.5),
        ("X42 steel", "290 MPa", 290),
        ("grade B steel", "L245", 245),
    ],
)
def test_a_steel_s_name_gives_its_yield_and_agrees_with_the_same_grade(name, material, own, strength):
    case = case_of({"pack": name, "answers": {"pipe_material": material, YIELDS[name]: own}})
    assert case.known.scalar(YIELDS[name]) == pytest.approx(strength, abs=0.05)


@pytest.mark.parametrize(("name", "material", "key", "grade"), CLASHES)
def test_two_grades_for_one_pipe_are_refused_with_both_places(name, material, key, grade, write, tmp_path):
    with pytest.raises(InputError, match=f":4: {key} is '{grade}', but pipe_material on line 3"):
        borewise.load(write(f"pack: {name}\nanswers:\n  pipe_material: {material}\n  {key}: {grade}\n"))
    (table := tmp_path / "route.csv").write_text(f"pipe_material,{key}\n{material},\n{material},{grade}\n")
    with pytest.raises(InputError, match=f"row 3.*{key}.*{material}.*pipe_material"):
        read_table(table, load_pack(name))


@pytest.mark.parametrize(("name", "material", "key", "grade"), CLASHES)
def test_the_grade_that_is_answered_last_stands_and_the_file_still_opens(name, material, key, grade, write):
    path = write(f"pack: {name}\nanswers:\n  pipe_material: {material}\n")
    named = borewise.load(path).known.scalar(key)
    save_answers(borewise.load(path).project, {key: grade})
    assert borewise.load(path).known.scalar(key) == load_pack(name).attributes[key].read(grade) != named
    save_answers(borewise.load(path).project, {"pipe_material": material})
    assert borewise.load(path).known.scalar(key) == named
